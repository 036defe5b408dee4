"""Reads `$` lines, and the lines of `python` blocks, into statements. These functions raise `Invalid`."""

import ast
import re
from collections.abc import Iterator
from copy import deepcopy
from functools import lru_cache

from msgspec.structs import replace

from fission.core.expressions import Expression, dotted, parse_statements
from fission.story.python.names import COMPREHENSIONS, Uses, root_of
from fission.story.python.registry import is_ours
from fission.story.python.syntax import plain_names
from fission.story.rpy import looks, showing, sources
from fission.story.rpy.characters import BUILT_IN, add_casting, character_of, making
from fission.story.rpy.declarations import bind
from fission.story.rpy.draft import SETTINGS, Draft, arguments, number_of, text_in
from fission.story.rpy.hooks import refuse_hooks
from fission.story.rpy.leaving import read_leaving
from fission.story.rpy.lines import Line
from fission.story.rpy.lowering import Lowering
from fission.story.rpy.screen_book import made_action, read_screen_call
from fission.story.rpy.settings import change_setting, is_own_setting, is_setting
from fission.story.rpy.sounds import add_pause, read_sound_call
from fission.story.statements import (
    ANSWER,
    LONGEST_ANSWER,
    RETURNED,
    Ask,
    Assign,
    Augment,
    Call,
    Commit,
    Jump,
    Notify,
    Python,
    Skip,
)

#: Calls that change only the look, or Ren'Py's own menus and files.
_IDLE = re.compile(
    r"renpy\.((music|sound)\.(set_(volume|pan|pause|mixer|audio_filter)|seek|pump|register_channel)"
    r"|movie_cutscene|(show_)?layer_at(_list)?|end_replay|take_screenshot|stop_skipping|mark_(image|audio)_\w+"
    r"|suspend_rollback|checkpoint|save_persistent|force_autosave|restart_interaction|free_memory"
    r"|(start|stop)_predict\w*|clear_(game_runtime|attributes|retain|line_log|keymap_cache)|choice_for_skipping"
    r"|set_(physical_size|mouse_pos|focus|autoreload|tag_attributes)|retain_after_load|vibrate|log)"
    r"|_window_(show|hide)|nvl_(show|hide|clear|clear_next|erase|window)|print"
)
_OVERLAYS = "config.overlay_screens."
_OVERRIDES = "config.label_overrides"
_parsed = lru_cache(maxsize=1024)(parse_statements)


def read_python(draft: Draft, code: str) -> None:
    """One line. Its simple statements are the script's own, which saves have names for."""
    statements = _parsed(code)
    if "config." in code:
        refuse_hooks(Uses(statements))
    if all(map(_is_simple, statements)):
        for statement in statements:
            _statement(draft, statement)
    else:
        add_python(draft, sources.parsed([Line(draft.line, code)]))


def add_python(draft: Draft, statements: list[ast.stmt]) -> None:
    code, uses = draft.compile(statements)
    refuse_hooks(uses)
    draft.note(uses)
    for name in sorted(uses.set):
        draft.script.sets.setdefault(name, draft.line)
    draft.add(Python(code))


def may_be_ended(draft: Draft, block: list[Line]) -> bool:
    """Whether a function, a loop or a `try` in a block may `renpy.call`. The block is then run as one."""
    whole = (each.text for top in sources.folded(block) if not top.text for each in top.walk())
    if any("renpy.call(" in text for text in whole):
        return True
    words = {word for top in block for each in top.walk() for word in re.findall(r"\w+", each.text)}
    return bool(words & draft.functions) and any(
        "renpy.call" in Uses([each.tree]).called for each in draft.early
    )


def lowering(draft: Draft) -> Lowering:
    return Lowering(draft, _command, _made)


def _made(draft: Draft, node: ast.expr) -> ast.expr | None:
    if isinstance(node, ast.Call) and (name := dotted(node.func)) in ("centered", "vcentered"):
        draft.script.characters.setdefault(name, BUILT_IN[name])
    return making(draft, made) if (made := character_of(draft, node)) else made_action(draft, node)


def _is_simple(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.If):
        return not statement.orelse and all(map(_is_simple, statement.body))
    if isinstance(statement, ast.Import):
        return ast.unparse(statement) == "import random"
    return isinstance(statement, ast.Assign | ast.AugAssign | ast.Expr | ast.Pass | ast.Global)


def _statement(draft: Draft, statement: ast.stmt) -> None:
    match statement:
        case ast.Assign([target]) | ast.AugAssign(target) if is_setting(target):
            change_setting(draft, statement)
        case ast.Assign([ast.Name(name)], value) if not draft.renames and (
            character := character_of(draft, value)
        ):
            add_casting(draft, name, character)
        case ast.Assign([ast.Name(name)], value) if looks.is_look(value):
            bind(draft, name, value)
        case ast.Assign(targets, value):
            _assign(draft, targets, value)
        case ast.AugAssign(target, operator, value):
            _assign(draft, [target], ast.BinOp(target, operator, value), Augment)
            draft.script.reads.setdefault(root_of(target) or RETURNED, draft.line)
        case ast.Expr(ast.Call() as call) if not is_ours(name := dotted(call.func)) and _command(
            draft, name, call
        ):
            pass
        case ast.Expr(value):
            _assign(draft, [], value)
        case ast.If(test, body):
            draft.add(skip := Skip(unless=draft.expression(test)))
            for inner in body:
                _statement(draft, inner)
            skip.to = draft.here


def _assign(draft: Draft, targets: list[ast.expr], value: ast.expr, kind: type[Assign] = Assign) -> None:
    parts = ast.walk(value) if plain_names(value) is None else ()
    asking = [each for each in parts if isinstance(each, ast.Call) and _is_input(each)]
    if len(asking) == 1 and asking[0] in _always_run(value):
        given = arguments(asking[0], "prompt", "default", "allow", "exclude", "length")
        if all(
            isinstance(given[each], ast.Constant) for each in given.keys() & {"allow", "exclude", "length"}
        ):
            _ask(draft, given)
            value = _Answered().visit(deepcopy(value))
    elif isinstance(value, ast.Call) and read_screen_call(draft, value):
        value = ast.Name(RETURNED)
    draft.add(kind(tuple(map(draft.expression, targets)), draft.expression(value)))


def _always_run(node: ast.AST) -> Iterator[ast.AST]:
    """The parts of an expression that are worked out once, whatever the values."""
    yield node
    if not isinstance(node, (ast.Lambda, *COMPREHENSIONS)):
        parts = [each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr | ast.keyword)]
        for part in parts[:1] if isinstance(node, ast.BoolOp | ast.IfExp) else parts:
            yield from _always_run(part)


def _is_input(call: ast.Call) -> bool:
    return dotted(call.func) == "renpy.input"


class _Answered(ast.NodeTransformer):
    """Puts the variable that holds the reader's answer in the place of the question."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        return ast.Name(ANSWER) if _is_input(node) else self.generic_visit(node)


def _shown(draft: Draft, node: ast.expr | None) -> Expression:
    if node and text_in(node) is None:
        return draft.expression(node)
    return Expression(ast.Constant(draft.phrase(text_in(node) or "")))


def _ask(draft: Draft, given: dict[str, ast.expr]) -> None:
    length = max(1, min(LONGEST_ANSWER, int(number_of(given.get("length")) or LONGEST_ANSWER)))
    allow, exclude = (text_in(given.get(each)) or "" for each in ("allow", "exclude"))
    default = draft.expression(given.get("default", ast.Constant("")))
    draft.add(Ask(_shown(draft, given.get("prompt")), default, length, allow, exclude))


def _command(draft: Draft, name: str, call: ast.Call) -> bool:
    """A call to Ren'Py that is a statement of its own. Returns False for any other."""
    match name.split("."):
        case ["renpy", "pause"]:
            given = arguments(call, "delay")
            add_pause(draft, given.get("delay"), hard=bool(number_of(given.get("hard"))))
        case ["renpy", "notify"]:
            draft.add(Notify(_shown(draft, arguments(call, "message").get("message"))))
        case ["renpy", "jump" | "call" as how] if call.args:
            label = text_in(call.args[0]) or draft.expression(call.args[0])
            if how == "jump" and isinstance(label, str):
                draft.add(Jump(label))
            else:
                draft.add(call_to(draft, label, ast.Call(call.func, call.args[1:], call.keywords), how))
        case ["renpy", "call_in_new_context"] if call.args:
            label = text_in(call.args[0]) or draft.expression(call.args[0])
            passed = call_to(draft, label, ast.Call(call.func, call.args[1:], call.keywords), "call")
            draft.add(replace(passed, apart=True))
        case _ if read_leaving(draft, call) or read_sound_call(draft, name, call):
            pass
        case _ if read_screen_call(draft, call) or showing.read_call(draft, name, call):
            pass
        case ["renpy", "block_rollback" | "fix_rollback"]:
            draft.add(Commit())
        case ["layout", "yesno_screen" | "yesno_prompt"]:  # which ask the reader
            return False
        case ["config", setting, _] if setting.endswith("callbacks") and not draft.here:
            return False  # at init, where it is told whether the function would change the story
        case [_, "append" | "extend" | "insert" | "add" | "remove" | "discard" | "pop" | "update" | "sort"]:
            return False  # a list may be called `layout` or `achievement` too
        case ["config", "underlay", _]:
            return not draft.here  # at init, where its keys are read with the screens
        case _ if _IDLE.fullmatch(name) or (
            SETTINGS.match(name)
            and not name.startswith((_OVERLAYS, _OVERRIDES))
            and not draft.has_variable(name.partition(".")[0])
            and not is_own_setting(draft, root_of(call.func))
        ):
            for argument in call.args if name in ("print", "renpy.log") else ():
                if any(isinstance(each, ast.Call) for each in ast.walk(argument)):  # which may change a value
                    draft.add(Assign((), draft.expression(argument)))
            draft.skip(f"{name[:40]}()")
        case _:
            return False
    return True


def call_to(draft: Draft, label: str | Expression, given: ast.Call, keyword: str) -> Call:
    """A `call` or a `jump`, with the arguments of `given`."""
    named = tuple((each.arg or "**", draft.expression(each.value)) for each in given.keywords)
    return Call(label, tuple(map(draft.expression, given.args)), named, returns=keyword == "call")

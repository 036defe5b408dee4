"""Reads `$` lines, and the lines of `python` blocks, into statements. These functions raise `Invalid`."""

import ast
import re
from copy import deepcopy
from functools import lru_cache

from fission.core.expressions import Expression, dotted, not_allowed, parse_statements
from fission.story.rpy import looks, showing
from fission.story.rpy.characters import add_casting, character_of
from fission.story.rpy.declarations import SETTINGS, bind
from fission.story.rpy.draft import Draft, arguments, number_of, text_in
from fission.story.rpy.leaving import read_leaving
from fission.story.rpy.screen_book import read_screen_call
from fission.story.rpy.sounds import add_pause, read_sound_call
from fission.story.statements import (
    ANSWER,
    LONGEST_ANSWER,
    RETURNED,
    Ask,
    Assign,
    Call,
    Commit,
    Jump,
    Notify,
    Skip,
)

#: Calls that change only the look, or Ren'Py's own menus and files.
_IDLE = re.compile(
    r"renpy\.((music|sound)\.(set_(volume|pan|pause|mixer|audio_filter)|seek|pump|register_channel)"
    r"|movie_cutscene"
    r"|suspend_rollback|checkpoint|save_persistent|force_autosave|restart_interaction|free_memory"
    r"|(start|stop)_predict\w*|clear_(game_runtime|attributes|retain|line_log|keymap_cache)|choice_for_skipping"
    r"|set_(physical_size|mouse_pos|focus|autoreload|tag_attributes)|retain_after_load|vibrate|log)"
    r"|_window_(show|hide)|nvl_(show|hide|clear|clear_next|erase|window)|print"
)
_parsed = lru_cache(maxsize=1024)(parse_statements)


def read_python(draft: Draft, code: str) -> None:
    for statement in _parsed(code):
        _statement(draft, statement)


def _statement(draft: Draft, statement: ast.stmt) -> None:
    match statement:
        case ast.Assign([target], _) | ast.AugAssign(target) if SETTINGS.match(dotted(target)):
            draft.skip(dotted(target).partition(".")[0] + ".*")
        case ast.Assign([ast.Name(name)], value) if character := character_of(draft, value):
            add_casting(draft, name, character)
        case ast.Assign([ast.Name(name)], value) if looks.is_look(value):
            bind(draft, name, value)
        case ast.Assign(targets, value):
            _assign(draft, targets, value)
        case ast.AugAssign(target, operator, value):
            _assign(draft, [target], ast.BinOp(target, operator, value))
        case ast.Expr(ast.Call() as call) if _command(draft, dotted(call.func), call):
            pass
        case ast.Expr(value):
            _assign(draft, [], value)
        case ast.If(test, body, []):
            draft.add(skip := Skip(unless=draft.expression(test)))
            for inner in body:
                _statement(draft, inner)
            skip.to = draft.here
        case ast.Pass() | ast.Global() | ast.Import([ast.alias("random", None)]):
            pass
        case _:
            raise not_allowed(statement)


def _assign(draft: Draft, targets: list[ast.expr], value: ast.expr) -> None:
    asking = [each for each in ast.walk(value) if isinstance(each, ast.Call) and _is_input(each)]
    if len(asking) == 1:
        _ask(draft, arguments(asking[0], "prompt", "default", "allow", "exclude", "length"))
        value = _Answered().visit(deepcopy(value))
    elif isinstance(value, ast.Call) and read_screen_call(draft, value):
        value = ast.Name(RETURNED)
    draft.add(Assign(tuple(map(draft.expression, targets)), draft.expression(value)))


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
        case _ if read_leaving(draft, call) or read_sound_call(draft, name, call):
            pass
        case _ if read_screen_call(draft, call) or showing.read_call(draft, name, call):
            pass
        case ["renpy", "block_rollback" | "fix_rollback"]:
            draft.add(Commit())
        case ["layout", "yesno_screen" | "yesno_prompt"]:  # which ask the reader
            return False
        case _ if _IDLE.fullmatch(name) or SETTINGS.match(name):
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

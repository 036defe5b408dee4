"""Ren'Py's settings, such as `gui.text_size`. Most change only the look, but a story may read any."""

import ast
import re
from collections.abc import Callable

from fission.core.expressions import Expression, dotted, parse_statements
from fission.core.grid import Point
from fission.core.text import printable
from fission.story.python.names import Uses, root_of, whole_name
from fission.story.rpy.draft import SETTINGS, Draft
from fission.story.rpy.hooks import OBEYED
from fission.story.statements import Assign, Augment, Skip

_TITLE = re.compile(
    r"""^[ \t]*+(?:define +|\$ *)?config\.name *= *(?:_\()?u?(["'])(.{1,200}?)\1""", re.MULTILINE
)
#: The `kind` of a constant that holds the place, and the text, of a change to a setting.
_PUT_OFF = "setting"
_CHARACTERS_LOOKS = (".who_args", ".what_args", ".window_args", ".show_args")
_SIZE = re.compile(r"^[ \t]*+gui\.init\( *(\d{2,4}) *, *(\d{2,4})", re.MULTILINE)
_OLD_SIZE = re.compile(r"config\.screen_width *= *(\d{2,4})[\s\S]{0,200}?config\.screen_height *= *(\d{2,4})")


def title_in(text: str) -> str:
    return printable(title[2]) if "config.name" in text and (title := _TITLE.search(text)) else ""


def stage_in(text: str) -> Point | None:
    size = (_SIZE.search(text) if "gui.init" in text else None) or _OLD_SIZE.search(text)
    return size and Point(max(16, int(size[1])), max(16, int(size[2])))


def is_setting(target: ast.expr) -> bool:
    """A variable may be called `theme` or `style` too."""
    while isinstance(target, ast.Subscript):
        target = target.value
    name = whole_name(target) or dotted(target)
    return bool(SETTINGS.match(name)) or name.endswith(_CHARACTERS_LOOKS)


def is_own_setting(draft: Draft, name: str) -> bool:
    """Whether the script itself gives it a value, which it can then change in place."""
    targets = (
        target for each in draft.early if isinstance(each.tree, ast.Assign) for target in each.tree.targets
    )
    return "." in name and (name in draft.assigned or name in map(whole_name, targets))


def change_setting(draft: Draft, statement: ast.Assign | ast.AugAssign) -> None:
    """What is not plain to work out is skipped, unless `keep_settings` finds that the story reads it."""
    name = _name_of(statement)
    is_plain = name.startswith(("config.", "gui.")) and all(
        draft.has_variable(each) or each in draft.functions for each in Uses([statement]).read
    )
    if is_plain or name in OBEYED:
        draft.add(_assignment(draft, statement))
    else:
        draft.add(Assign((), Expression(ast.Constant(ast.unparse(statement), _PUT_OFF))))


def keep_settings(draft: Draft, note_needs: Callable[[], None]) -> None:
    """Use this once the story is read. Makes each change to a setting that it reads, unless to a look."""
    script, waiting, count = draft.script, {}, -1
    for index, each in enumerate(script.statements):
        if type(each) is Assign and getattr(each.value.tree, "kind", None) == _PUT_OFF:
            [statement] = parse_statements(ast.literal_eval(each.value.tree))
            assert isinstance(statement, ast.Assign | ast.AugAssign)
            waiting[index], script.statements[index] = statement, Skip(index + 1)
    while count != (count := len(waiting)):  # one setting may be worked out from another
        note_needs()
        for index, statement in list(waiting.items()):
            space, dot, _ = (name := _name_of(statement)).partition(".")
            is_read = dot and (name in script.reads or space in script.reads)
            if is_read and not any(each[0].isupper() for each in Uses([statement]).called - draft.functions):
                with draft.at(script.lines[index]):
                    script.statements[index] = _assignment(draft, waiting.pop(index))
    for index, statement in waiting.items():
        draft.line = script.lines[index]
        draft.skip(_name_of(statement).partition(".")[0] + ".*")


def _name_of(statement: ast.Assign | ast.AugAssign) -> str:
    return root_of(statement.targets[0] if isinstance(statement, ast.Assign) else statement.target)


def _assignment(draft: Draft, statement: ast.Assign | ast.AugAssign) -> Assign:
    if isinstance(statement, ast.Assign):
        if name := whole_name(statement.targets[0]):
            draft.script.sets.setdefault(name, draft.line)
        return Assign((draft.expression(statement.targets[0]),), draft.expression(statement.value))
    whole = ast.BinOp(statement.target, statement.op, statement.value)
    return Augment((draft.expression(statement.target),), draft.expression(whole))

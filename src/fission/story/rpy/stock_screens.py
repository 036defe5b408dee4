"""What an author has added to Ren'Py's own screens that can steer the story. We draw ours in their place."""

import ast
import re
from collections.abc import Collection, Mapping

from fission.core.expressions import dotted
from fission.core.problems import message
from fission.story.launch import NO, START, YES
from fission.story.python.names import Uses
from fission.story.rpy.draft import SETTINGS, Draft, text_in
from fission.story.rpy.lines import Line
from fission.story.rpy.preferences import LANGUAGE
from fission.story.rpy.screen_actions import variable_in
from fission.story.screens.tree import CONFIRM

QUICK_MENU = "quick_menu"
#: The screen that the reader makes of the keys that a script gives to Ren'Py.
KEYS = "_keymap"
#: Ours, where a script uses one of these. An author's page in the game menu is left by its button Return.
STAND_INS = {
    "game_menu": ("*args, **kwargs", ["transclude", "imagebutton action Return()"]),
    CONFIRM: (
        "message, yes_action, no_action, **kwargs",
        [
            "modal True zorder 200",
            "has frame align (0.5, 0.5)",
            "has vbox spacing 20",
            "text message",
            f"textbutton {YES!r} action yes_action",
            f"textbutton {NO!r} action no_action",
        ],
    ),
}
_DIALOGUE = ("say", "nvl", "input", "choice")
_MENUS = ("preferences", "save", "load", "history", "about", "help", "main_menu")
_BUTTON = re.compile(r"(?:textbutton|imagebutton|button|hotspot|key)\b")
_SHOWING = re.compile(r"(?:text|label|add|image|null|v?bar|timer|on)\b")
_BRANCH = re.compile(r"(?:if|showif|elif|else)\b")
_USE = re.compile(r"use\s+(\w+)")
_LEAP = re.compile(r"\b(?:Jump|Call)\(")
_FUNCTION = re.compile(r"\bFunction\(\s*+(?!renpy\.)")
_SHOW = re.compile(r"""\b(?:Show|ToggleScreen)\(\s*["'](\w+)""")
_SET = re.compile(r"""\b(?:(?:Set|Toggle|Cycle|Increment)(?:Variable|Dict)|AddToSet)\(\s*["']?([\w.]+)""")
_FIELD = re.compile(r"""\b(?:Set|Toggle|Cycle|Increment)Field\(\s*([\w.]+)\s*,\s*["'](\w+)""")
_LANGUAGE = re.compile(r"\bLanguage\(")
_PAGE = re.compile(r"""\bShowMenu\(\s*["'](\w+)""")
_START = re.compile(r"""\bStart\(\s*(?:label\s*=\s*)?(?:["'](\w+)["']\s*\))?""")


def stand_in(name: str, line: int) -> Line:
    parameters, body = STAND_INS[name]
    return Line(line, f"screen {name}({parameters}):", [Line(line, each) for each in body])


def _whole(line: Line) -> str:
    return "\n".join(each.text for each in line.walk())


def _names_set(code: str) -> list[str]:
    written = [*_SET.findall(code), *map(".".join, _FIELD.findall(code))]
    return [*map(variable_in, written), *([LANGUAGE] if _LANGUAGE.search(code) else [])]


def _steers(draft: Draft, code: str) -> bool:
    return bool(_LEAP.search(code)) or any(name in draft.script.reads for name in _names_set(code))


def added_buttons(draft: Draft, lines: list[Line], own: Collection[str]) -> list[Line]:
    """The buttons of a stock screen that do something to the story, in the boxes that place them."""

    def matters(name: str) -> bool:
        return draft.follows(name) if SETTINGS.match(name) else not name.startswith(("_", QUICK_MENU))

    def is_added(line: Line) -> bool:
        if used := _USE.match(line.text):
            return used[1] in own
        if not _BUTTON.match(line.text):
            return any(map(is_added, line.block))
        code = _whole(line)
        sets = any(map(matters, _names_set(code)))
        shows = any(name in own for name in _SHOW.findall(code))
        return sets or shows or bool(_LEAP.search(code) or _FUNCTION.search(code))

    def kept(block: list[Line]) -> list[Line]:
        found = []
        for line in block:
            if _BUTTON.match(line.text) or _USE.match(line.text):
                found += [line] if is_added(line) else []
            elif _BRANCH.match(line.text) or is_added(line):
                found.append(Line(line.number, line.text, kept(line.block)))
            elif not line.block and not _SHOWING.match(line.text):
                found.append(line)
        return found

    return kept(lines) if any(map(is_added, lines)) else []


def check_buttons(draft: Draft, name: str, screen: Line) -> None:
    for line in screen.walk():
        if _BUTTON.match(line.text) and _steers(draft, _whole(line)):
            trouble = message(
                "the screen {name} is not shown, and this button would change the story;"
                " move it to a screen of your own",
                name=name,
            )
            draft.report.error(line.number, trouble)


def added_keys(draft: Draft) -> list[Line]:
    """Each key of a `renpy.Keymap` that has an action, as a line of a screen. A function is a callback."""
    nodes = [(each.line, node) for each in draft.early for node in ast.walk(each.tree)]
    keys: dict[str | None, str] = {}
    for _, node in nodes:
        match node:
            case ast.Assign([ast.Subscript(table, name)], value) if dotted(table) == "config.keymap":
                keys[text_in(name)] = ast.unparse(value)
    lines = []
    for line, node in nodes:
        for each in (
            node.keywords if isinstance(node, ast.Call) and dotted(node.func) == "renpy.Keymap" else ()
        ):
            if isinstance(each.value, ast.Call | ast.List):
                key = keys.get(each.arg, repr(each.arg))
                lines.append(Line(line, f"key {key} action {ast.unparse(each.value)}"))
            else:
                draft.callbacks.append((line, Uses([each.value])))
    return lines


def check_stock_screens(draft: Draft, written: Mapping[str, Line]) -> None:
    """Report the buttons that would steer the story, and that we do not show."""
    for name in filter(written.__contains__, _DIALOGUE):
        check_buttons(draft, name, written[name])
    _check_pages(draft, written)
    _check_starts(draft, written)
    _warn_of_options(draft, written)


def _warn_of_options(draft: Draft, written: Mapping[str, Line]) -> None:
    """The story is played as by a reader who leaves the options in Ren'Py's menus alone."""
    for screen in filter(written.__contains__, ("preferences", "main_menu", "navigation")):
        for line in written[screen].walk():
            for name in filter(draft.script.reads.__contains__, _names_set(line.text)):
                trouble = message(
                    "the screen {screen} is not shown, so the reader cannot change {name} there",
                    screen=screen,
                    name=name,
                )
                draft.line = line.number
                draft.warn_once(f"option {name}", trouble)


def _check_pages(draft: Draft, written: Mapping[str, Line]) -> None:
    """The pages that an author has added to the game menu, and that a button in the story leads to."""
    used = (name for name, screen in draft.script.book.screens.items() if not screen.stock)
    for opener in filter(written.__contains__, dict.fromkeys([QUICK_MENU, *used])):
        for line in written[opener].walk():
            for name in filter(written.__contains__, _PAGE.findall(line.text)):
                if name not in _MENUS and _steers(draft, _whole(written[name])):
                    trouble = message(
                        "ShowMenu does nothing here, and the screen {name} would change the story; use Show",
                        name=name,
                    )
                    draft.report.error(line.number, trouble)


def _check_starts(draft: Draft, written: Mapping[str, Line]) -> None:
    starts = {
        label or START: line.number
        for name, screen in written.items()
        if name not in draft.script.book.screens or draft.script.book.screens[name].stock
        for line in screen.walk()
        for label in _START.findall(line.text)
    }
    for label, line in starts.items():
        if label != START and label in draft.script.labels:
            if len(starts) == 1 and "main_menu" not in draft.script.labels:
                trouble = message(
                    "the main menu begins the story at {label}, and we begin at start; jump from there",
                    label=label,
                )
                draft.report.error(line, trouble)
            else:
                other = message(
                    "the main menu can also begin at {label}; play that with --from {label}", label=label
                )
                draft.report.warn(line, other)

"""The statements that show and hide screens, and the search for each screen that they may come to."""

import ast
import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from fission.core.expressions import Expression, dotted, parse_tree
from fission.core.problems import Invalid, Problem, Report, message, suggest
from fission.story.rpy.draft import Draft, arguments, expected, text_in
from fission.story.rpy.lines import Line
from fission.story.rpy.screen_actions import Actions, is_action_call, marked
from fission.story.rpy.screen_looks import read_styles
from fission.story.rpy.screen_words import Words
from fission.story.rpy.screens import ScreenReader, screen_call
from fission.story.rpy.stock_screens import (
    KEYS,
    QUICK_MENU,
    STAND_INS,
    added_buttons,
    added_keys,
    check_buttons,
    stand_in,
)
from fission.story.rpy.stock_styles import read_stock_styles
from fission.story.rpy.styles import Styles, is_for_phones
from fission.story.screens.tree import CHOICE, CONFIRM, Keyword, Screen
from fission.story.statements import CallScreen, ScreenAction
from fission.story.theme import STYLES

#: Ren'Py's own screens, for which we have ours.
STOCK = re.compile(
    r"say|choice|input|nvl|nvl_dialogue|bubble|ctc|quick_menu|navigation|(main|game)_menu|about|save|load|notify"
    r"|file_(slots|picker)|preferences|history|(keyboard_|mouse_|gamepad_)?help|skip_indicator"
)
_HEAD = re.compile(r"screen\s+(\w+)")
_OVERLAYS = re.compile(r"config\.overlay_screens\s*(?:\.append\(|\.extend\(|\+?=)(.*)")
_TIMED = re.compile(r"(?:timer|on)\b|use\s+(\w+)")
_BESIDE_TIMERS = re.compile(r"(?:default|bar)\b|\$(?!.*\b(?:items|renpy)\b)")
_BRANCH = re.compile(r"(?:if|showif|elif|else)\b")


def add_screen_statement(draft: Draft, keyword: str, code: str) -> None:
    """`show screen`, `call screen` or `hide screen`, given what follows those words. Raises `Invalid`."""
    call = screen_call(words := Words(code))
    while words.rest:
        if (clause := words.name()) in ("with", "onlayer"):
            words.value()
        elif clause == "zorder":
            call.keywords.append(ast.keyword("_zorder", words.value()))
        elif clause == "as":
            call.keywords.append(ast.keyword("_tag", ast.Constant(words.name())))
        elif clause != "nopredict":
            raise expected(f"{keyword} screen NAME(A, B)")
    _add(draft, keyword, call)


def read_screen_call(draft: Draft, call: ast.Call) -> bool:
    """Python's way to write those statements. Returns False for any other call. Raises `Invalid`."""
    name = dotted(call.func)
    if name in ("renpy.show_screen", "renpy.call_screen", "renpy.hide_screen"):
        if not call.args:
            raise expected(f"{name}(SCREEN)")
        _add(draft, name[6:10], call)
    elif name == "renpy.confirm" and (prompt := arguments(call, "message").get("message")):
        if text := text_in(prompt):
            draft.phrase(text)
        answers = [parse_tree(f"Return({each})") for each in (True, False)]
        screen = arguments(call).get("screen", ast.Constant(CONFIRM))
        _add(draft, "call", ast.Call(call.func, [screen, prompt, *answers], []))
    elif name == "ui.interact":
        draft.script.book.screens.setdefault("", Screen(draft.line, None))
        draft.add(CallScreen(draft.expression(ast.Constant(None))))
    elif name == "renpy.end_interaction":
        _run(draft, ast.Call(ast.Name("Return"), call.args, call.keywords))
    elif name == "renpy.run" and call.args:
        _run(draft, call.args[0])
    elif is_action_call(call.func) and not call.args:
        _run(draft, call.func)
    else:
        return False
    return True


def _run(draft: Draft, action: ast.expr) -> None:
    draft.script.book.screens.setdefault("", Screen(draft.line, None))
    draft.add(ScreenAction(draft.expression(action)))


def made_action(draft: Draft, call: ast.expr) -> ast.expr | None:
    """An action that is made outside any screen, unless the script has a function of that name."""
    if not (isinstance(call, ast.Call) and is_action_call(call)):
        return None
    if any(getattr(each.tree, "name", each.name) == dotted(call.func) for each in draft.early):
        return None
    labels, actions = draft.script.book.labels, Actions(draft)
    known, value = len(labels), actions.rewritten(call)
    if _at_init(draft):  # where it may never be used
        del labels[known:]
    draft.screen_uses.append((None if _at_init(draft) else 0, actions.screens, actions.ways))
    made: ast.expr = draft.lower(value)
    return made


def _at_init(draft: Draft) -> bool:
    return len(draft.script.statements) == 1


def _add(draft: Draft, keyword: str, call: ast.Call) -> None:
    if STOCK.fullmatch(name := text_in(call.args[0]) or ""):
        if keyword == "call" and name in ("choice", "input", "say"):
            raise Invalid(message("the screen {name} is Ren'Py's own, and cannot be called here", name=name))
        return None if keyword == "hide" or name == "main_menu" else draft.skip(f"screen {name}")
    actions = Actions(draft)
    if keyword == "hide":
        action = marked("Hide", {"screen": call.args[0]})
    else:
        action = actions.show("ShowTransient" if keyword == "call" else "Show", actions.arguments_of(call))
    expression = draft.expression(action)
    draft.screen_uses.append((None if _at_init(draft) else draft.here, actions.screens, actions.ways))
    return draft.add(CallScreen(expression) if keyword == "call" else ScreenAction(expression))


def _definitions(lines: Iterable[Line]) -> Iterator[tuple[str, Line]]:
    for line in lines:
        if head := _HEAD.match(line.text):
            if not is_for_phones(line):
                yield head[1], line
        elif line.block and not line.text.startswith(("translate", "testcase")):
            yield from _definitions(line.block)


def _overlays(parts: Iterable[list[Line]]) -> Iterator[tuple[int, str]]:
    for line in (each for lines in parts for top in lines if top.text[0] != "l" for each in top.walk()):
        if "overlay_screens" in line.text and (found := _OVERLAYS.search(line.text)):
            yield from ((line.number, name) for name in re.findall(r"""["'](\w+)["']""", found[1]))


class _Search:
    def __init__(
        self, draft: Draft, parts: list[list[Line]], unfinished: Report, unsure: list[Problem]
    ) -> None:
        self._draft = draft
        self._unfinished = unfinished
        self._unsure = unsure
        self._book = draft.script.book
        self.written = {name: line for lines in parts for name, line in _definitions(lines)}
        self._own = {name: line for name, line in self.written.items() if not STOCK.fullmatch(name)}
        self._actions: dict[str, Actions] = {}
        self._spelt: set[str] | None = None
        self._parts = parts
        self.readers: list[ScreenReader] = []

    def timers_of(self, lines: list[Line]) -> list[Line]:
        """A screen's timers and what leads to them, without the rest."""
        kept: list[Line] = []
        for line in lines:
            if _BRANCH.match(line.text):
                kept.append(Line(line.number, line.text, self.timers_of(line.block)))
            elif timed := _TIMED.match(line.text):
                kept += [line] if not timed[1] or timed[1] in self._own else []
            elif _BESIDE_TIMERS.match(line.text):
                kept.append(line)
            else:
                kept += self.timers_of(line.block)
        return kept if any(_TIMED.match(each.text) for line in kept for each in line.walk()) else []

    def add_quick_menu(self, overlays: list[tuple[int, str | None]]) -> None:
        """It is an overlay like any other, if the author has put buttons of their own in it."""
        if (menu := self.written.get(QUICK_MENU)) and (
            kept := added_buttons(self._draft, menu.block, self._own)
        ):
            self.read(QUICK_MENU, Line(menu.number, menu.text, kept))
            overlays.append((menu.number, QUICK_MENU))

    def add_keys(self, overlays: list[tuple[int, str | None]]) -> None:
        if kept := added_buttons(self._draft, added_keys(self._draft), self._own):
            self.written[KEYS] = Line(kept[0].number, f"screen {KEYS}():", kept)
            self.read(KEYS, self.written[KEYS])
            overlays.append((kept[0].number, KEYS))

    def read_timers(self, name: str) -> str:
        """Of a screen that would draw a menu, read only the timers. Gives the name of that part, if any."""
        part = CHOICE if name == CHOICE else f"{name} timers"
        if part not in self._book.screens and (line := self.written.get(name)):
            if not (timers := self.timers_of(line.block)):
                return ""
            head = line.text if "(" in line.text else f"screen {name}(items):"
            self.read(part, Line(line.number, head, timers))
        return part if part in self._book.screens else ""

    def timing_of(self, written: str) -> Expression | None:
        """The action for a menu with these arguments. Raises `Invalid`."""
        draft, line = self._draft, self._draft.line
        if not isinstance(call := parse_tree(f"_{written}"), ast.Call):
            raise expected("menu (A, B=1):")
        name = text_in(arguments(call).get("screen")) or CHOICE
        if name != CHOICE and (screen := self._own.get(name)):
            check_buttons(draft, name, screen)
        part, draft.line = self.read_timers(name), line
        if not part:
            draft.skip("menu(...)")
            return None
        actions, named = Actions(draft), [each for each in call.keywords if each.arg not in ("screen", "nvl")]
        whole = ast.Call(call.func, [ast.Constant(part), ast.List([]), *call.args], named)
        action = draft.expression(actions.show("ShowTransient", actions.arguments_of(whole)))
        draft.screen_uses.append((0, actions.screens, actions.ways))
        return action

    def read(self, name: str, line: Line, *, guessed: bool = False) -> None:
        """A screen that is only `guessed` to be used has its errors told if it is shown."""
        draft, script, reader = self._draft, self._draft.script, ScreenReader(self._draft)
        report, reads, labels = draft.report, dict(script.reads), len(self._book.labels)
        attributes = dict(draft.attributes)
        draft.report = script.placing(Report(script.file)) if guessed else report
        self._book.screens[name], self._actions[name] = (screen := reader.read(line)), reader.actions
        self.readers.append(reader)
        file, first = script.place(line.number)
        last = first + max(each.number for each in line.walk()) - line.number
        draft.report.errors += (
            each for each in self._unsure if each.file == file and first <= (each.line or 0) <= last
        )
        if guessed:
            draft.may_read.update(script.reads)
            screen.errors, script.reads, draft.attributes = draft.report.errors, reads, attributes
            del self._book.labels[labels:]
        draft.report = report
        for first_error in screen.errors[:1]:
            trouble = message(
                "{trouble}; the story stops if it shows {name}", trouble=first_error.message, name=name
            )
            report.warnings.append(replace(first_error, message=trouble))
        for own in reader.names - reads.keys():
            script.reads.pop(own, None)

    def _may_be_named(self) -> list[str]:
        """The screens whose names stand in quotes anywhere."""
        if self._spelt is None:
            texts = (each.text for lines in self._parts for top in lines for each in top.walk())
            self._spelt = {
                name for text in texts for name in re.findall(r"""(?<!ShowMenu\()["'](\w+)""", text)
            }
        return [name for name in self._own if any(name.startswith(each) for each in self._spelt if each[2:])]

    def ways_from(self, mentions: list[tuple[int, str | None]], *, guessed: bool) -> list[tuple[str, bool]]:
        """Read these screens and those that they name. Gives the labels that they all lead to."""
        ways: list[tuple[str, bool]] = []
        seen, waiting = set[str | None](), [(line, name, guessed) for line, name in mentions]
        while waiting:
            line, name, guessed = waiting.pop()
            if name is None:
                waiting[:0] = [] if None in seen else [(line, each, True) for each in self._may_be_named()]
            elif name not in seen:
                self._find(line, name, guessed=guessed)
                if actions := self._actions.get(name):
                    ways += actions.ways
                    waiting += ((*each, guessed) for each in actions.screens)
            seen.add(name)
        return ways

    def _find(self, line: int, name: str, *, guessed: bool) -> None:
        if known := self._book.screens.get(name):
            self._draft.report.errors += [] if guessed else known.errors
        elif name in self._own:
            self.read(name, self._own[name], guessed=guessed)
        elif name in STAND_INS:
            self.read(name, stand_in(name, line))
        elif STOCK.fullmatch(name):
            self._book.screens[name] = Screen(line, None, [Keyword(line, "transclude")], stock=True)
        elif not guessed:
            self._unfinished.error(
                line, suggest(message("there is no screen {name}", name=name), name, self._own)
            )


def read_screens(
    draft: Draft, parts: list[list[Line]], unfinished: Report, unsure: list[Problem]
) -> dict[str, Line]:
    """Read each screen that the story may show, from among the lines of all its files. Gives all as written.

    `unsure` has the lines that could not be read in Ren'Py's own files. They matter only in such a screen.
    """
    book, search = draft.script.book, _Search(draft, parts, unfinished, unsure)
    always: list[tuple[int, str | None]] = [each for each in _overlays(parts) if not STOCK.fullmatch(each[1])]
    search.add_quick_menu(always)
    search.add_keys(always)
    book.overlays = [name for _, name in always if name in search.written]
    if search.read_timers(CHOICE):
        always.append((0, CHOICE))
    for menu, written in draft.menu_arguments.items():
        with draft.at(draft.script.lines[menu]):
            book.menus[menu] = search.timing_of(written)
    found: dict[tuple[bool | str | None, ...], list[tuple[str, bool]]] = {}
    for index, mentions, ways in sorted(
        [(0, always, []), *draft.screen_uses], key=lambda use: use[0] is None
    ):
        if (key := (index is None, *(name for _, name in mentions))) not in found:
            found[key] = search.ways_from(mentions, guessed=index is None)
        if ways or found[key]:
            book.ways[index or 0] = list(dict.fromkeys([*book.ways.get(index or 0, ()), *ways, *found[key]]))
    styles = Styles(parts)
    read_stock_styles(draft, styles, search.written)
    if readers := search.readers:
        kinds = {kind for each in readers for kind in each.kinds}
        read_styles(draft, styles, kinds, {name for each in readers for name in each.styles})
    if unused := [
        line for name, line in draft.styles.items() if name not in book.styles and name not in STYLES
    ]:
        draft.line = unused[0]
        draft.skip("style")
    return search.written

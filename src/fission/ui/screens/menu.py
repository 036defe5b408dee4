"""A list to choose from, and a page that is mostly such a list."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fission.ui.controls.actions import Action, Input, Pick
from fission.ui.controls.keys import plain_key
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, gap, indent, pad, paragraph, to_height
from fission.ui.screens.shell import Hint, Page, Shell
from fission.ui.text.i18n import _

#: The width of a page's text, on any terminal.
COLUMN = 74
#: The rows that PgUp and PgDn move by.
_PAGE = 10


def page_frame(shell: Shell, title: str, body: list[Line], size: Size) -> list[Line]:
    """A heading, and under it a column in the middle of the screen."""
    heading = shell.glyphs.heading([Span(title, palette.STRONG)], size.width)
    return [heading, [], *indent(body, (size.width - COLUMN) // 2)]


class Cursor:
    """The selection in a list. Rows are clicked as `Pick`s."""

    def __init__(self, index: int = 0) -> None:
        self.index = index

    def act(self, action: Input, count: int) -> bool:
        """Move the selection. Returns whether the action chooses it."""
        moves: dict[Input, int] = {
            Action.NORTH: -1,
            Action.SOUTH: 1,
            Action.HOME: -self.index,
            Action.END: -self.index - 1,
        }
        if isinstance(action, Pick):
            self.index = action.index
        elif action in (Action.PAGE_UP, Action.PAGE_DOWN):
            self.index = max(
                0, min(count - 1, self.index + (_PAGE if action is Action.PAGE_DOWN else -_PAGE))
            )
        self.index = (self.index + moves.get(action, 0)) % max(1, count)
        return count > 0 and (action is Action.CONFIRM or isinstance(action, Pick))

    def rows(self, entries: Sequence[list[Line]], glyphs: palette.Glyphs, height: int) -> list[Line]:
        """The entries, each of one line or more, scrolled so that the selected one shows."""
        lines: list[Line] = []
        start = end = 0
        for index, entry in enumerate(entries):
            chosen, action = index == self.index, Pick(index)
            for row, line in enumerate(entry):
                mark = Span(f"{glyphs.pointer} " if chosen and not row else "  ", palette.KEY, action)
                spans = (
                    Span(text, ink or (palette.STRONG if chosen else ""), action) for text, ink, _ in line
                )
                lines.append([mark, *spans])
            if chosen:
                start, end = len(lines) - len(entry), len(lines)
        top = max(0, min(start, end + 1 - height, len(lines) - height))
        return lines[top : top + height]


class MenuItem(NamedTuple):
    label: str
    run: Callable[[], None]
    value: str = ""
    about: str = ""
    key: str = ""
    turn: Callable[[int], None] | None = None  # for a value that left and right step through


class MenuPage(Page):
    LABEL_WIDTH = 30

    def __init__(self, shell: Shell, title: str = "", selected: int = 0) -> None:
        super().__init__(shell)
        self.title = title
        self.cursor = Cursor(selected)

    def entries(self) -> list[MenuItem]:
        raise NotImplementedError

    def preamble(self) -> list[Line]:
        return []

    def menu(self, height: int) -> list[Line]:
        entries = self.entries()
        keyed = any(entry.key for entry in entries)
        rows = [
            [
                Span(pad(entry.key, 3), palette.KEY) if keyed else gap(0),
                Span(pad(entry.label, self.LABEL_WIDTH) + " " if entry.value else entry.label),
                Span(
                    f"< {entry.value} >" if entry.turn else entry.value,
                    palette.ADVICE if entry.turn else palette.PAST,
                ),
            ]
            for entry in entries
        ]
        return self.cursor.rows([[row] for row in rows], self.shell.glyphs, height)

    def draw(self, size: Size) -> list[Line]:
        entries, preamble = self.entries(), self.preamble()[: size.height - 8]
        about = paragraph(entries[self.cursor.index].about, COLUMN, palette.PAST) if entries else []
        room = size.height - 2 - len(preamble) - (4 if any(entry.about for entry in entries) else 0)
        body = [*preamble, *self.menu(room), [], *about]
        return to_height(page_frame(self.shell, self.title, body, size), size.height)

    def hints(self) -> Sequence[Hint]:
        entries = self.entries()
        turns = [Hint(_("Left/Right"), _("change"))] if entries and entries[self.cursor.index].turn else []
        return [
            Hint(_("Up/Down"), _("select")),
            *turns,
            Hint("Enter", _("choose"), Action.CONFIRM),
            Hint("Esc", _("back"), Action.BACK),
        ]

    def press(self, key: str) -> None:
        for entry in self.entries():
            if entry.key == plain_key(key).lower():
                return entry.run()
        return super().press(key)

    def act(self, action: Input) -> None:
        entries = self.entries()
        if action in (Action.BACK, Action.QUIT):
            self.back()
        elif self.cursor.act(action, len(entries)):
            entries[self.cursor.index].run()
        elif action in (Action.WEST, Action.EAST) and entries and (turn := entries[self.cursor.index].turn):
            turn(1 if action is Action.EAST else -1)

    def back(self) -> None:
        self.shell.pop()

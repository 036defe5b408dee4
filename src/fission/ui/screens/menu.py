"""A list to choose from, and a page that is mostly such a list."""

from bisect import bisect_left
from collections.abc import Sequence

from fission.ui.controls.actions import Action, Input, Pick, Select
from fission.ui.controls.keys import plain_key
from fission.ui.present.menus.menu import MenuItem
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, gap, indent, pad, paragraph, to_height
from fission.ui.screens.hints import Hint
from fission.ui.screens.shell import Page, Shell
from fission.ui.text.i18n import _

__all__ = ["Cursor", "MenuItem", "MenuPage", "page_frame"]

#: The rows that PgUp and PgDn move by.
_PAGE = 10


def page_frame(shell: Shell, title: str, body: list[Line], size: Size) -> list[Line]:
    """A heading, and under it a column in the middle of the screen."""
    heading = shell.glyphs.heading([Span(title, palette.STRONG)], size.width)
    return [heading, [], *indent(body, (size.width - size.column) // 2)]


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
        if isinstance(action, Pick | Select):
            self.index = action.index
        elif action in (Action.PAGE_UP, Action.PAGE_DOWN):
            rows = _PAGE if action is Action.PAGE_DOWN else -_PAGE
            self.index = max(0, min(count - 1, self.index + rows))
        self.index = (self.index + moves.get(action, 0)) % max(1, count)
        return count > 0 and (action is Action.CONFIRM or isinstance(action, Pick))

    def rows(
        self,
        entries: Sequence[list[Line]],
        glyphs: palette.Glyphs,
        height: int,
        *,
        between: Sequence[tuple[int, Line]] = (),
    ) -> list[Line]:
        """The entries, each of one line or more, scrolled so that the selected one shows.

        The lines `between` cannot be chosen, and each comes with the count of the entries above it.
        """
        lines: list[Line] = []
        owners: list[int] = []
        for index, entry in enumerate(entries):
            for row, line in enumerate(entry):
                lines.append(self._row(line, index, glyphs.pointer if not row else " "))
                owners.append(index)
        for place, line in reversed(between):
            lines.insert(at := bisect_left(owners, place), [Span("  "), *line])
            owners.insert(at, min(place, len(entries) - 1))
        if len(lines) <= height or self.index not in owners:
            return lines[:height]
        start = owners.index(self.index)
        top = max(0, min(start - max(1, (height - owners.count(self.index)) // 2), len(lines) - height))
        if height < 4:
            return lines[start:][:height]
        shown = lines[top : top + height]
        if top:
            shown[0] = [Span(f"  ^ {_('more')}", palette.KEY, Select(owners[top]))]
        if top + height < len(lines):
            below = min(len(entries) - 1, max(self.index + 1, owners[top + height - 1]))
            shown[-1] = [Span(f"  {glyphs.more} {_('more')}", palette.KEY, Select(below))]
        return shown

    def _row(self, line: Line, index: int, pointer: str) -> Line:
        chosen, pick = index == self.index, Pick(index)
        spans = [
            Span(text, ink or (palette.STRONG if chosen else ""), own or pick) for text, ink, own in line
        ]
        return [Span(f"{pointer} " if chosen else "  ", palette.KEY, pick), *spans]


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
        rows = [self.entry_lines(index, entry, keyed) for index, entry in enumerate(entries)]
        return self.cursor.rows(rows, self.shell.glyphs, height)

    def entry_lines(self, index: int, entry: MenuItem, keyed: bool) -> list[Line]:
        value = [Span(entry.value, palette.ADVICE if entry.turn else palette.PAST)]
        if entry.turn:
            value = [Span("< ", palette.ADVICE, Select(index, -1)), *value, Span(" >", palette.ADVICE)]
        key = Span(pad(entry.key, 3), palette.KEY) if keyed else gap(0)
        text = pad(entry.label, self.LABEL_WIDTH) + " " if entry.value else entry.label
        return [[key, Span(text), *value]]

    def draw(self, size: Size) -> list[Line]:
        entries, preamble = self.entries(), self.preamble()[: size.height - 8]
        about = paragraph(entries[self.cursor.index].about, size.column, palette.PAST) if entries else []
        below = 4 if any(entry.about for entry in entries) else 0
        body = [*preamble, *self.menu(size.height - 2 - len(preamble) - below), [], *about]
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
        if keyed := [entry for entry in self.entries() if entry.key == plain_key(key).lower()]:
            keyed[0].run()
        else:
            super().press(key)

    def act(self, action: Input) -> None:
        entries = self.entries()
        if action in (Action.BACK, Action.QUIT):
            self.back()
        elif self.cursor.act(action, len(entries)):
            entries[self.cursor.index].run()
        elif action in (Action.WEST, Action.EAST) and entries and (turn := entries[self.cursor.index].turn):
            turn(1 if action is Action.EAST else -1)
        elif isinstance(action, Select) and action.step and (turn := entries[self.cursor.index].turn):
            turn(action.step)

    def back(self) -> None:
        self.shell.pop()

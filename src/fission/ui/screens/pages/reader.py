"""Pages of text: the message log and the manual."""

from collections.abc import Callable, Sequence
from functools import partial

from fission.session.session import Session
from fission.ui.controls.actions import Action, Input
from fission.ui.controls.keys import ACTIONS
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, fit, pad, paragraph, to_height
from fission.ui.screens.hints import Hint
from fission.ui.screens.menu import page_frame
from fission.ui.screens.messages import log_lines
from fission.ui.screens.shell import Page, Shell
from fission.ui.screens.wasteland.map import legend
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _
from fission.ui.text.manual import chapters
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.rules import Rules

_END = 10**9
_NAME_WIDTH = 18


class Reader(Page):
    """Closes on Esc, or on the key that opened it. `text` lays its lines out for a width."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        text: Callable[[int], list[Line]],
        opener: Action,
        *,
        at_end: bool = False,
    ) -> None:
        super().__init__(shell)
        self._title = title
        self._lines = text(shell.size.column)
        self._opener = opener
        self._top = _END if at_end else 0
        self._height = 20

    def draw(self, size: Size) -> list[Line]:
        self._height = size.height - 3
        self._move(0)
        shown = to_height(self._lines[self._top :], self._height)
        if self._top + self._height < len(self._lines):
            shown.append([Span(self.shell.glyphs.more + " " + _("more"), palette.KEY, Action.PAGE_DOWN)])
        return page_frame(self.shell, self._title, shown, size)

    def hints(self) -> Sequence[Hint]:
        return [
            Hint(_("Up/Down"), _("scroll")),
            Hint(_("Space"), _("next page"), Action.PAGE_DOWN),
            Hint("Esc", _("back"), Action.BACK),
        ]

    def act(self, action: Input) -> None:
        page = self._height - 1
        moves: dict[Input, int] = {
            Action.NORTH: -1,
            Action.SOUTH: 1,
            Action.PAGE_UP: -page,
            Action.WEST: -page,
            Action.PAGE_DOWN: page,
            Action.EAST: page,
            Action.CONFIRM: page,
            Action.HOME: -_END,
            Action.END: _END,
        }
        if action in (Action.BACK, Action.QUIT, self._opener):
            self.shell.pop()
        else:
            self._move(moves.get(action, 0))

    def scroll(self, rows: int) -> None:
        if rows > 0 and self._opener is Action.HISTORY and self._top >= len(self._lines) - self._height:
            self.shell.pop()  # as the wheel opened it
        self._move(3 * rows)

    def _move(self, rows: int) -> None:
        self._top = max(0, min(self._top + rows, len(self._lines) - self._height))


def history(shell: Shell, session: Session) -> Reader:
    def text(width: int) -> list[Line]:
        return log_lines(reversed(session.log.turns), width, _END, bright=_END)

    return Reader(shell, _("Message log"), text, Action.HISTORY, at_end=True)


def manual(shell: Shell, rules: Rules) -> Reader:
    keys = [(key, _(ACTIONS[action][1])) for action, key in shell.keys.keys.items()]
    on_the_road = isinstance(rules, RoadRules)
    keys += [
        ("1-3", _("Aim at a route")) if on_the_road else ("0-8", _("Select an item")),
        (_("Mouse"), _("Click a tile, item or hint")),
    ]
    key_cells = [[Span(pad(key, 6), palette.KEY), Span(text)] for key, text in keys]
    aim, *others = chapters(rules, shell.controls())
    others += [] if on_the_road else [_battle_table()]

    def text(width: int) -> list[Line]:
        return [
            *_chapter_lines([aim], width),
            *_columns(_("Keys (arrows move too)"), key_cells, width, 37),
            *_columns(_("The map"), legend(shell.glyphs, shaped=on_the_road), width, 24),
            *_chapter_lines(others, width),
        ]

    return Reader(shell, _("Manual"), text, Action.MANUAL)


def mode_manual(shell: Shell, own: list[Chapter]) -> Reader:
    return Reader(shell, _("Manual"), partial(_chapter_lines, own), Action.MANUAL)


def _battle_table() -> Chapter:
    columns = [
        (_("You hit it"), _("What your attack would do to it from here.")),
        (_("It hits you, once"), _("What one blow of its own would do to you from there.")),
        (_("It hits you, worst"), _("The worst that it can do in its turn, if you stay.")),
    ]
    return Chapter(_("The battle table"), [], columns)


def _chapter_lines(shown: list[Chapter], width: int) -> list[Line]:
    lines: list[Line] = []
    for chapter in shown:
        prose = [line for text in chapter.paragraphs for line in (*paragraph(text, width), [])]
        lines += [[Span(chapter.title, palette.KEY)], *prose, *_table(chapter.table, width)]
    return lines


def _columns(title: str, cells: list[Line], width: int, cell_width: int) -> list[Line]:
    count = max(1, width // cell_width)
    rows = -(-len(cells) // count)
    lines = ([span for cell in cells[row::rows] for span in fit(cell, width // count)] for row in range(rows))
    return [[Span(title, palette.KEY)], *lines, []]


def _table(rows: list[tuple[str, str]], width: int) -> list[Line]:
    lines: list[Line] = []
    for name, text in rows:
        for index, line in enumerate(paragraph(text, width - _NAME_WIDTH, palette.PAST)):
            lines.append([Span(pad("" if index else name, _NAME_WIDTH)), *line])
    return [*lines, []] if lines else []

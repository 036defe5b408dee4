"""Pages of text: the message log and the manual."""

from collections.abc import Sequence

from fission.session.session import Session
from fission.ui.controls.actions import Action, Input
from fission.ui.controls.keys import ACTIONS
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, fit, pad, paragraph, to_height
from fission.ui.screens.menu import COLUMN, page_frame
from fission.ui.screens.messages import log_lines
from fission.ui.screens.shell import Hint, Page, Shell
from fission.ui.screens.wasteland.map import legend
from fission.ui.text.i18n import _
from fission.ui.text.manual import Chapter, chapters
from fission.wasteland.rules import Rules

_END = 10**9


class Reader(Page):
    """Closes on Esc, or on the key that opened it."""

    def __init__(
        self, shell: Shell, title: str, lines: list[Line], opener: Action, *, at_end: bool = False
    ) -> None:
        super().__init__(shell)
        self._title = title
        self._lines = lines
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
            Action.HOME: -_END,
            Action.END: _END,
        }
        if action in (Action.BACK, Action.QUIT, self._opener):
            self.shell.pop()
        else:
            self._move(
                page if action in (Action.PAGE_DOWN, Action.EAST, Action.CONFIRM) else moves.get(action, 0)
            )

    def scroll(self, rows: int) -> None:
        if rows > 0 and self._opener is Action.HISTORY and self._top >= len(self._lines) - self._height:
            self.shell.pop()  # as the wheel opened it
        self._move(3 * rows)

    def _move(self, rows: int) -> None:
        self._top = max(0, min(self._top + rows, len(self._lines) - self._height))


def history(shell: Shell, session: Session) -> Reader:
    lines = log_lines(reversed(session.log.turns), COLUMN, _END, bright=_END)
    return Reader(shell, _("Message log"), lines, Action.HISTORY, at_end=True)


def manual(shell: Shell, rules: Rules) -> Reader:
    keys = [(key, _(ACTIONS[action][1])) for action, key in shell.keys.keys.items()]
    keys += [("0-8", _("Use an item")), (_("Mouse"), _("Click a tile, item or hint"))]
    aim, *others = chapters(rules, shell.keys.labels())
    sections = [
        (aim.title, _prose(aim.paragraphs)),
        (
            _("Keys (arrows move too)"),
            _columns([[Span(pad(key, 6), palette.KEY), Span(text)] for key, text in keys], 2),
        ),
        (_("The map"), _columns(legend(shell.glyphs), 3)),
        *map(_section, others),
        (_("The battle table"), _table(_battle_columns())),
    ]
    return _reader(shell, sections)


def mode_manual(shell: Shell, own: list[Chapter]) -> Reader:
    return _reader(shell, [_section(chapter) for chapter in own])


def _section(chapter: Chapter) -> tuple[str, list[Line]]:
    return chapter.title, _prose(chapter.paragraphs) + _table(chapter.table)


def _reader(shell: Shell, sections: list[tuple[str, list[Line]]]) -> Reader:
    lines = [line for title, body in sections for line in ([Span(title, palette.KEY)], *body)]
    return Reader(shell, _("Manual"), lines, Action.MANUAL)


def _battle_columns() -> list[tuple[str, str]]:
    return [
        (_("Takes"), _("What your attack would do to it from here.")),
        (_("Deals"), _("What one blow of its own would do to you from there.")),
        (_("Worst"), _("The worst that it can do in its turn, if you stay.")),
    ]


def _prose(paragraphs: list[str]) -> list[Line]:
    return [line for text in paragraphs for line in (*paragraph(text, COLUMN), [])]


def _columns(cells: list[Line], count: int) -> list[Line]:
    rows = -(-len(cells) // count)
    return [
        *([span for cell in cells[row::rows] for span in fit(cell, COLUMN // count)] for row in range(rows)),
        [],
    ]


def _table(rows: list[tuple[str, str]]) -> list[Line]:
    lines: list[Line] = []
    for name, text in rows:
        for index, line in enumerate(paragraph(text, COLUMN - 18, palette.PAST)):
            lines.append([Span(pad("" if index else name, 18)), *line])
    return [*lines, []] if lines else []

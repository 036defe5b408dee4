"""The scoreboards, and the name that goes on them."""

from collections.abc import Sequence

from fission.scores.boards import Board
from fission.scores.client import Scores
from fission.scores.results import LONGEST_NAME, STAGE_BOARDS, results_of
from fission.storage.daily import today
from fission.storage.sitting import Sitting
from fission.ui.common.i18n import _
from fission.ui.common.score_words import enter_name, ranking_title, rows_of, source_of
from fission.ui.terminal import palette
from fission.ui.terminal.drawing import Line, Size, Span, pad, paragraph, to_height
from fission.ui.terminal.menu import COLUMN, page_frame
from fission.ui.terminal.pages.dialogs import Prompt
from fission.ui.terminal.shell import Hint, Page, Shell

_ROWS = 15


def ask_name(shell: Shell, sitting: Sitting) -> None:
    def submit(name: str) -> str | None:
        complaint = enter_name(shell.settings, sitting, name)
        if not complaint and (results := results_of(sitting.setup, sitting.game)):
            shell.pages.insert(-1, ScoresPage(shell, results.values[0][0]))  # to be seen as the prompt closes
        return complaint

    shell.push(
        Prompt(
            shell,
            _("Scoreboards"),
            _("Your names, for the scoreboards?"),
            submit,
            shell.settings.values.name,
            LONGEST_NAME,
        )
    )


class ScoresPage(Page):
    def __init__(self, shell: Shell, board: Board | None = None) -> None:
        super().__init__(shell)
        board = board or Board(STAGE_BOARDS[0])
        self._names = list(dict.fromkeys([*STAGE_BOARDS, f"daily-{today()}", board.name]))
        self._scores = Scores(shell.settings.values)
        self._show(board)

    def _show(self, board: Board, offset: int = 0) -> None:
        self._board, self._offset = Board(board.name) if board.name not in STAGE_BOARDS else board, offset
        self._shown = self._scores.look(self._board, _ROWS, offset)

    @property
    def interval(self) -> float | None:
        return 0.1 if self._shown.pending else None

    def tick(self) -> None:
        self._shown = self._shown.latest()

    def hints(self) -> Sequence[Hint]:
        rankings = (
            [Hint("Tab", _("difficulty and players"), "skip")] if self._board.name in STAGE_BOARDS else []
        )
        return [
            Hint(_("Left/Right"), _("board"), "east"),
            Hint(_("Up/Down"), _("scroll")),
            *rankings,
            Hint("Esc", _("back"), "back"),
        ]

    def act(self, action: str) -> None:
        board, rows = self._board, {"north": -1, "south": 1, "pageup": -_ROWS, "pagedown": _ROWS}
        if action in ("back", "quit", "confirm"):
            self.shell.pop()
        elif action in rows:
            self._show(board, max(0, min(self._offset + rows[action], self._shown.page.total - _ROWS)))
        elif action in ("west", "east"):
            index = self._names.index(board.name) + (1 if action == "east" else -1)
            self._show(board._replace(name=self._names[index % len(self._names)]))
        elif action == "skip":
            hard = board.difficulty == "hard"
            self._show(Board(board.name, "easy" if hard else "hard", board.assisted != hard))

    def draw(self, size: Size) -> list[Line]:
        table = [
            [Span(_row(*cells), "" if number else palette.PAST)]
            for number, cells in enumerate(rows_of(self._shown.page))
        ]
        empty = paragraph(_("Nobody is on this board yet."), COLUMN)
        body = [
            *to_height(table if len(table) > 1 else empty, _ROWS + 2),
            *paragraph(source_of(self._shown), COLUMN, palette.PAST),
        ]
        return page_frame(self.shell, ranking_title(self._board), body, size)


def _row(rank: str, name: str, value: str, date: str) -> str:
    return f"{pad(rank, 7, right=True)}  {pad(name, 42)}{pad(value, 10, right=True)}  {date}"

"""The scoreboards, and the name that goes on them."""

from collections.abc import Sequence

from fission.modes.wasteland.setup import today
from fission.scores.boards import Board
from fission.scores.client import Scores
from fission.scores.results import LONGEST_NAME, STAGE_BOARDS, results_of
from fission.session.session import Session
from fission.ui.controls.actions import Action, Input
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, pad, paragraph, to_height
from fission.ui.screens.menu import COLUMN, page_frame
from fission.ui.screens.pages.dialogs import Prompt
from fission.ui.screens.shell import Hint, Page, Shell
from fission.ui.text.i18n import _
from fission.ui.text.score_words import enter_name, ranking_title, rows_of, source_of

_ROWS = 15


def ask_name(shell: Shell, session: Session) -> None:
    def submit(name: str) -> str | None:
        complaint = enter_name(shell.settings, session, name)
        if not complaint and (results := results_of(session.setup, session.game)):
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
        self._board, self._offset = (
            Board(board.name, edition=board.edition) if board.name not in STAGE_BOARDS else board,
            offset,
        )
        self._shown = self._scores.look(self._board, _ROWS, offset)

    @property
    def interval(self) -> float | None:
        return 0.1 if self._shown.pending else None

    def tick(self) -> None:
        self._shown = self._shown.latest()

    def hints(self) -> Sequence[Hint]:
        rankings = (
            [Hint("Tab", _("difficulty and players"), Action.SKIP)]
            if self._board.name in STAGE_BOARDS
            else []
        )
        if len(self._shown.page.editions) > 1:
            rankings.append(self.shell.hint(Action.ESCAPE, _("edition")))
        return [
            Hint(_("Left/Right"), _("board"), Action.EAST),
            Hint(_("Up/Down"), _("scroll")),
            *rankings,
            Hint("Esc", _("back"), Action.BACK),
        ]

    def act(self, action: Input) -> None:
        board = self._board
        rows: dict[Input, int] = {
            Action.NORTH: -1,
            Action.SOUTH: 1,
            Action.PAGE_UP: -_ROWS,
            Action.PAGE_DOWN: _ROWS,
        }
        if action in (Action.BACK, Action.QUIT, Action.CONFIRM):
            self.shell.pop()
        elif action in rows:
            self._show(board, max(0, min(self._offset + rows[action], self._shown.page.total - _ROWS)))
        elif action in (Action.WEST, Action.EAST):
            index = self._names.index(board.name) + (1 if action is Action.EAST else -1)
            self._show(board._replace(name=self._names[index % len(self._names)], edition=None))
        elif action is Action.ESCAPE:
            self._show(board._replace(edition=self._shown.page.next_edition()))
        elif action is Action.SKIP:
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
        return page_frame(self.shell, ranking_title(self._board, self._shown.page), body, size)


def _row(rank: str, name: str, value: str, date: str) -> str:
    return f"{pad(rank, 7, right=True)}  {pad(name, 42)}{pad(value, 10, right=True)}  {date}"

"""The scoreboards, and the name that goes on them."""

from collections.abc import Sequence
from pathlib import Path

from rich.cells import cell_len

from fission.modes.wasteland.setup import today
from fission.scores.boards import Board
from fission.scores.client import Receipt
from fission.scores.results import STAGE_BOARDS
from fission.session.session import Session
from fission.session.wins import unnamed_wins
from fission.ui.controls.actions import Action, Input, Pick
from fission.ui.present.scoreboards import ScoreboardsPresenter, name_question
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, pad, paragraph, wrap
from fission.ui.screens.hints import Hint
from fission.ui.screens.menu import page_frame
from fission.ui.screens.pages.dialogs import follow
from fission.ui.screens.shell import Page, Shell
from fission.ui.text.i18n import _

_ACTIONS: dict[Input, str] = {
    Action.NORTH: "up",
    Action.SOUTH: "down",
    Action.PAGE_UP: "page up",
    Action.PAGE_DOWN: "page down",
    Action.ESCAPE: "edition",
    Action.SKIP: "next ranking",
}


def ask_name(shell: Shell, win: Session | Path) -> None:
    def show(receipt: Receipt) -> None:
        shell.pages.insert(-1, ScoresPage(shell, receipt))  # to be seen as the question closes

    follow(shell, name_question(shell.settings, win, show))


class ScoresPage(Page):
    def __init__(self, shell: Shell, receipt: Receipt | None = None) -> None:
        """Open at the score that has just been entered, or else on a ranking that has entries."""
        super().__init__(shell)
        # Two players need a window.
        first = Board(STAGE_BOARDS[0], assisted=not shell.has_display)
        board = receipt.results.values[0][0] if receipt else first
        self._boards = ScoreboardsPresenter(
            shell.settings.values, board, [*STAGE_BOARDS, f"daily-{today()}"], 12
        )
        self._wins = unnamed_wins()
        if receipt:
            self._boards.seek_receipt(receipt)
        else:
            self._boards.seek_entries(any_name=True)

    @property
    def interval(self) -> float | None:
        return 0.1 if self._boards.waiting else None

    def tick(self) -> None:
        self._boards.poll()

    def reveal(self) -> None:
        self._wins = unnamed_wins()
        self._boards.refresh()

    def hints(self) -> Sequence[Hint]:
        view = self._boards.view()
        hints = [Hint(_("Left/Right"), _("board"), Action.EAST)]
        if self._wins:
            hints.append(self.shell.hint(Action.NAVIGATOR, _("name a win")))
        if "players" in view.filters:
            hints.append(Hint("Tab", _("difficulty and players"), Action.SKIP))
        if "edition" in view.filters:
            hints.append(self.shell.hint(Action.ESCAPE, _("edition")))
        return [*hints, Hint(_("Up/Down"), _("scroll")), Hint("Esc", _("back"), Action.BACK)]

    def act(self, action: Input) -> None:
        if action in (Action.BACK, Action.QUIT, Action.CONFIRM):
            self.shell.pop()
        elif action in _ACTIONS:
            self._boards.act(_ACTIONS[action])
        elif action in (Action.WEST, Action.EAST):
            self._boards.act("next" if action is Action.EAST else "previous")
            self._boards.seek_entries()
        elif isinstance(action, Pick) and action.index < len(others := self._boards.view().others):
            self._boards.act(others[action.index].action)
        elif action is Action.NAVIGATOR and self._wins:
            ask_name(self.shell, self._wins[0])

    def draw(self, size: Size) -> list[Line]:
        view, width = self._boards.view(), size.column
        heading = [Span(_row("", view.heading, width), palette.PAST)]
        body = [heading] if view.rows else paragraph(view.span, width)
        for row, cells in enumerate(view.rows):
            mark, style = (self.shell.glyphs.pointer, palette.KEY) if row == view.own else ("", "")
            body.append([Span(_row(mark, cells, width), style)])
        body.append([])
        body += paragraph(view.receipt, width, palette.ADVICE) if view.receipt else []
        body += paragraph(view.source, width, palette.PAST)
        body += [[], [Span(_("Others with entries:"), palette.PAST)]] if view.others else []
        for index, ranking in enumerate(view.others):
            body += wrap([Span(ranking.label, palette.ADVICE, Pick(index))], width)
        return page_frame(self.shell, view.title, body, size)


def _row(mark: str, cells: list[str], width: int) -> str:
    rank, name, value, date = cells
    end = pad(value, 7, right=True) + f"  {pad(date, 10)}"
    start = pad(f"{mark} {rank}", 6, right=True) + " "
    return start + pad(name, width - cell_len(start + end)) + end

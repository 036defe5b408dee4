"""The scoreboards, and the name that goes on them."""

from pathlib import Path

from msgspec import Struct

from fission.modes.wasteland.setup import today
from fission.scores.boards import Board
from fission.scores.client import Receipt
from fission.scores.results import STAGE_BOARDS
from fission.session.session import Session
from fission.session.wins import unnamed_wins
from fission.ui.browser.pages.menu import follow
from fission.ui.browser.tab import Page, Tab
from fission.ui.present.presenter import Option
from fission.ui.present.scoreboards import ScoreboardsPresenter, ScoreboardsView, name_question
from fission.ui.text.i18n import _
from fission.ui.text.names import capital

_ROWS = 20


def ask_name(tab: Tab, win: Session | Path) -> None:
    def show(receipt: Receipt) -> None:
        tab.pages.insert(-1, ScoresPage(tab, receipt))  # to be seen as the question closes

    follow(tab, name_question(tab.settings, win, show))


class ScoresView(Struct, frozen=True):
    title: str
    boards: ScoreboardsView
    options: list[Option]


class ScoresPage(Page):
    KIND = "scores"
    is_dialog = True

    def __init__(self, tab: Tab, receipt: Receipt | None = None, wanted: Board | None = None) -> None:
        """Open at the score just entered, on the `wanted` board, or else on one that has entries."""
        super().__init__(tab)
        board = receipt.results.values[0][0] if receipt else wanted or Board(STAGE_BOARDS[0], assisted=True)
        names = [*STAGE_BOARDS, f"daily-{today()}"]
        self._boards = ScoreboardsPresenter(tab.settings.values, board, names, _ROWS)
        self._wins = unnamed_wins()
        if receipt:
            self._boards.seek_receipt(receipt)
        elif not wanted:
            self._boards.seek_entries(any_name=True)

    @property
    def interval(self) -> float | None:
        return 0.1 if self._boards.waiting else None

    def tick(self) -> None:
        self._boards.poll()

    def reveal(self) -> None:
        self._wins = unnamed_wins()
        self._boards.refresh()

    def view(self) -> ScoresView:
        boards = self._boards.view()
        labels = {"page up": _("page up"), "page down": _("next page")} if boards.scrolls else {}
        labels |= {"name": _("name a win")} if self._wins else {}
        options = [Option(action, capital(label)) for action, label in labels.items()]
        return ScoresView(_("Scoreboards"), boards, options)

    def act(self, action: str) -> None:
        if action == "name" and self._wins:
            ask_name(self.tab, self._wins[0])
        else:
            self._boards.act(action)
            super().act(action)

    def prose(self) -> list[str]:
        view = self._boards.view()
        return [view.title, *map(", ".join, view.rows), view.span, view.receipt, view.source]

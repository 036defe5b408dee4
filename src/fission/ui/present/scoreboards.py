"""The scoreboards: which ranking is on show, how far it is scrolled, and whose boards they are."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct

from fission.scores.boards import Board, ScoreRow
from fission.scores.client import Receipt, Scores, Shown
from fission.scores.remote import Accepted
from fission.scores.results import LONGEST_NAME, STAGE_BOARDS
from fission.session.progress import name_to_offer
from fission.session.session import Session
from fission.session.settings import Settings, SettingsFile
from fission.ui.present.menus.menu import Ask
from fission.ui.present.presenter import Option, Presenter
from fission.ui.text import score_words as words
from fission.ui.text.i18n import _
from fission.ui.text.siege_words import name_of

#: A ranking, and the number of its entries that are scrolled past.
_Place = tuple[Board, int]


class ScoreboardsView(Struct, frozen=True):
    title: str
    heading: list[str]  # rank, name, score and date
    rows: list[list[str]]
    own: int | None  # the row of the score that has just been entered
    span: str  # which entries the rows are, or that there are none
    scrolls: bool  # by "up", "down", "page up" and "page down"
    receipt: str
    source: str
    board: str  # the action, among `boards`, of the one on show; "previous" and "next" go round them
    boards: list[Option]
    filters: dict[str, Option]  # by their actions: "difficulty", "players" and "edition", where they apply
    others: list[Option]  # the other rankings that have entries


class ScoreboardsPresenter(Presenter[ScoreboardsView, None]):
    def __init__(self, settings: Settings, board: Board, names: Sequence[str], rows: int) -> None:
        """Show `rows` entries at a time, of `board` at first, and offer the boards with these names."""
        self._scores, self._names, self._rows = Scores(settings), list(names), rows
        self._receipt: Receipt | None = None
        self._shown: Shown
        self._show(board)

    def seek_entries(self, *, any_name: bool = False) -> None:
        """Leave an empty ranking for the nearest of its board, or of any board, that has entries."""
        self._seek(lambda: (self._shown.page.instead_of(self._board, any_name=any_name), 0))

    def seek_receipt(self, receipt: Receipt) -> None:
        """Tell what became of a score that has just been entered, and scroll to it."""

        def place() -> _Place:
            rank = own.rank if (own := self._own) else 0
            return self._board, rank - self._rows // 2 if rank > self._rows else 0

        self._receipt = receipt
        self._seek(place)

    @property
    def waiting(self) -> bool:
        """Whether a server has yet to answer, so that the front end should call `poll`."""
        return bool(self._shown.pending or (self._receipt and self._receipt.pending))

    def poll(self) -> None:
        self._shown = self._shown.latest()
        if self._seeking and not self._shown.pending:
            self._seek(self._seeking)

    def refresh(self) -> None:
        if not self._shown.pending:
            self._show(self._board, self._offset)

    def view(self) -> ScoreboardsView:
        board, page, own = self._board, self._shown.page, self._own
        heading, *rows = words.rows_of(page)
        span = f"{self._offset + 1}-{self._offset + len(rows)} / {page.total}"
        filters = {"difficulty": name_of(board.difficulty), "players": words.players_name(board.assisted)}
        filters = filters if board.name in STAGE_BOARDS else {}
        filters |= {"edition": words.edition_name(page.rules)} if page.other_rules else {}
        return ScoreboardsView(
            title=words.ranking_title(board, page),
            heading=heading,
            rows=rows,
            own=next((row for row, each in enumerate(page.entries) if own and each.id == own.id), None),
            span=span if rows else _("Nobody is on this board yet."),
            scrolls=page.total > self._rows,
            receipt=words.receipt_text(self._receipt) if self._receipt else "",
            source=words.source_of(self._shown),
            board=board.name,
            boards=[Option(name, words.board_title(name)) for name in self._names],
            filters={action: Option(action, label) for action, label in filters.items()},
            others=[
                Option(f"ranking {number}", words.ranking_name(each))
                for number, each in enumerate(page.rankings)
                if each.as_board()[:3] != board[:3]
            ],
        )

    def act(self, action: str) -> None:
        board, page, names = self._board, self._shown.page, self._names
        here, hard = names.index(board.name), board.difficulty == "hard"
        named = {name: name for name in names}
        named |= {"previous": names[here - 1], "next": names[(here + 1) % len(names)]}
        boards = {
            **{action: board._replace(name=name).under(None) for action, name in named.items()},
            **{f"ranking {number}": each.as_board() for number, each in enumerate(page.rankings)},
            "difficulty": board._replace(difficulty="easy" if hard else "hard"),
            "players": board._replace(assisted=not board.assisted),
            "edition": board.under(next(iter(page.other_rules), page.rules)),
            "next ranking": Board(board.name, "easy" if hard else "hard", board.assisted != hard),
        }
        if action in boards:
            self._show(boards[action])
        elif rows := {"up": -1, "down": 1, "page up": -self._rows, "page down": self._rows}.get(action):
            self.scroll(rows)

    def scroll(self, rows: int) -> None:
        if (offset := max(0, min(self._offset + rows, self._shown.page.total - self._rows))) != self._offset:
            self._show(self._board, offset)

    def _show(self, board: Board, offset: int = 0) -> None:
        self._board = (
            board if board.name in STAGE_BOARDS else board._replace(difficulty="easy", assisted=False)
        )
        self._offset = offset
        self._names = list(dict.fromkeys([*self._names, board.name]))
        self._shown = self._scores.look(self._board, self._rows, offset)
        self._seeking: Callable[[], _Place] | None = None

    def _seek(self, place: Callable[[], _Place]) -> None:
        """Go to a place that depends on the boards: at once, and again when the server has answered."""
        if (found := place()) != (self._board, self._offset):
            self._show(*found)
        self._seeking = place if self._shown.pending else None

    @property
    def _own(self) -> ScoreRow | None:
        if self._receipt and self._shown.remote:
            return answer.entry if isinstance(answer := self._receipt.answer, Accepted) else None
        return self._receipt.entry if self._receipt else None


def name_question(settings: SettingsFile, win: Session | Path, then: Callable[[Receipt], None]) -> Ask:
    """Asks for the name to enter for a game that has just been won, or for one of the kept wins."""

    def submit(name: str) -> str | None:
        if isinstance(receipt := words.entered(settings, win, name), str):
            return receipt
        then(receipt)
        return None

    question, offered = _("Your names, for the scoreboards?"), name_to_offer(settings.values.name)
    return Ask(_("Scoreboards"), question, submit, offered, LONGEST_NAME)

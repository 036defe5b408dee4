"""The six boards of the siege."""

from functools import partial

from fission.scores.boards import Board
from fission.scores.client import Scores, Shown
from fission.scores.results import STAGE_BOARDS
from fission.ui.text.i18n import _
from fission.ui.text.score_words import board_title, edition_name, source_of
from fission.ui.text.siege_words import name_of
from fission.ui.window.canvas import DIM, GOLD, INK, NIGHT, Canvas
from fission.ui.window.window import Key, Screen, Window

ROWS = 10


class Scoreboards(Screen):
    def __init__(self, window: Window, board: Board) -> None:
        super().__init__(window)
        self._scores = Scores(window.settings.values)
        self._show(board)

    def _show(self, board: Board, offset: int = 0) -> None:
        self._board, self._offset = board, offset
        self._shown: Shown = self._scores.look(board, ROWS, offset)

    @property
    def interval(self) -> float | None:
        return 0.1 if self._shown.pending else None

    def tick(self) -> bool:
        self._shown = self._shown.latest()
        return not self._shown.pending

    def scroll(self, rows: int) -> None:
        if (offset := max(0, min(self._offset + rows, self._shown.page.total - ROWS))) != self._offset:
            self._show(self._board, offset)

    def _switch(self, what: str) -> None:
        board = self._board
        harder = "hard" if board.difficulty == "easy" else "easy"
        self._show(
            board._replace(difficulty=harder) if what == "d" else board._replace(assisted=not board.assisted)
        )

    def _next_edition(self) -> None:
        self._show(self._board._replace(edition=self._shown.page.next_edition()))

    def press(self, key: Key) -> None:
        rows = {"up": -1, "down": 1, "page up": -ROWS, "page down": ROWS}
        if key.name in rows:
            self.scroll(rows[key.name])
        elif key.name in ("left", "right"):
            index = STAGE_BOARDS.index(self._board.name) + (1 if key.name == "right" else -1)
            self._show(self._board._replace(name=STAGE_BOARDS[index % len(STAGE_BOARDS)], edition=None))
        elif key.name in ("d", "a"):
            self._switch(key.name)
        elif key.name == "e":
            self._next_edition()
        elif key.name in ("escape", "return"):
            self.window.pop()

    def draw(self, canvas: Canvas) -> None:
        board, page = self._board, self._shown.page
        canvas.surface.fill(NIGHT)
        for index, name in enumerate(STAGE_BOARDS):
            show = partial(self._show, board._replace(name=name, edition=None))
            canvas.button(
                (62 + 247 * index, 30, 238, 56), board_title(name), show, lit=name == board.name, size=24
            )
        players = _("with the computer") if board.assisted else _("two players")
        canvas.button(
            (62, 104, 238, 48), f"D  {name_of(board.difficulty)}", partial(self._switch, "d"), size=22
        )
        canvas.button((309, 104, 330, 48), f"A  {players}", partial(self._switch, "a"), size=22)
        if len(page.editions) > 1:
            canvas.button(
                (648, 104, 238, 48), f"E  {edition_name(page.edition)}", self._next_edition, size=22
            )
        canvas.button((1297, 104, 238, 48), _("Back"), self.window.pop, size=22)
        for row, entry in enumerate(page.entries[:ROWS]):
            y, ink = 205 + 56 * row, GOLD if entry.rank == 1 else INK
            canvas.surface.fill("#191b16" if row % 2 else "#1f211b", (200, y - 26, 1200, 52))
            canvas.text(str(entry.rank), (310, y), 28, DIM, "midright")
            canvas.text(entry.name[:30], (350, y), 28, ink, "midleft")
            canvas.text(str(entry.value), (1150, y), 28, ink, "midright")
            canvas.text(entry.date[:10], (1380, y), 24, DIM, "midright")
        if not page.entries:
            canvas.paragraph(_("Nobody is on this board yet."), 380, 30, DIM)
        span = (
            f"{self._offset + 1}-{self._offset + len(page.entries)} / {page.total}   " if page.entries else ""
        )
        canvas.paragraph(span + source_of(self._shown), 760, 22, DIM, 1500)

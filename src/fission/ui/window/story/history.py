"""What has been said. The wheel opens it, and scrolling past its last line closes it."""

from collections.abc import Iterable

from fission.session.events import Saved
from fission.session.saves import Note
from fission.ui.text.i18n import _
from fission.ui.text.narration import manner_of
from fission.ui.text.wording import Tone
from fission.ui.window import fonts
from fission.ui.window.canvas import BLUE, GOLD, INK, RED, Canvas
from fission.ui.window.window import Key, Screen, Window

_SIZE, _ROW, _ROWS = 28, 44, 15
_INKS = {Tone.HEADING: GOLD, Tone.ADVICE: BLUE, Tone.DANGER: RED}


class History(Screen):
    overlay = True

    def __init__(self, window: Window, log: Iterable[list[Note]]) -> None:
        super().__init__(window)
        notes = [note for turn in log for note in turn if note.text.strip() and not note.tells_of(Saved)]
        self._lines = [
            (line, _INKS.get(manner_of(note.type).tone, INK))
            for note in notes
            for line in fonts.wrap(" ".join(note.text.split()), _SIZE, 1300)
        ]
        self._back = 0

    def scroll(self, rows: int) -> None:
        if rows > 0 and not self._back:
            self.window.pop()
        self._back = max(0, min(self._back - 2 * rows, len(self._lines) - _ROWS))

    def press(self, key: Key) -> None:
        rows = {"up": -1, "down": 1, "page up": -7, "page down": 7}
        if key.name in rows:
            self.scroll(rows[key.name])
        else:
            self.window.pop()

    def click(self, at: tuple[int, int], button: int) -> None:
        self.window.pop()

    def draw(self, canvas: Canvas) -> None:
        canvas.veil(235)
        canvas.paragraph(_("History"), 36, 40, GOLD)
        for row, (line, ink) in enumerate(self._lines[: len(self._lines) - self._back][-_ROWS:]):
            canvas.text(line, (150, 120 + row * _ROW), _SIZE, ink)
        if (hidden := len(self._lines) - _ROWS) > 0:
            canvas.panel((1500, 120 + 600 * (hidden - self._back) // hidden, 10, 60), 255, fill=GOLD)

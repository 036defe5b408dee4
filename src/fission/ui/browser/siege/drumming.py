"""The drummer's side in the page, which stamps each stroke with its time in the song."""

from collections.abc import Callable, Iterable

from fission.core.events import Event
from fission.core.game import Command
from fission.siege.charts import LANES
from fission.siege.clock import Siege
from fission.siege.events import Hit
from fission.siege.rules import REACH
from fission.ui.browser.remarks import Remark
from fission.ui.browser.siege.view import Lanes, Verdict
from fission.ui.present.siege.lanes import LanesPresenter, lateness
from fission.ui.text.i18n import _
from fission.ui.text.narration import narrate

#: The page is given the notes of so many milliseconds beyond its sight, to draw while it waits for an answer.
_SPARE_MS = 3500
_SHOWN_MS = 600


class Drummer:
    def __init__(self, game: Siege, do: Callable[[Command], object]) -> None:
        self._game = game
        self.lanes = LanesPresenter(game, do)
        #: Of each hit that a player made.
        self.errors: list[int] = []
        self._verdict: tuple[int, Verdict] | None = None
        self.resume()

    def resume(self) -> None:
        """The song starts a little early, and until it is back where it was no stroke is judged."""
        self._resumed: int | None = self.lanes.time_ms
        self._down: set[int] = set()
        self._pressed: dict[int, int] = {}

    def reach(self, ms: int) -> None:
        if self._is_back(ms):
            self.lanes.advance_to(ms)

    def stroke(self, verb: str, lane: int, ms: int) -> None:
        """A lane is pressed at most once a millisecond, so strokes without end cannot fill the memory."""
        if lane not in range(LANES) or (verb == "press") == (lane in self._down):
            return
        counts = self._is_back(ms + REACH) and self.lanes.drumming
        if verb == "press":
            if (at := max(ms, self.lanes.time_ms)) == self._pressed.get(lane):
                return
            self._pressed[lane] = at
        self._down ^= {lane}
        if counts:
            self.lanes.stroke(verb, lane, ms)

    def _is_back(self, ms: int) -> bool:
        if self._resumed is not None and ms >= self._resumed:
            self._resumed = None
            self.lanes.let_go(self._down)
        return self._resumed is None

    def notice(self, events: Iterable[Event]) -> None:
        for happened in events:
            if isinstance(happened, Verdict):
                self._verdict = (self.lanes.time_ms, happened)
            if isinstance(happened, Hit) and self.lanes.drumming:
                self.errors.append(happened.error)

    def view(self, sight: float, keys: str) -> Lanes:
        chart, ms = self._game.stage.chart, self.lanes.time_ms
        first, last = ms - _SPARE_MS, ms + _SPARE_MS
        times = [first, *(each.start for each in chart.scrolls if first < each.start < last), last]
        now = chart.fallen(ms)
        falls = [(float(time), chart.fallen(time) - now) for time in times]
        view = self.lanes.view(ms, falls[-1][1] + sight)
        latest = self._verdict[1] if self._verdict and ms - self._verdict[0] < _SHOWN_MS else None
        return Lanes(
            view.notes,
            falls,
            Remark(narrate(latest), latest.type) if latest else None,
            lateness(latest) if isinstance(latest, Hit) else "",
            [(_("Combo"), str(view.combo)), (_("Accuracy"), f"{view.accuracy:.0f}%")],
            self.lanes.tip(keys),
        )

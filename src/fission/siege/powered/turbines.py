"""The rhythm half: each judgement also moves the towers' power, and the combo charges the surge."""

from collections.abc import Sequence

from fission.core.events import Event
from fission.siege.charts import Chart
from fission.siege.events import Charged, Good, Hit, Perfect, Stray
from fission.siege.powered.tuning import Helper, Tuning
from fission.siege.rhythm import Judge
from fission.siege.rules import REACH
from fission.siege.state import FULL, SiegeState

#: Power is a running mean of about so many judgements, each worth this much, and a miss or a stray nothing.
_MEMORY = 10
_WORTH: dict[type[Event], int] = {Perfect: FULL, Good: FULL * 3 // 4}
#: A hit adds to the charge in proportion to the combo, up to one of this length.
LONG_COMBO = 10


class PoweredJudge(Judge):
    def __init__(self, chart: Chart, state: SiegeState, tuning: Tuning, helpers: Sequence[Helper]) -> None:
        super().__init__(chart, state, next_note_cuts_off=tuning.next_note_cuts_off)
        self._tuning = tuning
        self._song = range(chart.first_ms - REACH, chart.last_ms + REACH + 1)
        self._floor = max((each.power for each in helpers), default=0) * FULL // 100
        self._charging = max(10, 100 + sum(each.charge for each in helpers))

    def counts(self) -> dict[str, int]:
        return super().counts() | {"stray": self._state.strays}

    def press(self, lane: int) -> tuple[list[Event], int]:
        """A press with no note costs money, power and the combo. Before and after the song it is free."""
        events, together = super().press(lane)
        if together or self._siege.ms not in self._song:
            return events, together
        self._state.strays += 1
        self._state.combo = 0
        self._siege.money = max(0, self._siege.money - self._tuning.stray_fine)
        self._govern(0)
        return [Stray(lane)], 0

    def _judge(self, lane: int, error: int) -> Event:
        judged = super()._judge(lane, error)
        self._govern(_WORTH.get(type(judged), 0))
        return judged

    def _govern(self, worth: int) -> None:
        turbines = self._siege.turbines
        turbines.power = max(self._floor, turbines.power - (turbines.power - worth) // _MEMORY)

    def charge(self, judged: Sequence[Event]) -> list[Event]:
        """Add a stroke's hits to the surge."""
        turbines, hits = self._siege.turbines, sum(isinstance(each, Hit) for each in judged)
        if not hits or turbines.charge == FULL:
            return []
        gain = hits * min(LONG_COMBO, self._state.combo) * FULL * self._charging
        turbines.charge = min(FULL, turbines.charge - gain // -(100 * LONG_COMBO * self._tuning.surge.hits))
        return [Charged()] if turbines.charge == FULL else []

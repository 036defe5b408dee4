"""The rhythm half: judges presses and releases against the chart."""

from fission.core.events import Event
from fission.siege.charts import LANES, Chart, Note
from fission.siege.events import Missed
from fission.siege.rules import JUDGEMENTS, REACH
from fission.siege.state import SiegeState


class Judge:
    def __init__(self, chart: Chart, state: SiegeState, *, next_note_cuts_off: bool = False) -> None:
        self._lanes = chart.lanes
        self._cuts_off = next_note_cuts_off
        self._siege = state
        self._state = state.rhythm
        self.total = sum(1 + (note.end is not None) for lane in chart.lanes for note in lane)

    @property
    def full_combo(self) -> bool:
        return self._state.combo == self.total

    def counts(self) -> dict[str, int]:
        """How often each verdict has been given, by the name of its event."""
        return {"perfect": self._state.perfect, "good": self._state.good, "missed": self._state.missed}

    def press(self, lane: int) -> tuple[list[Event], int]:
        """The events, and how many of the notes due at this one's time have been hit: 0 for no hit."""
        state, now, notes = self._state, self._siege.ms, self._lanes[lane]
        if state.passed[lane] == len(notes) or (note := notes[state.passed[lane]]).time - now > REACH:
            return [], 0
        events = self.release(lane) if note.end is not None else []  # one key cannot keep two holds
        state.passed[lane] += 1
        state.held[lane] = state.held[lane] if note.end is None else note.end
        state.recent = [*(due for due in state.recent if due >= now - REACH), note.time]
        return [*events, self._judge(lane, now - note.time)], state.recent.count(note.time)

    def release(self, lane: int) -> list[Event]:
        end, self._state.held[lane] = self._state.held[lane], None
        return [] if end is None else [self._judge(lane, self._siege.ms - end)]

    def deadline(self) -> int | None:
        """The next time at which something is missed, unless it is hit."""
        due = [
            self._missed_at(lane, passed)
            for lane, passed in zip(self._lanes, self._state.passed, strict=True)
            if passed < len(lane)
        ]
        due += [end + REACH + 1 for end in self._state.held if end is not None]
        return min(due, default=None)

    def _missed_at(self, lane: list[Note], index: int) -> int:
        late = lane[index].time + REACH + 1
        return min(late, lane[index + 1].time) if self._cuts_off and index + 1 < len(lane) else late

    def miss_the_late(self) -> list[Event]:
        state, now, events = self._state, self._siege.ms, []
        for lane, notes in zip(range(LANES), self._lanes, strict=True):
            if (end := state.held[lane]) is not None and now - end > REACH:
                events += self.release(lane)
            while state.passed[lane] < len(notes) and now >= self._missed_at(notes, state.passed[lane]):
                note = notes[state.passed[lane]]
                state.passed[lane] += 1
                events += [self._judge(lane, REACH + 1) for _ in range(1 + (note.end is not None))]
        return events

    def _judge(self, lane: int, error: int) -> Event:
        state = self._state
        if not (judgement := next((each for each in JUDGEMENTS if abs(error) <= each.window), None)):
            state.missed += 1
            state.combo = 0
            return Missed(lane=lane)
        state.perfect += judgement is JUDGEMENTS[0]
        state.good += judgement is not JUDGEMENTS[0]
        state.score += judgement.score
        state.combo += 1
        state.best_combo = max(state.best_combo, state.combo)
        self._siege.money += judgement.money
        return judgement.event(lane, error)

"""A chart: its notes, and the beats under them."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from fission.core.problems import Report, message

LANES = 4
MOST_NOTES = 200_000
#: Every time in a chart or a wave lies within so many milliseconds of the song's start: ten hours.
LATEST = 36_000_000
#: A hold that runs into the next note ends this long before it.
_CLEARANCE = 100


class Note(NamedTuple):
    time: int
    lane: int
    end: int | None = None  # of a hold

    @property
    def last(self) -> int:
        return self.time if self.end is None else self.end


class Tempo(NamedTuple):
    start: int
    bpm: int  # in thousandths
    beat: int = 0  # the number of the beat at its start


class Chart(NamedTuple):
    lanes: list[list[Note]]
    tempos: list[Tempo]

    def notes(self) -> list[Note]:
        return sorted(note for lane in self.lanes for note in lane)

    @property
    def first_ms(self) -> int:
        return min(lane[0].time for lane in self.lanes if lane)

    @property
    def last_ms(self) -> int:
        return max(lane[-1].last for lane in self.lanes if lane)

    def beats_at(self, ms: int, parts: int = 1) -> int:
        """How many beats, or such parts of a beat, have passed since beat 0."""
        tempo = self.tempos[max(0, bisect_right(self.tempos, ms, key=lambda each: each.start) - 1)]
        return tempo.beat * parts + (ms - tempo.start) * tempo.bpm * parts // 60_000_000


def arrange(notes: Iterable[tuple[int, Note]], tempos: list[Tempo], report: Report) -> Chart:
    """Sort notes, each with its line, into lanes in which all can be played. Raises `BadInput`."""
    lanes: list[list[Note]] = [[] for _ in range(LANES)]
    lines = [0] * LANES
    for line, note in sorted(notes, key=lambda each: each[1].time):
        lane = lanes[note.lane]
        if lane and lane[-1].time == note.time:
            report.warn(line, message("this lane already has a note at this time, so this one is left out"))
            continue
        if lane and lane[-1].last >= note.time:
            report.warn(
                lines[note.lane], message("this hold runs into the next note of its lane, so it ends early")
            )
            lane[-1] = lane[-1]._replace(end=max(note.time - _CLEARANCE, (lane[-1].time + note.time) // 2))
        lane.append(note)
        lines[note.lane] = line
    if not (any(lanes) or report.errors):
        report.error(1, message("the chart has no notes"))
    report.raise_errors()
    return Chart(lanes, tempos)

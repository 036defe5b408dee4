"""A chart: its notes, and the beats under them."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from fission.core.problems import Invalid, Report, message

LANES = 4
MOST_NOTES = 200_000
#: Every time in a chart or a wave lies within so many milliseconds of the song's start: ten hours.
LATEST = 36_000_000
#: A hold that runs into the next note ends this long before it.
_CLEARANCE = 100
#: Some charts use absurd tempos for their look. Towers keep to beats of a length within these.
BEAT_MS = (100, 3000)
#: In thousandths. Notes that should stop, or go backwards, creep.
_SPEEDS = (1, 1_000_000)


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
    meter: int = 4  # beats to a bar
    bar: int = 0  # the number of the bar at its start
    into_bar: int = 0  # how many beats of that bar have passed by then


class Scroll(NamedTuple):
    """From its start, notes fall at a multiple of the player's speed."""

    start: int
    speed: int  # in thousandths
    distance: int  # that they have fallen by its start, in thousandths of a millisecond at the usual speed


class Pace(NamedTuple):
    """A point of a file that sets a multiple of the tempo's own speed, and perhaps the tempo."""

    start: int
    bpm: Fraction | None
    speed: Fraction = Fraction(1)


class Chart(NamedTuple):
    lanes: list[list[Note]]
    tempos: list[Tempo]
    scrolls: Sequence[Scroll] = ()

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
        tempo = self.tempo_at(ms)
        return tempo.beat * parts + (ms - tempo.start) * tempo.bpm * parts // 60_000_000

    def tempo_at(self, ms: int) -> Tempo:
        return self.tempos[max(0, bisect_right(self.tempos, ms, key=lambda each: each.start) - 1)]

    def count_at(self, ms: int) -> int:
        """The beat, as if each bar had four: a shorter bar skips its fourth, and a longer one stays on it."""
        tempo = self.tempo_at(ms)
        bars, beat = divmod(self.beats_at(ms) - tempo.beat + tempo.into_bar, tempo.meter)
        return 4 * (tempo.bar + bars) + min(3, beat)

    def fallen(self, ms: float) -> float:
        """How far the notes have fallen by this time, in milliseconds at the usual speed."""
        if not (passed := bisect_right(self.scrolls, ms, key=lambda each: each.start)):
            return ms
        start, speed, distance = self.scrolls[passed - 1]
        return (distance + (ms - start) * speed) / 1000

    def time_of(self, fallen: float) -> float:
        """The time by which the notes have fallen so far."""
        if not (passed := bisect_right(self.scrolls, 1000 * fallen, key=lambda each: each.distance)):
            return fallen
        start, speed, distance = self.scrolls[passed - 1]
        return start + (1000 * fallen - distance) / speed


class Song(NamedTuple):
    """A chart from another rhythm game, with what its file says of it."""

    chart: Chart
    title: str
    version: str
    audio: str
    artist: str = ""
    preview: int | None = None  # the time from which a song list plays it


def metered(points: Iterable[tuple[int, int, int]]) -> list[Tempo]:
    """Tempos from timing points in order, each a time, a tempo in thousandths and a meter.

    A point starts a new bar if the one before it lasted a whole bar. Points that come sooner follow a live
    player from beat to beat, and the count goes on through them.
    """
    tempos: list[Tempo] = []
    for start, bpm, beats in points:
        meter = beats if 3 <= beats <= 64 else 4
        if not tempos:
            tempos.append(Tempo(start, bpm, meter=meter))
            continue
        last = tempos[-1]
        passed = ((start - last.start) * last.bpm + 30_000_000) // 60_000_000
        bars, into_bar = divmod(last.into_bar + passed, last.meter)
        if into_bar and (passed >= last.meter or meter != last.meter):
            bars, into_bar = bars + 1, 0
        tempos.append(Tempo(start, bpm, last.beat + passed, meter, last.bar + bars, into_bar))
    return tempos or [Tempo(0, 120_000)]


def scrolling(changes: Iterable[tuple[int, Fraction]], first: Fraction = Fraction(1)) -> list[Scroll]:
    """Scrolls from times in order, each with a speed. `first` is the speed before them all."""

    def kept(speed: Fraction) -> int:
        return max(_SPEEDS[0], min(_SPEEDS[1], round(1000 * speed)))

    scrolls = [Scroll(-2 * LATEST, kept(first), -2 * LATEST * kept(first))]
    for start, wanted in dict(changes).items():
        if (speed := kept(wanted)) != (last := scrolls[-1]).speed:
            scrolls.append(Scroll(start, speed, last.distance + (start - last.start) * last.speed))
    return scrolls[1:] if kept(first) == 1000 else scrolls


def scrolling_by_tempo(paces: Sequence[Pace], end: int) -> list[Scroll]:
    """Notes fall as fast as the tempo: at the player's speed in the one that lasts longest until `end`."""
    tempos = [(start, bpm) for start, bpm, _ in paces if bpm is not None] or [(0, Fraction(1))]
    lengths: Counter[Fraction] = Counter()
    edges = [0, *(max(0, min(end, start)) for start, _ in tempos[1:]), max(0, end)]
    for (_, each), (start, stop) in zip(tempos, pairwise(edges), strict=True):
        lengths[each] += stop - start
    usual = max(filter(None, lengths), key=lengths.__getitem__, default=Fraction(1))
    changes, first = [], tempos[0][1] / usual
    tempo = first
    for start, bpm, speed in paces:
        tempo = tempo if bpm is None else bpm / usual
        changes.append((start, tempo * speed))
    return scrolling(changes, first)


def leave_out(line: int, error: Invalid, report: Report) -> None:
    """Warn of an odd line, which as in osu! does not stop a chart."""
    report.warn(line, message("{trouble}, so this line is left out", trouble=error.message))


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

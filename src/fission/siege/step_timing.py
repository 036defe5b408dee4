"""When each row of a StepMania chart is due, through its tempos, stops, delays and warps."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import NamedTuple

from fission.siege import charts
from fission.siege.charts import BEAT_MS, LATEST, Pace, Scroll, Tempo

#: StepMania puts everything on one of so many rows to a beat.
ROWS = 48
#: Times are summed in picoseconds, so that no rounding adds up.
_MS = 10**9
#: A faster tempo is a warp.
_FASTEST = 9_999_999

#: A figure at each of some rows.
Changes = Mapping[int, Fraction]


class _Stretch(NamedTuple):
    """From its row until the next stretch."""

    row: int
    due: int  # when its first row is played, after any delay
    leaves: int  # when the notes move on, after any stop
    step: int  # from one row to the next, and 0 in a warp
    pauses: bool
    bpm: Fraction


def _ms(time: int) -> int:
    return (time + _MS // 2) // _MS


def _spans(lengths: Changes) -> list[int]:
    """The rows at which spans of so many beats start and end, by turns, with overlaps joined."""
    edges: list[int] = []
    for start, beats in sorted(lengths.items()):
        if (end := start + round(beats * ROWS)) <= start:
            continue
        if edges and start <= edges[-1]:
            edges[-1] = max(edges[-1], end)
        else:
            edges += start, end
    return edges


def _is_within(edges: list[int], row: int) -> bool:
    return bisect_right(edges, row) % 2 == 1


def _stretches(offset: Fraction, changes: Mapping[str, Changes]) -> Iterator[_Stretch]:
    """A negative tempo or stop owes time, and the rows that would repay it are skipped as in a warp."""
    bpms, warps = changes["BPMS"], _spans(changes["WARPS"])
    rows = sorted({0, *bpms, *changes["STOPS"], *changes["DELAYS"], *warps})
    time, owed, bpm = round(-1000 * _MS * offset), 0, bpms[min(bpms)]
    for row, following in pairwise([*rows, rows[-1] + 2**60]):
        bpm, times = bpms.get(row, bpm), []
        for pause in (changes["DELAYS"].get(row, 0), changes["STOPS"].get(row, 0)):
            gained = round(1000 * _MS * pause) - owed
            times.append(max(0, gained))
            owed = max(0, -gained)
        skips = _is_within(warps, row) or bpm > _FASTEST
        step = 0 if skips else round(60_000 * _MS / (ROWS * bpm))
        due, time = time + times[0], time + sum(times)
        repaid = row + (owed + step // 2) // step if step > 0 else following
        yield _Stretch(row, due, time, step * (repaid == row), any(times), bpm)
        if repaid >= following:
            owed = max(0, owed - (following - row) * step)
            continue
        time, owed = time + (repaid - row) * step - owed, 0
        if repaid > row:
            yield _Stretch(repaid, time, time, step, False, bpm)
        time += (following - repaid) * step


class Timing:
    def __init__(self, offset: Fraction, changes: Mapping[str, Changes]) -> None:
        """`changes` are by their tags' names. There is a tempo, none is 0, and no row is negative."""
        self._stretches = list(_stretches(offset, changes))
        self._rows = [each.row for each in self._stretches]
        self._fakes, self._scrolls = _spans(changes["FAKES"]), changes["SCROLLS"]

    def _stretch(self, row: int) -> _Stretch:
        return self._stretches[bisect_right(self._rows, row) - 1]

    def ms_at(self, row: int) -> int:
        start, due, leaves, step, _, _ = self._stretch(row)
        return _ms(due if row == start else leaves + (row - start) * step)

    def is_played(self, row: int) -> bool:
        """A row in a warp is played only if the song pauses on it."""
        stretch = self._stretch(row)
        is_reached = bool(stretch.step) or (stretch.pauses and row == stretch.row)
        return is_reached and not _is_within(self._fakes, row)

    def tempos(self) -> list[Tempo]:
        """The chart's own count of beats. One that holds a pause or a change passes at an even pace."""
        beats = sorted({row // ROWS + after for row in self._rows for after in (0, 1)})
        starts = accumulate((self.ms_at(ROWS * beat) for beat in beats), max)
        timed = {start: beat for start, beat in zip(starts, beats, strict=True) if abs(start) <= LATEST}
        bpms = [60_000_000 * (timed[end] - timed[start]) // (end - start) for start, end in pairwise(timed)]
        bpms.append(round(1000 * self._stretches[-1].bpm))
        return [
            Tempo(start, max(1000, min(60_000_000 // BEAT_MS[0], bpm)), beat, 4, *divmod(beat, 4))
            for (start, beat), bpm in zip(timed.items(), bpms, strict=False)
        ] or charts.metered([])

    def scrolls(self, end: int) -> list[Scroll]:
        """The notes move with the tempo, and stand still in a pause."""
        paces, speed = [], Fraction(1)
        for row in sorted({*self._rows, *self._scrolls}):
            stretch, speed = self._stretch(row), self._scrolls.get(row, speed)
            moves = _ms(stretch.leaves) if row == stretch.row else self.ms_at(row)
            if row == stretch.row and stretch.pauses:
                before = self._stretch(row - 1) if row else None
                arrives = before.leaves + (row - before.row) * before.step if before else stretch.due
                paces.append(Pace(_ms(arrives), None, Fraction(0)))
            if stretch.step:
                paces.append(Pace(moves, stretch.bpm, speed))
        starts = accumulate((each.start for each in paces), max)
        in_order = [each._replace(start=start) for each, start in zip(paces, starts, strict=True)]
        return charts.scrolling_by_tempo([each for each in in_order if abs(each.start) <= LATEST], end)

"""One line as it is typed out, with the waits and speeds of its tags, a sheet at a time."""

from bisect import bisect_right
from collections import deque
from math import inf
from typing import NamedTuple

from msgspec import Struct

from fission.story.text import Style, Styled


class Row(NamedTuple):
    text: str
    typed: int  # letters of it
    runs: list[tuple[str, Style]]  # those letters, in their styles
    start: int  # its place in the line


class Typing(Struct, frozen=True):
    """The stretch of a line that is being typed."""

    start: int  # the letters before it were there from the first
    end: int
    rate: float  # letters a second. With none, all up to the end is on show


class Typewriter:
    """Places are counted in letters of the line. The sheet takes all the rest until `sheet` is asked."""

    def __init__(self, line: Styled) -> None:
        self.line = line
        self._start, self._end = line.start, len(line.text)
        self._typed: float = line.start
        self._waits = deque(line.waits)
        self._waited = 0.0

    def sheet(self, lines: list[str], room: int, *, last: bool) -> list[Row]:
        """Given the text as a screen wraps it and that screen's rows, the rows to show now, or the `last`."""
        starts, at = [], 0
        for line in lines:
            starts.append(at := max(at, self.line.text.find(line, at)))
            at += len(line)
        first = max(0, len(lines) - room if last else bisect_right(starts, self._start) - 1)
        if self._start == self.line.start:  # the line that this one extends stays on show
            first = max(0, min(first, len(lines) - room))
        after = first + room
        self._end = starts[after] if after < len(lines) else len(self.line.text)
        return [*map(self._row, lines[first:after], starts[first:after])]

    def _row(self, text: str, start: int) -> Row:
        typed = max(0, min(len(text), self.typed - start))
        return Row(text, typed, [*self.line.runs(start, start + typed)], start)

    @property
    def typed(self) -> int:
        return min(int(self._typed), len(self.line.text))

    @property
    def _wait(self) -> tuple[int, float | None] | None:
        return self._waits[0] if self._waits and self._waits[0][0] <= self._end else None

    @property
    def busy(self) -> bool:
        """Whether more will come by itself."""
        place, seconds = self._wait or (self._end, None)
        return self._typed < place or seconds is not None

    @property
    def finished(self) -> bool:
        return not self._waits and self._end == len(self.line.text) and not self.busy

    @property
    def letters(self) -> int:
        """The number of letters on this sheet."""
        return len(self.line.text[self._start : self._end].strip())

    def _stretch(self, speed: float) -> tuple[int, float]:
        """Where the typing next waits or changes its pace, and the letters a second until there."""
        at = int(self._typed)
        cps = next((style.cps for _, style in self.line.runs(at, at + 1)), 0)
        rate = speed if not cps or speed == inf else cps if cps > 0 else -cps * speed
        paces = (place for place, style in self.line.styles if place > at and style.cps != cps)
        end = self._wait[0] if self._wait else len(self.line.text)
        return min([end, *(() if speed == inf else paces)]), rate

    def ahead(self, speed: float) -> Typing:
        end, rate = self._stretch(speed)
        if self._typed >= min(end, self._end):
            return Typing(self.line.start, self.typed, 0)
        return Typing(max(self._start, self.line.start), end, 0 if rate == inf else rate)

    def advance(self, seconds: float, speed: float) -> bool:
        """Type on at the reader's `speed`, in letters a second. Returns whether any was typed."""
        (limit, pause), before = self._wait or (self._end, None), int(self._typed)
        if self._typed < limit:
            end, rate = self._stretch(speed)
            self._typed = min(self._typed + rate * seconds, end)
        elif pause is not None:
            self._waited += seconds
            if self._waited >= pause:
                self._pass_wait()
        return bool(self.line.text[before : int(self._typed)].strip())

    def _pass_wait(self) -> None:
        self._waits.popleft()
        self._waited = 0

    def go_on(self) -> None:
        """Type up to the next wait for the reader, or else pass it, or else turn to the next sheet."""
        if self.busy:
            while self._wait and self._wait[1] is not None:
                self._pass_wait()
            self._typed = self._wait[0] if self._wait else len(self.line.text)
        elif self._wait:
            self._pass_wait()
        else:
            self._typed = self._start = self._end
            self._end = len(self.line.text)

    def complete(self) -> None:
        self._typed = len(self.line.text)
        self._waits.clear()

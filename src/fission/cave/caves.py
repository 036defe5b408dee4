"""A cave, and the generator that digs one from a seed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, compress, count
from operator import or_
from typing import NamedTuple

from fission.cave.rolls import by_chance, rolls_of
from fission.core.grid import Point
from fission.core.streams import stream

#: Rows and columns.
SIZES = {"small": (25, 45), "medium": (35, 75), "large": (65, 105), "extra-large": (75, 145)}
BRUSHES = {"simple": 100, "fair": 50, "complex": 20, "extra-complex": 5}

GOLD = 300  # in hundredths of a percent
_RIM = 3  # rock that is never dug
_HEADINGS = [each for each in Point(0, 0).square(1) if each != (0, 0)]
_BINARY = bytes.maketrans(b"01", b"\0\1")


@dataclass(frozen=True, slots=True)
class Floor:
    """The open cells, as the bits of each row. The largest map would be a million points."""

    rows: tuple[int, ...]

    def __contains__(self, cell: tuple[int, int]) -> bool:
        x, y = cell
        return 0 <= y < len(self.rows) and x >= 0 and bool(self.rows[y] >> x & 1)

    def __iter__(self) -> Iterator[Point]:
        return (
            Point(x, y) for y, row in enumerate(self.rows) for x in range(row.bit_length()) if row >> x & 1
        )

    def __len__(self) -> int:
        return sum(row.bit_count() for row in self.rows)

    def sides_of(self, cell: Point) -> tuple[int, int, int, int]:
        """For the cells to the left and right, above and below: 1 if it is floor, and else 0."""
        (x, y), rows = cell, self.rows
        above, below = rows[y - 1] if y else 0, rows[y + 1] if y + 1 < len(rows) else 0
        return rows[y] << 1 >> x & 1, rows[y] >> x + 1 & 1, above >> x & 1, below >> x & 1

    def as_bytes(self, width: int) -> bytes:
        """Row after row of this width, with 1 for floor and 0 for rock, up to the last of the floor."""
        return _digits_of(self._as_bits(width))

    def numbers(self, width: int) -> list[int]:
        """Each cell as `y * width + x`, in order."""
        return _numbers_in(self._as_bits(width))

    def _as_bits(self, width: int) -> int:
        return sum(row << y * width for y, row in enumerate(self.rows))


class Cave(NamedTuple):
    rows: int
    columns: int
    floor: Floor
    gold: frozenset[Point]
    start: Point
    holes: frozenset[Point] = frozenset()  # a part of the floor, in a deep cave

    @property
    def entrance(self) -> Point:
        return Point(self.start.x, self.start.y - 1)

    def oxygen(self, millionths: int = 1_000_000) -> int:
        return self.rows * self.columns * 7 // 10 * millionths // 1_000_000


def generate(seed: int, size: str = "medium", complexity: str = "fair", gold_odds: int = GOLD) -> Cave:
    """While it is made, a cell is the number `y * columns + x`, and the floor is the bits of one integer."""
    rows, columns = SIZES[size]
    rolls = rolls_of(stream(seed, f"cave/{size}/{complexity}"))
    dug = _dig(rows, columns, max(1, BRUSHES[complexity] * rows * columns // 40_000), rolls)
    below_rock = _numbers_in(dug & ~(dug << columns))
    start = below_rock[next(rolls) * len(below_rock) >> 64]
    others = _numbers_in(dug ^ 1 << start)
    gold = by_chance(others, gold_odds, rolls) or [others[next(rolls) * len(others) >> 64]]
    floor = Floor(tuple(dug >> y * columns & (1 << columns) - 1 for y in range(rows)))
    return Cave(rows, columns, floor, points_of(gold, columns), Point(start % columns, start // columns))


def points_of(numbers: Iterable[int], columns: int) -> frozenset[Point]:
    return frozenset(Point(each % columns, each // columns) for each in numbers)


def _numbers_in(bits: int) -> list[int]:
    return list(compress(count(), _digits_of(bits)))


def _digits_of(bits: int) -> bytes:
    """Each bit as a byte of 0 or 1, the lowest first."""
    return f"{bits:b}".encode()[::-1].translate(_BINARY)


def _dig(rows: int, columns: int, radius: int, rolls: Iterator[int]) -> int:
    """Stamp a brush along straight strokes until half is floor. Each stamp overlaps the last."""
    width, height = columns - 2 * (_RIM + radius), rows - 2 * (_RIM + radius)  # of where the brush may be
    strokes, wanted = _strokes(columns, radius), -(-rows * columns // 2)
    dug, x, y = 0, next(rolls) * width >> 64, next(rolls) * height >> 64
    while True:
        dx, dy, shapes, margin = strokes[next(rolls) >> 61]
        length = steps = 3 + (next(rolls) * (6 + radius) >> 64)
        if not 0 <= x + dx * steps < width:
            steps = x if dx < 0 else width - 1 - x
        if not 0 <= y + dy * steps < height:
            steps = y if dy < 0 else height - 1 - y
        place = (y + _RIM) * columns + x + _RIM
        more = dug | shapes[steps if steps < length else length - 1] << place >> margin
        if more.bit_count() >= wanted:
            stamps = (dug | shape << place >> margin for shape in shapes)
            return next(each for each in stamps if each.bit_count() >= wanted)
        dug, x, y = more, x + dx * steps, y + dy * steps


@cache
def _strokes(columns: int, radius: int) -> list[tuple[int, int, list[int], int]]:
    """For each heading: its step, what one stamp digs, two and so on, and how far those are shifted."""
    halves = [min(radius, radius + radius // 3 - abs(dy)) for dy in range(-radius, radius + 1)]
    brush = sum((1 << 2 * half + 1) - 1 << y * columns + radius - half for y, half in enumerate(halves))
    strokes = []
    for dx, dy in _HEADINGS:
        step, longest = dy * columns + dx, 8 + radius
        margin = max(0, -step * longest)
        stamps = (brush << margin + step * n for n in range(longest))
        strokes.append((dx, dy, list(accumulate(stamps, or_)), margin))
    return strokes

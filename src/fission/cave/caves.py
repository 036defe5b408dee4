"""A cave, and the generator that digs one from a seed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from fission.core.grid import Point
from fission.core.streams import Stream, stream

#: Rows and columns.
SIZES = {"small": (25, 45), "medium": (35, 75), "large": (65, 105), "extra-large": (75, 145)}
BRUSHES = {"simple": 100, "fair": 50, "complex": 20, "extra-complex": 5}

GOLD = 300  # in hundredths of a percent
_RIM = 3  # rock that is never dug
_HEADINGS = [each for each in Point(0, 0).square(1) if each != (0, 0)]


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
    rows, columns = SIZES[size]
    dice = stream(seed, f"cave/{size}/{complexity}")
    dug = _dig(rows, columns, max(1, BRUSHES[complexity] * rows * columns // 40_000), dice)
    cells = list(floor := Floor(tuple(dug)))
    start = dice.pick([cell for cell in cells if not dug[cell.y - 1] >> cell.x & 1])
    others = [cell for cell in cells if cell != start]
    gold = [cell for cell in others if dice.chance(gold_odds)] or [dice.pick(others)]
    return Cave(rows, columns, floor, frozenset(gold), start)


def _dig(rows: int, columns: int, radius: int, dice: Stream) -> list[int]:
    """The floor, as the bits of each row. Each stamp of the brush overlaps the last, so all is connected."""
    reach = {dy: min(radius, radius + radius // 3 - abs(dy)) for dy in range(-radius, radius + 1)}
    brush = [(dy, (1 << 2 * half + 1) - 1 << radius - half) for dy, half in reach.items()]
    across, down = range(_RIM + radius, columns - _RIM - radius), range(_RIM + radius, rows - _RIM - radius)
    dug, left = [0] * rows, -(-rows * columns // 2)
    x, y = dice.pick(across), dice.pick(down)
    while left > 0:
        dx, dy = dice.pick(_HEADINGS)
        for _ in range(dice.between(3, 8 + radius)):
            for row, bits in brush:
                fresh = bits << x - radius & ~dug[y + row]
                dug[y + row] |= fresh
                left -= fresh.bit_count()
            if left <= 0 or x + dx not in across or y + dy not in down:
                break
            x, y = x + dx, y + dy
    return dug

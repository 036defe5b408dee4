"""What both environments share: a seeded pool of caves as flat arrays, and the spaces."""

from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from fission.cave import deep
from fission.cave.caves import BRUSHES, SIZES, Cave, generate
from fission.cave.notes import GLINT_RANGE
from fission.core.grid import Point
from fission.core.streams import derive

#: What a cell of the pad holds. A later sight of a cell never lowers its value.
UNKNOWN, WALL, ENTRANCE, FLOOR, VISITED, GOLD, HOLE = range(7)
LEAVE = 4
BAD_ACTION = "an action is 0 to 4: left, right, up, down or leave"
#: The window reaches so far to each side, and the arrays have a border as wide.
REACH = 4
SIDE = 2 * REACH + 1
_TERRAIN = bytes.maketrans(b"\0\1", bytes([WALL, FLOOR]))

Observation = dict[str, NDArray[Any]]


class Flat(NamedTuple):
    """A cave as bytes, row after row."""

    terrain: bytes  # what a look shows
    trodden: bytes  # what a step leaves
    pad: bytes  # at the start
    start: int
    gold: list[int]
    holes: list[int]
    den: int  # where the Deputy starts


class Pool:
    def __init__(
        self, size: str, complexity: str, oxygen: float, pool_size: int, pool_seed: int, variant: str
    ) -> None:
        if size not in SIZES or complexity not in BRUSHES:
            raise ValueError(f"size is one of {list(SIZES)}, and complexity one of {list(BRUSHES)}")
        if variant not in ("classic", "deep"):
            raise ValueError("variant is classic or deep")
        rows, columns = SIZES[size]
        self.is_deep = variant == "deep"
        full = rows * columns * 7 // 10 * round(oxygen * 1_000_000) // 1_000_000
        self.oxygen = deep.thinned(full) if self.is_deep else full
        if pool_size < 1 or self.oxygen < 1:
            raise ValueError("pool_size and the oxygen must be 1 at least")
        self.size = pool_size
        self.shape = height, self.width = rows + 2 * REACH, columns + 2 * REACH
        self.area = height * self.width
        self.steps = (-1, 1, -self.width, self.width)
        self.longest_episode = 4 * self.oxygen
        self._kind = size, complexity
        self._seed = pool_seed
        self._flats: dict[int, Flat] = {}

    def __deepcopy__(self, memo: object) -> "Pool":
        """Copies of an environment share it, since its caves never change."""
        return self

    def cave(self, index: int) -> Cave:
        cave = generate(seed := derive(self._seed, "pool", index), *self._kind)
        return deep.with_holes(cave, seed) if self.is_deep else cave

    def flat(self, index: int) -> Flat:
        if index not in self._flats:
            self._flats[index] = self._flatten(index)
        return self._flats[index]

    def _flatten(self, index: int) -> Flat:
        def number(cell: Point) -> int:
            return (cell.y + REACH) * self.width + cell.x + REACH

        cave = self.cave(index)
        gold, holes = ([*map(number, cells)] for cells in (cave.gold, cave.holes))
        floor = bytes(number(Point(0, 0))) + cave.floor.as_bytes(self.width)
        terrain = bytearray(floor.ljust(self.area, b"\0").translate(_TERRAIN))
        trodden = bytearray([VISITED]) * self.area
        for cell, mark in (dict.fromkeys(gold, GOLD) | dict.fromkeys(holes, HOLE)).items():
            trodden[cell] = mark
        start, pad = number(cave.start), bytearray(self.area)
        terrain[start - self.width], pad[start] = ENTRANCE, VISITED
        for step in self.steps:
            pad[start + step] = terrain[start + step]
        den = number(deep.den_of(cave)) if self.is_deep else 0
        return Flat(bytes(terrain), bytes(trodden), bytes(pad), start, gold, holes, den)

    def observation_space(self, whole_pad: bool) -> spaces.Dict:
        top = HOLE if self.is_deep else GOLD
        parts: dict[str, spaces.Space[Any]] = {
            "window": spaces.Box(0, top, (SIDE, SIDE), np.uint8),
            "oxygen": spaces.Box(0, self.oxygen, (1,), np.int32),
            "gold": spaces.Box(0, self.area, (1,), np.int32),
            "entrance": spaces.Box(-self.width, self.width, (2,), np.int32),
        }
        if self.is_deep:
            parts["draught"] = spaces.Box(0, 8, (1,), np.int32)
            parts["glint"] = spaces.Box(0, GLINT_RANGE, (1,), np.int32)
            parts["deputy"] = spaces.Box(-deep.SMELL_RANGE, deep.SMELL_RANGE, (2,), np.int32)
        if whole_pad:
            parts["pad"] = spaces.Box(0, top, (self.shape[0] - 2 * REACH, self.width - 2 * REACH), np.uint8)
        return spaces.Dict(parts)

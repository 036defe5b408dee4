"""What both environments share: a seeded pool of caves as flat arrays, and the spaces."""

from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from fission.cave.caves import BRUSHES, SIZES, Cave, generate
from fission.core.streams import derive

#: What a cell of the pad holds. A later sight of a cell never lowers its value.
UNKNOWN, WALL, ENTRANCE, FLOOR, VISITED, GOLD = range(6)
LEAVE = 4
BAD_ACTION = "an action is 0 to 4: left, right, up, down or leave"
#: The window reaches so far to each side, and the arrays have a border as wide.
REACH = 4

Observation = dict[str, NDArray[Any]]


class Flat(NamedTuple):
    """A cave as bytes, row after row."""

    terrain: bytes  # what a look shows
    trodden: bytes  # what a step leaves
    pad: bytes  # at the start
    start: int
    gold: int


def picture(pad: bytes | bytearray, at: int, width: int) -> str:
    """The sketch pad as text, with the explorer at that cell."""
    marks = [" X@ ·0"[value] for value in pad]
    marks[at] = "&"
    rows = ("".join(marks[start : start + width]).rstrip() for start in range(0, len(marks), width))
    return "\n".join(filter(None, rows))


class Pool:
    def __init__(self, size: str, complexity: str, oxygen: float, pool_size: int, pool_seed: int) -> None:
        if size not in SIZES or complexity not in BRUSHES:
            raise ValueError(f"size is one of {list(SIZES)}, and complexity one of {list(BRUSHES)}")
        rows, columns = SIZES[size]
        self.oxygen = rows * columns * 7 // 10 * round(oxygen * 1_000_000) // 1_000_000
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
        return generate(derive(self._seed, "pool", index), *self._kind)

    def flat(self, index: int) -> Flat:
        if index not in self._flats:
            self._flats[index] = self._flatten(index)
        return self._flats[index]

    def _flatten(self, index: int) -> Flat:
        cave, corner = self.cave(index), REACH * self.width + REACH
        terrain, trodden = bytearray([WALL]) * self.area, bytearray([VISITED]) * self.area
        for x, y in cave.floor:
            terrain[corner + y * self.width + x] = FLOOR
        for x, y in cave.gold:
            trodden[corner + y * self.width + x] = GOLD
        start, pad = corner + cave.start.y * self.width + cave.start.x, bytearray(self.area)
        terrain[start - self.width], pad[start] = ENTRANCE, VISITED
        for step in self.steps:
            pad[start + step] = terrain[start + step]
        return Flat(bytes(terrain), bytes(trodden), bytes(pad), start, len(cave.gold))

    def observation_space(self, whole_pad: bool) -> spaces.Dict:
        parts: dict[str, spaces.Space[Any]] = {
            "window": spaces.Box(0, GOLD, (2 * REACH + 1,) * 2, np.uint8),
            "oxygen": spaces.Box(0, self.oxygen, (1,), np.int32),
            "gold": spaces.Box(0, self.area, (1,), np.int32),
            "entrance": spaces.Box(-self.width, self.width, (2,), np.int32),
        }
        if whole_pad:
            parts["pad"] = spaces.Box(0, GOLD, (self.shape[0] - 2 * REACH, self.width - 2 * REACH), np.uint8)
        return spaces.Dict(parts)

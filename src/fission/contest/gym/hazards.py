"""What a deep cave adds to the environments: the senses, and the Deputy.

What can be sensed from a cell is packed into one number: the count of gold at each distance, and above
those the draught. Taking a gold subtracts its share from the cells around, so that sensing is one look-up.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from fission.cave import deep
from fission.cave.notes import RINGS, around
from fission.contest.gym.pool import Observation, Pool
from fission.core.grid import Point

Array = NDArray[Any]

#: What a gold adds, by its distance. Each has room below the next for a whole ring of gold.
_SHARES = (0, 1, 8, 128)
_DRAUGHT = 2048
_GLINTS = np.array(
    [next((n for n in (1, 2, 3) if packed % (*_SHARES, _DRAUGHT)[n + 1]), 0) for packed in range(_DRAUGHT)],
    np.int32,
)


class PackedSenses:
    """The packed senses of each cave in a pool, before any gold is taken."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self.near = np.array([y * pool.width + x for ring in RINGS for x, y in ring])
        self.shares = np.array(
            [share for share, ring in zip(_SHARES, RINGS, strict=True) for _ in ring], np.int16
        )
        self._around = np.array([y * pool.width + x for x, y in around(Point(0, 0))])
        self._made: dict[int, Array] = {}

    def __deepcopy__(self, memo: object) -> "PackedSenses":
        return self

    def of(self, index: int) -> Array:
        if index not in self._made:
            flat = self._pool.flat(index)
            gold, holes = (np.array(cells, np.intp)[:, None] for cells in (flat.gold, flat.holes))
            glints = np.bincount((gold + self.near).ravel(), np.tile(self.shares, len(gold)), self._pool.area)
            draughts = np.bincount((holes + self._around).ravel(), minlength=self._pool.area)
            self._made[index] = (glints + _DRAUGHT * draughts).astype(np.int16)
        return self._made[index]


class SingleHazards:
    """The senses and the Deputy of one environment."""

    def __init__(self, pool: Pool) -> None:
        self._pool, self._senses = pool, PackedSenses(pool)

    def reset(self, index: int) -> None:
        self._packed = self._senses.of(index).copy()
        y, x = divmod(self._pool.flat(index).den, self._pool.width)
        self._deputy, self._wakes_at = Point(x, y), self._pool.oxygen

    def take_gold(self, at: int) -> None:
        self._packed[at + self._senses.near] -= self._senses.shares

    def pursue(self, at: int, oxygen: int, gold: int) -> int:
        """Move the Deputy, and return the fine that he takes."""
        if not gold or oxygen > self._wakes_at:
            return 0
        y, x = divmod(at, self._pool.width)
        self._deputy = deep.pursue(self._deputy, Point(x, y), oxygen)
        if self._deputy != (x, y):
            return 0
        self._wakes_at = oxygen - deep.SLEEP
        return deep.fine_on(gold)

    def senses(self, at: int, oxygen: int) -> Observation:
        draught, packed = divmod(self._packed.item(at), _DRAUGHT)
        y, x = divmod(at, self._pool.width)
        x, y = self._deputy.x - x, self._deputy.y - y
        smelt = oxygen <= self._wakes_at and abs(x) + abs(y) <= deep.SMELL_RANGE
        figures = np.array((draught, _GLINTS.item(packed), x * smelt, y * smelt), np.int32)
        return {"draught": figures[:1], "glint": figures[1:2], "deputy": figures[2:]}


class VectorHazards:
    """The senses and Deputies of many environments. `which` is always an array of their numbers."""

    def __init__(self, pool: Pool, count: int) -> None:
        self._pool, self._senses = pool, PackedSenses(pool)
        self._first = np.stack([self._senses.of(index) for index in range(pool.size)])
        self._dens = np.array([pool.flat(index).den for index in range(pool.size)])
        self._packed = np.zeros((count, pool.area), np.int16)
        self._origins = np.arange(count) * pool.area
        self._x, self._y, self._wakes_at = (np.zeros(count, np.int32) for _ in range(3))

    def reset(self, which: Array, caves: Array) -> None:
        self._packed[which] = self._first[caves]
        self._y[which], self._x[which] = np.divmod(self._dens[caves], self._pool.width)
        self._wakes_at[which] = self._pool.oxygen

    def take_gold(self, which: Array, at: Array) -> None:
        self._packed.reshape(-1)[(self._origins[which] + at)[:, None] + self._senses.near] -= (
            self._senses.shares
        )

    def pursue(self, stepped: Array, at: Array, oxygen: Array, gold: Array) -> Array:
        """Move the Deputies where the mask `stepped` is set, and return which of them make a catch."""
        which = (stepped & (gold > 0) & (oxygen <= self._wakes_at)).nonzero()[0]
        y, x = np.divmod(at[which], self._pool.width)
        across, down, moves = x - self._x[which], y - self._y[which], oxygen[which] % 2 == 0
        sideways = np.abs(across) >= np.abs(down)
        self._x[which] += np.sign(across) * (moves & sideways)
        self._y[which] += np.sign(down) * (moves & ~sideways)
        met: Array = which[np.abs(across) + np.abs(down) <= moves]
        self._wakes_at[met] = oxygen[met] - deep.SLEEP
        return met

    def senses(self, at: Array, x: Array, y: Array, oxygen: Array) -> Observation:
        packed = self._packed.take(self._origins + at)[:, None]
        across, down = self._x - x, self._y - y
        smelt = (oxygen <= self._wakes_at) & (np.abs(across) + np.abs(down) <= deep.SMELL_RANGE)
        deputy = np.empty((len(at), 2), np.int32)
        deputy[:, 0], deputy[:, 1] = across * smelt, down * smelt
        draught = (packed // _DRAUGHT).astype(np.int32)
        return {"draught": draught, "glint": _GLINTS.take(packed & _DRAUGHT - 1), "deputy": deputy}

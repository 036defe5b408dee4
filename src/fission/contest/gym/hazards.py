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
        self._y, self._x = divmod(self._pool.flat(index).den, self._pool.width)
        self._wakes_at = self._pool.oxygen

    def take_gold(self, at: int) -> None:
        self._packed[at + self._senses.near] -= self._senses.shares

    def pursue(self, at: int, oxygen: int, gold: int) -> int:
        """Move the Deputy, and return the fine that he takes."""
        if not gold or oxygen > self._wakes_at:
            return 0
        y, x = divmod(at, self._pool.width)
        across, down = x - self._x, y - self._y
        if oxygen % 2 == 0:  # as `deep.pursue`, which is slow for every step
            if abs(across) >= abs(down):
                self._x += (across > 0) - (across < 0)
            else:
                self._y += 1 if down > 0 else -1
        if self._x != x or self._y != y:
            return 0
        self._wakes_at = oxygen - deep.SLEEP
        return deep.fine_on(gold)

    def senses(self, at: int, x: int, y: int, oxygen: int) -> tuple[int, int, int, int]:
        """The draught, the glint, and how far across and down the Deputy is."""
        packed, across, down = self._packed.item(at), self._x - x, self._y - y
        if oxygen > self._wakes_at or abs(across) + abs(down) > deep.SMELL_RANGE:
            across = down = 0
        return packed // _DRAUGHT, _GLINTS.item(packed % _DRAUGHT), across, down


class VectorHazards:
    """The senses and Deputies of many environments. `which` is always an array of their numbers."""

    def __init__(self, pool: Pool, count: int) -> None:
        self._pool, self._senses = pool, PackedSenses(pool)
        self._first = np.stack([self._senses.of(index) for index in range(pool.size)])
        self._dens = np.array([pool.flat(index).den for index in range(pool.size)])
        self._packed = np.zeros((count, pool.area), np.int16)
        self._ys, self._xs = np.divmod(np.arange(pool.area, dtype=np.int32), pool.width)
        self._origins = np.arange(count) * pool.area
        self._x, self._y, self._wakes_at = (np.zeros(count, np.int32) for _ in range(3))

    def reset(self, which: Array, caves: Array) -> None:
        self._packed[which] = self._first.take(caves, axis=0)
        dens = self._dens[caves]
        self._x[which], self._y[which] = self._xs[dens], self._ys[dens]
        self._wakes_at[which] = self._pool.oxygen

    def take_gold(self, which: Array, at: Array) -> None:
        if which.size:
            self._packed.reshape(-1)[(self._origins[which] + at)[:, None] + self._senses.near] -= (
                self._senses.shares
            )

    def pursue(self, stepped: Array, at: Array, oxygen: Array, gold: Array) -> Array:
        """Move the Deputies where the mask `stepped` is set, and return which of them make a catch."""
        hunting = stepped & (gold > 0) & (oxygen <= self._wakes_at)
        across, down = self._xs.take(at) - self._x, self._ys.take(at) - self._y
        moves, sideways = hunting & (oxygen & 1 == 0), np.abs(across) >= np.abs(down)
        right = np.sign(across) * (moves & sideways).astype(np.int32)
        lower = np.sign(down) * (moves & ~sideways).astype(np.int32)
        self._x += right
        self._y += lower
        met: Array = (hunting & (across == right) & (down == lower)).nonzero()[0]
        self._wakes_at[met] = oxygen[met] - deep.SLEEP
        return met

    def senses(self, at: Array, oxygen: Array) -> Observation:
        packed = self._packed.take(self._origins + at).astype(np.int32)[:, None]
        across, down = self._x - self._xs.take(at), self._y - self._ys.take(at)
        is_near = np.abs(across) + np.abs(down) <= deep.SMELL_RANGE
        smelt = (is_near & (oxygen <= self._wakes_at)).astype(np.int32)
        deputy = np.empty((len(at), 2), np.int32)
        deputy[:, 0], deputy[:, 1] = across * smelt, down * smelt
        return {"draught": packed // _DRAUGHT, "glint": _GLINTS.take(packed & _DRAUGHT - 1), "deputy": deputy}

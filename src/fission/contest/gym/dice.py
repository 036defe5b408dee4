"""Draws the caves of many environments, each as a single environment would with its own seed."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.utils.seeding import np_random
from numpy.typing import NDArray

Seeds = int | Sequence[int | None] | None

#: So many caves are drawn at once, since a call to each generator at each reset would be slow.
_AHEAD = 64


class Dice:
    def __init__(self, count: int, caves: int) -> None:
        self._count, self._caves = count, caves
        self._generators: dict[int, np.random.Generator] = {}
        self._drawn = np.zeros((count, _AHEAD), np.intp)
        self._used = np.full(count, _AHEAD)

    def seed(self, seeds: Seeds, which: NDArray[Any]) -> None:
        """Seed these environments. One number stands for itself and those that follow it."""
        if seeds is None:
            return
        if isinstance(seeds, int | np.integer):
            seeds = range(seeds, int(seeds) + self._count)
        if len(seeds) != self._count:
            raise ValueError(f"a list of seeds needs one for each of the {self._count} environments")
        for number in which.tolist():
            if (seed := seeds[number]) is not None:
                self._generators[number], self._used[number] = np_random(int(seed))[0], _AHEAD

    def draw(self, which: NDArray[Any]) -> NDArray[Any]:
        """The next cave of each of these environments."""
        for number in which[self._used[which] == _AHEAD].tolist():
            if number not in self._generators:
                self._generators[number] = np.random.default_rng()
            self._drawn[number], self._used[number] = self._generators[number].random(_AHEAD) * self._caves, 0
        self._used[which] = (used := self._used[which]) + 1
        caves: NDArray[Any] = self._drawn[which, used]
        return caves

"""Random numbers that are the same on every machine and in every version of Python."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from itertools import accumulate
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")

#: Chances are counted in hundredths of a percent.
CERTAIN = 10_000
_MASK = 2**64 - 1


def derive(seed: int, purpose: str, *keys: int) -> int:
    """A stable 64-bit seed for one purpose, such as the loot at one place."""
    label = "/".join(map(str, (seed, purpose, *keys)))
    return int.from_bytes(blake2b(label.encode(), digest_size=8).digest())


class Stream(Struct):
    """A SplitMix64 generator."""

    state: int

    def below(self, limit: int) -> int:
        self.state = z = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _MASK
        return (z ^ z >> 31) * limit >> 64

    def between(self, low: int, high: int) -> int:
        """Both ends are included."""
        return low + self.below(high - low + 1)

    def chance(self, odds: int) -> bool:
        return self.below(CERTAIN) < odds

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, weights: Mapping[str, int]) -> str:
        names = sorted(weights)
        bounds = list(accumulate(weights[name] for name in names))
        return names[bisect_right(bounds, self.below(bounds[-1]))]

    def draw(self, chances: Mapping[str, int]) -> str | None:
        """One name by its chance, or None for whatever the chances leave short of certain."""
        roll = self.below(CERTAIN)
        for name in sorted(chances):  # the order of lines in a file must not change the game
            roll -= chances[name]
            if roll < 0:
                return name
        return None


def stream(seed: int, purpose: str, *keys: int) -> Stream:
    return Stream(derive(seed, purpose, *keys))

"""Many numbers of a `Stream` at once, since a cave takes thousands.

Each number has 128 bits of one long integer, so that a single product mixes them all and nothing carries.
"""

from collections.abc import Iterator
from functools import cache
from itertools import chain, count
from struct import Struct

from fission.core.streams import CERTAIN, Stream

_BLOCK = 128
_GAMMA, _MASK = 0x9E3779B97F4A7C15, 2**64 - 1
_LANES = Struct("<" + "Q8x" * _BLOCK)


@cache
def _constants() -> tuple[int, int, int]:
    """For each lane: 1, how far its state is from the stream's, and the mask of its low half."""
    ones = sum(1 << 128 * lane for lane in range(_BLOCK))
    return ones, sum((lane + 1) * _GAMMA << 128 * lane for lane in range(_BLOCK)), ones * _MASK


def _block(state: int) -> tuple[int, ...]:
    ones, offsets, low = _constants()
    z = ones * (state & _MASK) + offsets & low
    z = ((z ^ z >> 30) & low) * 0xBF58476D1CE4E5B9 & low
    z = ((z ^ z >> 27) & low) * 0x94D049BB133111EB & low
    return _LANES.unpack((z ^ z >> 31).to_bytes(_LANES.size, "little"))


def rolls_of(dice: Stream) -> Iterator[int]:
    """What the stream would draw from now on. `roll * limit >> 64` is its `below(limit)`."""
    return chain.from_iterable(map(_block, count(dice.state, _BLOCK * _GAMMA)))


def by_chance(options: list[int], odds: int, rolls: Iterator[int]) -> list[int]:
    """The options for which `chance(odds)` holds, with one roll each."""
    bound = -(-(odds << 64) // CERTAIN)
    return [each for each, roll in zip(options, rolls, strict=False) if roll < bound]

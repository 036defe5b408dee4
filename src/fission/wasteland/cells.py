"""A compact set of cells on an endless grid."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Self

import msgspec

from fission.core.grid import Point

_SIDE = 32
#: Blocks are numbered column by column, so many to a column. Nobody can walk from one end to the other.
_COLUMN = 10**12


def _pieces(left: int, y: int, width: int) -> Iterator[tuple[int, int, int]]:
    """Cut a row at block edges. Yields each block, the first bit of the piece, and its mask."""
    block_y, row = divmod(y, _SIDE)
    done = 0
    while done < width:
        block_x, column = divmod(left + done, _SIDE)
        length = min(_SIDE - column, width - done)
        yield block_x * _COLUMN + block_y, row * _SIDE + column, (1 << length) - 1
        done += length


@lru_cache(maxsize=4096)
def _shared(bits: int) -> int:
    """One object for equal patterns. A long walk leaves the same few in block after block."""
    return bits


class Cells:
    """One bit a cell, in square blocks that exist only where the player has been."""

    def __init__(self) -> None:
        self._blocks: dict[int, int] = {}

    def __contains__(self, cell: Point) -> bool:
        x, y = cell
        bits = self._blocks.get(x // _SIDE * _COLUMN + y // _SIDE, 0)
        return bool(bits >> (y % _SIDE * _SIDE + x % _SIDE) & 1)

    def add(self, cell: Point) -> None:
        self.add_row(*cell, 1)

    def add_row(self, left: int, y: int, width: int) -> None:
        for block, first, mask in _pieces(left, y, width):
            self._blocks[block] = _shared(self._blocks.get(block, 0) | mask << first)

    def remove_row(self, left: int, y: int, width: int) -> None:
        for block, first, mask in _pieces(left, y, width):
            if block in self._blocks:
                self._blocks[block] &= ~(mask << first)

    def row(self, left: int, y: int, width: int) -> int:
        """Bit n is set if the cell n steps east of `left` is in the set."""
        (block_y, row), bits = divmod(y, _SIDE), 0
        for block_x in range((left + width - 1) // _SIDE, left // _SIDE - 1, -1):
            block = self._blocks.get(block_x * _COLUMN + block_y, 0)
            bits = bits << _SIDE | block >> row * _SIDE & (1 << _SIDE) - 1
        return bits >> left % _SIDE & (1 << width) - 1

    def to_data(self) -> str:
        """Each pattern of bits once, in hexadecimal, with the numbers of the blocks that have it.

        A save copies this one string. As lists, a long walk would take ten times the room.
        """
        blocks = sorted(filter(self._blocks.get, sorted(self._blocks)), key=self._blocks.__getitem__)
        alike = groupby(blocks, self._blocks.__getitem__)
        return " ".join(f"{bits:x}:{','.join(map(str, places))}" for bits, places in alike)

    @classmethod
    def from_data(cls, raw: object) -> Self:
        cells = cls()
        for group in msgspec.convert(raw, str).split():
            pattern, _, blocks = group.partition(":")
            cells._blocks.update(dict.fromkeys(map(int, blocks.split(",")), int(pattern, 16)))
        return cells

"""A compact set of cells on an endless grid."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Self

import msgspec

from fission.core.grid import Point

_SIDE = 32


def _pieces(left: int, y: int, width: int) -> Iterator[tuple[tuple[int, int], int, int, int]]:
    """Cut a row at block edges. Yields each block, its first bit, a mask, and the offset in the row."""
    block_y, row = divmod(y, _SIDE)
    done = 0
    while done < width:
        block_x, column = divmod(left + done, _SIDE)
        length = min(_SIDE - column, width - done)
        yield (block_x, block_y), row * _SIDE + column, (1 << length) - 1, done
        done += length


@lru_cache(maxsize=4096)
def _shared(bits: int) -> int:
    """One object for equal patterns. A long walk leaves the same few in block after block."""
    return bits


class Cells:
    """One bit a cell, in square blocks that exist only where the player has been."""

    def __init__(self) -> None:
        self._blocks: dict[tuple[int, int], int] = {}

    def __contains__(self, cell: Point) -> bool:
        x, y = cell
        return bool(self._blocks.get((x // _SIDE, y // _SIDE), 0) >> (y % _SIDE * _SIDE + x % _SIDE) & 1)

    def add(self, cell: Point) -> None:
        self.add_row(*cell, 1)

    def add_row(self, left: int, y: int, width: int) -> None:
        for block, first, mask, _ in _pieces(left, y, width):
            self._blocks[block] = _shared(self._blocks.get(block, 0) | mask << first)

    def remove_row(self, left: int, y: int, width: int) -> None:
        for block, first, mask, _ in _pieces(left, y, width):
            if block in self._blocks:
                self._blocks[block] &= ~(mask << first)

    def row(self, left: int, y: int, width: int) -> int:
        """Bit n is set if the cell n steps east of `left` is in the set."""
        bits = 0
        for block, first, mask, offset in _pieces(left, y, width):
            bits |= (self._blocks.get(block, 0) >> first & mask) << offset
        return bits

    def to_data(self) -> dict[str, list[tuple[int, int]]]:
        """Each pattern of bits once, in hexadecimal, with the blocks that have it. Long walks repeat."""
        places: dict[int, list[tuple[int, int]]] = {}
        for block, bits in self._blocks.items():
            places.setdefault(bits, []).append(block)
        return {f"{bits:x}": sorted(blocks) for bits, blocks in places.items() if bits}

    @classmethod
    def from_data(cls, raw: object) -> Self:
        cells = cls()
        for pattern, blocks in msgspec.convert(raw, dict[str, list[tuple[int, int]]]).items():
            cells._blocks.update(dict.fromkeys(blocks, int(pattern, 16)))
        return cells

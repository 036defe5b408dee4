"""Draws a story's stage in cells, each of which has two dots by two, in two colours."""

import os
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from fission.ui.present.presenter import Layer
from fission.ui.screens.drawing import Line, Size, Span, joined
from fission.ui.screens.shell import Shell

if TYPE_CHECKING:
    from fission.ui.present.scene.pictures import Pictures

_RAMP = " .:-=+*#%@"
#: By which dots are lit: 1 is top left, 2 top right, 4 bottom left and 8 bottom right.
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
#: Below so great a difference within a cell, there is no edge to follow.
_EDGE = 24

_Cell = tuple[bytes, ...]


class Stage:
    def __init__(
        self, shell: Shell, size: tuple[int, int], unreadable: Callable[[Path], None] = lambda path: None
    ) -> None:
        self._shell = shell
        self._size = size
        self._unreadable = unreadable
        self._drawn: tuple[object, list[Line]] = (None, [])

    @cached_property
    def _pictures(self) -> "Pictures":
        from fission.ui.present.scene.pictures import Pictures  # only a story with images loads pygame

        return Pictures(self._size, self._unreadable)

    def lines(self, layers: Sequence[Layer], room: Size) -> list[Line]:
        """As large as the room allows."""
        in_colour = not (self._shell.glyphs.ascii or os.environ.get("NO_COLOR"))
        if self._drawn[0] != (key := (layers, room, in_colour)):
            wide, high = self._size
            rows = max(1, min(room.height, room.width * high // wide // 2))
            columns = max(1, min(room.width, 2 * rows * wide // high))
            cells = _cells(self._pictures.dots(layers, 2 * columns, 2 * rows), columns)
            lines = [joined(list(map(_block, row))) for row in cells] if in_colour else _shades(cells)
            self._drawn = key, lines
        return self._drawn[1]


def _cells(data: bytes, columns: int) -> list[list[_Cell]]:
    dots = [data[start : start + 3] for start in range(0, len(data), 3)]
    rows = [dots[start : start + 2 * columns] for start in range(0, len(dots), 2 * columns)]
    return [
        list(zip(upper[::2], upper[1::2], lower[::2], lower[1::2], strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


@lru_cache(maxsize=4096)
def _block(cell: _Cell) -> Span:
    """The dots are parted along the colour in which they differ most."""
    levels = max(zip(*cell, strict=True), key=lambda channel: max(channel) - min(channel))
    low, high = min(levels), max(levels)
    lit = [2 * level > low + high for level in levels] if high - low >= _EDGE else [True, True, False, False]
    ink, paper = (
        _mean([dot for dot, on in zip(cell, lit, strict=True) if on is side]) for side in (True, False)
    )
    return Span(QUADRANTS[sum(on << place for place, on in enumerate(lit))], f"{ink} on {paper}")


def _mean(dots: Sequence[bytes]) -> str:
    return "#" + bytes(sum(channel) // len(dots) for channel in zip(*dots, strict=True)).hex()


def _shades(cells: list[list[_Cell]]) -> list[Line]:
    """Without colour, brightness is told by the character. A dim picture is brightened to use them all."""
    levels = [[sum(b"".join(cell)) for cell in row] for row in cells]
    brightest = max(12 * 96, *map(max, levels))
    return [[Span("".join(_RAMP[level * len(_RAMP) // (brightest + 1)] for level in row))] for row in levels]

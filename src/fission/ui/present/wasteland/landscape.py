"""The land that the player has seen, spelt in letters for a front end that paints it."""

from functools import cache

from msgspec import Struct

from fission.core.grid import Point
from fission.ui.text.names import capital, tile_name
from fission.wasteland.game import Wasteland
from fission.wasteland.tiles import PLACES, Tile

_TILES = list(Tile)
_LETTERS = {tile: chr(ord("A") + number) for number, tile in enumerate(_TILES)}
_UNSEEN = 3 * _LETTERS[Tile.UNSEEN]


class Expanse(Struct, frozen=True):
    """A cell is three letters: its region, how it looked at first, and what is known to be there now."""

    origin: Point
    rows: list[str]  # each ends with its last cell that has been seen
    tiles: list[Tile]  # that the letters stand for, from `A` on


@cache
def place_names(_language: str) -> dict[Tile, str]:
    """Of all that stands on the land and is worth a look."""
    return {tile: capital(tile_name(tile)) for tile in sorted({*PLACES, Tile.MONSTER})}


class _Row(Struct):
    cells: list[str]
    seen: int = 0
    touched: int = 0
    text: str = ""


class Landscape:
    """Remembers the rows that it last gave, so that a step costs only the cells that it changes."""

    def __init__(self, wasteland: Wasteland) -> None:
        self._world, self._marks = wasteland.world, wasteland.state.marks
        self._rows: dict[int, _Row] = {}
        self._frame: object = None

    def expanse(self, origin: Point, width: int, height: int) -> Expanse:
        if (frame := (origin.x, width, self._world.upheavals)) != self._frame:
            self._frame, self._rows = frame, {}
        rows = range(origin.y, origin.y + height)
        self._rows = {y: self._rows.get(y) or _Row([_UNSEEN] * width) for y in rows}
        return Expanse(origin, [self._text(origin.x, y, row) for y, row in self._rows.items()], _TILES)

    def _text(self, left: int, y: int, row: _Row) -> str:
        seen = self._marks.seen.row(left, y, len(row.cells))
        touched = seen and self._marks.touched.row(left, y, len(row.cells))
        if changed := (seen ^ row.seen) | (touched ^ row.touched):
            while changed:
                x = changed.bit_length() - 1
                row.cells[x] = self._spell(Point(left + x, y)) if seen >> x & 1 else _UNSEEN
                changed ^= 1 << x
            row.seen, row.touched, row.text = seen, touched, "".join(row.cells[: seen.bit_length()])
        return row.text

    def _spell(self, cell: Point) -> str:
        world = self._world
        return _LETTERS[world.region(*cell)] + _LETTERS[world.look(cell)] + _LETTERS[world.known(cell)]

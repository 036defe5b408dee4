"""What a field looks like before anything stands on it, as shapes that any front end can draw."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from msgspec import Struct

from fission.core.grid import Point
from fission.siege.field import CELLS, COLUMNS, ROWS, TILE, centre
from fission.siege.rules import Landscape

_WIDTH, _HEIGHT = COLUMNS * TILE, ROWS * TILE
#: Nothing lies about on water of these colours.
_STREAM, _LAKE = "#1d5159", "#16294a"


class Patch(Struct, frozen=True, array_like=True):
    """A rectangle with round corners, in the field's pixels."""

    colour: str
    x: int
    y: int
    width: int
    height: int
    radius: int = 0


class Prop(Struct, frozen=True, array_like=True):
    sprite: str
    x: int  # of its middle
    y: int
    size: int


class Scenery(Struct, frozen=True):
    """In the order in which it is drawn."""

    patches: list[Patch]
    props: list[Prop]
    arrows: str  # the colour of those that show the way


def _fields(dice: Random, *colours: str) -> Iterator[Patch]:
    yield Patch(colours[0], 0, 0, _WIDTH, _HEIGHT)
    for _ in range(60):
        width, height = dice.randint(90, 300), dice.randint(50, 130)
        x, y = dice.randint(-100, _WIDTH), dice.randint(-60, _HEIGHT)
        yield Patch(dice.choice(colours), x, y, width, height, height // 2)


def _slabs(dice: Random, joints: str, *colours: str) -> Iterator[Patch]:
    yield Patch(joints, 0, 0, _WIDTH, _HEIGHT)
    for x, y in product(range(0, _WIDTH, 2 * TILE), range(0, _HEIGHT, TILE)):
        yield Patch(dice.choice(colours), x + 1, y + 1, 2 * TILE - 2, TILE - 2, 3)


def _meadow(dice: Random) -> Iterator[Patch]:
    return _fields(dice, "#2c3827", "#303d29", "#283425")


def _dust(dice: Random) -> Iterator[Patch]:
    return _fields(dice, "#54432d", "#5a4830", "#4e3e2a", "#53482c")


def _chutes(dice: Random) -> Iterator[Patch]:
    """Mossy concrete, with water running down it."""
    yield from _slabs(dice, "#222e2c", "#33423e", "#364641", "#31413a")
    for x in (3 * TILE, 9 * TILE, 17 * TILE):
        yield Patch("#56655f", x - 6, 0, 2 * TILE + 12, _HEIGHT)
        yield Patch(_STREAM, x, 0, 2 * TILE, _HEIGHT)
        for _ in range(46):
            colour = dice.choice(["#276670", "#276670", "#4b8f96"])
            yield Patch(
                colour, x + dice.randint(4, 120), dice.randint(-30, _HEIGHT), 3, dice.randint(16, 60), 1
            )


def _wall(dice: Random) -> Iterator[Patch]:
    """The crest at night, with the lake behind its parapet."""
    yield from _slabs(dice, "#232631", "#353946", "#383d4b", "#323642")
    shore = _WIDTH - 2 * TILE
    for colour, rim in (("#6b7183", 8), (_LAKE, 0)):
        yield Patch(colour, 0, 0, _WIDTH, TILE + rim)
        yield Patch(colour, shore - rim, 0, 2 * TILE + rim, 10 * TILE + rim)
    for _ in range(420):
        x, y = dice.randrange(_WIDTH), dice.randrange(10 * TILE - 8)
        if y < TILE - 8 or x > shore + 4:
            yield Patch(dice.choice(["#28477a", "#28477a", "#5b7fb8"]), x, y, dice.randint(14, 40), 3, 1)


class _Look(NamedTuple):
    ground: Callable[[Random], Iterator[Patch]]
    road: tuple[str, str, str]  # its shadow, its edge and its middle
    arrows: str
    props: tuple[str, ...]
    rounding: int  # of the road's corners, in percent of its width


_LOOKS: dict[Landscape, _Look] = {
    "meadow": _Look(_meadow, ("#1c1a14", "#5f5038", "#6f5e40"), "#a38e62", ("shrub", "shrub", "rubble"), 40),
    "road": _Look(
        _dust, ("#33281b", "#9c937c", "#37363a"), "#d8b84e", ("stump", "stump", "wreck", "tyres"), 40
    ),
    "spillway": _Look(_chutes, ("#131c1c", "#7c6a4a", "#5f6a66"), "#a9b5ae", ("reeds", "reeds", "drain"), 12),
    "dam": _Look(_wall, ("#14151c", "#b8962f", "#565b6b"), "#9aa1b5", ("lamp", "turbine", "drain"), 6),
}
_ROAD_WIDTHS = (62, 56, 50)


def _road(path: frozenset[Point], look: _Look) -> Iterator[Patch]:
    for colour, width in zip(look.road, _ROAD_WIDTHS, strict=True):
        for cell, (dx, dy) in product(sorted(path), ((1, 0), (0, 1))):
            if (cell.x + dx, cell.y + dy) in path:
                x, y = (each - width // 2 for each in centre(cell))
                yield Patch(colour, x, y, width + dx * TILE, width + dy * TILE, width * look.rounding // 100)


@lru_cache(maxsize=4)
def scenery(landscape: Landscape, path: frozenset[Point]) -> Scenery:
    look, dice = _LOOKS[landscape], Random(len(path))
    ground = list(look.ground(dice))
    waters = [each for each in ground if each.colour in (_STREAM, _LAKE)]
    props = [
        Prop(dice.choice(look.props), x + dice.randint(-4, 4), y + dice.randint(-4, 4), dice.randint(54, 68))
        for x, y in (centre(cell) for cell in CELLS if cell not in path and dice.random() < 0.17)
        if not any(0 <= x - each.x < each.width and 0 <= y - each.y < each.height for each in waters)
    ]
    return Scenery([*ground, *_road(path, look)], props, look.arrows)

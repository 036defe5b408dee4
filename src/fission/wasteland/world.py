"""The terrain, together with what the player has changed in it and seen of it."""

from abc import ABC, abstractmethod
from functools import cache
from math import isqrt
from typing import Protocol

from msgspec import Struct, field

from fission.core.grid import Point
from fission.wasteland.cells import Cells
from fission.wasteland.tiles import BUILDINGS, SITES, UNIQUE, Tile

_UNTOUCHED = {tile: tile for tile in Tile}
_TOUCHED = {tile: Tile.SEARCHED if tile in (*BUILDINGS, *SITES) else Tile.TRACKS for tile in Tile}
_TOUCHED[Tile.LANDMARK] = Tile.LANDMARK


class Marks(Struct, omit_defaults=True):
    """The sparse record that turns the seed's world into this player's."""

    seen: Cells = field(default_factory=Cells)
    touched: Cells = field(default_factory=Cells)  # whatever was there has fired
    mazes: list[Point] = []
    told: list[Tile] = []  # the unique sites that have been entered


@cache
def disc(radius: int) -> dict[int, int]:
    """For each row of a round patch, how far it reaches to either side."""
    return {dy: isqrt(radius * radius + radius - dy * dy) for dy in range(-radius, radius + 1)}


class Ground(Protocol):
    """The land as it really is."""

    def region(self, x: int, y: int) -> Tile: ...

    def is_road(self, x: int, y: int) -> bool: ...

    def at(self, cell: Point) -> Tile: ...

    def look(self, cell: Point) -> Tile: ...

    def row(self, left: int, y: int, width: int) -> list[Tile]: ...


class MarkedWorld(ABC):
    """A terrain with the player's marks on it. Each land has a subclass, for its kind of maze."""

    def __init__(self, marks: Marks, terrain: Ground) -> None:
        self._marks = marks
        self._terrain = terrain
        self.region, self.is_road = terrain.region, terrain.is_road
        self.look = terrain.look
        #: How often the land has been remade, and how often something on it has been used up.
        self.upheavals = self.losses = 0
        self._untouched = _UNTOUCHED | dict.fromkeys(marks.told, Tile.SEARCHED)

    def at(self, cell: Point) -> Tile:
        """What really waits on a cell."""
        tile = self._terrain.at(cell)
        return Tile.GROUND if cell in self._marks.touched or tile in self._marks.told else tile

    def touch(self, cell: Point) -> Tile:
        """Use up what waits there, and say what it was. A site is used up only by entering it."""
        tile = self.at(cell)
        if tile not in SITES and tile is not Tile.TRADER:
            self._marks.touched.add(cell)
            self.losses += tile is not Tile.GROUND
        return tile

    def close_site(self, cell: Point) -> None:
        if (site := self.at(cell)) in UNIQUE:
            self._marks.told.append(site)
            self._untouched[site] = Tile.SEARCHED
        self._marks.touched.add(cell)
        self.upheavals += 1

    def known(self, cell: Point) -> Tile:
        """What the player knows to be there."""
        if cell not in self._marks.seen:
            return Tile.UNSEEN
        return (_TOUCHED if cell in self._marks.touched else self._untouched)[self._terrain.look(cell)]

    def known_row(self, left: int, y: int, width: int) -> list[Tile]:
        """`known` for a run of cells, several times as fast."""
        tiles = [Tile.UNSEEN] * width
        if seen := self._marks.seen.row(left, y, width):
            touched, first = self._marks.touched.row(left, y, width), (seen & -seen).bit_length() - 1
            for n, tile in enumerate(self._terrain.row(left + first, y, seen.bit_length() - first), first):
                if seen >> n & 1:
                    tiles[n] = (_TOUCHED if touched >> n & 1 else self._untouched)[tile]
        return tiles

    @abstractmethod
    def maze_at(self, cell: Point) -> Point | None:
        """Where the maze that covers a cell is."""

    @abstractmethod
    def maze_exits(self, cell: Point) -> list[Point]:
        """The exits of the maze that covers a cell, or none outside a maze."""

    @abstractmethod
    def look_from(self, eye: Point, radius: int) -> None:
        """Remember all that is in sight."""

    def raise_maze(self, centre: Point, target: Point | None) -> bool:
        """Whether a maze rises around a player who has stepped on a hidden one."""
        return False

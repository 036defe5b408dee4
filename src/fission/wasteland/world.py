"""The terrain, together with what the player has changed in it and seen of it."""

from abc import ABC, abstractmethod
from functools import cache
from math import isqrt
from typing import Protocol

from msgspec import Struct, field

from fission.core.grid import Point
from fission.core.streams import Stream
from fission.wasteland import maze
from fission.wasteland.cells import Cells
from fission.wasteland.rules import Rules
from fission.wasteland.terrain import Terrain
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


class RegionMap(Protocol):
    def at(self, x: int, y: int) -> Tile: ...

    def is_road(self, x: int, y: int) -> bool: ...


class Ground(Protocol):
    """The land as it really is."""

    @property
    def regions(self) -> RegionMap: ...

    def at(self, cell: Point) -> Tile: ...

    def look(self, cell: Point) -> Tile: ...

    def row(self, left: int, y: int, width: int) -> list[Tile]: ...


class MarkedWorld(ABC):
    """What the worlds of all editions share."""

    def __init__(self, marks: Marks, terrain: Ground) -> None:
        self._marks = marks
        self._terrain = terrain
        self.regions = terrain.regions
        self._untouched = _UNTOUCHED | dict.fromkeys(marks.told, Tile.SEARCHED)

    def at(self, cell: Point) -> Tile:
        """What really waits there."""
        tile = self._terrain.at(cell)
        return Tile.GROUND if cell in self._marks.touched or tile in self._marks.told else tile

    def touch(self, cell: Point) -> Tile:
        """Use up what waits there, and say what it was. A site is used up only by entering it."""
        tile = self.at(cell)
        if tile not in SITES and tile is not Tile.TRADER:
            self._marks.touched.add(cell)
        return tile

    def close_site(self, cell: Point) -> None:
        if (site := self.at(cell)) in UNIQUE:
            self._marks.told.append(site)
            self._untouched[site] = Tile.SEARCHED
        self._marks.touched.add(cell)

    def known(self, cell: Point) -> Tile:
        """What the player knows to be there."""
        if cell not in self._marks.seen:
            return Tile.UNSEEN
        return (_TOUCHED if cell in self._marks.touched else self._untouched)[self._terrain.look(cell)]

    def known_row(self, left: int, y: int, width: int) -> list[Tile]:
        """`known` for a run of cells, several times as fast."""
        seen = self._marks.seen.row(left, y, width)
        if not seen:
            return [Tile.UNSEEN] * width
        touched, reach = self._marks.touched.row(left, y, width), seen.bit_length()
        return [
            (_TOUCHED if touched >> n & 1 else self._untouched)[tile] if seen >> n & 1 else Tile.UNSEEN
            for n, tile in enumerate(self._terrain.row(left, y, reach))
        ] + [Tile.UNSEEN] * (width - reach)

    @abstractmethod
    def maze_at(self, cell: Point) -> Point | None:
        """Where the maze that covers a cell is."""

    @abstractmethod
    def maze_exits(self, cell: Point) -> list[Point]:
        """Empty outside a maze."""

    @abstractmethod
    def look_from(self, eye: Point, radius: int) -> None:
        """Remember all that is in sight."""

    def raise_maze(self, centre: Point, target: Point | None) -> bool:
        """Whether a maze rises around a player who has stepped on a hidden one."""
        return False


class World(MarkedWorld):
    """The world of edition 1."""

    _terrain: Terrain

    def __init__(self, rules: Rules, seed: int, marks: Marks) -> None:
        super().__init__(marks, Terrain(rules, seed, marks.mazes))
        self._rules = rules.map

    def maze_exits(self, cell: Point) -> list[Point]:
        centre = self.maze_at(cell)
        return [centre.plus(way_out) for way_out in maze.EXITS] if centre else []

    def maze_at(self, cell: Point) -> Point | None:
        """The centre of the maze that covers a cell."""
        return next(iter(self._terrain.mazes_near(cell)), None)

    def look_from(self, eye: Point, radius: int) -> None:
        """Remember all that is in sight. From outside, a maze shows no more than it does from inside."""
        seen = self._marks.seen
        mazes = [] if self.maze_at(eye) else self._terrain.mazes_near(eye, radius)
        for dy, reach in disc(radius).items():
            if not mazes:
                seen.add_row(eye.x - reach, eye.y + dy, 2 * reach + 1)
                continue
            near = disc(self._rules.maze_sight).get(dy, -1)
            for dx in range(-reach, reach + 1):
                cell = Point(eye.x + dx, eye.y + dy)
                if abs(dx) <= near or all(cell.rings_to(centre) >= maze.RADIUS for centre in mazes):
                    seen.add(cell)

    def raise_maze(self, centre: Point, target: Point | None) -> bool:
        """Raise a maze, unless it would touch another or cover the target."""
        if self._terrain.mazes_near(centre, maze.RADIUS + 1):
            return False
        if target is not None and target.rings_to(centre) <= maze.RADIUS:
            return False
        self._marks.mazes.append(centre)
        self._terrain.add_maze(centre)
        # The player watches the outer wall rise, and knows nothing of what is now inside it.
        left = centre.x - maze.RADIUS
        for y in range(centre.y - maze.RADIUS, centre.y + maze.RADIUS + 1):
            self._marks.touched.remove_row(left, y, maze.SIDE)
            self._marks.seen.add_row(left, y, maze.SIDE)
            if abs(y - centre.y) < maze.RADIUS:
                self._marks.seen.remove_row(left + 1, y, maze.SIDE - 2)
        self._marks.touched.add(centre)
        return True

    def place_at_distance(self, start: Point, steps: int, dice: Stream) -> Point:
        """A cell outside every maze, so many steps away on foot; further only if a maze is all there is."""
        reached, edge = {start}, [start]
        while steps > 0 or not (places := [cell for cell in edge if not self.maze_at(cell)]):
            beyond = {cell for inner in edge for cell in inner.neighbours()} - reached
            edge = sorted(cell for cell in beyond if self._terrain.at(cell) is not Tile.WALL)
            reached.update(edge)
            steps -= 1
        farthest = max(cell.x for cell in places) - start.x
        onward = [cell for cell in places if 2 * (cell.x - start.x) >= farthest]
        return dice.pick(onward if self._rules.onward and onward else places)

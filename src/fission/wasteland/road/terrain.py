"""The land of the road as it really is: a pure function of the seed and of the legs that are laid."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat
from operator import attrgetter

from fission.core.grid import Point
from fission.core.streams import CERTAIN, derive, stream
from fission.wasteland.regions import Regions
from fission.wasteland.road import labyrinth
from fission.wasteland.road.state import Leg
from fission.wasteland.rules import Region, Rules
from fission.wasteland.tiles import Tile

#: Places are scattered a square of this side at a time.
_PLOT = 8
#: Further than this from all of a leg's anchors, the seed alone chooses the region.
_WILD = 24
_ROAD_ROWS = 19
#: How many of a maze's dead ends hold a building.
_MAZE_FINDS = 4
_START = attrgetter("start")
_HIDDEN = frozenset({Tile.GROUND, Tile.HIDDEN_MONSTER})
_PLAIN = Region()
#: What stands in clumps in each region but the city, with the height above which it does, out of 100.
_CLUMPS = {Tile.DESERT: (Tile.DUNES, 62), Tile.DEAD_FOREST: (Tile.TREES, 42), Tile.FALLOUT: (Tile.CRATER, 68)}


def _zigzag(along: int, reach: int, stride: int) -> int:
    """From 0 to `reach` and back, a step for each `stride` cells."""
    return abs(along // stride % (2 * reach) - reach)


class Terrain:
    def __init__(self, rules: Rules, seed: int, legs: list[Leg]) -> None:
        """Call `refresh` after changing `legs`."""
        self._rules = rules
        self._seed = seed
        self._legs = legs
        self._wild = Regions(rules, seed)
        self._salt = derive(seed, "land") % 1_000_003
        self._shares = {kind: building.share for kind, building in rules.buildings.items()}
        self._plot = lru_cache(maxsize=256)(self._make_plot)
        self._looks = lru_cache(maxsize=8192)(self._make_look)
        self.region = lru_cache(maxsize=64)(self._find_region)
        self._maze = lru_cache(maxsize=4)(self._make_maze)

    def refresh(self) -> None:
        self._plot.cache_clear()
        self._looks.cache_clear()
        self.region.cache_clear()

    def at(self, cell: Point) -> Tile:
        return self._plot(cell.x // _PLOT, cell.y // _PLOT).get(cell, Tile.GROUND)

    def look(self, cell: Point) -> Tile:
        """How a cell looks: what hides is shown as the ground around it."""
        return self._looks(*cell)

    def row(self, left: int, y: int, width: int) -> list[Tile]:
        """A run of cells as they look."""
        return list(map(self._looks, range(left, left + width), repeat(y)))

    def contents(self, centre: Point, rings: int) -> Iterator[tuple[Point, Tile]]:
        """All that is not open ground within so many rings of a cell, and some that is further."""
        for y in range((centre.y - rings) // _PLOT, (centre.y + rings) // _PLOT + 1):
            for x in range((centre.x - rings) // _PLOT, (centre.x + rings) // _PLOT + 1):
                yield from self._plot(x, y).items()

    def maze_door(self, x: int) -> Point | None:
        """The west door of the maze in the leg that a column belongs to."""
        return self._leg(x).maze if self._legs else None

    def _find_region(self, x: int, y: int) -> Tile:
        if not self._legs:
            return self._wild.region(x, y)
        anchors = self._leg(x - _zigzag(y, 2, 1)).anchors
        far, region = min(
            (((x - ax) ** 2 + (y - ay) ** 2) * (8 + self._noise(x + number, y) % 3), region)
            for number, ((ax, ay), region) in enumerate(anchors)
        )
        return region if far <= 9 * _WILD**2 else self._wild.region(x, y)

    def is_road(self, x: int, y: int) -> bool:
        """Where a road shifts by a row it takes both, so that it can be followed on foot."""
        row = (y + self._salt) % _ROAD_ROWS
        return self._rules.road is not None and row in (_zigzag(x, 3, 6), _zigzag(x + 1, 3, 6))

    def is_river(self, x: int, y: int) -> bool:
        """Whether a cell is water. A road bridges a river."""
        if not self._legs:
            return False
        rivers = (self._leg(x).river, self._leg(x - 5).river)  # one may run just beyond its own leg
        wet = any(river is not None and 0 <= x - river - _zigzag(y, 2, 2) <= 1 for river in rivers)
        return wet and not self.is_road(x, y)

    def _leg(self, x: int) -> Leg:
        return self._legs[max(0, bisect_right(self._legs, x, key=_START) - 1)]

    def _noise(self, x: int, y: int) -> int:
        """A number from 0 to 99 that only shapes the look, and is far cheaper than a stream."""
        mixed = (x * 374761393 + y * 668265263 + self._salt * 2246822519) & 0xFFFFFFFF
        return ((mixed ^ mixed >> 13) * 1274126177 & 0xFFFFFFFF) * 100 >> 32

    def _height(self, x: int, y: int) -> int:
        """Noise that changes smoothly, over about four cells."""
        (column, across), (row, down) = divmod(x, 4), divmod(y, 3)
        upper = self._noise(column, row) * (4 - across) + self._noise(column + 1, row) * across
        lower = self._noise(column, row + 1) * (4 - across) + self._noise(column + 1, row + 1) * across
        return (upper * (3 - down) + lower * down) // 12

    def _make_look(self, x: int, y: int) -> Tile:
        if (tile := self.at(Point(x, y))) not in _HIDDEN:
            return tile
        if self.is_river(x, y):
            return Tile.RIVER
        if self.is_road(x, y):
            return Tile.ROAD
        region = self.region(x, y)
        if region is Tile.RUINS:  # blocks between streets, of which some have been flattened
            standing = self._noise(x // 4, y // 3) < 70 and self._noise(x, y) < 88
            return Tile.RUBBLE if x % 4 and y % 3 and standing else region
        clump, above = _CLUMPS.get(region, (region, 0))
        return clump if self._height(x, y) >= above else region

    def _make_plot(self, plot_x: int, plot_y: int) -> dict[Point, Tile]:
        corner = Point(plot_x * _PLOT, plot_y * _PLOT)
        places = {
            cell: tile
            for cell, tile in self._scatter(corner)
            if not (self.is_river(*cell) or (tile is not Tile.TRADER and self.is_road(*cell)))
        }
        for door in filter(None, dict.fromkeys(map(self.maze_door, range(corner.x, corner.x + _PLOT)))):
            cells = (Point(corner.x + x, corner.y + y) for x in range(_PLOT) for y in range(_PLOT))
            places |= {cell: tile for cell in cells if (tile := self._maze(door).get(cell))}
        return places

    def _scatter(self, corner: Point) -> Iterator[tuple[Point, Tile]]:
        odds, dice = self._rules.map, stream(self._seed, "plot", *corner)
        region = self._rules.regions.get(self.region(corner.x + _PLOT // 2, corner.y + _PLOT // 2), _PLAIN)
        chances = {
            Tile.HIDDEN_MONSTER: odds.monsters * region.monsters // 100,
            Tile.UNKNOWN_BUILDING: odds.buildings * region.buildings // 100,
            **odds.sites(),
            Tile.TRADER: odds.traders,
            Tile.LANDMARK: odds.landmarks,
        }
        for kind, chance in chances.items():
            for _ in range((_PLOT**2 * chance + dice.below(CERTAIN)) // CERTAIN if chance else 0):
                cell = corner.plus(Point(*divmod(dice.below(_PLOT**2), _PLOT)))
                if kind is Tile.UNKNOWN_BUILDING:
                    yield cell, Tile(dice.draw(self._shares) or kind)
                elif kind is Tile.HIDDEN_MONSTER and dice.chance(odds.visible_monsters):
                    yield cell, Tile.MONSTER
                else:
                    yield cell, kind

    def _make_maze(self, door: Point) -> dict[Point, Tile]:
        """The tiles of a maze, which holds no monsters and has nothing in its doorways."""
        dice = stream(self._seed, "labyrinth", *door)
        floor = labyrinth.carve(dice)
        rows = range(-labyrinth.REACH, labyrinth.REACH + 1)
        cells = [Point(x, y) for x in range(labyrinth.WIDTH) for y in rows]
        tiles = {cell: Tile.GROUND if cell in floor else Tile.WALL for cell in cells}
        ends = labyrinth.dead_ends(floor)
        for number in range(min(_MAZE_FINDS, len(ends))):
            stocked = number == 0 and Tile.FOOD_STORE in self._shares
            tiles[ends.pop(dice.below(len(ends)))] = Tile(
                Tile.FOOD_STORE if stocked else dice.weighted(self._shares)
            )
        return {door.plus(cell): tile for cell, tile in tiles.items()}

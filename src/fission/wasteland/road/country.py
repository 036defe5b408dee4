"""The terrain of the road with the player's marks on it, and how routes are laid across it."""

from collections.abc import Sequence

from msgspec.structs import replace

from fission.core.grid import Point
from fission.core.streams import Stream
from fission.wasteland.road import labyrinth
from fission.wasteland.road.state import Leg, Route, Way
from fission.wasteland.road.terrain import Terrain
from fission.wasteland.rules import Rules
from fission.wasteland.tiles import BUILDINGS, PLACES, Tile
from fission.wasteland.world import MarkedWorld, Marks, disc

#: A leg begins so many columns east of the player, and its scenes lie at least twice as far east.
_MARGIN = 2
#: No one sees further, so this much of the map is forgotten where a leg is laid.
_FORGOTTEN = 32
#: The chance that a river crosses a leg of its own accord.
_RIVERS = 2000
#: The share of a route that runs north or south, as a percentage, for each number up to `MOST_ROUTES`.
_SLOPES = {1: [0], 2: [-30, 30], 3: [-42, 0, 42]}
_LISTED = PLACES | {Tile.MONSTER}


class Country(MarkedWorld):
    def __init__(self, rules: Rules, seed: int, marks: Marks, legs: list[Leg]) -> None:
        self.terrain = Terrain(rules, seed, legs)
        self._legs = legs
        super().__init__(marks, self.terrain)

    def maze_at(self, cell: Point) -> Point | None:
        """The west door of the maze that a cell is inside."""
        door = self.terrain.maze_door(cell.x)
        return door if door and labyrinth.is_inside(cell.minus(door)) else None

    def maze_exits(self, cell: Point) -> list[Point]:
        door = self.maze_at(cell)
        return [door, door.plus(labyrinth.EAST_DOOR)] if door else []

    def look_from(self, eye: Point, radius: int) -> None:
        """Remember all that is in sight. From outside, a maze shows only its outer wall."""
        seen = self._marks.seen
        door = None if self.maze_at(eye) or not self._legs else self._legs[-1].maze
        for dy, reach in disc(radius).items():
            left, right, y = eye.x - reach, eye.x + reach, eye.y + dy
            if door and abs(y - door.y) < labyrinth.REACH:
                seen.add_row(left, y, min(right, door.x) - left + 1)
                left = max(left, door.x + labyrinth.EAST_DOOR.x)
            seen.add_row(left, y, right - left + 1)

    def places_near(self, eye: Point, rings: int) -> list[tuple[Point, Tile]]:
        """The places and monsters that have been seen and not used up, the nearest first."""
        found = [
            (eye.steps_to(cell), cell, tile)
            for cell, tile in self.terrain.contents(eye, rings)
            if tile in _LISTED and 0 < eye.rings_to(cell) <= rings and cell in self._marks.seen
        ]
        return [(cell, tile) for _, cell, tile in sorted(found) if self.at(cell) is tile]

    def empty_buildings(self, centre: Point, rings: int) -> None:
        """Use up the buildings within so many rings of a cell, but for those in a maze."""
        for cell, tile in self.terrain.contents(centre, rings):
            if tile in BUILDINGS and centre.rings_to(cell) <= rings and not self.maze_at(cell):
                self.touch(cell)

    def settle_in(self, here: Point, region: Tile) -> None:
        """Make the land around the player of one region."""
        if self.region(*here) is not region or not self._legs:
            self._add(Leg(here.x - 4 * _MARGIN, [(here, region)]), here)

    def lay(self, here: Point, ways: Sequence[Way], dice: Stream) -> list[Route]:
        """Lay out the land east of the player, so that each way has its length and its ground."""
        if not self._legs:
            self.settle_in(here, self.region(*here))
        door = here.plus(Point(_MARGIN, 0)) if any(way.maze for way in ways) else None
        routes = [
            Route(way, here.plus(offset)) for way, offset in zip(ways, _offsets(ways, dice), strict=True)
        ]
        anchors = [(each.position, each.way.region) for each in routes]
        for way, (x, y) in ((each.way, each.position) for each in routes):
            middle = Point((here.x + x + 1) // 2, (here.y + y) // 2)
            anchors += [(middle, way.ground)] if all(middle != each.position for each in routes) else []
        river = next((each.position.x + 1 for each in routes if each.way.river), None)
        dry = door or any(way.ground is Tile.DESERT for way in ways)
        if river is None and not dry and dice.chance(_RIVERS):
            river = max(each.position.x for each in routes) + 1
        self._add(Leg(here.x + _MARGIN, anchors, river, door), here)
        if door:
            self._show_walls(door)
        return routes

    def _add(self, leg: Leg, here: Point) -> None:
        """Add a leg in place of whatever was laid there before, which the player forgets."""
        self._legs[:] = [each for each in self._legs if each.start < leg.start]
        if self._legs and (door := self._legs[-1].maze) and door.x + labyrinth.WIDTH > leg.start:
            self._legs[-1] = replace(self._legs[-1], maze=None)
        self._legs.append(leg)
        self.terrain.refresh()
        self.upheavals += 1
        for y in range(here.y - _FORGOTTEN, here.y + _FORGOTTEN + 1):
            self._marks.seen.remove_row(leg.start, y, _FORGOTTEN)

    def _show_walls(self, door: Point) -> None:
        for dy in range(-labyrinth.REACH, labyrinth.REACH + 1):
            self._marks.touched.remove_row(door.x, door.y + dy, labyrinth.WIDTH)
            for dx in range(labyrinth.WIDTH):
                if not labyrinth.is_inside(Point(dx, dy)):
                    self._marks.seen.add(door.plus(Point(dx, dy)))


def _offsets(ways: Sequence[Way], dice: Stream) -> list[Point]:
    """The ends of the ways fan out from north to south, and keep clear of a maze and of each other."""
    walled = any(way.maze for way in ways)
    slopes = iter(_SLOPES[max(2, len(ways) - 1) if walled else len(ways)])
    offsets = []
    for way in ways:
        if way.maze:
            offsets.append(labyrinth.EAST_DOOR.plus(Point(_MARGIN, 0)))
            continue
        slope = next(slopes) + (0 if len(ways) > 1 else dice.between(-35, 35))
        rows = min((abs(slope) * way.km + dice.below(100)) // 100, way.km - 2 * _MARGIN)
        rows = max(rows, labyrinth.REACH + 1 if walled else 2 if slope and len(ways) > 1 else 0)
        offsets.append(Point(max(2 * _MARGIN, way.km - rows), rows if slope > 0 else -rows))
    return offsets

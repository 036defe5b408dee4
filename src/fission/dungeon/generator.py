"""Makes a dungeon of any length from a seed. Each room depends only on the seed and its number."""

from collections.abc import Callable
from functools import lru_cache, partial

from fission.core.grid import Point
from fission.core.streams import Stream, stream
from fission.dungeon.rooms import HEIGHT, WIDTH, Layout, Placed, Room
from fission.dungeon.rules import FLOOR, DungeonRules

LONGEST = 1_000_000
#: No enemy starts within so many steps of the way in.
_BREATHING_SPACE = 12

Tiles = list[list[str]]


def generate(rules: DungeonRules, seed: int, length: int) -> Layout:
    room = lru_cache(maxsize=8)(partial(_room, rules, seed, length))
    return Layout(rules, length, room, 0, Point(1, _door_row(seed, 0)), length - 1, rules.growth)


def _door_row(seed: int, number: int) -> int:
    """The middle of the door in a room's west wall."""
    return stream(seed, "door", number).between(3, HEIGHT - 4)


def _room(rules: DungeonRules, seed: int, length: int, number: int) -> Room:
    dice = stream(seed, "room", number)
    tiles = [["wall"] * WIDTH for _ in range(HEIGHT)]
    _fill(tiles, 1, 1, WIDTH - 2, HEIGHT - 2, FLOOR)
    dice.pick(_STYLES)(tiles, dice)
    west, east = Point(1, _door_row(seed, number)), Point(WIDTH - 2, _door_row(seed, number + 1))
    _dig(tiles, west, east, dice, rules)
    for x, y, opens in ((0, west.y, number > 0), (WIDTH - 1, east.y, number < length - 1)):
        for row in tiles[y - 1 : y + 2] if opens else ():
            row[x], row[max(1, x - 1)] = "door", FLOOR
    steps = Room.of(tiles, rules.tiles).distances([west])
    for y, row in enumerate(tiles):
        for x, tile in enumerate(row):
            if rules.tiles[tile].walkable and (x, y) not in steps:
                row[x] = "rock"
    room = Room.of(tiles, rules.tiles)
    far = [cell for cell, count in steps.items() if count >= _BREATHING_SPACE and 1 < cell.x < WIDTH - 2]
    _people(room, far, rules, dice, number)
    if number == length - 1:
        bosses = sorted(name for name, kind in rules.enemies.items() if kind.boss)
        room.enemies.append(Placed(dice.pick(bosses), east))
    return room


def _people(room: Room, cells: list[Point], rules: DungeonRules, dice: Stream, number: int) -> None:
    kinds = sorted(name for name, kind in rules.enemies.items() if not kind.boss and kind.depth <= number)
    prizes = {name: kind.share for name, kind in rules.pickups.items() if kind.share}
    for _ in range(dice.between(2, 3) + (number >= 3) if kinds else 0):
        room.enemies.append(Placed(dice.pick(kinds), cells.pop(dice.below(len(cells)))))
    for _ in range(dice.between(1, 2) if prizes else 0):
        room.pickups.append(Placed(dice.weighted(prizes), cells.pop(dice.below(len(cells)))))


def _fill(tiles: Tiles, left: int, top: int, width: int, height: int, tile: str) -> None:
    """A rectangle, as far as it lies inside the outer wall."""
    for y in range(max(1, top), min(HEIGHT - 1, top + height)):
        for x in range(max(1, left), min(WIDTH - 1, left + width)):
            tiles[y][x] = tile


def _blobs(tiles: Tiles, dice: Stream, tile: str, count: int, size: int) -> None:
    for _ in range(count):
        cell = Point(dice.below(WIDTH), dice.below(HEIGHT))
        for _ in range(size):
            _fill(tiles, *cell, 2, 2, tile)
            cell = dice.pick(cell.neighbours())


def _dig(tiles: Tiles, west: Point, east: Point, dice: Stream, rules: DungeonRules) -> None:
    """Open a way from door to door, unless there is one."""
    tiles[west.y][west.x] = tiles[east.y][east.x] = FLOOR
    if east in Room.of(tiles, rules.tiles).distances([west]):
        return
    cell = west
    while cell != east:
        cell = dice.pick([each for each in cell.neighbours() if each.steps_to(east) < cell.steps_to(east)])
        _fill(tiles, *cell, 1, 2, FLOOR)


def _offices(tiles: Tiles, dice: Stream) -> None:
    left = 1
    for x in (dice.between(9, 13), dice.between(21, 25), WIDTH - 1):
        y = dice.between(6, HEIGHT - 7)
        _fill(tiles, x, 1, 1, HEIGHT, "wall")
        _fill(tiles, left, y, x - left, 1, "wall")
        _fill(tiles, dice.between(left + 1, x - 3), y, 2, 1, "door")
        _fill(tiles, x, dice.pick([2, HEIGHT - 5]), 1, 3, "door")
        left = x + 1


def _hall(tiles: Tiles, dice: Stream) -> None:
    _blobs(tiles, dice, "grass", 3, 8)
    spacing = dice.between(5, 7)
    for y in (3, 9, 15):
        for x in range(4, WIDTH - 4, spacing):
            _fill(tiles, x, y, 2, 2, dice.pick(["wall", "wall", "wall", "rock"]))


def _cave_in(tiles: Tiles, dice: Stream) -> None:
    _blobs(tiles, dice, "grass", 3, 10)
    _blobs(tiles, dice, "rock", 12, 7)


def _flood(tiles: Tiles, dice: Stream) -> None:
    _blobs(tiles, dice, "grass", 5, 14)
    _blobs(tiles, dice, "water", 6, 24)


def _stores(tiles: Tiles, dice: Stream) -> None:
    for x in range(5, WIDTH - 4, 4):
        _fill(tiles, x, dice.pick([1, 4, 7]), 1, dice.between(8, 12), "wall")
    _blobs(tiles, dice, "water", 1, 6)


_STYLES: list[Callable[[Tiles, Stream], None]] = [_offices, _hall, _cave_in, _flood, _stores]

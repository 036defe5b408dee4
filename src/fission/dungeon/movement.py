"""How enemies move."""

from functools import cached_property

from fission.core.grid import DIRECTIONS, Point
from fission.core.streams import Stream
from fission.dungeon.rooms import Room
from fission.dungeon.state import Enemy

#: A chaser notices the player from so many steps away.
SCENT = 10


class Frame:
    """One tick of a room. Each kind of movement is a method that gives an enemy's next tile."""

    def __init__(self, room: Room, player: Point, dice: Stream) -> None:
        self._room = room
        self._player = player
        self._dice = dice

    def still(self, enemy: Enemy) -> Point:
        return enemy.position

    def wandering(self, enemy: Enemy) -> Point:
        return self._dice.pick(self._room.exits[enemy.position] or [enemy.position])

    def patrolling(self, enemy: Enemy) -> Point:
        """To and fro, along the longer of the two lines through its starting tile."""
        heading = enemy.heading or max(DIRECTIONS.values(), key=lambda way: self._run(enemy.position, way))
        if not self._run(enemy.position, heading):
            heading = Point(-heading.x, -heading.y)
        enemy.heading = heading
        ahead = enemy.position.plus(heading)
        return ahead if ahead in self._room.exits else enemy.position

    def chasing(self, enemy: Enemy) -> Point:
        if enemy.position not in self._scent:
            return enemy.position
        choices = [enemy.position, *self._room.exits[enemy.position]]
        return min(choices, key=lambda cell: self._scent.get(cell, SCENT + 1))

    @cached_property
    def _scent(self) -> dict[Point, int]:
        return self._room.distances([self._player], SCENT)

    def _run(self, cell: Point, way: Point) -> int:
        steps = 0
        while (cell := cell.plus(way)) in self._room.exits:
            steps += 1
        return steps

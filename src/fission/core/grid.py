"""Positions on a grid where x grows east and y grows south."""

from typing import NamedTuple

_new = tuple.__new__  # quicker than `Point(x, y)`, which tells in the search for a way


class Point(NamedTuple):
    x: int
    y: int

    def plus(self, other: "Point") -> "Point":
        return _new(Point, (self[0] + other[0], self[1] + other[1]))

    def minus(self, other: "Point") -> "Point":
        return Point(self.x - other.x, self.y - other.y)

    def squared_distance(self, other: "Point") -> int:
        return (self.x - other.x) ** 2 + (self.y - other.y) ** 2

    def steps_to(self, other: "Point") -> int:
        """The distance on foot, with nothing in the way."""
        return abs(self.x - other.x) + abs(self.y - other.y)

    def rings_to(self, other: "Point") -> int:
        """The radius of the smallest square around this point that holds the other."""
        return max(abs(self.x - other.x), abs(self.y - other.y))

    def neighbours(self) -> list["Point"]:
        x, y = self
        return [_new(Point, each) for each in ((x, y - 1), (x, y + 1), (x + 1, y), (x - 1, y))]

    def square(self, radius: int) -> list["Point"]:
        """Every point within `radius` rings, row by row."""
        span = range(-radius, radius + 1)
        return [Point(self.x + dx, self.y + dy) for dy in span for dx in span]


DIRECTIONS = {"north": Point(0, -1), "south": Point(0, 1), "east": Point(1, 0), "west": Point(-1, 0)}


def direction_of(step: Point) -> str:
    return next(name for name, offset in DIRECTIONS.items() if offset == step)

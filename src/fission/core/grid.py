"""Positions on a grid where x grows east and y grows south."""

from typing import NamedTuple


class Point(NamedTuple):
    x: int
    y: int

    def plus(self, other: "Point") -> "Point":
        return Point(self.x + other.x, self.y + other.y)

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
        return [Point(x, y - 1), Point(x, y + 1), Point(x + 1, y), Point(x - 1, y)]

    def square(self, radius: int) -> list["Point"]:
        """Every point within `radius` rings, row by row."""
        span = range(-radius, radius + 1)
        return [Point(self.x + dx, self.y + dy) for dy in span for dx in span]


DIRECTIONS = {"north": Point(0, -1), "south": Point(0, 1), "east": Point(1, 0), "west": Point(-1, 0)}


def direction_of(step: Point) -> str:
    return next(name for name, offset in DIRECTIONS.items() if offset == step)

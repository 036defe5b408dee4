"""The geometry of the field."""

from functools import cache

from fission.core.grid import DIRECTIONS, Point

WIDTH, HEIGHT = 7, 5
CELLS = tuple(Point(x, y) for y in range(HEIGHT) for x in range(WIDTH))
ON_FIELD = frozenset(CELLS)
WAYS = tuple(DIRECTIONS.values())
#: The aim of a blow that points nowhere.
HERE = Point(0, 0)
NEIGHBOURS = {cell: tuple(each for each in cell.neighbours() if each in ON_FIELD) for cell in CELLS}
#: The cells that are beside each, diagonals included.
AROUND = {cell: tuple(each for each in CELLS if each.rings_to(cell) == 1) for cell in CELLS}
EDGE = tuple(cell for cell in CELLS if len(NEIGHBOURS[cell]) < len(WAYS))


@cache
def line(start: Point, way: Point, length: int) -> tuple[Point, ...]:
    """Up to `length` cells from `start` in one direction, without `start` and within the field."""
    cells = (Point(start.x + way.x * step, start.y + way.y * step) for step in range(1, length + 1))
    return tuple(cell for cell in cells if cell in ON_FIELD)


@cache
def way_to(start: Point, goal: Point) -> Point:
    """The direction, of the four, that points most nearly from the start to the goal."""
    dx, dy = goal.minus(start)
    return Point((dx > 0) - (dx < 0), 0) if abs(dx) >= abs(dy) else Point(0, (dy > 0) - (dy < 0))


@cache
def between(start: Point, goal: Point) -> frozenset[Point]:
    """The cells that the straight line from the start to the goal passes through."""
    (dx, dy), length = goal.minus(start), start.squared_distance(goal)
    offsets = ((cell, *cell.minus(start)) for cell in CELLS)
    return frozenset(
        cell
        for cell, x, y in offsets
        if 0 < x * dx + y * dy < length and 4 * (x * dy - y * dx) ** 2 <= length
    )

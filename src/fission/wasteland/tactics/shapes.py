"""Which cells a blow falls on. A blow is aimed relative to whoever deals it, and so moves with them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING, ClassVar

from fission.core.grid import Point
from fission.core.problems import Message, message
from fission.wasteland.tactics.board import CELLS, HERE, ON_FIELD, WAYS, between, line

if TYPE_CHECKING:
    from fission.wasteland.tactics.field import Battlefield
    from fission.wasteland.tactics.rules import Blow

#: Cells, each with the damage that falls on it.
Area = dict[Point, int]


class Shape(ABC):
    #: Whether a blow of this shape points in one of the four directions.
    AIMED: ClassVar[bool] = True

    @abstractmethod
    def area(self, field: "Battlefield", blow: "Blow", start: Point, aim: Point) -> Area:
        """The cells that a blow strikes, each with its damage. The result is shared, so do not change it."""

    @abstractmethod
    def describe(self, blow: "Blow") -> Message: ...

    def whole_area(self, field: "Battlefield", blow: "Blow", start: Point, aim: Point) -> Area:
        """The area of a blow if nobody stood in its way."""
        return self.area(field, blow, start, aim)

    def aims_at(self, blow: "Blow", start: Point, target: Point) -> Iterable[Point]:
        """The aims that might bring the blow down on a cell."""
        return _ways_in_line(start, target, blow.reach) if self.AIMED else (HERE,)


@cache
def _ways_in_line(start: Point, target: Point, reach: int) -> list[Point]:
    return [way for way in WAYS if target in line(start, way, reach)]


class Ray(Shape):
    def area(self, field: "Battlefield", blow: "Blow", start: Point, aim: Point) -> Area:
        cells = {}
        for cell in line(start, aim, blow.reach):
            cells[cell] = blow.damage
            if cell in field.solid or field.body_at(cell):
                break
        return cells

    def whole_area(self, field: "Battlefield", blow: "Blow", start: Point, aim: Point) -> Area:
        return SHAPES["beam"].area(field, blow, start, aim)

    def describe(self, blow: "Blow") -> Message:
        if blow.reach == 1:
            return message("{damage} on a neighbour", damage=blow.damage)
        return message(
            "{damage} on the first within {reach} cells in a line", damage=blow.damage, reach=blow.reach
        )


class Beam(Shape):
    def area(self, field: "Battlefield", blow: "Blow", start: Point, aim: Point) -> Area:
        cells = {}
        for cell in line(start, aim, blow.reach):
            cells[cell] = blow.damage
            if cell in field.solid:
                break
        return cells

    def describe(self, blow: "Blow") -> Message:
        return message("{damage} on {reach} cells in a line", damage=blow.damage, reach=blow.reach)


class Cross(Beam):
    AIMED = False

    def area(self, field: "Battlefield", blow: "Blow", start: Point, aim: Point) -> Area:
        beam = super().area
        return {cell: damage for way in WAYS for cell, damage in beam(field, blow, start, way).items()}

    def describe(self, blow: "Blow") -> Message:
        return message(
            "{damage} on {reach} cells in all four directions", damage=blow.damage, reach=blow.reach
        )


class Arc(Shape):
    def area(self, field: "Battlefield", blow: "Blow", start: Point, aim: Point) -> Area:
        return _arc(start, aim, blow.damage)

    def aims_at(self, blow: "Blow", start: Point, target: Point) -> Iterable[Point]:
        return _arcs_over(start, target)

    def describe(self, blow: "Blow") -> Message:
        return message("{damage} on the three cells in front", damage=blow.damage)


@cache
def _arc(start: Point, aim: Point, damage: int) -> Area:
    front, side = start.plus(aim), Point(aim.y, aim.x)
    return {cell: damage for cell in (front, front.plus(side), front.minus(side)) if cell in ON_FIELD}


@cache
def _arcs_over(start: Point, target: Point) -> list[Point]:
    return [way for way in WAYS if target in _arc(start, way, 0)]


class Ring(Shape):
    AIMED = False

    def area(self, field: "Battlefield", blow: "Blow", start: Point, aim: Point) -> Area:
        return _ring(start, blow.reach, blow.damage)

    def describe(self, blow: "Blow") -> Message:
        if blow.reach == 1:
            return message("{damage} on the eight cells around", damage=blow.damage)
        return message("{damage} on the ring of cells {reach} away", damage=blow.damage, reach=blow.reach)


@cache
def _ring(start: Point, radius: int, damage: int) -> Area:
    return {cell: damage for cell in CELLS if cell.rings_to(start) == radius}


class Blast(Shape):
    """Strikes all round, falling with the square of the distance. Cover on the way halves the damage."""

    AIMED = False

    def area(self, field: "Battlefield", blow: "Blow", start: Point, aim: Point) -> Area:
        return _blast(start, blow.damage, field.solid)

    def describe(self, blow: "Blow") -> Message:
        near, corner, far = (blow.damage // square for square in (1, 2, 4))
        return message(
            "all round: {near} next door, {corner} diagonally, {far} two cells away",
            near=near,
            corner=corner,
            far=far,
        )


@lru_cache(maxsize=4096)
def _blast(start: Point, damage: int, solid: frozenset[Point]) -> Area:
    falling = (
        (cell, damage // start.squared_distance(cell) // (1 if solid.isdisjoint(between(start, cell)) else 2))
        for cell in CELLS
        if cell != start
    )
    return {cell: left for cell, left in falling if left}


class Lob(Shape):
    """A throw over all obstacles. The aim is the offset from the thrower to where it lands."""

    AIMED = False

    def area(self, field: "Battlefield", blow: "Blow", start: Point, aim: Point) -> Area:
        return _splash(start.plus(aim), blow.damage)

    def aims_at(self, blow: "Blow", start: Point, target: Point) -> Iterable[Point]:
        return (target.minus(start),) if 2 <= start.steps_to(target) <= blow.reach else ()

    def describe(self, blow: "Blow") -> Message:
        return message(
            "{damage} on a cell 2 to {reach} away, and half on its neighbours",
            damage=blow.damage,
            reach=blow.reach,
        )


@cache
def _splash(centre: Point, damage: int) -> Area:
    cells = {centre: damage} | dict.fromkeys(centre.neighbours(), damage // 2)
    return {cell: falls for cell, falls in cells.items() if cell in ON_FIELD}


SHAPES: dict[str, Shape] = {
    "ray": Ray(),
    "beam": Beam(),
    "cross": Cross(),
    "arc": Arc(),
    "ring": Ring(),
    "blast": Blast(),
    "lob": Lob(),
}

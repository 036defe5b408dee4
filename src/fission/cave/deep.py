"""The hazards of the deep variant: thin air, holes, a glint of gold, and the Deputy.

Replays and contests depend on every figure here, so other figures would be another variant.
"""

from collections.abc import Callable, Mapping
from itertools import filterfalse
from typing import NamedTuple

from msgspec import ValidationError
from msgspec.structs import asdict

from fission.cave.caves import Cave, points_of
from fission.cave.notes import GLINT_RANGE, RINGS, around, pencil_in
from fission.cave.rolls import by_chance, rolls_of
from fission.cave.state import CaveView, DeepState, DeepView
from fission.core.events import Event, event
from fission.core.grid import Point
from fission.core.streams import stream

FALL = 10  # the oxygen that climbing out of a hole costs
SMELL_RANGE = 5
SLEEP = 100  # after a fine, the Deputy is gone while so much oxygen is used

_HOLES = 300  # in hundredths of a percent
_PORCH = [
    each for each in Point(0, 0).square(3) if sum(map(abs, each)) <= 3
]  # from the start; it has no hole
_DEN = 20  # the Deputy starts about so many steps away
_CLOSE = 2  # from so near, he may reach the explorer at the next step


def thinned(oxygen: int) -> int:
    """The oxygen of a deep cave, given that of the classic one."""
    return oxygen // 4


def with_holes(cave: Cave, seed: int) -> Cave:
    porch = map(cave.start.plus, _PORCH)
    spared = {y * cave.columns + x for x, y in (*cave.gold, *porch) if 0 <= x < cave.columns}
    plain = list(filterfalse(spared.__contains__, cave.floor.numbers(cave.columns)))
    holes = by_chance(plain, _HOLES, rolls_of(stream(seed, "cave/holes")))
    return cave._replace(holes=points_of(holes, cave.columns))


def den_of(cave: Cave) -> Point:
    """The first cell, row by row, of those whose distance from the start is nearest to `_DEN`."""
    x, y = cave.start
    for down in range(-min(y, _DEN), _DEN + 1):  # nearly every cave has one at just that distance
        for across in (abs(down) - _DEN, _DEN - abs(down)):
            if (x + across, y + down) in cave.floor:
                return Point(x + across, y + down)
    return min(cave.floor, key=lambda cell: abs(cell.steps_to(cave.start) - _DEN))


def pursue(deputy: Point, explorer: Point, oxygen: int) -> Point:
    """Where the Deputy is after a step that leaves this oxygen. Rock does not stop him."""
    x, y = explorer.minus(deputy)
    if oxygen % 2 or not (x or y):
        return deputy
    return deputy.plus(Point(x // abs(x), 0) if abs(x) >= abs(y) else Point(0, y // abs(y)))


def fine_on(gold: int) -> int:
    """The gold that the Deputy takes: a third, rounded up."""
    return (gold + 2) // 3


class Senses(NamedTuple):
    """What the explorer senses, in the order of the bots' protocol."""

    draught: int  # the holes among the eight cells around
    glint: int  # the steps to the nearest gold, or 0 beyond its range
    deputy_x: int  # from the explorer; both are 0 when he cannot be smelt
    deputy_y: int


def first_state(cave: Cave, oxygen: int) -> DeepState:
    return DeepState(cave.start, oxygen, [cave.start], deputy=den_of(cave), wakes_at=oxygen, glints=[0])


class Hazards:
    """The part of an expedition that keeps its holes, its glints and the Deputy."""

    def __init__(self, cave: Cave, state: DeepState) -> None:
        if len(state.glints) != len(state.visited) or max(state.glints) > GLINT_RANGE:
            raise ValidationError("Expected a glint for each visited cell")
        if state.fined > len(cave.gold.intersection(state.visited)):
            raise ValidationError("Expected no more in fines than was found")
        self.state = state
        self._cave = cave
        self._buried = set(cave.gold.difference(state.visited))
        self._order = {cell: number for number, cell in enumerate(state.visited)}
        self.note_glint()

    @property
    def deputy(self) -> Point | None:
        """Where the Deputy is, unless he sleeps."""
        return self.state.deputy if self.state.oxygen <= self.state.wakes_at else None

    def senses(self) -> Senses:
        here, deputy = self.state.position, self.deputy
        smell = deputy.minus(here) if deputy and deputy.steps_to(here) <= SMELL_RANGE else (0, 0)
        return Senses(self._draught_at(here), self.state.glints[self._order[here]], *smell)

    def _draught_at(self, cell: Point) -> int:
        return len(self._cave.holes.intersection(around(cell)))

    def note_glint(self) -> None:
        """Record the glint that is seen from the explorer's cell, whose own gold is taken."""
        here, glints = self.state.position, self.state.glints
        if here not in self._order:
            self._buried.discard(here)
            self._order[here] = len(glints)
            glints.append(0)
        glints[self._order[here]] = self._glint()

    def _glint(self) -> int:
        x, y = self.state.position
        for steps in range(1, GLINT_RANGE + 1):
            if not self._buried.isdisjoint([(x + dx, y + dy) for dx, dy in RINGS[steps]]):
                return steps
        return 0

    def climb_out(self) -> bool:
        """Spend the oxygen of a fall, and return whether there was enough."""
        left = self.state.oxygen - FALL
        self.state.oxygen = max(0, left)
        return left >= 0

    def move_deputy(self, gold: int) -> int:
        """Let the Deputy follow an explorer who carries this gold, and return the fine that he takes."""
        state = self.state
        if not (gold and self.deputy):
            return 0
        state.deputy = pursue(state.deputy, state.position, state.oxygen)
        if state.deputy != state.position:
            return 0
        state.fined += fine_on(gold)
        state.wakes_at = state.oxygen - SLEEP
        return fine_on(gold)

    def newly_sensed(self, before: Senses, gold: int, *, on_new_cell: bool) -> list[Event]:
        """Events for what a step has brought within range, at which a long walk stops."""
        now, events = self.senses(), []
        if on_new_cell and now.draught > before.draught:
            events.append(event("draught_felt"))
        if now.glint and not before.glint:
            events.append(event("glint_seen"))
        away, was_away = (abs(each.deputy_x) + abs(each.deputy_y) for each in (now, before))
        if gold and away and not was_away:
            events.append(event("deputy_smelt"))
        elif gold and 0 < away <= _CLOSE < was_away:
            events.append(event("deputy_close"))
        return events

    def view(self, pad: Mapping[Point, str], view_of: Callable[[Mapping[Point, str]], CaveView]) -> DeepView:
        """The view of a pad on which the hazards are pencilled in, with what is sensed of them."""
        state, start, senses = self.state, self._cave.start, self.senses()
        draughts = {cell: self._draught_at(cell) for cell in state.visited}
        glints = dict(zip(state.visited, state.glints, strict=True))
        fallen = self._cave.holes.intersection(state.visited)
        marked, leads = pencil_in(pad, draughts, glints, fallen, state.position)
        return DeepView(
            **asdict(view_of(marked)),
            draught=senses.draught,
            glint=senses.glint,
            deputy=state.deputy.minus(start) if senses.deputy_x or senses.deputy_y else None,
            draughts=[(cell.minus(start), count) for cell, count in draughts.items() if count],
            leads=[cell.minus(start) for cell in leads],
        )

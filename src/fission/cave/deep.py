"""The deep variant: thin air, holes, a glint of gold, and the Deputy.

Replays and contests depend on every figure here, so other figures would be another variant.
"""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import ValidationError
from msgspec.structs import asdict

from fission.cave.caves import Cave
from fission.cave.game import CaveState, CaveView, Expedition, Tally
from fission.cave.notes import GLINT_RANGE, RINGS, around, pencil_in
from fission.core import codec
from fission.core.events import Event, event
from fission.core.game import Loadout, State
from fission.core.grid import Point
from fission.core.streams import stream

FALL = 10  # the oxygen that climbing out of a hole costs
SMELL_RANGE = 5
SLEEP = 100  # after a fine, the Deputy is gone while so much oxygen is used

_HOLES = 300  # in hundredths of a percent
_PORCH = 3  # no hole is within so many steps of the start
_DEN = 20  # the Deputy starts about so many steps away
_CLOSE = 2  # from so near, he may reach the explorer at the next step


def thinned(oxygen: int) -> int:
    """The oxygen of a deep cave, given that of the classic one."""
    return oxygen // 4


def with_holes(cave: Cave, seed: int) -> Cave:
    dice = stream(seed, "cave/holes")
    plain = (cell for cell in cave.floor if cell not in cave.gold and cell.steps_to(cave.start) > _PORCH)
    return cave._replace(holes=frozenset(cell for cell in plain if dice.chance(_HOLES)))


def den_of(cave: Cave) -> Point:
    return min(cave.floor, key=lambda cell: abs(cell.steps_to(cave.start) - _DEN))


def pursue(deputy: Point, explorer: Point, oxygen: int) -> Point:
    """Where the Deputy is after a step that leaves this oxygen. Rock does not stop him."""
    x, y = explorer.minus(deputy)
    if oxygen % 2 or not (x or y):
        return deputy
    return deputy.plus(Point(x // abs(x), 0) if abs(x) >= abs(y) else Point(0, y // abs(y)))


def fine_on(gold: int) -> int:
    """A third, rounded up."""
    return (gold + 2) // 3


class Senses(NamedTuple):
    """In the order of the protocol."""

    draught: int  # the holes among the eight cells around
    glint: int  # the steps to the nearest gold, or 0 beyond its range
    deputy_x: int  # from the explorer; both are 0 when he cannot be smelt
    deputy_y: int


class DeepState(CaveState, kw_only=True):
    deputy: Point
    wakes_at: int  # he is up while there is no more oxygen than this
    glints: list[Tally]  # the last that was seen from each visited cell
    fined: Tally = 0


class DeepView(CaveView, frozen=True):
    """Its tiles may also be `hole`, `doubtful` for floor that may be one, and `roped` after a fall."""

    draught: int
    glint: int
    deputy: Point | None
    draughts: list[tuple[Point, int]]  # wherever one was felt
    leads: list[Point]  # at least one of these cells holds gold


class DeepExpedition(Expedition):
    state: DeepState

    def __init__(
        self,
        cave: Cave,
        oxygen: int,
        loadout: Loadout | None = None,
        prices: Mapping[str, int] = {},
        saved: State | None = None,
    ) -> None:
        super().__init__(cave, oxygen, loadout, prices, saved)
        state = self.state
        if len(state.glints) != len(state.visited) or max(state.glints) > GLINT_RANGE:
            raise ValidationError("Expected a glint for each visited cell")
        if state.fined > self.gold:
            raise ValidationError("Expected no more in fines than was found")
        self.gold -= state.fined
        self._buried = set(cave.gold - self._visited)
        self._order = {cell: number for number, cell in enumerate(state.visited)}
        state.glints[self._order[state.position]] = self._glint()
        if saved is None:
            self.opening = [event("deep_entered", oxygen=oxygen)]

    def _begin(self, saved: State | None) -> DeepState:
        if saved is not None:
            return codec.load(saved, DeepState)
        start, den = self.cave.start, den_of(self.cave)
        return DeepState(start, self.full, [start], deputy=den, wakes_at=self.full, glints=[0])

    def fingerprint(self) -> list[object]:
        return [*super().fingerprint(), self.state.deputy, self.state.wakes_at]

    @property
    def deputy(self) -> Point | None:
        """Where he is, unless he sleeps."""
        return self.state.deputy if self.state.oxygen <= self.state.wakes_at else None

    def senses(self) -> Senses:
        here, deputy = self.state.position, self.deputy
        smell = deputy.minus(here) if deputy and deputy.steps_to(here) <= SMELL_RANGE else (0, 0)
        return Senses(self._draught_at(here), self.state.glints[self._order[here]], *smell)

    def _draught_at(self, cell: Point) -> int:
        return len(self.cave.holes.intersection(around(cell)))

    def _glint(self) -> int:
        x, y = self.state.position
        for steps in range(1, GLINT_RANGE + 1):
            if not self._buried.isdisjoint([(x + dx, y + dy) for dx, dy in RINGS[steps]]):
                return steps
        return 0

    def _step(self, cell: Point) -> list[Event]:
        """Tells of what is newly sensed, so that a long walk stops there."""
        before, fresh = self.senses(), cell not in self._visited
        events = super()._step(cell)
        if self.outcome:
            return events
        now = self.senses()
        if fresh and now.draught > before.draught:
            events.append(event("draught_felt"))
        if now.glint and not before.glint:
            events.append(event("glint_seen"))
        away, was_away = (abs(each.deputy_x) + abs(each.deputy_y) for each in (now, before))
        if self.gold and away and not was_away:
            events.append(event("deputy_smelt"))
        elif self.gold and 0 < away <= _CLOSE < was_away:
            events.append(event("deputy_close"))
        return events

    def _arrive(self, cell: Point) -> list[Event]:
        state, fresh = self.state, cell not in self._visited
        events = super()._arrive(cell)
        if fresh:
            self._buried.discard(cell)
            self._order[cell] = len(state.glints)
            state.glints.append(0)
        state.glints[self._order[cell]] = self._glint()
        if fresh and cell in self.cave.holes:
            events.append(event("fell_in_hole", oxygen=FALL))
            fatal, state.oxygen = state.oxygen < FALL, max(0, state.oxygen - FALL)
            if fatal:
                return events + self._suffocate()
        return events + self._move_deputy()

    def _move_deputy(self) -> list[Event]:
        state = self.state
        if not (self.gold and self.deputy):
            return []
        state.deputy = pursue(state.deputy, state.position, state.oxygen)
        if state.deputy != state.position:
            return []
        fine = fine_on(self.gold)
        self.gold -= fine
        state.fined += fine
        state.wakes_at = state.oxygen - SLEEP
        return [event("fined", fine=fine, gold=self.gold)]

    def _gold_to_show(self) -> int:
        """Gold is spent once, so a story is told only of the change."""
        return self.purse

    def view(self) -> DeepView:
        state, start, senses = self.state, self.cave.start, self.senses()
        draughts = {cell: self._draught_at(cell) for cell in state.visited}
        glints = dict(zip(state.visited, state.glints, strict=True))
        notes = pencil_in(self.pad(), draughts, glints, self.cave.holes & self._visited, state.position)
        smelt = state.deputy.minus(start) if senses.deputy_x or senses.deputy_y else None
        return DeepView(
            **asdict(self._view_of(notes.pad)),
            draught=senses.draught,
            glint=senses.glint,
            deputy=smelt,
            draughts=[(cell.minus(start), count) for cell, count in draughts.items() if count],
            leads=[cell.minus(start) for cell in notes.leads],
        )

"""The cave as a `Game`."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Self

from msgspec import Struct, ValidationError

from fission.cave.caves import Cave
from fission.cave.deep import FALL, Hazards, first_state
from fission.cave.state import CaveState, CaveView, DeepState
from fission.core import codec
from fission.core.events import Event, Refused, UnknownCommand, event
from fission.core.game import Command, Game, Loadout, Outcome, Plan, State, acceptable, whole_number, words
from fission.core.grid import Point
from fission.core.modes import Mode

#: In the order of the protocol.
MOVES = {"left": Point(-1, 0), "right": Point(1, 0), "up": Point(0, -1), "down": Point(0, 1)}
_STEPS_A_MINUTE = 2


class FellInHole(Event, frozen=True, tag="fell_in_hole"):
    oxygen: int


class Score(Struct, frozen=True):
    alive: bool
    gold: int
    total_gold: int
    oxygen_left: int
    score: int
    raw_score: float


def raw_score(gold: int, total_gold: int, oxygen_left: int, full: int) -> float:
    return 100 * (gold + min(oxygen_left, full // 2) // 100) / total_gold


class Expedition(Game):
    MODE = Mode.CAVE
    #: Called after each step, of which one command may take many.
    on_step: Callable[[], object] | None = None

    def __init__(
        self,
        cave: Cave,
        oxygen: int,
        loadout: Loadout | None = None,
        prices: Mapping[str, int] = {},
        saved: State | None = None,
        *,
        deep: bool = False,
    ) -> None:
        """A `loadout` makes the cave a mine in a journey, where the gold buys supplies at these prices."""
        self.cave = cave
        self.full = oxygen
        self.loadout = loadout
        self.prices = prices
        self.hazards: Hazards | None = None
        if deep:
            begun = first_state(cave, oxygen) if saved is None else codec.load(saved, DeepState)
            self.hazards = Hazards(cave, begun)
            self.state: CaveState = begun
        else:
            self.state = (
                CaveState(cave.start, oxygen, [cave.start]) if saved is None else codec.load(saved, CaveState)
            )
        state = self.state
        entered = "deep_entered" if deep else "mine_entered" if loadout else "cave_entered"
        self.opening = [event(entered, oxygen=oxygen)] if saved is None else []
        self._visited = set(state.visited)
        self._on_thread = set(state.thread)
        self.gold = len(self._visited & cave.gold) - (self.hazards.state.fined if self.hazards else 0)
        if (
            not {state.position, *state.thread} <= self._visited
            or not all(cell in cave.floor for cell in self._visited)
            or not state.bought.keys() <= prices.keys()
        ):
            raise ValidationError("Expected a walk on the floor of this cave")
        if state.thread[-1:] not in ([], [state.position]) or len(self._on_thread) != len(state.thread):
            raise ValidationError("Expected a thread that ends at the explorer")

    def snapshot(self) -> State:
        state: State = codec.dump(self.state)
        return state

    def fingerprint(self) -> list[object]:
        state = self.state
        figures = [
            state.position,
            state.oxygen,
            self.gold,
            self.thread_used,
            state.bought,
            bool(state.outcome),
        ]
        return [*figures, self.hazards.state.deputy, self.hazards.state.wakes_at] if self.hazards else figures

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def thread_used(self) -> int:
        """The steps of thread that are laid, or -1 when it is not placed."""
        return len(self.state.thread) - 1

    @property
    def purse(self) -> int:
        return self.gold - sum(self.prices[item] * count for item, count in self.state.bought.items())

    def score(self) -> Score:
        result, total = self.outcome and self.outcome.result, len(self.cave.gold)
        raw = raw_score(self.gold, total, self.state.oxygen, self.full) if result == "won" else 0.0
        return Score(result != "lost", self.gold, total, self.state.oxygen, min(100, int(raw)), raw)

    def apply(self, command: Command) -> list[Event]:
        return self._plan(command)()

    def commands(self) -> list[Command]:
        wares = [f"buy {item}" for item in self.prices]
        return acceptable([*MOVES, "place", "retrieve", "retrieve 1", *wares, "leave"], self._plan)

    def _plan(self, command: Command) -> Plan:
        state = self.state
        if state.outcome:
            raise Refused("game_over")
        match [command] if command in MOVES else words(command):
            case ["leave"] if state.position.steps_to(self.cave.entrance) == 1:
                return self._leave
            case ["leave"]:
                raise Refused("far_from_entrance")
            case ["buy", *name] if state.trading and (item := "_".join(name)) in self.prices:
                if self.prices[item] > self.purse:
                    raise Refused("too_dear")
                return partial(self._buy, item)
            case _ if state.trading:
                pass
            case [way] if way in MOVES:
                if (cell := state.position.plus(MOVES[way])) not in self.cave.floor:
                    raise Refused("at_entrance" if cell == self.cave.entrance else "blocked")
                return partial(self._step, cell)
            case ["place"]:
                if state.thread:
                    raise Refused("thread_in_use")
                return self._place
            case ["retrieve"]:
                return self._plan_retrieval(None)
            case ["retrieve", count] if (steps := whole_number(count)) is not None and steps >= 0:
                return self._plan_retrieval(steps)
        raise Refused(UnknownCommand())

    def _plan_retrieval(self, steps: int | None) -> Plan:
        if not self.state.thread:
            raise Refused("no_thread")
        return partial(self._retrieve, steps)

    def _step(self, cell: Point) -> list[Event]:
        if not self.state.oxygen:
            return self._suffocate()
        events = self._walk_among(self.hazards, cell) if self.hazards else self._walk(cell)
        if self.on_step:
            self.on_step()
        return events

    def _suffocate(self) -> list[Event]:
        self.state.outcome = Outcome("lost", health=0)
        return [event("suffocated")]

    def _walk(self, cell: Point) -> list[Event]:
        state = self.state
        state.oxygen -= 1
        state.position = cell
        if state.thread:
            self._lead_thread_to(cell)
        if cell in self._visited:
            return []
        self._visited.add(cell)
        state.visited.append(cell)
        self.gold += cell in self.cave.gold
        return [event("gold_found", gold=self.gold)] if cell in self.cave.gold else []

    def _walk_among(self, hazards: Hazards, cell: Point) -> list[Event]:
        before, is_new = hazards.senses(), cell not in self._visited
        events = self._walk(cell)
        hazards.note_glint()
        if is_new and cell in self.cave.holes:
            events.append(FellInHole(oxygen=FALL))
            if not hazards.climb_out():
                return events + self._suffocate()
        if fine := hazards.move_deputy(self.gold):
            self.gold -= fine
            events.append(event("fined", fine=fine, gold=self.gold))
        return events + hazards.newly_sensed(before, self.gold, on_new_cell=is_new)

    def _lead_thread_to(self, cell: Point) -> None:
        """Lay thread to a cell. Stepping on the thread rewinds the loop."""
        thread = self.state.thread
        if cell not in self._on_thread:
            self._on_thread.add(cell)
            thread.append(cell)
        while thread[-1] != cell:
            self._on_thread.remove(thread.pop())

    def _place(self) -> list[Event]:
        self.state.thread, self._on_thread = [self.state.position], {self.state.position}
        return [event("thread_placed")]

    def _retrieve(self, steps: int | None) -> list[Event]:
        back = self.thread_used if steps is None else min(steps, self.thread_used)
        events: list[Event] = []
        for _ in range(back):
            events += self._step(self.state.thread[-2])
            if self.outcome:
                return events
        if steps is None:
            self.state.thread, self._on_thread = [], set()
        return [event("thread_followed", steps=back), *events]

    def _buy(self, item: str) -> list[Event]:
        self.state.bought[item] = self.state.bought.get(item, 0) + 1
        return [event("bought", item=item, gold=self.purse)]

    def _leave(self) -> list[Event]:
        state = self.state
        if not state.trading and self.loadout and any(price <= self.gold for price in self.prices.values()):
            state.trading = True
            return [event("trader_waits", gold=self.gold)]
        minutes = (self.full - state.oxygen) // _STEPS_A_MINUTE
        # A story is told of all the gold of a classic mine, and only of what was not spent in a deep one.
        items = state.bought | {"gold": self.purse if self.hazards else self.gold} if self.loadout else {}
        state.outcome = Outcome("won", minutes=minutes, items=items)
        return [event("cave_left")]

    @property
    def can_retry(self) -> bool:
        return not self.loadout and not self.score().alive

    def retry(self) -> Self:
        if not self.can_retry:
            raise Refused("game_over")
        return type(self)(self.cave, self.full, deep=bool(self.hazards))

    def pad(self) -> dict[Point, str]:
        """The sketch pad, with a look around from every cell that was visited."""
        cave, state = self.cave, self.state
        pad = {
            each: "floor" if each in cave.floor else "wall"
            for cell in state.visited
            for each in cell.neighbours()
        }
        pad |= dict.fromkeys(state.visited, "visited") | dict.fromkeys(self._visited & cave.gold, "gold")
        return pad | dict.fromkeys(state.thread, "thread") | {cave.entrance: "entrance"}

    def view(self) -> CaveView:
        return self.hazards.view(self.pad(), self._view_of) if self.hazards else self._view_of(self.pad())

    def _view_of(self, pad: Mapping[Point, str]) -> CaveView:
        start, state = self.cave.start, self.state
        across, down = (range(min(axis), max(axis) + 1) for axis in zip(*pad, strict=True))
        tiles = [[pad.get(Point(x, y), "unknown") for x in across] for y in down]
        origin, prices = Point(across[0], down[0]).minus(start), dict(self.prices if state.trading else {})
        return CaveView(
            state.oxygen,
            self.full,
            self.purse,
            self.thread_used,
            state.position.minus(start),
            origin,
            tiles,
            prices,
        )

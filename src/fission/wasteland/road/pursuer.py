"""The man who walks behind the party, and empties the places that he comes to first."""

from fission.core.grid import Point
from fission.wasteland.road.country import Country
from fission.wasteland.road.detour_rules import PursuerRules
from fission.wasteland.road.state import Pursuit, RoadState
from fission.wasteland.state import WastelandState
from fission.wasteland.view import PursuerView


class Pursuer:
    """Moves the pursuer to each detour of a leg in turn, and then behind the player. He cuts corners.

    Nothing that the player does changes his round, so the hour at which he reaches a detour is known.
    """

    def __init__(
        self, rules: PursuerRules | None, state: WastelandState, road: RoadState, world: Country
    ) -> None:
        self._rules = rules
        self._state = state
        self._road = road
        self._world = world

    def follow(self, follows: bool) -> None:
        """Put him on the map, twice as far behind as he means to be, or take him off it."""
        if not (follows and self._rules):
            self._road.pursuit = None
        elif not self._road.pursuit:
            start = self._state.position.minus(Point(2 * self._rules.lead, 0))
            self._road.pursuit = Pursuit(start, self._state.minutes + self._rules.pace)

    def call_at(self, cells: list[Point]) -> None:
        """Give him a new round, which he takes from the nearest. If he is too close, he waits first."""
        self.catch_up()
        if not (self._rules and (pursuit := self._road.pursuit)):
            return
        pursuit.calls = sorted(cells, key=pursuit.position.rings_to)
        too_close = self._rules.lead - (self._state.position.x - pursuit.position.x)
        if cells and too_close > 0:
            pursuit.ready = max(pursuit.ready, self._state.minutes + self._rules.pace * (too_close + 1))

    def hold_up(self, hours: int) -> bool:
        """Keep him where he is for so much longer. Returns whether he is on the map."""
        if pursuit := self._road.pursuit:
            pursuit.ready += 60 * hours
        return bool(pursuit)

    def catch_up(self) -> list[Point]:
        """Let him walk until now. Returns the cells of his round that he has come to."""
        rules, pursuit, now = self._rules, self._road.pursuit, self._state.minutes
        reached: list[Point] = []
        while rules and pursuit and pursuit.ready <= now:
            goal = pursuit.calls[0] if pursuit.calls else self._state.position.minus(Point(rules.lead, 0))
            if goal == pursuit.position and not pursuit.calls:
                pursuit.ready = now + rules.pace
                break
            x, y = goal.minus(pursuit.position)
            pursuit.position = pursuit.position.plus(Point((x > 0) - (x < 0), (y > 0) - (y < 0)))
            pursuit.ready += rules.pace
            self._world.empty_buildings(pursuit.position, rules.reach)
            if pursuit.calls and pursuit.position == goal:
                reached.append(pursuit.calls.pop(0))
                pursuit.ready += 60 * rules.stay
        return reached

    def due_at(self, cell: Point) -> int | None:
        """The minute at which he will reach a cell of his round."""
        rules, pursuit = self._rules, self._road.pursuit
        if not (rules and pursuit):
            return None
        position, minute = pursuit.position, pursuit.ready - rules.pace
        for call in pursuit.calls:
            minute += rules.pace * max(1, position.rings_to(call))
            if call == cell:
                return minute
            position, minute = call, minute + 60 * rules.stay
        return None

    def view(self) -> PursuerView | None:
        """Where the pursuer is shown, which is never on the player's cell, and how far off he is."""
        rules, pursuit, here = self._rules, self._road.pursuit, self._state.position
        if not (rules and pursuit):
            return None
        position = pursuit.position if pursuit.position != here else here.minus(Point(1, 0))
        minutes = pursuit.ready - self._state.minutes + rules.pace * (position.rings_to(here) - 1)
        return PursuerView(rules.name, position, max(1, round(minutes / 60)), position.x <= here.x)

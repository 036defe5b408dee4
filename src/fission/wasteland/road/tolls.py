"""What a route will cost in HP, found by taking a copy of the player along it."""

from collections.abc import Callable, Iterable
from copy import copy

from msgspec.structs import replace

from fission.core.grid import Point
from fission.wasteland.actions import Actions
from fission.wasteland.party import Amy
from fission.wasteland.road.needs import RoadNeeds
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.state import RoadState, Way
from fission.wasteland.rules import Effect
from fission.wasteland.walking import cost_of_step


class _Rehearsal(Actions):
    def look(self) -> None:
        """The map is the real one, so nothing is marked on it."""


def toll_of(
    way: Way, cells: Iterable[Point], extra: Callable[[Point], Effect], rules: RoadRules, real: Actions
) -> int:
    """The HP lost on these cells and in the wait, by one who eats nothing, and rests only when he must."""
    player, before = copy(real.state.player), real.state.player.hp
    state = replace(real.state, player=player, amy=Amy(), camped=False)
    needs = RoadNeeds(rules, real.seed, state, RoadState())
    actions = _Rehearsal(rules, real.seed, state, real.world, needs)
    for cell in cells:
        while player.hp and player.sp < -rules.step.sp and rules.rest.sp > 0:
            actions.rest()
        if player.hp:
            actions.spend_turn(cost_of_step(actions, cell, extra(cell)))
    if player.hp:
        needs.wait(way.begins(state.minutes) - state.minutes)
    return max(0, round((before - player.hp) / 10))

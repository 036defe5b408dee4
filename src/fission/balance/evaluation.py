"""What a planning player thinks that a position in a fight is worth."""

from collections.abc import Mapping
from typing import NamedTuple

from fission.core.grid import Point
from fission.wasteland.tactics.field import Battlefield
from fission.wasteland.tactics.monsters import distances
from fission.wasteland.tactics.rules import Condition, Tactics

DEAD = -10_000
_WON, _FAILED = 40, -60
#: What a command is worth, and an ally who can still be called.
COMMAND, _ALLY = 8, 15
#: Below this HP each point matters more than the one before.
_FRAIL = 45
_NO_BLOWS: Mapping[Point, int] = {}


class Temper(NamedTuple):
    caution: float  # what a point of harm weighs
    haste: float  # what a step nearer to a monster is worth


def boon(condition: Condition) -> float:
    """What a condition is worth to its bearer, apart from the damage that it deals."""
    gains = 0.3 * min(condition.shield, 20) + 0.08 * (condition.might - condition.extra)
    return gains - 6 * condition.stuns - 3 * condition.roots


class Evaluation:
    def __init__(self, rules: Tactics, temper: Temper) -> None:
        self._rules = rules
        self._temper = temper
        #: What the monsters' weight is multiplied by. A planner raises it to end a stand-off.
        self.keenness = 1.0
        self._boons = {name: boon(condition) for name, condition in rules.conditions.items()}
        self._ways_to_goal: dict[object, dict[Point, int]] = {}

    def guess(self, field: Battlefield) -> float:
        """Roughly what a position will be worth once its blows have landed, without playing them."""
        state, blows = field.state, dict[Point, int]()
        if state.result:
            return self.worth(field)
        cells = [body.position for body in field.bodies()]
        for monster in state.monsters:
            if area := field.intent(monster):
                for cell in cells:
                    if cell in area:
                        blows[cell] = blows.get(cell, 0) + area[cell]
        if (amy := state.amy) and amy.hp and amy.position in blows:
            blows[amy.position] //= 3  # since she can usually step clear
        if ground := field.hazard_for(state.player, here := state.player.position):
            blows[here] = blows.get(here, 0) + ground.damage
        return self.worth(field, blows) + COMMAND * state.commands_left

    def worth(self, field: Battlefield, blows: Mapping[Point, int] = _NO_BLOWS) -> float:
        """The worth of a position, as if so much damage had also fallen on each of these cells."""
        state, player, amy = field.state, field.state.player, field.state.amy
        coming = blows.get(player.position, 0)
        if player.hp <= coming:
            return DEAD
        harm = player.harm + coming + (0.7 * (amy.harm + blows.get(amy.position, 0)) if amy else 0)
        worth = 0.25 * state.sp + _ALLY * len(state.allies) - self._temper.caution * harm
        if player.hp - coming < _FRAIL:
            worth -= (_FRAIL - player.hp + coming) ** 2 / 12
        if state.result:
            return worth + (_WON if state.result == "won" else _FAILED)
        for name in player.conditions:
            worth += self._boons[name] - self._temper.caution * self._rules.conditions[name].damage
        worth += COMMAND * state.owed_commands
        return worth - self._menace(field, blows) - self._distance(field)

    def _menace(self, field: Battlefield, blows: Mapping[Point, int]) -> float:
        """What the monsters weigh, with those that are still to come."""
        state, menace = field.state, 18.0 * len(field.state.coming)
        for monster in state.monsters:
            hp = monster.hp - blows.get(monster.position, 0)
            if hp <= 0:
                continue
            for name in monster.conditions:
                hp -= self._rules.conditions[name].damage
                menace += self._boons[name]
            menace += 10 + (0.9 if self._rules.monsters[monster.kind].boss else 0.55) * max(0, hp)
        return menace * (0.3 if state.aim == "survive" else self.keenness)

    def _distance(self, field: Battlefield) -> float:
        """What it costs to be so far from the goal, or else from the nearest monster."""
        state, here = field.state, field.state.player.position
        if not state.goals:
            return self._temper.haste * min([here.steps_to(each.position) for each in state.monsters] or [0])
        if (key := (state.goals, state.ground)) not in self._ways_to_goal:
            self._ways_to_goal[key] = distances(field, state.goals, field.is_floor)
        runner = state.amy if state.aim == "escort" and state.amy else state.player
        return 7 * self._ways_to_goal[key].get(runner.position, 9)

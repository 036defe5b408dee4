"""Players of the road's battle. They know the rules, as the manual tells them, and see only the view."""

from collections.abc import Iterator
from typing import NamedTuple

from fission.balance.habits import ways_closer
from fission.core.game import Command
from fission.wasteland.tactics import orders, rounds
from fission.wasteland.tactics.field import Battlefield
from fission.wasteland.tactics.monsters import distances
from fission.wasteland.tactics.rules import Tactics
from fission.wasteland.tactics.state import AMY, YOU
from fission.wasteland.tactics.view import FightView

#: So many of the best rounds are followed into the next.
_BEAM = 6
#: A fight that lasts longer than this is going nowhere.
_PATIENCE = 15

#: The commands of the rest of a round, and the field once its blows have landed.
Play = tuple[list[Command], Battlefield]


class _Temper(NamedTuple):
    caution: float  # what a point of harm weighs
    haste: float  # what a step nearer to a monster is worth


#: For each depth, the best of those tried. One that sees further has less to fear from a monster left alive.
_TEMPERS = {1: _Temper(1.5, 2.5), 2: _Temper(2.5, 3.5)}


def only_attack(view: FightView, commands: list[Command]) -> Command:
    """Attack without moving."""
    return "escape" if view.round > _PATIENCE else "attack" if "attack" in commands else "wait"


def walk_up_and_hit(view: FightView, commands: list[Command]) -> Command:
    """Make for the nearest monster, and heed no blow."""
    nearest = min(
        (each.position for each in view.monsters), key=view.position.steps_to, default=view.position
    )
    distance = view.position.steps_to(nearest)
    closer = ways_closer(view.position, nearest)
    wanted = ["attack", *closer] if distance <= 2 and view.commands_left == 1 else [*closer, "attack"]
    return "escape" if view.round > _PATIENCE else next((each for each in wanted if each in commands), "wait")


class Follower:
    """Never reads the board. It attacks, and with a round's last command takes the least harmful row."""

    def __init__(self, rules: Tactics) -> None:
        self._rules = rules
        #: The HP that the round would cost after its last command.
        self.expected_harm = 0

    def decide(self, view: FightView, commands: list[Command] | None = None) -> Command:
        if view.round > _PATIENCE:
            return "escape"
        field = view.field(self._rules)
        if view.commands_left > 1 and (attack := orders.best_attack(field)):
            self.expected_harm = 0
            return attack.command
        rows = {order.command: _forecast(field, order) for order in orders.allowed(field)}
        command = min(rows, key=lambda each: _harm_then_damage(rows[each]))
        self.expected_harm = rows[command][YOU]
        return command

    def forget_plan(self) -> None:
        """A follower has no plan."""


def _forecast(field: Battlefield, order: orders.Order) -> dict[str, int]:
    """What an order's row says that each fighter would lose."""
    orders.obey(after := field.copy(), order)
    return rounds.losses(field, rounds.after_blows(after))


def _harm_then_damage(losses: dict[str, int]) -> tuple[int, int]:
    return losses[YOU] + losses.get(AMY, 0), -sum(losses.values())


class Planner:
    """Tries every way of playing the round, and with `depth` 2 follows the best into the next."""

    def __init__(self, rules: Tactics, depth: int) -> None:
        self._rules = rules
        self._depth = depth
        self._temper = _TEMPERS[depth]
        self._plan: list[Command] = []
        self._expected: object = None
        #: The HP that its plan for this round costs it.
        self.expected_harm = 0

    def decide(self, view: FightView, commands: list[Command] | None = None) -> Command:
        if view.round > _PATIENCE:
            return "escape"
        if not self._plan or self._expected != (view.round, view.commands_left):
            self._plan, after = self._best(view.field(self._rules), self._depth)[1]
            self.expected_harm = after.state.player.harm
        command = self._plan.pop(0)
        self._expected = (view.round, view.commands_left - (not command.startswith("use ")))
        return command

    def forget_plan(self) -> None:
        self._plan = []

    def _best(self, field: Battlefield, depth: int) -> tuple[float, Play]:
        ranked = sorted(
            ((_worth(play[1], self._temper), play) for play in self._plays(field, [], set())),
            key=lambda each: -each[0],
        )
        if depth == 1:
            return ranked[0]
        followed = ((worth / 10 + self._follow(play[1], depth - 1), play) for worth, play in ranked[:_BEAM])
        return max(followed, key=lambda each: each[0])

    def _follow(self, field: Battlefield, depth: int) -> float:
        field = field.copy()
        if not rounds.is_over(field):
            rounds.run(rounds.next_round(field))
        return _worth(field, self._temper) if rounds.is_over(field) else self._best(field, depth)[0]

    def _plays(self, field: Battlefield, commands: list[Command], seen: set[object]) -> Iterator[Play]:
        state = field.state
        if state.commands_left and not rounds.is_over(field):
            for more, after in self._choices(field):
                yield from self._plays(after, commands + more, seen)
            return
        bodies = [(each.position, each.hp, each.aim, len(each.conditions)) for each in field.bodies()]
        if (key := (*bodies, state.sp, state.coming)) not in seen:
            seen.add(key)
            if not rounds.is_over(field):
                rounds.run(rounds.resolve(field))
            yield commands, field

    def _choices(self, field: Battlefield) -> Iterator[Play]:
        for order in orders.allowed(field):
            orders.obey(after := field.copy(), order)
            yield [order.command], after
        if len(weapons := field.state.weapons) > 1:
            swapped = field.copy()
            swapped.state.weapons = weapons[::-1]
            for order in orders.attacks(swapped):
                if not orders.objection(swapped, order):
                    orders.obey(after := swapped.copy(), order)
                    yield [f"use {weapons[1]}", order.command], after


def _worth(field: Battlefield, temper: _Temper) -> float:
    state, player = field.state, field.state.player
    if not player.hp:
        return -10_000
    worth = 0.25 * state.sp - temper.caution * (player.harm + (0.7 * state.amy.harm if state.amy else 0))
    if state.result:
        return worth + (40 if state.result == "won" else -60)
    keenness = 0.3 if state.aim == "survive" else 1
    for monster in state.monsters:
        lingering = sum(each.damage for each in field.conditions_of(monster))
        weight = 0.7 if field.kind_of(monster).boss else 0.55
        worth -= keenness * (10 + weight * max(0, monster.hp - lingering))
    worth -= keenness * 18 * len(state.coming) + 5 * len(player.conditions)
    if state.goals:
        runner = state.amy if state.aim == "escort" and state.amy else player
        return worth - 7 * distances(field, state.goals, field.is_floor).get(runner.position, 9)
    return worth - temper.haste * min(
        (player.position.steps_to(each.position) for each in state.monsters), default=0
    )

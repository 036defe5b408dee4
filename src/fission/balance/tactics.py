"""Players of the road's battle. They know the rules, as the manual tells them, and see only the view."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import count
from operator import itemgetter
from typing import NamedTuple

from msgspec import msgpack

from fission.balance.evaluation import DEAD, Evaluation, Temper
from fission.balance.habits import ways_closer
from fission.core.game import Command
from fission.wasteland.tactics import orders, rounds
from fission.wasteland.tactics.field import Battlefield
from fission.wasteland.tactics.rules import Tactics
from fission.wasteland.tactics.state import AMY, COMMANDS_A_ROUND, YOU
from fission.wasteland.tactics.view import FightView

#: A fight that lasts longer than this is going nowhere. One with a boss may last twice as long.
_PATIENCE = 15
#: A round that takes less HP than this off the monsters makes a planner keener, up to so many times.
_PROGRESS, _KEENEST = 10, 8
#: Of the allies who can be called, a round is planned with so many.
_ALLIES_TRIED = 2

#: The commands of the rest of a round, and the field after them.
Play = tuple[list[Command], Battlefield]


class _Breadth(NamedTuple):
    """How many of the best plays a planner takes further."""

    played: int  # have their blows played out. The others are judged by a guess
    followed: int = 0  # are followed into the next round


#: For each depth, the best of those tried. One that sees further has less to fear from a monster left alive.
_TEMPERS = {1: Temper(1.5, 2.5), 2: Temper(3.5, 3.5)}
#: For each depth, in an ordinary fight and against a boss, whose trick takes two rounds to see.
_BREADTHS = {1: (_Breadth(6), _Breadth(6, 3)), 2: (_Breadth(12, 5), _Breadth(20, 10))}
_NEXT_ROUND = _Breadth(3)


def _has_boss(view: FightView, rules: Tactics) -> bool:
    return any(rules.monsters[each.kind].boss for each in view.monsters)


def _is_going_nowhere(view: FightView, rules: Tactics) -> bool:
    return view.round > _PATIENCE * (1 + _has_boss(view, rules))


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
        if _is_going_nowhere(view, self._rules):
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
    """Tries the ways of playing the round, and with `depth` 2 or a boss follows the best into the next.

    It plays each on a copy of the field, so it needs no knowledge of any note, ally or monster's trick.
    """

    def __init__(self, rules: Tactics, depth: int) -> None:
        self._rules = rules
        self._breadths = _BREADTHS[depth]
        self._evaluation = Evaluation(rules, _TEMPERS[depth])
        self._plan: list[Command] = []
        self._round = self._monsters_hp = 0  # as the latest round began
        #: The HP that its plan for this round costs it.
        self.expected_harm = 0

    def decide(self, view: FightView, commands: list[Command] | None = None) -> Command:
        if _is_going_nowhere(view, self._rules):
            return "escape"
        if not self._plan or self._round != view.round:
            if self._round != view.round:
                self._take_stock(view)
            breadth = self._breadths[_has_boss(view, self._rules)]
            field = self._with_likely_allies(view.field(self._rules))
            worth, (self._plan, after) = self._best(field, breadth)
            self.expected_harm = view.hp if worth <= DEAD / 2 else after.state.player.harm
        return self._plan.pop(0)

    def forget_plan(self) -> None:
        self._plan = []

    def _take_stock(self, view: FightView) -> None:
        """Grow keener after each round of little progress, or a costly blow would be put off for ever."""
        hp, evaluation = sum(each.hp for each in view.monsters), self._evaluation
        is_stalled = view.round > 1 and 0 <= self._monsters_hp - hp < _PROGRESS
        evaluation.keenness = min(_KEENEST, 1.5 * evaluation.keenness) if is_stalled else 1
        self._round, self._monsters_hp = view.round, hp

    def _with_likely_allies(self, field: Battlefield) -> Battlefield:
        """The field with only those allies who would do most if they were called now."""

        def worth(ally: str) -> float:
            orders.obey(after := field.copy(), orders.Order(orders.Deed.CALL, ally=ally))
            return self._evaluation.worth(rounds.after_blows(after))

        if len(field.state.allies) > _ALLIES_TRIED:
            field.state.allies = tuple(nlargest(_ALLIES_TRIED, field.state.allies, key=worth))
        return field

    def _best(self, field: Battlefield, breadth: _Breadth) -> tuple[float, Play]:
        """The best play with its worth, and its field once the blows have landed."""
        ranked = []
        for play in self._likeliest(self._plays(field, breadth), breadth.played):
            if not rounds.is_over(play[1]):
                rounds.run(rounds.resolve(play[1]))
            ranked.append((self._evaluation.worth(play[1]), play))
        if breadth.followed:
            leaders = nlargest(breadth.followed, ranked, key=itemgetter(0))
            if _is_clean_win(leaders[0][1][1]):
                return leaders[0]
            ranked = [(worth / 10 + self._follow(play[1]), play) for worth, play in leaders]
        return max(ranked, key=itemgetter(0))

    def _follow(self, field: Battlefield) -> float:
        """The worth of the best play in the next round."""
        field = field.copy()
        if not rounds.is_over(field):
            rounds.run(rounds.next_round(field))
        return self._evaluation.worth(field) if rounds.is_over(field) else self._best(field, _NEXT_ROUND)[0]

    def _likeliest(self, plays: list[Play], most: int) -> list[Play]:
        if len(plays) <= most:
            return plays
        return nlargest(most, plays, key=lambda play: self._evaluation.guess(play[1]))

    def _plays(self, field: Battlefield, breadth: _Breadth) -> list[Play]:
        """The ways to spend the round's commands, one for each result. Of extra commands, only the likely."""
        seen, finished, unfinished = set[bytes](), list[Play](), [(list[Command](), field)]
        for spent in count(1):
            earlier, unfinished = unfinished, []
            for commands, before in earlier:
                for more, after in _choices(before):
                    if (key := msgpack.encode(after.state)) not in seen:
                        seen.add(key)
                        goes_on = after.state.commands_left and not rounds.is_over(after)
                        (unfinished if goes_on else finished).append((commands + more, after))
            if not unfinished:
                break
            if spent >= COMMANDS_A_ROUND:
                unfinished = self._likeliest(unfinished, 1 + breadth.played // 2)
        return finished


def _is_clean_win(field: Battlefield) -> bool:
    return field.state.result == "won" and all(body.harm <= 0 for body in field.bodies() if not body.kind)


def _choices(field: Battlefield) -> Iterator[Play]:
    """Each allowed order, and each attack with the spare weapon."""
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

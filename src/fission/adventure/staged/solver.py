"""Searches a game of stages for a way to its end, by typing into the real parser."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from itertools import chain, product

from fission.adventure.common.events import Aside
from fission.adventure.common.search import Move, Search, Verdict
from fission.adventure.common.state import BASE, Moment
from fission.adventure.common.world import CARRIED
from fission.adventure.staged.actions import Actions
from fission.adventure.staged.format import Response
from fission.adventure.staged.offers import Opportunity, opportunities
from fission.adventure.staged.parser import Parser
from fission.adventure.staged.world import StagedThing, StagedWorld
from fission.core.events import Refused


def _acts(response: Response | None) -> bool:
    return bool(response and (response.event is not None or response.room or response.end))


class StageSearch(Search):
    def __init__(self, world: StagedWorld, budget: int) -> None:
        super().__init__(budget)
        self._world = world
        self.exhaustive = True
        responses = [each for _, _, each in world.responses()]
        self._requirements = [each.requires for each in responses if _acts(each)]
        self._needed = {thing.id for each in responses if each.needs for thing in world.called(each.needs)}
        self._fights_matter = any(each.fights and self._reacts(each) for each in world.things.values())

    def _reacts(self, thing: StagedThing) -> bool:
        responses = chain.from_iterable(thing.entity.responses.values())
        return thing.entity.defeat is not None or any(map(_acts, responses))

    def _is_worth_trying(self, opportunity: Opportunity, scene: Actions) -> bool:
        offer, thing, response = opportunity
        if _acts(response) or not thing:
            return _acts(response)
        if offer.role == "take":
            armed = self._fights_matter and bool(thing.entity.combat)
            return thing.id in self._needed or self._reacts(thing) or armed
        if offer.role == "drop" and _acts(scene.responses(thing).get(scene.words.verb_for.get("take", ""))):
            return True  # so as to take it again
        if offer.role == "drop" and not scene.has_space(CARRIED):
            self.exhaustive &= not any(each.is_bag for each in self._world.things.values())
            return True
        if offer.role == "attack" and thing.entity.defeat is not None:
            self.exhaustive = False  # not every choice of hands and points is tried
            return True
        return offer.role == "equip" and self._fights_matter

    def moves(self, now: Moment) -> Iterator[Move]:
        scene = Actions(self._world, now)
        for each in opportunities(scene):
            if self._is_worth_trying(each, scene):
                after = Actions(self._world, now.copy())
                with suppress(Refused, Aside):
                    Parser(after).obey(each.offer.line)
                    yield each.offer, after.now, after.result

    def key(self, now: Moment) -> Hashable:
        tables = (now.stages, now.places, now.wounds, now.wear)
        return now.room, now.attributes[0], *(frozenset(each.items()) for each in tables)

    def _characters(self) -> Iterator[tuple[list[str], list[int]]]:
        """The lines of each creation worth trying, with its attributes. More of one never does harm."""
        count, points = len(self._world.files.types.attributes), self._world.files.types.points
        if not self._world.types:
            yield [], [BASE] * count
        for number, bonuses in enumerate(self._world.types.values(), 1):
            lacking = [
                {0} | {each[n] - BASE - bonuses[n] for each in self._requirements if n < len(each)}
                for n in range(count)
            ]
            choices = [
                sorted((each for each in column if 0 <= each <= points), reverse=True) for column in lacking
            ]
            for tried, spent in enumerate(map(list, product(*choices))):
                if tried > self.budget:
                    self.exhaustive = False
                    break
                if sum(spent) <= points:
                    spent[0] += points - sum(spent)
                    values = [BASE + bonus + more for bonus, more in zip(bonuses, spent, strict=False)]
                    yield [str(each) for each in (number, *spent)], values

    def solve(self, start: Moment) -> Verdict:
        for lines, start.attributes in self._characters():
            if way := self.shortest_or_any(start):
                return Verdict([*lines, *(offer.line for offer in way)], True, self.positions)
            self.exhaustive &= self.finished
        return Verdict(None, self.exhaustive, self.positions)

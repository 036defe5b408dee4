"""Searches a game of stages for a way to its end, by typing into the real parser."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from itertools import product

from fission.adventure.actions import Actions
from fission.adventure.events import Aside
from fission.adventure.format import Response
from fission.adventure.offers import Offer, offers
from fission.adventure.parser import Parser
from fission.adventure.search import BUDGET, Move, Search, Verdict
from fission.adventure.state import Moment
from fission.adventure.vocabulary import Vocabulary
from fission.adventure.world import CARRIED, Thing, World
from fission.core.events import Refused

BASE = 100


def _acts(response: Response | None) -> bool:
    return bool(response and (response.event is not None or response.room or response.end))


class StageSearch(Search):
    def __init__(self, world: World, words: Vocabulary, budget: int) -> None:
        super().__init__(budget)
        self._world = world
        self._words = words
        self.exhaustive = True
        responses = [each for _, _, each in world.responses()]
        self._requirements = [each.requires for each in responses if _acts(each)]
        self._needed = {thing.id for each in responses if each.needs for thing in world.called(each.needs)}
        self._fights_matter = any(each.fights and self._reacts(each) for each in world.things.values())

    def _reacts(self, thing: Thing) -> bool:
        staged = thing.entity.responses.values()
        return thing.entity.defeat is not None or any(
            _acts(each) for responses in staged for each in responses
        )

    def _is_worth_trying(self, offer: Offer, scene: Actions) -> bool:
        thing = offer.thing
        if _acts(offer.response) or not thing:
            return _acts(offer.response)
        if offer.role == "take":
            armed = self._fights_matter and bool(thing.entity.combat)
            return thing.id in self._needed or self._reacts(thing) or armed
        if offer.role == "drop" and _acts(scene.responses(thing).get(self._words.verb_for.get("take", ""))):
            return True  # so as to take it again
        if offer.role == "drop" and not scene.has_space(CARRIED):
            self.exhaustive &= not any(each.is_bag for each in self._world.things.values())
            return True
        if offer.role == "attack" and thing.entity.defeat is not None:
            self.exhaustive = False  # not every choice of hands and points is tried
            return True
        return offer.role == "equip" and self._fights_matter

    def moves(self, now: Moment) -> Iterator[Move]:
        scene = Actions(self._world, self._words, now)
        for offer in offers(scene):
            if self._is_worth_trying(offer, scene):
                after = Actions(self._world, self._words, now.copy())
                with suppress(Refused, Aside):
                    Parser(after).obey(offer.line)
                    yield offer, after.now, after.result

    def key(self, now: Moment) -> Hashable:
        tables = (now.stages, now.places, now.wounds, now.wear)
        return now.room, now.attributes[0], *(frozenset(each.items()) for each in tables)

    def characters(self) -> Iterator[tuple[list[str], list[int]]]:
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


def solve(world: World, start: Moment, budget: int = BUDGET) -> Verdict:
    search = StageSearch(world, Vocabulary(world), budget)
    for lines, start.attributes in search.characters():
        if way := search.shortest_or_any(start):
            return Verdict([*lines, *(offer.line for offer in way)], True, search.positions)
        search.exhaustive &= search.finished
    return Verdict(None, search.exhaustive, search.positions)

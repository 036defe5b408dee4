"""Searches the standard world for a way to win."""

from collections.abc import Hashable, Iterator

from fission.adventure.common.search import Move, Search
from fission.adventure.common.state import Moment
from fission.adventure.common.view import Offer
from fission.adventure.common.vocabulary import OPPOSITE
from fission.adventure.standard.actions import carry_out
from fission.adventure.standard.offers import going, offer_of, ruled, usual
from fission.adventure.standard.rules import Action, Code
from fission.adventure.standard.surroundings import Surroundings
from fission.adventure.standard.turn import Turn
from fission.adventure.standard.world import StandardWorld
from fission.core.codec import encode

#: The verbs that make progress, and are all that is tried at first.
_GAINFUL = ("take", "open", "switch on", "wear", "enter")


class RuleSearch(Search):
    """Tries what the rules are about, and the usual things with whatever their conditions name."""

    def __init__(self, world: StandardWorld, seed: int, budget: int) -> None:
        super().__init__(budget)
        self._world, self._seed = world, seed
        self._thorough = False
        rules = world.rulebook.rules
        codes = [*(rule.condition for rule in rules), *(room.dark for room in world.rooms.values())]
        codes += [effect.value for rule in rules for effect in rule.effects]
        self._read = {name for code in codes if isinstance(code, Code) for name in code.expression.names()}
        patterns = [pattern for rule in rules if rule.acts for pattern in rule.patterns]
        self._matter = {word for name in self._read for word in name.split()}
        self._matter |= {each for pattern in patterns for each in pattern[1:3] if each}
        for key, thing in world.things.items():
            self._matter.add(thing.key)
            if "light" in thing.traits or ("container" in thing.traits and key in world.homes):
                self._matter.add(key)
        self._timed = "turns" in self._read or any(rule.when == "each_turn" and rule.acts for rule in rules)

    def way(self, start: Moment) -> list[Offer] | None:
        """A way to win. Putting things down multiplies the positions, so that is tried last."""
        ends = {room.end for room in self._world.rooms.values()}
        ends |= {rule.end for rule in self._world.rulebook.rules}
        if ends.isdisjoint(("won", "ended")):
            return None
        self._thorough = False
        if way := self.shortest_or_any(start):
            return way
        self._thorough = True
        return self.shortest_or_any(start)

    def _actions(self, scene: Surroundings) -> Iterator[Action]:
        seen = scene.seen()
        yield from going(scene)
        for noun in (nouns := (*seen, *OPPOSITE, None)):
            yield from ruled(scene, noun, seen, lambda rule: not rule.attempt)
        for key in filter(self._matter.__contains__, seen):
            yield from (each for each in usual(scene, key) if self._thorough or each.verb in _GAINFUL)
            for holder in seen:
                if f"{key} in {holder}" in self._read:
                    yield Action("insert" if scene.has(holder, "container") else "put", key, holder)
            if self._thorough and scene.has(key, "open"):
                yield Action("close", key)
        for noun in nouns:  # last, so that a hint names the plainer of two ways
            yield from ruled(scene, noun, seen)
        if self._timed:
            yield Action("wait")

    def moves(self, now: Moment) -> Iterator[Move]:
        scene = Surroundings(self._world, now, self._seed)
        for action in dict.fromkeys(self._actions(scene)):
            after = Turn(self._world, now.copy(), self._seed, carry_out)
            after.play([action])
            yield offer_of(scene, action), after.now, after.result

    def key(self, now: Moment) -> Hashable:
        values = sorted(
            each for each in now.values.items() if not each[0].endswith(" visited") or each[0] in self._read
        )
        figures = now.room, now.inside, now.attributes[0], now.turns if "turns" in self._read else 0
        return figures, frozenset(now.places.items()), frozenset(now.fired), encode(values)

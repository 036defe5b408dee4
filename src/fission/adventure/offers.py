"""What there is to do at one moment, as lines that the parser takes."""

from collections.abc import Iterator
from typing import NamedTuple

from fission.adventure.actions import Actions
from fission.adventure.format import Response
from fission.adventure.nouns import Nouns
from fission.adventure.phrases import phrase
from fission.adventure.standard.verbs import phrased
from fission.adventure.world import CARRIED, Thing


class Offer(NamedTuple):
    verb: str  # or a direction
    noun: str = ""
    role: str | None = None
    thing: Thing | None = None
    response: Response | None = None
    # These are of the standard world, whose verbs have patterns.
    standard: bool = False
    second: str = ""
    actor: str = ""

    @property
    def line(self) -> str:
        if not self.standard:
            return f"{self.verb} {self.noun}".strip()
        return ", ".join(filter(None, [self.actor, phrased(self.verb, self.noun, self.second)]))


def offers(scene: Actions) -> Iterator[Offer]:
    words, nouns = scene.words, Nouns(scene)
    for way, response in scene.exits().items():
        if words.verbs.starting(phrase(way)):  # alone, it would be taken for a verb
            yield Offer(words.word_for("go"), way.lower(), response=response)
        else:
            yield Offer(way.lower(), response=response)
    for thing in scene.in_reach():
        names = [thing.name, *(name.lower() for name in thing.entity.names[1:])]
        noun = next((name for name in names if nouns.things(phrase(name))[:1] == [thing]), thing.name)
        responses, carried = scene.responses(thing), scene.place_of(thing) == CARRIED
        roles = {
            "look": thing.kind != "player",
            "take": thing.kind == "takable" and not carried,
            "attack": thing.fights,
            "equip": carried and bool(thing.entity.combat) and thing.id not in scene.now.hands,
            "drop": carried,
        }
        for role in filter(roles.get, roles):
            own = responses.pop(words.verb_for.get(role, ""), None)
            yield Offer(words.word_for(role), noun, role, thing, own)
        for verb, response in responses.items():
            if not (carried and words.role_of(verb) == "take"):
                yield Offer(words.word_for_verb(verb), noun, None, thing, response)

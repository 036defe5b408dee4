"""What there is to do at one moment, as lines that the parser takes."""

from collections.abc import Iterator
from typing import NamedTuple

from fission.adventure.deeds import Deeds
from fission.adventure.format import Response
from fission.adventure.parser import Parser
from fission.adventure.phrases import phrase
from fission.adventure.world import CARRIED, Thing


class Offer(NamedTuple):
    verb: str  # or a direction
    noun: str = ""
    role: str | None = None
    thing: Thing | None = None
    response: Response | None = None

    @property
    def line(self) -> str:
        return f"{self.verb} {self.noun}".strip()


def offers(scene: Deeds) -> Iterator[Offer]:
    words, parser = scene.words, Parser(scene)
    for way, response in scene.exits().items():
        taken = words.verbs.starting(phrase(way))
        yield Offer(
            *((words.word_for("go"), way.lower()) if taken else (way.lower(), "")), None, None, response
        )
    for thing in scene.in_reach():
        names = [thing.name, *(name.lower() for name in thing.entity.names[1:])]
        noun = next((name for name in names if parser.named(phrase(name)) == [thing]), thing.name)
        responses, carried = scene.responses(thing), scene.place_of(thing) == CARRIED
        roles = {
            "look": thing.kind != "player",
            "take": thing.kind == "takable" and not carried,
            "attack": thing.fights,
            "equip": carried and bool(thing.entity.combat) and thing.id not in scene.now.hands,
            "drop": carried,
        }
        for role in filter(roles.get, roles):
            yield Offer(
                words.word_for(role), noun, role, thing, responses.pop(words.verb_for.get(role, ""), None)
            )
        for verb, response in responses.items():
            if not (carried and words.role_of(verb) == "take"):
                yield Offer(words.word_for_verb(verb), noun, None, thing, response)

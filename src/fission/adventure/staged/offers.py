"""What there is to do at one moment, as lines that the parser takes."""

from collections.abc import Iterator
from typing import NamedTuple

from fission.adventure.common.phrases import phrase
from fission.adventure.common.view import Offer
from fission.adventure.common.world import CARRIED
from fission.adventure.staged.actions import Actions
from fission.adventure.staged.format import Response
from fission.adventure.staged.nouns import Nouns
from fission.adventure.staged.world import StagedThing


class Opportunity(NamedTuple):
    """An offer, with the thing and the response that it would reach."""

    offer: Offer
    thing: StagedThing | None
    response: Response | None


def opportunities(scene: Actions) -> Iterator[Opportunity]:
    words, nouns = scene.words, Nouns(scene)
    for way, response in scene.exits().items():
        is_a_verb_too = words.verbs.starting(phrase(way))
        offer = Offer(words.word_for("go"), way.lower()) if is_a_verb_too else Offer(way.lower())
        yield Opportunity(offer._replace(role="go"), None, response)
    for thing in scene.in_reach():
        names = [thing.name, *(name.lower() for name in thing.names[1:])]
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
            yield Opportunity(Offer(words.word_for(role), noun, role, thing.id), thing, own)
        for verb, response in responses.items():
            if not (carried and words.role_of(verb) == "take"):
                yield Opportunity(Offer(words.word_for_verb(verb), noun, None, thing.id), thing, response)

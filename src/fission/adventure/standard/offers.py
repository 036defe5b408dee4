"""What there is to do at one moment in the standard world."""

from collections.abc import Iterator

from fission.adventure.offers import Offer
from fission.adventure.standard.actions import is_complete
from fission.adventure.standard.rules import ANYTHING, Action
from fission.adventure.standard.suitability import suits
from fission.adventure.standard.surroundings import Surroundings
from fission.adventure.standard.verbs import needs_noun
from fission.adventure.standard.world import is_backdrop
from fission.adventure.world import PLAYER

_USUAL = (
    "take",
    "open",
    "switch on",
    "switch off",
    "wear",
    "take off",
    "eat",
    "drink",
    "read",
    "enter",
    "talk",
    "drop",
)


def going(scene: Surroundings) -> Iterator[Action]:
    yield from (Action("go", way) for way in scene.place.exits)
    if scene.now.inside:
        yield Action("exit")


def usual(scene: Surroundings, key: str) -> Iterator[Action]:
    """What a thing's traits are for."""
    return (Action(verb, key) for verb in _USUAL if suits(scene, verb, key))


def ruled(scene: Surroundings, noun: str | None, seen: list[str], *, relays: bool = True) -> Iterator[Action]:
    """One way to fire each rule that does something about a noun, or that names none.

    A relay is a rule that tries another action.
    """
    tried = set()
    for rule, pattern in scene.world.rulebook.acting_on(noun):
        if rule.rank in tried or pattern.verb == ANYTHING or not scene.may_fire(rule):
            continue
        if rule.attempt and not relays:
            continue
        if (pattern.second or PLAYER) in seen and (rule.actor or PLAYER) in seen:
            tried.add(rule.rank)
            for key in [noun or ""] if noun or not needs_noun(pattern.verb) else seen:
                action = Action(
                    pattern.verb, key, pattern.second or "", scene.name(pattern.topic or ""), rule.actor
                )
                yield from [action] if is_complete(action, scene.world) else []


def offer_of(scene: Surroundings, action: Action) -> Offer:
    if action.verb == "go" and not action.actor:
        return Offer(action.noun)
    role = {"examine": "look", "drop": "drop"}.get(action.verb)
    noun, second = [
        *filter(None, [scene.name(action.noun), scene.name(action.second), action.topic]),
        "",
        "",
    ][:2]
    thing = scene.world.things.get(action.noun)
    return Offer(action.verb, noun, role, thing, standard=True, second=second, actor=scene.name(action.actor))


def offers(scene: Surroundings) -> Iterator[Offer]:
    """Scenery that has only a description is left for the player to think of."""
    seen = [each.id for each in scene.in_sight()]
    yield from (
        offer_of(scene, action) for action in going(scene) if not scene.is_dark() or _is_known(scene, action)
    )
    for key in dict.fromkeys(each for each in seen if not is_backdrop(each) and each != PLAYER):
        plain = {action.verb: action for action in (Action("examine", key), *usual(scene, key))}
        for action in ruled(scene, key, seen, relays=False):
            if not (action.actor or action.topic) and (
                not action.second or scene.is_held(action.second) or scene.is_held(key)
            ):
                plain.setdefault(action.verb, action)
        yield from (offer_of(scene, action) for action in plain.values())
    yield Offer("look", standard=True)


def _is_known(scene: Surroundings, action: Action) -> bool:
    """In the dark, the player still knows the way back."""
    return scene.place.exits.get(action.noun) == scene.now.came_from

"""The things in sight and their verbs, for a player who points and does not type."""

from collections.abc import Iterator
from contextlib import suppress

from fission.adventure.common.phrases import phrase
from fission.adventure.common.view import ALL_OF, BLANK, Handling, Noun, Offer
from fission.adventure.common.world import PLAYER
from fission.adventure.standard.naming import Names
from fission.adventure.standard.offers import offer_of, ripe, suits, suits_as_second, usual
from fission.adventure.standard.rules import ANYTHING, Action
from fission.adventure.standard.surroundings import Surroundings
from fission.adventure.standard.turn import Turn
from fission.adventure.standard.world import EVERYWHERE, is_backdrop
from fission.core.problems import BadInput

#: So many verbs are offered that only get the author's reply. Among them the right one does not stand out.
_MOST_IDLE = 3


def nouns(scene: Surroundings) -> list[Noun]:
    """One stands for all of the same names that are carried, and one for the rest."""
    groups: dict[object, list[Noun]] = {}
    for noun in _each_noun(scene):
        groups.setdefault(noun.key if is_backdrop(noun.key) else (*noun.names, noun.standing), []).append(
            noun
        )
    return [alike[0]._replace(number=len(alike)) for alike in groups.values()]


def _each_noun(scene: Surroundings) -> Iterator[Noun]:
    for key in dict.fromkeys(each for each in scene.seen() if each != PLAYER):
        thing = scene.thing(key)
        # The other names of what is everywhere, such as `hand` or `cold`, are too common in any prose.
        names = [thing.name, *([] if thing.home == EVERYWHERE else thing.names[1:])]
        if scene.is_held(key) and not scene.is_part(key):
            yield Noun(key, names, "carried")
        else:
            yield Noun(key, names, "here" if _matters(scene, key) else "scenery")


def _matters(scene: Surroundings, key: str) -> bool:
    is_ruled = any(not rule.attempt for rule, _ in scene.world.rulebook.acting_on(key))
    has_a_use = is_ruled or scene.has(key, "openable") or any(usual(scene, key))
    return not is_backdrop(key) and (has_a_use or not (scene.has(key, "scenery") or scene.is_part(key)))


def handlings(scene: Turn, key: str) -> Iterator[Handling]:
    seen, name = scene.seen(), _sure_name(scene, key)
    others = (Action(verb, key) for verb in ("close", "unlock") if suits(scene, verb, key))
    actions = [Action("examine", key), *usual(scene, key), *others, *ripe(scene, key, seen)]
    idle = [each for each in _idle(scene, key) if each not in actions]
    for action in dict.fromkeys([*actions, *idle[:_MOST_IDLE]]):
        yield Handling(offer_of(scene, action)._replace(noun=name))
    for verb in ("take", "drop") if scene.world.has("plurals") else ():
        alike = (each for each in seen if scene.name(each) == scene.name(key) and suits(scene, verb, each))
        if suits(scene, verb, key) and len(list(alike)) > 1:
            yield Handling(Offer(verb, f"{ALL_OF}{scene.name(key)}", thing=key, patterned=True))
    yield from (each for each in _pairings(scene, key, name) if each.fillers)


def _sure_name(scene: Surroundings, key: str) -> str:
    """The first of a thing's names that nothing else in sight answers to."""
    thing, names = scene.thing(key), Names(scene, None, ())
    sure = (each for each in (thing.name, *thing.names[1:]) if names.things(phrase(each)) == [thing])
    return next(sure, thing.name)


def _idle(scene: Surroundings, key: str) -> list[Action]:
    """One action for each reply that the thing has now. A failing condition is reported when played."""
    found: dict[int, Action] = {}
    for rule, pattern in scene.world.rulebook.about(key):
        action = Action(pattern.verb, key)
        if rule.acts or rule.actor or pattern.second or pattern.topic or pattern.verb == ANYTHING:
            continue
        with suppress(BadInput):
            applies = scene.may_fire(rule) and scene.holds(rule.condition) and scene.chosen(rule.text)
            if applies and scene.world.is_complete(action):
                found.setdefault(rule.rank, action)
    return list(found.values())


def _pairings(scene: Turn, key: str, name: str) -> Iterator[Handling]:
    others = [each for each in dict.fromkeys(scene.seen()) if each not in (key, PLAYER)]
    things = [each for each in others if not is_backdrop(each)]

    def pairing(verb: str, keys: list[str], noun: str = name, second: str = BLANK) -> Handling:
        names = dict.fromkeys(map(scene.name, keys))
        return Handling(Offer(verb, noun, thing=key, patterned=True, second=second), list(names))

    if (suggested := scene.suggestions(key)) or scene.thing(key).topics:
        yield pairing("ask", [*suggested, *things])
    if suits(scene, "put", key):
        yield pairing("use", things)
        for verb in ("put", "insert", "give"):
            places = [each for each in things if suits_as_second(scene, verb, each)]
            yield pairing(verb, [each for each in places if each != scene.holder(key)])
    elif not (is_backdrop(key) or scene.is_held(key)):
        tools = [each for each in things if suits(scene, "put", each)]
        yield pairing("give" if scene.has(key, "person") else "use", tools, BLANK, name)

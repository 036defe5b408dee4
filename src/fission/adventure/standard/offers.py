"""What there is to do at one moment in the standard world, and which things each verb is likely meant for."""

from collections.abc import Callable, Iterator

from fission.adventure.common.verbs import SPOKEN, needs_noun
from fission.adventure.common.view import Offer
from fission.adventure.common.world import CARRIED, PLAYER
from fission.adventure.standard.rules import ANYTHING, Action, Rule
from fission.adventure.standard.surroundings import Surroundings
from fission.adventure.standard.world import is_backdrop
from fission.core.problems import BadInput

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
_PERSONAL = {*SPOKEN, "kiss", "thank", "wake", "follow", "feed", "assist", "say", "sorry"}


def suits(scene: Surroundings, verb: str, key: str) -> bool:
    """Whether a thing is a likely first noun of a verb."""
    held, has, thing = scene.holder(key) == CARRIED, scene.has, scene.thing(key)
    if verb in _PERSONAL:
        return has(key, "person")
    if verb in ("drop", "put", "insert", "give", "show", "throw"):
        return held and not has(key, "worn")
    tests: dict[str, Callable[[], bool]] = {
        "take": lambda: (
            scene.is_portable(key)
            and not (scene.is_held(key) or scene.owner(key) or key in scene.holders(PLAYER))
        ),
        "wear": lambda: has(key, "wearable") and not (has(key, "worn") or scene.owner(key)),
        "take off": lambda: held and has(key, "worn"),
        "eat": lambda: has(key, "edible"),
        "drink": lambda: has(key, "drinkable"),
        "open": lambda: scene.is_shut(key),
        "close": lambda: has(key, "open"),
        "unlock": lambda: has(key, "locked"),
        "lock": lambda: bool(thing.key) and not has(key, "locked"),
        "switch on": lambda: has(key, "switchable") and not has(key, "on"),
        "switch off": lambda: has(key, "on"),
        "enter": lambda: has(key, "enterable") and key != scene.now.inside,
        "read": lambda: bool(thing.read),
        "examine": lambda: not has(key, "scenery") and key != PLAYER,
    }
    return verb in tests and tests[verb]()


def suits_as_second(scene: Surroundings, verb: str, key: str) -> bool:
    match verb:
        case "put":
            return scene.has(key, "surface")
        case "insert":
            return scene.has(key, "container")
        case "give" | "show":
            return scene.has(key, "person")
        case "take":
            return bool(scene.contents(key))
    return scene.holder(key) == CARRIED


def going(scene: Surroundings) -> Iterator[Action]:
    yield from (Action("go", way) for way in scene.place.exits)
    if scene.now.inside:
        yield Action("exit")


def usual(scene: Surroundings, key: str) -> Iterator[Action]:
    """What a thing's traits are for."""
    return (Action(verb, key) for verb in _USUAL if suits(scene, verb, key))


def ruled(
    scene: Surroundings, noun: str | None, seen: list[str], wanted: Callable[[Rule], bool] = lambda _: True
) -> Iterator[Action]:
    """One way to fire each rule that does something about a noun, or that names none."""
    tried = set()
    for rule, pattern in scene.world.rulebook.acting_on(noun):
        if rule.rank in tried or pattern.verb == ANYTHING or not (scene.may_fire(rule) and wanted(rule)):
            continue
        second = scene.one_of(pattern.second or "")
        if (second or PLAYER) in seen and (rule.actor or PLAYER) in seen:
            tried.add(rule.rank)
            topic = scene.name(pattern.topic or "")
            for key in [noun or ""] if noun or not needs_noun(pattern.verb) else seen:
                action = Action(pattern.verb, key, second, topic, rule.actor)
                yield from [action] if scene.world.is_complete(action) else []


def offer_of(scene: Surroundings, action: Action) -> Offer:
    if action.verb == "go" and not action.actor:
        return Offer(action.noun, role="go")
    role = {"examine": "look", "drop": "drop", "exit": "go"}.get(action.verb)
    words = filter(None, [scene.name(action.noun), scene.name(action.second), action.topic])
    noun, second = next(words, ""), next(words, "")
    thing = action.noun if action.noun in scene.world.things else ""
    actor = scene.name(action.actor)
    return Offer(action.verb, noun, role, thing, patterned=True, second=second, actor=actor)


def offers(scene: Surroundings) -> Iterator[Offer]:
    """The commands to offer. Scenery that has only a description is left for the player to think of."""
    seen = scene.seen()
    for action in going(scene):
        is_way_back = scene.place.exits.get(action.noun) == scene.now.came_from  # known even in the dark
        if is_way_back or not scene.is_dark():
            yield offer_of(scene, action)
    for key in dict.fromkeys(each for each in seen if not is_backdrop(each) and each != PLAYER):
        plain = {action.verb: action for action in (Action("examine", key), *usual(scene, key))}
        for action in ripe(scene, key, seen):
            plain.setdefault(action.verb, action)
        yield from (offer_of(scene, action) for action in plain.values())
    yield Offer("look", role="look", patterned=True)


def ripe(scene: Surroundings, key: str, seen: list[str]) -> Iterator[Action]:
    """What the rules would make something of now, with the things at hand and no words to guess."""
    for action in ruled(scene, key, seen, lambda rule: _is_ripe(scene, rule)):
        is_at_hand = not action.second or scene.is_held(action.second) or scene.is_held(key)
        if is_at_hand and not (action.actor or action.topic):
            yield action


def _is_ripe(scene: Surroundings, rule: Rule) -> bool:
    """Whether a rule would do something of its own now. A failing condition is reported when played."""
    try:
        return not rule.attempt and scene.holds(rule.condition)
    except BadInput:
        return True

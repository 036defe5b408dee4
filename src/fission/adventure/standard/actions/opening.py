"""Things that open, lock and switch, and what it is to use a thing."""

from collections.abc import Iterator

from fission.adventure.common.world import CARRIED
from fission.adventure.standard.format import Trait
from fission.adventure.standard.rules import Action, kind_of
from fission.adventure.standard.turn import Cannot, Instead, Turn

#: What `use` means, by the first of these traits that a thing has.
_USES: dict[Trait, str] = {
    "switchable": "switch",
    "wearable": "wear",
    "edible": "eat",
    "drinkable": "drink",
    "enterable": "enter",
    "openable": "open",
    "person": "talk",
}
_NO_USES = ("use", "take", "drop", "take off", "examine")
_USES_ON: dict[Trait, str] = {"person": "give", "container": "insert", "surface": "put"}


def open_(turn: Turn, action: Action) -> str:
    key = action.noun
    if not turn.has(key, "openable"):
        if not turn.has(key, "switchable"):
            raise Cannot("open", key)
        raise Instead(Action("switch on", key))  # which is one verb in Chinese
    if turn.has(key, "open"):
        raise Cannot("open_already", key)
    turn.reach(key)
    if turn.has(key, "locked"):
        if not (action.second or turn.has_key_to(key)):
            raise Cannot("is_locked", key)
        turn.first("unlock", key, action.second)
        if turn.has(key, "locked"):
            raise Cannot
    turn.set(key, "open", True)
    return "opened"


def close(turn: Turn, action: Action) -> str:
    key = action.noun
    if not turn.has(key, "openable"):
        if not turn.has(key, "switchable"):
            raise Cannot("close", key)
        raise Instead(Action("switch off", key))
    if not turn.has(key, "open"):
        raise Cannot("is_shut", key)
    turn.reach(key)
    turn.set(key, "open", False)
    return "closed"


def turn_key(turn: Turn, action: Action) -> str:
    key, fitting, locking = action.noun, turn.thing(action.noun).key, action.verb == "lock"
    if not (fitting or turn.has(key, "locked")):
        raise Cannot(action.verb, key)
    if turn.has(key, "locked") == locking:
        raise Cannot("is_locked" if locking else "not_locked", key)
    if action.second and kind_of(action.second) != fitting:
        raise Cannot("wrong_key", key, action.second)
    if not turn.has_key_to(key):
        raise Cannot("no_key", key)
    turn.reach(key, turn.one_of(fitting))
    if locking and turn.has(key, "open"):
        turn.first("close", key)
        if turn.has(key, "open"):
            raise Cannot
    turn.set(key, "locked", locking)
    return "locked" if locking else "unlocked"


def switch(turn: Turn, action: Action) -> str | Action:
    key, on = action.noun, action.verb == "switch on"
    if not turn.has(key, "switchable"):
        raise Cannot("switch", key)
    if action.verb == "switch":
        return Action("switch off" if turn.has(key, "on") else "switch on", key)
    if turn.has(key, "on") == on:
        raise Cannot("on_already" if on else "off_already", key)
    turn.reach(key)
    turn.set(key, "on", on)
    return "switched_on" if on else "switched_off"


def burn(turn: Turn, action: Action) -> Action:
    """To light a lamp is to switch it on."""
    if not turn.has(action.noun, "switchable"):
        raise Cannot("not_them" if turn.has(action.noun, "person") else "burn", action.noun)
    return Action("switch on", action.noun)


def use(turn: Turn, action: Action) -> Action:
    for meant in _meanings(turn, action.noun, action.second):
        if turn.world.is_complete(meant):
            return meant
    raise Cannot("use_on" if action.second else "use", action.noun, action.second)


def _meanings(turn: Turn, key: str, other: str) -> Iterator[Action]:
    """What the rules do with these things, and then what their traits are for."""
    seen = turn.seen()
    for noun in (key, *([other] if other else seen)):
        for rule, pattern in turn.world.rulebook.acting_on(noun):
            second = turn.one_of(pattern.second or "")
            fits_alone = key in (noun, second) and second in ("", *seen)
            fits = {key, other} == {noun, second} if other else fits_alone
            is_a_use = pattern.verb not in _NO_USES and not (rule.actor or pattern.topic)
            if fits and is_a_use and turn.may_fire(rule):
                yield Action(pattern.verb, noun, second)
    for lock in [other] if other else seen:
        if (
            turn.thing(lock).key
            and (other or turn.thing(lock).key == kind_of(key))
            and turn.has(lock, "locked")
        ):
            yield Action("unlock", lock, key)
    for trait, verb in (_USES_ON if other else _USES).items():
        if turn.has(other or key, trait) and (not other or turn.holder(key) == CARRIED):
            yield Action(verb, key, other)

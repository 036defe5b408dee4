"""Taking things, putting them down, wearing them and eating them."""

from fission.adventure.common.world import CARRIED, NOWHERE, PLAYER
from fission.adventure.standard.rules import Action
from fission.adventure.standard.turn import Cannot, Instead, Turn


def take(turn: Turn, action: Action) -> str:
    key, holder = action.noun, turn.holder(action.noun)
    if key == PLAYER or turn.has(key, "person"):
        raise Cannot("not_yourself" if key == PLAYER else "not_them", key)
    if turn.is_part(key):
        raise Cannot("is_part", key, holder)
    if holder == CARRIED:
        raise Cannot("held_already", key)
    source = action.second  # which is a tool, if it can hold nothing
    is_stowed = turn.is_portable(key) and holder in turn.world.things
    if source and turn.thing(source).can_hold and is_stowed and source not in turn.holders(key):
        raise Cannot("not_there", key, source)
    if owner := turn.owner(key):
        raise Cannot("belongs", key, owner)
    if not turn.is_portable(key) or key in turn.holders(PLAYER):
        raise Cannot("take", key)
    turn.reach(key)
    if sum(not turn.has(each.id, "worn") for each in turn.contents(CARRIED)) >= turn.world.game.capacity:
        raise Cannot("hands_full")
    turn.move(key, CARRIED)
    return "taken"


def _let_go(turn: Turn, key: str) -> None:
    if not turn.is_held(key):
        raise Cannot("not_held", key)
    if turn.is_part(key):
        raise Cannot("is_part", key, turn.holder(key))
    turn.reach(key)
    if turn.has(key, "worn"):
        turn.first("take off", key)
        if turn.has(key, "worn"):
            raise Cannot


def drop(turn: Turn, action: Action) -> str:
    _let_go(turn, action.noun)
    turn.move(action.noun, turn.holder(PLAYER))
    return "dropped"


def put(turn: Turn, action: Action) -> str:
    """On a surface or in a container."""
    key, holder, inside = action.noun, action.second, action.verb == "insert"
    if key == holder or key in turn.holders(holder):
        raise Cannot("into_itself", key)
    if not turn.has(holder, "container" if inside else "surface"):
        if turn.has(holder, "surface" if inside else "container"):
            raise Instead(action._replace(verb="put" if inside else "insert"))
        raise Cannot(action.verb, key, holder)
    if inside:
        turn.open_first(holder)
    turn.reach(holder)
    if len(turn.contents(holder)) >= (turn.thing(holder).capacity or 10**9):
        raise Cannot("no_room", holder)
    _let_go(turn, key)
    turn.move(key, holder)
    return "put_in" if inside else "put_on"


def empty(turn: Turn, action: Action) -> str:
    if turn.hides(action.noun):
        raise Cannot("is_shut", action.noun)
    loose = [each.id for each in turn.contents(action.noun) if turn.is_portable(each.id)]
    if not loose or turn.has(action.noun, "person"):
        raise Cannot("empty", action.noun)
    for key in loose:
        turn.attempt(Action("take", key))
    return ""


def wear(turn: Turn, action: Action) -> str:
    if not turn.has(key := action.noun, "wearable") or not turn.is_portable(key):
        raise Cannot("wear", key)
    if turn.has(key, "worn") and turn.holder(key) == CARRIED:
        raise Cannot("worn_already", key)
    turn.take_first(key)
    turn.reach(key)
    turn.set(key, "worn", True)
    return "wore"


def take_off(turn: Turn, action: Action) -> str:
    """To remove what is not worn is to take it."""
    if turn.holder(key := action.noun) != CARRIED:
        raise Instead(Action("take", key))
    if not turn.has(key, "worn"):
        raise Cannot("take off", key)
    turn.set(key, "worn", False)
    return "took_off"


def consume(turn: Turn, action: Action) -> str:
    """What is fixed, like a stream, never runs out."""
    key, eating = action.noun, action.verb == "eat"
    if not turn.has(key, "edible" if eating else "drinkable"):
        inside = [] if eating or turn.hides(key) else turn.contents(key)
        within = [each.id for each in inside if turn.has(each.id, "drinkable")]
        if not within:
            raise Cannot("not_them" if turn.has(key, "person") else action.verb, key)
        raise Instead(Action("drink", within[0]))
    if eating:
        turn.take_first(key)
    turn.reach(key)
    if turn.is_portable(key):
        turn.move(key, NOWHERE)
    return "ate" if eating else "drank"


def throw(turn: Turn, action: Action) -> str:
    raise Cannot("throw" if turn.is_held(action.noun) else "not_held", action.noun)

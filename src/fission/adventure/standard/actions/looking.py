"""Looking, reading and searching."""

from fission.adventure.common.events import Reply
from fission.adventure.common.world import PLAYER
from fission.adventure.standard import describing
from fission.adventure.standard.plurals import plural_of
from fission.adventure.standard.rules import Action
from fission.adventure.standard.turn import Cannot, Turn
from fission.core.events import event


def _need_light(turn: Turn) -> None:
    if turn.is_dark():
        raise Cannot("too_dark")


def look(turn: Turn, action: Action) -> str:
    turn.look()
    return ""


def peer(turn: Turn, action: Action) -> str:
    _need_light(turn)
    if not (beyond := turn.place.exits.get(action.noun)):
        return "peer"
    if (door := turn.place.doors.get(beyond)) and turn.is_shut(door):
        turn.say("is_shut", door)
    else:
        turn.events.append(Reply("that_way", turn.world.rooms[beyond].name))
    return ""


def examine(turn: Turn, action: Action) -> str:
    _need_light(turn)
    key, thing = action.noun, turn.thing(action.noun)
    own = describing.prose(turn, thing.text) or describing.prose(turn, thing.read)
    events = list(own)
    if turn.has(key, "switchable"):
        events.append(Reply("is_on_now" if turn.has(key, "on") else "is_off_now", turn.name(key)))
    if turn.has(key, "openable") and not own:
        events.append(Reply("is_shut" if turn.is_shut(key) else "is_open", turn.name(key)))
    events += describing.contents(turn, key) if key != PLAYER else []
    turn.events += events
    return "" if events else "examine self" if key == PLAYER else "examine"


def read(turn: Turn, action: Action) -> str | Action:
    """A book with topics is looked things up in. What has nothing to be read is examined."""
    _need_light(turn)
    looked_up = turn.topic_of(action.noun) if action.topic else []
    turn.events += (text := looked_up or describing.prose(turn, turn.thing(action.noun).read))
    return "" if text else Action("examine", action.noun)


def search(turn: Turn, action: Action) -> str | Action:
    _need_light(turn)
    if turn.has(key := action.noun, "person"):
        raise Cannot("not_them", key)
    if turn.hides(key):
        return Action("open", key)
    turn.events += (found := describing.contents(turn, key))
    return "" if found else "search"


def count(turn: Turn, action: Action) -> str:
    thing = turn.thing(action.noun)
    if (alike := sum(each.name == thing.name for each in turn.in_sight())) < 2:
        return "count"
    several = {"thing": thing.name, "plural": plural_of(thing)}
    turn.events.append(event("reply_several", reason="count", other="", count=alike, **several))
    return ""


def grope(turn: Turn, action: Action) -> str:
    return "too_dark" if turn.is_dark() else "grope"

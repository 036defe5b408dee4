"""Asking, telling, showing and giving."""

from fission.adventure.common.world import PLAYER
from fission.adventure.standard.rules import Action
from fission.adventure.standard.turn import Cannot, Turn


def _need_a_listener(turn: Turn, key: str) -> None:
    if not key:
        raise Cannot("talk nothing")
    if not (turn.has(key, "person") or turn.thing(key).topics):
        raise Cannot("to_yourself" if key == PLAYER else "no_listener", key)


def talk(turn: Turn, action: Action) -> str:
    _need_a_listener(turn, action.noun)
    return "" if turn.suggestions(action.noun) else "talk"


def ask(turn: Turn, action: Action) -> str | Action:
    """One list of topics serves for asking, telling and saying."""
    _need_a_listener(turn, action.noun)
    if not action.topic:
        return Action("talk", action.noun)
    turn.events += (answer := turn.topic_of(action.noun))
    return "" if answer else "ask"


def say(turn: Turn, action: Action) -> str | Action:
    listener = action.noun or next(iter(turn.seen("person")), "")
    return action._replace(verb="tell", noun=listener) if listener else "say"


def wonder(turn: Turn, action: Action) -> str | Action:
    """A question is put to whoever is there, a companion first."""
    if not (people := turn.seen("person")):
        return "wonder"
    return action._replace(verb="ask", noun=max(people, key=lambda key: turn.has(key, "following")))


def show(turn: Turn, action: Action) -> Action:
    _need_a_listener(turn, action.second)
    return Action("ask", action.second, topic=turn.name(action.noun))


def give(turn: Turn, action: Action) -> str:
    _need_a_listener(turn, action.second)
    raise Cannot("give" if turn.is_held(action.noun) else "not_held", action.noun, action.second)


def order(turn: Turn, action: Action) -> str:
    """What was said was no command."""
    _need_a_listener(turn, action.noun)
    raise Cannot("disobeys", action.noun)

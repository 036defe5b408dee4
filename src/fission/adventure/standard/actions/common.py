"""What the actions share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from fission.adventure.standard.rules import Action
from fission.adventure.standard.verbs import NEEDS_TWO, OPTIONAL_NOUN, VERBS, needs_noun
from fission.adventure.standard.world import StandardWorld
from fission.adventure.world import PLAYER

if TYPE_CHECKING:
    from fission.adventure.standard.turn import Turn

#: It returns its report, which an `after` rule may replace, or nothing. Raises `Cannot`.
Carrier = Callable[["Turn", Action], str]


class Cannot(Exception):
    """The action fails. Its arguments are those of `Turn.say`, or none if the reason has been told."""


def is_complete(action: Action, world: StandardWorld) -> bool:
    """Whether it has the things that its verb needs."""
    if action.verb in ("go", "peer"):
        return bool(action.noun)
    wanted = needs_noun(action.verb), action.verb in NEEDS_TWO
    return all(
        key in world.things or not (key or needed) for key, needed in zip(action[1:3], wanted, strict=True)
    )


def reach(turn: Turn, *keys: str) -> None:
    for key in filter(None, keys):
        if shut := turn.barrier(key):
            raise Cannot("is_shut", shut)


def answer(turn: Turn, action: Action) -> str:
    """For the verbs that change nothing, and have only a reply."""
    if action.verb not in ("smell", "listen", "count", "wave"):
        reach(turn, action.noun)
    if action.verb == "wave" and action.noun not in ("", PLAYER) and not turn.nature(action.noun).portable:
        return "wave person"
    return idle_reason(
        action.verb,
        bool(action.noun),
        action.noun == PLAYER,
        bool(action.noun) and turn.has(action.noun, "person"),
    )


def idle_reason(verb: str, has_noun: bool, is_player: bool, is_person: bool) -> str:
    if (is_player or is_person) and verb in _ROUGH:
        return "not_yourself" if is_player else "not_them"
    if verb not in VERBS:
        return "nothing"
    return (
        f"{verb} person"
        if is_person and verb in _KIND
        else f"{verb} nothing"
        if verb in OPTIONAL_NOUN and not has_noun
        else verb
    )


_ROUGH = {
    "attack",
    "break",
    "force",
    "knock",
    "push",
    "pull",
    "lift",
    "turn",
    "set",
    "taste",
    "rub",
    "squeeze",
    "shake",
}
_ROUGH |= {"burn", "cut", "tie", "untie", "fill", "dig", "buy", "write", "blow", "ring", "mend", "climb"}
_KIND = {"kiss", "thank", "wake", "follow", "feed", "assist", "touch", "smell", "listen", "wave", "sorry"}

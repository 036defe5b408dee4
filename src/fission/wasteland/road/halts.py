"""Which events stop a walk on the road, and which are kept out of a scene."""

from collections.abc import Sequence

from msgspec import Struct

from fission.core.events import Event
from fission.wasteland.events import Minor, Uneventful
from fission.wasteland.rules import Level

_GAINS = ("gained", "nothing_left", "stars_found", "healed", "sated", "amy_sated", "held_up")
#: The ids of what is told in passing, besides `Uneventful` and `Minor` events.
NOTICES = frozenset({"dusk", "dawn", "landmark", "spoiling", "spoiled", "starved", *_GAINS})
#: The ids of what asks for a decision only if there is something to eat.
APPETITES = frozenset({"hungry", "amy_hungry", "amy_fading"})
HUNGERS = frozenset({"hungry", "starving", "amy_hungry", "amy_starving"})
#: The ids of what a scene is not interrupted for. The warnings are given when the next walk begins.
HELD_BACK = HUNGERS | {"amy_fading", "low_hp", "low_sp", "dusk", "dawn", "region", "spoiling"}


class TravelRules(Struct, frozen=True, kw_only=True):
    """Under rules with this table, a walk stops only for a decision."""

    hurt: Level  # at this HP or less, nightfall asks whether to sleep


def needs_decision(events: Sequence[Event], *, has_food: bool) -> bool:
    return not all(
        isinstance(each, Uneventful | Minor)
        or each.type in NOTICES
        or (each.type in APPETITES and not has_food)
        for each in events
    )

"""Which events stop a walk on the road, and which are kept out of a scene."""

from collections.abc import Sequence

from msgspec import Struct

from fission.core.events import Event
from fission.wasteland import events as told
from fission.wasteland.rules import Level

_GAINS = (told.Gained, told.NothingLeft, told.StarsFound, told.Healed, told.Sated, told.AmySated, told.HeldUp)
_SIGHTS = (told.Dusk, told.Dawn, told.RegionEntered, told.Spoiling)
#: What is told in passing.
_NOTICES = (told.Uneventful, told.Minor, told.LandmarkReached, told.Spoiled, told.Starved, *_SIGHTS, *_GAINS)
#: What asks for a decision only if there is something to eat.
_APPETITES = (told.Hungry, told.AmyHungry, told.AmyFading)
HUNGERS = (told.Hungry, told.Starving, told.AmyHungry, told.AmyStarving)
#: What a scene is not interrupted for. The warnings are given when the next walk begins.
HELD_BACK = (*HUNGERS, told.AmyFading, told.LowHp, told.LowSp, *_SIGHTS)


class TravelRules(Struct, frozen=True, kw_only=True):
    """Under rules with this table, a walk stops only for a decision."""

    hurt: Level  # at this HP or less, nightfall asks whether to sleep


def needs_decision(events: Sequence[Event], *, has_food: bool) -> bool:
    return not all(
        isinstance(each, _NOTICES) or (isinstance(each, _APPETITES) and not has_food) for each in events
    )

"""What sets one simulated player apart from another, and what they share."""

from enum import StrEnum
from typing import Literal, NamedTuple

from fission.core.grid import DIRECTIONS, Point
from fission.wasteland.road.notes import Section


class Habit(StrEnum):
    FORAGE = "forage"  # makes short detours to search buildings
    CAMP = "camp"  # sleeps through the night, and cooks
    TRADE = "trade"  # with traders
    GEAR = "gear"  # wears equipment, and gets better weapons
    LOOKAHEAD = "lookahead"  # in a fight


#: A `follower` is `careful`, except that it never reads the board of a fight.
Skill = Literal["careless", "follower", "careful", "expert"]
#: Which option of a scene is taken. `own` leaves it to the player.
Choices = Literal["own", "first", "last"]
#: The section of the Guide whose notes and weapons a player prefers to all others, if any.
Build = Section | None


class Style(NamedTuple):
    skill: Skill = "careful"
    without: frozenset[Habit] = frozenset()
    choices: Choices = "own"
    build: Build = None

    def has(self, habit: Habit) -> bool:
        return self.skill != "careless" and habit not in self.without


def ways_closer(here: Point, foe: Point) -> list[str]:
    """The directions that lead closer to a foe, and not onto it."""
    return [way for way, step in DIRECTIONS.items() if 0 < here.plus(step).steps_to(foe) < here.steps_to(foe)]

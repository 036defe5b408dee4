"""What sets one simulated player apart from another."""

from enum import StrEnum
from typing import Literal, NamedTuple


class Habit(StrEnum):
    FORAGE = "forage"  # makes short detours to search buildings
    CAMP = "camp"  # sleeps through the night, and cooks
    TRADE = "trade"  # with traders
    GEAR = "gear"  # wears equipment, and gets better weapons
    LOOKAHEAD = "lookahead"  # in a fight


Skill = Literal["careless", "careful", "expert"]
#: Which option of a scene is taken. `own` leaves it to the player.
Choices = Literal["own", "first", "last"]


class Style(NamedTuple):
    skill: Skill = "careful"
    without: frozenset[Habit] = frozenset()
    choices: Choices = "own"

    def has(self, habit: Habit) -> bool:
        return self.skill != "careless" and habit not in self.without

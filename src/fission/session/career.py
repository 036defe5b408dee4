"""What a player's journeys have opened: starts, grades and the notes of later printings."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:  # the title screen opens without the rules
    from fission.modes.setup import Achievements


class LastChoice(Struct, frozen=True):
    """What a journey was last begun with, on the New journey screen."""

    rules: str = ""
    start: str = ""
    grade: int = 0


class Career(Struct):
    """What has been achieved in the built-in journey, under the built-in current rules.

    Each entry names the playthrough that first achieved it, so adding one twice changes nothing.
    """

    journeys: list[str] = []  # that have ended or have reached a few scenes, the earliest first
    grades: dict[int, str] = {}  # that have been won
    deeds: dict[str, str] = {}
    endings: dict[str, str] = {}
    cards: dict[str, str] = {}
    notes: dict[str, str] = {}  # that have been held

    def add(self, playthrough: str, achieved: "Achievements") -> None:
        if achieved.counts_as_journey and playthrough not in self.journeys:
            self.journeys.append(playthrough)
        if achieved.grade_won is not None:
            self.grades.setdefault(achieved.grade_won, playthrough)
        for known, names in (
            (self.deeds, achieved.deeds),
            (self.endings, achieved.endings),
            (self.cards, achieved.cards),
            (self.notes, achieved.notes),
        ):
            known.update({name: playthrough for name in names if name not in known})

    @property
    def highest_grade(self) -> int:
        """The highest grade that is open. It may be one more than the rules have."""
        return max(self.grades, default=-1) + 1

    def earners(self, earned_by: Sequence[str]) -> set[str]:
        """The playthroughs that first met any of a start's deeds, endings and cards."""
        tables = (self.deeds, self.endings, self.cards)
        return {known[name] for known in tables for name in earned_by if name in known}

    def has_earned(self, earned_by: Sequence[str]) -> bool:
        """Whether a start is open. One that names nothing always is."""
        return not earned_by or bool(self.earners(earned_by))

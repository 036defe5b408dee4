"""The starts and the grades, each of which varies the rules for one journey."""

from typing import Any, NamedTuple

from msgspec import Struct

from fission.wasteland.tactics.rules import Sentence, Title


class Variant(Struct, frozen=True, kw_only=True):
    """A grade, or what a start has in common with one."""

    rule: Sentence  # what it makes harder, in a line
    adds: dict[str, Any] = {}  # to figures, in tables shaped like those of the rules
    notes: list[Title] = []  # that are always in force, and take no place in the Guide


class Departure(Variant, frozen=True, kw_only=True):
    """A start. Its kit is what it `adds` to the bag."""

    name: Title
    about: Sentence = ""
    note: Title | None = None  # that is in the Guide from the first
    earned_by: list[Title] = []  # deeds, endings or cards, any one of which opens it; none leaves it open
    hint: Sentence = ""  # at how it is earned


class Outset(NamedTuple):
    """The start and the grade of one journey."""

    start: str = ""  # none, if the rules have no starts
    grade: int = 0


#: The outset under rules that have neither starts nor grades.
PLAIN_OUTSET = Outset()

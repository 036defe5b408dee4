"""The margin notes of the Guide, and the figures by which they are offered."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fission.wasteland.road.reactions import RoadReaction
from fission.wasteland.tactics.partners import needs_amy
from fission.wasteland.tactics.reactions import Reaction
from fission.wasteland.tactics.rules import Few, Sentence, Title

#: The stars of the strongest notes.
STRONGEST = 4
#: A seed's last digit is its printing.
PRINTINGS = 10

Section = Literal["seating", "kitchen", "company", "getting_there"]


def printing_of(seed: int) -> int:
    return seed % PRINTINGS


class Note(Struct, frozen=True, kw_only=True):
    """A change to a rule, which holds while the note is in the Guide."""

    name: Title
    remark: Sentence = ""
    section: Section = "getting_there"
    stars: Annotated[int, Meta(ge=0, le=STRONGEST)] = 0  # of the reviews that offer it; 0 is never offered
    printing: Annotated[int, Meta(ge=0, le=PRINTINGS - 1)] = 0  # the first in which it is offered
    battle: list[Reaction] = []
    road: RoadReaction | None = None

    @property
    def needs_amy(self) -> bool:
        """Whether the note does something, and none of it without Amy."""
        parts = [*map(needs_amy, self.battle), *([self.road.needs_amy] if self.road else [])]
        return bool(parts) and all(parts)


class GuideRules(Struct, frozen=True, kw_only=True):
    stars: Few  # in hand at the start
    each_scene: Few  # more stars
    offered: Annotated[int, Meta(ge=1, le=5)]  # notes, after a review
    held: Annotated[int, Meta(ge=1, le=8)]  # notes

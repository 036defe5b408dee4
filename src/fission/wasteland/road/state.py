"""What a save holds of edition 2's road, besides the rest of the wasteland."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from fission.core.grid import Point
from fission.wasteland.party import DAY, Tally
from fission.wasteland.tiles import Tile

MOST_STARS = 5


class Hour(StrEnum):
    """A part of the day, for which a scene may wait."""

    DAWN = "dawn"
    DAY = "day"
    DUSK = "dusk"
    NIGHT = "night"

    @classmethod
    def at(cls, minutes: int) -> "Hour":
        begun = (each for each, start in reversed(_STARTS.items()) if minutes // 60 % 24 >= start)
        return next(begun, cls.NIGHT)

    @property
    def begins(self) -> int:
        """In minutes after midnight."""
        return 60 * _STARTS[self]

    def minutes_from(self, minutes: int) -> int:
        """How long it is until this part of the day, or 0 during it. For `DAY`, any daylight will do."""
        now = Hour.at(minutes)
        if now is self or (self is Hour.DAY and now is not Hour.NIGHT):
            return 0
        return (self.begins - minutes) % DAY


_STARTS = {Hour.DAWN: 5, Hour.DAY: 7, Hour.DUSK: 18, Hour.NIGHT: 21}


class Way(Struct, frozen=True, omit_defaults=True):
    """A way to a scene, as the story states it."""

    rumour: str
    km: Annotated[int, Meta(ge=0, le=1000)]
    ground: Tile  # on the way there
    region: Tile  # of the scene itself
    hour: Hour | None = None
    maze: bool = False
    river: bool = False  # just beyond the scene
    card: str | None = None  # the label that is called on arrival


class Route(Struct, frozen=True):
    """A way that has been put on the map."""

    way: Way
    position: Point


class Leg(Struct, frozen=True, omit_defaults=True):
    """A band of the land, from one column east to the next leg's."""

    start: int
    #: Each cell has the region of the nearest of these.
    anchors: Annotated[list[tuple[Point, Tile]], Meta(min_length=1)]
    river: int | None = None  # the column that it winds about
    maze: Point | None = None  # its west door


class Review(Struct, frozen=True):
    """An entry of the Guide."""

    place: str
    line: str
    stars: Annotated[int, Meta(ge=1, le=MOST_STARS)]


class RoadState(Struct, omit_defaults=True):
    legs: list[Leg] = []
    routes: list[Route] = []
    #: Those that the story has listed, and not yet offered.
    ways: list[Way] = []
    #: The route just walked, with its number, until the story has been told.
    reached: tuple[int, Way] | None = None
    way: Tally = 0  # the number of the last route that was walked
    #: The chapter whose cards are on offer.
    dealing: int | None = None
    played: list[str] = []  # cards
    mourning: bool = False  # Amy has starved, and the story has not yet been told
    #: The bag as it last fitted. What is left behind is taken from what has come since.
    packed: dict[str, Tally] = {}
    left: dict[str, Tally] = {}  # at the player's feet
    #: For each piece of a food that spoils, the minute at which it will, the soonest first.
    use_by: dict[str, list[Tally]] = {}
    guide: list[Review] = []

"""What a save holds of the road, besides the rest of the wasteland."""

from typing import Annotated

from msgspec import Meta, Struct

from fission.core.grid import Point
from fission.wasteland.hours import Hour
from fission.wasteland.party import Tally
from fission.wasteland.reviews import Review
from fission.wasteland.tiles import Tile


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

    def begins(self, arrival: int) -> int:
        """The minute at which the scene begins, for one who arrives at this minute."""
        return arrival + (self.hour.minutes_from(arrival) if self.hour else 0)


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


class Detour(Struct, frozen=True):
    """A place of the rules that has been put on the map."""

    number: Tally
    place: str
    position: Point


class Pursuit(Struct):
    """Where the pursuer is, and where he is going."""

    position: Point
    ready: Tally  # the minute at which he will have taken his next step
    calls: list[Point] = []  # the detours that he has yet to reach, in order


class RoadState(Struct, omit_defaults=True):
    legs: list[Leg] = []
    routes: list[Route] = []
    #: The ways that the story has listed, and not yet offered.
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
    notes: list[str] = []  # that the Guide holds, the latest last
    offer: list[str] = []  # notes, of which one is to be taken
    torn: list[str] = []  # notes that retries have cost
    stars_given: Tally = 0
    stars_found: Tally = 0  # besides those that scenes bring
    deeds: list[str] = []
    detours: list[Detour] = []  # that are still stocked
    errand: Point | None = None  # the detour that `travel` goes by
    offered: list[str] = []  # the places that have been detours
    strayed: bool = False  # whether a detour has been taken since the last scene
    pursuit: Pursuit | None = None
    worked: list[str] = []  # the road notes that have, since the last scene began
    askings: Tally = 0  # how often Amy has asked for food
    quiet_until: Tally = 0  # the minute before which she does not ask

"""Everything about an adventure that a save holds, which is only what has changed since the start."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from fission.core.game import Outcome
from fission.core.values import Value

#: The value of an attribute, such as health, before any bonus.
BASE = 100

Figure = Annotated[int, Meta(ge=-(10**12), le=10**12)]
Stage = Annotated[int, Meta(ge=1)]
_TABLES = ("attributes", "stages", "places", "wounds", "wear", "values", "fired", "varied")


class Moment(Struct, omit_defaults=True):
    """What `undo` goes back to."""

    room: int = 1
    attributes: list[Figure] = []
    hands: tuple[str | None, str | None] = (None, None)
    stages: dict[str, Stage] = {}
    places: dict[str, str] = {}
    wounds: dict[str, Figure] = {}
    wear: dict[str, Figure] = {}
    # The rest are of the standard world.
    values: dict[str, Value] = {}  # variables, and facts such as `door is open`
    inside: str | None = None  # what the player is in or on
    came_from: str | None = None
    fired: list[str] = []  # the rules that fire or score only once
    varied: dict[str, Figure] = {}  # how far each `[one of]` has come
    score: Figure = 0
    turns: Figure = 0

    def copy(self) -> "Moment":
        tables = {name: getattr(self, name).copy() for name in _TABLES}
        return replace(self, **tables)


#: Gives the same moment in an edited game, or None if that is not certain.
MoveMoment = Callable[[Moment], Moment | None]


class AdventureState(Struct, omit_defaults=True):
    now: Moment
    type: str | None = None
    points: Figure = 0  # left to spend
    earlier: list[Moment] = []
    it: str | None = None
    last: str = ""  # for `again`
    nudged: bool = False  # so that the next hint is the command itself
    moves: Annotated[int, Meta(ge=0, le=10**12)] = 0
    outcome: Outcome | None = None

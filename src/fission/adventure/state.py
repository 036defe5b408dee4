"""Everything about an adventure that a save holds. It records only what has changed."""

from typing import Annotated

from msgspec import Meta, Struct

from fission.core.game import Outcome

Figure = Annotated[int, Meta(ge=-(10**12), le=10**12)]
Stage = Annotated[int, Meta(ge=1)]


class Moment(Struct, omit_defaults=True):
    """What `undo` goes back to."""

    room: int = 1
    attributes: list[Figure] = []
    hands: tuple[str | None, str | None] = (None, None)
    stages: dict[str, Stage] = {}
    places: dict[str, str] = {}
    wounds: dict[str, Figure] = {}
    wear: dict[str, Figure] = {}

    def copy(self) -> "Moment":
        return Moment(
            room=self.room,
            attributes=list(self.attributes),
            hands=self.hands,
            stages=dict(self.stages),
            places=dict(self.places),
            wounds=dict(self.wounds),
            wear=dict(self.wear),
        )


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

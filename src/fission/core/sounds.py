"""Orders to a speaker, which stories give and the game's own music does too."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

LONGEST_WAIT = 600
_Amount = Annotated[float, Meta(ge=0, le=LONGEST_WAIT)]


class Play(Struct, frozen=True, omit_defaults=True):
    """Starts sounds on a channel, or with none stops it."""

    channel: str
    sounds: tuple[str, ...] = ()
    loop: bool = False
    queued: bool = False
    fade_in: _Amount = 0
    fade_out: _Amount = 0
    volume: _Amount = 1


class Part(NamedTuple):
    """What `<from 5 to 15 loop 8 volume 0.5>` says before a path. Times are in seconds."""

    start: float = 0
    end: float | None = None
    again: float = 0  # where each later round starts
    volume: float = 1

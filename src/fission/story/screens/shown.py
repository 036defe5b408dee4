"""What a story's state keeps of a screen that is on show. Its variables are among the story's."""

from typing import Annotated

from msgspec import Meta, Struct

#: In place of the time of a timer that has gone off, and does not repeat.
SPENT = -1


class Shown(Struct, frozen=True, omit_defaults=True):
    name: str
    tag: str
    zorder: int | None = None  # in place of the screen's own
    transient: bool = False  # it goes when the story goes on
    fresh: bool = False  # the reader has not seen it yet
    recent: bool = False  # an action has shown it over the line or menu on show
    #: For each timer, by its key, the milliseconds that it has run.
    timers: dict[str, Annotated[int, Meta(ge=SPENT)]] = {}
    typing: str = ""  # the key of the input that waits for an answer

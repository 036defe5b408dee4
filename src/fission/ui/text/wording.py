"""How a mode's events and its end are put into words."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from fission.core.game import View

Words = str | Callable[..., str]


class Tone(Enum):
    PLAIN = auto()
    DANGER = auto()
    WARNING = auto()
    GOOD = auto()
    ADVICE = auto()
    AMY = auto()
    HEADING = auto()
    MINOR = auto()
    #: Left out of a log that sits beside a picture of the same thing.
    ROUTINE = auto()
    #: Routine, and so frequent that even prose leaves it out of a busy turn.
    CHATTER = auto()


class Told(NamedTuple):
    """The words for an event, with how they are shown."""

    words: Words
    tone: Tone = Tone.PLAIN
    apart: bool = False  # it has a line to itself, where the rest of a turn runs on
    opens: bool = False  # what was told before it belongs to another scene


class Closing(NamedTuple):
    """What is told when a game is over."""

    lost: bool
    headline: str
    figures: str = ""
    choices: Sequence[str] = ()


class Wording(NamedTuple):
    name: str  # of the game, marked for the catalog
    #: By message id: a template for the event's arguments, or a function that takes them.
    events: Mapping[str, Words | Told]
    closing: Callable[[Any], Closing]
    #: Puts the content's own texts in a view into the player's language.
    translate_view: Callable[[Any], View] = lambda view: view

    def tells(self, message_id: str) -> bool:
        """Whether a message is one of this mode's."""
        return message_id in self.events

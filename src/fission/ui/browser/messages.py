"""What the page and the game say to each other. `scripts/page_types.py` writes the other side's types."""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from fission.ui.present.presenter import Option

Pixels = Annotated[int, Meta(ge=1, le=20_000)]
Share = Annotated[float, Meta(ge=0, le=20)]


class Message(Struct, frozen=True, tag=True):
    pass


class Resized(Message, frozen=True):
    width: Pixels
    height: Pixels
    layout: Literal["upright", "sideways", "desktop"]
    touch: bool


class Pressed(Message, frozen=True):
    key: Annotated[str, Meta(min_length=1, max_length=16)]


class Acted(Message, frozen=True):
    """A tap on something, or text that was entered there."""

    action: str
    screen: int
    turn: int | None = None  # of the frame that was on show, unless the action is harmless to repeat


class Entered(Message, frozen=True):
    """A line of the plain form."""

    line: str


class Opened(Message, frozen=True):
    """The file that the player picked."""

    name: str
    data: bytes


class Hidden(Message, frozen=True):
    hidden: bool


class Joined(Message, frozen=True):
    """A page that has seen nothing yet takes a running game up."""


class Measured(Message, frozen=True):
    """A font as the page draws it, in shares of its size. Without an address, it is the usual one."""

    font: str
    height: Share
    widths: dict[str, tuple[Share, Share]]  # of each letter, and of it in bold


class Switched(Message, frozen=True):
    """Between the drawn game and the plain form."""


class Ticked(Message, frozen=True):
    pass


class Idled(Message, frozen=True):
    pass


Request = (
    Resized | Pressed | Acted | Entered | Opened | Hidden | Joined | Measured | Switched | Ticked | Idled
)


class Clip(Struct, frozen=True):
    """A part of a sound, in seconds. Without a `url` it is silence."""

    url: str
    start: float
    end: float | None
    again: float  # where each later round of a loop starts
    volume: float


class Play(Message, frozen=True):
    """The clips play in turn, after all that the channel has yet to play. A loop repeats them all."""

    channel: str
    clips: list[Clip]
    loop: bool = False
    fade: float = 0
    mixer: str = "effects"  # whose volume it has


class Stop(Message, frozen=True):
    channel: str
    fade: float = 0


class Blip(Message, frozen=True):
    pitch: int
    seconds: float
    loudness: float


class Volume(Message, frozen=True):
    gains: dict[str, float]  # of each mixer


class Download(Message, frozen=True):
    name: str
    data: bytes


class Upload(Message, frozen=True):
    pass


Effect = Play | Stop | Blip | Volume | Download | Upload


class Screen(Struct, frozen=True):
    id: int
    kind: str
    view: Raw | None  # None if it has not changed since the last frame
    is_dialog: bool
    closable: bool
    shared: dict[str, Option]  # what can be done in any running game, by name


class NextTitle(Struct, frozen=True):
    """What the page is to show on the next visit, while the game loads."""

    language: str
    screen: Screen | None  # None if the game will begin with something else


class Frame(Message, frozen=True):
    language: str
    effects: list[Effect]
    screens: list[Screen] = []  # from back to front
    turn: int = 0
    animations: bool = True
    interval: float | None = None
    said: list[str] | None = None  # new lines of the plain form
    next_title: NextTitle | None = None  # if it has changed

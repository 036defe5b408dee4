"""What the page and the game say to each other. `static/messages.d.ts` is the other side."""

from typing import Annotated

from msgspec import Meta, Struct

MOST_COLUMNS, MOST_ROWS = 400, 150


class Message(Struct, frozen=True, tag=True):
    pass


class Resized(Message, frozen=True):
    columns: Annotated[int, Meta(ge=0, le=MOST_COLUMNS)]
    rows: Annotated[int, Meta(ge=0, le=MOST_ROWS)]
    aspect: Annotated[float, Meta(ge=0.01, le=100)]  # a cell's height, in its widths
    touch: bool


class Pressed(Message, frozen=True):
    key: Annotated[str, Meta(min_length=1, max_length=16)]


class Clicked(Message, frozen=True):
    x: int
    y: int


class Scrolled(Message, frozen=True):
    rows: Annotated[int, Meta(ge=-MOST_ROWS, le=MOST_ROWS)]


class Pasted(Message, frozen=True):
    text: str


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


class Switched(Message, frozen=True):
    """Between cells and the plain form."""


class Ticked(Message, frozen=True):
    pass


class Idled(Message, frozen=True):
    pass


Request = (
    Resized
    | Pressed
    | Clicked
    | Scrolled
    | Pasted
    | Entered
    | Opened
    | Hidden
    | Joined
    | Switched
    | Ticked
    | Idled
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


class Stop(Message, frozen=True):
    channel: str
    fade: float = 0


class Blip(Message, frozen=True):
    pitch: int
    seconds: float
    loudness: float


class Volume(Message, frozen=True):
    percent: int


class Download(Message, frozen=True):
    name: str
    data: bytes


class Copy(Message, frozen=True):
    """Text for the clipboard."""

    text: str


class Upload(Message, frozen=True):
    pass


Effect = Play | Stop | Blip | Volume | Download | Copy | Upload
#: Text, its width in cells, a class and a style.
Run = tuple[str, int, str, str]
Box = tuple[float, float, float, float]


class ShownLayer(Struct, frozen=True):
    url: str
    colour: str
    box: Box  # in shares of the stage
    opacity: float
    flipped: bool
    crop: tuple[float, float, float, float] | None = None  # in shares of the picture


class Stage(Struct, frozen=True):
    box: Box  # in cells
    shown: int  # the rows of it that are not covered
    layers: list[ShownLayer]


class Frame(Message, frozen=True):
    language: str
    effects: list[Effect]
    rows: dict[int, list[Run]] = {}  # those that have changed
    height: int = 0
    field: int | None = None  # the row where text is typed
    stage: Stage | None = None
    interval: float | None = None
    said: list[str] | None = None  # new lines of the plain form

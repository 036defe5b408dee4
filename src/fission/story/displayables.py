"""What Ren'Py calls displayables: pictures, colours and texts, and the ways to put them together."""

from collections.abc import Iterator
from unicodedata import normalize

from msgspec import Struct

from fission.core.expressions import Expression
from fission.story.stage import Placement


class File(Struct, frozen=True):
    path: str
    density: float = 1  # its pixels to one of the stage's, as in `room@2.png`


class Flat(Struct, frozen=True):
    """A colour that fills the room which it is given."""

    colour: str  # `#rrggbb` or `#rrggbbaa`


class Blank(Struct, frozen=True):
    width: float = 0
    height: float = 0


#: The width, colour, and offsets across and down, of a copy that is drawn behind a text.
Outline = tuple[float, str, float, float]


class Lettering(Struct, frozen=True):
    """How a text is set. What is left empty is as the project's other texts have it."""

    font: str = ""  # as the script writes its path
    size: float = 0
    colour: str = ""
    bold: bool = False
    italic: bool = False
    align: float = 0  # of its rows, from 0 for the left to 1 for the right
    outlines: tuple[Outline, ...] = ()
    spacing: float = 0  # between its rows


class Written(Struct, frozen=True):
    text: str | Expression  # a `Text`, once it is settled
    lettering: Lettering = Lettering()
    width: float = 0  # at which it wraps, if that is less than its room


class Framed(Struct, frozen=True):
    """A picture that fills its room by stretching all but its corners."""

    child: "Look"
    borders: tuple[float, float, float, float]  # left, top, right and bottom


class Stack(Struct, frozen=True):
    """Pictures from back to front, each where its own placement puts it."""

    children: tuple["Look", ...]
    size: tuple[float, float] | None = None  # None fills the room
    fits: bool = False  # it is as large as its largest child instead


class Glide(Struct, frozen=True):
    """A step of an animation, which takes time to reach a placement. With none it is a pause."""

    placement: Placement
    seconds: float = 0
    warper: str = "linear"


class Change(Struct, frozen=True):
    """A step that shows another picture."""

    child: "Look"


class Loop(Struct, frozen=True):
    steps: "Motion"
    times: int | None  # None is for ever


class Together(Struct, frozen=True):
    tracks: tuple["Motion", ...]


class On(Struct, frozen=True):
    """Steps for a picture that comes newly on show, or else for one that takes the place of another."""

    replacing: bool
    steps: "Motion"


Motion = tuple[Glide | Change | Loop | Together | On, ...]


class Shaped(Struct, frozen=True):
    """A picture under a transform."""

    child: "Look"
    placement: Placement  # where any motion ends
    motion: Motion = ()
    origin: Placement | None = None  # where the motion starts, if this takes the place of another
    computed: tuple[tuple[str, Expression], ...] = ()  # properties that are worked out in play


# The rest depend on the state of the story, and `Depiction` settles them.


class Named(Struct, frozen=True):
    """An image's name, a file or a colour."""

    name: str
    fills: bool = False  # it has `[values]` to fill in


class Computed(Struct, frozen=True):
    name: Expression


class Switch(Struct, frozen=True):
    cases: tuple[tuple[Expression, "Look"], ...]  # the first that holds is shown


class Worn(Struct, frozen=True):
    """A layer that is shown with some attributes. Each of `needs` is a test that they must pass."""

    child: "Look"
    needs: tuple["Need", ...]


class Need(Struct, frozen=True):
    """Whether any of these attributes and further tests holds, or with `none` whether none does."""

    any_of: tuple["str | Need", ...]
    none: bool = False

    def met_by(self, attributes: frozenset[str]) -> bool:
        met = (
            each in attributes if isinstance(each, str) else each.met_by(attributes) for each in self.any_of
        )
        return any(met) != self.none


class Layered(Struct, frozen=True):
    """A `layeredimage`."""

    child: "Look"
    rivals: dict[str, frozenset[str]]  # each attribute, with those that cannot be worn with it
    defaults: tuple[str, ...]


class Proxy(Struct, frozen=True):
    """A layered image under another name."""

    of: Named


Look = (
    File
    | Flat
    | Blank
    | Written
    | Framed
    | Stack
    | Shaped
    | Named
    | Computed
    | Switch
    | Worn
    | Layered
    | Proxy
)
NOTHING = Blank()
#: Properties by Ren'Py's names. Those of a position are as in a `Placement`, and a background is a `Look`.
Style = dict[str, object]


class TitlePart(Struct, frozen=True):
    """A statement of the screen `main_menu`."""

    kind: str
    style: Style
    row: str = ""  # of our title screen, for a button
    boxed: bool = False  # it stands in a row or a column


def parts_of(look: Look | Motion) -> Iterator[Look]:
    """A look and all that it is made of, without following any name."""
    if not isinstance(look, tuple):
        yield look
    inner: list[Look | Motion] = []
    match look:
        case Shaped(child, _, motion):
            inner = [child, motion]
        case Framed(child) | Worn(child) | Layered(child) | Proxy(child):
            inner = [child]
        case Stack(children):
            inner = [*children]
        case Switch(cases):
            inner = [each for _, each in cases]
        case tuple():
            for step in look:
                match step:
                    case Change(part) | Loop(part) | On(_, part):
                        inner.append(part)
                    case Together(tracks):
                        inner += tracks
    for each in inner:
        yield from parts_of(each)


def file_key(path: str) -> str:
    """The same for every way to write one path."""
    return normalize("NFC", path.replace("\\", "/")).casefold().removeprefix("./").lstrip("/")


def image_key(name: str) -> str:
    return " ".join(normalize("NFC", name).casefold().split())

"""The stage of a `.rpy` script: which pictures stand where, and how they come and go."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fission.core.expressions import Expression
from fission.story.text import Text

FARTHEST = 20_000
_Figure = Annotated[int, Meta(ge=-FARTHEST, le=FARTHEST)] | Annotated[float, Meta(ge=-FARTHEST, le=FARTHEST)]
#: Ren'Py's transform properties. In a position or an anchor, an int is pixels and a float is a share.
Placement = dict[str, _Figure]
Effect = Literal["dissolve", "fade", "move", "hpunch", "vpunch", "pause"]
#: The property `fit` is held as a place in this list.
FITS = ("fill", "contain", "cover")
_CROP = ("xcrop", "ycrop", "xcropsize", "ycropsize")
_SEVERAL = ("align", "pos", "anchor", "offset", "xycenter", "size", "xysize", "crop")
_SIMPLE = {"zoom", "alpha", *_CROP}
_SIMPLE |= {axis + name for axis in "xy" for name in ("pos", "anchor", "offset", "zoom", "size")}
PROPERTIES = frozenset([*_SIMPLE, *_SEVERAL, "xalign", "yalign", "xcenter", "ycenter", "fit"])


def aligned(x: float, y: float) -> Placement:
    return {"xpos": x, "xanchor": x, "ypos": y, "yanchor": y}


def placement_for(name: str, value: object) -> Placement | None:
    """What one of Ren'Py's properties sets. None if we lack it, or the value does not suit it."""
    if isinstance(value, tuple | list):
        names = _CROP if name == "crop" else [axis + name.removeprefix("xy") for axis in "xy"]
        parts = [placement_for(*pair) for pair in zip(names, value, strict=False)]
        if name not in _SEVERAL or len(names) != len(value) or None in parts:
            return None
        return {key: figure for part in parts if part for key, figure in part.items()}
    if name == "fit":
        return {"fit": FITS.index(value)} if value in FITS else None
    if not (isinstance(value, int | float) and abs(value) <= FARTHEST):
        return None
    if name in ("xalign", "yalign"):
        return dict.fromkeys((name[0] + "pos", name[0] + "anchor"), value + 0)
    if name in ("xcenter", "ycenter"):
        return {name[0] + "pos": value + 0, name[0] + "anchor": 0.5}
    return {name: value + 0} if name in _SIMPLE else None


def along(figure: float, whole: float) -> float:
    return figure * whole if isinstance(figure, float) else figure


class Run(Struct, frozen=True, omit_defaults=True):
    """An animation that a `show` has started."""

    motion: str  # its key in `Script.motions`
    origin: Placement | None = None  # of the picture whose place it took


class Sprite(Struct, frozen=True, omit_defaults=True):
    tag: str
    image: str
    placement: Placement = {}  # where any animation ends
    backdrop: bool = False
    layer: int = 0  # counted from the master layer
    zorder: int = 0
    words: Text | None = None  # of `show text`
    run: Run | None = None


class Transition(Struct, frozen=True):
    effect: Effect
    seconds: float | None  # None waits for the reader
    colour: str = "#000000"  # that a fade passes through
    hard: bool = False  # a pause that no click ends, while a screen is on show


class Pose(Struct, frozen=True):
    """The statements `scene` and `show`."""

    image: tuple[str, ...]  # its tag, and then its attributes
    tag: str
    placement: Placement = {}
    behind: tuple[str, ...] = ()
    backdrop: bool = False
    layer: int | None = None
    zorder: int | None = None
    motion: str = ""  # its key in `Script.motions`
    computed: tuple[tuple[str, Expression], ...] = ()  # properties that are worked out in play


class Depict(Pose, frozen=True):
    """A `show` of a text, or of a picture whose name is worked out in play. That may give it its tag."""

    words: str | Expression | None = None
    name: str | Expression | None = None
    known_as: Expression | None = None  # its tag
    hides: bool = False


class Hide(Struct, frozen=True):
    tag: str | None  # None clears a layer
    layer: int = 0


class ClearPage(Struct, frozen=True):
    """The statement `nvl clear`."""


def placed(sprites: list[Sprite], new: Sprite, behind: tuple[str, ...]) -> list[Sprite]:
    """From back to front. A tag's new pose takes the place of its last, unless it has another depth."""
    others, rank = [each for each in sprites if each.tag != new.tag], (new.layer, new.zorder)
    peers = [each for each in sprites if (each.layer, each.zorder) == rank]
    ahead = (at for at, each in enumerate(peers) if each.tag == new.tag or each.tag in behind)
    depth = sum((each.layer, each.zorder) < rank for each in others) + next(ahead, len(peers))
    return [*others[:depth], new, *others[depth:]]

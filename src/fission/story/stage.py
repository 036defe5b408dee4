"""The stage of a `.rpy` script: which pictures stand where, and how they come and go."""

from collections.abc import Collection, Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from fission.core.grid import Point

FARTHEST = 20_000
_Figure = Annotated[int, Meta(ge=-FARTHEST, le=FARTHEST)] | Annotated[float, Meta(ge=-FARTHEST, le=FARTHEST)]
#: Ren'Py's transform properties. In a position or an anchor, an int is pixels and a float is a share.
Placement = dict[str, _Figure]
Effect = Literal["dissolve", "fade", "move", "hpunch", "vpunch", "pause"]


def aligned(x: float, y: float) -> Placement:
    return {"xpos": x, "xanchor": x, "ypos": y, "yanchor": y}


class Sprite(Struct, frozen=True, omit_defaults=True):
    tag: str
    image: str
    placement: Placement = {}
    backdrop: bool = False

    def box(self, size: Point, stage: Point, *, cover: bool = False) -> tuple[float, float, float, float]:
        """Left, top, width and height, given its picture's size. `cover` fits a backdrop to the stage."""
        at = aligned(0.5, 1.0) | self.placement
        width, height = _along(at.get("xsize", size.x), stage.x), _along(at.get("ysize", size.y), stage.y)
        fits = cover and self.backdrop and width and height
        zoom = at.get("zoom", 1) * (max(stage.x / width, stage.y / height) if fits else 1)
        width, height = abs(width * zoom * at.get("xzoom", 1)), abs(height * zoom * at.get("yzoom", 1))
        left = _along(at["xpos"], stage.x) - _along(at["xanchor"], width) + at.get("xoffset", 0)
        top = _along(at["ypos"], stage.y) - _along(at["yanchor"], height) + at.get("yoffset", 0)
        return left, top, width, height


def _along(figure: float, whole: float) -> float:
    return figure * whole if isinstance(figure, float) else figure


class Transition(Struct, frozen=True):
    effect: Effect
    seconds: float | None  # None waits for the reader
    colour: str = "#000000"  # that a fade passes through
    hard: bool = False  # a pause that no click ends, while a screen is on show


class Beat(Struct, frozen=True):
    """A change of the stage between two lines, which a screen may take time to show."""

    transition: Transition
    before: list[Sprite]
    after: list[Sprite]


class Pose(Struct, frozen=True):
    """The statements `scene` and `show`."""

    image: tuple[str, ...]  # its tag, and then its attributes
    tag: str
    placement: Placement = {}
    behind: tuple[str, ...] = ()
    backdrop: bool = False


class Hide(Struct, frozen=True):
    tag: str | None  # None clears the stage


#: For each tag, the names of its images.
Wardrobe = Mapping[str, Collection[str]]


def image_for(wanted: tuple[str, ...], shown: str, wardrobe: Wardrobe) -> str | None:
    """The image with all the wanted attributes, in any order, and the most of those that are on show."""
    names = wardrobe.get(wanted[0], ())
    if (exact := " ".join(wanted)) in names:
        return exact
    needed = {word for word in wanted if not word.startswith("-")}
    kept = set(shown.split()) - {word[1:] for word in wanted if word.startswith("-")}
    fitting = [name for name in names if needed <= set(name.split()) <= needed | kept]
    return max(fitting, key=lambda name: name.count(" "), default=None)


def posed(sprites: list[Sprite], pose: Pose, wardrobe: Wardrobe) -> list[Sprite]:
    """From back to front. A tag's new pose takes the place of its last, and stands where that stood."""
    old = next((each for each in sprites if each.tag == pose.tag), None)
    image = image_for(pose.image, old.image if old else "", wardrobe) or " ".join(pose.image)
    placement = old.placement | pose.placement if old else pose.placement
    new = Sprite(pose.tag, image, placement, old.backdrop if old else pose.backdrop)
    others = [each for each in sprites if each is not old]
    depth = sprites.index(old) if old else len(others)
    depth = min([depth, *(at for at, each in enumerate(others) if each.tag in pose.behind)])
    return [*others[:depth], new, *others[depth:]]

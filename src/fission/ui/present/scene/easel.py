"""Lays a settled picture out as layers."""

import math
from collections.abc import Callable, Iterable
from itertools import pairwise, product

from msgspec import Struct
from msgspec.structs import replace

from fission.story.displayables import Blank, File, Flat, Framed, Look, Shaped, Stack, Written
from fission.story.motion import Moment
from fission.story.stage import FITS, Placement, along
from fission.story.text import styled
from fission.ui.present.presenter import Layer
from fission.ui.present.scene.typesetting import Typesetter, opacity_of
from fission.ui.text.i18n import translation

Room = tuple[float, float]
_POSITION = ("xpos", "ypos", "xanchor", "yanchor")
_OFFSETS = ("xoffset", "yoffset")
_LARGEST = 1_000_000
_MOST_LAYERS = 2000


class Drawing(Struct, frozen=True):
    """Layers that start at (0, 0)."""

    width: float = 0
    height: float = 0
    layers: tuple[Layer, ...] = ()
    placement: Placement = {}  # where it asks to stand
    wait: float = math.inf  # seconds until it looks different

    def at(self, x: float, y: float) -> tuple[Layer, ...]:
        return tuple(replace(each, x=each.x + x, y=each.y + y) for each in self.layers)

    def corner(self, width: float, height: float, usual: Placement | None = None) -> tuple[float, float]:
        """Where it stands in a box of this size. `usual` has what its placement leaves open."""
        at = (usual or {}) | self.placement
        x = along(at.get("xpos", 0), width) - along(at.get("xanchor", 0), self.width) + at.get("xoffset", 0)
        y = along(at.get("ypos", 0), height) - along(at.get("yanchor", 0), self.height) + at.get("yoffset", 0)
        return x, y

    def within(
        self, x: float, y: float, width: float, height: float, usual: Placement | None = None
    ) -> tuple[Layer, ...]:
        left, top = self.corner(width, height, usual)
        return self.at(x + left, y + top)

    def scaled(self, across: float, down: float) -> "Drawing":
        """A negative factor `across` flips it."""
        if across == down == 1:
            return self
        wide, down = (
            min(abs(across), _LARGEST / max(1, self.width)),
            min(abs(down), _LARGEST / max(1, self.height)),
        )
        layers = tuple(
            replace(
                each,
                x=(self.width - each.x - each.width if across < 0 else each.x) * wide,
                y=each.y * down,
                width=each.width * wide,
                height=each.height * down,
                flipped=each.flipped != (across < 0),
                words=each.words and each.words.scaled(min(wide, down)),
            )
            for each in self.layers
        )
        return replace(self, width=self.width * wide, height=self.height * down, layers=layers)

    def cropped(self, x: float, y: float, width: float, height: float) -> "Drawing":
        parts = (clipped(each, width, height) for each in self.at(-x, -y))
        return replace(self, width=max(0, width), height=max(0, height), layers=tuple(filter(None, parts)))


def clipped(layer: Layer, width: float, height: float) -> Layer | None:
    """What is inside a box at (0, 0). A text is kept whole if any of it is."""
    left, top = max(0, layer.x), max(0, layer.y)
    wide, high = min(width, layer.x + layer.width) - left, min(height, layer.y + layer.height) - top
    if min(wide, high) <= 0:
        return None
    if layer.words or (wide, high) == (layer.width, layer.height):
        return layer
    x, y, across, down = layer.crop or (0, 0, 1, 1)
    lost = layer.x + layer.width - left - wide if layer.flipped else left - layer.x
    across, down = across / layer.width, down / layer.height
    crop = x + lost * across, y + (top - layer.y) * down, wide * across, high * down
    return replace(layer, x=left, y=top, width=wide, height=high, crop=crop if layer.file else None)


class Easel:
    def __init__(self, file_layer: Callable[[str], Layer | None], typesetter: Typesetter) -> None:
        """`file_layer` gives a picture file at its own size, if it can be read."""
        self.typesetter = typesetter
        self._file_layer = file_layer

    def draw(
        self, look: Look, room: Room, seconds: float | None = None, usual: Placement | None = None
    ) -> Drawing:
        """A picture that has been on show for so many `seconds`, or with None as it comes to rest.

        A motion starts from the `usual` placement.
        """
        match look:
            case File(path, density) if layer := self._file_layer(path):
                return Drawing(layer.width, layer.height, (layer,)).scaled(1 / density, 1 / density)
            case Flat(colour):
                return Drawing(*room, (Layer(0, 0, *room, colour=colour[:7], opacity=opacity_of(colour)),))
            case Blank(width, height):
                return Drawing(width, height)
            case Written(str(text), lettering, width):
                line = styled(text, translation, self.typesetter.whole(lettering).size)
                layer = self.typesetter.layer(line, lettering, width or room[0])
                return Drawing(layer.width, layer.height, (layer,))
            case Framed(child, borders):
                return _framed(self.draw(child, room, seconds), borders, room)
            case Stack(children, size, fits):
                return _stacked(
                    [self.draw(each, size or room, seconds) for each in children], size or room, fits
                )
            case Shaped():
                return self._shaped(look, room, seconds, usual or {})
        return Drawing()

    def _shaped(self, look: Shaped, room: Room, seconds: float | None, usual: Placement) -> Drawing:
        at, child, wait = look.placement, look.child, math.inf
        if look.motion:
            start, replacing = usual | (look.origin or {}), look.origin is not None
            rest = Moment(look.motion, replacing=replacing)
            now = rest if seconds is None else Moment(look.motion, seconds, start, room, replacing=replacing)
            untouched = {name: figure for name, figure in at.items() if name not in rest.placement}
            at, child = (look.origin or {}) | untouched | now.placement, now.child or child
            wait = wait if seconds is None else now.wait
        offered = max(0, along(at.get("xsize", 1.0), room[0])), max(0, along(at.get("ysize", 1.0), room[1]))
        drawing = _sized(self.draw(child, offered, seconds), at, offered)
        zoom, layers = at.get("zoom", 1), None
        drawing = drawing.scaled(zoom * at.get("xzoom", 1), zoom * at.get("yzoom", 1))
        if (alpha := max(0, at.get("alpha", 1))) < 1:
            layers = tuple(replace(each, opacity=each.opacity * alpha) for each in drawing.layers)
        placement = drawing.placement | {name: at[name] for name in _POSITION if name in at}
        placement |= {name: placement.get(name, 0) + at[name] for name in _OFFSETS if name in at}
        return Drawing(
            drawing.width, drawing.height, layers or drawing.layers, placement, min(wait, drawing.wait)
        )


def _sized(drawing: Drawing, at: Placement, offered: Room) -> Drawing:
    """Cropped, and then brought to the size that is asked for."""
    if "xcropsize" in at:
        wholes = 2 * (drawing.width, drawing.height)
        sides = (at.get(each, 0) for each in ("xcrop", "ycrop", "xcropsize", "ycropsize"))
        drawing = drawing.cropped(*map(along, sides, wholes))
    if min(drawing.width, drawing.height) < 0.001:
        return drawing
    factors = {"xsize": offered[0] / drawing.width, "ysize": offered[1] / drawing.height}
    asked = {name: factor for name, factor in factors.items() if name in at}
    if at.get("fit", 0) == FITS.index("fill"):
        return drawing.scaled(asked.get("xsize", 1), asked.get("ysize", 1))
    factor = (max if at["fit"] == FITS.index("cover") else min)((asked or factors).values())
    return drawing.scaled(factor, factor)


def in_sight(layer: Layer, stage: Room) -> bool:
    """Whether any of it is on the stage, and its figures are of a size to be drawn."""
    across, down = -layer.width <= layer.x <= stage[0], -layer.height <= layer.y <= stage[1]
    return (
        across and down and layer.width + layer.height + (layer.words.size if layer.words else 0) < _LARGEST
    )


def _stacked(parts: list[Drawing], size: Room, fits: bool) -> Drawing:
    if fits:
        size = max((each.width for each in parts), default=0), max((each.height for each in parts), default=0)
    layers = [layer for each in parts for layer in each.within(0, 0, *size)]
    return Drawing(*size, tuple(layers[:_MOST_LAYERS]), wait=_soonest(parts))


def _soonest(parts: Iterable[Drawing]) -> float:
    return min((each.wait for each in parts), default=math.inf)


def _framed(inner: Drawing, borders: tuple[float, float, float, float], room: Room) -> Drawing:
    def cuts(before: float, after: float, have: float, want: float) -> Iterable[tuple[Room, Room]]:
        """Along one axis, each stretch of the picture with the stretch of the room that it fills."""
        shrink = max(0, min(1, min(have - 2, want) / (before + after))) if before + after else 0
        before, after = before * shrink, after * shrink
        edges = [pairwise((0, before, whole - after, whole)) for whole in (have, want)]
        return [(old, new) for old, new in zip(*edges, strict=True) if old[1] > old[0] and new[1] > new[0]]

    left, top, right, bottom = borders if any(each.file for each in inner.layers) else (0, 0, 0, 0)
    columns, rows = cuts(left, right, inner.width, room[0]), cuts(top, bottom, inner.height, room[1])
    layers: list[Layer] = []
    for ((x, x_end), (to_x, to_x_end)), ((y, y_end), (to_y, to_y_end)) in product(columns, rows):
        piece = inner.cropped(x, y, x_end - x, y_end - y)
        layers += piece.scaled((to_x_end - to_x) / piece.width, (to_y_end - to_y) / piece.height).at(
            to_x, to_y
        )
    return Drawing(*room, tuple(layers[:_MOST_LAYERS]), wait=inner.wait)

"""Texts, windows and buttons in a project's own styles."""

from collections.abc import Sequence

from msgspec.structs import replace

from fission.story.depiction import Depiction
from fission.story.displayables import Flat, Lettering, Look, Shaped, Style
from fission.story.stage import PROPERTIES, Placement, along
from fission.story.text import Styled
from fission.story.theme import figure_in, lettering_from
from fission.ui.present.presenter import Layer
from fission.ui.present.scene.assets import Assets
from fission.ui.present.scene.easel import Drawing, Room

_SIZES = ("xsize", "ysize")


def placement_in(style: Style) -> Placement:
    """Where a style puts a thing, without its size."""
    figures = {name: each for name, each in style.items() if isinstance(each, int | float)}
    return {name: each for name, each in figures.items() if name in PROPERTIES and name not in _SIZES}


def padding_in(style: Style) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    given = style.get("padding")
    sides = (*given, *given)[:4] if isinstance(given, tuple) and len(given) in (2, 4) else (0, 0, 0, 0)
    left, top, right, bottom = (
        figure_in(style, f"{side}_padding", figure_in(style, f"{axis}padding", figure_in({"": each}, "")))
        for side, axis, each in zip(("left", "top", "right", "bottom"), "xyxy", sides, strict=True)
    )
    return left, top, right, bottom


def piled(parts: Sequence[Drawing], spacing: float, *, across: bool = False) -> Drawing:
    """One below another, or else side by side."""
    wide, high = (max((getattr(each, side) for each in parts), default=0) for side in ("width", "height"))
    layers: list[Layer] = []
    reach = 0.0
    for each in parts:
        box = (reach, 0, each.width, high) if across else (0, reach, wide, each.height)
        layers += each.within(*box)
        reach += (each.width if across else each.height) + spacing
    reach = max(0, reach - spacing)
    return Drawing(reach if across else wide, high if across else reach, tuple(layers))


class Panels:
    def __init__(self, assets: Assets, depiction: Depiction) -> None:
        self.stage: Room = assets.stage
        self.theme = assets.theme
        self._easel = assets.easel
        self._depiction = depiction

    def lettering(self, style: Style, colour: str = "color") -> Lettering:
        """`colour` names the property that has it, such as `hover_color`."""
        given = style | {"color": style.get(colour) or style.get("color")}
        return lettering_from(given, self._easel.typesetter.usual)

    def picture(self, look: object, room: Room, placement: Placement | None = None) -> Drawing:
        if not isinstance(look, Look):
            return Drawing()
        return self._easel.draw(Shaped(self._depiction.of(look), placement or {}), room)

    def text(self, line: Styled, style: Style, room: float, colour: str = "color") -> Drawing:
        return self.placed(self._easel.typesetter.layer(line, self.lettering(style, colour), room), style)

    def placed(self, text: Layer, style: Style, width: float = 0) -> Drawing:
        """A text where its style puts it. Its rows are aligned in a `width`, if it has one."""
        spare = max(0, width - text.width)
        text = replace(text, x=spare * self.lettering(style).align)
        return Drawing(text.width + spare, text.height, (text,), placement_in(style))

    def size(self, style: Style, axis: str, room: Room, usual: float) -> float:
        whole = room[axis == "y"]
        if (stated := figure_in(style, f"{axis}size", -1)) >= 0:
            return along(stated, whole)
        return (
            whole
            if style.get(f"{axis}fill")
            else max(usual, along(figure_in(style, f"{axis}minimum"), whole))
        )

    def inside(self, style: Style, room: Room) -> tuple[float, float, float, float]:
        """The box that a window has for what it holds, if it is as large as it may be."""
        left, top, right, bottom = padding_in(style)
        width, height = (self.size(style, axis, room, whole) for axis, whole in zip("xy", room, strict=True))
        return left, top, max(1, width - left - right), max(1, height - top - bottom)

    def window(
        self, style: Style, parts: Sequence[Drawing], room: Room, state: str = "", lacking: str = ""
    ) -> Drawing:
        """A background around its parts. `lacking` is the colour for one whose file is missing."""
        left, top, right, bottom = padding_in(style)
        width = self.size(style, "x", room, max((each.width for each in parts), default=0) + left + right)
        height = self.size(style, "y", room, max((each.height for each in parts), default=0) + top + bottom)
        look = style.get(f"{state}background", style.get("background"))
        ground = self.picture(look, (width, height))
        if lacking and not ground.layers and not style.get("bare"):
            ground = self.picture(Flat(lacking), (width, height))
        inner = (each.within(left, top, width - left - right, height - top - bottom) for each in parts)
        layers = (*ground.within(0, 0, width, height), *(layer for each in inner for layer in each))
        return Drawing(width, height, layers, placement_in(style))

    def button(
        self, name: str, label: Styled, action: str, own: Style | None = None, lacking: str = ""
    ) -> Drawing:
        """In the style of this name, and that of its text. With no action it is greyed."""
        own = own or {}
        frame = self.theme.style(name) | own
        words = self.theme.style(f"{name}_text") | {
            key[5:]: own[key] for key in own if key.startswith("text_")
        }
        room = self.inside(frame, self.stage)[2]

        def drawn(state: str, colour: str) -> Drawing:
            return self.window(frame, [self.text(label, words, room, colour)], self.stage, state, lacking)

        if not action:
            return drawn("idle_", "insensitive_color")
        return clickable(drawn("idle_", "idle_color"), drawn("hover_", "hover_color"), action)


def clickable(idle: Drawing, hover: Drawing, action: str) -> Drawing:
    states = [replace(each, action=action, lit=False) for each in idle.layers]
    states += (replace(each, action=action, lit=True) for each in hover.layers or idle.layers)
    return replace(idle, layers=(Layer(0, 0, idle.width, idle.height, action=action), *states))

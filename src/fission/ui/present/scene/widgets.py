"""Lays a story's screens out as layers, by Ren'Py's rules for sizes and places."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from fission.story.displayables import NOTHING, Flat, Lettering, Look, Shaped, Written
from fission.story.screens.elements import BARS, BUTTONS, Element
from fission.story.stage import FARTHEST, PROPERTIES, Placement
from fission.story.theme import lettering_from
from fission.ui.present.presenter import Layer
from fission.ui.present.scene.assets import Assets
from fission.ui.present.scene.easel import Drawing, Room
from fission.ui.present.scene.widget_dress import Dress, State

_POSITION = ("xpos", "ypos", "xanchor", "yanchor", "xoffset", "yoffset")
_UNSEEN = ("timer", "key", "on", "dismiss")
_MOST_LAYERS = 4000
_SCROLLBAR = 10
#: Gives the action for something that can be done to an element, or one that does nothing.
ActionOf = Callable[[Element, str], str]


def _together(size: Room, parts: Iterable[Iterable[Layer]]) -> Drawing:
    return Drawing(*size, tuple(layer for part in parts for layer in part)[:_MOST_LAYERS])


def _largest(parts: Sequence[Drawing]) -> Room:
    return max((each.width for each in parts), default=0), max((each.height for each in parts), default=0)


def _area(size: Room, action: str, x: float = 0, y: float = 0) -> Layer:
    return Layer(x, y, *size, action=action)


def _rows_within(layer: Layer, height: float) -> Layer:
    """A text less its rows that stand out of a box."""
    if not (words := layer.words):
        return layer
    tops = (layer.y + row * words.row_height for row in range(len(words.rows)))
    rows = (
        each if -2 <= top <= height + 2 - words.row_height else ()
        for each, top in zip(words.rows, tops, strict=True)
    )
    return replace(layer, words=replace(words, rows=tuple(rows)))


class Widgets:
    def __init__(
        self, assets: Assets, action_of: ActionOf, scrolled: Mapping[str, float], wanted: str = ""
    ) -> None:
        """`scrolled` has how far each viewport is. One that holds the `wanted` action moves to show it."""
        #: Each viewport that has more than it shows, with how far it is scrolled.
        self.scrolled: dict[str, float] = {}
        self.placed: set[str] = set()  # the actions that have an area, even one that is scrolled away
        self._assets = assets
        self._easel = assets.easel
        self._action_of = action_of
        self._asked = scrolled
        self._wanted = wanted

    def screen(self, root: Element, stage: Room) -> tuple[Layer, ...]:
        return self._fixed(root, Dress({}, State()), stage).layers

    def _draw(self, element: Element, offered: Room, state: State) -> Drawing:
        if element.kind in BUTTONS:
            return self._button(element, offered, state)
        return self._placed(element, Dress(element.looks, state), offered)

    def _placed(self, element: Element, dress: Dress, offered: Room) -> Drawing:
        """With its own place, and under the transform that `at` names."""
        if element.kind == "add":
            own = dress.placement([*PROPERTIES, "fit"])
            drawing = self._easel.draw(Shaped(dress.picture("picture"), own), offered)
        else:
            drawing = self._content(element, dress, dress.room(offered))
            drawing = _transformed(drawing, dress.placement([*_POSITION, "zoom", "xzoom", "yzoom", "alpha"]))
        if not isinstance(at := dress.get("at"), Shaped):
            return drawing
        faded = at.motion and not at.placement.get(
            "alpha", 1
        )  # it would fade in and out, and we do not move it
        return _transformed(drawing, at.placement | ({"alpha": 1} if faded else {}))

    def _content(self, element: Element, dress: Dress, room: Room) -> Drawing:
        match element.kind:
            case "text" | "input":
                return self._text(element, dress, room)
            case "vbox" | "hbox":
                return self._box(element, dress, room, across=element.kind == "hbox")
            case "side":
                return self._box(
                    element, dress, room, across=not {"t", "b"} & set(str(dress.get("places")).split())
                )
            case "grid":
                return self._grid(element, dress, room)
            case "viewport" | "vpgrid":
                return self._viewport(element, dress, room)
            case "null":
                return Drawing(*dress.size((dress.pixels("width"), dress.pixels("height")), room))
            case "imagemap":
                return self._imagemap(element, dress, room)
            case "hotspot":
                return self._hotspot(element, dress, room)
            case "mousearea":
                return Drawing(
                    *room, (_area(room, action),) if (action := self._pressed(element, room)) else ()
                )
            case kind if kind in BARS:
                return self._bar(element, dress, room)
            case "fixed" | "transform" | "nearrect":
                return self._fixed(element, dress, room)
        return self._window(element, dress, room)

    def _children(self, element: Element, room: Room, state: State) -> list[Drawing]:
        return [self._draw(each, room, state) for each in element.children if each.kind not in _UNSEEN]

    def _pressed(self, element: Element, size: Room, does: str = "action") -> str:
        if action := self._action_of(element, does) if min(size) >= 1 else "":
            self.placed.add(action)
        return action

    # Texts and bars

    def _text(self, element: Element, dress: Dress, room: Room) -> Drawing:
        names = (
            "font",
            "size",
            "color",
            "bold",
            "italic",
            "textalign",
            "text_align",
            "outlines",
            "line_spacing",
        )
        lettering = lettering_from({name: dress.get(name) for name in names}, Lettering())
        typing = element.kind == "input"
        words = self._easel.draw(Written(element.text or "_" * typing, lettering), (max(1, room[0]), room[1]))
        size = dress.size((words.width, words.height), room)
        area = [_area(size, action)] if typing and (action := self._pressed(element, size, "type")) else []
        return _together(size, [words.at((size[0] - words.width) * lettering.align, 0), area])

    def _bar(self, element: Element, dress: Dress, room: Room) -> Drawing:
        spot = _spot(dress) if element.kind == "hotbar" else None
        (width, height), upright = (size := spot[2:] if spot else room), element.kind == "vbar"
        share = element.gauge.share if element.gauge else 0
        share = 1 - share if dress.get("bar_invert") else share
        x, y, wide, high = (
            (0, height * (1 - share), width, height * share) if upright else (0, 0, width * share, height)
        )
        maps = Dress(dress.state.imagemap or {}, State("hover"))
        fore = (
            self._cut(maps.image(), spot, room) if spot else self._easel.draw(dress.picture("fore_bar"), size)
        )
        parts = [
            self._easel.draw(dress.picture("aft_bar"), size).layers,
            fore.cropped(x, y, wide, high).at(x, y),
        ]
        ways = {
            "less": (x, y, wide, high),
            "more": (0, 0, width, y) if upright else (wide, 0, width - wide, height),
        }
        for does, (left, top, *part) in ways.items() if element.gauge and element.gauge.step else ():
            if action := self._pressed(element, (part[0], part[1]), does):
                parts.append((_area((part[0], part[1]), action, left, top),))
        return replace(_together(size, parts), placement=_place_of(spot))

    # Buttons

    def _button(self, element: Element, offered: Room, outer: State) -> Drawing:
        state = State("idle" if element.sensitive else "insensitive", element.selected, outer.imagemap)
        idle = self._placed(element, Dress(element.looks, state), offered)
        if outer.name == "hover" or not (
            element.sensitive and (action := self._pressed(element, (idle.width, idle.height)))
        ):
            return idle
        hover = self._placed(element, Dress(element.looks, state._replace(name="hover")), offered)
        (x, y), (left, top) = hover.corner(*offered), idle.corner(*offered)
        masked = self._opaque(idle, action) if element.looks.get("focus_mask") else []
        areas = masked or [_area((idle.width, idle.height), action)]
        layers = (
            areas,
            (each if each.action else replace(each, action=action, lit=False) for each in idle.layers),
            (replace(each, action=action, lit=True) for each in hover.at(x - left, y - top)),
            _ring(areas, action) if hover.layers == idle.layers else (),
        )
        return replace(_together((idle.width, idle.height), layers), placement=idle.placement)

    def _opaque(self, drawing: Drawing, action: str) -> list[Layer]:
        """Where a button of one picture takes clicks, if it lets them through its transparent parts."""
        if len(drawing.layers) != 1 or not (layer := drawing.layers[0]).file or layer.crop:
            return []
        return [
            _area(
                (wide * layer.width, high * layer.height),
                action,
                layer.x + (1 - x - wide if layer.flipped else x) * layer.width,
                layer.y + y * layer.height,
            )
            for x, y, wide, high in self._assets.opaque_parts(Path(layer.file))
        ]

    def _imagemap(self, element: Element, dress: Dress, room: Room) -> Drawing:
        ground = dress.picture("ground")
        picture = self._easel.draw(dress.image() if ground == NOTHING else ground, room)
        size = (picture.width, picture.height) if picture.layers else room
        parts = self._children(element, size, dress.state._replace(imagemap=dress.looks))
        return _together(size, [picture.layers, *(each.within(0, 0, *size) for each in parts)])

    def _cut(self, picture: Look, spot: tuple[float, float, float, float], room: Room) -> Drawing:
        return self._easel.draw(picture, room).cropped(*spot)

    def _hotspot(self, element: Element, dress: Dress, room: Room) -> Drawing:
        spot, maps = _spot(dress), Dress(dress.state.imagemap or {}, dress.state)
        picture = maps.image() if element.sensitive else maps.picture("insensitive_image")
        parts = (each.within(0, 0, *spot[2:]) for each in self._children(element, spot[2:], dress.state))
        return replace(
            _together(spot[2:], [self._cut(picture, spot, room).layers, *parts]), placement=_place_of(spot)
        )

    # Boxes

    def _fixed(self, element: Element, dress: Dress, room: Room) -> Drawing:
        parts = self._children(element, room, dress.state)
        fits = dress.get("fit_first") or (element.kind == "transform" and len(parts) == 1)
        width, height = _largest(parts[:1] if fits else parts)
        size = (
            width if fits or dress.get("xfit") else room[0],
            height if fits or dress.get("yfit") else room[1],
        )
        return _together(size, (each.within(0, 0, *size) for each in parts))

    def _window(self, element: Element, dress: Dress, room: Room) -> Drawing:
        """A frame, a label or a button: one child, with a background, padding and margins."""
        margin = dress.edges("margin")
        left, top, right, bottom = map(sum, zip(margin, dress.edges("padding"), strict=True))
        child = self._inside(element, dress, (max(0, room[0] - left - right), max(0, room[1] - top - bottom)))
        width, height = dress.size((child.width + left + right, child.height + top + bottom), room)
        inner = max(0, width - margin[0] - margin[2]), max(0, height - margin[1] - margin[3])
        back, front = (
            self._easel.draw(dress.picture(name), inner).within(margin[0], margin[1], *inner)
            for name in ("background", "foreground")
        )
        return _together(
            (width, height),
            [back, child.within(left, top, width - left - right, height - top - bottom), front],
        )

    def _inside(self, element: Element, dress: Dress, room: Room) -> Drawing:
        if "words" in element.looks:
            words = Element(
                "text", element.key, element.line, looks=element.looks["words"], text=element.text
            )
            return self._draw(words, room, dress.state)
        if element.kind == "imagebutton":
            return self._easel.draw(dress.image(), room)
        match self._children(element, room, dress.state):
            case []:
                return self._easel.draw(dress.picture("child"), room)
            case [only]:
                return only
            case several:
                return _together(room, (each.within(0, 0, *room) for each in several))

    def _box(self, element: Element, dress: Dress, room: Room, *, across: bool) -> Drawing:
        """Its children follow each other, and with `box_wrap` go on in a further row."""

        def turned(along_it: float, athwart: float) -> Room:
            return (along_it, athwart) if across else (athwart, along_it)

        (length, breadth), gap, wraps = turned(*room), dress.pixels("spacing"), dress.get("box_wrap")
        rows: list[list[Drawing]] = [[]]
        used = 0.0
        for child in (each for each in element.children if each.kind not in _UNSEEN):
            left = length if wraps or used >= length else length - used
            part = self._draw(child, turned(left, breadth), dress.state)
            needs = turned(part.width, part.height)[0]
            if wraps and rows[-1] and used + needs > length:
                rows.append([])
                used = 0
            rows[-1].append(part)
            used += needs + gap
        lengths = [
            sum(turned(each.width, each.height)[0] + gap for each in row) - gap * bool(row) for row in rows
        ]
        breadths = [turned(*_largest(row))[1] for row in rows]
        size = dress.size(turned(max(lengths), sum(breadths)), room)
        (length, breadth), fills = turned(*size), dress.get("xfill" if across else "yfill")
        layers, start = [], 0.0
        for row, needed, wide in zip(rows, lengths, breadths if rows[1:] else [breadth], strict=True):
            at, spare = 0.0, max(0, length - needed) / len(row) if fills and row else 0
            for part in row[::-1] if dress.get("box_reverse") else row:
                own = turned(part.width, part.height)[0] + spare
                layers.append(part.within(*turned(at, start), *turned(own, wide)))
                at += own + gap
            start += wide
        return _together(size, layers)

    def _grid(self, element: Element, dress: Dress, room: Room) -> Drawing:
        count = max(1, sum(each.kind not in _UNSEEN for each in element.children))
        columns, rows = (max(0, int(dress.pixels(name))) for name in ("cols", "rows"))
        downward = bool(dress.get("transpose")) or (bool(rows) and not columns)
        columns = columns or -(-count // (rows or count))
        rows = max(rows, -(-count // columns))
        gaps = [dress.pixels(f"{axis}spacing", usual=dress.pixels("spacing")) for axis in "xy"]
        shares = (room[0] + gaps[0]) / columns - gaps[0], (room[1] + gaps[1]) / rows - gaps[1]
        fills = [bool(dress.get(f"{axis}fill")) and element.kind == "grid" for axis in "xy"]
        parts = self._children(
            element, (shares[0] if fills[0] else room[0], shares[1] if fills[1] else room[1]), dress.state
        )
        width, height = (
            share if fill else most for share, fill, most in zip(shares, fills, _largest(parts), strict=True)
        )
        places = (divmod(at, rows) if downward else divmod(at, columns)[::-1] for at in range(len(parts)))
        layers = (
            part.within(column * (width + gaps[0]), row * (height + gaps[1]), width, height)
            for part, (column, row) in zip(parts, places, strict=True)
        )
        return _together((columns * (width + gaps[0]) - gaps[0], rows * (height + gaps[1]) - gaps[1]), layers)

    def _viewport(self, element: Element, dress: Dress, room: Room) -> Drawing:
        """It scrolls up and down. What is too wide for it is made smaller."""
        inner = max(1, room[0] - _SCROLLBAR), room[1]
        if element.kind == "vpgrid":
            whole = self._grid(element, dress, inner)
        else:
            whole = self._inside(element, dress, inner)
        whole = whole.scaled(*2 * [min(1, room[0] / max(1, whole.width))])
        size = width, height = (
            room
            if element.kind == "viewport"
            else dress.size((min(room[0], whole.width + _SCROLLBAR), min(room[1], whole.height)), room)
        )
        if whole.height <= height + 1:
            return _together(size, [whole.within(0, 0, *size)])
        top = self._asked.get(element.key, dress.pixels("yinitial", whole.height))
        for area in (
            each for each in whole.layers if self._wanted and each.action == self._wanted and each.lit is None
        ):
            top = min(area.y, max(top, area.y + area.height - height))
        self.scrolled[element.key] = top = max(0, min(whole.height - height, top))
        x, y, length = width - _SCROLLBAR, top * height / whole.height, height * height / whole.height
        bar = (
            *self._easel.draw(Flat("#888888c0"), (_SCROLLBAR, length)).at(x, y),
            _area((_SCROLLBAR, y), "scroll -3", x),
            _area((_SCROLLBAR, height - y - length), "scroll 3", x, y + length),
        )
        return _together(
            size, [(_rows_within(each, height) for each in whole.cropped(0, top, *size).layers), bar]
        )


def _spot(dress: Dress) -> tuple[float, float, float, float]:
    match dress.get("spot"):
        case [int() | float() as x, int() | float() as y, int() | float() as wide, int() | float() as high]:
            if max(map(abs, (x, y, wide, high))) <= FARTHEST:
                return x, y, max(0, wide), max(0, high)
    return 0, 0, 0, 0


def _place_of(spot: tuple[float, float, float, float] | None) -> Placement:
    return {"xpos": round(spot[0]), "ypos": round(spot[1])} if spot else {}


def _ring(areas: list[Layer], action: str) -> list[Layer]:
    """Shows that a button is lit, if it has no look of its own for that."""
    left, top = min(each.x for each in areas), areas[0].y
    width, height = max(each.x + each.width for each in areas) - left, areas[-1].y + areas[-1].height - top
    edges = (0, 0, width, 2), (0, height - 2, width, 2), (0, 0, 2, height), (width - 2, 0, 2, height)
    return [
        Layer(left + x, top + y, wide, high, "", "#8fc8ee", 0.7, action=action, lit=True)
        for x, y, wide, high in edges
    ]


def _transformed(drawing: Drawing, at: Placement) -> Drawing:
    zoom, alpha = at.get("zoom", 1), max(0, min(1, at.get("alpha", 1)))
    drawing = drawing.scaled(zoom * at.get("xzoom", 1), zoom * at.get("yzoom", 1))
    if alpha < 1:
        drawing = replace(
            drawing, layers=tuple(replace(each, opacity=each.opacity * alpha) for each in drawing.layers)
        )
    return replace(
        drawing, placement=drawing.placement | {name: at[name] for name in _POSITION if name in at}
    )

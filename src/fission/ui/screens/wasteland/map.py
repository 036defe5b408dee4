"""Draws a window of the map, its legend, and the short list of what is carried."""

from typing import NamedTuple

from fission.core.grid import Point
from fission.ui.controls.actions import Do
from fission.ui.present.wasteland.bag import ItemView
from fission.ui.present.wasteland.view import MapScreen, MapWindow, Marker
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Span, joined, pad
from fission.ui.screens.wasteland.signs import faded, moonlit, tile_set
from fission.ui.text.i18n import _
from fission.ui.text.names import COMPASS, bearing, tile_name
from fission.wasteland.tiles import Tile

SIDEBAR = 25
PURSUER = Span("@!", "bold #b4b4b4")


class Viewport(NamedTuple):
    """Where on the screen a window of the map is drawn."""

    window: MapWindow
    zoom: int
    top: int  # its first line

    def cell_at(self, x: int, y: int) -> Point | None:
        column, row, tiles = x // (2 * self.zoom), (y - self.top) // self.zoom, self.window.tiles
        is_on_map = 0 <= row < len(tiles) and column < len(tiles[0])
        return self.window.origin.plus(Point(column, row)) if is_on_map else None

    def lines(self, view: MapScreen, glyphs: palette.Glyphs, *, shaped: bool) -> list[Line]:
        window, party = self.window, self.window.party
        lit = (moonlit if view.status.night else tile_set)(glyphs, shaped=shaped)
        dim = faded(glyphs, shaped=shaped)
        rows = [list(map(dim.__getitem__, tiles)) for tiles in window.tiles]
        for row, tiles, reach in zip(rows, window.tiles, window.in_sight, strict=True):
            in_sight = slice(max(0, party.x - reach), party.x + reach + 1)
            row[in_sight] = map(lit.__getitem__, tiles[in_sight])
        for each in window.markers:
            rows[each.at.y][each.at.x] = _marker(each, glyphs) or lit[Tile.TARGET]
        rows[party.y][party.x] = Span("@a" if view.header.amy else "@ ", palette.PLAYER)
        if self.zoom > 1:
            rows = [[span._replace(text=span.text * self.zoom) for span in row] for row in rows]
        return [line for row in rows for line in [joined(row)] * self.zoom]


def _marker(marker: Marker, glyphs: palette.Glyphs) -> Span | None:
    if marker.kind == "pursuer":
        return PURSUER
    if marker.kind == "detour":
        return Span(f"?{marker.number}", f"reverse {palette.KEY if marker.aimed else palette.GOOD}")
    text = f">{marker.number}" if marker.number else marker.bearing and arrow_to(marker.bearing, glyphs)
    return Span(text, f"reverse {palette.KEY if marker.aimed else palette.STRONG}") if text else None


def arrow_to(point_of_compass: str, glyphs: palette.Glyphs) -> str:
    return glyphs.arrows[list(COMPASS).index(point_of_compass)]


def arrow(offset: Point, glyphs: palette.Glyphs) -> str:
    return arrow_to(bearing(offset), glyphs)


def legend(glyphs: palette.Glyphs, *, shaped: bool = False) -> list[Line]:
    entries = [(Span("@a", palette.PLAYER), _("you and Amy"))]
    tiles = tile_set(glyphs, shaped=shaped)
    entries += [(span, tile_name(tile)) for tile, span in tiles.items() if tile is not Tile.UNSEEN]
    return [[span, Span(f" {name}", palette.PAST)] for span, name in entries]


def carried_lines(items: list[ItemView]) -> list[Line]:
    """Each item with its key. A click uses it."""
    lines = []
    for item in items:
        use, count = Do(f"use {item.id}"), f"{'*' if item.worn else item.count:>3}"
        name = Span(pad(item.name, SIDEBAR - 8) + count, "", use)
        lines.append([Span(f"{item.key:1} ", palette.KEY, use), name])
    return lines

"""The map, and the panel that is beside it under edition 1."""

from typing import NamedTuple, Self

from fission.core.grid import Point
from fission.ui.controls.actions import Action, Do
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, joined, pad
from fission.ui.screens.shell import Shell
from fission.ui.screens.wasteland.signs import faded, moonlit, tile_set
from fission.ui.text.i18n import _
from fission.ui.text.names import COMPASS, bearing, capital, item_name, tile_name, way_to
from fission.wasteland.game import Wasteland
from fission.wasteland.rules import Rules
from fission.wasteland.tiles import Tile
from fission.wasteland.view import Status
from fission.wasteland.world import disc

SIDEBAR = 25
#: From this size on, edition 2 draws each tile twice as large.
_ROOMY = Size(92, 28)


class Viewport(NamedTuple):
    """Which cells of the world a map shows, and where on the screen."""

    origin: Point  # the cell at its top left
    columns: int
    rows: int
    zoom: int
    top: int  # its first line

    @classmethod
    def of(cls, status: Status, size: Size, top: int) -> Self:
        """Edition 2's routes all lead east, so it shows more of that side."""
        shaped = status.capacity is not None
        zoom = 2 if shaped and size.width >= _ROOMY.width and size.height >= _ROOMY.height else 1
        columns, rows = size.width // (2 * zoom), size.height // zoom
        eye = Point(columns // (3 if shaped else 2), rows // 2)
        return cls(status.position.minus(eye), columns, rows, zoom, top)

    @property
    def width(self) -> int:
        return 2 * self.zoom * self.columns

    def cell_at(self, x: int, y: int) -> Point | None:
        column, row = x // (2 * self.zoom), (y - self.top) // self.zoom
        return (
            self.origin.plus(Point(column, row)) if column < self.columns and 0 <= row < self.rows else None
        )


def map_lines(wasteland: Wasteland, status: Status, glyphs: palette.Glyphs, port: Viewport) -> list[Line]:
    shaped = status.capacity is not None
    eye, sight = status.position.minus(port.origin), disc(status.sight)
    lit, dim = (moonlit if status.night else tile_set)(glyphs, shaped=shaped), faded(glyphs, shaped=shaped)
    rows = []
    for y, tiles in enumerate(wasteland.chart(port.origin, port.columns, port.rows)):
        reach = sight.get(y - eye.y, -1)
        rows.append([(lit if abs(x - eye.x) <= reach else dim)[tile] for x, tile in enumerate(tiles)])
    for number, route in enumerate(status.routes if len(status.routes) > 1 else (), 1):
        ink = palette.KEY if route.position == status.target else palette.STRONG
        _mark(rows, eye, route.position.minus(status.position), Span(f">{number}", f"reverse {ink}"))
    if status.target and len(status.routes) < 2:
        offset = status.target.minus(status.position)
        beyond = Span(arrow(offset, glyphs), f"reverse {palette.KEY}")
        _mark(rows, eye, offset, lit[Tile.TARGET], beyond)
    rows[eye.y][eye.x] = Span("@a" if status.amy and status.amy.alive else "@ ", palette.PLAYER)
    if port.zoom > 1:
        rows = [[span._replace(text=span.text * port.zoom) for span in row] for row in rows]
    return [line for row in rows for line in [joined(row)] * port.zoom]


def _mark(rows: list[Line], eye: Point, offset: Point, sign: Span, at_edge: Span | None = None) -> None:
    """Mark a cell, or else the edge of the map where the line to it leaves."""
    room_x = len(rows[0]) - 1 - eye.x if offset.x > 0 else eye.x
    room_y = len(rows) - 1 - eye.y if offset.y > 0 else eye.y
    beyond = max(1, abs(offset.x) / max(1, room_x), abs(offset.y) / max(1, room_y))
    x, y = eye.x + round(offset.x / beyond), eye.y + round(offset.y / beyond)
    rows[y][x] = at_edge if at_edge and beyond > 1 else sign


def arrow(offset: Point, glyphs: palette.Glyphs) -> str:
    return glyphs.arrows[list(COMPASS).index(bearing(offset))]


def legend(glyphs: palette.Glyphs, *, shaped: bool = False) -> list[Line]:
    entries = [(Span("@a", palette.PLAYER), _("you and Amy"))]
    tiles = tile_set(glyphs, shaped=shaped)
    entries += [(span, tile_name(tile)) for tile, span in tiles.items() if tile is not Tile.UNSEEN]
    return [[span, Span(f" {name}", palette.PAST)] for span, name in entries]


def item_key(rules: Rules, item: str) -> str:
    return str(key) if (key := rules.items[item].key) <= 9 else " "


def carried_lines(rules: Rules, status: Status) -> list[Line]:
    return [
        [
            Span(f"{item_key(rules, item)} ", palette.KEY, Do(f"use {item}")),
            Span(
                pad(capital(item_name(item)), SIDEBAR - 8) + f"{'*' if item in status.worn else count:>3}",
                "",
                Do(f"use {item}"),
            ),
        ]
        for item, count in status.bag.items()
        if count
    ]


def sidebar(shell: Shell, rules: Rules, status: Status, height: int) -> list[Line]:
    def heading(action: Action, text: str) -> Line:
        return [Span(f"{shell.keys.keys[action]} ", palette.KEY, action), Span(text, palette.PAST, action)]

    lines: list[Line] = []
    if status.target:
        offset = status.target.minus(status.position)
        far = _("{km} km").format(km=status.position.steps_to(status.target))
        lines += [
            [
                *heading(Action.NAVIGATOR, _("Navigator")),
                Span(f" {arrow(offset, shell.glyphs)} {far}", palette.KEY),
            ]
        ]
        lines += [[Span(f"  {way_to(offset)}")], []]
    if status.amy and status.amy.alive:
        hunger = int(status.amy.hunger)
        bar = shell.glyphs.bar(hunger, 8, palette.DANGER if hunger >= 70 else palette.AMY)
        lines += [
            heading(Action.FEED, _("Feed Amy")),
            [Span(f"  {_('hunger')} "), *bar, Span(f" {hunger}%")],
            [],
        ]
    lines += [
        heading(Action.BAG, _("Bag")),
        *(carried_lines(rules, status) or [[Span("  " + _("empty"), palette.PAST)]]),
    ]
    if len(lines) > height:
        return [line for line in lines if line]
    key = legend(shell.glyphs)
    return [*lines, [], *key] if len(lines) + len(key) < height else lines

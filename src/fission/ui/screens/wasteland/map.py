"""The map, and the panel beside it."""

from functools import cache

from fission.core.grid import Point
from fission.ui.controls.actions import Action, Do
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, joined, pad
from fission.ui.screens.shell import Shell
from fission.ui.text.i18n import _
from fission.ui.text.names import COMPASS, bearing, capital, item_name, tile_name, way_to
from fission.wasteland.game import Wasteland
from fission.wasteland.rules import Rules
from fission.wasteland.tiles import REGIONS, Tile
from fission.wasteland.view import Status
from fission.wasteland.world import disc

SIDEBAR = 25
_REMEMBERED = "#45443b"


@cache
def tile_set(glyphs: palette.Glyphs) -> dict[Tile, Span]:
    return {
        Tile.FOOD_STORE: Span("FD", palette.GOOD),
        Tile.WATER_SOURCE: Span("WT", "#5b9bc0"),
        Tile.HOSPITAL: Span("HP", "#e8a0c0"),
        Tile.WEAPON_SHOP: Span("AT", "#c9a7f5"),
        Tile.UNKNOWN_BUILDING: Span("UB", "#7d7a6a"),
        Tile.BUNKER: Span("BK", "bold reverse #c9a7f5"),
        Tile.MINE: Span("MN", "bold reverse #d9a05b"),
        Tile.CLINIC: Span("CL", "bold reverse #e8a0c0"),
        Tile.STATION: Span("ST", "bold reverse #9bd46a"),
        Tile.TRADER: Span("$$", "bold reverse #f2c14e"),
        Tile.LANDMARK: Span("/\\", palette.STRONG),
        Tile.ROAD: Span("==", "#6e6a5c"),
        Tile.RUINS: Span(f"{glyphs.ground} ", "#6a6a70"),
        Tile.DESERT: Span("~ ", "#9a7f45"),
        Tile.DEAD_FOREST: Span("Y ", "#5d4f3c"),
        Tile.FALLOUT: Span("; ", "#5c8a2e"),
        Tile.MONSTER: Span("&&", palette.DANGER),
        Tile.TARGET: Span("<>", f"reverse {palette.KEY}"),
        Tile.SEARCHED: Span("[]", palette.FAINT),
        Tile.TRACKS: Span(": ", "#a08a5a"),
        Tile.WALL: Span(glyphs.wall * 2, "#8a8470"),
        Tile.GROUND: Span(f"{glyphs.ground} ", palette.FAINT),
        Tile.UNSEEN: Span("  ", palette.FAINT),
    }


@cache
def _faded(glyphs: palette.Glyphs) -> dict[Tile, Span]:
    """Out of sight, but remembered."""
    faded = {tile: Span(span.text, _REMEMBERED) for tile, span in tile_set(glyphs).items()}
    return faded | {Tile.TARGET: tile_set(glyphs)[Tile.TARGET]}


@cache
def _moonlit(glyphs: palette.Glyphs) -> dict[Tile, Span]:
    ground = (*REGIONS, Tile.GROUND, Tile.ROAD, Tile.TRACKS, Tile.UNKNOWN_BUILDING, Tile.SEARCHED)
    return {
        tile: Span(span.text, ("#6c7fb5" if tile in ground else span.ink) + " on #141a30")
        for tile, span in tile_set(glyphs).items()
    }


def origin_of(status: Status, size: Size) -> Point:
    """The cell at the top left of a map of this size."""
    return status.position.minus(Point(size.width // 4, size.height // 2))


def map_lines(wasteland: Wasteland, status: Status, glyphs: palette.Glyphs, size: Size) -> list[Line]:
    columns, origin = size.width // 2, origin_of(status, size)
    eye, sight = status.position.minus(origin), disc(status.sight)
    lit, faded = _moonlit(glyphs) if status.night else tile_set(glyphs), _faded(glyphs)
    rows = []
    for y, tiles in enumerate(wasteland.chart(origin, columns, size.height)):
        reach = sight.get(y - eye.y, -1)
        rows.append([(lit if abs(x - eye.x) <= reach else faded)[tile] for x, tile in enumerate(tiles)])
    rows[eye.y][eye.x] = Span("@a" if status.amy and status.amy.alive else "@ ", palette.PLAYER)
    if status.target:
        _point_the_way(rows, eye, status.target.minus(status.position), glyphs)
    return [joined(row) for row in rows]


def _point_the_way(rows: list[Line], eye: Point, offset: Point, glyphs: palette.Glyphs) -> None:
    """Mark the edge of the map where the line to an unseen target leaves it."""
    room = Point(min(eye.x, len(rows[0]) - 1 - eye.x), min(eye.y, len(rows) - 1 - eye.y))
    beyond = max(abs(offset.x) / room.x, abs(offset.y) / room.y)
    if beyond > 1:
        x, y = eye.x + round(offset.x / beyond), eye.y + round(offset.y / beyond)
        rows[y][x] = Span(_arrow(offset, glyphs), f"reverse {palette.KEY}")


def _arrow(offset: Point, glyphs: palette.Glyphs) -> str:
    return glyphs.arrows[list(COMPASS).index(bearing(offset))]


def legend(glyphs: palette.Glyphs) -> list[Line]:
    entries = [(Span("@a", palette.PLAYER), _("you and Amy"))]
    entries += [(span, tile_name(tile)) for tile, span in tile_set(glyphs).items() if tile is not Tile.UNSEEN]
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
                Span(f" {_arrow(offset, shell.glyphs)} {far}", palette.KEY),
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

"""Draws a room."""

from collections.abc import Iterable

from rich.cells import cell_len

from fission.core.text import printable
from fission.dungeon.game import Dungeon
from fission.dungeon.rules import Look
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Span, joined, packed, pad
from fission.ui.text.dungeon_words import name_of

_ASCII = str.maketrans("█▲…", "#^.")
#: A ripple stays on a tile for so many milliseconds.
_RIPPLE_MS = 400
_PICKUP, _ENEMY = "bold ", "bold reverse "


def tile_span(look: Look, glyphs: palette.Glyphs, glyph: str | None = None, weight: str = "") -> Span:
    """Always two cells wide. Under ASCII, a glyph that is not ASCII gives way to its mark."""
    text = glyph or look.glyph
    if glyphs.ascii:
        text = next(each for each in (text.translate(_ASCII), look.mark, "?") if each.isascii())
    return Span(pad(text * 2 if cell_len(text) == 1 else text, 2), weight + look.color)


def room_lines(dungeon: Dungeon, glyphs: palette.Glyphs, columns: range) -> list[Line]:
    figures, state = dungeon.layout.rules, dungeon.state
    phases = {
        name: (tile_span(kind, glyphs), tile_span(kind, glyphs, kind.ripple))
        for name, kind in figures.tiles.items()
    }
    wave = state.ms // _RIPPLE_MS
    rows = [
        [phases[tile][(x + 2 * y - wave) % 5 < 2] for x, tile in enumerate(row)]
        for y, row in enumerate(dungeon.room.tiles)
    ]
    pickups = {name: tile_span(kind, glyphs, weight=_PICKUP) for name, kind in figures.pickups.items()}
    enemies = {name: tile_span(kind, glyphs, weight=_ENEMY) for name, kind in figures.enemies.items()}
    for kind, (x, y) in dungeon.occupants.pickups:
        rows[y][x] = pickups[kind]
    for enemy in dungeon.occupants.enemies:
        rows[enemy.position.y][enemy.position.x] = enemies[enemy.kind]
    rows[state.position.y][state.position.x] = Span("PL", palette.PLAYER)
    return [joined(row[columns.start : columns.stop]) for row in rows]


def legend_lines(dungeon: Dungeon, glyphs: palette.Glyphs, width: int) -> list[Line]:
    """Names each kind of enemy and pickup that is in the room."""
    rules, room = dungeon.layout.rules, dungeon.occupants
    signs = {(each.kind, tile_span(rules.enemies[each.kind], glyphs, weight=_ENEMY)) for each in room.enemies}
    signs |= {(kind, tile_span(rules.pickups[kind], glyphs, weight=_PICKUP)) for kind, _cell in room.pickups}
    entries = [[sign, Span(f" {printable(name_of(kind))}  ")] for kind, sign in sorted(signs)]
    return packed(entries, width) if entries else []


def boxed(lines: Iterable[Line], width: int, glyphs: palette.Glyphs) -> list[Line]:
    """Lines between two rules, to lay across a room."""
    rule = [Span(glyphs.rule * width, palette.KEY)]
    return [rule, *lines, rule]

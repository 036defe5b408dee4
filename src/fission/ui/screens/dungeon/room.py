"""Draws a room."""

from rich.cells import cell_len

from fission.dungeon.rules import Look
from fission.ui.present.dungeon.presenter import DungeonScreen
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Span, joined, packed, pad

_ASCII = str.maketrans("█▲…", "#^.")
#: A ripple stays on a tile for so many milliseconds.
_RIPPLE_MS = 400
_PICKUP, _ENEMY = "bold ", "bold reverse "


def tile_span(look: Look, glyphs: palette.Glyphs, glyph: str | None = None, weight: str = "") -> Span:
    """A look, two cells wide. Under ASCII, a glyph that is not ASCII gives way to its mark."""
    text = glyph or look.glyph
    if glyphs.ascii:
        text = next(each for each in (text.translate(_ASCII), look.mark, "?") if each.isascii())
    return Span(pad(text * 2 if cell_len(text) == 1 else text, 2), weight + look.color)


def room_lines(screen: DungeonScreen, glyphs: palette.Glyphs) -> list[Line]:
    view = screen.game
    phases = {
        name: (tile_span(kind, glyphs), tile_span(kind, glyphs, kind.ripple))
        for name, kind in screen.tiles.items()
    }
    wave = screen.ms // _RIPPLE_MS
    rows = [
        [phases[tile][(x + 2 * y - wave) % 5 < 2] for x, tile in enumerate(row)]
        for y, row in enumerate(view.tiles)
    ]
    pickups = {name: tile_span(kind, glyphs, weight=_PICKUP) for name, kind in screen.pickups.items()}
    enemies = {name: tile_span(kind, glyphs, weight=_ENEMY) for name, kind in screen.enemies.items()}
    for pickup in view.pickups:
        rows[pickup.position.y][pickup.position.x] = pickups[pickup.kind]
    for enemy in view.enemies:
        rows[enemy.position.y][enemy.position.x] = enemies[enemy.kind]
    rows[view.position.y][view.position.x] = Span("PL", palette.PLAYER)
    return list(map(joined, rows))


def legend_lines(screen: DungeonScreen, glyphs: palette.Glyphs, width: int) -> list[Line]:
    """Names each kind of enemy and pickup that is in the room."""
    enemies = {each.kind for each in screen.game.enemies}
    pickups = {each.kind for each in screen.game.pickups}
    shown = [(kind, tile_span(screen.enemies[kind], glyphs, weight=_ENEMY)) for kind in enemies]
    shown += [(kind, tile_span(screen.pickups[kind], glyphs, weight=_PICKUP)) for kind in pickups]
    entries = [[span, Span(f" {screen.names[kind]}  ")] for kind, span in sorted(shown)]
    return packed(entries, width) if entries else []

"""How each kind of tile, enemy and pickup is drawn, where there are pictures."""

from msgspec import Struct

from fission.dungeon.rules import STANDARD_TILES, EnemyKind, PickupKind, TileKind
from fission.ui.present.pixels import CLEAR, COLOURS

#: The built-in enemies, by name and colour. An author who changes the colour means another creature.
_CAST = {
    ("slime", "#9bd46a"): ("dungeon", "slime"),
    ("dragon", "#ff6b57"): ("dungeon", "dragon"),
    ("ghoul", "#e8a0c0"): ("dungeon", "ghoul"),
    ("rat", "#d9a05b"): ("monsters", "shelter_rat"),
    ("sentry", "#7cc7e8"): ("monsters", "shelter_sentry"),
    ("fungus", "#c9a7f5"): ("monsters", "shelter_fungus"),
    ("warden", "#ff6b57"): ("monsters", "shelter_warden"),
}
_FINDS = dict.fromkeys(("meat", "bandage", "pure_water", "tin"), "items")
_FINDS |= dict.fromkeys(("armour", "whetstone"), "dungeon")


class Likeness(Struct, frozen=True, omit_defaults=True):
    """One of our pictures, or the author's pixels, or else the author's glyph in its colour."""

    picture: tuple[str, str] | None = None  # its family and id
    pixels: list[str] = []
    palette: dict[str, str] = {}  # by the letters of the pixels
    glyph: str = ""
    colour: str = ""
    is_solid: bool = False  # of an author's tile
    is_boss: bool = False


def of_tile(name: str, kind: TileKind) -> Likeness:
    if kind == STANDARD_TILES.get(name):
        return Likeness(("dungeon", name))
    return Likeness(glyph=kind.glyph, colour=kind.color, is_solid=not kind.walkable)


def of_enemy(name: str, kind: EnemyKind) -> Likeness:
    if rows := (kind.portrait or "").split():
        letters = sorted({*"".join(rows)} - {CLEAR})
        palette = {letter: COLOURS.get(letter, kind.color) for letter in letters}
        return Likeness(pixels=rows, palette=palette, is_boss=kind.boss)
    if picture := _CAST.get((name, kind.color)):
        return Likeness(picture, is_boss=kind.boss)
    return Likeness(glyph=kind.glyph, colour=kind.color, is_boss=kind.boss)


def of_pickup(name: str, kind: PickupKind) -> Likeness:
    return Likeness((_FINDS[name], name)) if name in _FINDS else Likeness(glyph=kind.glyph, colour=kind.color)

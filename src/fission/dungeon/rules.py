"""What `dungeon.toml` holds. `docs/dungeons.md` says what each key means."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from fission.core.problems import Invalid, message
from fission.core.text import printable

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]
Mark = Annotated[str, Meta(min_length=1, max_length=1)]
Glyph = Annotated[str, Meta(min_length=1, max_length=2)]
Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]

#: Where the player starts, in a room's picture.
START = "@"
#: What lies under the player, an enemy or a pickup that is drawn in a room.
FLOOR = "floor"


class Look(Struct, frozen=True, kw_only=True):
    mark: Mark  # in a room's picture
    glyph: Glyph  # on the screen
    color: Colour = "#ddd8c4"

    def __post_init__(self) -> None:
        if self.mark.isspace() or self.mark == START or printable(self.mark) != self.mark:
            raise Invalid(message("must be a visible character other than @"), "mark")


class TileKind(Look, frozen=True, kw_only=True):
    walkable: bool
    ripple: Glyph | None = None  # takes turns with the glyph


class EnemyKind(Look, frozen=True, kw_only=True):
    hp: Positive
    damage: Count
    moves: Literal["still", "wandering", "patrolling", "chasing"] = "still"
    pace: Positive = 1  # frames to a step
    boss: bool = False
    xp: Count = 0
    depth: Count = 0  # the first generated room that it may be in
    at: list[tuple[Count, Count, Count]] = []  # room, x and y, besides its marks
    portrait: Annotated[str, Meta(min_length=1, max_length=2000)] | None = None
    encounter: Annotated[str, Meta(max_length=40)] = ""  # of a journey's rules, fought in place of the duel


class PickupKind(Look, frozen=True, kw_only=True):
    hp: Count = 0
    max_hp: Count = 0
    damage: Count = 0
    item: Annotated[str, Meta(min_length=1, max_length=40)] | None = None  # in a journey, instead
    share: Count = 1  # its weight among the pickups of a generated room


class PlayerFigures(Struct, frozen=True):
    hp: Positive = 20
    damage: Positive = 2
    heal: Count = 8


class Levels(Struct, frozen=True):
    xp: Positive  # for each level
    hp: Count = 0
    damage: Count = 0
    heal: Count = 0


class Kit(Struct, frozen=True):
    """What the items of a journey do in a dungeon."""

    medicine: dict[str, Positive] = {}  # the HP that each restores
    armour: dict[str, Annotated[int, Meta(ge=0, le=100)]] = {}  # the percentage of a blow that each stops


STANDARD_TILES = {
    FLOOR: TileKind(mark=".", glyph="  ", walkable=True),
    "door": TileKind(mark="+", glyph="DR", color="#d9a05b", walkable=True),
    "grass": TileKind(mark="w", glyph="WW", color="#4f7d3a", walkable=True),
    "wall": TileKind(mark="#", glyph="██", color="#8a8470", walkable=False),
    "rock": TileKind(mark="^", glyph="▲▲", color="#96927f", walkable=False),
    "water": TileKind(mark="~", glyph="~~", ripple="……", color="#5b9bc0", walkable=False),
}


class DungeonRules(Struct, frozen=True, kw_only=True):
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    rooms: list[Annotated[str, Meta(min_length=1, max_length=200)]] = []
    growth: Count = 0  # percent that generated enemies gain with each room
    player: PlayerFigures = field(default_factory=PlayerFigures)
    levels: Levels | None = None
    tiles: dict[str, TileKind]
    enemies: dict[str, EnemyKind]
    pickups: dict[str, PickupKind] = {}
    kit: Kit | None = None  # without one, a visitor from a journey has the figures of `player`

    def __post_init__(self) -> None:
        owners: dict[str, str] = {}
        for table, kinds in (("tiles", self.tiles), ("enemies", self.enemies), ("pickups", self.pickups)):
            for name, look in kinds.items():
                if (owner := owners.setdefault(look.mark, f"{table}.{name}")) != f"{table}.{name}":
                    raise Invalid(message("{owner} already has this mark", owner=owner), table, name, "mark")
        if not self.tiles[FLOOR].walkable:
            raise Invalid(message("the floor must be walkable"), "tiles", FLOOR, "walkable")
        if not any(kind.boss for kind in self.enemies.values()):
            raise Invalid(message("no enemy has boss = true, so nothing would clear the dungeon"), "enemies")
        for name, kind in self.enemies.items():
            if not kind.encounter and any(each.encounter for each in self.enemies.values()):
                raise Invalid(
                    message("another enemy has an encounter, so this needs one too"), "enemies", name
                )

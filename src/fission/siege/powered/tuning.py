"""The figures that tune a siege: a stage's `[terms]` table, over the usual ones in `content/siege`."""

from typing import Annotated

from msgspec import Meta, Struct

from fission.siege.field import COLUMNS, ROWS
from fission.siege.rules import Count, EnemyKind, Percent, Points, Positive, TowerKind

Share = Annotated[int, Meta(ge=0, le=100)]
Change = Annotated[int, Meta(ge=-90, le=10_000)]
#: One percentage for each level of a tower.
ByLevel = tuple[Positive, Positive, Positive]


class Toughness(Struct, frozen=True):
    """Enemies' HP, as a percentage of their kind's."""

    easy: Positive
    hard: Positive
    journey: Positive
    growth: Percent  # it rises by this percentage of itself in each minute


class Levels(Struct, frozen=True):
    """Percentages of a tower kind's own figures."""

    price: ByLevel
    damage: ByLevel
    range: ByLevel


class Surge(Struct, frozen=True):
    damage: Points
    radius: Positive
    stun_ms: Count
    hits: Positive  # that charge it, once the combo is long


class Bounty(Struct, frozen=True):
    """What a kill adds to the takings besides its pay. It falls to nothing as the enemy lives on."""

    percent: Percent  # of the pay
    within_ms: Positive


class Helper(Struct, frozen=True):
    """Somebody who changes a journey's siege, if the story has set the flag that names them."""

    says: Annotated[str, Meta(min_length=1, max_length=200)]  # in the briefing
    money: Count = 0
    lives: Change = 0
    power: Share = 0  # below which it does not fall
    # Changes, in percent, of how fast the surge charges, of enemies' HP and of their speed on the ground:
    charge: Change = 0
    toughness: Change = 0
    speed: Change = 0
    tower: Annotated[str, Meta(min_length=1, max_length=200)] | None = None  # that stands from the start
    x: Annotated[int, Meta(ge=0, le=COLUMNS - 1)] = 0
    y: Annotated[int, Meta(ge=0, le=ROWS - 1)] = 0

    @property
    def is_setback(self) -> bool:
        """Whether any of its figures works against the player."""
        return min(self.lives, self.charge, -self.toughness, -self.speed) < 0


class Tuning(Struct, frozen=True, kw_only=True):
    money: Count
    lives: Positive
    stray_fine: Count
    full_combo: Count
    mercy: Share  # on easy, the least percentage that a tower deals to what it can hit at all
    next_note_cuts_off: bool = True  # a note is missed once the next of its lane is due
    toughness: Toughness
    levels: Levels
    surge: Surge
    bounty: Bounty | None = None
    helpers: dict[str, Helper] = {}


class Figures(Struct, frozen=True):
    """The usual figures, under the names of the tables with which a stage changes them."""

    terms: Tuning
    towers: dict[str, TowerKind]
    enemies: dict[str, EnemyKind]
    revision: Count = 0  # each has boards of its own

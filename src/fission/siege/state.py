"""Everything about a siege that a save holds."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from fission.core.game import Outcome
from fission.core.grid import Point
from fission.siege.charts import LANES
from fission.siege.field import TILE
from fission.siege.rules import LIVES, MONEY

#: From one tile's centre to the next, in thousandths of a pixel: a speed times milliseconds.
STRIDE = TILE * 1000

Tally = Annotated[int, Meta(ge=0, le=10**15)]
Time = Annotated[int, Meta(ge=-(10**9), le=10**12)]
Half = Literal["rhythm", "defence"]


class Enemy(Struct, gc=False):
    kind: str
    hp: Tally
    born: Time
    tile: Point
    onward: Point
    progress: Annotated[int, Meta(ge=0, le=STRIDE)] = 0

    @property
    def position(self) -> tuple[int, int]:
        """In pixels."""
        (x, y), (to_x, to_y), along = self.tile, self.onward, self.progress // 1000
        return x * TILE + TILE // 2 + (to_x - x) * along, y * TILE + TILE // 2 + (to_y - y) * along


class Tower(Struct, frozen=True):
    kind: str
    position: Point


class Shot(Struct, gc=False):
    tower: Tower
    target: int
    x: int
    y: int


class Rhythm(Struct):
    #: For each lane, how many notes have been pressed or missed, and the end of the hold that is held.
    passed: Annotated[list[Tally], Meta(min_length=LANES, max_length=LANES)] = field(
        default_factory=lambda: [0] * LANES
    )
    held: Annotated[list[Time | None], Meta(min_length=LANES, max_length=LANES)] = field(
        default_factory=lambda: [None] * LANES
    )
    recent: list[Time] = []  # when the latest notes that were hit were due
    score: Tally = 0
    combo: Tally = 0
    best_combo: Tally = 0
    perfect: Tally = 0
    good: Tally = 0
    missed: Tally = 0


class SiegeState(Struct):
    ms: Time
    computer: list[Half] = []
    money: Tally = MONEY
    lives: Tally = LIVES
    rhythm: Rhythm = field(default_factory=Rhythm)
    spawned: Tally = 0
    enemies: dict[int, Enemy] = {}  # by their places in the waves
    towers: list[Tower] = []
    shots: list[Shot] = []
    outcome: Outcome | None = None

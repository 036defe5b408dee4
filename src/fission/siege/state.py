"""Everything about a siege that a save holds."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from fission.core.game import Outcome
from fission.core.grid import Point
from fission.siege.charts import LANES
from fission.siege.field import TILE

#: From one tile's centre to the next, in thousandths of a pixel: a speed times milliseconds.
STRIDE = TILE * 1000
TOP_LEVEL = 3
#: Power and charge are counted in thousandths.
FULL = 1000

Gauge = Annotated[int, Meta(ge=0, le=FULL)]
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
    full: Tally = 0  # the HP that it came with, or 0 for its kind's
    flies: bool = False  # so its one stride is from the entry to the exit
    stunned: Time = 0  # until this time
    exposed: Time = -(10**9)  # likewise

    @property
    def position(self) -> tuple[int, int]:
        """The enemy's centre, in pixels."""
        (x, y), (to_x, to_y), along = self.tile, self.onward, self.progress // 1000
        if self.flies:
            return (
                x * TILE + TILE // 2 + (to_x - x) * self.progress // 1000,
                y * TILE + TILE // 2 + (to_y - y) * self.progress // 1000,
            )
        return x * TILE + TILE // 2 + (to_x - x) * along, y * TILE + TILE // 2 + (to_y - y) * along


class Tower(Struct, frozen=True):
    kind: str
    position: Point
    level: Annotated[int, Meta(ge=1, le=TOP_LEVEL)] = 1
    speciality: str = ""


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
    strays: Tally = 0  # presses with no note, where those cost something


class Turbines(Struct):
    """How the rhythm reaches the field in a powered siege."""

    power: Gauge = FULL * 4 // 5  # the share of their damage that towers deal
    charge: Gauge = 0  # of the surge
    since_chord: Tally = 0  # hits
    fired: Time = -(10**9)  # when a note last fired the towers


class SiegeState(Struct, kw_only=True):
    ms: Time
    computer: list[Half] = []
    money: Tally
    lives: Tally
    spent: int = 0  # on towers and their shots, less refunds, in a powered siege
    bounty: Tally = 0  # for quick kills, which counts in the takings and cannot be spent
    rhythm: Rhythm = field(default_factory=Rhythm)
    spawned: Tally = 0
    enemies: dict[int, Enemy] = {}  # by their places in the waves
    towers: list[Tower] = []
    shots: list[Shot] = []
    turbines: Turbines = field(default_factory=Turbines)
    outcome: Outcome | None = None

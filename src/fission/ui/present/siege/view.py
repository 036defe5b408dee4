"""What a front end draws of a siege. Places are tiles, or pixels where they are `x` and `y`."""

from collections.abc import Mapping

from msgspec import Struct

from fission.core.grid import Point
from fission.siege.rules import EnemyKind
from fission.siege.state import Shot, Tower
from fission.siege.view import Trace, WaveView
from fission.ui.present.presenter import Option
from fission.ui.present.siege.landscapes import Scenery

#: A name and its value.
Figure = tuple[str, str]


class Attacker(Struct, frozen=True, gc=False):
    key: int
    kind: str
    x: int
    y: int
    heading: tuple[int, int]
    hp: int
    full: int
    stunned: bool


class TowerOption(Option, frozen=True, kw_only=True):
    kind: str
    habit: str  # when it fires
    job: str  # what it beats


class Site(Struct, frozen=True):
    """The tower that stands at the cursor, or else the chosen one as if it stood there."""

    tower: Tower
    range: int
    stands: bool
    allowed: bool
    about: str


class LastUpgrade(Option, frozen=True, kw_only=True):
    badge: str  # a sprite


class Fork(Struct, frozen=True):
    """The choice of a tower's last upgrade, while it is open."""

    tower: Tower
    options: list[LastUpgrade]


class FieldView(Struct, frozen=True, kw_only=True):
    title: str
    time_ms: int
    progress: float  # through the song, from 0 to 1
    beat: int  # of the bar, from 0
    score: int
    accuracy: float
    figures: list[Figure]  # the money, lives, combo and enemies to come
    purse: str  # the money with its unit
    gauges: dict[str, int]  # by name, in thousandths
    power: int | None  # in thousandths
    charged: bool
    surge_radius: int
    path: frozenset[Point]
    scenery: Scenery
    route: list[Point]
    has_flyers: bool
    kinds: Mapping[str, EnemyKind]
    legend: dict[str, str]  # the name of each kind that comes
    enemies: list[Attacker]
    shielded: bool  # as any boss is now
    towers: list[Tower]
    badges: Mapping[str, Mapping[str, str]]  # the sprite of each kind's last upgrades
    shots: list[Shot]
    traces: list[Trace]
    wave: WaveView | None
    building: bool  # whether a player is
    shop: list[TowerOption]
    chosen: str | None
    cursor: Point | None
    aiming: bool
    site: Site | None
    fork: Fork | None
    options: list[Option]  # at the cursor, the likeliest first
    tip: str


class FallingNote(Struct, frozen=True, gc=False):
    """A note, by how far it has yet to fall: in milliseconds at the usual speed."""

    lane: int
    head: float
    tail: float | None
    held: bool


class LanesView(Struct, frozen=True):
    notes: list[FallingNote]
    combo: int
    accuracy: float
    on_beat: bool


class PracticeView(Struct, frozen=True):
    title: str
    heading: str
    sections: list[int]  # the count of notes in each
    section: int
    rate: int  # in percent
    progress: float  # through the loop, from 0 to 1
    loops: list[float]  # the accuracy of each, with the one under way


class ResultsView(Struct, frozen=True):
    won: bool
    headline: str
    title: str
    accuracy: float
    columns: tuple[list[Figure], list[Figure]]
    song: tuple[int, int]  # the times of its first and last notes

"""What the page draws of a siege. Places are in the field's pixels, and times in the song's milliseconds."""

from msgspec import Struct

from fission.core.grid import Point
from fission.siege import events
from fission.siege.rules import Trait
from fission.siege.state import Tower
from fission.siege.view import Trace
from fission.ui.browser.remarks import Remark
from fission.ui.present.presenter import Option
from fission.ui.present.siege.landscapes import Scenery
from fission.ui.present.siege.view import FallingNote, Figure, ResultsView

Verdict = events.Perfect | events.Good | events.Missed | events.Stray
#: What flashes on the field or in a lane.
Flash = (
    Verdict
    | events.Destroyed
    | events.Robbed
    | events.Breached
    | events.Surged
    | events.Built
    | events.Upgraded
    | events.Specialised
    | events.FullCombo
    | events.Flawless
)


class Song(Struct, frozen=True):
    url: str
    data: bytes | None = None  # of the player's own file, until the page has answered
    mark: float | None = None  # the second at which one of our recordings has a click, to be found and muted


class Breed(Struct, frozen=True):
    looks: list[str]  # the first of these that is a sprite is drawn
    trait: Trait
    boss: bool
    pace: float  # headings a millisecond


class Scene(Struct, frozen=True):
    """All that stays the same while time passes."""

    scenery: Scenery
    has_flyers: bool
    breeds: dict[str, Breed]
    badges: dict[str, dict[str, str]]  # the sprite of each kind's last upgrades
    surge_radius: int
    song: Song | None
    gains: tuple[float, float]  # of the music, and of the effects
    offset: int
    sight: float  # how far a note falls while it is seen
    lanes: list[Option]  # each with the place of its key as its value


class Clock(Struct, frozen=True):
    run: int  # counts the starts, and is 0 while time stands still
    ms: int  # which the rules have reached
    heard: int | None  # the time of the page's latest `until`
    lead_in: int  # by which the page starts earlier than `ms`
    lag: int  # by which `until` is to stay behind, so that it passes no press that is on its way
    slowest: int | None  # the longest round trip that the rhythm can bear


class Foe(Struct, frozen=True, array_like=True, gc=False):
    key: int
    kind: str
    x: int
    y: int
    dx: int
    dy: int
    health: int  # in twelfths
    stunned: bool


class Mark(Struct, frozen=True):
    """The builder's cursor."""

    cell: Point
    radius: int
    ghost: str  # the sprite of what would be put there
    allowed: bool


class Field(Struct, frozen=True):
    route: list[Point]
    towers: list[Tower]
    foes: list[Foe]
    shots: list[tuple[Tower, int, int]]  # in flight
    power: float | None  # from 0 to 1
    shielded: bool
    mark: Mark | None


class Lanes(Struct, frozen=True):
    notes: list[FallingNote]
    falls: list[tuple[float, float]]  # times, each with how far the notes will have fallen by then
    verdict: Remark | None
    lateness: str
    figures: list[Figure]  # the combo and the accuracy
    tip: str


class Group(Struct, frozen=True):
    kind: str
    count: int
    label: str
    tower: str  # the kind that beats it, if any
    answer: str


class Wave(Struct, frozen=True):
    title: str
    seconds: int
    groups: list[Group]


class Board(Struct, frozen=True):
    money: Figure
    lives: Figure
    gauges: list[tuple[str, int]]  # in percent
    progress: int  # in percent
    wave: Wave | None


class Tool(Option, frozen=True, kw_only=True):
    sprite: str = ""
    icon: str = ""
    key: str = ""  # the place of its key
    lit: bool = False


class Results(Struct, frozen=True):
    outcome: ResultsView
    grade: str
    bars: list[float]  # of the player's errors, from early to late, as shares of the tallest
    ends: tuple[str, str]  # the words for those
    about: str


class Card(Struct, frozen=True):
    """What is read while time stands still."""

    title: str
    text: list[Remark]
    options: list[Option]
    answers: list[Group] = []  # to each trait
    caption: str = ""  # of those
    results: Results | None = None


class SiegeView(Struct, frozen=True, kw_only=True):
    title: str
    drumming: bool
    building: bool
    scene: Scene | None  # only while time stands still
    clock: Clock
    field: Field
    lanes: Lanes
    board: Board
    tools: list[Tool]
    tip: Remark
    start: Option | None
    pause: Option
    card: Card | None
    serial: int  # goes up with each new lot of flashes and traces, so that they are shown once
    flashes: list[Flash]
    traces: list[Trace]
    told: str  # the latest news, for a screen reader

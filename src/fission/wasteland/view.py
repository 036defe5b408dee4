"""What the player sees of the wasteland, in the units that the player sees."""

from collections.abc import Mapping

from msgspec import Struct

from fission.core.game import View
from fission.core.grid import Point
from fission.wasteland.hours import Hour
from fission.wasteland.rules import Offer
from fission.wasteland.tiles import Tile


class AmyView(Struct, frozen=True):
    hunger: float
    alive: bool
    hours_left: int | None = None  # while she starves


class RouteView(Struct, frozen=True):
    position: Point
    distance: int
    rumour: str
    ground: Tile
    hour: Hour | None  # for which its scene waits
    wait: int  # the hours of that, for one who walks straight there


class PlaceView(Struct, frozen=True):
    kind: Tile
    position: Point


class LairView(Struct, frozen=True):
    """Monsters in plain sight, and what beating them gives."""

    position: Point
    monsters: list[str]  # their names
    prize: dict[str, int]


class DetourView(Struct, frozen=True, kw_only=True):
    """A place off the way. Its price is what it adds to the route that is aimed at, and to the wait there."""

    number: int  # for the command `detour`
    place: str  # its id in the rules
    position: Point
    about: str  # its name, to which `--json` adds what is there
    km: int
    hours: float
    adds_wait: bool  # whether some of those hours are a longer wait for the scene
    hunger: int  # the player's, by the ground at the place
    hp: int  # that the ground burns
    gives: dict[str, int]
    maybe: dict[str, float]  # percentages
    stars: int
    shop: bool
    trader: bool
    monsters: list[str]  # the names of those that guard it
    hours_to_spare: float | None  # before the pursuer; below 0 he will be first, and None if he is not coming
    nearer_route: tuple[int, int] | None  # the number of the route that it adds least to, and those km
    chosen: bool  # `travel` goes by it


class PursuerView(Struct, frozen=True):
    name: str
    position: Point
    hours: int  # that he would need to reach the player
    behind: bool  # or else he has gone on ahead, to a detour


class Status(Struct, frozen=True):
    """Everything but the map. Each part fills in the fields with defaults that it knows about."""

    hp: float
    sp: float
    hunger: float
    attack: int
    minutes: int
    day: int
    position: Point
    target: Point | None
    sight: int
    maze_exits: list[Point]  # empty outside a maze
    bag: dict[str, int]
    amy: AmyView | None
    battle: View | None  # of the battle part's own type
    warnings: list[str]
    region: Tile
    night: bool
    camped: bool
    worn: list[str]
    trades: dict[int, Offer]  # of the trader here, by number
    weapons: Mapping[str, View] = {}  # the one in hand first
    shop: Mapping[int, View] = {}  # the offers of the weapon shop here, by number
    routes: list[RouteView] = []
    places: list[PlaceView] = []  # that have been seen and not visited, the nearest first
    lairs: list[LairView] = []  # likewise
    detours: list[DetourView] = []
    pursuer: PursuerView | None = None
    tarry: Point | None = None  # the pursuer's position
    capacity: int | None = None
    load: int = 0
    meals: int = 0
    left: dict[str, int] = {}  # at the player's feet
    spoils_in: dict[str, int] = {}  # hours
    notes: list[str] = []  # that the Guide holds
    standing_notes: list[str] = []  # that the start and the grade put in force
    stars: int | None = None  # that there are to give
    start: str | None = None
    grade: int = 0
    retries: int | None = None  # that are left, if there is a limit


class WastelandView(Status, frozen=True, kw_only=True):
    origin: Point
    tiles: list[list[Tile]]

"""All that a front end draws of the map and its stops, in the player's language."""

from typing import Literal

from msgspec import Struct

from fission.core.grid import Point
from fission.ui.present.presenter import Option
from fission.ui.present.wasteland.bag import BagScreen, ItemView
from fission.ui.present.wasteland.header import Header
from fission.wasteland.tiles import Tile
from fission.wasteland.view import Status


class Route(Option, frozen=True, kw_only=True):
    """A way to a scene. `label` is its rumour, and `about` its length, ground and wait."""

    aimed: bool


class Detour(Option, frozen=True, kw_only=True):
    """A place off the way. `label` is what is there, `about` its price, and `value` its number."""

    brief: tuple[str, str]  # the label and the price, where room is short
    chosen: bool


class Margin(Struct, frozen=True):
    """What the Guide holds."""

    title: str
    stars: int
    notes: list[str]  # their names
    pictures: list[str]  # their ids


class Sign(Option, frozen=True, kw_only=True):
    """Points to a place, and walks there. `about` is the way in words, and `value` its length."""

    tile: Tile
    position: Point
    bearing: str  # a point of the compass, such as `north-east`
    km: int


class Deal(Option, frozen=True, kw_only=True):
    """What is done at a stop, with the ids of the items that go and come."""

    gives: dict[str, int] = {}
    gets: dict[str, int] = {}


class Stop(Struct, frozen=True):
    """The open menu of a camp, a trader or a weapon shop."""

    title: str
    scenery: list[str]  # the layers of its picture, from the back
    keeper: Tile | None  # the shop or the trader
    options: list[Deal]  # the last one closes it
    selected: int


class MapScreen(Struct, frozen=True, kw_only=True):
    status: Status
    header: Header
    walked: int  # km, in all
    options: list[Option]  # on the map, in a classic battle, or to stop a walk
    steps: list[Option]  # one for each direction, with what lies there as `about`
    routes: list[Route]
    detours: list[Detour]
    pursuer: str  # how far off he is, if he follows
    margin: Margin | None
    retries: str  # how many are left, if there is a limit
    target: Sign | None
    places: list[Sign]  # the nearest first. The label of monsters tells their prize
    carried: list[ItemView]
    load: list[Option]  # how full the bag is, and its meals, if it has a limit
    lying: str  # what is at the player's feet
    offers: list[Deal]  # of the camp, trader or shop here, whether its menu is open or not
    stop: Stop | None
    bag: BagScreen


class Marker(Struct, frozen=True):
    """Something on the map, or at the edge where the line to it leaves."""

    kind: Literal["route", "detour", "pursuer"]
    at: Point  # from the top left
    number: int | None  # of its key, if there is a choice
    aimed: bool
    bearing: str | None  # if it lies beyond the edge
    action: str  # for a tap on it, if that is not a tap on its cell


class MapWindow(Struct, frozen=True):
    """A part of the map. The action `tap X Y` takes `origin` plus a place in it."""

    origin: Point
    tiles: list[list[Tile]]
    names: dict[Tile, str]
    party: Point
    in_sight: list[int]  # for each row, how far the player sees to either side, or -1
    markers: list[Marker]

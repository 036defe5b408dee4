"""The figures that every rule set has. The built-in `normal.toml` says what each one means."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from msgspec import Meta, Struct

from fission.core.codec import Chance, Fixed
from fission.core.problems import Invalid, message, suggest
from fission.core.streams import CERTAIN
from fission.wasteland.tiles import BUILDINGS, REGIONS, Tile

#: In a building's loot, one of all the items with even odds.
ANY_ITEM = "any"
#: What a won battle yields.
MEAT = "meat"
#: The most monsters that one battle may have.
LARGEST_PACK = 34
#: The most routes that may be on offer at once.
MOST_ROUTES = 3

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]
Radius = Annotated[int, Meta(ge=1, le=30)]
Leg = Annotated[int, Meta(ge=1, le=40)]
Percent = Annotated[int, Meta(ge=0, le=1000)]


class Level(Fixed):
    """HP, SP or hunger, in tenths."""

    PARTS = 10


class Change(Level):
    LOW = -100


NO_CHANGE = Change(0)
NEVER = Chance(0)


class Effect(Struct, frozen=True):
    hp: Change = NO_CHANGE
    sp: Change = NO_CHANGE
    hunger: Change = NO_CHANGE


class Gear(Struct, frozen=True):
    """What an item does while it is worn, in place of being used up."""

    attack: Count = 0
    armour: Chance = NEVER  # the share of each blow that it stops
    step: Change = NO_CHANGE  # SP, with each step on the map
    dodge: Change = NO_CHANGE  # SP, with each move in battle
    light: bool = False  # full sight at night, and hidden monsters nearby attack
    hunger: Change = NO_CHANGE  # with each step on the map
    mask: bool = False  # no ground costs HP
    room: Annotated[int, Meta(ge=0, le=100)] = 0  # in the bag, worn or not


class Item(Effect, frozen=True):
    key: Annotated[int, Meta(ge=0, le=99)] = 99
    gear: Gear | None = None
    keeps: Count = 0  # the hours after which it spoils; 0 is for ever
    name: Annotated[str, Meta(max_length=40)] = ""  # for an item that the game does not know
    about: Annotated[str, Meta(max_length=200)] = ""

    @property
    def is_weapon(self) -> bool:
        return False

    @property
    def is_supply(self) -> bool:
        """Whether using the item uses it up."""
        return not (self.gear or self.is_weapon)


class Building(Struct, frozen=True):
    share: Chance
    gives: dict[str, Chance] = {}
    attack: Count = 0

    def __post_init__(self) -> None:
        if sum(self.gives.values()) > CERTAIN:
            raise Invalid(message("the chances add up to more than 100"), "gives")


class Start(Struct, frozen=True):
    hour: Annotated[int, Meta(ge=0, le=23)]
    hp: Level
    sp: Level
    hunger: Level
    attack: Positive
    bag: dict[str, Count]

    def __post_init__(self) -> None:
        if self.hp == 0:
            raise Invalid(message("must be above 0"), "hp")


class MapRules(Struct, frozen=True):
    buildings: Chance
    monsters: Chance
    mazes: Chance
    visible_monsters: Chance
    sight: Radius
    maze_sight: Radius
    scene_distance: tuple[Leg, Leg]
    bunkers: Chance = NEVER
    interiors: Chance = NEVER
    mines: Chance = NEVER
    traders: Chance = NEVER
    landmarks: Chance = NEVER
    roadside: Chance = NEVER  # that a stretch of road has an interlude
    onward: bool = False  # whether each scene lies to the east of the last

    def __post_init__(self) -> None:
        if self.buildings + self.monsters + self.mazes > CERTAIN:
            raise Invalid(message("the chances add up to more than 100"))
        check_range(self.scene_distance, "scene_distance")

    def sites(self) -> dict[Tile, int]:
        """The chance of each site. Sites use the probability left after other tiles."""
        return {
            Tile.BUNKER: self.bunkers,
            Tile.CLINIC: self.interiors // 2,
            Tile.STATION: self.interiors // 2,
            Tile.MINE: self.mines,
        }


class Region(Struct, frozen=True):
    buildings: Percent = 100  # of the map's own chances
    monsters: Percent = 100
    sight: Annotated[int, Meta(ge=-30, le=10)] = 0
    step: Effect = Effect()
    haunts: dict[str, Positive] = {}  # the weight of each kind of monster, which is otherwise 1


class Night(Struct, frozen=True):
    sight: Radius
    attack: Percent = 100  # of monsters


class CampRules(Struct, frozen=True):
    sleep: Effect
    recipes: dict[str, str] = {}


class Offer(Struct, frozen=True):
    give: dict[str, Positive]
    get: dict[str, Positive]


class Rules(Struct, frozen=True):
    """The tables that all parts read. `ClassicRules` and `RoadRules` add those of their own parts."""

    name: Annotated[str, Meta(min_length=1, max_length=40)]
    retry: bool
    start: Start
    map: MapRules
    step: Effect
    rest: Effect
    starving: Effect
    buildings: dict[str, Building]
    items: Mapping[str, Item]
    regions: dict[str, Region] = {}
    road: Effect | None = None  # added to a step on one
    night: Night | None = None
    camp: CampRules | None = None
    trades: dict[str, Offer] = {}

    def __post_init__(self) -> None:
        for name in self.items:
            if not (name.isidentifier() and name.isascii() and name.islower()) or name == ANY_ITEM:
                raise Invalid(message("an item's id is a lower-case word, such as dry_fish"), "items", name)
        if MEAT not in self.items:
            raise Invalid(message("there must be an item called meat, which battles yield"), "items")
        for name in self.start.bag:
            self._check_item(name, "start", "bag")
        for kind, building in self.buildings.items():
            if kind not in BUILDINGS:
                unknown = message("there is no building called {name}", name=kind)
                raise Invalid(suggest(unknown, kind, BUILDINGS), "buildings", kind)
            for name in sorted(building.gives.keys() - {ANY_ITEM}):
                self._check_item(name, "buildings", kind, "gives")
        for name in self.regions:
            if name not in REGIONS:
                raise Invalid(
                    suggest(message("nothing is called {name}", name=name), name, REGIONS), "regions", name
                )
        for key, trade in self.trades.items():
            for name in (*trade.give, *trade.get):
                self._check_item(name, "trades", key)
        for name in (*self.camp.recipes, *self.camp.recipes.values()) if self.camp else ():
            self._check_item(name, "camp", "recipes")
        if sum(building.share for building in self.buildings.values()) != CERTAIN:
            raise Invalid(message("the shares must add up to 100"), "buildings")

    def _check_item(self, name: str, *table: str) -> None:
        if name not in self.items:
            unknown = message("there is no item called {name}", name=name)
            raise Invalid(suggest(unknown, name, self.items), *table, name)

    def item_ids(self) -> list[str]:
        """The items' ids, in the order of their keys."""
        return sorted(self.items, key=lambda name: (self.items[name].key, name))

    def texts(self) -> Iterator[str]:
        """The texts that the player reads, for translation."""
        for item in self.items.values():
            yield from (item.name, item.about)

    def supplies(self) -> list[str]:
        """The items that are used up."""
        return [name for name in self.item_ids() if self.items[name].is_supply]


def check_range(bounds: tuple[int, int], key: str) -> None:
    if bounds[0] > bounds[1]:
        raise Invalid(message("the lower figure must come first"), key)

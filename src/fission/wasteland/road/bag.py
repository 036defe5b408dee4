"""The bag of the road, which holds only so much, and in which raw food spoils."""

from collections import Counter
from functools import partial

from msgspec import ValidationError
from msgspec.structs import replace

from fission.core.events import Event, Refused, event
from fission.core.game import Command, Plan
from fission.wasteland.actions import Actions
from fission.wasteland.events import FoundNothing, Gained, Gleaned, GleanedByAmy, Spoiled, Spoiling
from fission.wasteland.parts import Bag
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.state import RoadState
from fission.wasteland.tactics.arms import Arms
from fission.wasteland.tiles import Tile
from fission.wasteland.view import Status

#: The player is warned so many minutes before food spoils.
_NOTICE = 8 * 60


class SmallBag(Bag):
    """Items come and go however full it is, and `fit` then puts down the excess."""

    VERBS: tuple[str, ...] = ("drop", "take")

    def __init__(self, rules: RoadRules, road: RoadState, actions: Actions, arms: Arms) -> None:
        if not road.left.keys() <= rules.items.keys():
            raise ValidationError("Expected only known items at the player's feet")
        self._items = rules.items
        self._hardship = rules.hardship
        self._state = actions.state
        self._player = actions.state.player
        self._road = road
        self._actions = actions
        self._arms = arms
        self._perishable = [name for name, item in rules.items.items() if item.keeps]
        #: Meals in the order in which they are parted with: what spoils, and then the least wholesome.
        self._meals = sorted(
            (name for name, item in rules.items.items() if -item.hunger >= rules.hardship.meal),
            key=lambda name: (not (item := rules.items[name]).keeps, item.hp - item.hunger, name),
        )

    def takes_room(self, item: str) -> bool:
        """Weapons are carried apart, and so is what gives room."""
        each = self._items.get(item)
        return each is not None and not each.weapon and not (each.gear and each.gear.room)

    def capacity(self) -> int:
        gear = (
            self._items[name].gear
            for name, count in self._player.bag.items()
            if count and name in self._items
        )
        return self._hardship.capacity + sum(each.room for each in gear if each)

    def load(self) -> int:
        return sum(count for item, count in self._player.bag.items() if count and self.takes_room(item))

    def is_meal(self, item: str) -> bool:
        return item in self._meals

    def meals(self) -> int:
        return sum(self._player.bag.get(item, 0) for item in self._meals)

    def meals_to_take(self, count: int | None) -> Counter[str]:
        """The meals that go if so many do, or if all do for None."""
        wanted, taken = self.meals() if count is None else count, Counter[str]()
        for item in self._meals:
            taken[item] = min(wanted - taken.total(), self._player.bag.get(item, 0))
        return +taken

    def report(self, status: Status) -> Status:
        now = self._state.minutes
        return replace(
            status,
            capacity=self.capacity(),
            load=self.load(),
            meals=self.meals(),
            left=dict(self._road.left),
            spoils_in={item: -((now - dates[0]) // 60) for item, dates in self._road.use_by.items()},
        )

    # Finding and using

    def search(self, building: Tile) -> list[Event]:
        """Amy searches too, unless she is too hungry to. Equipment that is carried is not found again."""
        if building is Tile.WEAPON_SHOP:
            return self._arms.open_shop()
        amy, dice, finds = self._state.amy, self._actions.loot_dice(), list[Event]()
        for finder in (Gleaned, GleanedByAmy) if amy.present and not amy.warnings() else (Gleaned,):
            item = self._actions.draw_loot(building, dice)
            if not item or (not self._items[item].is_supply and self._player.bag.get(item)):
                continue
            if self._items[item].weapon:
                finds += self._arms.take_up(item)
            else:
                self._player.stow(item, 1)
                finds.append(finder(building, item))
        return finds or [FoundNothing(building=building)]

    def receive(self, item: str, count: int) -> list[Event]:
        return self._arms.receive(item, count)

    def has(self, item: str) -> bool:
        return bool(self._player.bag.get(item)) or self._lies_ready(item)

    def use(self, item: str) -> list[Event]:
        if self._items[item].weapon:
            return self._arms.wield(item)
        self._reach_for(item)
        return self._actions.use(item)

    def feed(self, item: str) -> list[Event]:
        self._reach_for(item)
        return self._actions.feed(item)

    def _lies_ready(self, item: str) -> bool:
        return bool(self._road.left.get(item)) and self._items[item].is_supply and not self._state.in_battle

    def _reach_for(self, item: str) -> None:
        """What lies at the player's feet is used up before what is in the bag."""
        if self._lies_ready(item):
            self._move(item, 1)

    # At the player's feet

    def candidates(self) -> list[Command]:
        bag, left = self._player.bag, self._road.left
        lying = [f"{verb} {item}" for item in left if not bag.get(item) for verb in ("use", "feed")]
        return [*lying, *(f"take {item}" for item in left), *(f"drop {item}" for item in bag if bag[item])]

    def plan(self, parts: list[str]) -> Plan:
        verb, *name = parts
        if not name:
            raise Refused("which_item", verb=verb)
        item = self._actions.item_called(name)
        if verb == "drop":
            if not self._player.bag.get(item):
                raise Refused("none_left", item=item)
            if not self.takes_room(item):
                raise Refused("takes_no_room", item=item)
            return partial(self._shift, item, -1)
        if not self._road.left.get(item):
            raise Refused("not_lying_here", item=item)
        if self.load() >= self.capacity():
            raise Refused("bag_full")
        return partial(self._shift, item, 1)

    def _shift(self, item: str, count: int) -> list[Event]:
        self._move(item, count)
        return [Gained(item, count) if count > 0 else event("put_down", item=item)]

    def _move(self, item: str, count: int) -> None:
        """Pick so many up from the player's feet, or put them down if the count is negative."""
        self._player.stow(item, count)
        left = Counter(self._road.left)
        left[item] -= count
        self._road.left = dict(+left)

    def move_on(self) -> None:
        self._road.left = {}

    def age(self, since: int) -> list[Event]:
        events: list[Event] = []
        now, road = self._state.minutes, self._road
        for item in self._perishable:
            held = self._player.bag.get(item, 0) + road.left.get(item, 0)
            dates = road.use_by.pop(item, [])
            dates = dates[max(0, len(dates) - held) :]  # the oldest are used first
            dates += [now + 60 * self._items[item].keeps] * min(held - len(dates), self.capacity() + 100)
            if spoiled := sum(date <= now for date in dates):
                self._move(item, min(spoiled, road.left.get(item, 0)))
                self._player.stow(item, -spoiled)
                events.append(Spoiled(item, spoiled))
            if dates := dates[spoiled:]:
                road.use_by[item] = dates
                if since < dates[0] - _NOTICE <= now:
                    events.append(Spoiling(item, hours=-((now - dates[0]) // 60)))
        return events

    def fit(self) -> list[Event]:
        """What came last is left first, and of that the least nourishing, and gear last of all."""
        bag, road = self._player.bag, self._road
        if bag == road.packed:
            return []
        excess, left = self.load() - self.capacity(), Counter[str]()
        order = sorted(
            filter(self.takes_room, bag),
            key=lambda name: (bool((item := self._items[name]).gear), item.hp - 2 * item.hunger, name),
        )
        for kept in (road.packed, {}):
            for item in order:
                if (count := min(excess - left.total(), bag[item] - kept.get(item, 0))) > 0:
                    self._move(item, -count)
                    left[item] += count
        road.packed = dict(bag)
        return [event("left_behind", item=item, count=count) for item, count in left.items()]

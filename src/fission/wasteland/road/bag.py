"""The bag of edition 2: it holds only so much, and raw food spoils in it."""

from collections import Counter

from fission.core.events import Event
from fission.wasteland.events import LeftBehind, Spoiled, Spoiling
from fission.wasteland.road.state import RoadState
from fission.wasteland.rules import Hardship, Rules
from fission.wasteland.state import WastelandState

#: The player is warned so many minutes before food spoils.
_NOTICE = 8 * 60


class Bag:
    """Items come and go through `Player.stow`, however full the bag is. `settle` then makes it fit."""

    def __init__(self, rules: Rules, hardship: Hardship, state: WastelandState, road: RoadState) -> None:
        self._items = rules.items
        self._hardship = hardship
        self._state = state
        self._player = state.player
        self._road = road
        self._perishable = [name for name, item in rules.items.items() if item.keeps]
        #: Meals in the order in which they are parted with: what spoils, and then the least wholesome.
        self._meals = sorted(
            (name for name, item in rules.items.items() if -item.hunger >= hardship.meal),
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

    def meals(self) -> int:
        return sum(self._player.bag.get(item, 0) for item in self._meals)

    def meals_to_take(self, count: int | None) -> Counter[str]:
        """Which of its meals go, if so many do. None is all of them."""
        wanted, taken = self.meals() if count is None else count, Counter[str]()
        for item in self._meals:
            taken[item] = min(wanted - taken.total(), self._player.bag.get(item, 0))
        return +taken

    def hours_left(self) -> dict[str, int]:
        """For each food that spoils, the hours until its oldest piece does."""
        now = self._state.minutes
        return {item: -((now - dates[0]) // 60) for item, dates in self._road.use_by.items()}

    def move(self, item: str, count: int) -> None:
        """Pick so many up from the player's feet, or put them down if the count is negative."""
        self._player.stow(item, count)
        left = Counter(self._road.left)
        left[item] -= count
        self._road.left = dict(+left)

    def settle(self, since: int) -> list[Event]:
        """Let food spoil, and leave what does not fit. It was last done at the minute `since`."""
        return self.age(since) + self._leave_excess()

    def age(self, since: int) -> list[Event]:
        events: list[Event] = []
        now, road = self._state.minutes, self._road
        for item in self._perishable:
            held = self._player.bag.get(item, 0) + road.left.get(item, 0)
            dates = road.use_by.pop(item, [])
            dates = dates[max(0, len(dates) - held) :]  # the oldest are used first
            dates += [now + 60 * self._items[item].keeps] * min(held - len(dates), self.capacity() + 100)
            if spoiled := sum(date <= now for date in dates):
                self.move(item, min(spoiled, road.left.get(item, 0)))
                self._player.stow(item, -spoiled)
                events.append(Spoiled(item, spoiled))
            if dates := dates[spoiled:]:
                road.use_by[item] = dates
                if since < dates[0] - _NOTICE <= now:
                    events.append(Spoiling(item, -((now - dates[0]) // 60)))
        return events

    def _leave_excess(self) -> list[Event]:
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
                    self.move(item, -count)
                    left[item] += count
        road.packed = dict(bag)
        return [LeftBehind(item, count) for item, count in left.items()]

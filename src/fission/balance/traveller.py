"""A player of the road. The game is tuned to it, and it is never tuned to the game."""

from collections.abc import Callable, Iterable
from math import inf
from typing import NamedTuple

from fission.balance.detours import TRADER, WEAPON_SHOP, Detours
from fission.balance.habits import Habit, Style
from fission.balance.reviewer import Reviewer
from fission.balance.worth import Worth, amy_hunger, room_for_food
from fission.core.game import Command, View
from fission.core.grid import DIRECTIONS, Point, direction_of
from fission.wasteland.party import TURN
from fission.wasteland.tactics.arms import ShopOffer
from fission.wasteland.tactics.rules import Weapon
from fission.wasteland.tiles import Tile
from fission.wasteland.view import RouteView, Status

_TIRED, _SPENT = 15, 10
#: The SP with which an expert comes to a scene, in case it holds a fight.
_READY = 20
_PECKISH, _HURT = 60, 45
_NIGHT = 9  # hours
_WALKS = ("travel", "toward")


class _Errand(NamedTuple):
    """A way to a building is kept to, and is given up if the way proves longer than it looked."""

    cell: Point
    until: int  # a count of steps


class Traveller:
    """A player who is given the status (the view without the map) and the figures in the manual."""

    def __init__(
        self, worth: Worth, style: Style, reviewer: Reviewer, appeal: Callable[[RouteView], float]
    ) -> None:
        """`appeal` says what it hopes to gain at the end of a route."""
        self.worth = worth
        self.rules = worth.rules
        self._items = worth.rules.items
        self._style = style
        self._reviewer = reviewer
        self._detours = Detours(worth, style, reviewer)
        self._appeal = appeal
        self._careless = style.skill == "careless"
        self._expert = style.skill == "expert"
        self._weighed: list[Point] = []  # the routes from which it has chosen
        self._camped_before: list[Point] = []  # the ends of the routes, when it last made camp
        self._visited: set[Point] = set()
        self._errand: _Errand | None = None
        self._walked = 0
        self._last: tuple[Point, int, Command] | None = None

    def decide(self, status: Status, commands: Callable[[], list[Command]]) -> Command:
        self._visited.add(status.position)
        if self._last and self._last[2].startswith(_WALKS):
            self._walked += (status.minutes - self._last[1]) // TURN
        command = (
            self._trade(status)
            or self._wear(status)
            or self._wield(status)
            or self._feed(status)
            or self._eat(status)
            or self._mend(status)
            or self._repack(status)
            or self._aim(status)
            or self._detour(status)
            or self._camp(status)
            or self._rest(status)
            or self._walk(status)
        )
        stuck, self._last = self._last, (status.position, status.minutes, command)
        if stuck == self._last and command.startswith(_WALKS):  # monsters bar the way
            return self._barge(status, commands())
        return command

    # Food and medicine

    def _at_hand(self, status: Status) -> list[str]:
        """What lies on the ground first, then what spoils, and then the smallest."""
        held = [item for item, count in status.bag.items() if count]
        return [
            *status.left,
            *sorted(held, key=lambda item: (item not in status.spoils_in, self.worth.items[item])),
        ]

    def _food(self, status: Status, hunger: float, most_harm: float) -> str | None:
        """Something that would not be wasted on this hunger."""
        fitting = (
            item
            for item in self._at_hand(status)
            if 0 < -self._items[item].hunger / 10 <= hunger + 25 * (item in status.left)
            and -self._items[item].hp / 10 <= most_harm
        )
        return next(fitting, None)

    def _is_going(self, status: Status, item: str) -> bool:
        """Whether it is now or never for this item."""
        return not self._careless and (item in status.left or status.spoils_in.get(item, 99) <= 8)

    def _feed(self, status: Status) -> Command | None:
        amy = status.amy
        if not (amy and amy.alive and amy.hunger >= 10 and (item := self._food(status, amy.hunger, 100))):
            return None
        if self._is_going(status, item) and (amy.hunger > status.hunger or self._items[item].hp < 0):
            return f"feed {item}"
        harmful = [
            each for each in self._at_hand(status) if self._items[each].hp < 0 > self._items[each].hunger
        ]
        is_last = status.meals <= 1 and not harmful and status.hunger >= 85 and not self._careless
        if is_last and (amy.hours_left or 99) > (6 if self._expert else 3):
            return None
        due = 55 if self._expert and status.meals > 1 else 70
        return f"feed {harmful[0] if harmful else item}" if amy.hunger >= due else None

    def _eat(self, status: Status) -> Command | None:
        harm = status.hp - 1 if self._careless else status.hp - 30 if status.hunger >= 95 else 0
        if not (item := self._food(status, status.hunger, 0) or self._food(status, status.hunger, harm)):
            return None
        to_heal = not self._careless and status.hp < 70 and status.night and status.hunger >= 55
        amy_needs_it = (
            self._expert and status.meals == 1 and status.amy and status.amy.alive and status.amy.hunger > 60
        )
        due = 100 if amy_needs_it else 70
        return f"use {item}" if status.hunger >= due or to_heal or self._is_going(status, item) else None

    def _mend(self, status: Status) -> Command | None:
        for item in self._at_hand(status):
            each = self._items[item]
            if each.hp > 0 == each.hunger:
                spare = item in status.left or status.load == status.capacity
                if status.hp <= (30 if self._careless else 100 - each.hp / 10 if spare else 55):
                    return f"use {item}"
            elif each.sp > 0 <= each.hp and status.sp < (
                100 - each.sp / 20 if item in status.left else _TIRED
            ):
                return f"use {item}"
        return None

    # The bag

    def _value(self, item: str) -> float:
        return self.worth.items[item] if self._style.has(Habit.GEAR) or not self._items[item].gear else 0

    def _repack(self, status: Status) -> Command | None:
        if self._careless or not status.left:
            return None
        best = max(status.left, key=self._value)
        if status.load < (status.capacity or 0):
            return f"take {best}"
        bulky = (
            item
            for item, count in status.bag.items()
            if count and not (each := self._items[item]).weapon and not (each.gear and each.gear.room)
        )
        worst = min(bulky, key=self._value, default=best)
        return f"drop {worst}" if self._value(worst) < self._value(best) else None

    def _wear(self, status: Status) -> Command | None:
        """A light is left unlit, since it draws monsters."""
        for item, count in status.bag.items() if self._style.has(Habit.GEAR) else ():
            if count and (gear := self._items[item].gear) and not gear.light and item not in status.worn:
                return f"use {item}"
        return None

    def _wield(self, status: Status) -> Command | None:
        """An expert keeps its better weapon in hand, since a new one takes the place of the spare."""
        if not self._expert or len(status.weapons) < 2:
            return None
        in_hand, spare = (self._reviewer.worth_of_weapons([each], status) for each in status.weapons.values())
        return f"use {[*status.weapons][1]}" if spare > in_hand else None

    def _gain_from(self, offer: View, status: Status) -> float:
        """A first-timer goes by a weapon's figures, and an expert by how it suits the notes."""
        assert isinstance(offer, ShopOffer)
        if not (self._expert or self._style.build):
            return _might(offer.result)
        after = {**status.weapons, offer.weapon: offer.result}
        after.pop(offer.replaces or "", None)
        worth = self._reviewer.worth_of_weapons
        return worth(after.values(), status) - worth(status.weapons.values(), status)

    def _trade(self, status: Status) -> Command | None:
        if status.shop and self._style.has(Habit.GEAR):
            gains = {number: self._gain_from(offer, status) for number, offer in status.shop.items()}
            if gains[best := max(gains, key=gains.__getitem__)] > 0:
                return f"trade {best}"
        for number, offer in status.trades.items() if self._style.has(Habit.TRADE) else ():
            can_pay = all(status.bag.get(item, 0) >= count for item, count in offer.give.items())
            useful = {
                item: count
                for item, count in offer.get.items()
                if self._value(item) and item not in status.worn
            }
            if can_pay and self.worth.of(useful) > self.worth.of(offer.give):
                return f"trade {number}"
        return None

    # The way

    def _aim(self, status: Status) -> Command | None:
        ends = [route.position for route in status.routes]
        if self._careless or ends == self._weighed or len(ends) < 2:
            return None
        self._weighed, self._errand = ends, None
        scores = [self._appeal(route) - self._cost(route, status) for route in status.routes]
        for index, route in enumerate(status.routes) if self._expert else ():
            scores[index] += self._detours.best_profit_on(route, status)
        return f"aim {scores.index(max(scores)) + 1}"

    def _cost(self, route: RouteView, status: Status) -> float:
        ground = self.rules.regions.get(route.ground)
        burns = -ground.step.hp / 10 if ground and "gas_mask" not in status.worn else 0
        cost = route.distance * (self.worth.step + burns) * (1.6 if route.ground is Tile.MAZE else 1)
        if self._expert and route.hour:
            waiting = route.hour.minutes_from(status.minutes + 30 * route.distance)
            cost += waiting * self.rules.hardship.waiting.hunger / 200
        return cost

    def _detour(self, status: Status) -> Command | None:
        if not self._style.has(Habit.FORAGE) or any(each.chosen for each in status.detours):
            return None
        best = self._detours.worth_taking(status)
        return f"detour {best.number}" if best else None

    def _camp(self, status: Status) -> Command | None:
        camp = self.rules.camp
        if not (camp and self._style.has(Habit.CAMP)):
            return None
        dying = status.amy and status.amy.hours_left
        sleeps = status.night and status.hunger < 95 and not dying
        if (
            self._expert
        ):  # who walks on while it is fit, since sleep costs food, unless it would only wait later
            waits = any(
                route.position == status.target and route.wait >= _NIGHT / 2 for route in status.routes
            )
            sleeps &= waits or status.hp < 80 or status.sp < 35
        sleeps &= _hours_to_spare(status) > _NIGHT or status.hp < _HURT
        late = any(route.position == status.target and route.hour == "night" for route in status.routes)
        raw = next((raw for raw, done in camp.recipes.items() if self._would_cook(raw, done, status)), None)
        if not status.camped:
            hours_to_dawn = (6 - status.minutes // 60) % 24
            is_due = raw or (sleeps and not late and hours_to_dawn > 1)
            return "camp" if is_due or self._camps_for_a_note(status) else None
        self._camped_before = [route.position for route in status.routes]
        return f"cook {raw}" if raw else "sleep" if sleeps else None

    def _camps_for_a_note(self, status: Status) -> bool:
        """An expert makes camp just before a scene, if a note pays for that and has not yet on this leg."""
        if not (self._expert and status.target and status.position.steps_to(status.target) == 1):
            return False
        is_new_leg = status.target not in self._camped_before
        return is_new_leg and self.worth.of_notes_on("camp", status) > self.worth.step

    def _would_cook(self, raw: str, done: str, status: Status) -> bool:
        """Only food that is about to spoil is worth making camp for."""
        if not status.bag.get(raw):
            return False
        if (hours := status.spoils_in.get(raw, 99)) <= 8 or not status.camped:
            return hours <= 8
        if raw in status.spoils_in:
            return status.bag[raw] > 1 or hours < 16
        for_amy = status.amy and status.amy.alive and self._items[raw].hunger < 0 and status.bag[raw] == 1
        return not for_amy and self.worth.items[done] > self.worth.items[raw] + 2

    def _rest(self, status: Status) -> Command | None:
        """Rest no more than is needed, since by day that costs food."""
        heals = status.hunger < self.rules.hardship.heals_below / 10
        hurt = status.hp <= (30 if self._careless else 45)
        is_arriving = status.target and status.position.steps_to(status.target) == 1
        least_sp = _READY if self._expert and is_arriving else _SPENT
        return "rest" if status.sp < least_sp or (hurt and heals) else None

    def _walk(self, status: Status) -> Command:
        if not status.target:
            return "rest"
        verb = "toward" if self._expert else "travel"
        here, goal = (
            status.position,
            next((each.position for each in status.detours if each.chosen), status.target),
        )
        longest = min(8, 2 * _hours_to_spare(status))
        errands = (
            (gain - extra * self.worth.step, cell)
            for gain, cell in self._prospects(status)
            if (extra := here.steps_to(cell) + cell.steps_to(goal) - here.steps_to(goal)) <= longest
        )
        if self._errand and (self._errand.cell in self._visited or self._walked > self._errand.until):
            self._visited.add(self._errand.cell)
            self._errand = None
        if not self._errand and (cell := next((cell for profit, cell in errands if profit > 0), None)):
            self._errand = _Errand(cell, self._walked + here.steps_to(cell) + 2)
        if not self._errand:
            return verb
        if here.steps_to(cell := self._errand.cell) == 1 and any(
            each.position == cell for each in status.lairs
        ):
            self._visited.add(cell)
            return direction_of(cell.minus(here))
        return f"{verb} {cell.x} {cell.y}"

    def _prospects(self, status: Status) -> Iterable[tuple[float, Point]]:
        """The places that it would visit, the nearest first. Near a maze, walls may be in the way."""
        maze = next((route for route in status.routes if route.ground is Tile.MAZE), None)
        reach = 99 if not maze else 1 if maze.position == status.target or status.maze_exits else 3
        for place in status.places:
            if place.position in self._visited or status.position.steps_to(place.position) > reach:
                continue
            if place.kind is Tile.TRADER:
                gain = TRADER * self._style.has(Habit.TRADE)
            elif place.kind is Tile.WEAPON_SHOP:
                gain = WEAPON_SHOP * self._style.has(Habit.GEAR)
            else:
                gain = round(self._yield_of(place.kind, status)) * self._style.has(Habit.FORAGE)
            yield gain, place.position
        for lair in status.lairs if self._expert else ():
            if lair.position not in self._visited and status.position.steps_to(lair.position) <= reach:
                yield self._detours.of_fight(lair.monsters, lair.prize, status), lair.position

    def _yield_of(self, building: Tile, status: Status) -> float:
        """Only food makes up for the way, and only if there is room for it, in the bag or in a stomach."""
        amy = amy_hunger(status)
        searchers = 2 if amy is not None and amy < _PECKISH else 1
        if building is Tile.FOOD_STORE:
            return min(room_for_food(status), searchers * self.worth.buildings[building])
        return searchers * self.worth.buildings.get(building, 0) / 3

    def _barge(self, status: Status, commands: list[Command]) -> Command:
        self._visited.update(place.position for place in status.places)
        here, goal = status.position, status.target or status.position
        ways = (way for way in DIRECTIONS if way in commands)
        return min(ways, key=lambda way: here.plus(DIRECTIONS[way]).squared_distance(goal), default="rest")


def _hours_to_spare(status: Status) -> float:
    """How long the chosen detour can be put off before the pursuer is there first."""
    hours = next((each.hours_to_spare for each in status.detours if each.chosen), None)
    return inf if hours is None else hours


def _might(weapon: Weapon) -> float:
    return weapon.damage * (0.6 if weapon.slow or weapon.shots else 1) + 3 * (
        weapon.reach + len(weapon.effects)
    )

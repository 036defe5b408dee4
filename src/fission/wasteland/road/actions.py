"""What walking, searching and waiting do on the road of edition 2."""

from collections.abc import Callable

from msgspec.structs import replace

from fission.core.events import Event, event
from fission.core.grid import DIRECTIONS
from fission.core.streams import stream
from fission.wasteland.actions import Actions
from fission.wasteland.events import BattleOpened, FoundNothing, Gleaned, GleanedByAmy, Waded, Wasting
from fission.wasteland.party import FULL, TURN
from fission.wasteland.road.bag import Bag
from fission.wasteland.road.country import Country
from fission.wasteland.road.state import Hour, RoadState
from fission.wasteland.rules import ANY_ITEM, NO_CHANGE, Change, Effect, Hardship, Rules
from fission.wasteland.state import WastelandState
from fission.wasteland.tiles import Tile

#: While Amy starves, the hours that she has left are told this often, in minutes.
_REMINDER = 3 * 60


class RoadActions(Actions):
    def __init__(
        self,
        rules: Rules,
        seed: int,
        state: WastelandState,
        world: Country,
        open_battle: Callable[[type[BattleOpened]], list[Event]],
        bag: Bag,
    ) -> None:
        super().__init__(rules, seed, state, world, open_battle)
        assert rules.hardship
        assert state.road
        self._hardship: Hardship = rules.hardship
        self._land = world.land
        self._bag = bag
        self._road: RoadState = state.road

    # Walking

    def walk(self, direction: str) -> list[Event]:
        state = self._state
        cell = state.position.plus(DIRECTIONS[direction])
        if any(route.position == cell for route in self._road.routes):
            state.target = cell
        was_dry = not self._land.is_river(*state.position)
        left, self._road.left = self._road.left, {}
        events = super().walk(direction)
        if state.position != cell:  # monsters stood there
            self._road.left = left
        elif was_dry and self._land.is_river(*cell):
            events.insert(1, Waded())
        return events

    def _step_effect(self) -> Effect:
        step, gear = super()._step_effect(), self.gear()
        if self._rules.step == Effect():
            return step
        wading = self._hardship.wading if self._land.is_river(*self._state.position) else Effect()
        hp = max(0, step.hp) if any(each.mask for each in gear) else step.hp
        hunger = max(min(0, step.hunger), step.hunger + sum(each.hunger for each in gear))
        return Effect(Change(hp + wading.hp), Change(step.sp + wading.sp), Change(hunger + wading.hunger))

    def _arrive_on(self, tile: Tile) -> list[Event]:
        road = self._road
        for number, route in enumerate(road.routes, 1):
            if route.position == self._state.position:
                road.reached, road.routes = (number, route.way), []
                return super()._arrive_on(tile) + self.wait_for(route.way.hour)
        return super()._arrive_on(tile)

    def _search(self, kind: Tile) -> list[Event]:
        """Amy searches too, unless she is too hungry to."""
        building, amy = self._rules.buildings.get(kind), self._state.amy
        if kind is Tile.WEAPON_SHOP or not building:
            return super()._search(kind)
        dice = stream(self._seed, "loot", self._state.luck, *self._state.position)
        finds: list[Event] = []
        for finder in (Gleaned, GleanedByAmy) if amy.present and not amy.warnings() else (Gleaned,):
            if item := dice.draw(building.gives):
                item = dice.pick(self._rules.supplies()) if item == ANY_ITEM else item
                if not self._rules.items[item].is_supply and self._player.bag.get(item):
                    continue
                if self._rules.items[item].weapon:
                    finds += self.receive(item, 1)
                else:
                    self._player.stow(item, 1)
                    finds.append(finder(kind, item))
        return finds or [FoundNothing(building=kind)]

    # Time

    def heals(self) -> bool:
        """Whether rest and sleep restore HP."""
        return self._player.hunger < self._hardship.heals_below

    def _rest_effect(self) -> Effect:
        """It restores SP even to the starving, who can so always stagger on."""
        return self._rules.rest

    def is_recovered(self) -> bool:
        return super().is_recovered() or (self._player.sp == FULL and not self.heals())

    def spend_turn(self, effect: Effect) -> list[Event]:
        """Wounds do not heal on an empty stomach, and heal slowly in a camp where no one keeps watch."""
        if effect.hp > 0 and not self.heals():
            effect = replace(effect, hp=NO_CHANGE)
        elif effect.hp > 0 and self._state.camped and not self._state.amy.present:
            effect = replace(effect, hp=Change(effect.hp * self._hardship.unwatched // 100))
        return super().spend_turn(effect)

    def _wasting(self) -> Event:
        """A starving player is not stopped at every step, until the end is near."""
        return super()._wasting() if "low_hp" in self._player.warnings() else Wasting()

    def _amy_endures(self, turn: Effect) -> list[Event]:
        """The hours for which she has starved are made good only by as many in which she is not hungry."""
        amy = self._state.amy
        if not amy.present:
            return []
        starving = amy.starving
        self._amy_grows_hungry(turn.hunger)
        if not starving:
            amy.minutes_starving = max(0, amy.minutes_starving - (0 if amy.warnings() else TURN))
            return self.amy_fading()
        amy.minutes_starving += TURN
        if amy.minutes_starving >= 60 * self._hardship.amy_lasts:
            amy.alive, self._road.mourning = False, True
            return [event("amy_died")]
        left = 60 * self._hardship.amy_lasts - amy.minutes_starving
        return self.amy_fading() if left % _REMINDER == 0 or left == 60 else []

    def _amy_grows_hungry(self, tenths: int) -> None:
        """While the player does so by this much."""
        self._state.amy.grow_hungry(2 * tenths * self._hardship.amy_appetite // 100)

    def amy_hours_left(self) -> int | None:
        """For so long she can still starve, if she is starving."""
        amy = self._state.amy
        left = 60 * self._hardship.amy_lasts - amy.minutes_starving
        return max(1, left // 60) if amy.present and amy.starving else None

    def amy_fading(self) -> list[Event]:
        return [event("amy_fading", hours=hours)] if (hours := self.amy_hours_left()) else []

    def wait(self, minutes: int) -> None:
        """Time that passes in a scene. It makes both hungry, and no one comes to harm of it."""
        state, turn = self._state, self._hardship.waiting
        turns = (state.minutes % TURN + minutes) // TURN
        state.minutes += minutes
        hunger = turn.hunger * turns
        self._player.change(hp=max(0, turn.hp) * turns, sp=turn.sp * turns, hunger=hunger)
        if state.amy.present:
            self._amy_grows_hungry(hunger)
        self.look()

    def wait_for(self, hour: Hour | None) -> list[Event]:
        if not (hour and (minutes := hour.minutes_from(self._state.minutes))):
            return []
        self.wait(minutes)
        return [event("waited", hour=hour, hours=max(1, round(minutes / 60)))]

    # Items

    def use(self, item: str) -> list[Event]:
        self._reach_for(item)
        return super().use(item)

    def feed(self, item: str) -> list[Event]:
        self._reach_for(item)
        starved = self._state.amy.minutes_starving
        events = super().feed(item)
        self._state.amy.minutes_starving = starved
        return events

    def _reach_for(self, item: str) -> None:
        """What lies at the player's feet is used up before what is in the bag."""
        if self._road.left.get(item) and self._rules.items[item].is_supply and not self._state.in_battle:
            self._bag.move(item, 1)

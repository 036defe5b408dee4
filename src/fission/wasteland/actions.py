"""What each action does, once it is known to be allowed."""

from collections.abc import Callable

from fission.core.events import Event, event
from fission.core.grid import DIRECTIONS
from fission.core.streams import CERTAIN, stream
from fission.wasteland.events import (
    Ambush,
    Arrived,
    BattleOpened,
    Challenge,
    FoundNothing,
    RegionEntered,
    Rested,
    SiteEntered,
    Walked,
)
from fission.wasteland.party import FULL, TURN
from fission.wasteland.rules import ANY_ITEM, Change, Effect, Gear, Region, Rules
from fission.wasteland.state import WastelandState
from fission.wasteland.tactics.arms import Arms
from fission.wasteland.tactics.orders import FISTS
from fission.wasteland.tiles import BUILDINGS, SITES, Tile
from fission.wasteland.world import MarkedWorld

LANDMARKS = 6

_DAWN, _DUSK = 6, 21
#: From a landmark the player sees so far.
_VISTA = 22
_PLAIN = Region()


class Actions:
    def __init__(
        self,
        rules: Rules,
        seed: int,
        state: WastelandState,
        world: MarkedWorld,
        open_battle: Callable[[type[BattleOpened]], list[Event]],
    ) -> None:
        self.arms = Arms(rules, seed, state)
        self._open_battle = open_battle
        self._rules = rules
        self._seed = seed
        self._state = state
        self._player = state.player
        self._world = world

    # What the place, the hour and the equipment make of the player

    def gear(self) -> list[Gear]:
        return [
            gear
            for name in self._player.worn
            if name in self._rules.items and (gear := self._rules.items[name].gear)
        ]

    def attack_power(self) -> int:
        if self._rules.tactics:
            return next(iter(self.arms.carried().values()), FISTS).damage
        return self._player.attack + sum(gear.attack for gear in self.gear())

    def after_armour(self, damage: int) -> int:
        return damage - damage * min(CERTAIN, sum(gear.armour for gear in self.gear())) // CERTAIN

    def is_night(self) -> bool:
        return self._rules.night is not None and not _DAWN <= self._state.minutes // 60 % 24 < _DUSK

    def region_name(self) -> Tile:
        return self._world.regions.at(*self._state.position)

    def region(self) -> Region:
        return self._rules.regions.get(self.region_name(), _PLAIN)

    def sight(self) -> int:
        rules, night = self._rules.map, self._rules.night
        sight = (
            rules.maze_sight
            if self._world.maze_at(self._state.position)
            else max(1, rules.sight + self.region().sight)
        )
        dark = night and self.is_night() and not any(gear.light for gear in self.gear())
        return min(sight, night.sight) if night and dark else sight

    def look(self) -> None:
        self._world.look_from(self._state.position, self.sight())

    def _step_effect(self) -> Effect:
        """A road spares the player what the region would add. Where walking is free, it is free anywhere."""
        if self._rules.step == Effect():
            return self._rules.step
        road = self._rules.road if self._world.regions.is_road(*self._state.position) else None
        step, more = self._rules.step, road or self.region().step
        sp = step.sp + more.sp + sum(gear.step for gear in self.gear())
        return Effect(
            Change(step.hp + more.hp), Change(min(max(0, step.sp), sp)), Change(step.hunger + more.hunger)
        )

    # On the map

    def walk(self, direction: str) -> list[Event]:
        state = self._state
        cell = state.position.plus(DIRECTIONS[direction])
        tile = self._world.touch(cell)
        if tile is Tile.MONSTER and cell != state.target:  # solid: the player fights it from here
            return self._open_battle(Challenge)
        region = self._world.regions.at(*state.position)
        state.position, state.camped = cell, False
        state.distance += 1
        events = [Walked(direction=direction), *self.spend_turn(self._step_effect())]
        if (entered := self._world.regions.at(*cell)) is not region:
            events.append(RegionEntered(region=entered))
        if self._player.hp:
            events += self._arrive_on(tile)
        self.look()
        return events

    def _arrive_on(self, tile: Tile) -> list[Event]:
        state = self._state
        if state.position == state.target:
            state.target = None
            state.scenes += 1
            return [Arrived()]
        if tile in BUILDINGS:
            return self._search(tile)
        if tile in SITES:
            return [event("site", site=tile)]
        if tile is Tile.TRADER:
            return [event("trader")]
        if tile is Tile.LANDMARK:
            self._world.look_from(state.position, _VISTA)
            return [
                event("landmark", number=stream(self._seed, "landmark", *state.position).below(LANDMARKS))
            ]
        if self.is_night() and any(gear.light for gear in self.gear()):
            lured = (
                cell for cell in state.position.neighbours() if self._world.at(cell) is Tile.HIDDEN_MONSTER
            )
            tile = self._world.touch(cell) if (cell := next(lured, None)) else tile
        if tile is Tile.HIDDEN_MONSTER:
            return self._open_battle(Ambush)
        if tile is Tile.HIDDEN_MAZE and self._world.raise_maze(state.position, state.target):
            return [event("maze")]
        return []

    def _search(self, kind: Tile) -> list[Event]:
        if kind is Tile.WEAPON_SHOP and self._rules.tactics:
            return self.arms.open_shop()
        building = self._rules.buildings[kind]
        dice = stream(self._seed, "loot", self._state.luck, *self._state.position)
        events = []
        if building.attack:
            self._player.attack += building.attack
            events.append(event("armed", building=kind, gain=building.attack, attack=self._player.attack))
        if item := dice.draw(building.gives):
            item = dice.pick(self._rules.supplies()) if item == ANY_ITEM else item
            self._player.stow(item, 1)
            events.append(event("found", building=kind, item=item))
        return events or [FoundNothing(building=kind)]

    def rest(self) -> list[Event]:
        was_recovered = self.is_recovered()
        events = [Rested(minutes=TURN), *self.spend_turn(self._rest_effect())]
        return [*events, event("recovered")] if self.is_recovered() and not was_recovered else events

    def _rest_effect(self) -> Effect:
        return Effect(hunger=self._rules.rest.hunger) if self._player.starving else self._rules.rest

    def is_recovered(self) -> bool:
        """Whether more rest would bring nothing."""
        rest, player = self._rules.rest, self._player
        return (player.hp == FULL or rest.hp <= 0) and (player.sp == FULL or rest.sp <= 0)

    def spend_turn(self, effect: Effect) -> list[Event]:
        """Half an hour passes. Starvation bites if the player was starving when it began."""
        starving, night = self._player.starving, self.is_night()
        self._state.minutes += TURN
        self._player.undergo(effect)
        events = []
        if night != self.is_night():
            events.append(event("dawn" if night else "dusk"))
            self.look()
        if starving:
            self._player.undergo(self._rules.starving)
            events.append(self._wasting())
        events += self._amy_endures(effect)
        return events + self.check_death("starvation" if starving else "exhaustion")

    def _wasting(self) -> Event:
        return event("wasting")

    def _amy_endures(self, turn: Effect) -> list[Event]:
        return self._state.amy.endure(turn)

    def spend_idle_turn(self) -> list[Event]:
        """It makes the party as hungry as resting does, and restores nothing."""
        return self.spend_turn(Effect(hunger=self._rules.rest.hunger))

    def enter(self, site: Tile) -> list[Event]:
        """The journey takes it from here."""
        self._world.close_site(self._state.position)
        return [SiteEntered(site=site)]

    def scan(self) -> list[Event]:
        around = self._state.position.square(1)
        return [event("scan", count=sum(self._world.at(cell) is Tile.HIDDEN_MONSTER for cell in around))]

    def feed(self, item: str) -> list[Event]:
        self._player.stow(item, -1)
        self._state.amy.eat(self._rules.items[item])
        return [event("fed", item=item)]

    # Anywhere

    def use(self, item: str) -> list[Event]:
        if self._rules.items[item].weapon:
            return self.arms.wield(item)
        if self._rules.items[item].gear:
            self._player.worn = sorted({item} ^ set(self._player.worn))
            events = [event("donned" if item in self._player.worn else "doffed", item=item)]
            self.look()
        else:
            self._player.stow(item, -1)
            self._player.undergo(self._rules.items[item])
            events = [event("used", item=item), *self.check_death(item)]
        return events

    def receive(self, item: str, count: int) -> list[Event]:
        """Add to the bag, or with a negative count take from it. An item that the rules lack is nothing."""
        if item not in self._rules.items:
            return []
        if self._rules.items[item].weapon and count > 0:
            return self.arms.take_up(item)
        change = self._player.stow(item, count)
        return (
            [event("gained" if change > 0 else "parted_with", item=item, count=abs(change))] if change else []
        )

    def carve(self, item: str, count: int) -> int:
        """Take the spoils of a fight. Returns how many that was."""
        return self._player.stow(item, count)

    def check_death(self, cause: str) -> list[Event]:
        if self._player.hp:
            return []
        self._state.cause_of_death = cause
        return [event("died", cause=cause)]

"""The rules that every wasteland shares: sight, the passing of a turn, rest and the use of items."""

from collections.abc import Callable

from fission.core.events import Event, Refused, event
from fission.core.grid import Point
from fission.core.streams import CERTAIN, Stream, stream
from fission.wasteland.events import Dawn, Dusk, Fed, Gained, PartedWith, Rested, Used
from fission.wasteland.parts import Needs
from fission.wasteland.party import FULL, TURN
from fission.wasteland.rules import ANY_ITEM, Effect, Gear, Region, Rules
from fission.wasteland.state import WastelandState
from fission.wasteland.tiles import Tile
from fission.wasteland.world import MarkedWorld

_DAWN, _DUSK = 6, 21
_PLAIN = Region()


class Actions:
    """Changes the state for the game and for its parts. A caller has checked that the action is allowed."""

    def __init__(
        self, rules: Rules, seed: int, state: WastelandState, world: MarkedWorld, needs: Needs
    ) -> None:
        self.rules = rules
        self.seed = seed
        self.state = state
        self.world = world
        self.needs = needs
        #: What else happens in each turn. A function is given the turn's effect on the player.
        self.each_turn: list[Callable[[Effect], list[Event]]] = [needs.amy_endures]
        self._player = state.player

    # What the place, the hour and the equipment make of the player

    def gear(self) -> list[Gear]:
        items = self.rules.items
        return [gear for name in self._player.worn if name in items and (gear := items[name].gear)]

    def armour(self) -> int:
        """The share of each blow that is stopped, out of `CERTAIN`."""
        return min(CERTAIN, sum(gear.armour for gear in self.gear()))

    def is_night(self) -> bool:
        return self.rules.night is not None and not _DAWN <= self.state.minutes // 60 % 24 < _DUSK

    def at_this_hour(self, attack: int) -> int:
        """A monster's attack, with what the night adds."""
        return attack * self.rules.night.attack // 100 if self.rules.night and self.is_night() else attack

    def region_name(self) -> Tile:
        return self.world.region(*self.state.position)

    def region(self, cell: Point) -> Region:
        return self.rules.regions.get(self.world.region(*cell), _PLAIN)

    def has_light(self) -> bool:
        return any(gear.light for gear in self.gear())

    def sight(self) -> int:
        rules, night, in_maze = self.rules.map, self.rules.night, self.world.maze_at(self.state.position)
        sight = rules.maze_sight if in_maze else max(1, rules.sight + self.region(self.state.position).sight)
        return min(sight, night.sight) if night and self.is_night() and not self.has_light() else sight

    def look(self) -> None:
        self.world.look_from(self.state.position, self.sight())

    def navigator(self) -> Event:
        if self.state.target is None:
            return event("no_target")
        dx, dy = self.state.target.minus(self.state.position)
        return event("navigator", dx=dx, dy=dy, km=abs(dx) + abs(dy))

    # Time

    def rest(self) -> list[Event]:
        was_recovered = self.is_recovered()
        events = [Rested(minutes=TURN), *self.spend_turn(self.needs.rest_effect())]
        return [*events, event("recovered")] if self.is_recovered() and not was_recovered else events

    def is_recovered(self) -> bool:
        """Whether more rest would bring nothing."""
        rest, player = self.rules.rest, self._player
        if player.sp == FULL and not self.needs.heals():
            return True
        return (player.hp == FULL or rest.hp <= 0) and (player.sp == FULL or rest.sp <= 0)

    def spend_turn(self, effect: Effect) -> list[Event]:
        """Let half an hour pass. Starvation bites if the player was starving when it began."""
        effect, starving, night = self.needs.limit(effect), self._player.starving, self.is_night()
        self.state.minutes += TURN
        self._player.undergo(effect)
        events: list[Event] = []
        if night != self.is_night():
            events.append(Dawn() if night else Dusk())
            self.look()
        if starving:
            self._player.undergo(self.rules.starving)
            events.append(self.needs.wasting())
        for happen in self.each_turn:
            events += happen(effect)
        return events + self.check_death("starvation" if starving else "exhaustion")

    def spend_idle_turn(self) -> list[Event]:
        """Spend a turn that makes the party as hungry as resting does, and restores nothing."""
        return self.spend_turn(Effect(hunger=self.rules.rest.hunger))

    def check_death(self, cause: str) -> list[Event]:
        """Note the cause if the player has just died."""
        if self._player.hp or self.state.cause_of_death:
            return []
        self.state.cause_of_death = cause
        return [event("died", cause=cause)]

    # Items

    def item_called(self, name: list[str]) -> str:
        """The item that these words or this key stand for. Raises `Refused` if there is none."""
        item = "_".join(name)
        if item not in self.rules.items:
            item = {str(each.key): each_id for each_id, each in self.rules.items.items()}.get(item, "")
        if not item:
            raise Refused("unknown_item")
        return item

    def use(self, item: str) -> list[Event]:
        if self.rules.items[item].gear:
            self._player.worn = sorted({item} ^ set(self._player.worn))
            self.look()
            return [event("donned" if item in self._player.worn else "doffed", item=item)]
        self._player.stow(item, -1)
        self._player.undergo(self.rules.items[item])
        return [Used(item), *self.check_death(item)]

    def feed(self, item: str) -> list[Event]:
        self._player.stow(item, -1)
        self.state.amy.eat(self.rules.items[item])
        return [Fed(item)]

    def stow(self, item: str, count: int) -> list[Event]:
        """Add to the bag or take from it, and tell of that. An item that the rules lack is nothing."""
        if not (item in self.rules.items and (change := self._player.stow(item, count))):
            return []
        return [Gained(item, change) if change > 0 else PartedWith(item, -change)]

    def loot_dice(self) -> Stream:
        return stream(self.seed, "loot", self.state.luck, *self.state.position)

    def draw_loot(self, building: Tile, dice: Stream) -> str | None:
        item = dice.draw(self.rules.buildings[building].gives)
        return dice.pick(self.rules.supplies()) if item == ANY_ITEM else item

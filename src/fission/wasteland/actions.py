"""What each action does, once it is known to be allowed."""

from fission.core.game import Event, event
from fission.core.grid import DIRECTIONS, Point
from fission.core.streams import stream
from fission.wasteland.battle import Battle, pack_size
from fission.wasteland.party import FULL, TURN
from fission.wasteland.rules import ANY_ITEM, MEAT, Effect, Rules
from fission.wasteland.state import WastelandState
from fission.wasteland.tiles import BUILDINGS, SITES, Tile
from fission.wasteland.world import World

_BATTLE_STEP_SP = 10


class Actions:
    def __init__(self, rules: Rules, seed: int, state: WastelandState, world: World) -> None:
        self._rules = rules
        self._seed = seed
        self._state = state
        self._player = state.player
        self._world = world

    # On the map

    def walk(self, direction: str) -> list[Event]:
        state = self._state
        cell = state.position.plus(DIRECTIONS[direction])
        tile = self._world.touch(cell)
        if tile is Tile.MONSTER and cell != state.target:  # solid: the player fights it from here
            return self.open_battle("challenge")
        state.position = cell
        state.distance += 1
        events = [event("walked", direction=direction), *self.spend_turn(self._rules.step)]
        if self._player.hp:
            events += self._arrive_on(tile)
        self._world.look_from(cell)
        return events

    def _arrive_on(self, tile: Tile) -> list[Event]:
        state = self._state
        if state.position == state.target:
            state.target = None
            state.scenes += 1
            return [event("arrived")]
        if tile in BUILDINGS:
            return self._search(tile)
        if tile in SITES:
            return [event("site", site=tile)]
        if tile is Tile.HIDDEN_MONSTER:
            return self.open_battle("ambush")
        if tile is Tile.HIDDEN_MAZE and self._world.raise_maze(state.position, state.target):
            return [event("maze")]
        return []

    def _search(self, kind: Tile) -> list[Event]:
        building = self._rules.buildings[kind]
        dice = stream(self._seed, "loot", self._state.luck, *self._state.position)
        events = []
        if building.attack:
            self._player.attack += building.attack
            events.append(event("armed", building=kind, gain=building.attack, attack=self._player.attack))
        if item := dice.draw(building.gives):
            item = dice.pick(self._rules.item_ids()) if item == ANY_ITEM else item
            self._player.stow(item, 1)
            events.append(event("found", building=kind, item=item))
        return events or [event("found_nothing", building=kind)]

    def rest(self) -> list[Event]:
        rest, was_recovered = self._rules.rest, self.is_recovered()
        effect = Effect(hunger=rest.hunger) if self._player.starving else rest
        events = [event("rested", minutes=TURN), *self.spend_turn(effect)]
        return [*events, event("recovered")] if self.is_recovered() and not was_recovered else events

    def is_recovered(self) -> bool:
        """Whether more rest would bring nothing."""
        rest, player = self._rules.rest, self._player
        return (player.hp == FULL or rest.hp <= 0) and (player.sp == FULL or rest.sp <= 0)

    def spend_turn(self, effect: Effect) -> list[Event]:
        """Half an hour passes. Starvation bites if the player was starving when it began."""
        starving = self._player.starving
        self._state.minutes += TURN
        self._player.undergo(effect)
        events = []
        if starving:
            self._player.undergo(self._rules.starving)
            events.append(event("wasting"))
        events += self._state.amy.endure(effect)
        return events + self.check_death("starvation" if starving else "exhaustion")

    def enter(self, site: Tile) -> list[Event]:
        """The journey takes it from here."""
        self._world.close_site(self._state.position)
        return [event("entered", site=site)]

    def scan(self) -> list[Event]:
        around = self._state.position.square(1)
        return [event("scan", count=sum(self._world.at(cell) is Tile.HIDDEN_MONSTER for cell in around))]

    def feed(self, item: str) -> list[Event]:
        self._player.stow(item, -1)
        self._state.amy.eat(self._rules.items[item])
        return [event("fed", item=item)]

    # Anywhere

    def use(self, item: str) -> list[Event]:
        self._player.stow(item, -1)
        self._player.undergo(self._rules.items[item])
        events = [event("used", item=item), *self.check_death(item)]
        battle = self._state.battle
        return events + self._spend_command(battle) if battle and self._player.hp else events

    def check_death(self, cause: str) -> list[Event]:
        if self._player.hp:
            return []
        self._state.cause_of_death = cause
        return [event("died", cause=cause)]

    # In battle

    def open_battle(self, how: str, size: int | None = None) -> list[Event]:
        state, rules = self._state, self._rules.battle
        dice = stream(self._seed, "battle", state.luck, state.battles)
        size = size or pack_size(rules, state.scenes, dice)
        state.battles += 1
        state.battle = Battle.open(rules, size, dice)
        return [event(how, count=size)]

    def sidestep(self, battle: Battle, cell: Point, direction: str) -> list[Event]:
        battle.position = cell
        self._player.change(sp=-_BATTLE_STEP_SP)
        self._state.minutes += 1
        return [event("stepped", direction=direction), *self._spend_command(battle)]

    def attack(self, battle: Battle) -> list[Event]:
        standing = len(battle.monsters)
        events = battle.strike(self._player.attack)
        self._state.kills += standing - len(battle.monsters)
        if battle.monsters:
            return events + self._spend_command(battle)
        self._state.battle = None
        return [*events, event("victory", meat=self._player.stow(MEAT, battle.spoils(self._rules.battle)))]

    def escape(self, battle: Battle) -> list[Event]:
        if battle.dice.chance(self._rules.battle.escape):
            self._state.battle = None
            return [event("escaped")]
        return [event("escape_failed"), *self._spend_command(battle)]

    def _spend_command(self, battle: Battle) -> list[Event]:
        events = []
        for monster, damage in battle.spend_command(self._rules.battle).items():
            if self._player.hp:
                self._player.change(hp=-10 * damage)
                events.append(event("struck" if damage else "prowled", monster=monster, damage=damage))
        return events + self.check_death("monsters")

"""The dungeon as a `Game`."""

from collections import Counter
from copy import copy, deepcopy
from functools import partial
from typing import Self

from msgspec import ValidationError
from msgspec.structs import asdict

from fission.core import codec
from fission.core.events import Event, Refused, UnknownCommand, event
from fission.core.game import (
    Command,
    Game,
    Loadout,
    Outcome,
    Plan,
    Result,
    State,
    WaitingFight,
    acceptable,
    whole_number,
    words,
)
from fission.core.grid import DIRECTIONS, Point
from fission.core.modes import Mode
from fission.core.streams import stream
from fission.dungeon.battle import ACTIONS, ENEMY_ACTIONS, Clashed, Engaged, Turn, blow
from fission.dungeon.movement import Frame
from fission.dungeon.outfits import JourneyKit, OwnFigures
from fission.dungeon.rooms import Layout, Placed, Room
from fission.dungeon.state import Battle, DungeonState, Enemy, Occupants
from fission.dungeon.view import BattleView, DungeonSummary, DungeonView, EnemyView, PickupView

FRAME_MS = 100
LONGEST_ADVANCE = 600_000
#: What a visit costs a journey, in minutes.
_PER_ROOM, _PER_TURN = 30, 2


class Dungeon(Game):
    MODE = Mode.DUNGEON

    def __init__(
        self, layout: Layout, seed: int, loadout: Loadout | None = None, saved: State | None = None
    ) -> None:
        """A `loadout` makes the dungeon a place in a journey, which can be left with what was found."""
        self.layout = layout
        self.seed = seed
        self.loadout = loadout
        self.opening: list[Event] = []
        rules, start = layout.rules, layout.start
        own = OwnFigures(rules.player, loadout.health if loadout else None)
        self._outfit = JourneyKit(rules.kit, loadout) if rules.kit and loadout else own
        staged = loadout.encounters if loadout else ()
        #: Whether meeting an enemy starts the journey's battle, and not the dungeon's own.
        self._hands_over = all(kind.encounter in staged for kind in rules.enemies.values())
        if saved is None:
            self.state = DungeonState(self._outfit.new_hero(), 0, start, start, stream(seed, "dungeon"))
            self._enter(layout.first_room, start)
            eastward = layout.last_boss_room > layout.first_room
            self.opening = [event("dungeon_entered", name=rules.name, eastward=eastward), *self._meet()]
        else:
            self.state = codec.load(saved, DungeonState)
            self._check_state()
        self._restock()

    def _restock(self) -> None:
        self.state.hero.heal = self._outfit.healing(self.state) or 0

    def _check_state(self) -> None:
        state, rules = self.state, self.layout.rules
        if state.room not in state.visited or not all(0 <= n < self.layout.length for n in state.visited):
            raise ValidationError("Expected rooms that the dungeon has")
        for number, inside in state.visited.items():
            fighting = [state.battle.enemy] if state.battle and number == state.room else []
            enemies = [*inside.enemies, *fighting]
            unknown = {each.kind for each in enemies} - rules.enemies.keys()
            if unknown or any(each.kind not in rules.pickups for each in inside.pickups):
                raise ValidationError("Expected enemies and pickups that the dungeon has")
            cells = [each.position for each in enemies] + [each.position for each in inside.pickups]
            cells += [state.position, state.entrance] if number == state.room else []
            if any(cell not in self.layout.room(number).exits for cell in cells):
                raise ValidationError("Expected everyone on a walkable tile")
            if any(each.heading not in (None, *DIRECTIONS.values()) for each in enemies):
                raise ValidationError("Expected a heading of one step")

    def snapshot(self) -> State:
        state: State = codec.dump(self.state)
        return state

    def fingerprint(self) -> list[object]:
        state, hero = self.state, self.state.hero
        return [
            [state.room, state.position, state.ms, state.turns, state.kills, state.dice.state],
            [hero.hp, hero.max_hp, hero.damage, state.loot, bool(state.outcome)],
            [[each.position, each.hp] for each in self.occupants.enemies],
            state.battle and state.battle.enemy.hp,
        ]

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def room(self) -> Room:
        return self.layout.room(self.state.room)

    @property
    def occupants(self) -> Occupants:
        return self.state.visited[self.state.room]

    # Commands

    def apply(self, command: Command) -> list[Event]:
        return self._plan(command)()

    def commands(self) -> list[Command]:
        return acceptable([*DIRECTIONS, f"advance {FRAME_MS}", "leave", *ACTIONS, "next"], self._plan)

    def _plan(self, command: Command) -> Plan:
        if self.outcome:
            raise Refused("game_over")
        if self.waiting_fight:
            raise Refused("in_battle")
        battle = self.state.battle
        match words(command):
            case ["next"] if battle and battle.waiting:
                return partial(self._go_on, battle)
            case [verb, *_] if battle and battle.waiting and verb in (*ACTIONS, *DIRECTIONS, "advance"):
                raise Refused("read_the_turn")
            case ["heal"] if battle and self._outfit.healing(self.state) is None:
                raise Refused("no_medicine")
            case [action] if action in ACTIONS and battle:
                return partial(self._fight, battle, action)
            case [verb, *_] if battle and verb in (*DIRECTIONS, "advance", "leave", "next"):
                raise Refused("in_battle")
            case [action] if action in (*ACTIONS, "next"):
                raise Refused("no_battle")
            case [direction] if direction in DIRECTIONS:
                onward = self.layout.beyond(self.state.room, self.state.position.plus(DIRECTIONS[direction]))
                if not onward:
                    raise Refused("blocked")
                return partial(self._step, *onward)
            case ["advance", word] if (ms := whole_number(word)) is not None and 0 <= ms <= LONGEST_ADVANCE:
                return partial(self._advance, ms)
            case ["advance", *_]:
                raise Refused("bad_advance", longest=LONGEST_ADVANCE)
            case ["leave"] if self.loadout:
                return partial(self._finish, "ended", "dungeon_left")
        raise Refused(UnknownCommand())

    # In a room

    def _step(self, number: int, cell: Point) -> list[Event]:
        events = []
        if number != self.state.room:
            self._enter(number, cell)
            events.append(event("room_entered", room=number + 1, rooms=self.layout.length))
        self.state.position = cell
        for pickup in [each for each in self.occupants.pickups if each.position == cell]:
            events.append(self._pick_up(pickup))
        return events + self._meet()

    def _enter(self, number: int, cell: Point) -> None:
        state, layout = self.state, self.layout
        state.room, state.entrance = number, cell
        if number not in state.visited:
            enemies = [self._spawn(each, 100 + layout.growth * number) for each in self.room.enemies]
            if number == layout.last_boss_room:
                bosses = [each for each in enemies if layout.rules.enemies[each.kind].boss]
                bosses[-1].final = True
            state.visited[number] = Occupants(enemies, list(self.room.pickups))

    def _spawn(self, placed: Placed, percent: int) -> Enemy:
        kind = self.layout.rules.enemies[placed.kind]
        hp, damage = kind.hp * percent // 100, kind.damage * percent // 100
        return Enemy(placed.kind, placed.position, hp, hp, self._outfit.softened(damage))

    def _pick_up(self, pickup: Placed) -> Event:
        kind, hero = self.layout.rules.pickups[pickup.kind], self.state.hero
        self.occupants.pickups.remove(pickup)
        if kind.item and self.loadout:
            self.state.loot[kind.item] = self.state.loot.get(kind.item, 0) + 1
            self._restock()
            return event("looted", item=kind.item)
        hero.max_hp += kind.max_hp
        hero.damage += kind.damage
        healed = hero.restore(kind.hp + kind.max_hp)
        return event("picked_up", pickup=pickup.kind, hp=healed, max_hp=kind.max_hp, damage=kind.damage)

    def _advance(self, ms: int) -> list[Event]:
        """Let time pass, as far as the start of a battle."""
        state, kinds = self.state, self.layout.rules.enemies
        end, frame = state.ms + ms, Frame(self.room, state.position, state.dice)
        for number in range(state.ms // FRAME_MS + 1, end // FRAME_MS + 1):
            for enemy in self.occupants.enemies:
                if number % (kind := kinds[enemy.kind]).pace == 0:
                    enemy.position = getattr(frame, kind.moves)(enemy)
            if events := self._meet():
                state.ms = number * FRAME_MS
                return events
        state.ms = end
        return []

    def _meet(self) -> list[Event]:
        """Start a battle on the player's tile. It is tried after every step, so none can swap tiles unmet."""
        enemies = self.occupants.enemies
        for index, enemy in enumerate(enemies):
            if enemy.position == self.state.position:
                self.state.battle = Battle(enemies.pop(index))
                return [Engaged(enemy=enemy.kind)]
        return []

    # In battle

    def _fight(self, battle: Battle, action: str) -> list[Event]:
        state, hero, enemy = self.state, self.state.hero, battle.enemy
        answer = state.dice.pick(ENEMY_ACTIONS)
        healed = 0
        if action == "heal":
            healed = hero.restore(hero.heal)
            self._outfit.pay_for_healing(state)
            self._restock()
        dealt, taken = blow(hero.damage, action, answer), blow(enemy.damage, answer, action)
        turn = Turn(action, answer, dealt, taken, healed)
        hero.hp, enemy.hp = max(0, hero.hp - turn.taken), max(0, enemy.hp - turn.dealt)
        battle.last, battle.waiting = turn, True
        state.turns += 1
        events: list[Event] = [Clashed(enemy=enemy.kind, **asdict(turn))]
        if not hero.hp:
            return events + self._finish("lost", "fell", enemy=enemy.kind)
        if not enemy.hp:
            state.kills += 1
            events += [event("beaten", enemy=enemy.kind), *self._learn(enemy)]
            events += self._finish("won", "dungeon_cleared") if enemy.final else []
        return events

    def _learn(self, enemy: Enemy) -> list[Event]:
        hero, levels = self.state.hero, self.layout.rules.levels
        hero.xp += self.layout.rules.enemies[enemy.kind].xp
        if not levels or (gained := hero.xp // levels.xp + 1 - hero.level) <= 0:
            return []
        hero.level += gained
        hero.max_hp += gained * levels.hp
        hero.damage += gained * levels.damage
        hero.heal += gained * levels.heal
        self._restock()
        hero.restore(gained * levels.hp)
        return [event("levelled", level=hero.level, max_hp=hero.max_hp, damage=hero.damage)]

    def _go_on(self, battle: Battle) -> list[Event]:
        battle.waiting = False
        if battle.enemy.hp:
            return []
        self.state.battle = None
        return self._meet()

    # In the journey's battle

    @property
    def waiting_fight(self) -> WaitingFight | None:
        state = self.state
        if not (self._hands_over and state.battle):
            return None
        encounter = self.layout.rules.enemies[state.battle.enemy.kind].encounter
        return WaitingFight(encounter, self._outfit.health_left(state.hero), dict(state.loot))

    def after_fight(self, health: int, *, won: bool) -> list[Event]:
        """After a win, remove each enemy of the beaten kind from the room. After a flight, end the visit."""
        state, hero, battle = self.state, self.state.hero, self.state.battle
        assert battle
        hero.hp, state.battle, state.loot = -(-hero.max_hp * health // 100), None, {}
        if not won:
            return self._finish("ended", "dungeon_left")
        beaten = [battle.enemy, *(each for each in self.occupants.enemies if each.kind == battle.enemy.kind)]
        self.occupants.enemies = [each for each in self.occupants.enemies if each.kind != battle.enemy.kind]
        state.kills += len(beaten)
        return self._finish("won", "dungeon_cleared") if any(each.final for each in beaten) else self._meet()

    def _finish(self, result: Result, kind: str, **args: str) -> list[Event]:
        state = self.state
        items = Counter(state.loot)
        items.subtract(state.spent)
        minutes = _PER_ROOM * len(state.visited) + _PER_TURN * state.turns
        state.outcome = Outcome(result, None, self._outfit.health_left(state.hero), minutes, dict(items))
        return [event(kind, **args)]

    # After a loss

    @property
    def can_retry(self) -> bool:
        return not self.loadout and not self.state.hero.hp

    def retry(self) -> Self:
        """A new game from the door of this room, with both sides whole again. The beaten stay beaten."""
        if not self.can_retry:
            raise Refused("game_over")
        game, state = copy(self), deepcopy(self.state)
        game.state = state
        if state.battle:
            state.battle.enemy.hp = state.battle.enemy.max_hp
            game.occupants.enemies.append(state.battle.enemy)
        state.hero.hp, state.position = state.hero.max_hp, state.entrance
        state.battle = state.outcome = None
        state.retries += 1
        game.opening = [event("revived"), *game._meet()]
        return game

    def view(self) -> DungeonView:
        state, hero, battle = self.state, self.state.hero, self.state.battle
        enemies, fight = self.occupants.enemies, None
        if battle:
            enemy, action = battle.enemy, battle.last.enemy_action if battle.last else None
            fight = BattleView(enemy.kind, enemy.hp, enemy.max_hp, enemy.damage, action, battle.waiting)
            enemies = [*enemies, enemy] if enemy.hp else enemies
        return DungeonView(
            room=state.room,
            rooms=self.layout.length,
            position=state.position,
            hp=hero.hp,
            max_hp=hero.max_hp,
            damage=hero.damage,
            heal=hero.heal,
            level=hero.level,
            origin=Point(0, 0),
            tiles=self.room.tiles,
            enemies=[EnemyView(each.kind, each.position, each.hp) for each in enemies],
            pickups=[PickupView(*each) for each in self.occupants.pickups],
            battle=fight,
        )

    def summary(self) -> DungeonSummary:
        state = self.state
        beaten_by = state.battle.enemy.kind if state.battle and not state.hero.hp else None
        return DungeonSummary(
            state.kills, state.room, self.layout.length, state.retries, self.seed, beaten_by
        )

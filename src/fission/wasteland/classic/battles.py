"""Joins the classic battle to the journey."""

from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from itertools import zip_longest

from fission.core.events import Event, Refused, UnknownCommand, event
from fission.core.game import Command, Plan, acceptable
from fission.core.grid import DIRECTIONS, Point
from fission.core.streams import CERTAIN, stream
from fission.wasteland.actions import Actions
from fission.wasteland.classic.battle import HEIGHT, WIDTH, Battle, pack_size
from fission.wasteland.classic.rules import ClassicRules, MonsterKind
from fission.wasteland.classic.view import BattleView, MonsterView
from fission.wasteland.events import BattleOpened, Burst, Challenge, Victory
from fission.wasteland.rules import MEAT
from fission.wasteland.state import WastelandState

_BATTLE_STEP_SP = 10


class ClassicState(WastelandState):
    battle: Battle | None = None

    @property
    def in_battle(self) -> bool:
        return self.battle is not None


class Battles:
    """The `Battles` of the classic game."""

    AMY_FIGHTS = False

    def __init__(self, rules: ClassicRules, state: ClassicState, actions: Actions) -> None:
        self._rules = rules
        self._figures = rules.battle
        self._state = state
        self._player = state.player
        self._actions = actions

    def challenge(self, cell: Point) -> list[Event]:
        return self.open(Challenge)

    def attack_power(self) -> int:
        return self._player.attack + sum(gear.attack for gear in self._actions.gear())

    def _after_armour(self, damage: int) -> int:
        return damage - damage * self._actions.armour() // CERTAIN

    def view(self) -> BattleView | None:
        if not (battle := self._state.battle):
            return None
        monsters = [
            MonsterView(
                monster.name,
                monster.position,
                monster.hp,
                monster.attack,
                takes=battle.damage_to(monster, self.attack_power()),
                deals=self._after_armour(battle.damage_from(monster)),
                worst=self._after_armour(battle.worst_from(monster)),
                kind=monster.kind,
                commands=monster.commands,
                reach=monster.reach or self._figures.monster_reach,
                burst=monster.burst,
            )
            for monster in battle.monsters
        ]
        size = Point(WIDTH, HEIGHT)
        return BattleView(battle.position, battle.commands_left, monsters, size, list(battle.cover))

    def trial(self, way: Point | None) -> tuple[Battle, int]:
        """The battle after a step or else an attack, and the most HP that the round could then cost."""
        battle, bursts = deepcopy(self._state.battle), 0
        assert battle
        if way:
            battle.position = battle.position.plus(way)
        else:
            events = battle.strike(self.attack_power(), self._after_armour)
            bursts = sum(each.damage for each in events if isinstance(each, Burst))
        return battle, bursts + sum(self._after_armour(battle.worst_from(each)) for each in battle.monsters)

    def fingerprint(self) -> list[object]:
        if not (battle := self._state.battle):
            return [None]
        return [[battle.position, battle.dice.state, [[each.position, each.hp] for each in battle.monsters]]]

    def abandon(self) -> None:
        self._state.battle = None

    def commands(self) -> list[Command]:
        return acceptable([*DIRECTIONS, "attack", "escape"], lambda command: self.plan([command]))

    def plan(self, parts: list[str]) -> Plan:
        battle = self._state.battle
        assert battle
        match parts:
            case [direction] if direction in DIRECTIONS:
                cell = battle.position.plus(DIRECTIONS[direction])
                if not battle.is_free(cell):
                    by_monster = any(monster.position == cell for monster in battle.monsters)
                    raise Refused("monster_in_the_way" if by_monster else "wall_in_the_way")
                if self._state.player.sp == 0:
                    raise Refused("too_tired_to_dodge")
                return partial(self._sidestep, battle, cell, direction)
            case ["attack"]:
                if not any(battle.damage_to(foe, self.attack_power()) for foe in battle.monsters):
                    raise Refused("out_of_reach")
                return partial(self._attack, battle)
            case ["escape"]:
                return partial(self._escape, battle)
        raise Refused(UnknownCommand())

    def with_item(self, item: str, use: Plan) -> list[Event]:
        """Using an item takes a command."""
        events, battle = use(), self._state.battle
        return events + self._spend_command(battle) if battle and self._player.hp else events

    def open(
        self, how: type[BattleOpened], count: int | None = None, names: Sequence[str] = ()
    ) -> list[Event]:
        state, rules = self._state, self._figures
        dice = stream(self._actions.seed, "battle", state.luck, state.battles)
        size = count or pack_size(rules, state.scenes, dice)
        state.battles += 1
        state.battle = Battle.open(rules, size, dice)
        kinds = {
            name: self._actions.region(self._state.position).haunts.get(name, 1)
            for name, kind in self._rules.monsters.items()
            if kind.scene <= state.scenes
        }
        growth = 100 + rules.growth * state.scenes
        fury = self._actions.at_this_hour(growth)
        for monster, named in zip_longest(state.battle.monsters, names):
            name = named if named in self._rules.monsters else dice.weighted(kinds) if kinds else ""
            monster.become(name, self._rules.monsters.get(name, MonsterKind()), growth, fury)
        return [how(size)]

    def _sidestep(self, battle: Battle, cell: Point, direction: str) -> list[Event]:
        battle.position = cell
        self._player.change(sp=sum(gear.dodge for gear in self._actions.gear()) - _BATTLE_STEP_SP)
        self._state.minutes += 1
        return [event("stepped", direction=direction), *self._spend_command(battle)]

    def _attack(self, battle: Battle) -> list[Event]:
        standing = len(battle.monsters)
        events = battle.strike(self.attack_power(), self._after_armour)
        self._player.change(hp=-10 * sum(each.damage for each in events if isinstance(each, Burst)))
        self._state.kills += standing - len(battle.monsters)
        if not self._player.hp:
            self._state.battle = battle if battle.monsters else None
            return events + self._actions.check_death("monsters")
        if battle.monsters:
            return events + self._spend_command(battle)
        self._state.battle = None
        return [*events, Victory(meat=self._player.stow(MEAT, battle.spoils(self._figures)))]

    def _escape(self, battle: Battle) -> list[Event]:
        if battle.dice.chance(self._figures.escape):
            self._state.battle = None
            return [event("escaped")]
        return [event("escape_failed"), *self._spend_command(battle)]

    def _spend_command(self, battle: Battle) -> list[Event]:
        events = []
        for monster, blows in battle.spend_command(self._figures).items():
            damage = self._after_armour(blows)
            if self._player.hp:
                self._player.change(hp=-10 * damage)
                events.append(event("struck" if damage else "prowled", monster=monster, damage=damage))
        return events + self._actions.check_death("monsters")

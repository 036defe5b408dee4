"""Joins a field to the journey: the commands, the party's figures, undo, escape and the spoils."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy, deepcopy
from functools import partial
from typing import NamedTuple

from msgspec import ValidationError
from msgspec.structs import asdict

from fission.core.events import Event, Refused, UnknownCommand, event
from fission.core.game import Command, Plan
from fission.core.grid import DIRECTIONS, Point
from fission.core.streams import Stream, stream
from fission.wasteland.actions import Actions
from fission.wasteland.events import BattleOpened, Challenge, Victory
from fission.wasteland.tactics import encounters, orders, rounds
from fission.wasteland.tactics.arms import ArmedState, Arms
from fission.wasteland.tactics.board import HERE
from fission.wasteland.tactics.events import AimMissed, Introduced
from fission.wasteland.tactics.field import Battlefield, Kit
from fission.wasteland.tactics.orders import Deed, Order
from fission.wasteland.tactics.reactions import NoteInForce
from fission.wasteland.tactics.remarks import remarks
from fission.wasteland.tactics.rules import Prize, Tactics
from fission.wasteland.tactics.state import Before, FieldState, Fight
from fission.wasteland.tactics.view import FightView, view_of

#: Under rules that allow repeats, an encounter is not met again within so many fights.
_MEMORY = 12


class Lair(NamedTuple):
    """The fight that waits at a monster that is seen on the map."""

    encounter: str
    monsters: list[str]  # the names of those on the field at first
    prize: Prize


class Fights:
    """The `Battles` of the road."""

    AMY_FIGHTS = True

    def __init__(
        self,
        tactics: Tactics,
        state: ArmedState,
        actions: Actions,
        arms: Arms,
        notes: Callable[[], Mapping[str, NoteInForce]] = dict,
    ) -> None:
        """`notes` gives the margin notes that are in force."""
        self.tactics = tactics
        self.arms = arms
        self._state = state
        self._actions = actions
        self._notes = notes
        self._lairs: dict[tuple[Point, int, int], tuple[str, list[str]]] = {}  # the map asks at every frame
        #: The steps with which the latest round ended, for an animation. They are not saved.
        self.moments: list[rounds.Moment] = []
        if not tactics.allies.keys() >= set(state.allies):
            raise ValidationError("Expected allies that the rules have")
        if state.fight:
            self._check(state.fight)

    def _check(self, fight: Fight) -> None:
        rules = self.tactics
        for state in (fight.field, *([fight.before.field] if fight.before else [])):
            bodies = [body for body in (state.player, state.amy, *state.monsters) if body]
            if not (
                {*state.coming, *(each.kind for each in state.monsters)} <= rules.monsters.keys()
                and {name for row in state.ground for name in row if name} <= rules.ground.keys()
                and {name for body in bodies for name in body.conditions} <= rules.conditions.keys()
                and set(state.allies) <= rules.allies.keys()
                and fight.encounter in rules.encounters
                and fight.prize.keys() <= self._actions.rules.items.keys()
            ):
                raise ValidationError("Expected monsters, ground and conditions that the rules have")
        if self._state.player.hp and not (fight.field.commands_left and not fight.field.result):
            raise ValidationError("Expected a fight that goes on")

    def enlist(self, ally: str) -> list[Event]:
        """Make `call ALLY` a command in all later fights, until it is used. The rules may lack the ally."""
        if ally not in self.tactics.allies or ally in self._state.allies:
            return []
        self._state.allies.append(ally)
        return [event("ally_joined", name=self.tactics.allies[ally].name)]

    def open(
        self, how: type[BattleOpened], count: int | None = None, names: Sequence[str] = (), region: str = ""
    ) -> list[Event]:
        """Open a fight with so many monsters, the named ones, the named encounter, or what the map holds."""
        state, rules, dice = self._state, self.tactics, self._dice()
        region, kinds = region or self._actions.region_name(), list(names)
        if len(names) == 1 and names[0] in rules.encounters:
            name, kinds = encounters.unmet(rules, names[0], state.encounters), []
        elif count:
            name = dice.weighted(self._suitable(region, plain=True))
            kinds = kinds or encounters.pack(rules, count, state.scenes, dice)
        else:
            name = self._lesson() or dice.weighted(self._suitable(region))
        laid = encounters.lay_out(rules, rules.encounters[name], region, dice, kinds)
        return self._begin(how, Fight(name, laid, dice))

    def lair(self, cell: Point, prize: Prize | None = None) -> Lair | None:
        """What `challenge` would open on a cell now. None if no prize is given, and the rules have none."""
        rules, state, seed = self.tactics, self._state, self._actions.seed
        if not (prize or rules.prizes):
            return None
        if (key := (cell, state.battles, state.scenes)) not in self._lairs:
            region = self._actions.world.region(*cell)
            name = self._lesson() or encounters.at_place(self._suitable(region), seed, cell)
            self._lairs[key] = (
                name,
                [rules.monsters[each.kind].name for each in self._lay_out(name, cell).monsters],
            )
        name, monsters = self._lairs[key]
        prize = prize or rules.encounters[name].prize or stream(seed, "prize", *cell).pick(rules.prizes)
        return Lair(name, monsters, prize)

    def challenge(self, cell: Point, prize: Prize | None = None) -> list[Event]:
        """Open the fight that the player has picked on a cell, for this prize or else the cell's own."""
        if not (lair := self.lair(cell, prize)):
            return self.open(Challenge)
        laid = self._lay_out(lair.encounter, cell)
        return self._begin(Challenge, Fight(lair.encounter, laid, self._dice(), prize=lair.prize))

    def _lay_out(self, encounter: str, cell: Point) -> FieldState:
        region, dice = self._actions.world.region(*cell), stream(self._actions.seed, "lair", *cell)
        return encounters.lay_out(self.tactics, self.tactics.encounters[encounter], region, dice)

    def _dice(self) -> Stream:
        return stream(self._actions.seed, "fight", self._state.luck, self._state.battles)

    def _lesson(self) -> str | None:
        """The encounter of the next fight on the map, if that is one of the journey's first."""
        return next(iter(self.tactics.lessons[self._state.battles :]), None)

    def _suitable(self, region: str, *, plain: bool = False) -> dict[str, int]:
        return encounters.suitable(
            self.tactics, region, self._state.scenes, self._state.encounters, plain=plain
        )

    def _begin(self, how: type[BattleOpened], fight: Fight) -> list[Event]:
        state, laid = self._state, fight.field
        laid.amy = laid.amy if state.amy.present else None
        laid.ferocity = self._actions.at_this_hour(laid.ferocity)
        laid.allies = tuple(state.allies)
        state.battles += 1
        state.encounters = [*state.encounters, fight.encounter][-_MEMORY if self.tactics.repeats else 0 :]
        state.fight = fight
        told = [how(len(laid.monsters)), *self._second_wind(laid)]
        field = self.field()
        field.events.extend(told)
        if laid.aim != "kill":
            field.events.append(event(f"aim_{laid.aim}", rounds=laid.rounds, amy=bool(laid.amy)))
        return self._play(field, lambda: rounds.run(rounds.declare(field)))

    def _second_wind(self, laid: FieldState) -> list[Event]:
        """A boss's trick takes steps, so a player without SP could only lose."""
        player, rules = self._state.player, self.tactics
        if player.sp >= 10 * rules.second_wind or not any(rules.monsters[m.kind].boss for m in laid.monsters):
            return []
        player.sp = 10 * rules.second_wind
        return [event("second_wind", sp=rules.second_wind)]

    def field(self) -> Battlefield:
        """The running fight's field, with the party's figures as they are now."""
        assert self._state.fight
        state, player, amy = self._state.fight.field, self._state.player, self._state.amy
        weapons = self.arms.carried()
        state.weapons, state.player.hp, state.sp = tuple(weapons), -(-player.hp // 10), -(-player.sp // 10)
        if state.amy:
            to_spare = max(0, 20 * self.tactics.amy_weak - amy.hunger)
            state.amy.hp = -(-5 * to_spare // max(1, self.tactics.amy_hunger))
        armour, dodge = self._actions.armour(), sum(each.dodge for each in self._actions.gear())
        return Battlefield(self.tactics, Kit(weapons, armour, max(0, 1 - dodge // 10), self._notes()), state)

    @property
    def fight(self) -> Fight | None:
        """The running fight, with its encounter's id and what `undo` would go back to."""
        return self._state.fight

    @property
    def number(self) -> int:
        """How many fights the journey has had, the running one included."""
        return self._state.battles

    def view(self) -> FightView | None:
        fight = self._state.fight
        return view_of(self.field(), fight.encounter, self.prize(fight)) if fight else None

    def prize(self, fight: Fight) -> Prize:
        """The items that winning a fight gives, apart from the spoils."""
        return fight.prize or self.tactics.encounters[fight.encounter].prize

    def attack_power(self) -> int:
        return next(iter(self.arms.carried().values()), orders.FISTS).damage

    def fingerprint(self) -> list[object]:
        """The figures of the running fight, after the None that stored replays have before them."""
        if not self._state.fight:
            return [None]
        field = self._state.fight.field
        bodies = filter(None, (field.player, field.amy, *field.monsters))
        return [
            None,
            [field.round, field.commands_left, [[each.position, each.harm, each.aim] for each in bodies]],
        ]

    def abandon(self) -> None:
        self._state.fight = None

    # Commands

    def commands(self) -> list[Command]:
        assert self._state.fight
        allowed = orders.allowed(self.field())
        attack = ["attack"] if any(order.deed is Deed.ATTACK for order in allowed) else []
        undo = ["undo"] if self._state.fight.before else []
        return list(dict.fromkeys([*attack, *(order.command for order in allowed), *undo, "escape"]))

    def plan(self, parts: list[str]) -> Plan:
        fight, field = self._state.fight, self.field()
        assert fight
        match parts:
            case [way] if way in DIRECTIONS:
                order = Order(Deed.MOVE, DIRECTIONS[way])
            case ["attack"]:
                order = orders.best_attack(field) or orders.attacks(field)[0]
            case ["attack", way] if way in DIRECTIONS:
                order = Order(Deed.ATTACK, DIRECTIONS[way] if len(orders.attacks(field)) > 1 else HERE)
            case ["shove", way] if way in DIRECTIONS:
                order = Order(Deed.SHOVE, DIRECTIONS[way])
            case ["attack" | "shove" as verb, *_]:
                raise Refused("which_way", verb=verb)
            case ["wait"]:
                order = orders.WAIT
            case ["call", ally]:
                order = Order(Deed.CALL, ally=ally)
            case ["undo"]:
                if not fight.before:
                    raise Refused("nothing_to_undo")
                return partial(self._undo, fight, fight.before)
            case ["escape"]:
                return partial(self._escape, fight)
            case _:
                raise Refused(UnknownCommand())
        if reason := orders.objection(field, order):
            raise Refused(reason)
        return partial(self._obey, fight, field, order)

    def _obey(self, fight: Fight, field: Battlefield, order: Order) -> list[Event]:
        self._remember(fight)
        return self._play(field, partial(orders.obey, field, order))

    def with_item(self, item: str, use: Plan) -> list[Event]:
        """Using or giving an item takes a command. Changing weapons is free."""
        fight = self._state.fight
        if not fight:
            return use()
        if self._actions.rules.items[item].is_weapon:
            return use() + self._play(self.field())
        self._remember(fight)
        events = use()
        return events + self._spend_command() if self._state.player.hp else events

    def _spend_command(self) -> list[Event]:
        """Spend a command off the field. The last of a round counts as waiting, as the forecast assumes."""
        field = self.field()
        field.state.commands_left -= 1
        return (
            self._play(field) if field.state.commands_left else self._play(field, partial(rounds.wait, field))
        )

    def _remember(self, fight: Fight) -> None:
        fight.before = Before(fight.field.copy(), deepcopy(self._state.player), copy(self._state.amy))

    def _undo(self, fight: Fight, before: Before) -> list[Event]:
        self._state.kills -= fight.field.slain - before.field.slain
        fight.field, fight.before, self._state.amy = before.field, None, before.amy
        self._state.allies = list(before.field.allies)
        for name, value in asdict(before.player).items():  # others hold the player, so it is changed in place
            setattr(self._state.player, name, value)
        return [event("undone")]

    def _escape(self, fight: Fight) -> list[Event]:
        if fight.dice.chance(self.tactics.escape):
            self._state.fight = None
            self._state.player.undergo(self.tactics.flight)
            return [event("escaped"), *self._actions.check_death("monsters")]
        fight.before = None
        return [event("escape_failed"), *self._spend_command()]

    # What follows a command

    def _play(self, field: Battlefield, act: Callable[[], None] = lambda: None) -> list[Event]:
        """Act on the field, end the round after its last command, and pass on what it cost the party."""
        state, fight = self._state, self._state.fight
        assert fight
        before = field.state.copy()
        act()
        if not field.state.commands_left and not rounds.is_over(field):
            fight.before = None
            state.minutes += 1
        self.moments = rounds.finish(field) or self.moments
        after = field.state
        state.player.change(hp=10 * (before.player.harm - after.player.harm), sp=10 * (after.sp - before.sp))
        state.kills += after.slain - before.slain
        state.allies = list(after.allies)
        if after.amy and before.amy:
            state.amy.grow_hungry((after.amy.harm - before.amy.harm) * self.tactics.amy_hunger // 5)
        self.field()  # which takes the party's figures back, so that looking at the field changes nothing
        if not state.player.hp:
            return field.events + self._actions.check_death("monsters")
        events = field.events + self._introductions(field)
        if after.result or not fight.before:  # what can still be undone is not remarked on
            events += remarks(field, fight, state.battles)
        return events + self._finish(fight) if after.result else events

    def _introductions(self, field: Battlefield) -> list[Event]:
        new = list(
            dict.fromkeys(each.kind for each in field.state.monsters if each.kind not in self._state.met)
        )
        self._state.met += new
        kinds = self.tactics.monsters
        phases = {kind.phase.becomes for kind in kinds.values() if kind.phase} if new else set()
        told = [kinds[name] for name in new if kinds[name].tip or name not in phases]
        return [Introduced(kind.name, kind.tip) for kind in told]

    def _finish(self, fight: Fight) -> list[Event]:
        self._state.fight = None
        if fight.field.result == "failed":
            return [event("goal_lost") if fight.field.aim == "hold" else AimMissed()]
        meat = sum(
            fight.dice.chance(self.tactics.meat) for _ in range(min(fight.field.slain, self.tactics.carved))
        )
        events: list[Event] = [Victory(self._state.player.stow(self.tactics.spoils, meat))]
        for item, count in self.prize(fight).items():
            events += self.arms.receive(item, count)
        return events

"""What the player can do on the field, and when it is refused."""

from enum import Enum
from typing import NamedTuple, assert_never

from fission.core.events import event
from fission.core.game import Command
from fission.core.grid import Point, direction_of
from fission.wasteland.tactics.board import HERE, WAYS
from fission.wasteland.tactics.chains import Rule
from fission.wasteland.tactics.events import AllyCalled
from fission.wasteland.tactics.field import Battlefield
from fission.wasteland.tactics.rounds import check_victory, wait
from fission.wasteland.tactics.rules import Weapon
from fission.wasteland.tactics.shapes import SHAPES
from fission.wasteland.tactics.state import COMMANDS_A_ROUND
from fission.wasteland.tactics.targets import Cast

#: What the player strikes with, having no weapon.
FISTS = Weapon(damage=12, careful=True)


class Deed(Enum):
    MOVE = "move"
    ATTACK = "attack"
    SHOVE = "shove"
    WAIT = "wait"
    CALL = "call"


class Order(NamedTuple):
    deed: Deed
    way: Point = HERE
    ally: str = ""  # who is called

    @property
    def command(self) -> Command:
        way = direction_of(self.way) if self.way != HERE else self.ally
        return way if self.deed is Deed.MOVE else f"{self.deed.value} {way}".strip()

    @property
    def is_aimed(self) -> bool:
        """Whether the order is an attack or a shove in one of the four directions."""
        return self.deed is not Deed.MOVE and self.way != HERE


WAIT = Order(Deed.WAIT)
_MOVES, _SHOVES, _AIMED = (
    [Order(deed, way) for way in WAYS] for deed in (Deed.MOVE, Deed.SHOVE, Deed.ATTACK)
)
_ALL_ROUND = [Order(Deed.ATTACK)]


def in_hand(field: Battlefield) -> tuple[str, Weapon]:
    """The id and the weapon in hand. With no weapon, or no shots left, the player strikes with `FISTS`."""
    name = field.state.weapons[0] if field.state.weapons else ""
    weapon = field.kit.weapons.get(name, FISTS)
    return name, FISTS if weapon.shots and field.state.fired.get(name, 0) >= weapon.shots else weapon


def attacks(field: Battlefield) -> list[Order]:
    """An order for each aim of the weapon in hand, whether or not it is allowed."""
    return _AIMED if SHAPES[in_hand(field)[1].shape].AIMED else _ALL_ROUND


def allowed(field: Battlefield) -> list[Order]:
    calls = [Order(Deed.CALL, ally=ally) for ally in field.state.allies]
    return [each for each in (*_MOVES, *attacks(field), *_SHOVES, *calls, WAIT) if not objection(field, each)]


def attack_sp(field: Battlefield) -> int:
    return in_hand(field)[1].sp + (field.rules.second_attack if field.state.struck_with else 0)


def objection(field: Battlefield, order: Order) -> str | None:
    """The message id of the reason why an order is refused, or None if it is allowed."""
    state = field.state
    if order.deed is Deed.ATTACK:
        return _objection_to_attack(field, order.way)
    if order.deed is Deed.WAIT:
        return None
    if order.deed is Deed.CALL:
        return None if order.ally in state.allies else "no_such_ally"
    cell = state.player.position.plus(order.way)
    there = field.body_at(cell)
    if order.deed is Deed.SHOVE:
        return None if there and there.kind else "nothing_to_shove"
    if there and there.kind:
        return "monster_blocks"
    if not field.is_floor(cell):
        return "no_footing"
    if field.is_rooted(state.player):
        return "held_fast"
    staggers = field.rules.stagger and state.commands_left == COMMANDS_A_ROUND + state.extra_commands
    return None if state.sp or staggers else "too_tired_to_dodge"


def _objection_to_attack(field: Battlefield, way: Point) -> str | None:
    state, (name, weapon) = field.state, in_hand(field)
    if weapon.slow and name in state.struck_with:
        return "weapon_too_slow"
    if state.struck_with and state.sp < attack_sp(field):
        return "too_tired_to_strike"
    area = field.area(weapon, state.player.position, way)
    if any(monster.position in area for monster in state.monsters):
        return None
    explosive = (cell in area and (ground := field.ground_at(cell)) and ground.bursts for cell in field.solid)
    return None if not weapon.careful and any(explosive) else "nothing_in_reach"


def obey(field: Battlefield, order: Order) -> None:
    """Carry out an allowed order. It does not end the round, which `rounds.finish` does."""
    state, player = field.state, field.state.player
    cell = player.position.plus(order.way)
    state.commands_left -= 1
    match order.deed:
        case Deed.MOVE:
            state.sp = max(0, state.sp - field.kit.move_sp)
            if amy := field.body_at(cell):
                field.events.append(event("changed_places"))
                field.swap(player, amy)
            else:
                field.events.append(event("stepped", direction=direction_of(order.way)))
                field.place(player, cell)
            field.notice("step")
        case Deed.ATTACK:
            name, weapon = in_hand(field)
            state.sp = max(0, state.sp - attack_sp(field))
            state.struck_with = (*state.struck_with, name)
            if weapon.shots:
                state.fired = state.fired | {name: state.fired.get(name, 0) + 1}
            area = field.with_might(player, field.area(weapon, player.position, order.way))
            field.strike(player, weapon, order.way, area)
        case Deed.SHOVE:
            monster = field.body_at(cell)
            assert monster
            field.events.append(event("shoved", monster=monster.name, name=field.kind_name(monster)))
            field.shove(monster, order.way)
        case Deed.WAIT:
            wait(field)
        case Deed.CALL:
            ally = field.rules.allies[order.ally]
            state.allies = tuple(each for each in state.allies if each != order.ally)
            field.events.append(AllyCalled(order.ally, ally.name, ally.line))
            field.pending.append((Rule(f"call {order.ally}", ally), Cast(player, player)))
        case _:
            assert_never(order.deed)
    field.settle()
    check_victory(field)


def best_attack(field: Battlefield) -> Order | None:
    """The allowed attack that deals most damage, preferring those that do not hit Amy."""

    def worth(order: Order) -> tuple[bool, int]:
        obey(twin := field.copy(), order)
        spared = not (twin.state.amy and field.state.amy and twin.state.amy.harm > field.state.amy.harm)
        return spared, -sum(monster.hp for monster in twin.state.monsters)

    return max((order for order in attacks(field) if not objection(field, order)), key=worth, default=None)

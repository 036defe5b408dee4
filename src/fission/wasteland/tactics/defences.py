"""How much of a harm gets past a body's conditions, its guard and the player's armour."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from fission.core.streams import CERTAIN
from fission.wasteland.tactics.events import Shielded

if TYPE_CHECKING:
    from fission.wasteland.tactics.field import Battlefield
    from fission.wasteland.tactics.rules import Condition, Guard
    from fission.wasteland.tactics.state import Body

#: The causes of the damage from being shoved into something, and of that from a note or an ally.
COLLISION, BY_RULE = "collision", "rule"


def let_through(field: Battlefield, target: Body, damage: int, cause: Body | str) -> int:
    """The damage that a body takes. The party takes none as a round begins, which no forecast could show."""
    if field.stage == "moves" and not target.kind:
        return 0
    if target.conditions:
        conditions = field.conditions_of(target)
        damage += damage * sum(each.extra for each in conditions) // 100
        damage = _less(field, target, damage, sum(each.shield for each in conditions))
        use_up(field, target, lambda condition: condition.extra or condition.shield)
    if target is field.state.player:
        return damage - damage * field.kit.armour // CERTAIN
    guard = field.rules.monsters[target.kind].guard if target.kind else None
    if guard and field.is_guarded(target) and not _lets_in(guard, cause):
        return _less(field, target, damage, damage * guard.stops // 100)
    return damage


def use_up(field: Battlefield, body: Body, has_counted: Callable[[Condition], object]) -> None:
    """End each of a body's conditions that works only once and has just counted."""
    kinds = field.rules.conditions
    if used := [name for name in body.conditions if kinds[name].once and has_counted(kinds[name])]:
        body.conditions = {name: left for name, left in body.conditions.items() if name not in used}


def _lets_in(guard: Guard, cause: Body | str) -> bool:
    if not isinstance(cause, str):
        return bool(cause.kind) and "monsters" in guard.lets_in
    return cause != BY_RULE and ("collisions" if cause == COLLISION else "ground") in guard.lets_in


def _less(field: Battlefield, target: Body, damage: int, shield: int) -> int:
    """Take a shield off some damage, and tell how much it stopped."""
    if stopped := min(damage, shield):
        name = field.kind_name(target)
        field.events.append(Shielded(target.name, name, stopped))
    return damage - stopped

"""Whom the effects of a reaction fall on: its `to`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from fission.core.grid import Point
from fission.core.problems import Message, message
from fission.wasteland.tactics.board import AROUND, HERE
from fission.wasteland.tactics.terms import Meaning, Table, Term

if TYPE_CHECKING:
    from fission.wasteland.tactics.field import Battlefield
    from fission.wasteland.tactics.state import Body


class Cast(NamedTuple):
    """Who takes part in one working of a reaction."""

    owner: Body  # the monster whose rule it is, or the player for a note or an ally
    it: Body  # the monster that the trigger happened to, or else the owner
    way: Point = HERE  # in which `it` was moved


@dataclass
class Group(Meaning):
    """A way to pick bodies. In `told`, `{it}` is the monster that the trigger happened to."""

    told: Message
    pick: Callable[[Battlefield, Cast, str], list[Body]]
    names: Table | None = None
    #: Whom they are pushed from and pulled to. Without one, that is the reaction's owner.
    centre: Callable[[Battlefield, Cast], Body | None] = lambda field, cast: None


def _beside(centre: Body | None, bodies: list[Body]) -> list[Body]:
    return [each for each in bodies if each.position in AROUND[centre.position]] if centre else []


def _others(field: Battlefield, cast: Cast, _name: str = "") -> list[Body]:
    return [each for each in field.state.monsters if each is not cast.it]


def _nearest(field: Battlefield, cast: Cast, _name: str) -> list[Body]:
    return sorted(_others(field, cast), key=lambda each: each.position.steps_to(cast.it.position))[:1]


def _in_line(field: Battlefield, cast: Cast, _name: str) -> list[Body]:
    x, y = field.state.player.position
    return [each for each in field.state.monsters if each.position.x == x or each.position.y == y]


GROUPS = {
    "it": Group(message("{it}"), lambda field, cast, _: [cast.it]),
    "self": Group(message("this one"), lambda field, cast, _: [cast.owner]),
    "you": Group(message("you"), lambda field, cast, _: [field.state.player]),
    "amy": Group(message("Amy"), lambda field, cast, _: [field.state.amy] if field.state.amy else []),
    "neighbours": Group(
        message("each monster beside {it}"),
        lambda field, cast, _: _beside(cast.it, field.state.monsters),
        centre=lambda field, cast: cast.it,
    ),
    "bystanders": Group(
        message("everyone beside {it}"),
        lambda field, cast, _: _beside(cast.it, field.bodies()),
        centre=lambda field, cast: cast.it,
    ),
    "beside_you": Group(
        message("each monster beside you"),
        lambda field, cast, _: _beside(field.state.player, field.state.monsters),
        centre=lambda field, cast: field.state.player,
    ),
    "beside_amy": Group(
        message("each monster beside Amy"),
        lambda field, cast, _: _beside(field.state.amy, field.state.monsters),
        centre=lambda field, cast: field.state.amy,
    ),
    "nearest": Group(message("the monster nearest to {it}"), _nearest, centre=lambda field, cast: cast.it),
    "strongest": Group(
        message("the monster with most HP"),
        lambda field, cast, _: sorted(field.state.monsters, key=lambda each: -each.hp)[:1],
    ),
    "in_line": Group(message("each monster in your row or column"), _in_line),
    "others": Group(message("every other monster"), _others),
    "all": Group(message("every monster"), lambda field, cast, _: field.state.monsters),
    "every": Group(
        message("every {name} monster"),
        lambda field, cast, name: [each for each in field.state.monsters if name in each.conditions],
        "conditions",
    ),
}


class Target(Term[Group]):
    WORDS = GROUPS

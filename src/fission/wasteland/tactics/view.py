"""The view of a fight for programs. It hides nothing, so a player can rebuild the field from it."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from fission.core.grid import Point
from fission.wasteland.tactics import rounds
from fission.wasteland.tactics.board import HEIGHT, WIDTH
from fission.wasteland.tactics.field import Battlefield, Kit
from fission.wasteland.tactics.reactions import NoteInForce
from fission.wasteland.tactics.rounds import Forecast
from fission.wasteland.tactics.rules import Aim, Prize, Tactics, Weapon
from fission.wasteland.tactics.shapes import Area
from fission.wasteland.tactics.state import AMY, YOU, Body, FieldState


class FoeView(Struct, frozen=True):
    name: str
    kind: str
    position: Point
    hp: int
    intent: list[tuple[int, int, int]]  # x, y and damage
    beyond: list[tuple[int, int, int]]  # the rest of the blow's line, past the body that now stops it
    aim: Point | None  # of the blow, from where it stands
    conditions: dict[str, int]
    blows: int  # declared so far; a kind that has two blows alternates between them
    winded: bool
    guarded: bool  # its kind has a guard, which is up


class FightView(Struct, frozen=True):
    position: Point
    commands_left: int
    monsters: list[FoeView]
    amy: Point | None
    forecast: Forecast
    size: Point
    cover: list[Point]
    ground: tuple[tuple[str, ...], ...]
    encounter: str
    prize: Prize
    aim: Aim
    round: int
    rounds: int
    goals: tuple[Point, ...]
    coming: tuple[str, ...]
    weapons: Mapping[str, Weapon]  # the one in hand first
    fired: dict[str, int]
    struck_with: tuple[str, ...]
    heard: bool
    slain: int
    hp: int
    sp: int
    conditions: dict[str, int]
    amy_strength: int  # the harm that she can take before she is too weak to step
    amy_conditions: dict[str, int]
    ferocity: int
    armour: float
    move_sp: int
    notes: Mapping[str, NoteInForce]
    allies: tuple[str, ...]
    extra_commands: int
    owed_commands: int
    spent_in_round: tuple[str, ...]
    spent_in_fight: tuple[str, ...]
    wounds: int

    def field(self, rules: Tactics) -> Battlefield:
        """Rebuild the field from the view, for a simulated player to try commands on."""
        state = FieldState(
            Body(YOU, self.position, self.hp, conditions=self.conditions),
            self.amy and Body(AMY, self.amy, self.amy_strength, conditions=self.amy_conditions),
            [Body(**_fields(each, _OF_BODY)) for each in self.monsters],
            weapons=tuple(self.weapons),
            **_fields(self, _OF_STATE),
        )
        return Battlefield(
            rules, Kit(self.weapons, round(100 * self.armour), self.move_sp, self.notes), state
        )


#: The fields that a view copies from a monster's `Body`, and from the `FieldState`.
_OF_BODY = set(FoeView.__struct_fields__) & set(Body.__struct_fields__)
_OF_STATE = set(FightView.__struct_fields__) & set(FieldState.__struct_fields__)
_OF_STATE -= {"amy", "monsters", "weapons"}  # which have other types there


def view_of(field: Battlefield, encounter: str, prize: Prize) -> FightView:
    state, kit = field.state, field.kit
    return FightView(
        position=state.player.position,
        hp=state.player.hp,
        conditions=state.player.conditions,
        monsters=[
            FoeView(
                intent=_listed(field.intent(each)),
                beyond=_listed(field.beyond(each)),
                guarded=field.is_guarded(each),
                **_fields(each, _OF_BODY),
            )
            for each in state.monsters
        ],
        amy=state.amy.position if state.amy else None,
        amy_strength=state.amy.hp if state.amy else 0,
        amy_conditions=state.amy.conditions if state.amy else {},
        forecast=rounds.forecast(field),
        size=Point(WIDTH, HEIGHT),
        cover=sorted(field.solid),
        encounter=encounter,
        prize=prize,
        weapons={name: kit.weapons[name] for name in state.weapons},
        armour=kit.armour / 100,
        move_sp=kit.move_sp,
        notes=kit.notes,
        **_fields(state, _OF_STATE),
    )


def _listed(area: Area) -> list[tuple[int, int, int]]:
    return [(x, y, damage) for (x, y), damage in area.items() if damage]


def _fields(source: Struct, names: set[str]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}

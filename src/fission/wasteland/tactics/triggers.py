"""What sets a reaction off (its `when`), and what must be true of the monster at that moment (its `if`)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from fission.core.problems import Message, message
from fission.wasteland.tactics.board import AROUND
from fission.wasteland.tactics.terms import Meaning, Table, Term

if TYPE_CHECKING:
    from fission.wasteland.tactics.field import Battlefield
    from fission.wasteland.tactics.state import Body


@dataclass
class Occasion(Meaning):
    """A kind of moment in a fight. In `told`, `{who}` is the monster that it happens to."""

    told: Message
    names: Table | None = None

    @property
    def has_subject(self) -> bool:
        return "{who}" in self.told.template


OCCASIONS = {
    "fight": Occasion(message("when a fight begins")),
    "round": Occasion(message("as each round begins")),
    "round_end": Occasion(message("as each round ends")),
    "arrival": Occasion(message("when {who} enters a fight")),
    "step": Occasion(message("when you step")),
    "wait": Occasion(message("when you wait")),
    "hit": Occasion(message("when you hit {who}")),
    "kill": Occasion(message("when your attack kills {who}")),
    "shove": Occasion(message("when {who} is shoved")),
    "collision": Occasion(message("when {who} is shoved into something")),
    "moved": Occasion(message("when {who} is moved")),
    "cancelled": Occasion(message("when {who} loses its blow")),
    "caught": Occasion(message("when {who} {catches}"), "conditions"),
    "ground": Occasion(message("when the ground hurts {who}")),
    "death": Occasion(message("when {who} dies")),
    "friendly_hit": Occasion(message("when {who} is hit by another")),
    "friendly_kill": Occasion(message("when {who} is killed by another")),
    "miss": Occasion(message("when {who} strikes and hits nobody")),
    "maul": Occasion(message("when {who} hits another monster")),
    "smash": Occasion(message("when {who} strikes cover")),
    "struck": Occasion(message("when {who} hits you")),
}
#: The triggers that come before the player has seen the round. What they set off leaves the party's HP alone.
BEFORE_ORDERS = ("fight", "round", "arrival")


class Trigger(Term[Occasion]):
    WORDS = OCCASIONS


@dataclass
class Fact(Meaning):
    """Something that can be true of a monster. `told` follows the words "it is"."""

    told: Message
    holds: Callable[[Battlefield, Body, str], bool]
    names: Table | None = None
    of_you: bool = False  # it is true of the player instead, and follows the words "you are"


def _is_on(field: Battlefield, body: Body, name: str) -> bool:
    """Kinds of ground that the player knows by one name, such as the stages of flames, count as one."""
    ground = field.ground_at(body.position)
    return ground is not None and ground.name == field.rules.ground[name].name


def _is_beside(field: Battlefield, body: Body, name: str) -> bool:
    return any(field.ground_name(cell) == name for cell in AROUND[body.position])


def _faces_away(field: Battlefield, body: Body, _name: str) -> bool:
    x, y = field.state.player.position.minus(body.position)
    return body.aim is not None and x * body.aim.x + y * body.aim.y < 0


FACTS = {
    "is": Fact(message("{condition}"), lambda field, body, name: name in body.conditions, "conditions"),
    "you_are": Fact(
        message("{condition}"),
        lambda field, body, name: name in field.state.player.conditions,
        "conditions",
        of_you=True,
    ),
    "on": Fact(message("on the {name}"), _is_on, "ground"),
    "beside": Fact(message("beside the {name}"), _is_beside, "ground"),
    "close": Fact(
        message("beside you"), lambda field, body, _: field.state.player.position in AROUND[body.position]
    ),
    "behind": Fact(message("facing away from you"), _faces_away),
    "alone": Fact(
        message("the only monster"), lambda field, body, _: all(each is body for each in field.state.monsters)
    ),
    "idle": Fact(message("planning no blow"), lambda field, body, _: body.aim is None),
}


class Check(Term[Fact]):
    """A fact about a monster, or with `not` before it the opposite."""

    WORDS = FACTS
    negated = False

    def passes(self, field: Battlefield, body: Body) -> bool:
        return self.meaning.holds(field, body, self.name) != self.negated

    def to_data(self) -> str:
        return "not " * self.negated + super().to_data()

    @classmethod
    def from_data(cls, raw: object) -> Self:
        if not (isinstance(raw, str) and raw.casefold().startswith("not ")):
            return super().from_data(raw)
        check = super().from_data(raw[len("not ") :])
        check.negated = True
        return check

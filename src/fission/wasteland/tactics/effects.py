"""What a blow does besides damage. Rules files name each effect by its class, in lower case."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Literal

from fission.core.events import event
from fission.core.grid import Point
from fission.core.problems import Invalid, Message, message, suggest
from fission.wasteland.tactics.board import HERE, way_to

if TYPE_CHECKING:
    from fission.wasteland.tactics.field import Battlefield
    from fission.wasteland.tactics.shapes import Area
    from fission.wasteland.tactics.state import Body


class BlowEffect:
    """An effect, written as a verb and sometimes a name from the rules: `push`, `inflict burning`."""

    #: The table of the rules in which the second word is looked up, if there is one.
    NAMES: ClassVar[Literal["conditions", "ground", "monsters"] | None] = None
    #: The effect in words, where `{name}` is the player's name for the condition, ground or monster.
    TOLD: ClassVar[Message]
    #: The triggers that the effect can set off, where `{name}` is its second word.
    SETS_OFF: ClassVar[tuple[str, ...]] = ()

    def __init__(self, verb: str, name: str = "") -> None:
        self.verb = verb
        self.name = name

    def on_body(self, field: Battlefield, source: Body, target: Body) -> None:
        """Act on one body that the blow has hit and not killed."""

    def on_cell(self, field: Battlefield, cell: Point) -> None:
        """Act on one cell that took the blow's full force."""

    def after(self, field: Battlefield, source: Body, aim: Point, cells: Area) -> None:
        """Act once after the blow, whatever it hit."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BlowEffect) and self.to_data() == other.to_data()

    def __hash__(self) -> int:
        return hash(self.to_data())

    def to_data(self) -> str:
        return f"{self.verb} {self.name}".strip()

    @staticmethod
    def from_data(raw: object) -> BlowEffect:
        verb, *names = (raw.casefold().split() if isinstance(raw, str) else []) or [str(raw)]
        if not (kind := EFFECTS.get(verb)):
            known = message("the effects are {names}", names=", ".join(EFFECTS))
            raise Invalid(
                suggest(message("there is no effect called {name}", name=verb), verb, EFFECTS, known)
            )
        if len(names) != bool(kind.NAMES):
            form = f'"{verb} NAME"' if kind.NAMES else f'"{verb}"'
            raise Invalid(message("write this as: {form}", form=form))
        return kind(verb, *names)


class Inflict(BlowEffect):
    """Puts a condition on each body that the blow hits."""

    NAMES = "conditions"
    TOLD = message("leaves it {name}")
    SETS_OFF = ("caught {name}",)

    def on_body(self, field: Battlefield, source: Body, target: Body) -> None:
        field.afflict(target, self.name)


class Leave(BlowEffect):
    """Turns the open floor under the blow into other ground."""

    NAMES = "ground"
    TOLD = message("leaves {name}")
    SETS_OFF = ("ground",)

    def on_cell(self, field: Battlefield, cell: Point) -> None:
        if not field.ground_name(cell):
            field.set_ground(cell, self.name)


class Noise(BlowEffect):
    """Draws a new monster, the first time in a fight."""

    NAMES = "monsters"
    TOLD = message("the noise draws a {name}")

    def after(self, field: Battlefield, source: Body, aim: Point, cells: Area) -> None:
        if not field.state.heard:
            field.state.heard = True
            field.state.coming = (self.name, *field.state.coming)
            field.events.append(event("noise_made"))


class Perish(BlowEffect):
    """Kills the attacker, without setting off its dying blow as well."""

    TOLD = message("and dies of it")

    def after(self, field: Battlefield, source: Body, aim: Point, cells: Area) -> None:
        field.remove(source)


class Pull(BlowEffect):
    """Drags each body that is hit one cell nearer, if there is room."""

    TOLD = message("pulls one cell")
    SETS_OFF = ("moved", "ground")

    def on_body(self, field: Battlefield, source: Body, target: Body) -> None:
        field.drag(target, way_to(target.position, source.position))


class Push(BlowEffect):
    """Shoves each body that is hit away from the attacker."""

    TOLD = message("shoves")
    SETS_OFF = ("shove", "moved", "collision", "cancelled", "ground")

    def on_body(self, field: Battlefield, source: Body, target: Body) -> None:
        field.shove(target, way_to(source.position, target.position))


class Recoil(BlowEffect):
    """Throws the attacker one cell back, if there is room."""

    TOLD = message("kicks you one cell back")

    def after(self, field: Battlefield, source: Body, aim: Point, cells: Area) -> None:
        field.slide(source, HERE.minus(aim))


class Rush(BlowEffect):
    """Carries the attacker along the line of the blow, into whatever ground is there."""

    TOLD = message("and runs the whole way")

    def after(self, field: Battlefield, source: Body, aim: Point, cells: Area) -> None:
        for _cell in cells:
            if not (source.hp and field.slide(source, aim)):
                break


class Summon(BlowEffect):
    """Calls a monster, which comes in at the edge as the next round begins."""

    NAMES = "monsters"
    TOLD = message("calls a {name}")

    def after(self, field: Battlefield, source: Body, aim: Point, cells: Area) -> None:
        field.state.coming = (*field.state.coming, self.name)


class Swap(BlowEffect):
    """Makes the attacker change places with the body that is hit."""

    TOLD = message("changes places with it")
    SETS_OFF = ("moved", "friendly_hit", "friendly_kill")

    def on_body(self, field: Battlefield, source: Body, target: Body) -> None:
        if source.hp:
            field.swap(source, target)


EFFECTS: dict[str, type[BlowEffect]] = {
    kind.__name__.lower(): kind
    for kind in (Inflict, Leave, Noise, Perish, Pull, Push, Recoil, Rush, Summon, Swap)
}

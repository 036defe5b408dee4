"""What a reaction, an ally or a new phase does: its `do`. Rules files name each class in lower case."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from msgspec import Struct

from fission.core.grid import Point
from fission.core.problems import Message, message
from fission.wasteland.tactics.board import AROUND, HERE, NEIGHBOURS, way_to
from fission.wasteland.tactics.defences import BY_RULE
from fission.wasteland.tactics.events import BlowTurned, CommandGained, CommandOwed, Mended
from fission.wasteland.tactics.shapes import SHAPES
from fission.wasteland.tactics.terms import Meaning, Term

if TYPE_CHECKING:
    from fission.wasteland.tactics.field import Battlefield
    from fission.wasteland.tactics.state import Body
    from fission.wasteland.tactics.targets import Cast

#: Reactions add at most so many commands to one round.
MOST_EXTRA_COMMANDS = 2
_FULL_HP = 100
_PARTY = ("you", "amy")


class Use(Struct, frozen=True):
    """One effect as it falls on one body."""

    field: Battlefield
    target: Body
    name: str  # the condition, ground or monster that the effect names
    count: int
    cast: Cast
    centre: Point  # which a push is away from, and a pull towards


class Verb(Meaning, ABC):
    """An effect. `told` follows the target's name, unless it holds `{who}` or the effect has no target."""

    told_of_you: Message | None = None
    #: Whether the effect falls on each target. Otherwise it works once.
    targeted = True
    #: Whether the effect works on the cell of a monster that has just died.
    on_dead = False
    #: The members of the party on whom the effect cannot work.
    spares: tuple[str, ...] = ()
    #: The triggers that the effect can set off, where `{name}` is what it names.
    sets_off: tuple[str, ...] = ()

    @abstractmethod
    def act(self, use: Use) -> bool:
        """Apply the effect. Returns whether it did anything."""


class MonsterVerb(Verb, ABC):
    """An effect that works on monsters only."""

    spares = _PARTY


class Damage(Verb):
    counted, sets_off = "always", ("death",)
    told, told_of_you = message("takes {count}"), message("take {count}")

    def act(self, use: Use) -> bool:
        owner = use.cast.owner
        use.field.hurt(use.target, use.count, owner if owner.kind and owner is not use.target else BY_RULE)
        return True


class Finish(MonsterVerb):
    counted, sets_off = "always", ("death",)
    told = message("dies if it has {count} HP or less")

    def act(self, use: Use) -> bool:
        if use.target.hp > use.count or use.field.is_guarded(use.target):
            return False
        use.field.wound(use.target, use.target.hp, BY_RULE)
        return True


class Mend(Verb):
    """Gives a monster HP up to its kind's, and the player at most what this fight's harm has taken."""

    counted, spares = "always", ("amy",)
    told, told_of_you = message("regains {count} HP"), message("regain {count} HP lost in this fight")

    def act(self, use: Use) -> bool:
        field, state, body = use.field, use.field.state, use.target
        if body.kind:
            lost = field.kind_of(body).hp - body.hp
        else:  # as a round begins, no forecast could have shown it
            lost = 0 if field.stage == "moves" else min(state.wounds, _FULL_HP - body.hp)
        if (amount := min(use.count, lost)) <= 0:
            return False
        body.hp += amount
        if not body.kind:
            body.harm -= amount
            state.wounds -= amount
        field.events.append(Mended(body.name, field.kind_name(body), amount))
        return True


class Inflict(Verb):
    """Puts a condition on the target, for its usual rounds or for as many as are given."""

    names, counted, sets_off = "conditions", "maybe", ("caught {name}",)
    told, told_of_you = message("{catches}"), message("are {name}")

    def act(self, use: Use) -> bool:
        field, target, before = use.field, use.target, (use.target.conditions, use.target.aim)
        if not (field.rules.conditions[use.name].stuns and _resists(use)):
            field.afflict(target, use.name, use.count)
        elif field.stage != "blows":  # a boss bears a stun, but never into its next move
            field.afflict(target, use.name, 1)
        return (target.conditions, target.aim) != before


def _resists(use: Use) -> bool:
    """Whether the target is a boss, which only a monster's rule can stop."""
    return bool(use.target.kind) and use.field.kind_of(use.target).boss and not use.cast.owner.kind


class Cure(Verb):
    names = "conditions"
    told, told_of_you = message("is no longer {name}"), message("are no longer {name}")

    def act(self, use: Use) -> bool:
        had = use.target.conditions
        use.target.conditions = {name: left for name, left in had.items() if name != use.name}
        return use.name in had


class Leave(Verb):
    """Turns open floor into other ground."""

    names, on_dead, sets_off = "ground", True, ("ground",)
    told = message("the floor under {who} turns to {name}")

    def cells(self, use: Use) -> tuple[Point, ...]:
        return (use.target.position,)

    def act(self, use: Use) -> bool:
        field, before = use.field, use.field.state.ground
        for cell in self.cells(use):
            if not field.ground_name(cell):
                field.set_ground(cell, use.name)
        return field.state.ground != before


class Scatter(Leave):
    told = message("the floor around {who} turns to {name}")

    def cells(self, use: Use) -> tuple[Point, ...]:
        return AROUND[use.target.position]


class Push(Verb):
    sets_off = ("shove", "moved", "collision", "cancelled", "ground")
    told, told_of_you = message("is shoved away"), message("are shoved away")

    def act(self, use: Use) -> bool:
        if (way := way_to(use.centre, use.target.position)) != HERE:
            use.field.shove(use.target, way)
        return way != HERE


class Hurl(MonsterVerb):
    """Sends a monster on, the way that it was moved or else away, until it falls or collides."""

    sets_off = ("shove", "collision", "cancelled", "ground")
    told = message("flies on until it hits something")

    def act(self, use: Use) -> bool:
        field, target, cast = use.field, use.target, use.cast
        way = cast.way if target is cast.it and cast.way != HERE else way_to(use.centre, target.position)
        if way == HERE:
            return False
        while target.hp and field.slide(target, way):
            pass
        if target.hp:
            field.shove(target, way)
        return True


class Pull(Verb):
    sets_off = ("moved", "ground")
    told, told_of_you = message("is pulled one cell nearer"), message("are pulled one cell nearer")

    def act(self, use: Use) -> bool:
        return use.field.drag(use.target, way_to(use.target.position, use.centre))


class Swap(Verb):
    spares, sets_off = ("you",), ("moved",)
    told = message("changes places with you")

    def act(self, use: Use) -> bool:
        use.field.swap(use.field.state.player, use.target)
        return True


class Sidestep(Verb):
    """Moves the target to the neighbouring cell where least will fall on it, if that is less than here."""

    told, told_of_you = message("steps clear"), message("step clear")

    def act(self, use: Use) -> bool:
        field, body, start = use.field, use.target, use.target.position
        cells = (cell for cell in NEIGHBOURS[start] if field.is_free(cell) and field.is_safe_for(body, cell))
        best = min((start, *cells), key=lambda cell: field.threat(body, cell))
        if best == start or field.is_rooted(body):
            return False
        field.place(body, best)
        return True


class Cancel(MonsterVerb):
    sets_off = ("cancelled",)
    told = message("loses its blow")

    def act(self, use: Use) -> bool:
        return not _resists(use) and use.field.cancel_blow(use.target, even_boss=True)


class Strike(MonsterVerb):
    sets_off = ("friendly_hit", "friendly_kill", "miss")
    told = message("strikes at once")

    def act(self, use: Use) -> bool:
        if use.target.aim is None:
            return False
        use.field.land_blow(use.target)
        return True


class Turn(MonsterVerb):
    sets_off = ("friendly_hit", "friendly_kill", "miss")
    told = message("turns its blow round")

    def act(self, use: Use) -> bool:
        return use.target.aim is not None and _turn_blow(use, HERE.minus(use.target.aim))


class Betray(MonsterVerb):
    """Points a declared blow where it does most to other monsters, if it can reach one."""

    sets_off: tuple[str, ...] = ("friendly_hit", "friendly_kill")
    told = message("turns its blow on another monster in reach")

    def victims(self, use: Use) -> list[Body]:
        return [each for each in use.field.state.monsters if each is not use.target]

    def act(self, use: Use) -> bool:
        field, monster = use.field, use.target
        if monster.aim is None:
            return False
        blow, start, cells = field.blow_of(monster), monster.position, [v.position for v in self.victims(use)]
        aims = [aim for cell in cells for aim in SHAPES[blow.shape].aims_at(blow, start, cell)]

        def damage(aim: Point) -> int:
            area = field.area(blow, start, aim)
            return sum(area.get(cell, 0) for cell in cells)

        return _turn_blow(use, max((monster.aim, *aims), key=damage))


class Follow(Betray):
    """Points a declared blow at the player, if it can reach."""

    sets_off = ()
    told = message("turns its blow on you if it can reach")

    def victims(self, use: Use) -> list[Body]:
        return [use.field.state.player]


def _turn_blow(use: Use, aim: Point) -> bool:
    field, monster = use.field, use.target
    if aim == monster.aim:
        return False
    monster.aim = aim
    field.events.append(BlowTurned(monster.name, field.kind_name(monster)))
    return True


class Command(Verb):
    """Gives the player another command: in this round if it goes on, and otherwise in the next."""

    targeted = False
    told = message("you get an extra command")

    def act(self, use: Use) -> bool:
        state, is_late = use.field.state, use.field.stage == "blows"
        if (state.owed_commands if is_late else state.extra_commands) >= MOST_EXTRA_COMMANDS:
            return False
        if is_late:
            state.owed_commands += 1
        else:
            state.extra_commands += 1
            state.commands_left += 1
        use.field.events.append(CommandOwed() if is_late else CommandGained())
        return True


class Summon(Verb):
    names, targeted, sets_off = "monsters", False, ("arrival",)
    told = message("a {name} is called")

    def act(self, use: Use) -> bool:
        use.field.state.coming = (*use.field.state.coming, use.name)
        return True


VERBS: dict[str, Verb] = {
    type(verb).__name__.lower(): verb
    for verb in (
        *(Damage(), Finish(), Mend(), Inflict(), Cure(), Leave(), Scatter()),
        *(Push(), Hurl(), Pull(), Swap(), Sidestep()),
        *(Cancel(), Strike(), Turn(), Betray(), Follow(), Command(), Summon()),
    )
}


class Effect(Term[Verb]):
    WORDS = VERBS

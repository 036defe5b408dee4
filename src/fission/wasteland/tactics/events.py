"""The events of a fight that code inspects. The rest are plain notices."""

from fission.core.events import Event


class Hurt(Event, frozen=True):
    monster: str  # the letter of the hurt monster or, if the player or Amy is hurt, of the attacker
    name: str  # of that monster, or else of the ground or condition that did the damage
    damage: int
    hp: int  # left to whoever is hurt
    x: int
    y: int
    cause: str = ""  # the name of what hurt a monster, unless it was your blow


class Routed(Event, frozen=True, tag="routed"):
    monster: str
    name: str


class MonsterHit(Hurt, frozen=True, tag="hit"):
    pass


class MonsterSlain(Hurt, frozen=True, tag="slain"):
    pass


class PlayerHurt(Hurt, frozen=True, tag="struck"):
    pass


class AmyHurt(Hurt, frozen=True, tag="amy_struck"):
    pass


class Cancelled(Event, frozen=True, tag="blow_cancelled"):
    monster: str
    name: str


class Fell(Event, frozen=True, tag="fell_in"):
    monster: str
    name: str
    ground: str


class Introduced(Event, frozen=True, tag="monster_met"):
    name: str
    tip: str


class AimMissed(Event, frozen=True, tag="aim_missed"):
    pass


class Reacted(Event, frozen=True, tag="reacted"):
    """A note or a monster's rule has worked. The events of its effects follow."""

    note: str  # the id, if it was a note
    monster: str  # the letter, if it was a monster's rule
    name: str  # of the note or the monster
    targets: tuple[str, ...]  # each a monster's letter, `you` or `amy`
    line: str = ""


class Mended(Event, frozen=True, tag="mended"):
    fighter: str
    name: str  # of a monster
    amount: int


class PhaseBegan(Event, frozen=True, tag="phase_began"):
    monster: str
    name: str  # of the kind that it has become
    line: str


class AllyCalled(Event, frozen=True, tag="ally_called"):
    ally: str
    name: str
    line: str


class Afflicted(Event, frozen=True, tag="afflicted"):
    fighter: str
    name: str  # of a monster
    condition: str


class Shielded(Event, frozen=True, tag="shielded"):
    fighter: str
    name: str  # of a monster
    damage: int


class BlowTurned(Event, frozen=True, tag="blow_turned"):
    monster: str
    name: str


class CommandGained(Event, frozen=True, tag="command_gained"):
    pass


class CommandOwed(Event, frozen=True, tag="command_owed"):
    pass

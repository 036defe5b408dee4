"""Everything about a fight that a save holds."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from fission.core.grid import Point
from fission.core.streams import Stream
from fission.wasteland.party import Amy, Player, Tally
from fission.wasteland.tactics.board import HEIGHT, ON_FIELD, WIDTH
from fission.wasteland.tactics.reaction_effects import MOST_EXTRA_COMMANDS
from fission.wasteland.tactics.rules import AIMS_WITH_GOALS, MOST_MONSTERS, Aim, Prize

COMMANDS_A_ROUND = 2
#: The names of the player's body and Amy's.
YOU, AMY = "you", "amy"

ExtraCommands = Annotated[int, Meta(ge=0, le=MOST_EXTRA_COMMANDS)]
Row = Annotated[tuple[str, ...], Meta(min_length=WIDTH, max_length=WIDTH)]


class Body(Struct, omit_defaults=True, gc=False):
    name: Annotated[str, Meta(pattern="^([A-Z]|you|amy)$")]  # a monster's is its letter
    position: Point
    hp: Tally  # Amy's is the harm that she can take before she is too weak to step
    kind: str = ""  # of a monster
    conditions: dict[str, Tally] = {}  # with the rounds left, or 0 for the fight. Replaced, never changed
    aim: Point | None = None  # of the blow that it has declared
    blows: Tally = 0  # that it has declared
    winded: bool = False  # it declares no blow next round
    harm: Tally = 0  # the total damage taken; for the player, less what has been mended


class FieldState(Struct, omit_defaults=True, gc=False):
    """The state of the field. All but the bodies are replaced and never changed, so a copy is cheap."""

    player: Body
    amy: Body | None
    monsters: Annotated[list[Body], Meta(max_length=MOST_MONSTERS)]  # in letter order
    ground: Annotated[tuple[Row, ...], Meta(min_length=HEIGHT, max_length=HEIGHT)]  # "" is open floor
    weapons: tuple[str, ...] = ()  # the one in hand first
    sp: Tally = 100
    ferocity: Annotated[int, Meta(ge=0, le=10**6)] = 100
    aim: Aim = "kill"
    rounds: Tally = 0  # to survive or hold
    goals: tuple[Point, ...] = ()
    coming: tuple[str, ...] = ()
    round: Tally = 1
    commands_left: Annotated[int, Meta(ge=0, le=COMMANDS_A_ROUND + MOST_EXTRA_COMMANDS)] = COMMANDS_A_ROUND
    struck_with: tuple[str, ...] = ()  # the weapon of each attack in this round
    fired: dict[str, Tally] = {}  # the shots that each weapon has used
    heard: bool = False  # whether a noise has drawn its newcomer
    slain: Tally = 0
    result: Literal["won", "failed"] | None = None
    extra_commands: ExtraCommands = 0  # that reactions have added to this round
    owed_commands: ExtraCommands = 0  # that they have added to the next
    spent_in_round: tuple[str, ...] = ()  # the reactions that work once a round, and have
    spent_in_fight: tuple[str, ...] = ()
    wounds: Tally = 0  # the player's harm that can still be mended
    allies: tuple[str, ...] = ()  # who can still be called

    def copy(self) -> Self:
        twin = replace(self)
        twin.player, twin.amy = replace(self.player), self.amy and replace(self.amy)
        twin.monsters = list(map(replace, self.monsters))
        return twin

    def check(self) -> None:
        """Check that a state from a file is consistent. Raises `ValueError`."""
        cells = [body.position for body in (self.player, self.amy, *self.monsters) if body]
        if len(ON_FIELD.intersection(cells)) < len(cells) or not ON_FIELD.issuperset(self.goals):
            raise ValueError("Expected every fighter on a cell of its own")
        if (
            self.player.kind
            or (self.amy and self.amy.kind)
            or not all(each.kind and each.hp for each in self.monsters)
        ):
            raise ValueError("Expected a kind and HP for each monster, and for nobody else")
        if any(each.aim and each.aim.rings_to(Point(0, 0)) > 2 * WIDTH for each in self.monsters):
            raise ValueError("Expected blows that are aimed at the field")
        if (self.aim in AIMS_WITH_GOALS) != bool(self.goals):
            raise ValueError("Expected a goal for the aims that need one")


class Before(Struct, frozen=True):
    """The state before a round's first command, which `undo` restores."""

    field: FieldState
    player: Player
    amy: Amy


class Fight(Struct, omit_defaults=True):
    encounter: str
    field: FieldState
    dice: Stream  # for escapes and spoils
    before: Before | None = None
    remarks: list[str] = []  # the topics that Amy has spoken on
    prize: Prize = {}  # of a monster that was seen on the map, in place of the encounter's

    def __post_init__(self) -> None:
        for field in (self.field, *([self.before.field] if self.before else [])):
            field.check()

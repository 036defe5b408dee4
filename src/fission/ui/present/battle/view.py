"""All that a front end draws of a battle, in the player's language."""

from typing import Literal

from msgspec import Struct

from fission.core.grid import Point
from fission.session.saves import Note
from fission.ui.present.presenter import Option
from fission.wasteland.tactics.orders import Deed
from fission.wasteland.view import Status


class Fighter(Struct, frozen=True, kw_only=True):
    id: str  # a monster's letter, or else `you` or `amy`
    kind: str  # of a monster, or else the id
    name: str
    called: str  # in a sentence: a name of its own if it has one, and else its letter
    label: str  # short enough to stand under the figure
    position: Point
    hp: int
    most_hp: int
    at_stake: int  # the HP that would be lost if the round ended now
    conditions: list[str] = []
    condition_ids: list[str] = []
    marks: str = ""  # a sign for each condition
    facing: Point | None = None  # the direction of a monster's blow, or of Amy's next step
    # The rest is for monsters.
    blow: list[tuple[Point, int]] = []  # each cell that it will strike, with the damage
    beyond: list[tuple[Point, int]] = []  # the rest of the blow's line, past whoever now stops it
    lobs_at: Point | None = None  # the cell on which a thrown blow comes down
    in_lines: bool = False  # its blow runs along rows and columns
    boss: bool = False
    guarded: bool = False
    changes_at: int | None = None  # the HP at which its next phase begins
    figure: list[str] = []
    portrait: list[str] = []
    colour: str = ""


class Fallen(Struct, frozen=True):
    """A monster that has just died or run away, or would die."""

    id: str
    kind: str
    position: Point
    fate: Literal["dead", "sunk", "fled"] = "dead"


class GroundKind(Struct, frozen=True):
    name: str
    facts: str  # what it does
    label: str  # for a legend: the name, and the damage on entering and on staying
    figure: list[str]
    mark: str
    colour: str


Sign = Literal["", "collision", "shielded", "mended"]


class Cell(Struct, frozen=True, omit_defaults=True):
    position: Point
    action: str
    ground: str = ""  # a key of `Picture.grounds`, or empty for open floor
    goal: str = ""  # its label, if it is one
    attackers: str = ""  # the letters of the monsters whose blows have this cell in their line
    damage: int = 0  # of all those blows, before any defence. It is for shading, and is not shown
    #: The figure to show: what the player would lose by ending the round here, or what a monster here
    #: will. It is None where nothing threatens or nobody can stand, and while the end of a round is shown.
    harm: int | None = None
    lit: bool = False  # the selected command acts here
    landing: bool = False  # a blow is falling here now
    loss: int = 0  # the HP that has just been, or would be, lost here
    sign: Sign = ""  # of what else has just happened here, or would


class Picture(Struct, frozen=True, kw_only=True):
    """The field at one instant."""

    size: Point
    cells: list[Cell]  # row by row
    grounds: dict[str, GroundKind]
    player: Fighter
    amy: Fighter | None
    monsters: list[Fighter]
    aim: str = ""  # empty where it is to kill them all
    goal_is_food: bool = False
    round: int  # 0 where rounds are not counted
    commands_left: int
    commands_a_round: int
    coming: int = 0  # monsters that are yet to arrive
    notes_at_work: list[str] = []  # the ids of those that have just worked, or would
    fallen: list[Fallen] = []
    striker: str = ""  # the id of whoever's blow is landing
    ally: str = ""  # the id of one who has just been called, or would be

    def fighters(self) -> dict[Point, Fighter]:
        return {each.position: each for each in (self.player, *self.monsters, self.amy) if each}


class Choice(Option, frozen=True, kw_only=True):
    """A command on the field. `about` is its forecast in a sentence, and `value` the player's harm."""

    deed: Deed
    way: Point  # (0, 0) if it has no direction
    aimed: bool  # a direction would aim it, and not move the player
    harm: int  # to the player, if the round ended after it
    amy_harm: int
    wins: bool
    fatal: bool = False
    loses: bool  # the player's life or the aim, if the round ended after it
    by_note: bool  # a note works because of it
    ally: str = ""  # the name of whoever is called
    ally_id: str = ""
    rule: str = ""  # what that ally does


class Forecast(Struct, frozen=True):
    """A choice's `about` in pieces, which can be taken in at a glance."""

    at_once: list[str]
    ending: str  # introduces what comes `later`
    later: list[str]
    reasons: list[str]  # for which a guard stopped some harm


class Banner(Struct, frozen=True):
    """What is written across the field as a fight opens or ends."""

    kind: Literal["opening", "won", "lost", "escaped"]
    text: str


class WeaponView(Struct, frozen=True):
    id: str
    name: str
    shots: str  # those left and those in all, as in `2/3`, if they are counted
    facts: str


class BattleScreen(Struct, frozen=True, kw_only=True):
    status: Status
    title: str
    encounter: str = ""
    field: Picture
    notes: list[Note]  # what the latest command did
    options: list[Option]  # what can be done, apart from the choices and the cells
    margin: dict[str, str] = {}  # the name of each held note that works in a fight, by id
    prize: str = ""  # for winning, as a phrase
    #: While the end of a round is shown, how long to show this view before the action `tick`.
    seconds: float | None = None
    banner: Banner | None = None
    weapons: list[WeaponView] = []  # the one in hand first
    # The rest is empty while the end of a round is shown.
    choices: list[Choice] = []
    selected: Choice | None = None
    preview: Picture | None = None  # the field just after the selected choice
    forecast: Forecast | None = None  # of that choice
    target: Point | None = None  # a tap there does the selected choice
    attack: str = ""  # what an attack does now, which is with bare hands if there are no shots left
    amy_hunger: str = ""  # to be shown if she is on the field
    description: str = ""  # of what the player has looked at
    tricks: list[str] = []  # how to beat a boss as it is now, and the rules of the other monsters
    lesson: str = ""  # in the first battles of a journey

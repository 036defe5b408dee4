"""The statements that every file format compiles to."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from fission.core.expressions import ALWAYS, Expression
from fission.core.grid import Point
from fission.core.sounds import LONGEST_WAIT as LONGEST_WAIT
from fission.core.sounds import Play as Play
from fission.story import road
from fission.story.python.compiler import Code
from fission.story.stage import ClearPage, Hide, Pose, Transition

LONGEST_ANSWER = 200
_Seconds = Annotated[float, Meta(ge=0, le=LONGEST_WAIT)]


class Say(Struct, frozen=True):
    speaker: str | None
    text: str
    middle: bool = False

    @property
    def extends(self) -> bool:
        """Whether it adds to the line before."""
        return isinstance(self, Speech) and self.who == "extend"


class Speech(Say, frozen=True):
    """A line of `.rpy`. Its speaker is the character `who`, or else a quoted name, or nobody."""

    who: str = ""
    pose: tuple[str, ...] = ()  # attributes for that character's picture
    passing: tuple[str, ...] = ()  # attributes for this line only
    given: tuple[tuple[str, Expression], ...] = ()  # fields of its `Character`, for this line only
    links: "Menu | None" = None  # to go on, or to follow one of its `{a=jump:LABEL}`


class Character(Struct, frozen=True):
    name: str | None
    colour: str = ""
    image: str = ""
    prefix: str = ""
    suffix: str = ""
    name_prefix: str = ""
    name_suffix: str = ""
    dynamic: bool = False  # the name is an expression, which gives the one to show
    condition: str = ""  # an expression, without which its lines are passed over
    waits: bool = True  # for the reader, after each line
    middle: bool = False
    nvl: bool = False  # its lines fill a page
    looks: str = ""  # a key of `Script.styles`
    computed: tuple[tuple[str, Expression], ...] = ()  # the fields that the script does not spell out


#: A variable holds a character by a key that starts with this, which no reader can type.
CHARACTER_KEY = "\n"


class Option(Struct, frozen=True):
    text: str
    label: str
    condition: Expression
    line: int
    block: int | None = None  # the statement that it leads to, in place of a label
    calls: bool = False  # its label, which then returns to the next statement


class Menu(Struct, frozen=True):
    options: list[Option]
    caption: Speech | None = None
    taken: str = ""  # a variable that lists the options which were chosen, and are offered no more


class Label(Struct, frozen=True):
    name: str


class Interlude(Label, frozen=True):
    """A label that a journey may play once, on the road or at a camp, and come back from."""

    when: Literal["roadside", "campfire"]
    condition: Expression


class Call(Struct, frozen=True):
    """A `call`, or a jump that passes arguments or works out its label."""

    label: str | Expression
    arguments: tuple[Expression, ...] = ()
    named: tuple[tuple[str, Expression], ...] = ()
    returns: bool = True
    apart: bool = False  # in a new context, after which the stage, the screens and any Python go on as before


class Return(Struct, frozen=True):
    value: Expression | None = None


class Unwind(Struct, frozen=True):
    """Forgets the latest calls, so that no `return` goes back to them."""

    count: int | None = None  # None forgets all


class Commit(Struct, frozen=True):
    """There is no stepping back over this."""


class Skip(Struct):
    """Goes on at another statement, unless a condition holds. `if`, `while` and menus are made of these."""

    to: int = 0
    unless: Expression | None = None


class Assign(Struct, frozen=True):
    targets: tuple[Expression, ...]  # none, if the value is only worked out for what that does
    value: Expression


class Augment(Assign, frozen=True):
    """Such as `+=`. Its value is the operation, whose left side is its one target."""


class Python(Struct, frozen=True):
    """A statement such as `for`, `def` or `try`, with all that is inside it."""

    code: Code


class Casting(Assign, frozen=True):
    """Makes a character in play, and puts its key in a variable."""

    name: str
    key: str


class Ask(Struct, frozen=True):
    """Waits for the reader to type, and puts the answer in the variable `ANSWER`."""

    prompt: Expression
    default: Expression
    length: int
    allow: str = ""
    exclude: str = ""


ANSWER = "_answer"
#: The variable that holds the value of the latest `return`.
RETURNED = "_return"


class Notify(Struct, frozen=True):
    text: Expression


class ScreenAction(Struct, frozen=True):
    """Shows or hides a screen."""

    action: Expression


class CallScreen(ScreenAction, frozen=True):
    """Shows a screen, and waits until one of its actions sends the story on."""


class Sustain(Play, frozen=True):
    """Leaves a channel as it is. A voice then goes on through the next line."""


class NamedSound(Struct, frozen=True):
    """A file in `audio/`, or else a variable."""

    name: str


class Sounding(Struct, frozen=True):
    """A `Play` whose files, and any options that are not constant, are worked out when it is reached."""

    order: Play
    files: tuple[str | NamedSound | Expression, ...]
    options: tuple[tuple[str, Expression], ...]


class Pause(Struct, frozen=True):
    """One whose length is worked out when it is reached."""

    length: Expression
    hard: bool = False


class Aim(Struct, frozen=True):
    text: str


class Jump(Struct, frozen=True):
    label: str
    condition: Expression = ALWAYS


class Set(Struct, frozen=True):
    name: str
    value: int
    adds: bool = False


class Ending(Struct, frozen=True):
    name: str | None


class Restart(Ending, frozen=True):
    """Goes to Ren'Py's main menu, which is the end unless the game has yet to begin."""


class Show(Struct, frozen=True):
    image: str
    at: Point | None  # None hides it


class Sound(Struct, frozen=True):
    action: Literal["play", "loop", "stop"]
    name: str


class Travel(Struct, frozen=True):
    pass


class Fight(Struct, frozen=True):
    monsters: int
    kinds: tuple[str, ...] = ()  # one for each monster, if the script names them


class Give(Struct, frozen=True):
    item: str
    count: int


class Take(Struct, frozen=True):
    item: str
    count: int | None  # None takes all


class Amy(Struct, frozen=True):
    action: Literal["joins", "leaves", "dies"]


class AmyHunger(Struct, frozen=True):
    percent: int


class Wait(Struct, frozen=True):
    hours: int


class Enter(Struct, frozen=True):
    mode: str
    pack: str

    @property
    def place(self) -> str:
        return f"{self.mode}/{self.pack}"


#: A statement for the journey around the story to carry out.
Cue = Travel | Fight | Give | Take | Amy | AmyHunger | Wait | Enter | road.RoadCue
#: One that changes only what is seen and heard.
Staging = Show | Sound | Pose | Hide | ClearPage | Transition | Play
Flow = Jump | Skip | Call | Return | Unwind | Commit
Statement = (
    Say
    | Menu
    | Ask
    | Label
    | Flow
    | Set
    | Assign
    | Python
    | Ending
    | Aim
    | Notify
    | Sounding
    | Pause
    | Staging
    | Cue
    | ScreenAction
)


def menu_of(statement: Statement) -> Menu | None:
    return (
        statement.links
        if isinstance(statement, Speech)
        else statement
        if isinstance(statement, Menu)
        else None
    )


def is_pause(statement: Statement) -> bool:
    if isinstance(statement, Transition):
        return statement.effect == "pause" and statement.seconds != 0
    return isinstance(statement, Pause | CallScreen)

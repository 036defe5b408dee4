"""What a story keeps in a save, and what it shows."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from fission.core.expressions import PERSISTENT
from fission.core.game import Outcome, State
from fission.core.grid import Point
from fission.core.values import Value
from fission.story.python.packing import pack_each
from fission.story.screens.shown import Shown
from fission.story.script import TOP
from fission.story.stage import Sprite
from fission.story.statements import Play
from fission.story.text import Text

#: The variables that outlast a game, and a step back.
LASTING = (PERSISTENT, "preferences.")


class Said(Struct, frozen=True):
    speaker: Text | None
    text: Text
    middle: bool = False
    colour: Annotated[str, Meta(pattern="^(#[0-9a-f]{6})?$")] = ""  # of the speaker's name
    nvl: bool | UnsetType = UNSET
    looks: str | UnsetType = UNSET  # a key of `Script.styles`


class Frame(Struct, frozen=True, omit_defaults=True):
    """A `call` that has not returned."""

    label: str
    line: str
    parameters: list[str] = []
    hidden: dict[str, Value] = {}  # what those names held before
    shown: Said | None = None  # by the statement that `after_load` has interrupted, and returns to
    outer: tuple[list[Sprite], list[Shown]] | None = None  # what a new context gives back


class SceneStart(Struct, frozen=True, omit_defaults=True):
    """The state as a label was passed. An edit that takes the reader's place away goes back to it."""

    story: "StoryState"  # without its `scenes`, `passed` and `starts`
    passed: int  # how many labels had been
    around: State | None = None  # the game around the story


class StoryState(Struct, omit_defaults=True):
    """A story in play. Apart from `variables`, its lists and tables are replaced and never changed."""

    label: str = TOP
    line: str = ""
    variables: dict[str, Value] = {}
    scenes: list[str] = []  # labels passed, the latest last
    choices: list[Text] = []
    said: Said | None = None
    heading: Text = Text()  # the latest middle text
    images: list[tuple[str, Point]] = []  # from back to front
    loops: list[str] = []
    aim: Text = Text()
    interludes: list[str] = []  # that have been played
    caller: tuple[str, str] | None = None  # the place that an interlude returns to
    outcome: Outcome | None = None
    passed: dict[str, int] = {}  # each label, with the count of those passed before it
    starts: list[SceneStart] = []  # of this scene, of the one before, and of those that called it
    # Only `.rpy` uses the rest.
    calls: list[Frame] = []
    calls_outside: int = 0  # how many of those were made before the interlude began
    sprites: list[Sprite] = []
    sprites_after: list[Sprite] | None = None  # the line on show, if it has a pose of its own
    faces: dict[str, str] = {}  # for each tag that is not on show, the side image of its latest pose
    side: str = ""  # the side image of the line on show
    page: list[Said] = []  # the lines of NVL since it was last cleared
    channels: dict[str, Play] = {}  # what loops on each
    cast: dict[str, dict[str, str | bool | None]] = {}  # the values that characters were made with in play
    unheard: bool = False  # the latest line was passed over, and so is any that extends it
    loaded: bool = False  # while the host was busy, so `after_load` is still to play
    screens: list[Shown] = []  # in the order that they were shown
    paused: Annotated[int, Meta(ge=0)] | None = None  # the milliseconds left of a pause, or 0 for no end
    answers: list[str] = []  # that the reader has typed
    seed: int = 0
    draws: int = 0
    text_draws: int = 0
    shared: list[Value] = []  # only in a save: the values that its variables hold more than once

    @property
    def depth(self) -> int:
        """How many calls and interludes are open."""
        return len(self.calls) + bool(self.caller)

    def persistent(self) -> dict[str, Value]:
        """The variables that outlast the game, as JSON."""
        return pack_each({name: each for name, each in self.variables.items() if name.startswith(LASTING)})


class StoryView(Struct, frozen=True):
    speaker: str | None
    text: str
    choices: list[str]
    middle: bool
    heading: str
    images: list[tuple[str, Point]]
    sprites: list[Sprite] = []
    asking: str | None = None
    offer: list[str] | None = None  # the ids of the margin notes that the choices stand for
    #: Options that are shown and cannot be chosen, each with the count of the choices above it.
    disabled: list[tuple[int, str]] = []
    buttons: int = 0  # so many of the last choices are those of screens
    shown: list[str] = []  # the texts of screens, and of `show text`


class Journal(Struct, frozen=True):
    """The story's present aim, and the choices made so far."""

    aim: Text
    choices: list[Text]

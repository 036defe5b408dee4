"""The contract between a presenter and a front end."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

if TYPE_CHECKING:  # the title screen opens without the story's modules
    from fission.story.text import Style

V = TypeVar("V", bound=Struct, covariant=True)
R = TypeVar("R", covariant=True)


class Option(Struct, frozen=True, omit_defaults=True):
    """Something that the player can do, labelled in their language."""

    action: str  # what a front end hands back to `Presenter.act`
    label: str
    about: str = ""  # a longer explanation
    value: str = ""  # of a setting, or a figure that is shown beside the label
    refusal: str = ""  # why it cannot be done now


class Words(Struct, frozen=True, omit_defaults=True):
    """A text that is ready to draw."""

    rows: tuple[tuple[tuple[str, "Style"], ...], ...]
    size: float
    row_height: float
    colour: str
    font: str  # a file, or nothing for the front end's own
    indents: tuple[float, ...]  # of each row
    outlines: tuple[tuple[float, str, float, float], ...] = ()  # width, colour, and offsets
    tallest: float = 1  # the greatest scale of its letters, which sets where each row's stand
    starts: tuple[int, ...] = ()  # of each row in the line, if it is the line that is being typed

    def scaled(self, by: float) -> "Words":
        indents = tuple(each * by for each in self.indents)
        outlines = tuple((width * by, colour, x * by, y * by) for width, colour, x, y in self.outlines)
        return replace(
            self, size=self.size * by, row_height=self.row_height * by, indents=indents, outlines=outlines
        )


class Layer(Struct, frozen=True, omit_defaults=True):
    """A picture file, a flat colour or a text, and its place in the pixels of a stage."""

    x: float
    y: float
    width: float
    height: float
    file: str = ""
    colour: str = ""  # such as `#ff8800`, where there is no file
    opacity: float = 1
    flipped: bool = False
    tag: str = ""  # the same on both sides of a transition
    crop: tuple[float, float, float, float] | None = (
        None  # left, top, width and height, in shares of the file
    )
    words: Words | None = None
    #: With no `lit`, a click here does this. Else it is drawn only while that action is lit, or is not.
    action: str = ""
    lit: bool | None = None


class Presenter(ABC, Generic[V, R]):
    """Holds what a screen knows and the rules do not: a selection, a preview, a question, a walk under way.

    A front end draws the view and hands back actions. It never reads a game's state.
    """

    @abstractmethod
    def view(self) -> V:
        """All that is on show, in the player's language. It can be sent as JSON."""

    @abstractmethod
    def act(self, action: str) -> R:
        """Do the action of one of the view's options. An action that is not on offer does nothing."""

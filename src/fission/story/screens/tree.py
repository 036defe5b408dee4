"""Screens as they are written."""

from inspect import Signature
from typing import Any

from msgspec import Struct

from fission.core.expressions import Expression
from fission.core.problems import Problem
from fission.story.python.compiler import Code as Block
from fission.story.statements import Sounding

#: Properties that only place or colour a widget: plain values, and pictures.
Looks = dict[str, Any]
#: Ren'Py's screen for menus. We draw our own, and run any timers that the author has given it.
CHOICE = "choice"
#: What Ren'Py says of a desktop computer.
VARIANTS = ("pc", "large")
#: The screen that asks before an action. A script that has none gets ours.
CONFIRM = "confirm"


class Properties(Struct, frozen=True):
    """A line's properties, which belong to the widget around it."""

    line: int
    values: dict[str, Expression]  # that say what the widget holds and does
    fixed: Looks = {}
    varying: dict[str, Expression] = {}  # looks that are worked out in play


class Widget(Struct, frozen=True):
    line: int
    number: int  # among those of its screen, so that it is known again after an edit elsewhere
    kind: str
    body: list["Node"]


class Branch(Struct):
    """An `if` or a `showif`: each condition with its line and its block."""

    line: int
    arms: list[tuple[int, Expression, list["Node"]]]
    has_properties: bool = False


class Loop(Struct, frozen=True):
    line: int
    binding: Block  # the block that gives the loop's names their values from `_item`
    items: Expression
    body: list["Node"]


class Use(Struct, frozen=True):
    line: int
    number: int
    screen: Expression  # which gives a `Show` action
    body: list["Node"]


class Keyword(Struct, frozen=True):
    """`transclude`, `break` or `continue`."""

    line: int
    word: str


class Default(Struct, frozen=True):
    line: int
    name: str
    value: Expression


class Code(Struct, frozen=True):
    line: int
    block: Block


Node = Properties | Widget | Branch | Loop | Use | Keyword | Default | Code


class Screen(Struct):
    line: int
    #: A screen without brackets has None, and shares the names of one that uses it.
    parameters: Signature | None
    body: list[Node] = []
    tag: str = ""
    errors: list[Problem] = []  # that stop the story if it is shown
    stock: bool = False  # it is Ren'Py's own, and shows only what is passed to it


class Style(Struct):
    parent: str = ""
    looks: Looks = {}


class Book:
    """The screens that a story uses, and what can be told of them without playing."""

    def __init__(self) -> None:
        self.screens: dict[str, Screen] = {}
        self.styles: dict[str, Style] = {}
        self.sounds: dict[str, Sounding] = {}  # by the action that plays each, as it is written
        self.names: dict[str, int] = {}  # of the variables that screens set, each with a line that does
        self.labels: list[tuple[int, str]] = []  # that actions name, each with its line
        #: For each statement that shows a screen, the labels that it may lead to, and whether by a call.
        #: The screens that need no statement are under 0.
        self.ways: dict[int, list[tuple[str, bool]]] = {}
        #: For each menu with arguments, the action that starts the timers of its screen, if that has any.
        self.menus: dict[int, Expression | None] = {}
        self.overlays: list[str] = []  # the screens that are always on show
        self.has_events = False  # whether any screen has an `on`
        self.works_out_labels = False

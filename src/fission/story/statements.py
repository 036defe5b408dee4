"""The statements that both file formats compile to."""

from typing import Literal

from msgspec import Struct

from fission.core.grid import Point
from fission.story.conditions import ALWAYS, Condition


class Say(Struct, frozen=True):
    speaker: str | None
    text: str
    middle: bool = False


class Option(Struct, frozen=True):
    text: str
    label: str
    condition: Condition
    line: int


class Menu(Struct, frozen=True):
    options: list[Option]


class Label(Struct, frozen=True):
    name: str


class Interlude(Label, frozen=True):
    """A label that a journey may play once, on the road or at a camp, and come back from."""

    when: Literal["roadside", "campfire"]
    condition: Condition


class Return(Struct, frozen=True):
    pass


class Aim(Struct, frozen=True):
    text: str


class Jump(Struct, frozen=True):
    label: str
    condition: Condition = ALWAYS


class Set(Struct, frozen=True):
    name: str
    value: int
    adds: bool = False


class Ending(Struct, frozen=True):
    name: str | None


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
Cue = Travel | Fight | Give | Take | Amy | AmyHunger | Wait | Enter
Statement = Say | Menu | Label | Jump | Set | Ending | Show | Sound | Return | Aim | Cue

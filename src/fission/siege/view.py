"""What the players see of a siege."""

from typing import NamedTuple

from msgspec import Struct

from fission.core.events import Event
from fission.core.game import Command
from fission.core.grid import Point
from fission.siege.rules import Speciality, Trait
from fission.siege.state import Tower


class NoteView(Struct, frozen=True):
    lane: int
    time_ms: int
    end_ms: int | None  # of a hold
    held: bool


class EnemyView(Struct, frozen=True):
    kind: str
    position: tuple[int, int]  # in pixels
    hp: float


class GroupView(Struct, frozen=True):
    kind: str
    count: int
    trait: Trait
    beaten_by: str | None  # a tower, or None if any will do


class WaveView(Struct, frozen=True):
    in_ms: int
    enemies: list[GroupView]


class SpecialityView(Struct, frozen=True):
    command: Command
    price: int
    gives: Speciality


class Trace(NamedTuple):
    """A shot that has landed, which is kept to be drawn and is no part of the state."""

    at: int
    tower: Tower
    x: int
    y: int
    percent: int  # of the tower's damage that its target's trait let through
    splash: int


class Gauges(NamedTuple):
    power: int  # in thousandths, as is the charge
    charge: int
    surge_radius: int


class Briefing(NamedTuple):
    """The rules and the helpers, as messages of a paragraph each."""

    essentials: list[Event]
    details: list[Event]
    helpers: list[Event]


class SiegeView(Struct, frozen=True):
    time_ms: int
    beat: int
    money: int
    lives: int
    score: int
    combo: int
    perfect: int
    good: int
    missed: int
    notes: list[NoteView]
    enemies: list[EnemyView]
    enemies_to_come: int
    towers: list[Tower]
    origin: Point
    tiles: list[list[str]]
    edition: int  # 1 for the classic rules, and 2 for the current ones
    next_wave: WaveView | None
    power: int  # percent
    charge: int  # percent
    strays: int
    takings: int | None = None  # all that was earned, spent or not, with the bounty
    specialities: list[SpecialityView] = []  # that can be chosen now
    advice: Command | None = None  # what the computer would do as the builder

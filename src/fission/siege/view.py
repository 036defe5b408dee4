"""What the players see of a siege."""

from msgspec import Struct

from fission.core.editions import FIRST_EDITION
from fission.core.game import Command
from fission.core.grid import Point
from fission.siege.charts import Note
from fission.siege.rules import Trait
from fission.siege.state import Tower


class NoteView(Struct, frozen=True):
    lane: int
    time_ms: int
    end_ms: int | None  # of a hold
    held: bool

    @classmethod
    def of(cls, note: Note, held: bool) -> "NoteView":
        return cls(note.lane, note.time, note.end, held)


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
    edition: int = FIRST_EDITION
    # From edition 2:
    next_wave: WaveView | None = None
    power: int = 100  # percent
    charge: int = 0  # percent
    strays: int = 0
    advice: Command | None = None  # what the computer would do as the builder

"""What every stage is made of, and the figures that every siege shares."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NamedTuple, Self

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from fission.core.codec import Fixed
from fission.core.grid import Point
from fission.core.problems import Problem
from fission.siege.charts import Chart
from fission.siege.events import Good, Hit, Perfect

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]
Percent = Annotated[int, Meta(ge=0, le=10_000)]
#: What makes an enemy ask for an answer of its own.
Trait = Literal["plain", "flying", "armoured", "shielded", "swarming"]
#: What a field looks like, which changes no rule.
Landscape = Literal["meadow", "road", "spillway", "dam"]


class Points(Fixed):
    """HP or damage, in thousandths."""

    PARTS = 1000
    HIGH = 1_000_000


class Judgement(NamedTuple):
    event: type[Hit]
    window: int  # milliseconds either way, with the edges
    score: int
    money: int


JUDGEMENTS = (Judgement(Perfect, 50, 100, 5), Judgement(Good, 100, 50, 2))
REACH = JUDGEMENTS[-1].window
THEFT_MS = 2000


class Against(Struct, frozen=True):
    """The percentage of a tower's damage that an enemy with each trait takes."""

    plain: Percent = 100
    flying: Percent = 100
    armoured: Percent = 100
    shielded: Percent = 100
    swarming: Percent = 100

    def percent(self, trait: Trait) -> int:
        share: int = getattr(self, trait)
        return share


class Speciality(Struct, frozen=True, kw_only=True):
    """A last upgrade. Its price and damage are percentages of the tower's."""

    price: Positive
    damage: Percent = 100
    splash: Count = 0
    targets: Annotated[int, Meta(ge=1, le=10)] = 1  # that each shot strikes
    beats: Trait | None = None  # as well as the tower does what it is best against
    haste: Annotated[int, Meta(ge=1, le=10)] = 1  # divides the beats between its shots
    stun_ms: Count = 0  # at full power
    expose_ms: Count = 0  # for which no trait lessens what any tower does to its target


class TowerKind(Struct, frozen=True, kw_only=True):
    price: Positive
    range: Positive
    damage: Points
    shots: Annotated[int, Meta(ge=1, le=10)] = 1
    fires: Literal["note", "chord", "beat"]
    every: Positive = 1  # beats
    on_beat: Count = 0  # which of those, from 0
    shot_price: Count = 0
    splash: Count = 0  # the radius of its blast
    against: Against = Against()
    specialities: dict[str, Speciality] = {}

    def specialised(self, speciality: Speciality) -> Self:
        best: dict[str, int] = {speciality.beats: max(astuple(self.against))} if speciality.beats else {}
        every = max(1, self.every // speciality.haste)
        return replace(
            self,
            damage=Points(self.damage * speciality.damage // 100),
            every=every,
            on_beat=self.on_beat % every,
            splash=max(self.splash, speciality.splash),
            against=replace(self.against, **best),
        )


class EnemyKind(Struct, frozen=True, kw_only=True):
    type: Positive  # its number in a waves file
    speed: Annotated[int, Meta(ge=1, le=5000)]
    hp: Points
    pays: Count
    steals: Count = 0
    boss: bool = False  # it has the shield, and costs every life
    trait: Trait = "plain"


class Spawn(NamedTuple):
    time: int
    kind: str


class Stage(Struct, frozen=True):
    """What every stage has. Each set of rules adds what only it needs."""

    title: str
    edition: int  # which its reader gives it, for views and scores to report
    chart: Chart
    path: frozenset[Point]
    spawns: list[Spawn]
    towers: Mapping[str, TowerKind]
    enemies: Mapping[str, EnemyKind]
    warnings: Sequence[Problem] = ()
    landscape: Landscape = "meadow"


def is_shielded(beat: int) -> bool:
    return beat % 4 < 2


def through_shield(damage: int, beat: int) -> int:
    return damage // 4 if is_shielded(beat) else damage * 4

"""What a save holds of any wasteland. The land and the battle add fields of their own."""

from typing import Annotated, Self

from msgspec import Meta, Struct, field

from fission.core.grid import Point
from fission.wasteland.party import DAY, Amy, Player, Tally
from fission.wasteland.rules import Rules
from fission.wasteland.world import Marks

_ORIGIN = Point(0, 0)


class WastelandState(Struct, omit_defaults=True, forbid_unknown_fields=True):
    player: Player
    minutes: Tally  # since midnight before the first day
    position: Point = _ORIGIN
    target: Point | None = None
    amy: Amy = field(default_factory=Amy)
    marks: Marks = field(default_factory=Marks)
    camped: bool = False
    trades: list[tuple[Point, int]] = []  # that have been made
    market: Point | None = None  # a cell that has a trader, whatever the terrain says
    interludes: dict[str, Tally] = {}  # of each kind, the stretch of road that had the latest
    distance: Tally = 0
    scenes: Tally = 0  # targets reached
    battles: Tally = 0
    kills: Tally = 0
    luck: Tally = 0  # keys every roll of loot and battle, so that a retry goes differently
    cause_of_death: Annotated[str, Meta(max_length=100)] | None = None

    def __post_init__(self) -> None:
        if self.player.hp == 0 and self.cause_of_death is None:
            raise ValueError("Expected HP above 0 for a living player")
        if any(place and place.rings_to(_ORIGIN) > 10**12 for place in (self.position, self.target)):
            raise ValueError("Expected positions within 10^12 steps of the start")

    @classmethod
    def at_start(cls, rules: Rules) -> Self:
        start = rules.start
        player = Player(int(start.hp), int(start.sp), int(start.hunger), start.attack, dict(start.bag))
        return cls(player, start.hour * 60)

    @property
    def day(self) -> int:
        return self.minutes // DAY + 1

    @property
    def in_battle(self) -> bool:
        return False

    def warnings(self) -> list[str]:
        return self.player.warnings() + self.amy.warnings()

"""A stage, and the stage that is made round a song that has only a chart."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import astuple, replace

from fission.core.editions import FIRST_EDITION
from fission.core.grid import Point
from fission.core.problems import Problem
from fission.siege.charts import Chart
from fission.siege.field import CELLS, COLUMNS
from fission.siege.rows import Spawn
from fission.siege.rules import ENEMIES, MONEY, TOWERS, Against, EnemyKind, Points, TowerKind
from fission.siege.terms import Terms

#: Five runs across the field, joined at alternate ends.
_WINDING = frozenset(
    cell for cell in CELLS if cell.y % 3 == 0 or cell.x == (COLUMNS - 1) * (cell.y // 3 % 2 == 0)
)
_STEP_MS = 700
#: The HP that comes each second, for each $1,000 that a fair player has had to build with.
_PRESSURE = 22


class Stage(NamedTuple):
    title: str
    chart: Chart
    path: frozenset[Point]
    spawns: list[Spawn]
    towers: Mapping[str, TowerKind] = TOWERS
    enemies: Mapping[str, EnemyKind] = ENEMIES
    warnings: Sequence[Problem] = ()
    edition: int = FIRST_EDITION
    terms: Terms | None = None  # from edition 2
    hard: bool = False
    #: Whether the computer of edition 1 builds on the path once there is no ground. In 0.1.0 it did not.
    paves: bool = False

    def eased(self) -> "Stage":
        """As it plays on easy, where the wrong tower is less wrong."""
        least = self.terms.mercy if self.terms else 0
        towers = {
            name: replace(
                kind, against=Against(*(each and max(least, each) for each in astuple(kind.against)))
            )
            for name, kind in self.towers.items()
        }
        return self._replace(towers=towers)


def stage_for(title: str, chart: Chart) -> Stage:
    """In edition 1. The waves grow with the money that the notes offer, and end with the last note."""
    times = [note.time for note in chart.notes()]
    spawns: list[Spawn] = []
    owed = 0
    for step, time in enumerate(range(max(0, chart.first_ms) + 2000, chart.last_ms, _STEP_MS)):
        owed += (
            min(4000, MONEY + 3 * bisect_right(times, time))
            * _PRESSURE
            * _STEP_MS
            * Points.PARTS
            // 1_000_000
        )
        heavy = "flame_tank" if step // 40 % 4 == 3 else "tank"
        kind = heavy if step >= 40 and step % 40 >= 12 else "plane" if step >= 20 and step % 3 else "soldier"
        if owed >= ENEMIES[kind].hp:
            owed -= ENEMIES[kind].hp
            spawns.append(Spawn(time, kind))
    return Stage(title, chart, _WINDING, [*spawns, Spawn(max(0, chart.last_ms) + 200, "soldier")])

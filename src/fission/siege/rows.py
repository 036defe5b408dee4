"""Reads a stage's chart, map and waves."""

import re
from collections.abc import Mapping
from fractions import Fraction

from fission.core.grid import Point
from fission.core.problems import Report, bad_input, message
from fission.siege.charts import LANES, LATEST, Chart, Note, Tempo, arrange
from fission.siege.field import COLUMNS, ENTRY, EXIT, ROWS, distances
from fission.siege.headers import SECONDS, Column
from fission.siege.rules import EnemyKind, Spawn
from fission.siege.tables import lines, rows

#: Beat 0 is at this song time.
LEAD_IN = 1000
MOST_ENEMIES = 100_000

CHART = [
    Column("lane0", ["d", "left"], blank=True),
    Column("lane1", ["f", "down"], blank=True),
    Column("lane2", ["j", "up"], blank=True),
    Column("lane3", ["k", "right"], blank=True),
    Column("beat", ["beats", "timebeats", "拍"]),
]
WAVES = [
    Column("type", ["enemy", "enemytype", "kind", "类型"]),
    Column("wait", ["delay", "interval", "gap", "间隔"], SECONDS),
    Column(
        "repeat", ["repeats", "count", "amount", "number", "quantity", "qty", "times", "数量"], whole=True
    ),
]


def read_chart(text: str, bpm: int, report: Report) -> Chart:
    """A chart of rows, whose `bpm` is in thousandths. Raises `BadInput`."""
    notes = []
    for line, (*lanes, beat) in rows(text, CHART, report):
        due = beat * 60_000_000 / bpm + LEAD_IN
        if min(lanes) < 0 or abs(due) + max(lanes) * 1000 / 7 > LATEST:
            report.error(line, message("a lane is 0 or more, and a note lies within ten hours"))
            continue
        for lane, value in zip(range(LANES), lanes, strict=True):
            end = max(round(due) + 1, round(due + (value - 1) * 1000 / 7)) if value > 1 else None
            notes += [(line, Note(round(due), lane, end))] if value else []
    return arrange(notes, [Tempo(LEAD_IN, bpm)], report)


def read_waves(text: str, kinds: Mapping[str, EnemyKind], report: Report) -> list[Spawn]:
    """Each enemy of a waves file, with its time. Raises `BadInput`."""
    names = {Fraction(kind.type): name for name, kind in kinds.items()}
    spawns: list[Spawn] = []
    time = Fraction(0)
    for line, (kind, wait, repeat) in rows(text, WAVES, report):
        if kind not in names:
            report.error(
                line, message("the enemy types are {types}", types=", ".join(map(str, sorted(names))))
            )
        elif wait < 0 or repeat < 0 or repeat.denominator != 1:
            report.error(line, message("the wait is 0 or more, and the repeat is a whole number"))
        elif len(spawns) + repeat > MOST_ENEMIES or time + 1000 * wait * repeat > LATEST:
            report.error(line, message("the limit is {limit} enemies, within ten hours", limit=MOST_ENEMIES))
        else:
            spawns += [Spawn(round(time + 1000 * wait * n), names[kind]) for n in range(1, int(repeat) + 1)]
            time += 1000 * wait * repeat
    if not (spawns or report.errors):
        report.error(1, message("there are no enemies"))
    report.raise_errors()
    return spawns


def read_map(text: str, report: Report) -> frozenset[Point]:
    """The path tiles. Raises `BadInput`."""
    drawn = [(at, re.sub(r'[\s,;"]', "", line)) for at, line in lines(text)]
    if len(drawn) != ROWS:
        wrong = message("a map has {rows} rows, and this has {count}", rows=ROWS, count=len(drawn))
        report.error(drawn[: ROWS + 1][-1][0] if drawn else 1, wrong)
    for at, row in drawn[:ROWS]:
        if not re.fullmatch(f"[01]{{{COLUMNS}}}", row):
            report.error(
                at, message("a row is {count} digits, each 0 for path or 1 for ground", count=COLUMNS)
            )
    report.raise_errors()
    path = frozenset(
        Point(x, y) for y, (_, row) in enumerate(drawn) for x, digit in enumerate(row) if digit == "0"
    )
    if ENTRY not in (reached := distances(path)):
        nearest = min(reached, default=EXIT, key=lambda cell: cell.y)
        raise bad_input(
            report.file, drawn[nearest.y][0], message("no path leads from the top left to the bottom right")
        )
    return path

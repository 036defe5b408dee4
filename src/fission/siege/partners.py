"""The computer as a partner. It only ever makes moves that a player could make."""

from collections import Counter
from typing import NamedTuple

from fission.core.events import Refused
from fission.core.grid import Point
from fission.core.streams import stream
from fission.siege.charts import Chart
from fission.siege.defence import Defence
from fission.siege.field import CELLS, centre, route
from fission.siege.stages import Stage
from fission.siege.state import SiegeState

PARTNER_HITS, AUTOPLAY_HITS = 90, 100
#: The builder looks at the field so often.
BUILDER_MS = 500

_UNSTEADINESS = 36
#: What the builder buys, in order, before it goes round the last four.
_PLAN = ("laser", "gun", "laser", "sniper", "laser", "missile", "sniper", "laser", "gun", "sniper")
_MOST_TOWERS = 60
#: While a boss is on the field, it keeps so much back for the snipers' shots.
_WAR_CHEST = 400


class Stroke(NamedTuple):
    time: int
    presses: bool  # so that a release at the same time comes first
    lane: int


def drumming(chart: Chart, seed: int, percent: int) -> list[Stroke]:
    """A whole performance that hits this share of the notes, and at 100 hits them exactly."""
    dice, notes, strokes = stream(seed, "partner"), chart.notes(), []
    for _ in range(len(notes) - (len(notes) * percent + 50) // 100):
        notes.pop(dice.below(len(notes)))
    spread = 0 if percent == AUTOPLAY_HITS else _UNSTEADINESS
    free = [min(0, chart.first_ms - 1)] * len(chart.lanes)
    for note in notes:
        for time in (note.time, *([] if note.end is None else [note.end])):
            free[note.lane] = max(
                free[note.lane] + bool(spread),
                time + dice.between(-spread, spread) + dice.between(-spread, spread),
            )
            strokes.append(Stroke(free[note.lane], time == note.time, note.lane))
    return sorted(strokes)


def next_building(stage: Stage, state: SiegeState, defence: Defence) -> tuple[str, Point] | None:
    """The next tower of its plan, where it covers most road, once it can pay and still feed its snipers."""
    count = len(state.towers)
    name = _PLAN[count if count < len(_PLAN) else -1 - count % 4]
    kind, kept = stage.towers[name], sum(stage.towers[each.kind].shot_price for each in state.towers)
    if any(stage.enemies[each.kind].boss for each in state.enemies.values()):
        kept += _WAR_CHEST
    if count >= _MOST_TOWERS or state.money < kind.price + kept:
        return None
    road = route(defence.steps)
    # Early road counts for more, and road that is already covered for less.
    covered = Counter(
        cell
        for each in state.towers
        for cell in road
        if _reaches(each.position, cell, stage.towers[each.kind].range)
    )
    worth = {cell: (len(road) // 2 + defence.steps[cell]) * 600 // (6 + covered[cell]) for cell in road}
    sites = [cell for cell in CELLS if cell not in defence.steps and cell not in defence.towers]
    if stage.paves and not sites:
        taken = {*road, *(cell for each in state.enemies.values() for cell in (each.tile, each.onward))}
        sites = [cell for cell in CELLS if cell not in taken and cell not in defence.towers]
    best = max(
        sites,
        key=lambda site: sum(value for cell, value in worth.items() if _reaches(site, cell, kind.range)),
        default=None,
    )
    if best and best in defence.steps:
        try:
            defence.check_site(best)
        except Refused:
            return None
    return best and (name, best)


def _reaches(site: Point, cell: Point, pixels: int) -> bool:
    return centre(site).squared_distance(centre(cell)) <= pixels * pixels

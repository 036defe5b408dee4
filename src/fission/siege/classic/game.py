"""The classic siege as a `Game`."""

from collections import Counter

from fission.core.events import Event, event
from fission.core.game import Command
from fission.siege.classic.defence import ClassicDefence
from fission.siege.classic.stages import LIVES, MONEY, ClassicStage
from fission.siege.clock import Siege
from fission.siege.events import FullCombo
from fission.siege.field import CELLS, is_within
from fission.siege.rhythm import Judge
from fission.siege.view import Briefing

_FULL_COMBO, _ALL_PERFECT = 5_000, 10_000
#: What the computer buys, in order, before it goes round the last four.
_PLAN = ("laser", "gun", "laser", "sniper", "laser", "missile", "sniper", "laser", "gun", "sniper")
_MOST_TOWERS = 60
#: While a boss is on the field, it keeps so much back for the snipers' shots.
_WAR_CHEST = 400


class ClassicSiege(Siege):
    BUILDERS_VERBS = ("build", "sell")

    stage: ClassicStage
    defence: ClassicDefence

    def _set_up(self, *, fresh: bool) -> None:
        if fresh:
            self.state.money, self.state.lives = MONEY, LIVES
        self.judge = Judge(self.stage.chart, self.state)
        self.defence = ClassicDefence(self.stage, self.state)

    def _answer_stroke(self, judged: list[Event], together: int) -> list[Event]:
        if together:
            self.defence.fire(lambda kind: kind.fires == "note" or (kind.fires == "chord" and together == 2))
        if judged and self.judge.full_combo:
            self.state.money += (prize := _FULL_COMBO if self.state.rhythm.good else _ALL_PERFECT)
            return [*judged, FullCombo(prize), *map(self.defence.destroy, list(self.state.enemies))]
        return judged

    def advice(self) -> Command | None:
        """The plan's next tower, where it covers most road, once it can be paid for and the snipers fed."""
        stage, state, defence = self.stage, self.state, self.defence
        count = len(state.towers)
        name = _PLAN[count if count < len(_PLAN) else -1 - count % 4]
        kind, kept = stage.towers[name], sum(stage.towers[each.kind].shot_price for each in state.towers)
        if any(stage.enemies[each.kind].boss for each in state.enemies.values()):
            kept += _WAR_CHEST
        if count >= _MOST_TOWERS or state.money < kind.price + kept:
            return None
        road = defence.route
        # Early road counts for more, and road that is already covered for less.
        covered = Counter(
            cell
            for each in state.towers
            for cell in road
            if is_within(stage.towers[each.kind].range, each.position, cell)
        )
        worth = {cell: (len(road) // 2 + defence.steps[cell]) * 600 // (6 + covered[cell]) for cell in road}
        sites = [cell for cell in CELLS if cell not in defence.steps and cell not in defence.towers]
        if stage.paves and not sites:
            taken = {*road, *(cell for each in state.enemies.values() for cell in (each.tile, each.onward))}
            sites = [cell for cell in CELLS if cell not in taken and cell not in defence.towers]
        best = max(
            sites,
            key=lambda site: sum(value for cell, value in worth.items() if is_within(kind.range, site, cell)),
            default=None,
        )
        return f"build {name} {best.x} {best.y}" if best and defence.is_free(best) else None

    def briefing(self) -> Briefing:
        return Briefing([event("about_the_aim"), event("about_sites")], [], [])

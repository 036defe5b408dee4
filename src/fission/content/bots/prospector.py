"""The second rung: it reads the glint, and goes only where gold may be."""

from functools import cache
from typing import TYPE_CHECKING

from fission.content.bots.wary import ROW, Wary, Way

if TYPE_CHECKING:
    from fission.contest.client import Cave

RANGE = 3
_SPAN = range(-RANGE, RANGE + 1)
#: The offsets that are just so many steps away.
RINGS = [[y * ROW + x for y in _SPAN for x in _SPAN if abs(x) + abs(y) == n] for n in range(RANGE + 1)]


@cache
def in_range(cell: int) -> frozenset[int]:
    return frozenset([cell + offset for ring in RINGS for offset in ring])


class Prospector(Wary):
    PATIENCE = 1.0  # the more, the farther it walks for a better cell
    SWEEP = 14  # no cell is counted as telling of more than so many others
    GOLD_ODDS = 0.02  # of a cell that nothing is known about

    def __init__(self, cave: "Cave") -> None:
        super().__init__(cave)
        self.gold = 0
        self.barren = set[int]()
        self.leads: list[set[int]] = []  # each holds at least one gold
        self.pull: dict[int, float] = {}  # how much a cell does to follow up the leads

    def notice(self) -> bool:
        here, glint, known = self.here, self.cave.glint(), len(self.barren)
        news = super().notice()
        for ring in RINGS[: glint or None]:
            self.barren.update([here + offset for offset in ring])
        self.barren |= self.holes | {here + offset for offset in RINGS[1]} & self.rock
        found = {here} if self.gold != self.cave.backpack() else set()
        leads = [cells - self.barren for cells in self.leads if not cells & found]
        if glint:
            leads.append({here + offset for offset in RINGS[glint]} - self.barren)
        self.leads = []
        for cells in sorted(filter(None, leads), key=len):
            if not any(narrower <= cells for narrower in self.leads):
                self.leads.append(cells)
        self.gold = self.cave.backpack()
        self.weigh_leads()
        return news or len(self.barren) > known

    def weigh_leads(self) -> None:
        """A cell beside a likely one is worth a visit too, since its glint settles the matter."""
        self.pull = {}
        for cell, odds in self.odds_of_gold().items():
            for steps, ring in enumerate(RINGS):
                for near in ring:
                    if cell + near not in self.trodden:
                        self.pull[cell + near] = self.pull.get(cell + near, 0) + 1.5 * odds / (1 + steps)

    def odds_of_gold(self) -> dict[int, float]:
        return {cell: 1 / len(cells) for cells in reversed(self.leads) for cell in cells}

    def worth(self, cell: int) -> float:
        if cell in self.trodden:
            return 0
        return self.pull.get(cell, 0) + self.GOLD_ODDS * min(self.SWEEP, self.unswept(cell))

    def most_worth(self) -> float:
        return max(self.pull.values(), default=0) + self.GOLD_ODDS * self.SWEEP

    def unswept(self, cell: int) -> float:
        """How many cells a glint from there would tell of for the first time."""
        return len(in_range(cell) - self.barren)

    def rate(self, worth: float, way: Way) -> float:
        return worth / (way.cost + self.PATIENCE)


def explore(cave: "Cave") -> None:
    Prospector(cave).explore()

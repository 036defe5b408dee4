"""The top rung: it plays the odds of rock, holes and gold, and so can plan a way through the dark."""

from typing import TYPE_CHECKING

from fission.content.bots.dodger import Dodger
from fission.content.bots.prospector import RINGS, in_range
from fission.content.bots.wary import FALL, STEPS

if TYPE_CHECKING:
    from fission.contest.client import Cave

#: The odds that a cell is floor before anything near it is seen, and how many sightings that counts for.
PRIOR, PRIOR_WEIGHT = 0.6, 0.1


class Planner(Dodger):
    GOLD_ODDS = 0.06  # twice the truth, since a glint also tells where to go next
    PATIENCE = 0.5

    def __init__(self, cave: "Cave") -> None:
        super().__init__(cave)
        self.votes: dict[int, tuple[float, float]] = {}  # for floor, and in all
        self.floor_odds: dict[int, float] = {}
        self.hole_odds: dict[int, float] = {}

    def notice(self) -> bool:
        for way, step in enumerate(STEPS):
            if (cell := self.here + step) not in self.floor and cell not in self.rock:
                (self.floor if self.cave.look(way) else self.rock).add(cell)
                self.vote(cell, cell in self.floor)
        news = super().notice()
        clues = sorted(self.clues, key=lambda clue: clue[1] / len(clue[0]))
        self.hole_odds = {cell: count / len(cells) for cells, count in clues for cell in cells}
        return news

    def vote(self, cell: int, is_floor: bool) -> None:
        """Floor and rock come in lumps, so a cell that is seen tells of those near it. Rock tells more."""
        for steps, ring in enumerate(RINGS):
            weight = (1 if is_floor else 6) * 0.4**steps
            for near in [cell + offset for offset in ring]:
                floor, total = self.votes.get(near, (PRIOR * PRIOR_WEIGHT, PRIOR_WEIGHT))
                self.votes[near] = floor, total = floor + weight * is_floor, total + weight
                self.floor_odds[near] = 1 if near in self.floor else floor / total

    def odds_of_gold(self) -> dict[int, float]:
        """Each lead in turn is scaled to hold one gold, which favours the cells that leads share."""
        odds = {cell: self.floor_odds.get(cell, PRIOR) for cells in self.leads for cell in cells}
        for cells in self.leads * 3:
            total = sum(odds[cell] for cell in cells)
            odds |= {cell: odds[cell] / total for cell in cells}
        return odds

    def unswept(self, cell: int) -> float:
        return sum([self.floor_odds.get(near, PRIOR) for near in in_range(cell) - self.barren])

    def toll(self, cell: int) -> float | None:
        if cell in self.home:
            return 1
        if cell in self.rock or cell not in self.floor_odds:
            return None
        detour = 0 if cell in self.floor else 1.3 - self.floor_odds[cell]
        return 1 + detour + FALL * (cell in self.holes or self.hole_odds.get(cell, 0))


def explore(cave: "Cave") -> None:
    Planner(cave).explore()

"""The first rung for deep caves: it reads the draught, and steps only where there can be no hole.

The rungs above it change `notice`, `toll`, `worth` and `onward`.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from fission.contest.client import Cave

#: A cell is the number `y * ROW + x`, counted from the start, so that a step is an addition.
ROW = 4096
STEPS = (-1, 1, -ROW, ROW)
AROUND = (*STEPS, -ROW - 1, -ROW + 1, ROW - 1, ROW + 1)
FALL = 10


class Way(NamedTuple):
    """A walk that is being thought of."""

    cost: float  # the oxygen that it is expected to take
    cell: int  # where it ends
    steps: int
    home: int  # the steps back from there, at most
    before: "Way | None"
    deputy: int | None = None

    def cells(self) -> list[int]:
        """The last comes first."""
        way, cells = self, []
        while way.before:
            cells.append(way.cell)
            way = way.before
        return cells


class Wary:
    RESERVE = 0  # oxygen that exploring leaves untouched

    def __init__(self, cave: "Cave") -> None:
        self.cave = cave
        self.here = 0
        self.floor, self.rock, self.trodden = {0}, set[int](), set[int]()
        self.holes, self.sound = set[int](), {0}  # a sound cell is known to be no hole
        self.clues: list[tuple[set[int], int]] = []  # so many of these cells are holes
        self.home = {0: 0}  # the steps back, from all floor that is safe to walk on

    def notice(self) -> bool:
        """Take in what can be sensed here. True if it is news."""
        if self.here in self.trodden:
            return False
        self.trodden.add(self.here)
        for way, step in enumerate(STEPS):
            (self.floor if self.cave.look(way) else self.rock).add(self.here + step)
        self.clues.append(({self.here + each for each in AROUND}, self.cave.draught()))
        self.add_safe(self.here)
        self.deduce()
        return True

    def deduce(self) -> None:
        """As in Minesweeper: a count that is met clears the other cells, and one that needs all marks all."""
        settled, before = {self.here + step for step in STEPS}, None
        while before != (before := len(self.clues)):
            clues, self.clues = self.clues, []
            for cells, count in clues:
                unsure, missing = cells - self.sound - self.rock - self.holes, count - len(cells & self.holes)
                if missing in (0, len(unsure)):
                    (self.holes if missing else self.sound).update(unsure)
                    settled |= unsure
                else:
                    self.clues.append((unsure, missing))
        for cell in settled & self.sound & self.floor:
            self.add_safe(cell)

    def add_safe(self, cell: int) -> None:
        home = self.home
        if cell not in home:
            home[cell] = 1 + min(home[cell + step] for step in STEPS if cell + step in home)
            for nearer in (queue := [cell]):
                for step in STEPS:
                    if home.get(nearer + step, 0) > home[nearer] + 1:
                        home[nearer + step] = home[nearer] + 1
                        queue.append(nearer + step)

    def toll(self, cell: int) -> float | None:
        """The oxygen that a step onto this cell is expected to cost. None rules it out."""
        return 1 if cell in self.home else None

    def worth(self, cell: int) -> float:
        return cell not in self.trodden

    def most_worth(self) -> float:
        """No cell is worth more, so the search can stop early."""
        return 1

    def setting_out(self) -> Way:
        return Way(0, self.here, 0, self.home[self.here], None)

    def onward(self, way: Way, cell: int, toll: float) -> Way | None:
        """A way with one more step, unless that is unwise."""
        return Way(way.cost + toll, cell, way.steps + 1, self.home.get(cell, way.home + 1), way)

    def ways(self, reserve: int) -> Iterator[Way]:
        """The cheapest way to each cell from which home is still in reach, the cheapest first."""
        oxygen = self.cave.breathe() - reserve
        queue, reached = [(0.0, 0, self.setting_out())], {self.here}
        while queue:
            way = heappop(queue)[2]
            if way.steps:
                yield way
            for step in STEPS:
                if (cell := way.cell + step) in reached or (toll := self.toll(cell)) is None:
                    continue
                longer = self.onward(way, cell, toll)
                may_fall = not way.steps and cell not in self.home
                if longer and longer.steps + longer.home + FALL * may_fall <= oxygen:
                    reached.add(cell)
                    heappush(queue, (longer.cost, len(reached), longer))

    def best_way(self) -> Way | None:
        """The one that gains most for its oxygen."""
        best, best_rate, most = None, 0.0, self.most_worth()
        for way in self.ways(self.RESERVE):
            if best_rate >= self.rate(most, way):
                break
            if (rate := self.rate(self.worth(way.cell), way)) > best_rate:
                best, best_rate = way, rate
        return best

    def rate(self, worth: float, way: Way) -> float:
        return worth / way.cost

    def way_home(self) -> list[int]:
        if way := next((way for way in self.ways(0) if not way.cell), None):
            return way.cells()
        safe = [self.here + step for step in STEPS if self.here + step in self.home]
        return [min(safe, key=self.home.__getitem__)]

    def follow(self, cells: list[int]) -> None:
        """Walk until there is news, or a risk to weigh again."""
        for cell in reversed(cells):
            if cell != cells[-1] and cell not in self.home:
                return
            oxygen = self.cave.breathe()
            self.cave.move(STEPS.index(cell - self.here))
            self.here = cell
            if cell not in self.trodden:
                (self.holes if oxygen - self.cave.breathe() > 1 else self.sound).add(cell)
            if self.notice():
                return

    def explore(self) -> None:
        self.notice()
        while (way := self.best_way()) or self.here:
            self.follow(way.cells() if way else self.way_home())
        self.cave.leave()


def explore(cave: "Cave") -> None:
    Wary(cave).explore()

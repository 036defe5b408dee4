"""Keeps a map, and peels the untrodden floor from its edges, so that little is left stranded."""

from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fission.contest.client import Cave

Cell = tuple[int, int]

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
RING = ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))


def beside(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in STEPS]


class Explorer:
    def __init__(self, cave: "Cave") -> None:
        self.cave = cave
        self.here = (0, 0)
        self.home = {self.here: 0}  # the steps back, from all known floor
        self.closed: set[Cell] = set()  # trodden, or wall
        self.arrive()

    def arrive(self) -> None:
        self.closed.add(self.here)
        for way, cell in enumerate(beside(self.here)):
            if not self.cave.look(way):
                self.closed.add(cell)
            elif cell not in self.home:
                self.add_floor(cell)

    def add_floor(self, cell: Cell) -> None:
        home = self.home
        home[cell] = min(home[each] for each in beside(cell) if each in home) + 1
        for nearer in (queue := [cell]):
            for each in beside(nearer):
                if home.get(each, 0) > home[nearer] + 1:
                    home[each] = home[nearer] + 1
                    queue.append(each)

    def walk(self, way: list[Cell]) -> None:
        for cell in way:
            self.cave.move(beside(self.here).index(cell))
            self.here = cell
            self.arrive()

    def frontier(self) -> Iterator[list[Cell]]:
        """The way to each untrodden cell from which home is still in reach, the nearest first."""
        ways: dict[Cell, list[Cell]] = {self.here: []}
        queue = deque(ways)
        while queue:
            cell = queue.popleft()
            for each in beside(cell):
                if (
                    each in self.home
                    and each not in ways
                    and len(ways[cell]) + self.home[each] < self.cave.breathe()
                ):
                    ways[each] = [*ways[cell], each]
                    if each in self.closed:
                        queue.append(each)
                    else:
                        yield ways[each]

    def cost(self, way: list[Cell]) -> float:
        """Near is best, then hemmed in, then far from home, so that the way back is still fresh."""
        x, y = cell = way[-1]
        sides = sum(each not in self.closed for each in beside(cell))
        around = sum((x + dx, y + dy) not in self.closed for dx, dy in RING)
        return 2 * len(way) + sides + 0.3 * around - 0.05 * self.home[cell]

    def choose(self) -> list[Cell]:
        ways: list[list[Cell]] = []
        for way in self.frontier():
            if ways and len(way) > len(ways[0]) + 2:
                break
            ways.append(way)
        return min(ways, key=self.cost, default=[]) if len(ways) != 1 else ways[0]

    def go_home(self) -> None:
        while self.home[self.here]:
            self.walk(
                [min((each for each in beside(self.here) if each in self.home), key=self.home.__getitem__)]
            )
        self.cave.leave()


def explore(cave: "Cave") -> None:
    explorer = Explorer(cave)
    while way := explorer.choose():
        explorer.walk(way)
    explorer.go_home()

"""The third rung: it works out the Deputy's steps along each way, and takes none on which they meet."""

from typing import TYPE_CHECKING

from fission.content.bots.prospector import Prospector
from fission.content.bots.wary import ROW, Way

if TYPE_CHECKING:
    from fission.contest.client import Cave


def pursue(deputy: int, explorer: int) -> int:
    """His step: along the longer side, or across if they are equal."""
    y, x = divmod(explorer - deputy + ROW // 2, ROW)
    x -= ROW // 2
    if abs(x) >= abs(y):
        return deputy + (x > 0) - (x < 0)
    return deputy + (ROW if y > 0 else -ROW)


class Dodger(Prospector):
    RESERVE = 8  # for getting round him on the way home

    def notice(self) -> bool:
        return super().notice() or bool(self.cave.deputy())

    def setting_out(self) -> Way:
        smell = self.cave.backpack() and self.cave.deputy()
        return super().setting_out()._replace(deputy=self.here + smell[1] * ROW + smell[0] if smell else None)

    def onward(self, way: Way, cell: int, toll: float) -> Way | None:
        deputy, steps = way.deputy, way.steps + 1
        if deputy is not None and (self.cave.breathe() - steps) % 2 == 0:
            deputy = pursue(deputy, cell)
        if deputy == cell:
            return None
        return Way(way.cost + toll, cell, steps, self.home.get(cell, way.home + 1), way, deputy)


def explore(cave: "Cave") -> None:
    Dodger(cave).explore()

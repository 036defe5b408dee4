"""Ways across the sketch pad, for those who explore by hand. It uses only the view."""

from collections import deque
from collections.abc import Callable

from fission.cave.game import MOVES, CaveView
from fission.core.game import Command
from fission.core.grid import Point

_OPEN = ("floor", "visited", "gold", "thread")
_ENTRANCE = Point(0, -1)


def tile_at(view: CaveView, cell: Point) -> str:
    x, y = cell.minus(view.origin)
    return view.tiles[y][x] if 0 <= y < len(view.tiles) and 0 <= x < len(view.tiles[y]) else "unknown"


def _way(view: CaveView, is_goal: Callable[[Point], bool]) -> list[Command] | None:
    came: dict[Point, tuple[Point, Command] | None] = {view.position: None}
    queue = deque(came)
    while queue:
        if is_goal(cell := queue.popleft()):
            way = []
            while step := came[cell]:
                cell, command = step
                way.append(command)
            return way[::-1]
        for command, offset in MOVES.items():
            if (onward := cell.plus(offset)) not in came and tile_at(view, onward) in _OPEN:
                came[onward] = cell, command
                queue.append(onward)
    return None


def way_home(view: CaveView) -> list[Command]:
    return _way(view, lambda cell: cell.steps_to(_ENTRANCE) == 1) or []


def step_to_explore(view: CaveView) -> Command | None:
    """Towards the nearest floor that is untrodden, as long as the way home stays within reach."""
    way = _way(view, lambda cell: tile_at(view, cell) == "floor")
    return way[0] if way and view.oxygen >= len(way_home(view)) + 2 * len(way) else None

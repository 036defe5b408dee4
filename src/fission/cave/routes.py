"""Ways across the sketch pad, for those who explore by hand. It uses only the view."""

from collections import deque
from collections.abc import Callable, Collection, Iterator

from fission.cave.deep import pursue
from fission.cave.game import MOVES
from fission.cave.notes import RINGS
from fission.cave.state import CaveView, DeepView
from fission.core.game import Command
from fission.core.grid import Point

_TRODDEN = ("visited", "gold", "thread", "roped")
_OPEN = ("floor", *_TRODDEN)
_START, _ENTRANCE = Point(0, 0), Point(0, -1)
#: Exploring a deep cave leaves so much oxygen for getting round the Deputy.
_RESERVE = 4


def tile_at(view: CaveView, cell: Point) -> str:
    x, y = cell.minus(view.origin)
    return view.tiles[y][x] if 0 <= y < len(view.tiles) and 0 <= x < len(view.tiles[y]) else "unknown"


def _cells(view: CaveView, kinds: Collection[str]) -> set[tuple[int, int]]:
    """The cells of the sketch pad that are of these kinds."""
    rows = enumerate(view.tiles, view.origin.y)
    return {(x, y) for y, row in rows for x, tile in enumerate(row, view.origin.x) if tile in kinds}


def _ways(view: CaveView, start: Point, deputy: Point | None = None) -> Iterator[tuple[Point, list[Command]]]:
    """Each safe cell, the nearest first, by a way on which this Deputy catches nobody."""
    queue, unreached = deque([(start, list[Command](), deputy)]), _cells(view, _OPEN) - {start}
    while queue:
        cell, way, deputy = queue.popleft()
        yield cell, way
        for command, (dx, dy) in MOVES.items():
            if (cell.x + dx, cell.y + dy) in unreached:
                onward = Point(cell.x + dx, cell.y + dy)
                after = deputy and pursue(deputy, onward, view.oxygen - len(way) - 1)
                if after != onward:
                    unreached.remove(onward)
                    queue.append((onward, [*way, command], after))


def _pursuer(view: CaveView) -> Point | None:
    return view.deputy if isinstance(view, DeepView) and view.gold else None


def _way_out(view: CaveView, deputy: Point | None) -> list[Command] | None:
    ways = _ways(view, view.position, deputy)
    return next((way for cell, way in ways if cell.steps_to(_ENTRANCE) == 1), None)


def way_home(view: CaveView) -> list[Command]:
    """The shortest known way to the entrance."""
    return _way_out(view, None) or []


def way_home_unfined(view: CaveView) -> list[Command]:
    """A way to the entrance that goes round the Deputy, if there is room and air for that."""
    way = _way_out(view, _pursuer(view))
    return way if way is not None and len(way) <= view.oxygen else way_home(view)


def way_towards(view: CaveView, goal: Point) -> list[Command]:
    """The way to the safe cell that is nearest to a goal."""
    return min(_ways(view, view.position), key=lambda each: goal.squared_distance(each[0]))[1]


def step_to_explore(view: CaveView) -> Command | None:
    """A step towards floor that is untrodden, as long as the way home stays within reach."""
    if isinstance(view, DeepView):
        return step_to_best(view, unswept_from(view))
    way = next((way for cell, way in _ways(view, view.position) if tile_at(view, cell) == "floor"), None)
    return way[0] if way and view.oxygen >= len(way_home(view)) + 2 * len(way) else None


def unswept_from(view: DeepView) -> Callable[[Point], float]:
    """For a cell, about how many others a glint there would tell of for the first time."""
    swept = {(x + dx, y + dy) for x, y in _cells(view, _TRODDEN) for ring in RINGS for dx, dy in ring}
    known = swept | _cells(view, ["wall"])
    return lambda cell: 0.1 + sum((cell.x + dx, cell.y + dy) not in known for dx, dy in RINGS[-1])


def step_to_best(view: DeepView, worth: Callable[[Point], float]) -> Command | None:
    """A step towards the safe, untrodden cell that is worth most for its distance, of the nearest dozen."""
    home = {cell: len(way) for cell, way in _ways(view, _START)}
    offers: list[tuple[float, Command]] = []
    for cell, way in _ways(view, view.position, _pursuer(view)):
        if tile_at(view, cell) == "floor" and len(way) + home[cell] + _RESERVE <= view.oxygen:
            offers.append((worth(cell) / (len(way) + 1), way[0]))
            if len(offers) == 12:
                break
    return max(offers)[1] if offers else None

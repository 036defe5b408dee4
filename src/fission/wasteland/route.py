"""Finds the way across what the player knows of the map."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from math import inf

from fission.core.grid import Point
from fission.wasteland.tiles import BUILDINGS, Tile

#: A route is planned this far ahead at most, so a distant goal costs no more than a near one.
_HORIZON = 100
#: How many steps a way round a monster may take before going through it is the better plan.
_MONSTER_DETOUR = 40
#: Of equally short routes, the one over the lowest of these is taken. Any other tile is 2.
_LEANINGS = dict.fromkeys(BUILDINGS, 0) | {Tile.ROAD: 1}


def steps_between(start: Point, goal: Point, onward: Callable[[Point, Point], Point]) -> Iterator[Point]:
    """The cells that `onward`, such as `next_step`, leads over. It may lead on for ever."""
    while start != goal and (cell := onward(start, goal)) != start:
        yield (start := cell)


def next_step(start: Point, goal: Point, known: Callable[[Point], Tile]) -> Point:
    """The first step of a shortest route, by A*. Unseen cells are taken to be open.

    Among equally short routes it leans towards buildings, then roads, and then towards the straight line.
    """
    cost = {start: 0}
    queue = [((0, 0, 0, 0), start, start)]
    while queue:
        _, cell, first = heappop(queue)
        if cell == goal or cell.rings_to(start) >= _HORIZON:
            return first
        for onward in cell.neighbours():
            if cost.get(onward, inf) <= cost[cell] + 1 or (tile := known(onward)) is Tile.WALL:
                continue
            spent = cost[cell] + (_MONSTER_DETOUR if tile is Tile.MONSTER and onward != goal else 1)
            if spent < cost.get(onward, spent + 1):
                cost[onward] = spent
                left = onward.steps_to(goal)
                rank = (
                    spent + left,
                    left,
                    _LEANINGS.get(tile, 2),
                    onward.squared_distance(goal),
                )
                heappush(queue, (rank, onward, onward if cell == start else first))
        if len(cost) > 4 * _HORIZON**2:
            break
    return start

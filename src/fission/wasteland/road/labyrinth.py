"""The small maze that is offered as a short cut, in coordinates measured from its west door."""

from fission.core.grid import DIRECTIONS, Point
from fission.core.streams import Stream

WIDTH, REACH = 7, 5  # it reaches so many rows north and south of its doors
WEST_DOOR, EAST_DOOR = Point(0, 0), Point(WIDTH - 1, 0)
#: The shortest way through takes so many steps at most.
LONGEST = 10


def is_inside(cell: Point) -> bool:
    """Whether a cell lies within the outer wall."""
    return 0 < cell.x < WIDTH - 1 and abs(cell.y) < REACH


def carve(dice: Stream) -> set[Point]:
    """The floor of a maze whose way through is short, and not straight."""
    while True:
        floor, through = _carve(dice)
        if EAST_DOOR.x < through <= LONGEST:
            return floor


def dead_ends(floor: set[Point]) -> list[Point]:
    ends = (cell for cell in sorted(floor) if sum(each in floor for each in cell.neighbours()) == 1)
    return [cell for cell in ends if is_inside(cell)]


def _carve(dice: Stream) -> tuple[set[Point], int]:
    """By Prim's algorithm, which leaves many short dead ends. Also gives the steps from door to door."""
    steps = {Point(1, 0): 1}
    floor = {WEST_DOOR, EAST_DOOR, *steps}
    while doors := [
        (room, door, beyond)
        for room in steps
        for step in DIRECTIONS.values()
        if (beyond := (door := room.plus(step)).plus(step)) not in steps and is_inside(beyond)
    ]:
        room, door, beyond = dice.pick(doors)
        steps[beyond] = steps[room] + 2
        floor.update((door, beyond))
    return floor, steps[Point(WIDTH - 2, 0)] + 1

"""What follows plainly from the draughts and glints of a deep cave, using only what was sensed."""

from collections.abc import Mapping, Set

from fission.core.grid import Point

GLINT_RANGE = 3

_HERE = Point(0, 0)
#: The offsets that are just so many steps away.
RINGS = [
    [each for each in _HERE.square(steps) if each.steps_to(_HERE) == steps]
    for steps in range(GLINT_RANGE + 1)
]


def around(cell: Point) -> list[tuple[int, int]]:
    """The eight cells from which a draught may come."""
    x, y = cell
    left, right, up, down = x - 1, x + 1, y - 1, y + 1
    return [(left, up), (x, up), (right, up), (left, y), (right, y), (left, down), (x, down), (right, down)]


def pencil_in(
    pad: Mapping[Point, str],
    draughts: Mapping[Point, int],
    glints: Mapping[Point, int],
    fallen: Set[Point],
    here: Point,
) -> tuple[dict[Point, str], list[Point]]:
    """The pad with its holes and doubts marked, and the cells that may hold the gold which glints here."""
    rock = {cell for cell, tile in pad.items() if tile in ("wall", "entrance")}
    holes, doubtful = _find_holes(draughts, fallen, rock)
    marked = {
        cell: "doubtful" if tile == "floor" and cell in doubtful else tile for cell, tile in pad.items()
    }
    marked |= dict.fromkeys(holes, "hole") | dict.fromkeys(fallen, "roped")
    ring = [here.plus(each) for each in RINGS[glints[here]]]
    leads = [cell for cell in ring if cell not in rock and cell not in holes and not _is_barren(cell, glints)]
    return marked, leads


def _find_holes(
    draughts: Mapping[Point, int], fallen: Set[Point], rock: Set[Point]
) -> tuple[set[Point], set[Point]]:
    """The cells that are holes, and those that may be, judging by one draught at a time."""
    holes, sound = set(fallen), {*rock, *(draughts.keys() - fallen)}
    calm = {each for cell, count in draughts.items() if not count for each in around(cell)}
    clues = [
        ({Point(*each) for each in around(cell) if each not in calm}, count)
        for cell, count in draughts.items()
        if count
    ]
    known = None
    while known != (known := len(holes) + len(sound)):
        for cells, count in clues:
            unsure, missing = cells - holes - sound, count - len(cells & holes)
            if not missing:
                sound |= unsure
            elif missing == len(unsure):
                holes |= unsure
    return holes, {cell for cells, _ in clues for cell in cells} - holes - sound


def _is_barren(cell: Point, glints: Mapping[Point, int]) -> bool:
    """Whether gold there would have made some glint nearer than it was."""
    return any(
        (glint := glints.get(cell.plus(offset))) is not None and (not glint or steps < glint)
        for steps, ring in enumerate(RINGS)
        for offset in ring
    )

"""The whole cave as text: what organisers see, and what `--map` reads."""

import re
from collections.abc import Collection, Iterator

from fission.cave.caves import Cave, Floor
from fission.core.grid import Point
from fission.core.problems import Report, bad_input, message

LARGEST = 1000
HOLE = "U"

#: A wall's shape, by where there is floor beside it: 1 above, 2 below, 4 to the right and 8 to the left.
_SHAPES = "+--=|\\/>|/\\<H^V+"


def draw(cave: Cave, explorer: Point, taken: Collection[Point] = ()) -> list[str]:
    def mark(cell: Point) -> str:
        if cell in cave.holes and cell != explorer:
            return HOLE
        if cell in cave.floor:
            return "&" if cell == explorer else "0" if cell in cave.gold and cell not in taken else " "
        sides = sum(1 << n for n, each in enumerate(cell.neighbours()) if each in cave.floor)
        return "@" if cell == cave.entrance else _SHAPES[sides]

    return ["".join(mark(Point(x, y)) for x in range(cave.columns)) for y in range(cave.rows)]


def read(text: str, report: Report, *, deep: bool = False) -> Cave:
    """Only a deep cave has holes: in any other their mark is one more wall. Raises `BadInput`."""
    rows = [(number, line.rstrip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    for y, (number, row) in enumerate(rows):
        if max(y + 1, len(row)) > LARGEST:
            raise bad_input(
                report.file, number, message("the limit is {limit} rows and columns", limit=LARGEST)
            )
        if "\t" in row:
            report.error(number, message("a tab has no certain width; use spaces for floor"))

    def marked(pattern: str) -> Iterator[Point]:
        return (
            Point(each.start(), y) for y, (_, row) in enumerate(rows) for each in re.finditer(pattern, row)
        )

    open_marks, holes = (f" &0{HOLE}", frozenset(marked(HOLE))) if deep else (" &0", frozenset())
    floor = Floor(tuple(sum(1 << x for x, mark in enumerate(row) if mark in open_marks) for _, row in rows))
    gold, entrances = frozenset(marked("0")), list(marked("@"))
    for cell in entrances[1:]:
        report.error(rows[cell.y][0], message("there is already an entrance; keep one @"))
    if not entrances:
        report.error(1, message("there is no entrance; mark a wall with floor below it as @"))
    elif (start := entrances[0].plus(Point(0, 1))) not in floor or start in gold or start in holes:
        report.error(rows[start.y - 1][0], message("the entrance needs plain floor below it"))
    if not gold:
        report.error(1, message("there is no gold; mark some floor as 0"))
    report.raise_errors()
    return Cave(len(rows), max(len(row) for _, row in rows), floor, gold, start, holes)

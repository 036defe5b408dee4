"""Reads a stage's chart, map and waves: rows of numbers, as an editor or a spreadsheet saves them."""

import csv
import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple
from unicodedata import normalize

from fission.core.grid import Point
from fission.core.problems import Report, bad_input, message
from fission.siege.charts import LANES, LATEST, MOST_NOTES, Chart, Note, Tempo, arrange
from fission.siege.field import COLUMNS, ENTRY, EXIT, ROWS, distances
from fission.siege.rules import EnemyKind

#: Beat 0 is at this song time.
LEAD_IN = 1000
MOST_ENEMIES = 100_000

_NUMBER = re.compile(r"[+-]?(\d{1,15}(\.\d{0,30})?|\.\d{1,30})(e[+-]?\d{1,2})?", re.IGNORECASE)


class Spawn(NamedTuple):
    time: int
    kind: str


def number(text: str) -> Fraction | None:
    return Fraction(text) if _NUMBER.fullmatch(text := text.strip()) else None


def _cells(line: str, width: int) -> list[str]:
    """Spaces, semicolons or commas part the cells. A comma that does not is a decimal comma."""
    cells = re.split(r"\s*;\s*|\s+", line.rstrip("; \t"))
    if ";" not in line and (len(cells) != width or any(cell.strip(",") != cell for cell in cells)):
        cells = re.findall(r'"[^"]*"|[^\s,]+|(?<![^,])(?=,)', line.rstrip(", \t"))
    return [cell.strip('"').replace(",", ".") for cell in cells]


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for at, line in enumerate(normalize("NFKC", text).replace("−", "-").split("\n"), 1):
        if at > MOST_NOTES:
            return
        if (line := line.partition("#")[0].strip()).strip(',;" \t'):
            yield at, line


def _columns(header: str, form: str) -> tuple[str, list[int]] | None:
    """If a header names every column: what parts its cells, and where each column is."""
    for delimiter in ";,\t ":
        names = [re.sub(r"[\W_]", "", cell).casefold() for cell in _split(header, delimiter)]
        if all(names.count(name) == 1 for name in form.split()):
            order = [names.index(name) for name in form.split()]
            plain = order == list(range(len(order))) and not any(names[len(order) :])
            return None if plain else (delimiter, order)
    return None


def _split(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    return next(csv.reader([line.replace("\r", " ")], delimiter=delimiter))


def _named_cells(line: str, delimiter: str, order: list[int]) -> list[str]:
    cells = _split(line, delimiter)
    return [cells[place].replace(",", ".") if place < len(cells) else "" for place in order]


def _rows(text: str, form: str, report: Report) -> Iterator[tuple[int, list[Fraction]]]:
    """Lines without a number at the top are a title or a header, which may give the columns' order."""
    width, started, columns = len(form.split()), False, None
    if text.count("\n", 0, -1) >= MOST_NOTES:
        raise bad_input(report.file, MOST_NOTES + 1, message("the limit is {limit} lines", limit=MOST_NOTES))
    for at, line in _lines(text):
        line = line[:500]
        if not (started or columns) and (columns := _columns(line, form)):
            started = True
            continue
        values = [number(cell) for cell in (_named_cells(line, *columns) if columns else _cells(line, width))]
        row = [value for value in values if value is not None]
        if len(row) == len(values) == width:
            yield at, row
        elif started or len(row) * 2 >= len(values):
            report.error(at, message("a row is {count} numbers: {form}", count=width, form=form))
        started |= len(row) * 2 >= len(values)


def read_chart(text: str, bpm: int, report: Report) -> Chart:
    """`bpm` is in thousandths. Raises `BadInput`."""
    notes = []
    for line, (*lanes, beat) in _rows(text, "lane0 lane1 lane2 lane3 beat", report):
        due = beat * 60_000_000 / bpm + LEAD_IN
        if min(lanes) < 0 or abs(due) + max(lanes) * 1000 / 7 > LATEST:
            report.error(line, message("a lane is 0 or more, and a note lies within ten hours"))
            continue
        for lane, value in zip(range(LANES), lanes, strict=True):
            end = max(round(due) + 1, round(due + (value - 1) * 1000 / 7)) if value > 1 else None
            notes += [(line, Note(round(due), lane, end))] if value else []
    return arrange(notes, [Tempo(LEAD_IN, bpm)], report)


def read_waves(text: str, kinds: Mapping[str, EnemyKind], report: Report) -> list[Spawn]:
    """Raises `BadInput`."""
    names = {Fraction(kind.type): name for name, kind in kinds.items()}
    spawns: list[Spawn] = []
    time = Fraction(0)
    for line, (kind, wait, repeat) in _rows(text, "type wait repeat", report):
        if kind not in names:
            report.error(
                line, message("the enemy types are {types}", types=", ".join(map(str, sorted(names))))
            )
        elif wait < 0 or repeat < 0 or repeat.denominator != 1:
            report.error(line, message("the wait is 0 or more, and the repeat is a whole number"))
        elif len(spawns) + repeat > MOST_ENEMIES or time + 1000 * wait * repeat > LATEST:
            report.error(line, message("the limit is {limit} enemies, within ten hours", limit=MOST_ENEMIES))
        else:
            spawns += [Spawn(round(time + 1000 * wait * n), names[kind]) for n in range(1, int(repeat) + 1)]
            time += 1000 * wait * repeat
    if not (spawns or report.errors):
        report.error(1, message("there are no enemies"))
    report.raise_errors()
    return spawns


def read_map(text: str, report: Report) -> frozenset[Point]:
    """The path tiles. Raises `BadInput`."""
    rows = [(at, re.sub(r'[\s,;"]', "", line)) for at, line in _lines(text)]
    if len(rows) != ROWS:
        wrong = message("a map has {rows} rows, and this has {count}", rows=ROWS, count=len(rows))
        report.error(rows[: ROWS + 1][-1][0] if rows else 1, wrong)
    for at, row in rows[:ROWS]:
        if not re.fullmatch(f"[01]{{{COLUMNS}}}", row):
            report.error(
                at, message("a row is {count} digits, each 0 for path or 1 for ground", count=COLUMNS)
            )
    report.raise_errors()
    path = frozenset(
        Point(x, y) for y, (_, row) in enumerate(rows) for x, digit in enumerate(row) if digit == "0"
    )
    if ENTRY not in (reached := distances(path)):
        nearest = min(reached, default=EXIT, key=lambda cell: cell.y)
        raise bad_input(
            report.file, rows[nearest.y][0], message("no path leads from the top left to the bottom right")
        )
    return path

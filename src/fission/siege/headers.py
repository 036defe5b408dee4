"""A table's header, which is understood whole or not at all."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from fission.core.problems import Invalid, message

#: Each unit of time, in seconds.
SECONDS = {
    **dict.fromkeys(["s", "sec", "secs", "second", "seconds", "秒"], Fraction(1)),
    **dict.fromkeys(["ms", "msec", "millis", "millisecond", "milliseconds", "毫秒"], Fraction(1, 1000)),
    **dict.fromkeys(["min", "mins", "minute", "minutes", "分钟"], Fraction(60)),
}
#: The headings of columns that mean nothing to the game: those that number the rows, and those of words.
_COUNTERS = {"#", "no", "id", "index", "row", "wave", "bar", "measure", "unnamed0", "序号"}
_REMARKS = {"note", "comment", "remark", "description", "label", "name", "section", "备注"}


class Column(NamedTuple):
    name: str
    synonyms: Sequence[str] = ()
    units: Mapping[str, Fraction] = {}
    blank: bool = False  # whether an empty cell is 0
    whole: bool = False


class Place(NamedTuple):
    """Where a column is in a row, and what its numbers are multiplied by."""

    cell: int
    scale: Fraction = Fraction(1)


class Layout(NamedTuple):
    places: list[Place]  # of each column
    width: int
    counters: frozenset[int] = frozenset()
    remarks: frozenset[int] = frozenset()

    @classmethod
    def plain(cls, columns: Sequence[Column]) -> "Layout":
        return cls([Place(index) for index in range(len(columns))], len(columns))


def cell_name(index: int, line: int) -> str:
    """As a spreadsheet names it, such as C2."""
    letters = ""
    while index >= 0:
        letters, index = chr(ord("A") + index % 26) + letters, index // 26 - 1
    return f"{letters}{line}"


def _name_and_unit(heading: str) -> tuple[str, str]:
    words = re.findall(r'[^\s_()\[\]/.:,"*-]+', re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).casefold())
    if len(words) > 1 and words[-1] in SECONDS:
        return "".join(words[:-1]).removesuffix("in" * (words[-2] == "in")), words[-1]
    return "".join(words), ""


def _column_called(name: str, columns: Sequence[Column]) -> Column | None:
    return next((each for each in columns if name == each.name or name in each.synonyms), None)


def known_among(cells: Sequence[str], columns: Sequence[Column]) -> int:
    """How many of these cells name a column."""
    return sum(bool(_column_called(_name_and_unit(cell)[0], columns)) for cell in cells)


def layout_of(cells: Sequence[str], line: int, columns: Sequence[Column]) -> Layout:
    """Where a header puts the columns. Raises `Invalid` for the first cell that is not understood."""
    headings, form = [_name_and_unit(cell) for cell in cells], " ".join(each.name for each in columns)
    names = {name for name, _ in headings}
    from_1 = (
        {f"lane{n + 1}": f"lane{n}" for n in range(4)} if "lane4" in names and "lane0" not in names else {}
    )
    places: dict[str, Place] = {}
    counters, remarks = set(), set()
    for index, (name, unit) in enumerate(headings):
        where = {"cell": cell_name(index, line), "heading": cells[index][:40]}
        if column := _column_called(from_1.get(name, name), columns):
            if column.name in places:
                raise Invalid(message("cell {cell}, {heading}, names a column for the second time", **where))
            if unit and unit not in column.units:
                raise Invalid(
                    message("cell {cell}, {heading}, has a unit that its column cannot take", **where)
                )
            places[column.name] = Place(index, column.units.get(unit, Fraction(1)))
        elif name in _COUNTERS or not (name or places):
            counters.add(index)
        elif name.removesuffix("s") in _REMARKS:
            remarks.add(index)
        elif name:
            raise Invalid(
                message(
                    "cell {cell}, {heading}, is not a known heading; the columns are {form}, "
                    "and any that is headed notes is ignored. A title starts with #",
                    form=form,
                    **where,
                )
            )
    if missing := next((each.name for each in columns if each.name not in places), None):
        raise Invalid(
            message("the header has no column {name}; the columns are {form}", name=missing, form=form)
        )
    return Layout(
        [places[each.name] for each in columns], len(cells), frozenset(counters), frozenset(remarks)
    )

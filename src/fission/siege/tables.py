"""Rows of numbers under an optional header, as an editor or a spreadsheet saves them."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple
from unicodedata import normalize

from fission.core.problems import Invalid, Report, bad_input, message
from fission.siege.headers import Column, Layout, cell_name, known_among, layout_of

MOST_LINES, LONGEST_LINE = 200_000, 2000

_NUMBER = re.compile(r"[+-]?(\d{1,15}(\.\d{0,30})?|\.\d{1,30})(e[+-]?\d{1,2})?", re.IGNORECASE)
#: What a spreadsheet shows for a formula that failed, such as #REF! or #N/A, in any language.
_FAILED = r"#(?:[¡¿]?[A-ZÀ-ÞА-Я][A-ZÀ-ÞА-Я/0-9]*[!?]|N/[ABDC]|NV|NB|Н/Д)(?=[\s,;\"]*(?:$|[-\d.#])|\"?[,;\t])"
_FAILED_CELL, _COMMENT = re.compile(_FAILED), re.compile(f"(?!{_FAILED})#.*")
#: Its mark may part thousands, or be the decimal one.
_TWO_WAYS = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_DECIMAL = re.compile(r"[+-]?\d*([.,])\d+")
#: A header's words, each with any unit in brackets.
_HEADING = re.compile(r"[^\s(\[]+(?:\s*[(\[][^)\]]{0,40}[)\]]?)?|\S+")


class _Row(NamedTuple):
    line: int
    delimiter: str
    cells: list[str]


def number(text: str) -> Fraction | None:
    if (text := text.strip()).isdecimal() and len(text) <= 15:
        return Fraction(int(text))
    return Fraction(text) if _NUMBER.fullmatch(text) else None


def _whole_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines with any cell, each with its number. Tabs at the start are kept."""
    numbered = enumerate(normalize("NFKC", text).replace("−", "-").split("\n", MOST_LINES)[:MOST_LINES], 1)
    return (
        (at, line.rstrip().lstrip(" ")[: LONGEST_LINE + 1]) for at, line in numbered if line.strip(',;" \t')
    )


def _uncommented(line: str) -> str:
    line = _COMMENT.sub("", line).rstrip() if "#" in line else line
    return line if line.strip(',;" \t') else ""


def lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that hold more than a comment, each with its number."""
    return ((at, kept) for at, line in _whole_lines(text) if (kept := _uncommented(line)))


def _split(line: str, delimiter: str) -> list[str]:
    """The cells up to the last that holds anything."""
    if delimiter == " ":
        return [cell.strip('"') for cell in line.split()]
    found = next(csv.reader([line.replace("\r", " ")], delimiter=delimiter, skipinitialspace=True))
    cells = [cell.strip() for cell in found]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _by_itself(at: int, line: str, width: int) -> _Row:
    """A row that shows what parts its cells. A comma does so only if nothing else does."""
    line = line.rstrip(",; \t")
    words = line.split()
    if ";" in line:
        delimiter = ";"
    elif "," in line and (len(words) == 1 or any(word.strip(",") != word for word in words)):
        delimiter = ","
    elif "\t" in line and len(words) != width:
        delimiter = "\t"
    else:
        return _Row(at, "\t" if "\t" in line else " ", _split(line, " "))
    return _Row(at, delimiter, _split(line, delimiter))


def _as_header(at: int, line: str, columns: Sequence[Column]) -> _Row:
    """The line, parted in the way that shows most headings."""
    ways = [_Row(at, each, _split(line, each)) for each in ";,\t" if each in line]
    ways = [each for each in ways if len(each.cells) > 1]
    ways.append(_Row(at, " ", _HEADING.findall(line)))
    return max(
        ways, key=lambda each: (known_among(each.cells, columns) > 1, each.delimiter != " ", len(each.cells))
    )


def _is_numbers(row: _Row) -> bool:
    written = list(filter(None, row.cells))
    numbers = sum(
        bool(number(cell.replace(",", ".")) is not None or _GROUPED.fullmatch(cell)) for cell in written
    )
    return 2 * numbers > len(written) or any(map(_FAILED_CELL.match, written))


def resembles(text: str, columns: Sequence[Column]) -> bool:
    """Whether a text has rows of numbers: so many in each, or under most of these headings."""
    first = [*lines(text[:5000])]
    found = [row for at, line in first if _is_numbers(row := _by_itself(at, line, len(columns)))]
    headers = (_as_header(at, line, columns).cells for at, line in first[:3])
    if found and any(2 * known_among(cells, columns) > max(len(columns), len(cells)) for cells in headers):
        return True
    return 2 * sum(len(row.cells) == len(columns) for row in found) > max(len(found), len(first) - 3)


class _Table:
    def __init__(self, text: str, columns: Sequence[Column], report: Report) -> None:
        self._columns, self._report = columns, report
        self._layout, self._delimiter = Layout.plain(columns), " "
        self._rows: list[_Row] = []
        found = list(_whole_lines(text))
        for at, line in found[self._read_header(found) :]:
            try:
                self._rows += self._row(at, line)
            except Invalid as error:
                report.error(at, error.message)
        plain = (cell for row in self._rows for cell in self._cells(row) if not cell.isdecimal())
        sure = (_DECIMAL.fullmatch(cell) for cell in plain if not _TWO_WAYS.fullmatch(cell))
        #: The decimal marks of the numbers that leave no doubt.
        self._marks = {each[1] for each in sure if each}

    def _read_header(self, found: list[tuple[int, str]]) -> int:
        """Follow the header, if there is one, and return how many lines come before the rows."""
        columns, above, start = self._columns, [], len(found)
        for count, (at, whole) in enumerate(found):
            if not (line := whole if re.match(r'"?#"?[,;\t]', whole) else _uncommented(whole)):
                self._check_comment(at, whole)
                continue
            if _is_numbers(_by_itself(at, line, len(columns))):
                start = count
                break
            header = _as_header(at, line, columns)
            try:
                self._layout, self._delimiter = layout_of(header.cells, at, columns), header.delimiter
            except Invalid as error:
                above += [(header, error)] if _uncommented(whole) else []
            else:
                return count + 1
        # With no header that can be followed, only a line of one cell can be a title.
        spaced = start == len(found) or _by_itself(*found[start], len(columns)).delimiter == " "
        for header, trouble in reversed(above):
            several = sum(map(bool, header.cells)) > 1
            if several and (spaced or header.delimiter != " " or known_among(header.cells, columns) > 1):
                raise bad_input(self._report.file, header.line, trouble.message)
        return start

    def _check_comment(self, at: int, line: str) -> None:
        with suppress(Invalid):
            cells = _as_header(at, line.lstrip('#" '), self._columns).cells
            if layout_of(cells, at, self._columns).places != self._layout.places:
                self._report.warn(at, message("this is a comment; remove the # if it is meant as the header"))

    def _row(self, at: int, whole: str) -> list[_Row]:
        """The row on a line, unless that is a comment. Raises `Invalid`."""
        layout, delimiter = self._layout, self._delimiter
        if not (line := _uncommented(whole)):
            cells = _split(whole, delimiter) if 0 in layout.counters | layout.remarks else []
            if len(cells) > 1 and _is_numbers(_Row(at, delimiter, cells[1:])):
                unclear = message(
                    "cell {cell} starts with #, so this may be a comment; remove the # or the row",
                    cell=cell_name(0, at),
                )
                raise Invalid(unclear)
            return []
        if len(line) > LONGEST_LINE:
            raise Invalid(message("the limit is {limit} characters in a row", limit=LONGEST_LINE))
        has_more = layout.width > len(self._columns)
        aligned = delimiter == "\t" and not has_more and len(line.split()) == layout.width
        if delimiter == " " or delimiter not in line or aligned:
            row = _by_itself(at, line, layout.width)
            if len(row.cells) != layout.width and (delimiter == " " or len(row.cells) > 1):
                raise self._wrong_count()
        else:
            row = _Row(at, delimiter, _split(line, delimiter))
            if (has_more and len(row.cells) - 1 in layout.counters | layout.remarks) or line.count('"') % 2:
                cells = _split(whole, delimiter)  # a # within such a cell starts no comment
                row = _Row(at, delimiter, [*cells[:-1], _uncommented(cells[-1])])
        self._check_the_rest(row)
        return [row]

    def _wrong_count(self) -> Invalid:
        places = sorted(zip(self._layout.places, self._columns, strict=True))
        form = " ".join(column.name for _, column in places)
        return Invalid(message("a row is {count} numbers: {form}", count=len(places), form=form))

    def _check_the_rest(self, row: _Row) -> None:
        """A number beside the columns is meant for something, or is a part of one that a comma has split."""
        layout = self._layout
        if len(row.cells) <= layout.width == len(self._columns):
            return
        used = {place.cell for place in layout.places} | layout.counters
        for index, cell in enumerate(row.cells):
            is_remark = index in layout.remarks and row.delimiter != ","
            if not (index in used or is_remark) and number(cell.replace(",", ".")) is not None:
                where = {"cell": cell_name(index, row.line), "text": cell[:40]}
                raise Invalid(message("cell {cell} holds {text}, and is in no column of numbers", **where))

    def _cells(self, row: _Row) -> list[str]:
        return [row.cells[index] if index < len(row.cells) else "" for index, _ in self._layout.places]

    def rows(self) -> Iterator[tuple[int, list[Fraction]]]:
        for row in self._rows:
            try:
                yield row.line, [self._value(row, n, cell) for n, cell in enumerate(self._cells(row))]
            except Invalid as error:
                self._report.error(row.line, error.message)

    def _value(self, row: _Row, position: int, cell: str) -> Fraction:
        column, (index, scale) = self._columns[position], self._layout.places[position]
        if not (cell or column.blank):
            raise self._wrong_count()
        if cell.isdecimal() or not cell:
            digits: str | None = cell or "0"
        elif two_ways := _TWO_WAYS.fullmatch(cell):
            digits = self._settled(cell, two_ways[1], row.delimiter, is_large=column.whole or scale < 1)
        else:
            grouped = _GROUPED.fullmatch(cell)
            digits = (cell.replace(grouped[1], "") if grouped else cell).replace(",", ".")
        if digits and (value := number(digits)) is not None:
            return value if scale == 1 else value * scale
        where = {"cell": cell_name(index, row.line), "text": cell[:40]}
        if digits is None:
            ways = {"large": re.sub("[.,]", "", cell), "small": cell.replace(",", ".") + "0"}
            raise Invalid(
                message(
                    "cell {cell} holds {text}, which can be read two ways; write {large} or {small}",
                    **where,
                    **ways,
                )
            )
        if _FAILED_CELL.match(cell):
            raise Invalid(message("cell {cell} holds the spreadsheet's error {text}", **where))
        raise Invalid(message("cell {cell} holds {text}, which is not a number", **where))

    def _settled(self, cell: str, mark: str, delimiter: str, *, is_large: bool) -> str | None:
        """A number such as 1,500, if the file's other numbers or its plain form leave one way to read it."""
        is_plain = mark == "." and delimiter in " ," and not (self._marks or is_large)
        if is_plain or self._marks == {mark}:
            return cell.replace(",", ".")
        return (
            cell.replace(mark, "") if is_large and len(self._marks) == 1 and mark not in self._marks else None
        )


def rows(text: str, columns: Sequence[Column], report: Report) -> Iterator[tuple[int, list[Fraction]]]:
    """Each row's line, and its numbers in the order and the units of `columns`. Raises `BadInput`."""
    if text.count("\n", 0, -1) >= MOST_LINES:
        raise bad_input(report.file, MOST_LINES + 1, message("the limit is {limit} lines", limit=MOST_LINES))
    return _Table(text, columns, report).rows()

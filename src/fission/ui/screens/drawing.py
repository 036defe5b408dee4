"""Lines of styled text, measured in terminal cells."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from rich.cells import cached_cell_len, cell_len, set_cell_size

from fission.core.text import printable
from fission.ui.controls.actions import Input
from fission.ui.text.breaks import unbreakables


class Span(NamedTuple):
    text: str
    ink: str = ""  # a Rich style
    action: Input | None = None  # what a click on it does


Line = list[Span]
_TEXT, _INK = itemgetter(0), itemgetter(1)


class Size(NamedTuple):
    width: int
    height: int

    @property
    def column(self) -> int:
        """The width of a page's text."""
        return min(74, self.width - 2)


def width_of(line: Iterable[Span]) -> int:
    return sum(map(cached_cell_len, map(_TEXT, line)))


def gap(width: int) -> Span:
    return Span(" " * width)


def fit(line: Line, width: int) -> Line:
    """Cut or pad a line to exactly this width."""
    if (spare := width - width_of(line)) >= 0:
        return [*line, gap(spare)] if spare else [*line]
    fitted: Line = []
    for span in line:
        if (cells := cell_len(span.text)) > width:
            return [*fitted, span._replace(text=set_cell_size(span.text, width))]
        fitted.append(span)
        width -= cells
    return fitted


def pad(text: str, width: int, *, right: bool = False) -> str:
    """Text in a column of this width."""
    return " " * (width - cell_len(text)) + text if right else set_cell_size(text, width)


def joined(row: Line) -> Line:
    """Neighbours of one ink as one span, which is less for the terminal to be told."""
    return [Span("".join(map(_TEXT, run)), ink) for ink, run in groupby(row, _INK)]


def centre(line: Line, width: int) -> Line:
    return [gap((width - width_of(line)) // 2), *line]


def indent(lines: Iterable[Line], width: int) -> list[Line]:
    return [[gap(width), *line] for line in lines]


def to_height(lines: Sequence[Line], height: int) -> list[Line]:
    return [*lines[:height], *([] for _ in range(height - len(lines)))]


def in_middle(lines: Sequence[Line], size: Size) -> list[Line]:
    """A block, centred both ways as a whole."""
    left = (size.width - max(map(width_of, lines), default=0)) // 2
    above = to_height([], (size.height - len(lines)) // 2)
    return to_height(above + indent(lines, left), size.height)


def wrap(spans: Iterable[Span], width: int) -> list[Line]:
    """Break at spaces, and between Chinese characters. A word wider than the line is cut."""
    lines: list[Line] = [[]]
    used = 0
    for span in spans:
        for word in unbreakables(printable(span.text)):
            for piece in word if cell_len(word) > width else [word]:
                cells = cell_len(piece)
                if used + cells > width:
                    if piece.isspace():
                        used = width
                        continue
                    lines.append([])
                    used = 0
                line = lines[-1]
                if line and line[-1][1:] == span[1:]:
                    piece = line.pop().text + piece
                line.append(Span(piece, span.ink, span.action))
                used += cells
    return lines


def comma_list(entries: Sequence[Span], comma: str) -> Line:
    """Entries with a comma in each but the last, where `wrap` cannot leave it to begin a line."""
    return [*(each._replace(text=each.text + comma) for each in entries[:-1]), *entries[-1:]]


def packed(groups: Iterable[Line], width: int, after: Sequence[Span] = ()) -> list[Line]:
    """Break only between groups. What comes `after` each may pass the edge."""
    lines: list[Line] = [[]]
    for group in groups:
        if lines[-1] and width_of(lines[-1] + group) > width:
            lines.append([])
        lines[-1] += [*group, *after]
    return lines


def paragraph(text: str, width: int, ink: str = "") -> list[Line]:
    return [[*line] for line in _paragraph(text, width, ink)]


@lru_cache(maxsize=512)
def _paragraph(text: str, width: int, ink: str) -> list[Line]:
    return wrap([Span(text, ink)], width)


def action_at(line: Line, x: int) -> Input | None:
    for span in line:
        x -= cell_len(span.text)
        if x < 0:
            return span.action
    return None

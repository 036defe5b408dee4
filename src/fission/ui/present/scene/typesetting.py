"""Breaks a text into rows and measures them, so that a front end has only to draw the letters."""

from collections.abc import Callable
from functools import lru_cache, partial

from msgspec.structs import replace

from fission.story.displayables import Lettering
from fission.story.text import Style, Styled
from fission.ui.present.front_end import FrontEnd
from fission.ui.present.presenter import Layer, Words
from fission.ui.text.breaks import wrap_by

_Runs = tuple[tuple[str, Style], ...]


class Typesetter:
    def __init__(self, front: FrontEnd, usual: Lettering, font_file: Callable[[str], str]) -> None:
        """`usual` has what a lettering leaves empty, and `font_file` finds a font that the script names."""
        self.usual = usual
        self._front = front
        self._font_file = font_file
        self._rows = lru_cache(maxsize=256)(self._wrapped)

    def forget(self) -> None:
        """The front end's measures have changed."""
        self._rows.cache_clear()

    def whole(self, lettering: Lettering) -> Lettering:
        usual = self.usual
        font, size, colour = lettering.font or usual.font, lettering.size or usual.size, lettering.colour
        return replace(lettering, font=font, size=size, colour=colour or usual.colour)

    def row_height(self, lettering: Lettering, line: Styled) -> float:
        lettering = self.whole(lettering)
        return max(
            1,
            self._front.line_height(lettering.size * _tallest(line), self._font_file(lettering.font))
            + lettering.spacing,
        )

    def rows(self, line: Styled, lettering: Lettering, room: float) -> list[tuple[int, str]]:
        """Each row, with the letter of the line that it starts at."""
        return self._rows(Styled(line.text, tuple(line.styles)), self.whole(lettering), room)

    def _wrapped(self, line: Styled, lettering: Lettering, room: float) -> list[tuple[int, str]]:
        def measure(first: int, piece: str, at: int) -> float:
            return self._width(tuple(line.runs(first + at, first + at + len(piece))), lettering)

        rows, start = [], 0
        for part in line.text.split("\n"):
            at = start
            for row in wrap_by(part, room, partial(measure, start)):
                rows.append((at := max(at, line.text.find(row, at)), row))
                at += len(row)
            start += len(part) + 1
        return rows

    def _width(self, runs: _Runs, lettering: Lettering) -> float:
        font = self._font_file(lettering.font)
        return sum(
            self._front.text_width(
                text, lettering.size * style.scale, font, bold=style.bold or lettering.bold
            )
            for text, style in runs
        )

    def layer(
        self,
        line: Styled,
        lettering: Lettering,
        room: float,
        rows: list[tuple[int, str]] | None = None,
        typed: int | None = None,
    ) -> Layer:
        """A text as wide as its widest row. It may be cut to some `rows`, and to the letters `typed`."""
        lettering, rows = self.whole(lettering), self.rows(line, lettering, room) if rows is None else rows
        spans = [(start, start + len(text.rstrip())) for start, text in rows]
        widths = [self._width(tuple(line.runs(*span)), lettering) for span in spans]
        width, height = max(widths, default=0), self.row_height(lettering, line)
        shown = (line.runs(start, end if typed is None else min(end, typed)) for start, end in spans)
        words = Words(
            rows=tuple(tuple((text, _faced(style, lettering)) for text, style in runs) for runs in shown),
            size=lettering.size,
            row_height=height,
            colour=lettering.colour[:7],
            font=self._font_file(lettering.font),
            indents=tuple((width - each) * lettering.align for each in widths),
            outlines=lettering.outlines,
            tallest=_tallest(line),
            starts=() if typed is None else tuple(start for start, _end in spans),
        )
        return Layer(0, 0, width, height * len(rows), opacity=opacity_of(lettering.colour), words=words)


def _tallest(line: Styled) -> float:
    return max((style.scale for _, style in line.runs(0, len(line.text))), default=1)


def _faced(style: Style, lettering: Lettering) -> Style:
    if not (lettering.bold or lettering.italic):
        return style
    return replace(style, bold=style.bold or lettering.bold, italic=style.italic or lettering.italic)


def opacity_of(colour: str) -> float:
    return int(colour[7:] or "ff", 16) / 255

"""The large logos. Each is a picture in `content/logos`, with a letter for the colour of each pixel."""

from functools import cache
from itertools import groupby, zip_longest

from fission.files.folders import CONTENT
from fission.files.text import read_text
from fission.ui.present.pixels import CLEAR, COLOURS
from fission.ui.screens.drawing import Line, Span

Pixels = tuple[str, ...]


@cache
def pixels(name: str) -> Pixels:
    return parse(read_text(CONTENT / "logos" / f"{name}.txt"))


def parse(text: str) -> Pixels:
    """Padded to a rectangle with an even number of rows."""
    rows = text.split()
    width = max(map(len, rows), default=0)
    return tuple(row.ljust(width, CLEAR) for row in rows + [""] * (len(rows) % 2))


def portrait(enemy: str) -> Pixels:
    """The picture of a built-in enemy, or else of a stranger."""
    return pixels(f"enemies/{enemy}" if enemy in _portraits() else "enemies/stranger")


@cache
def _portraits() -> list[str]:
    return [path.stem for path in (CONTENT / "logos" / "enemies").iterdir()]


def silhouette(picture: Pixels, colour: str) -> Pixels:
    return tuple("".join(each if each == CLEAR else colour for each in row) for row in picture)


@cache
def layered(*pictures: Pixels) -> Pixels:
    """Each over those before it, from the top left corner."""
    rows: list[str] = []
    for layers in zip_longest(*pictures, fillvalue=""):
        piles = zip_longest(*layers, fillvalue=CLEAR)
        rows.append("".join("".join(pile).rstrip(CLEAR)[-1:] or CLEAR for pile in piles))
    return parse("\n".join(rows))


def exploding(picture: Pixels, centre: tuple[float, float], radius: float) -> Pixels:
    """The picture as far as a white-hot front has uncovered it."""

    def pixel(x: int, y: int, colour: str) -> str:
        behind = radius - ((x - centre[0]) ** 2 + (y - centre[1]) ** 2) ** 0.5
        if behind < 0:
            return CLEAR
        if colour == CLEAR:
            return "m" if behind < 1 else CLEAR
        return "w" if behind < 6 else colour

    return tuple("".join(pixel(x, y, each) for x, each in enumerate(row)) for y, row in enumerate(picture))


@cache
def draw(picture: Pixels, ascii_only: bool) -> list[Line]:
    """Two pixels to a cell, one above the other."""
    rows = zip(picture[::2], picture[1::2], strict=True)
    return [
        [_run(*pair, len(list(run)), ascii_only) for pair, run in groupby(zip(upper, lower, strict=True))]
        for upper, lower in rows
    ]


def _run(upper: str, lower: str, length: int, ascii_only: bool) -> Span:
    shapes = " .'#" if ascii_only else " ▄▀█"
    shape = shapes[2 * (upper != CLEAR) + (lower != CLEAR)]
    return Span(shape * length, COLOURS.get(lower if upper == CLEAR else upper, ""))

"""Paints the terminal's pages as pictures, in DejaVu Sans Mono."""

import sys
from functools import cache

import pygame
from rich.cells import cell_len
from rich.style import Style

from fission.ui.screens import palette
from fission.ui.screens.picture import QUADRANTS

CELL, MARGIN = (12, 24), 16
#: Drawn as rectangles, so that they meet: left, top, width and height, as shares of a cell.
BLOCKS = {"─": [(0, 0.5, 1, 0.05)], "│": [(0.5, 0, 0.1, 1)]} | {
    mark: [(dot % 2 / 2, dot // 2 / 2, 0.5, 0.5) for dot in range(4) if lit >> dot & 1]
    for lit, mark in enumerate(QUADRANTS)
}


@cache
def font(bold):
    if not (path := pygame.font.match_font("dejavusansmono", bold)):
        sys.exit("Install the font DejaVu Sans Mono.")
    return pygame.Font(path, 20)


def of_terminal(screen):
    (width, height), size = CELL, screen.size
    picture = pygame.Surface((size.width * width + 2 * MARGIN, size.height * height + 2 * MARGIN))
    picture.fill(palette.BACKGROUND)
    for row, line in enumerate(screen.shell.draw(size)):
        x, y = MARGIN, MARGIN + row * height
        for span in line:
            style = Style(color=palette.TEXT, bgcolor=palette.BACKGROUND) + Style.parse(span.ink)
            inks = [tuple(color.get_truecolor()) for color in (style.color, style.bgcolor)]
            ink, paper = reversed(inks) if style.reverse else inks
            picture.fill(paper, (x, y, cell_len(span.text) * width, height))
            for mark in span.text:
                for left, top, across, down in BLOCKS.get(mark, []):
                    picture.fill(ink, (x + left * width, y + top * height, across * width, down * height))
                if mark not in BLOCKS:
                    picture.blit(font(bool(style.bold)).render(mark, True, ink), (x, y))
                x += cell_len(mark) * width
    return picture

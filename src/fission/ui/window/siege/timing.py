"""Draws how early or late a player's hits were."""

from collections.abc import Sequence

import pygame

from fission.siege.rules import JUDGEMENTS, REACH
from fission.ui.present.siege.timing import BIN_MS, about_errors, histogram
from fission.ui.text.i18n import _
from fission.ui.window.canvas import BLUE, DIM, GOLD, GREEN, INK, RED, Canvas

PLOT_COLOUR = "#1b1f1a"


def draw_histogram(canvas: Canvas, box: pygame.Rect, errors: Sequence[int]) -> None:
    counts = histogram(errors)
    width, tallest = box.width // (2 * round(REACH / BIN_MS) + 2), max(counts.values(), default=1)
    canvas.surface.fill(PLOT_COLOUR, box)
    for place, count in counts.items():
        height = max(2, (box.height - 36) * count // tallest)
        ink = GOLD if abs(place) * BIN_MS <= JUDGEMENTS[0].window else GREEN
        canvas.surface.fill(
            ink, (box.centerx + place * width - width // 2 + 1, box.bottom - height, width - 2, height)
        )
    canvas.surface.fill(INK, (box.centerx, box.top, 1, box.height))
    canvas.text(_("early"), (box.left + 8, box.top + 4), 20, BLUE)
    canvas.text(_("late"), (box.right - 8, box.top + 4), 20, RED, "topright")
    canvas.text(about_errors(errors), (box.centerx, box.bottom + 8), 20, DIM, "midtop")

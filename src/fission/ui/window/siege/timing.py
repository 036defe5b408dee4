"""How early or late a player's hits were: a histogram, and the offset that would centre them."""

from collections import Counter
from collections.abc import Sequence
from statistics import mean, median, pstdev

import pygame

from fission.siege.rules import JUDGEMENTS, REACH
from fission.ui.text.i18n import _
from fission.ui.window.canvas import BLUE, DIM, GOLD, GREEN, INK, RED, Canvas

PLOT_COLOUR = "#1b1f1a"
_BIN_MS = 8
#: An offset is suggested from so many hits, and if it would move by so many milliseconds.
_ENOUGH_HITS, _WORTH_MS = 20, 4
#: Presses at random stray by 58 ms, and say nothing of the lag.
_STEADY_MS = 45


def suggested_offset(errors: Sequence[int], offset: int) -> int | None:
    if len(errors) < _ENOUGH_HITS or pstdev(errors) > _STEADY_MS:
        return None
    lag = round(median(errors))
    return max(-1000, min(1000, offset + lag)) if abs(lag) >= _WORTH_MS else None


def draw_histogram(canvas: Canvas, box: pygame.Rect, errors: Sequence[int]) -> None:
    counts = Counter(round(error / _BIN_MS) for error in errors)
    width, tallest = box.width // (2 * round(REACH / _BIN_MS) + 2), max(counts.values(), default=1)
    canvas.surface.fill(PLOT_COLOUR, box)
    for place, count in counts.items():
        height = max(2, (box.height - 36) * count // tallest)
        ink = GOLD if abs(place) * _BIN_MS <= JUDGEMENTS[0].window else GREEN
        canvas.surface.fill(
            ink, (box.centerx + place * width - width // 2 + 1, box.bottom - height, width - 2, height)
        )
    canvas.surface.fill(INK, (box.centerx, box.top, 1, box.height))
    canvas.text(_("early"), (box.left + 8, box.top + 4), 20, BLUE)
    canvas.text(_("late"), (box.right - 8, box.top + 4), 20, RED, "topright")
    if errors:
        figures = _("Mean error {ms:+.0f} ms, unstable rate {rate:.0f}")
        text = figures.format(ms=mean(errors), rate=10 * pstdev(errors))
        canvas.text(text, (box.centerx, box.bottom + 8), 20, DIM, "midtop")

"""The results of a siege."""

import pygame

from fission.siege.rules import JUDGEMENTS, REACH
from fission.ui.present.siege.reports import results
from fission.ui.present.siege.timing import offset_offer, suggested_offset
from fission.ui.text.i18n import _
from fission.ui.text.siege_words import grade
from fission.ui.window.canvas import BLUE, DIM, GOLD, GREEN, NIGHT, RED, Canvas
from fission.ui.window.menus import Menu, MenuItem, Prompt
from fission.ui.window.siege.playing import SiegeScreen
from fission.ui.window.siege.timing import PLOT_COLOUR, draw_histogram
from fission.ui.window.window import Key

_PLOT, _HISTOGRAM = pygame.Rect(140, 520, 420, 230), pygame.Rect(580, 520, 420, 230)


class NamePrompt(Prompt):
    """A prompt that covers the results' menu, and leaves the figures in view."""

    BOX = pygame.Rect(1070, 190, 460, 420)
    VEIL = 0


class Results(Menu):
    overlay = False

    def __init__(self, played: SiegeScreen, entries: list[MenuItem], remark: str = "") -> None:
        super().__init__(played.window, "", lambda: [*entries[:-1], *self._offset_offer(), entries[-1]])
        self._played = played
        self._last = entries[-1]
        self._remark = remark
        self._errors = [error for _time, error in played.lanes.errors]
        drummed = played.lanes.presenter.drumming
        self._offset = suggested_offset(self._errors, played.offset) if drummed else None
        self._view = results(played.game)
        played.plays_on = self._view.won

    def _offset_offer(self) -> list[MenuItem]:
        return [] if self._offset is None else [offset_offer(self.window.settings, self._offset)]

    def close(self) -> None:
        self._played.clock.pause()

    def back(self) -> None:
        self._last.run()

    def press(self, key: Key) -> None:
        if key.name in ("`", "f5") and self._played.restart:
            self._played.restart()
        else:
            super().press(key)

    def draw(self, canvas: Canvas) -> None:
        view = self._view
        canvas.surface.fill(NIGHT)
        canvas.text(view.headline, (140, 40), 56, GOLD if view.won else RED)
        canvas.text(view.title, (140, 125), 26, DIM)
        canvas.text(grade(view.accuracy), (250, 280), 150, GOLD, "center")
        canvas.text(f"{view.accuracy:.2f}%", (250, 400), 36, anchor="center")
        for x, rows in zip((420, 740), view.columns, strict=True):
            for row, (name, value) in enumerate(rows):
                canvas.text(name, (x, 210 + 56 * row), 28, DIM)
                canvas.text(value, (x + 260, 210 + 56 * row), 28, anchor="topright")
        canvas.paragraph(self._remark[:200], 430, 24, GREEN, 260, 250)
        self._draw_plot(canvas)
        draw_histogram(canvas, _HISTOGRAM, self._errors)
        self.draw_entries(canvas, 210, 1300, 380)

    def _draw_plot(self, canvas: Canvas) -> None:
        errors, (first, last) = self._played.lanes.errors, self._view.song
        canvas.surface.fill(PLOT_COLOUR, _PLOT)
        canvas.surface.fill(
            "#2a2a1c", _PLOT.inflate(0, -_PLOT.height * (REACH - JUDGEMENTS[0].window) // REACH)
        )
        canvas.surface.fill(DIM, (_PLOT.left, _PLOT.centery, _PLOT.width, 1))
        for time, error in errors:
            x = _PLOT.left + _PLOT.width * (time - first + REACH) // (last - first + 2 * REACH)
            y = _PLOT.centery + error * _PLOT.height // (2 * REACH)
            pygame.draw.circle(
                canvas.surface, GOLD if abs(error) <= JUDGEMENTS[0].window else GREEN, (x, y), 3
            )
        canvas.text(_("early"), (_PLOT.left - 10, _PLOT.top), 22, BLUE, "topright")
        canvas.text(_("late"), (_PLOT.left - 10, _PLOT.bottom), 22, RED, "bottomright")
        canvas.text(_("Each hit, through the song"), (_PLOT.centerx, _PLOT.bottom + 8), 20, DIM, "midtop")

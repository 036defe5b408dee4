"""Draws the rhythm half."""

from functools import cache

import pygame

from fission.core.events import Event
from fission.siege.charts import LANES
from fission.siege.events import Good, Hit, Missed, Perfect, Stray
from fission.siege.rules import JUDGEMENTS, REACH
from fission.ui.present.siege.lanes import LanesPresenter, lateness, sight_ms
from fission.ui.present.siege.view import FallingNote
from fission.ui.text.narration import narrate
from fission.ui.window.canvas import BLUE, DIM, GOLD, GREEN, INK, RED, Canvas
from fission.ui.window.keys import label

#: Beside a builder's field and above their shop, and for a player who only keeps the rhythm.
SHARED, WIDE = pygame.Rect(0, 0, 320, 664), pygame.Rect(0, 0, 480, 786)

#: The room below the line, which has the keys and all the words, so that none lies over a note.
_BELOW = 118
_COLOURS = ("#ece7d5", "#5fc3ec", "#5fc3ec", "#ece7d5")
_BODIES = ("#77756b", "#33687e", "#33687e", "#77756b")
_INKS: dict[type[Event], str] = {Perfect: GOLD, Good: GREEN, Missed: RED, Stray: RED}
_ATTACK_MS, _DECAY_MS, _GROW_MS, _SHOWN_MS = 25, 160, 160, 600
_NEVER = -1e9
#: The error bar shows so many of the latest hits.
_BAR_HITS = 20


@cache
def _light(eighths: int, width: int) -> pygame.Surface:
    surface = pygame.Surface((width, 300), pygame.SRCALPHA)
    for y in range(300):
        surface.fill((150, 210, 255, 16 * eighths * y * y // 300**2), (0, y, width, 1))
    return surface


class Lanes:
    def __init__(self, presenter: LanesPresenter, area: pygame.Rect) -> None:
        self.presenter = presenter
        self.area = area
        self._lane, self._line = area.width // LANES, area.height - _BELOW
        #: Each hit's song time and error, for the results.
        self.errors: list[tuple[int, int]] = []
        self._pressed, self._released, self._hit = ([_NEVER] * LANES for _lane in range(3))
        self._verdict: tuple[float, Event] = (_NEVER, Missed(0))

    def press(self, lane: int, ms: float) -> None:
        self._pressed[lane], self._released[lane] = ms, -_NEVER

    def release(self, lane: int, ms: float) -> None:
        self._released[lane] = min(ms, self._released[lane])

    def notice(self, happened: Event) -> None:
        now = self.presenter.time_ms
        if isinstance(happened, Hit | Missed | Stray):
            self._verdict = (now, happened)
        if isinstance(happened, Hit):
            lane = happened.lane
            self._hit[lane] = now
            self.errors.append((now, happened.error))
            if not self.presenter.drumming:
                self._pressed[lane], self._released[lane] = now - _ATTACK_MS, now + 40

    def draw(self, canvas: Canvas, ms: float, scroll_speed: int, keys: list[str]) -> None:
        area, width, line = self.area, self._lane, self._line
        surface, scale = canvas.surface.subsurface(area), line / sight_ms(scroll_speed)
        view = self.presenter.view(ms, line / scale + 30)
        held = {note.lane for note in view.notes if note.held}
        surface.fill("#0a0b0d")
        for lane in range(LANES):
            glow = min(1, (ms - self._pressed[lane]) / _ATTACK_MS) * (
                1 if lane in held else min(1, 1 - (ms - self._released[lane]) / _DECAY_MS)
            )
            if (eighths := round(8 * glow)) > 0 and ms >= self._pressed[lane]:
                surface.blit(_light(eighths, width), (lane * width, line - 300))
            surface.fill("#22252b", (lane * width + width - 1, 0, 1, line + 50))
            surface.fill(
                "#3d5566" if eighths > 4 else "#1a1d22", (lane * width + 3, line + 20, width - 7, 30)
            )
            canvas.text(label(keys[lane])[:5], (lane * width + width // 2, line + 35), 22, DIM, "center")
        track = surface.subsurface(0, 0, area.width, line + 18)
        for note in view.notes:
            self._draw_note(track, note, scale)
        surface.fill(INK if view.on_beat else GOLD, (0, line - 2, area.width, 4))
        for lane in range(LANES):
            age = ms - self._hit[lane]
            if 0 <= age < _GROW_MS or lane in held:
                square = pygame.Rect(0, 0, *[int(30 + 48 * min(1, max(0, age) / _GROW_MS))] * 2)
                pygame.draw.rect(surface, GOLD, square.move_to(center=(lane * width + width // 2, line)), 4)
        self._draw_verdict(canvas, ms, view.combo)
        self._draw_error_bar(surface)

    def _draw_note(self, surface: pygame.Surface, note: FallingNote, scale: float) -> None:
        width, line = self._lane, self._line
        x, head = note.lane * width + 4, round(line - note.head * scale)
        if note.tail is not None:
            tail = max(-20, min(head, round(line - note.tail * scale)))
            pygame.draw.rect(surface, _BODIES[note.lane], (x + 10, tail, width - 29, head - tail))
            pygame.draw.rect(surface, _COLOURS[note.lane], (x + 10, tail - 3, width - 29, 6))
        pygame.draw.rect(surface, _COLOURS[note.lane], (x, head - 11, width - 9, 22), border_radius=5)

    def _draw_verdict(self, canvas: Canvas, ms: float, combo: int) -> None:
        (at, verdict), y = self._verdict, self._line + 72
        if combo:
            canvas.text(str(combo), (10, y), 34 if ms - at < 60 else 30, INK, "midleft")
        if ms - at < _SHOWN_MS:
            canvas.text(narrate(verdict), (self.area.centerx, y), 28, _INKS[type(verdict)], "center")
            if isinstance(verdict, Hit):
                ink = BLUE if verdict.error < 0 else RED
                canvas.text(lateness(verdict), (self.area.right - 6, y), 16, ink, "midright")

    def _draw_error_bar(self, surface: pygame.Surface) -> None:
        """Early is to the left, at a pixel a millisecond. The pointer is the mean."""
        middle, y, perfect = self.area.centerx, self._line + 100, JUDGEMENTS[0].window
        surface.fill("#3f5a2c", (middle - REACH, y - 2, 2 * REACH, 4))
        surface.fill("#8a6f2c", (middle - perfect, y - 2, 2 * perfect, 4))
        latest = [error for _time, error in self.errors[-_BAR_HITS:]]
        for age, error in zip(range(len(latest), 0, -1), latest, strict=True):
            shade = 255 - 9 * age
            surface.fill((shade, shade, shade), (middle + error - 1, y - 6, 2, 12))
        surface.fill(GOLD, (middle - 1, y - 8, 2, 16))
        if latest:
            x = middle + sum(latest) // len(latest)
            pygame.draw.polygon(surface, INK, [(x, y + 9), (x - 6, y + 16), (x + 6, y + 16)])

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

AREA = pygame.Rect(0, 0, 320, 664)
LINE = 590

_LANE = AREA.width // LANES
_COLOURS = ("#ece7d5", "#5fc3ec", "#5fc3ec", "#ece7d5")
_BODIES = ("#77756b", "#33687e", "#33687e", "#77756b")
_INKS: dict[type[Event], str] = {Perfect: GOLD, Good: GREEN, Missed: RED, Stray: RED}
_ATTACK_MS, _DECAY_MS, _GROW_MS, _SHOWN_MS = 25, 160, 160, 600
_NEVER = -1e9
#: The error bar shows so many of the latest hits.
_BAR_Y, _BAR_HITS = 392, 20


@cache
def _light(eighths: int) -> pygame.Surface:
    surface = pygame.Surface((_LANE, 300), pygame.SRCALPHA)
    for y in range(300):
        surface.fill((150, 210, 255, 16 * eighths * y * y // 300**2), (0, y, _LANE, 1))
    return surface


def _draw_note(surface: pygame.Surface, note: FallingNote, scale: float) -> None:
    x, head = note.lane * _LANE + 4, round(LINE - note.head * scale)
    if note.tail is not None:
        tail = max(-20, min(head, round(LINE - note.tail * scale)))
        pygame.draw.rect(surface, _BODIES[note.lane], (x + 10, tail, _LANE - 29, head - tail))
        pygame.draw.rect(surface, _COLOURS[note.lane], (x + 10, tail - 3, _LANE - 29, 6))
    pygame.draw.rect(surface, _COLOURS[note.lane], (x, head - 11, _LANE - 9, 22), border_radius=5)


class Lanes:
    def __init__(self, presenter: LanesPresenter) -> None:
        self.presenter = presenter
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
        surface, scale = canvas.surface.subsurface(AREA), LINE / sight_ms(scroll_speed)
        view = self.presenter.view(ms, LINE / scale + 30)
        held = {note.lane for note in view.notes if note.held}
        surface.fill("#0a0b0d")
        for lane in range(LANES):
            glow = min(1, (ms - self._pressed[lane]) / _ATTACK_MS) * (
                1 if lane in held else min(1, 1 - (ms - self._released[lane]) / _DECAY_MS)
            )
            if (eighths := round(8 * glow)) > 0 and ms >= self._pressed[lane]:
                surface.blit(_light(eighths), (lane * _LANE, LINE - 300))
            surface.fill("#22252b", (lane * _LANE + _LANE - 1, 0, 1, AREA.height))
            surface.fill(
                "#3d5566" if eighths > 4 else "#1a1d22", (lane * _LANE + 3, LINE + 10, _LANE - 7, 58)
            )
            canvas.text(label(keys[lane])[:5], (lane * _LANE + _LANE // 2, LINE + 38), 26, DIM, "center")
        for note in view.notes:
            _draw_note(surface, note, scale)
        surface.fill(INK if view.on_beat else GOLD, (0, LINE - 2, AREA.width, 4))
        for lane in range(LANES):
            age = ms - self._hit[lane]
            if 0 <= age < _GROW_MS or lane in held:
                square = pygame.Rect(0, 0, *[int(30 + 48 * min(1, max(0, age) / _GROW_MS))] * 2)
                pygame.draw.rect(surface, GOLD, square.move_to(center=(lane * _LANE + _LANE // 2, LINE)), 4)
        self._draw_verdict(canvas, ms, view.combo)
        self._draw_error_bar(surface)

    def _draw_verdict(self, canvas: Canvas, ms: float, combo: int) -> None:
        at, verdict = self._verdict
        if combo:
            canvas.text(str(combo), (AREA.centerx, 230), 60 if ms - at < 60 else 54, INK, "center")
        if ms - at < _SHOWN_MS:
            canvas.text(narrate(verdict), (AREA.centerx, 300), 32, _INKS[type(verdict)], "center")
            if isinstance(verdict, Hit):
                ink = BLUE if verdict.error < 0 else RED
                canvas.text(lateness(verdict), (AREA.centerx, 340), 20, ink, "center")

    def _draw_error_bar(self, surface: pygame.Surface) -> None:
        """Early is to the left, at a pixel a millisecond. The pointer is the mean."""
        middle, perfect = AREA.centerx, JUDGEMENTS[0].window
        surface.fill("#3f5a2c", (middle - REACH, _BAR_Y - 2, 2 * REACH, 4))
        surface.fill("#8a6f2c", (middle - perfect, _BAR_Y - 2, 2 * perfect, 4))
        latest = [error for _time, error in self.errors[-_BAR_HITS:]]
        for age, error in zip(range(len(latest), 0, -1), latest, strict=True):
            shade = 255 - 9 * age
            surface.fill((shade, shade, shade), (middle + error - 1, _BAR_Y - 8, 2, 16))
        surface.fill(GOLD, (middle - 1, _BAR_Y - 12, 2, 24))
        if latest:
            x = middle + sum(latest) // len(latest)
            pygame.draw.polygon(surface, INK, [(x, _BAR_Y + 13), (x - 6, _BAR_Y + 22), (x + 6, _BAR_Y + 22)])

"""The window itself: a stack of screens, their input, and a stage that scales to any size."""

import os
import sys
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

import pygame

from fission.core.modes import Mode
from fission.core.signals import on_stop
from fission.core.text import printable
from fission.files import pictures
from fission.files.stored import untold_problems
from fission.session.settings import SettingsFile
from fission.session.timing import IDLE_SECONDS
from fission.ui.present.front_end import VOLUMES, FrontEnd
from fission.ui.text.i18n import explain
from fission.ui.window import fonts, keys
from fission.ui.window.canvas import SIZE, Canvas
from fission.ui.window.menus import notice
from fission.ui.window.screen import Key, Screen

__all__ = ["Key", "NoDisplay", "Screen", "Window", "has_display"]

#: Seconds between looks at the input, when nothing moves and when something does.
_IDLE, _BUSY = 0.02, 0.001
#: A text is measured at this size, at which no width is rounded by much.
_MEASURED = 200
_SYNONYMS = {"enter": "return", "left ctrl": "ctrl", "right ctrl": "ctrl"}


class NoDisplay(Exception):
    pass


def has_display() -> bool:
    """SDL falls back on a driver that shows nothing, which counts only if it was asked for."""
    try:
        pygame.display.init()
    except pygame.error:
        return False
    shows_nothing = pygame.display.get_driver() in ("offscreen", "dummy")
    return not shows_nothing or bool(os.environ.get("SDL_VIDEODRIVER"))


class Window(FrontEnd):
    SETTINGS = ("text_speed", "skip_unread", *VOLUMES, "fullscreen", "language")
    ONLY_MODE = Mode.STORY

    def __init__(self, settings: SettingsFile, clock: Callable[[], float] = time.perf_counter) -> None:
        """Open the window. Raises `NoDisplay`."""
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's candidates
        if not has_display():
            raise NoDisplay
        super().__init__(settings)
        self.clock = clock
        self.screens: list[Screen] = []
        self._events: deque[tuple[pygame.Event, float]] = deque()
        self.mouse = (-1, -1)  # on the stage
        self._due = self._idle_due = 0.0
        self._stale = True
        self._scaler = ThreadPoolExecutor(1)
        pygame.display.set_caption("The Fission")
        self.fit_screen()
        self.canvas = Canvas(self._stage, self.mouse)

    def fit_screen(self) -> None:
        """Go to full screen or back, as the settings say."""
        width, height = pygame.display.get_desktop_sizes()[0]
        scale = min(1, 0.95 * width / SIZE[0], 0.9 * height / SIZE[1])
        if self.settings.values.fullscreen:
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        else:
            pygame.display.set_mode((int(SIZE[0] * scale), int(SIZE[1] * scale)), pygame.RESIZABLE)
        self._stage = pygame.Surface(SIZE).convert()
        self._stale = True

    def opaque_parts(self, picture: Path) -> list[tuple[float, float, float, float]]:
        with suppress(pictures.Unreadable):
            return pictures.opaque_parts(picture)
        return []

    def text_width(self, text: str, size: float, font: str, *, bold: bool = False) -> float:
        return fonts.width(text, _MEASURED, fonts.Face(bold, font=font)) * size / _MEASURED

    def line_height(self, size: float, font: str) -> float:
        return fonts.line_height(size, font)

    # The stack

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._changed()

    def pop(self) -> None:
        self.screens.pop().close()
        self._changed()
        if self.screens:
            self.screens[-1].reveal()

    def replace(self, screen: Screen, depth: int = -1) -> None:
        """Put a screen in the place of the one at this depth, and of all above that."""
        self.unwind(depth % max(1, len(self.screens)))
        self.push(screen)

    def unwind(self, depth: int = 0) -> None:
        while len(self.screens) > depth:
            self.screens.pop().close()

    def _changed(self) -> None:
        """An input method would swallow the letters, so it is on only where text is wanted."""
        self._stale = True
        self.canvas.hotspots.clear()
        writing = bool(self.screens) and self.screens[-1].takes_text
        (pygame.key.start_text_input if writing else pygame.key.stop_text_input)()

    # Input

    def poll(self) -> None:
        """Events carry no time, so they are stamped here. A long frame calls this between its parts."""
        self._events.extend((event, self.clock()) for event in pygame.event.get())

    def _frame(self) -> pygame.Rect:
        """Where the stage is in the window."""
        surface = pygame.display.get_surface()
        return pygame.Rect((0, 0), SIZE).fit(surface.get_rect()) if surface else pygame.Rect()

    def _on_stage(self, at: tuple[int, int]) -> tuple[int, int]:
        frame = self._frame()
        return (at[0] - frame.x) * SIZE[0] // max(1, frame.w), (at[1] - frame.y) * SIZE[1] // max(1, frame.h)

    def _handle(self, event: pygame.Event, at: float, screen: Screen) -> None:
        match event.type:
            case pygame.QUIT:
                self.unwind()
            case pygame.KEYDOWN if event.key == pygame.K_F11:
                self.settings.values.fullscreen ^= True
                self.fit_screen()
            case pygame.KEYDOWN | pygame.KEYUP if not screen.composing:
                name = pygame.key.name(event.key).strip("[]") or pygame.key.name(event.key)
                place = keys.PLACES.get(getattr(event, "scancode", 0), name)
                key = Key(_SYNONYMS.get(name, name) if name and name.isascii() else place, place, at)
                (screen.press if event.type == pygame.KEYDOWN else screen.release)(key)
            case pygame.TEXTINPUT:
                screen.composing = ""
                screen.write(event.text)
            case pygame.TEXTEDITING if screen.takes_text:
                screen.composing = printable(event.text)
            case pygame.KEYMAPCHANGED:
                keys.forget_layout()
            case pygame.MOUSEMOTION:
                self.mouse = self._on_stage(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self.mouse = self._on_stage(event.pos)
                under = [action for rect, action in self.canvas.hotspots if rect.collidepoint(self.mouse)]
                if under and event.button == pygame.BUTTON_LEFT:
                    under[-1]()
                else:
                    screen.click(self.mouse, event.button)
            case pygame.MOUSEWHEEL if event.y:
                screen.scroll(-event.y)
            case pygame.WINDOWFOCUSLOST:
                screen.blur()

    # The loop

    def deliver(self) -> None:
        while self._events and self.screens:
            screen = self.screens[-1]
            self._stale |= not screen.interval or screen.interval > 0.02  # else the next frame is soon enough
            self._handle(*self._events.popleft(), screen)

    def step(self) -> None:
        self.poll()
        self.deliver()
        if self.clock() >= self._idle_due:
            self._idle_due = self.clock() + IDLE_SECONDS
            for screen in self.screens:
                screen.idle()
        if self.screens and (interval := self.screens[-1].interval) and (now := self.clock()) >= self._due:
            self._due = max(self._due + interval, now)
            self._stale |= self.screens[-1].tick()
        if self.screens and (problems := untold_problems()):
            notice(self, " ".join(map(explain, problems)))
        if self.screens and self._stale:
            self.draw()

    def draw(self) -> None:
        surface, frame = pygame.display.get_surface(), self._frame()
        assert surface
        self._stale = False
        self.canvas = Canvas(surface if surface.size == SIZE else self._stage, self.mouse)
        first = max((n for n, screen in enumerate(self.screens) if not screen.overlay), default=0)
        for screen in self.screens[first:]:
            screen.draw(self.canvas)
        if surface.size != SIZE and frame.w and frame.h:
            width, height = surface.size
            above, below = (0, 0, width, frame.top), (0, frame.bottom, width, height)
            for bar in (above, below, (0, 0, frame.left, height), (frame.right, 0, width, height)):
                surface.fill("black", bar)
            scaling = self._scaler.submit(pygame.transform.smoothscale, self._stage, frame.size)
            while not wait([scaling], _BUSY).done:
                self.poll()
            surface.blit(scaling.result(), frame)
        self.poll()
        pygame.display.flip()

    def run(self) -> None:
        """Run until the last screen closes. A signal closes them all, as the window's own button does."""
        with on_stop(lambda: self._events.append((pygame.Event(pygame.QUIT), 0))):
            try:
                while self.screens:
                    self.step()
                    interval = self.screens[-1].interval if self.screens else None
                    time.sleep(_BUSY if interval and interval <= 0.02 else _IDLE)
            finally:
                self.unwind()
                self._scaler.shutdown()
                with suppress(pygame.error):
                    _close_display()


def _close_display() -> None:
    """On macOS a window stays on the screen until events have been pumped after its closing."""
    pygame.display.quit()
    if sys.platform == "darwin":
        pygame.display.init()
        for _turn in range(10):
            pygame.event.pump()
            time.sleep(_IDLE)
        pygame.display.quit()

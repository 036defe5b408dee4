"""Puts a `Shell` on the terminal with Textual."""

import asyncio
import os
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.timer import Timer

from fission.core.signals import on_stop
from fission.core.text import printable
from fission.files.stored import untold_problems
from fission.session.timing import IDLE_SECONDS
from fission.ui.audio.background import BackgroundSpeaker
from fission.ui.present.accompaniment.presenter import Accompaniment
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size
from fission.ui.screens.pages.dialogs import show_problems
from fission.ui.screens.shell import Page, Shell

_BASE = Style(color=palette.TEXT, bgcolor=palette.BACKGROUND)


@lru_cache(maxsize=1024)
def _style(ink: str) -> Style:
    return _BASE + Style.parse(ink)


@lru_cache(maxsize=4096)
def _segment(text: str, ink: str) -> Segment:
    return Segment(printable(text), _style(ink))


class _Row(Strip):
    """A strip that never caches itself, as Textual's does. Collecting those cycles would hold up a key."""

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        return [self] if cuts == [self.cell_length] else super().divide(cuts)


class Canvas(Screen[None], inherit_bindings=False):
    """Shows lines of spans, and repaints only the rows that change."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[Line] = []
        self._strips: dict[int, Strip] = {}

    def show(self, rows: list[Line], width: int) -> None:
        """Each row is exactly so wide."""
        before, self._rows = self._rows, rows
        changed = [y for y, row in enumerate(rows) if before[y : y + 1] != [row]]
        for y in changed:
            segments = [_segment(text, ink) for text, ink, _action in rows[y]]
            self._strips[y] = _Row(Segment.remove_color(segments) if self.app.no_color else segments, width)
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        # There is no border, padding or tint to apply, so Textual's pass for those is left out.
        # `crop_extend` would put each strip into its own cache.
        strips = (self._strips[y] if y < len(self._rows) else Strip([]) for y in crop.line_range)
        return [strip.extend_cell_length(crop.right, _BASE).crop(crop.x, crop.right) for strip in strips]


class FissionApp(App[None], inherit_bindings=False):
    TITLE = "The Fission"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(ansi_color=True)
        self.shell = shell
        shell.clipboard = self.copy_to_clipboard
        shell.music = self._music = Accompaniment(shell.settings.values, BackgroundSpeaker)
        self.failure: Exception | None = None
        self._canvas = Canvas()
        self._stopped = False
        self._running_loop: asyncio.AbstractEventLoop | None = None
        self._ticker: Timer | None = None
        self._ticking: tuple[Page, float] | None = None

    def get_driver_class(self) -> type[Driver]:
        usual = super().get_driver_class()
        if usual.__name__ != "LinuxDriver":
            return usual
        from fission.ui.terminal.driver import PosixDriver  # which Windows cannot import

        return PosixDriver

    def get_default_screen(self) -> Canvas:
        return self._canvas

    def on_mount(self) -> None:
        self._running_loop = asyncio.get_running_loop()
        self.set_interval(IDLE_SECONDS, self.shell.idle)
        self._update()
        if self._stopped:
            self._leave()

    def stop_soon(self) -> None:
        """For a signal. The loop's own signal handlers would lose it while keys flood the loop's pipe."""
        self._stopped = True
        if self._running_loop and not self._running_loop.is_closed():
            self._running_loop.call_soon_threadsafe(self._leave)

    def _leave(self) -> None:
        self.shell.unwind()
        if not self.is_headless and not os.isatty(0):
            os._exit(0)  # the terminal has closed, and Textual could wait for ever to restore it
        self.exit()

    async def on_event(self, event: events.Event) -> None:
        """Input goes straight to the shell, without a round of the widgets."""
        page = self.shell.top
        match event:
            case events.Key(key="ctrl+z"):
                self._update(self.shell.autosave)
                self._music.hush()
                self.action_suspend_process()
            case events.Key(key=key, character=character):
                typed = event.is_printable and not key.startswith("alt+")
                self._update(lambda: self.shell.press(character if character and typed else key))
            case events.MouseDown(button=1):
                self._update(lambda: self.shell.click(int(event.screen_x), int(event.screen_y)))
            case events.MouseScrollDown() | events.MouseScrollUp() if page:
                self._update(lambda: page.scroll(1 if isinstance(event, events.MouseScrollDown) else -1))
            case events.Paste(text=text) if page:
                self._update(lambda: page.paste(text))
            case events.InputEvent():
                pass
            case _:
                await super().on_event(event)
                if isinstance(event, events.Resize):  # which also follows a suspension
                    self._canvas.refresh()
                    self._update()

    def _update(self, change: Callable[[], None] = lambda: None) -> None:
        """Any error ends the game, and is raised again once the terminal is restored."""
        try:
            change()
            if self.shell.pages:
                show_problems(self.shell, untold_problems())
                size = Size(*self.size)
                self._canvas.show(self.shell.draw(size), size.width)
                self._keep_time()
                self.shell.accompany()
        except Exception as error:
            self.failure = self.failure or error
            self.shell.unwind()
        if not self.shell.pages:
            self.exit()

    def _keep_time(self) -> None:
        """Tick the top page as often as it asks. A key press does not disturb the beat."""
        page = self.shell.top
        wanted = (page, page.interval) if page and page.interval else None
        if wanted != self._ticking:
            if self._ticker:
                self._ticker.stop()
            self._ticking = wanted
            self._ticker = self.set_interval(wanted[1], self._tick) if wanted else None

    def _tick(self) -> None:
        if self._ticking and self._ticking[0] is self.shell.top:
            self._update(self._ticking[0].tick)


def run(shell: Shell) -> int:
    """Play until the last page closes, and return the exit status. Raises `BadInput` for broken content."""
    app = FissionApp(shell)
    try:
        with on_stop(app.stop_soon):
            app.run()
    finally:
        shell.unwind()
    if app.failure:
        raise app.failure
    return app.return_code or 0

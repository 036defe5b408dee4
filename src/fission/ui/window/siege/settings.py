"""What rhythm players set: offset, scroll speed and keys."""

from contextlib import suppress

import pygame

from fission.core.problems import BadInput
from fission.siege.music import Score, Section
from fission.siege.rows import LEAD_IN
from fission.ui.audio.jukebox import Jukebox, jukebox
from fission.ui.audio.song_clock import SongClock
from fission.ui.present.menus.menu import MenuItem
from fission.ui.present.menus.settings import SettingsMenu
from fission.ui.present.siege.timing import BEAT_MS, Tapping
from fission.ui.text.i18n import _
from fission.ui.window.canvas import BLUE, DIM, GOLD, INK, NIGHT, WIDTH, Canvas
from fission.ui.window.keys import label, labels
from fission.ui.window.menus import Menu, PresentedMenu
from fission.ui.window.window import Key, Screen, Window

_METRONOME = Score("tick", {"tick": Section("C " * 16, kick="x...", snare="x...")})


def siege_settings(window: Window, *, calibrates: bool = True) -> Menu:
    """In the middle of a song the offset stays as it is, and the mixer has no room for the metronome."""
    values = window.settings.values

    def rebinding(title: str, keys: list[str]) -> MenuItem:
        return MenuItem(title, lambda: window.push(Rebinding(window, title, keys)), labels(keys))

    def own_items() -> dict[str, MenuItem]:
        return {
            "lanes": rebinding(_("Lane keys"), values.lane_keys),
            "towers": rebinding(_("Tower keys"), values.tower_keys),
            "calibrate": MenuItem(_("Calibrate the offset"), lambda: window.push(Calibration(window))),
        }

    offset = ["offset_ms", "calibrate"] if calibrates else []
    rows = ["scroll_speed", *offset, "lanes", "towers", "volume", "fullscreen", "language"]
    return PresentedMenu(window, SettingsMenu(window, rows, own_items), leave=lambda step: None)


class Rebinding(Screen):
    """Takes four keys in a row. A key that the other set has is swapped for the one that is given up."""

    overlay = True

    def __init__(self, window: Window, title: str, keys: list[str]) -> None:
        super().__init__(window)
        self._title = title
        self._keys = keys
        self._taken: list[str] = []

    def press(self, key: Key) -> None:
        values = self.window.settings.values
        if key.name == "escape":
            self.window.pop()
        elif key.place and key.place not in self._taken:
            self._taken.append(key.place)
        if len(self._taken) == len(self._keys):
            other = values.tower_keys if self._keys is values.lane_keys else values.lane_keys
            freed = [each for each in self._keys if each not in self._taken]
            other[:] = [freed.pop(0) if each in self._taken and freed else each for each in other]
            self._keys[:] = self._taken
            self.window.settings.store()
            self.window.pop()

    def draw(self, canvas: Canvas) -> None:
        canvas.veil(240)
        canvas.paragraph(self._title, 220, 48, GOLD)
        canvas.paragraph(_("Press four keys, from left to right. Esc cancels."), 310)
        for index, name in enumerate([*self._taken, "_", "", "", ""][:4]):
            canvas.panel((510 + 150 * index, 400, 130, 100), 255, GOLD if name == "_" else DIM)
            canvas.text(name if name == "_" else label(name), (575 + 150 * index, 450), 30, anchor="center")


class Calibration(Screen):
    """The player taps along by ear. Nothing moves with the beat, so that the eye cannot help."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._music: Jukebox | None = None
        with suppress(BadInput):
            self._music = jukebox((_METRONOME, 60_000_000 // BEAT_MS), window.settings.values.volume)
        self._taps = Tapping()
        self._start()

    def _start(self) -> None:
        self._clock = SongClock(self.window.clock, self._music, 0)
        self._clock.resume()

    @property
    def interval(self) -> float:
        return 1 / 60

    def tick(self) -> bool:
        self._clock.update()
        if self._clock.ms() > LEAD_IN + 4 * _METRONOME.bars * BEAT_MS:
            self._start()
        return True

    def close(self) -> None:
        self._clock.pause()

    def press(self, key: Key) -> None:
        if key.name in ("escape", "return"):
            (self.window.pop if key.name == "escape" else self._keep)()
        else:
            self._taps.tap(self._clock.ms(key.at) - LEAD_IN)

    def _keep(self) -> None:
        if self._taps.offset is not None:
            self.window.settings.values.offset_ms = self._taps.offset
            self.window.settings.store()
            self.window.pop()

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(NIGHT)
        canvas.veil(0)
        canvas.paragraph(_("Calibrate the offset"), 120, 48, GOLD)
        canvas.paragraph(
            _("Tap any key with the beat, by ear, eight times or more.")
            if self._music
            else _("There is no sound to calibrate by."),
            220,
        )
        pygame.draw.line(canvas.surface, DIM, (200, 420), (1400, 420), 2)
        for ms in range(-300, 301, 100):
            canvas.text(
                f"{ms:+}" if ms else "0", (WIDTH // 2 + 2 * ms, 490), 22, DIM if ms else INK, "center"
            )
        for error in self._taps.errors:
            canvas.surface.fill(BLUE, (WIDTH // 2 + 2 * error - 2, 385, 4, 70))
        if self._taps.offset is not None:
            canvas.surface.fill(GOLD, (WIDTH // 2 + 2 * self._taps.offset - 3, 365, 6, 110))
            canvas.button(
                (480, 580, 360, 60), _("Keep {ms:+} ms (Enter)").format(ms=self._taps.offset), self._keep
            )
        canvas.button((860, 580, 260, 60), _("Back"), self.window.pop)

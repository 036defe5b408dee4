"""A story in the window: its stage, the text box, the choices and the buttons."""

import re
from collections.abc import Callable
from functools import partial

import pygame

from fission.storage.sitting import Sitting
from fission.ui.common import preferences
from fission.ui.common.closing import closing_of
from fission.ui.common.farewell import farewell
from fission.ui.common.i18n import _
from fission.ui.common.narration import narrate
from fission.ui.common.pictures import Pictures
from fission.ui.common.play import WATCH_SECONDS, Play
from fission.ui.common.reading import TICK, Reading
from fission.ui.window import fonts
from fission.ui.window.canvas import BLUE, DIM, GOLD, HEIGHT, INK, RED, WIDTH, Action, Canvas
from fission.ui.window.menus import Entry, Menu, settings_menu
from fission.ui.window.story.history import History
from fission.ui.window.story.saves import load_menu, save_prompt
from fission.ui.window.window import Key, Screen, Window

_BOX = pygame.Rect(130, 580, 1340, 236)
_SIZE, _ROW, _ROWS = 32, 48, 3
_MIDDLE_SIZE, _MIDDLE_ROWS = 48, 8
_MOST_CHOICES = 6
_NOTICES = ("trouble", "saved", "passed_over", "scene_gone", "scene_changed")


class StoryScreen(Screen):
    def __init__(self, window: Window, sitting: Sitting, then: Callable[[], None] | None = None) -> None:
        """With `then` it is a scene of something larger, which goes on when it ends and does not save it."""
        super().__init__(window)
        self.play = Play(sitting)
        self.play.begin()
        self._then = then
        self._depth = len(window.screens)
        self._hurrying = False
        self._open()

    def _open(self) -> None:
        self.reading = Reading(self.play, self.window.settings, self.play.do, aloud=True)
        self._pictures = Pictures(self.reading.assets)
        self._page = self._first_row = self._chosen = 0

    def close(self) -> None:
        self.reading.hush()
        if not self._then:
            self.play.sitting.close()
            self.window.farewells = farewell(self.play.sitting, window=True)

    def reveal(self) -> None:
        self.reading.refresh()

    # Time

    @property
    def interval(self) -> float | None:
        ending = self._then and self.play.game.outcome
        return (
            TICK
            if self.reading.ticking or self._hurrying or ending
            else WATCH_SECONDS
            if self.play.watching
            else None
        )

    def tick(self) -> bool:
        reading = self.reading
        changed = reading.typing or self._hurrying
        if self.play.reload():
            changed = True
            if self.play.game is not reading.story:
                reading.hush()
                self._open()
                self.reading.complete()
        elif self._then and self.play.game.outcome:
            self._then()
        elif reading.tick() or self._hurrying:
            self._go_on()
            changed = True
        return changed

    # Input

    def _lines(self) -> list[str]:
        view = self.reading.view
        if not view.middle:
            return fonts.wrap(view.text.strip(), _SIZE, _BOX.width - 100)
        parts = re.split(r"\s{8,}", view.text.strip())  # which is how older scripts break a line
        return [line for part in parts for line in fonts.wrap(part, _MIDDLE_SIZE, 1300)]

    @property
    def _rows(self) -> int:
        return _MIDDLE_ROWS if self.reading.view.middle else _ROWS

    def _go_on(self) -> None:
        self._follow_page()
        if self.reading.typing:
            self.reading.complete()
        elif self.reading.view.choices or self.play.game.outcome:
            self._hurrying = False
        elif self._first_row + self._rows < len(self._lines()):
            self._first_row += self._rows
        else:
            self.reading.command("next")

    def _follow_page(self) -> None:
        if self._page != self.reading.page:
            self._page, self._first_row, self._chosen = self.reading.page, 0, -1

    def _choose(self, index: int) -> None:
        if 0 <= index < len(self.reading.view.choices):
            self.reading.command(f"choose {index + 1}")

    def _buttons(self) -> list[tuple[str, str, Action]]:
        window, reading = self.window, self.reading
        saving = [
            ("s", _("Save"), lambda: window.push(save_prompt(window, self.play))),
            ("l", _("Load"), lambda: window.push(load_menu(window, self._begin))),
        ]
        return [
            ("page up", _("Step back"), reading.back),
            ("h", _("History"), lambda: window.push(History(window, self.play.sitting.log))),
            ("a", _("Auto"), lambda: setattr(reading, "auto", not reading.auto)),
            *([] if self._then else saving),
            ("o", _("Settings"), self._settings),
        ]

    def _settings(self) -> None:
        self.window.push(
            settings_menu(self.window, lambda: [preferences.text_speed(self.window.settings.values)])
        )

    def _begin(self, sitting: Sitting) -> None:
        self.window.unwind(self._depth)
        self.window.push(StoryScreen(self.window, sitting))

    def _menu(self) -> None:
        def entries() -> list[Entry]:
            offered = [Entry(label, run) for key, label, run in self._buttons() if key in "slo"]
            return [Entry(_("Continue"), self.window.pop), *offered, Entry(_("Quit"), self.window.unwind)]

        self._hurrying = False
        self.window.push(Menu(self.window, _("Menu"), entries))

    def press(self, key: Key) -> None:
        self._follow_page()
        count = len(self.reading.view.choices)
        keyed = {name: run for name, _label, run in self._buttons()}
        keyed |= {
            "left": self.reading.back,
            "tab": self.reading.skip,
            "escape": self._menu,
            "q": self.window.unwind,
        }
        if key.name in keyed:
            keyed[key.name]()
        elif count and key.name in ("up", "down"):
            self._chosen = (self._chosen + 1 if key.name == "down" else max(0, self._chosen) - 1) % count
        elif count and key.name in ("return", "space"):
            self._choose(self._chosen)  # none is selected at first, so that a hasty key makes no choice
        elif key.name.isdecimal():
            self._choose(int(key.name) - 1)
        elif key.name == "ctrl":
            self._hurrying = True
        elif key.name in ("return", "space", "right", "page down"):
            self._go_on()

    def release(self, key: Key) -> None:
        self._hurrying &= key.name != "ctrl"

    def blur(self) -> None:
        self._hurrying = False

    def click(self, at: tuple[int, int], button: int) -> None:
        (self._menu if button == pygame.BUTTON_RIGHT else self._go_on)()

    def scroll(self, rows: int) -> None:
        if rows < 0:
            self._hurrying = False
            self.window.push(History(self.window, self.play.sitting.log))
        elif count := len(self.reading.view.choices):
            self._chosen = (self._chosen + 1) % count

    # Output

    def draw(self, canvas: Canvas) -> None:
        self._follow_page()
        view = self.reading.view
        canvas.surface.blit(self._pictures.stage(view.images))
        if self.window.screens[-1] is not self:
            return
        if self.play.game.outcome:
            self._draw_ending(canvas)
            return
        if view.middle and not view.choices:
            self._draw_middle(canvas)
        elif view.text.strip() or view.speaker:
            self._draw_box(canvas)
        self._draw_choices(canvas)
        canvas.button((WIDTH - 150, 20, 130, 48), _("Skip"), self.reading.skip, size=24)
        x = _BOX.right - 24
        for key, label, run in reversed(self._buttons()):
            x -= (width := fonts.width(label, 20) + 32)
            hovered = canvas.hotspot((x, _BOX.bottom - 40, width, 36), run)
            lit = hovered or (key == "a" and self.reading.auto)
            canvas.text(
                f"[{label}]" if lit else label,
                (x + width // 2, _BOX.bottom - 22),
                20,
                GOLD if lit else DIM,
                "center",
            )
        for row, happened in enumerate([each for each in self.play.latest if each.type in _NOTICES][:3]):
            text = fonts.wrap(narrate(happened), 22, 1350)[0]
            canvas.panel((20, 20 + 46 * row, fonts.width(text, 22) + 30, 40))
            canvas.text(text, (35, 23 + 46 * row), 22, RED if happened.type == "trouble" else BLUE)

    def _draw_box(self, canvas: Canvas) -> None:
        reading, lines = self.reading, self._lines()
        canvas.panel(_BOX, 220, "#5a584c")
        if reading.view.speaker:
            canvas.text(
                reading.view.speaker[:60], (_BOX.left + 40, _BOX.top + 8), _SIZE, reading.colour or GOLD
            )
        first = max(0, len(lines) - _ROWS) if reading.view.choices else self._first_row
        letters = reading.typed - sum(map(len, lines[:first])) if reading.typing else 10**6
        for row, line in enumerate(lines[first : first + _ROWS]):
            at = (_BOX.left + 40, _BOX.top + 54 + row * _ROW)
            canvas.text(line, at, _SIZE, INK, letters=max(0, min(len(line), letters)))
            letters -= len(line)
        if not (reading.typing or reading.view.choices):
            x, y = _BOX.right - 40, _BOX.bottom - 72
            pygame.draw.polygon(canvas.surface, GOLD, [(x - 10, y), (x + 10, y), (x, y + 14)])

    def _draw_middle(self, canvas: Canvas) -> None:
        lines = self._lines()[self._first_row :][:_MIDDLE_ROWS]
        top = HEIGHT // 2 - 36 * len(lines)
        canvas.panel((-20, top - 24, WIDTH + 40, 72 * len(lines) + 48), 170)
        for line in lines:
            top = canvas.text(line.strip(), (WIDTH // 2, top), _MIDDLE_SIZE, INK, "midtop").bottom

    def _draw_choices(self, canvas: Canvas) -> None:
        choices = list(enumerate(self.reading.view.choices))
        first = max(0, min(self._chosen - _MOST_CHOICES // 2, len(choices) - _MOST_CHOICES))
        shown = choices[first : first + _MOST_CHOICES]
        for row, (index, text) in enumerate(shown):
            rect = (300, 300 - 44 * len(shown) + 88 * row, 1000, 80)
            canvas.button(
                rect, f"{index + 1}. {text}", partial(self._choose, index), lit=index == self._chosen
            )
        if len(shown) < len(choices):
            canvas.text(f"↑↓ {len(choices)}", (1320, 520), 26, GOLD)

    def _draw_ending(self, canvas: Canvas) -> None:
        if not self._then:
            canvas.veil(170)
            canvas.paragraph(closing_of(self.play.game).headline, 290, 56, GOLD)
            offers = [
                (_("Step back"), self.reading.back),
                (_("Start again"), self._restart),
                (_("Quit"), self.window.unwind),
            ]
            for index, (label, run) in enumerate(offers):
                canvas.button((395 + 280 * index, 440, 250, 60), label, run)

    def _restart(self) -> None:
        sitting = Sitting.new(self.play.sitting.setup)
        sitting.watching = self.play.watching
        self._begin(sitting)

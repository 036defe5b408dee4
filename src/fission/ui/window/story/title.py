"""The window's title screen for a work that has a `project.toml`."""

from contextlib import suppress
from pathlib import Path

import pygame

from fission.files import pictures
from fission.modes.story.setup import ScriptSetup
from fission.session.session import Session
from fission.ui.present.menus.menu import Open, Play
from fission.ui.present.menus.title import ProjectTitle
from fission.ui.window.canvas import DIM, GOLD, HEIGHT, NIGHT, SIZE, WIDTH, Canvas
from fission.ui.window.menus import PresentedMenu, follow
from fission.ui.window.story.screen import dress, play_story
from fission.ui.window.window import Window

_PANEL = pygame.Rect(-20, -20, 560, HEIGHT + 40)


class TitleScreen(PresentedMenu):
    overlay = False

    def __init__(self, window: Window, setup: ScriptSetup, record: Path | None = None) -> None:
        self._source, self._title = setup.script, ProjectTitle(window, setup, record)
        super().__init__(window, self._title, self._go_to)
        self._cover = pygame.Surface(SIZE)
        self._cover.fill(NIGHT)
        with suppress(pictures.Unreadable):
            if cover := self.view.cover:
                width, height = cover.width, cover.height
                scale = min(max(WIDTH / width, HEIGHT / height), pictures.LARGEST_SIDE / max(width, height))
                size = round(width * scale) or 1, round(height * scale) or 1
                image = pictures.load(Path(cover.file), size)
                self._cover.blit(image, image.get_rect(center=self._cover.get_rect().center))
        dress(self._source)

    def open(self) -> None:
        """Show this screen, after any splash screen."""
        self.window.push(self)
        follow(self.window, self._title.splash(self._play), self._go_to)

    def reveal(self) -> None:
        dress(self._source)
        super().reveal()

    def back(self) -> None:
        """Esc, which closes the menus above, does not quit."""

    def _go_to(self, step: Play | Open) -> None:
        if isinstance(step, Play):
            follow(self.window, self._title.start(step.session, self._play), self._go_to)

    def _play(self, session: Session) -> None:
        self.window.unwind(1)
        play_story(self.window, session)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.blit(self._cover)
        canvas.panel(_PANEL, 215)
        middle, room = _PANEL.right // 2, _PANEL.right - 60
        top = canvas.paragraph(self.title[:60], 110, 52, GOLD, room, middle)
        top = canvas.paragraph(self.text[:60], top, 26, DIM, room, middle)
        self.draw_entries(canvas, max(380, top + 20), middle, 360)

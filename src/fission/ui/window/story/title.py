"""The window's title screen for a Ren'Py project, or a work that has a `project.toml`."""

from contextlib import suppress
from pathlib import Path

import pygame

from fission.files import pictures
from fission.modes.story.setup import ScriptSetup
from fission.session.session import Session
from fission.ui.present.menus.menu import Open, Play
from fission.ui.present.menus.title import ProjectTitle
from fission.ui.present.presenter import Layer
from fission.ui.present.scene.assets import Assets
from fission.ui.present.scene.title_page import TitleMusic, TitlePage
from fission.ui.window.canvas import DIM, GOLD, HEIGHT, NIGHT, SIZE, WIDTH, Canvas
from fission.ui.window.menus import PresentedMenu, follow
from fission.ui.window.story.screen import dress, play_story
from fission.ui.window.story.stage import Stage
from fission.ui.window.window import Window

_PANEL = pygame.Rect(-20, -20, 560, HEIGHT + 40)


class TitleScreen(PresentedMenu):
    overlay = False

    def __init__(self, window: Window, setup: ScriptSetup, record: Path | None = None) -> None:
        self._source, self._title = setup.script, ProjectTitle(window, setup, record)
        super().__init__(window, self._title, self._go_to)
        assets = Assets(setup.script, setup.script.compile(), window)
        self._page, self._stage = TitlePage(assets), Stage(assets)
        #: The project's own title, unless `project.toml` gives it a cover.
        self._is_own = assets.theme.is_own and not self.view.cover
        self._layers: tuple[Layer, ...] = ()
        self._music = TitleMusic(self._page.music(), window.settings.values)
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
        if self.window.screens[-1] is self:
            self._music.play()

    def reveal(self) -> None:
        dress(self._source)
        super().reveal()
        self._layers = ()
        self._music.play()

    def close(self) -> None:
        self._music.stop()

    def back(self) -> None:
        """Esc, which closes the menus above, does not quit."""

    def _go_to(self, step: Play | Open) -> None:
        if isinstance(step, Play):
            follow(self.window, self._title.start(step.session, self._play), self._go_to)

    def _play(self, session: Session) -> None:
        self.close()
        self.window.unwind(1)
        play_story(self.window, session)

    def draw(self, canvas: Canvas) -> None:
        if self._is_own:
            entries = self.view.entries
            self._layers = self._layers or self._page.layers({each.action: each.label for each in entries})
            canvas.surface.fill("black")
            self._stage.overlay(canvas, self._layers, self._send, entries[self._index % len(entries)].action)
            return
        canvas.surface.blit(self._cover)
        canvas.panel(_PANEL, 215)
        middle, room = _PANEL.right // 2, _PANEL.right - 60
        top = canvas.paragraph(self.title[:60], 110, 52, GOLD, room, middle)
        top = canvas.paragraph(self.text[:60], top, 26, DIM, room, middle)
        self.draw_entries(canvas, max(380, top + 20), middle, 360)

"""Drives the real window on SDL's dummy drivers, by a clock that the test holds."""

import pygame

from fission.session.settings import SettingsFile
from fission.ui.window.canvas import SIZE
from fission.ui.window.window import Window


class Driver:
    def __init__(self):
        self.now = 0.0
        self.window = Window(SettingsFile(), lambda: self.now)
        self.settings = self.window.settings.values
        self.settings.skip_unread = True
        self.resize(*SIZE)

    def open(self, screen):
        self.window.push(screen)
        self.window.step()
        return screen

    def resize(self, *size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        return self.send(pygame.WINDOWRESIZED)

    def send(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        self.window.step()
        return self.text

    def key(self, kind, name):
        place = getattr(pygame, f"KSCAN_{name.upper()}", 0)
        return self.send(kind, key=pygame.key.key_code(name), scancode=place)

    def press(self, *names):
        for name in names:
            self.key(pygame.KEYDOWN, name)
            self.key(pygame.KEYUP, name)
        return self.text

    def click(self, target, button=1):
        """A text that is on show, or a point of the stage."""
        if isinstance(target, str):
            self.window.draw()
            target = next(rect.center for text, rect in reversed(self.window.canvas.texts) if target in text)
        frame = pygame.Rect((0, 0), SIZE).fit(pygame.display.get_surface().get_rect())
        at = (frame.x + target[0] * frame.w // SIZE[0], frame.y + target[1] * frame.h // SIZE[1])
        return self.send(pygame.MOUSEBUTTONDOWN, pos=at, button=button)

    def wheel(self, rows):
        return self.send(pygame.MOUSEWHEEL, y=-rows)

    def wait(self, seconds, rate=30):
        for _ in range(round(seconds * rate)):
            self.now += 1 / rate + 1e-9
            self.window.step()
        return self.text

    @property
    def text(self):
        return "\n".join(text for text, _ in self.window.canvas.texts)

import pygame
import pytest

from tests.support.windows import Driver


@pytest.fixture
def driver(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    driver = Driver()
    yield driver
    driver.window.unwind()
    pygame.display.quit()
    pygame.mixer.quit()

"""What a screen draws on: a 1600×832 surface, with text, panels and things to click."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame.typing import RectLike

from fission.ui.window import fonts
from fission.ui.window.fonts import Colour

WIDTH, HEIGHT = SIZE = (1600, 832)

INK = "#ece7d5"
DIM = "#a39f8c"
_GREYED = "#75725f"
GOLD = "#f2c14e"
RED = "#ff6b57"
GREEN = "#9bd46a"
BLUE = "#7cc7e8"
NIGHT = "#11120f"

Callback = Callable[[], object]


@lru_cache(maxsize=64)
def _panel(
    size: tuple[int, int], fill: Colour, alpha: int, border: Colour | None, radius: int
) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(surface, (*pygame.Color(fill)[:3], alpha), surface.get_rect(), border_radius=radius)
    if border:
        pygame.draw.rect(surface, border, surface.get_rect(), 2, border_radius=radius)
    return surface


class Canvas:
    def __init__(self, surface: pygame.Surface, mouse: tuple[int, int]) -> None:
        self.surface = surface
        self.mouse = mouse
        self.hotspots: list[tuple[pygame.Rect, Callback]] = []
        #: Every text of this frame, and where it is.
        self.texts: list[tuple[str, pygame.Rect]] = []

    def text(
        self,
        text: str,
        at: tuple[int, int],
        size: int = 28,
        colour: Colour = INK,
        anchor: str = "topleft",
        letters: int | None = None,
    ) -> pygame.Rect:
        image = fonts.render(text, size, colour, letters)
        rect = image.get_rect(**{anchor: at})
        self.surface.blit(image, rect)
        self.texts.append((text[:letters], rect))
        return rect

    def paragraph(
        self,
        text: str,
        top: int,
        size: int = 28,
        colour: Colour = INK,
        room: int = 1200,
        centre: int = WIDTH // 2,
    ) -> int:
        """Centred. Returns where it ends."""
        for line in fonts.wrap(text, size, room):
            top = self.text(line.strip(), (centre, top), size, colour, "midtop").bottom
        return top

    def panel(
        self, rect: RectLike, alpha: int = 215, border: Colour | None = None, fill: Colour = NIGHT
    ) -> None:
        rect = pygame.Rect(rect)
        self.surface.blit(_panel(rect.size, fill, alpha, border, 0 if rect.size == SIZE else 10), rect)

    def hotspot(self, rect: RectLike, action: Callback) -> bool:
        """Returns whether the mouse is over it."""
        self.hotspots.append((pygame.Rect(rect), action))
        return pygame.Rect(rect).collidepoint(self.mouse)

    def button(
        self, rect: RectLike, label: str, action: Callback | None, *, lit: bool = False, size: int = 26
    ) -> None:
        """Without an action it is greyed."""
        rect = pygame.Rect(rect)
        lit |= action is not None and self.hotspot(rect, action)
        self.panel(rect, 230, GOLD if lit else "#5a584c", "#33301f" if lit else NIGHT)
        lines = fonts.wrap(label, size, rect.width - 24)[: max(1, rect.height // (size * 3 // 2))]
        for row, line in enumerate(lines):
            y = rect.centery + (2 * row + 1 - len(lines)) * size * 3 // 4
            self.text(line, (rect.centerx, y), size, GOLD if lit else INK if action else _GREYED, "center")

    def veil(self, alpha: int = 205) -> None:
        """Dim all that is drawn, and put it out of the mouse's reach."""
        self.panel(((0, 0), SIZE), alpha)
        self.hotspots.clear()
        self.texts.clear()

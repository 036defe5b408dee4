"""What stands still on the field: the ground, the ways across it, and the towers' bases."""

import math
from functools import cache

import pygame

from fission.core.grid import Point
from fission.siege.field import COLUMNS, ENTRY, EXIT, ROWS, TILE, centre
from fission.siege.state import Tower
from fission.ui.present.siege.landscapes import Scenery
from fission.ui.present.siege.view import FieldView
from fission.ui.window.canvas import GOLD
from fission.ui.window.siege.sprites import disc, sprite

SIZE = (COLUMNS * TILE, ROWS * TILE)
#: The lamp round each tower shows the power in this many steps: by its length, and by its colour.
LAMP_STEPS = 5
_LAMPS = ("#ff6b57", "#ff6b57", "#f29e4c", "#f2c14e", "#dfe6ea", "#dfe6ea")


def _bare(scenery: Scenery) -> pygame.Surface:
    surface = pygame.Surface(SIZE).convert()
    for each in scenery.patches:
        pygame.draw.rect(
            surface, each.colour, (each.x, each.y, each.width, each.height), border_radius=each.radius
        )
    for prop in scenery.props:
        surface.blit(sprite(prop.sprite, 0, prop.size), (prop.x - prop.size // 2, prop.y - prop.size // 2))
    surface.blit(disc(30, (20, 6, 4, 230)), (ENTRY.x * TILE + 1, ENTRY.y * TILE + 1))
    surface.blit(sprite("gate"), (EXIT.x * TILE, EXIT.y * TILE))
    return surface


class Ground:
    def __init__(self, view: FieldView) -> None:
        self._surface = self._bare = _bare(view.scenery)
        self._towers: list[Tower] | None = None
        self._lamp: int | None = None
        if view.has_flyers:
            start, end = pygame.Vector2(centre(ENTRY)), pygame.Vector2(centre(EXIT))
            for n in range(3, 78):
                pygame.draw.aacircle(self._bare, "#b8763a", start.lerp(end, n / 80), 2)

    def surface(self, view: FieldView, lamp: int | None) -> pygame.Surface:
        """The ground, drawn anew only after building, and its bases only when the power moves a step."""
        if rebuilt := self._towers != view.towers:
            self._surface = self._bare.copy()
            self._draw_way(view.route, view.scenery.arrows)
        if rebuilt or self._lamp != lamp:
            for tower in view.towers:
                tile = (tower.position.x * TILE, tower.position.y * TILE, TILE, TILE)
                self._surface.blits([(self._bare, tile, tile), (_base(tower.level, lamp), tile)])
        self._towers, self._lamp = view.towers, lamp
        return self._surface

    def _draw_way(self, way: list[Point], colour: str) -> None:
        for cell, onward in zip(way[1::2], way[2::2], strict=False):
            (x, y), (dx, dy) = centre(cell), onward.minus(cell)
            chevron = [
                (x - 4 * dx + 8 * dy, y - 4 * dy + 8 * dx),
                (x + 4 * dx, y + 4 * dy),
                (x - 4 * dx - 8 * dy, y - 4 * dy - 8 * dx),
            ]
            pygame.draw.lines(self._surface, colour, False, chevron, 3)


@cache
def _base(level: int, lamp: int | None) -> pygame.Surface:
    base = sprite("base").copy()
    if lamp is not None:
        sweep = math.tau * max(0.4, lamp) / LAMP_STEPS
        pygame.draw.arc(base, _LAMPS[lamp], (8, 8, 48, 48), math.pi / 2 - sweep, math.pi / 2, 3)
    if level > 1:
        pygame.draw.rect(base, GOLD, (4, 4, 56, 56), level, border_radius=12)
        for n in range(level):
            pip = (TILE // 2 + 13 * n - 13 * (level - 1) // 2, 58)
            pygame.draw.aacircle(base, "#14191d", pip, 6)
            pygame.draw.aacircle(base, GOLD, pip, 4)
    return base

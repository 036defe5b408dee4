"""The siege's art, drawn from one SVG file at any size and angle."""

import io
from functools import cache, lru_cache

import pygame

from fission.siege.rules import EnemyKind
from fission.ui.present.siege.looks import looks_of, sprites

#: Sprites turn in steps of so many degrees.
TURN = 10


@cache
def sprite(name: str, degrees: int = 0, size: int = 64, otherwise: str = "soldier") -> pygame.Surface:
    """Turned clockwise from east. What an author adds is drawn as `otherwise`."""
    group = sprites().get(name) or sprites()[otherwise]
    turned = f'<g transform="rotate({degrees})">{group}</g>'
    svg = f'<svg viewBox="-32 -32 64 64" width="{size}" height="{size}">{turned}</svg>'
    return pygame.image.load(io.BytesIO(svg.encode()), "sprite.svg").convert_alpha()


def enemy_sprite(name: str, kind: EnemyKind, degrees: int = 0, size: int = 64) -> pygame.Surface:
    return sprite(next(each for each in looks_of(name, kind) if each in sprites()), degrees, size)


@lru_cache(maxsize=64)
def shadow(picture: pygame.Surface) -> pygame.Surface:
    return pygame.mask.from_surface(picture).to_surface(setcolor=(0, 0, 0, 100), unsetcolor=(0, 0, 0, 0))


@cache
def disc(radius: int, colour: tuple[int, int, int, int], ring: int = 0) -> pygame.Surface:
    surface = pygame.Surface((2 * radius + 2,) * 2, pygame.SRCALPHA)
    pygame.draw.circle(surface, colour, (radius + 1,) * 2, radius, ring)
    return surface

"""The siege's art, drawn from one SVG file at any size and angle."""

import io
from functools import cache, lru_cache
from xml.etree import ElementTree

import pygame

from fission.files.folders import CONTENT
from fission.siege.rules import EnemyKind, Trait
from fission.ui.text.siege_words import costume

#: Sprites turn in steps of so many degrees.
TURN = 10
_LIKENESSES: dict[Trait, str] = {
    "plain": "soldier",
    "flying": "plane",
    "armoured": "tank",
    "shielded": "riot_guard",
    "swarming": "rat",
}


@cache
def _groups() -> dict[str, str]:
    sheet = ElementTree.parse(CONTENT / "art" / "siege.svg").getroot()
    for element in sheet.iter():
        element.tag = element.tag.rpartition("}")[2]
    return {group.attrib["id"]: ElementTree.tostring(group, encoding="unicode") for group in sheet}


@cache
def sprite(name: str, degrees: int = 0, size: int = 64, otherwise: str = "soldier") -> pygame.Surface:
    """Turned clockwise from east. What an author adds is drawn as `otherwise`."""
    group = _groups().get(name) or _groups()[otherwise]
    turned = f'<g transform="rotate({degrees})">{group}</g>'
    svg = f'<svg viewBox="-32 -32 64 64" width="{size}" height="{size}">{turned}</svg>'
    return pygame.image.load(io.BytesIO(svg.encode()), "sprite.svg").convert_alpha()


def enemy_sprite(name: str, kind: EnemyKind, degrees: int = 0, size: int = 64) -> pygame.Surface:
    """A kind that an author adds looks like the one of ours that has its trait."""
    likeness = "boss" if kind.boss else _LIKENESSES[kind.trait]
    drawn = (each for own in (name, likeness) for each in (costume(own), own) if each in _groups())
    return sprite(next(drawn), degrees, size)


@lru_cache(maxsize=64)
def shadow(picture: pygame.Surface) -> pygame.Surface:
    return pygame.mask.from_surface(picture).to_surface(setcolor=(0, 0, 0, 100), unsetcolor=(0, 0, 0, 0))


@cache
def disc(radius: int, colour: tuple[int, int, int, int], ring: int = 0) -> pygame.Surface:
    surface = pygame.Surface((2 * radius + 2,) * 2, pygame.SRCALPHA)
    pygame.draw.circle(surface, colour, (radius + 1,) * 2, radius, ring)
    return surface

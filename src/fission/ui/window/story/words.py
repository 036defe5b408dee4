"""Draws a layer's text."""

import math
from functools import lru_cache

import pygame

from fission.story.theme import LARGEST_LETTER
from fission.ui.present.presenter import Words
from fission.ui.window import fonts

_THICKEST = 16


def write(surface: pygame.Surface, words: Words, x: float, y: float, opacity: float) -> None:
    """`words` is in the pixels of the surface."""
    for number, (runs, indent) in enumerate(zip(words.rows, words.indents, strict=True)):
        top, left = y + number * words.row_height, x + indent
        if not -2 * words.row_height < top < surface.height:
            continue
        baseline = top + fonts.ascent(words.size * words.tallest, words.font)
        for text, style in runs[::-1] if fonts.is_leftward("".join(text for text, _ in runs)) else runs:
            size = max(1, min(LARGEST_LETTER, math.floor(words.size * style.scale + 0.25)))
            face = fonts.Face(style.bold, style.italic, style.underlined, style.struck, words.font)
            if left > surface.width:
                break
            copies = [*words.outlines, (0, style.colour or words.colour, 0, 0)]
            for width, colour, across, down in copies:
                image = _thickened(text, size, colour[:7], face, reach := min(_THICKEST, math.ceil(width)))
                image.set_alpha(round(opacity * int(colour[7:] or "ff", 16)))
                surface.blit(image, (left + across - reach, baseline - fonts.baseline(size) + down - reach))
            left += fonts.width(text, size, face)


@lru_cache(maxsize=256)
def _thickened(text: str, size: int, colour: str, face: fonts.Face, reach: int) -> pygame.Surface:
    letters = fonts.render(text, size, colour, None, face)
    image = pygame.Surface((letters.width + 2 * reach, letters.height + 2 * reach), pygame.SRCALPHA)
    for turn in range(steps := min(16, 8 * reach) or 1):
        x, y = pygame.Vector2(reach, 0).rotate(360 * turn / steps)
        image.blit(letters, (reach + round(x), reach + round(y)))
    return image

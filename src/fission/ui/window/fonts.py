"""Finds a font that covers a text, and measures, wraps and renders with it."""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache

import pygame
from pygame import freetype

from fission.core.text import printable
from fission.files.folders import CONTENT
from fission.ui.text.breaks import unbreakables

BUNDLED = CONTENT / "fonts" / "NotoSansSC-Common.otf"
#: System fonts: those with Chinese, to try before our own, and those with other scripts, to try after it.
CHINESE = ("notosanscjksc", "sourcehansanssc", "pingfangsc", "microsoftyahei", "wenquanyimicrohei")
OTHERS = ("notosans", "dejavusans", "segoeui", "arialunicodems", "arial", "liberationsans", "malgungothic")

Colour = str | tuple[int, int, int]


@cache
def _open(path: str) -> freetype.Font:
    """Of a collection, the face for Simplified Chinese."""
    freetype.init()
    with suppress(OSError, pygame.error):
        for index in range(10 if path.endswith(".ttc") else 0):
            if (face := freetype.Font(path, font_index=index)).name.endswith("SC"):
                return face
    return freetype.Font(path)


@cache
def _system(name: str) -> freetype.Font | None:
    with warnings.catch_warnings(action="ignore"), suppress(OSError, pygame.error):
        return _open(path) if (path := pygame.font.match_font(name)) else None
    return None


def _candidates() -> Iterator[freetype.Font]:
    yield from filter(None, map(_system, CHINESE))
    yield _open(str(BUNDLED))
    yield from filter(None, map(_system, OTHERS))
    freetype.init()
    yield freetype.Font(None)  # pygame's own, which has all of Europe's accents


def missing(font: freetype.Font, text: str) -> int:
    """`pygame.font` measures a missing glyph as it does any other. Only `freetype` tells them apart."""
    return sum(each is None for each in font.get_metrics("".join(set(text) - {" "}), size=20))


@lru_cache(maxsize=2048)
def font_for(text: str) -> freetype.Font:
    covering = (font for font in _candidates() if not missing(font, text))
    return next(covering, None) or min(_candidates(), key=lambda font: missing(font, text))


@lru_cache(maxsize=8192)
def _advance(font: freetype.Font, text: str, size: int) -> int:
    return round(sum(each[4] if each else size for each in font.get_metrics(text, size=size)))


def width(text: str, size: int) -> int:
    return _advance(font_for(text), text, size)


@lru_cache(maxsize=512)
def render(text: str, size: int, colour: Colour, letters: int | None = None) -> pygame.Surface:
    """One line, or its first letters, one and a half times as high as its size."""
    text = printable(text)
    font, shown = font_for(text), text[:letters]
    surface = pygame.Surface((min(4000, _advance(font, shown, size) + 2), size * 3 // 2), pygame.SRCALPHA)
    if shown.strip():
        font.origin = True
        font.render_to(surface, (0, size * 9 // 8), shown, pygame.Color(colour), size=size)
    return surface


@lru_cache(maxsize=512)
def wrap(text: str, size: int, room: int) -> list[str]:
    """Break at spaces, and between Chinese characters. A word wider than the line is cut."""
    font, lines, used = font_for(text), [""], 0
    for word in unbreakables(printable(text)):
        for piece in word if _advance(font, word, size) > room else [word]:
            if (used := used + _advance(font, piece, size)) <= room:
                lines[-1] += piece
            elif not piece.isspace():
                lines.append(piece)
                used = _advance(font, piece, size)
    return lines

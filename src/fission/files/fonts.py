"""Finds the fonts of this machine, and which letters each has."""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import pygame
from pygame import freetype

from fission.files.folders import CONTENT

BUNDLED = CONTENT / "fonts" / "NotoSansSC-Common.otf"
#: System fonts: those with Chinese, to try before our own, and those with other scripts, to try after it.
CHINESE = ("notosanscjksc", "sourcehansanssc", "pingfangsc", "microsoftyahei", "wenquanyimicrohei")
OTHERS = ("notosans", "dejavusans", "segoeui", "arialunicodems", "arial", "liberationsans", "malgungothic")


@cache
def open_font(path: Path) -> freetype.Font | None:
    """Of a collection, the face for Simplified Chinese. None if the file is no font that scales."""
    freetype.init()
    with suppress(OSError, ValueError, pygame.error):
        for index in range(10 if path.suffix == ".ttc" else 0):
            if (face := freetype.Font(path, font_index=index)).name.endswith("SC"):
                return face
    with suppress(OSError, ValueError, pygame.error):
        return font if (font := freetype.Font(path)).scalable else None
    return None


@cache
def system_font(name: str) -> freetype.Font | None:
    with warnings.catch_warnings(action="ignore"):
        return open_font(Path(path)) if (path := pygame.font.match_font(name)) else None


def usual_fonts() -> Iterator[freetype.Font]:
    """The fonts to try for a letter, the likeliest first."""
    yield from filter(None, map(system_font, CHINESE))
    yield from filter(None, [open_font(BUNDLED)])
    yield from filter(None, map(system_font, OTHERS))
    own = Path(pygame.__file__).with_name(freetype.get_default_font())  # it has all of Europe's accents
    yield from filter(None, [open_font(own)])


def has(font: freetype.Font, text: str) -> bool:
    """`pygame.font` measures a missing glyph as it does any other. Only `freetype` tells them apart."""
    return None not in font.get_metrics("".join(set(text) - {" "}), size=20)


@lru_cache(maxsize=4096)
def font_with(letter: str) -> freetype.Font | None:
    """A usual font that has it, or else any that is installed."""
    if usual := next((font for font in usual_fonts() if has(font, letter)), None):
        return usual
    installed = filter(None, map(system_font, sorted(pygame.font.get_fonts())))
    return next((font for font in installed if has(font, letter)), None)

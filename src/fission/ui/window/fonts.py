"""Measures, wraps and renders text. Each run gets a font that has its letters, and its own direction."""

from functools import cache, lru_cache
from itertools import chain, groupby
from pathlib import Path
from typing import NamedTuple
from unicodedata import bidirectional, category, name, normalize

import pygame
from pygame import freetype

from fission.core.text import printable
from fission.files.fonts import font_with, has, open_font, system_font, usual_fonts
from fission.ui.text.breaks import unbreakables, wrap_by

Colour = str | tuple[int, int, int]

#: Scripts whose letters change with their neighbours, by the first word of a letter's name.
_SHAPED = {"ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAI": "Thai", "DEVANAGARI": "Deva"}
_SHAPED |= {"BENGALI": "Beng", "TAMIL": "Taml", "TELUGU": "Telu", "KHMER": "Khmr", "MYANMAR": "Mymr"}
_LEFTWARD = {"R": True, "AL": True, "L": False, "EN": False, "AN": False}
_WIDEST = 4000
_own: list[freetype.Font] = []


class Face(NamedTuple):
    bold: bool = False
    italic: bool = False
    underlined: bool = False
    struck: bool = False
    font: str = ""  # a file, to be used wherever it has the letters


REGULAR = Face()


class Run(NamedTuple):
    text: str
    font: freetype.Font
    leftward: bool = False
    script: str = ""  # if it has to be shaped


def prefer(path: Path | None) -> None:
    """Use a story's own font wherever it has the letters, or with None go back to the usual ones."""
    if (wanted := [font] if path and (font := open_font(path)) else []) != _own:
        _own[:] = wanted
        for cached in (_fonts_for, runs, width, render, wrap):
            cached.cache_clear()


def _opened(file: str) -> list[freetype.Font]:
    """A bare name is that of a font which comes with Ren'Py, and which this machine may have too."""
    font = file and (open_font(Path(file)) if Path(file).is_absolute() else system_font(Path(file).stem))
    return [font] if font else []


def _first(file: str) -> freetype.Font:
    return next(chain(_opened(file), _own, usual_fonts()))


def ascent(size: float, file: str) -> float:
    """How far below the top of a row the letters of this font stand."""
    return size * _first(file).get_sized_ascender(1000) / 1000


def line_height(size: float, file: str) -> float:
    return ascent(size, file) + size * abs(_first(file).get_sized_descender(1000)) / 1000


@lru_cache(maxsize=2048)
def _fonts_for(word: str, first: str = "") -> list[freetype.Font]:
    """For each letter. A word is set in one font if any has all of it."""
    if whole := next((font for font in chain(_opened(first), _own, usual_fonts()) if has(font, word)), None):
        return [whole] * len(word)
    return [font_with(letter) or next(usual_fonts()) for letter in word]


def is_leftward(text: str) -> bool:
    """Whether its first letter is of a script that is written from right to left."""
    return next(
        (bidirectional(each) != "L" for each in text if bidirectional(each) in ("L", "R", "AL")), False
    )


def _directions(text: str) -> list[bool]:
    """For each letter. Spaces and marks go with their neighbours if those agree, and else with the line."""
    line = is_leftward(text)
    stretches = [
        (way, len(list(run))) for way, run in groupby(_LEFTWARD.get(bidirectional(each)) for each in text)
    ]
    ways = [line, *(way for way, _ in stretches), line]
    directions: list[bool] = []
    for at, (way, length) in enumerate(stretches):
        between = ways[at] if ways[at] == ways[at + 2] else line
        directions += [bool(between if way is None else way)] * length
    return directions


@lru_cache(maxsize=2048)
def runs(text: str, first: str = "") -> list[Run]:
    """From left to right, as they stand on the screen."""
    text = normalize("NFC", printable(text))
    if text.isascii() and not (_own or first):
        return [Run(text, _fonts_for("a")[0])]
    fonts: list[freetype.Font] = []
    for word in unbreakables(text):
        fonts += [fonts[-1]] * len(word) if fonts and word.isspace() else _fonts_for(word, first)
    found = []
    for (font, leftward), letters in groupby(
        zip(text, fonts, _directions(text), strict=True), lambda each: each[1:]
    ):
        run = "".join(letter for letter, *_ in letters)
        scripts = (_SHAPED.get(name(each, "").partition(" ")[0]) for each in run if category(each)[0] == "L")
        found.append(Run(run, font, leftward, next(filter(None, scripts), "Arab" if leftward else "")))
    ways = [
        list(same)[:: -1 if leftward else 1] for leftward, same in groupby(found, lambda run: run.leftward)
    ]
    return [run for way in (ways[::-1] if is_leftward(text) else ways) for run in way]


@cache
def _shaper(path: str, size: int) -> pygame.font.Font:
    """Only `pygame.font` has HarfBuzz."""
    pygame.font.init()
    return pygame.font.Font(path, size)


def _shaping(run: Run, size: int, face: Face) -> pygame.font.Font:
    font = _shaper(run.font.path, size)
    font.set_script(run.script)
    font.set_direction(pygame.DIRECTION_RTL if run.leftward else pygame.DIRECTION_LTR)
    font.bold, font.italic = face.bold, face.italic
    return font


def _styled(font: freetype.Font, face: Face) -> freetype.Font:
    font.origin, font.strong, font.oblique = True, face.bold, face.italic
    return font


def _advance(run: Run, size: int, face: Face) -> int:
    if run.script:
        return _shaping(run, size, face).size(run.text)[0]
    return round(
        sum(each[4] if each else size for each in _styled(run.font, face).get_metrics(run.text, size=size))
    )


@lru_cache(maxsize=8192)
def width(text: str, size: int, face: Face = REGULAR) -> int:
    return sum(_advance(run, size, face) for run in runs(text, face.font))


def baseline(size: int) -> int:
    """How far below the top of a rendered line its letters stand."""
    return size * 9 // 8


@lru_cache(maxsize=512)
def render(
    text: str, size: int, colour: Colour, letters: int | None = None, face: Face = REGULAR
) -> pygame.Surface:
    """One line, or its first letters, one and a half times as high as its size."""
    whole, x, y = width(text[:letters], size, face), 0, baseline(size)
    surface = pygame.Surface(
        (min(_WIDEST, whole + 2 + face.italic * size // 4), size * 3 // 2), pygame.SRCALPHA
    )
    for run in runs(text[:letters], face.font):
        if run.text.strip() and run.script and _advance(run, size, face):
            font = _shaping(run, size, face)
            surface.blit(font.render(run.text, True, colour), (x, y - font.get_ascent()))
        elif run.text.strip():
            _styled(run.font, face).render_to(surface, (x, y), run.text, pygame.Color(colour), size=size)
        x += _advance(run, size, face)
    for drawn, top in ((face.underlined, y + size // 8), (face.struck, y - size // 3)):
        if drawn:
            surface.fill(colour, (0, top, whole, 2))
    return surface


@lru_cache(maxsize=512)
def wrap(text: str, size: int, room: int) -> list[str]:
    return wrap_by(printable(text), room, lambda piece, at: width(piece, size))

"""The one reader of picture files. Pillow decodes photographs, and SDL draws SVG."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import ParseError, iterparse

import pygame
from PIL import ExifTags, Image, ImageOps

LARGEST_SIDE = 10_000
#: Pillow would hand some of its other formats to outside programs.
_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP", "TIFF", "PPM", "QOI", "PCX", "TGA")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, MemoryError, ParseError, pygame.error)
_MASK_SIDE, _MASK_BANDS = 256, 16
_SIDEWAYS = (5, 6, 7, 8)
_PIXELS = re.compile(r"\s*(\d{1,9}(?:\.\d+)?)(?:px)?\s*")


class Unreadable(Exception):
    pass


@contextmanager
def _reading() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (*_DAMAGE, Image.DecompressionBombError):
        raise Unreadable from None


def _is_svg(path: Path) -> bool:
    return path.suffix.casefold() == ".svg"


def size_of(path: Path) -> tuple[int, int]:
    """The picture's own size, standing upright. Raises `Unreadable`."""
    with _reading():
        if _is_svg(path):
            width, height = _svg_size(path)
        else:
            with Image.open(path, formats=_FORMATS) as image:
                turned = image.format != "PNG" and image.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS
                width, height = image.size[::-1] if turned else image.size
    if not (0 < width <= LARGEST_SIDE and 0 < height <= LARGEST_SIDE):
        raise Unreadable
    return width, height


def _svg_size(path: Path) -> tuple[int, int]:
    with path.open("rb") as file:
        _, svg = next(iterparse(file, events=["start"]))
    stated = [svg.get("width", ""), svg.get("height", "")]
    for sides in (stated, svg.get("viewBox", "").replace(",", " ").split()[2:]):
        if len(found := [round(float(each[1])) for each in map(_PIXELS.fullmatch, sides) if each]) == 2:
            return found[0], found[1]
    raise Unreadable


def load(path: Path, size: tuple[int, int]) -> pygame.Surface:
    """Any picture at this size, for pygame to draw. Raises `Unreadable`."""
    with _reading():
        if _is_svg(path):
            return pygame.transform.smoothscale(pygame.image.load_sized_svg(path, size), size)
        return pygame.image.frombytes(load_photograph(path, size).tobytes(), size, "RGBA")


def load_photograph(path: Path, size: tuple[int, int]) -> Image.Image:
    """The pixels at this size, upright, and of an animation the first frame. Raises `Unreadable`."""
    size_of(path)  # which refuses one that is too large
    with _reading(), Image.open(path, formats=_FORMATS) as image:
        image.draft(None, (max(size), max(size)))
        upright = image if image.format == "PNG" else ImageOps.exif_transpose(image)
        scaled = upright.convert("RGBA").resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
    scaled.info = {}  # what a camera noted of the time and place
    return scaled


def opaque_parts(path: Path) -> list[tuple[float, float, float, float]]:
    """Bands over what is not transparent: left, top, width and height, in shares. Raises `Unreadable`."""
    side, rows = _MASK_SIDE, _MASK_SIDE // _MASK_BANDS
    alpha = Image.frombytes(
        "RGBA", (side, side), pygame.image.tobytes(load(path, (side, side)), "RGBA")
    ).getchannel("A")
    bands = ((top, alpha.crop((0, top, side, top + rows)).getbbox()) for top in range(0, side, rows))
    return [
        (box[0] / side, (top + box[1]) / side, (box[2] - box[0]) / side, (box[3] - box[1]) / side)
        for top, box in bands
        if box
    ]

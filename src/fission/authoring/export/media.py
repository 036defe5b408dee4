"""Prepares pictures and sounds for a browser, which has neither Pillow nor pygame."""

import io
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from fission.files.bundles import Medium
from fission.files.text import read_bytes

_PHOTOS = {".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tga", ".tif", ".tiff", ".avif"}
_SOUNDS = {".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac"}
#: A picture is shrunk to fit so many pixels each way. It keeps its size on the stage.
_SHARPEST = 2560


def is_medium(path: Path) -> bool:
    return path.suffix.casefold() in {".svg", *_PHOTOS, *_SOUNDS}


def prepare_all(files: Mapping[str, Path]) -> tuple[dict[str, Medium], dict[str, bytes]]:
    """The media among these files: each under its name, and its data under its URL. Raises `BadInput`."""
    prepared = {name: found for name, path in files.items() if is_medium(path) and (found := _prepare(path))}
    return {name: each for name, (each, _) in prepared.items()}, {
        each.url: data for each, data in prepared.values()
    }


def _prepare(path: Path) -> tuple[Medium, bytes] | None:
    """The file as the site holds it. None for a picture that cannot be read. Raises `BadInput`."""
    data, suffix, size = read_bytes(path), path.suffix.casefold(), None
    try:
        if suffix in _PHOTOS:
            (data, size), suffix = _as_webp(data), ".webp"
        elif suffix == ".svg":
            size = _size_of_drawing(data)
    except (OSError, ValueError, RuntimeError):
        return None
    return Medium(f"media/{sha256(data).hexdigest()[:16]}{suffix}", size), data


def _as_webp(data: bytes) -> tuple[bytes, tuple[int, int]]:
    """Upright, still, and without what a camera noted of the time and place."""
    from PIL import Image, ImageOps

    try:
        picture = ImageOps.exif_transpose(Image.open(io.BytesIO(data))).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise ValueError from error
    size, packed = picture.size, io.BytesIO()
    picture.thumbnail((_SHARPEST, _SHARPEST))
    picture.save(packed, "WEBP", quality=90, method=2)
    return packed.getvalue(), size


def _size_of_drawing(data: bytes) -> tuple[int, int]:
    import pygame

    return pygame.image.load(io.BytesIO(data), "drawing.svg").size

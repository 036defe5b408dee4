"""Prepares pictures and sounds for a browser, which has neither Pillow nor pygame."""

import io
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from xml.etree.ElementTree import ParseError

from fission.authoring.export.metadata import bare_drawing, bare_sound
from fission.authoring.export.ogg import mp3_of
from fission.files.bundles import Medium
from fission.files.text import read_bytes

_PHOTOS = {
    ".png",
    ".jpg",
    ".jpeg",
    ".webp",
    ".gif",
    ".bmp",
    ".tga",
    ".tif",
    ".tiff",
    ".avif",
    ".qoi",
    ".pcx",
    ".ppm",
}
_SOUNDS = {".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac"}
#: A picture is shrunk to fit so many pixels each way. It keeps its size on the stage.
_SHARPEST = 2560


def fits_a_page(path: Path) -> bool:
    """Whether a file is a picture or a sound of a kind that a site can hold."""
    return path.suffix.casefold() in {".svg", *_PHOTOS, *_SOUNDS}


def prepare_all(files: Mapping[str, Path]) -> tuple[dict[str, Medium], dict[str, bytes]]:
    """The media among these files: each under its name, and its data under its URL. Raises `BadInput`."""
    listed, served = {}, {}
    for name, path in files.items():
        if fits_a_page(path) and (prepared := _prepare(path)):
            medium, data = prepared
            listed[name], served[medium.url] = medium, data
            if data.startswith(b"OggS") and (mp3 := mp3_of(data)):  # `sound.js` falls back on it
                served[f"{medium.url}.mp3"] = mp3
    return listed, served


def _prepare(path: Path) -> tuple[Medium, bytes] | None:
    """The file as the site holds it. None for a picture that cannot be read."""
    from fission.files import pictures  # which loads pygame

    data, suffix, size = read_bytes(path), path.suffix.casefold(), None
    try:
        if suffix in _SOUNDS:
            data = bare_sound(data)
        elif suffix == ".svg":
            data, size = bare_drawing(data), pictures.size_of(path)
        else:
            size = pictures.size_of(path)
            scale = min(1, _SHARPEST / max(size))
            shrunk = max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
            pictures.load_photograph(path, shrunk).save(packed := io.BytesIO(), "WEBP", quality=90, method=2)
            data, suffix = packed.getvalue(), ".webp"
    except (pictures.Unreadable, ParseError):
        return None
    return Medium(f"media/{sha256(data).hexdigest()[:16]}{suffix}", size), data

"""Prepares pictures, sounds and fonts for a browser, which has neither Pillow nor pygame."""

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
FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_SOUNDS = {".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac"}
#: A picture is shrunk to fit so many pixels each way. It keeps its size on the stage.
_SHARPEST = 2560


def fits_a_page(path: Path) -> bool:
    """Whether a file is a picture, a sound or a font of a kind that a site can hold."""
    return path.suffix.casefold() in {".svg", *_PHOTOS, *_SOUNDS, *FONTS}


def prepare_all(
    files: Mapping[str, Path], *, outlined: bool = False
) -> tuple[dict[str, Medium], dict[str, bytes]]:
    """The media among these files: each under its name, and its data under its URL. Raises `BadInput`.

    Pictures that are `outlined` say which of their parts are not transparent.
    """
    listed, served = {}, {}
    for name, path in files.items():
        if fits_a_page(path) and (prepared := _prepare(path, outlined)):
            medium, data = prepared
            listed[name], served[medium.url] = medium, data
            if data.startswith(b"OggS") and (mp3 := mp3_of(data)):  # `sound.js` falls back on it
                served[f"{medium.url}.mp3"] = mp3
    return listed, served


def _prepare(path: Path, outlined: bool) -> tuple[Medium, bytes] | None:
    """The file as the site holds it. None for a picture or a font that cannot be read."""
    from fission.files import fonts, pictures  # which load pygame

    data, suffix, size = read_bytes(path), path.suffix.casefold(), None
    try:
        if suffix in _SOUNDS:
            data = bare_sound(data)
        elif suffix in FONTS:
            if not fonts.open_font(path):
                return None
        elif suffix == ".svg":
            data, size = bare_drawing(data), pictures.size_of(path)
        else:
            size = pictures.size_of(path)
            scale = min(1, _SHARPEST / max(size))
            shrunk = max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
            pictures.load_photograph(path, shrunk).save(packed := io.BytesIO(), "WEBP", quality=90, method=2)
            data, suffix = packed.getvalue(), ".webp"
        opaque = pictures.opaque_parts(path) if size and outlined else []
    except (pictures.Unreadable, ParseError):
        return None
    return Medium(f"media/{sha256(data).hexdigest()[:16]}{suffix}", size, opaque), data

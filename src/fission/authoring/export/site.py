"""Gathers what a site is made of: the runtime, a bundle of the code and the content, and the media."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_STORED

import msgspec

from fission.authoring.export.media import fits_a_page, prepare_all
from fission.authoring.export.runtime import Runtime
from fission.authoring.export.work import Chosen
from fission.authoring.export.writing import zipped
from fission.files.bundles import CONTENTS, Contents, Medium
from fission.files.catalogs import compiled
from fission.files.folders import PACKAGE, SONGS, THEMES
from fission.files.text import read_bytes
from fission.modes.story.scripts import BUILT_IN

#: The title and the identity of the whole game's site.
GAME, GAME_ID = "The Fission", "the-fission"
#: The parts of the package that a page never runs.
_LEFT_OUT = (
    *("authoring", "balance", "cli", "contest", "content/bots", "content/fonts"),
    *("ui/browser/static", "ui/screens", "ui/server", "ui/terminal", "ui/window"),
)


class Parts(NamedTuple):
    title: str
    work_id: str
    runtime: dict[str, bytes]
    bundle: bytes  # a zip, which is not compressed
    media: dict[str, bytes]
    on_demand: frozenset[str] = frozenset()  # the media that are not fetched ahead for offline play


def gather(chosen: Chosen | None, runtime: Runtime, scores_url: str = "") -> Parts:
    """Gather the site of a work, or without one of the whole game. Raises `BadInput`."""
    listed, media = _media_of(chosen) if chosen and chosen.work.path not in BUILT_IN else built_in_media()
    bundle = runtime.libraries()
    bundle |= {name: b"" if fits_a_page(path) else read_bytes(path) for name, path in _package_files()}
    for name in [name for name in bundle if name.startswith(f"{PACKAGE.name}/locale/")]:
        del bundle[name]  # the title would wait for it to be parsed
        bundle[name.removesuffix(".po") + ".mo"] = compiled(PACKAGE.parent / name)
    bundle |= chosen.files if chosen else {}
    bundle[CONTENTS] = msgspec.json.encode(Contents(chosen.work if chosen else None, listed, scores_url))
    title, work_id = (chosen.work.title, chosen.work_id) if chosen else (GAME, GAME_ID)
    long = frozenset(
        each.url for name, each in listed.items() if (PACKAGE.parent / name).parent in (THEMES, SONGS)
    )
    return Parts(title, work_id, runtime.files(), zipped(bundle, method=ZIP_STORED), media, long)


def _media_of(chosen: Chosen) -> tuple[dict[str, Medium], dict[str, bytes]]:
    ours = {name: path for name, path in _package_files() if chosen.music in path.parents}
    return prepare_all(
        chosen.media | ours, outlined=any(b"focus_mask" in each for each in chosen.files.values())
    )


def built_in_media() -> tuple[dict[str, Medium], dict[str, bytes]]:
    """The game's own pictures and sounds, as `prepare_all` gives them."""
    return prepare_all(dict(_package_files()))


def _package_files() -> Iterator[tuple[str, Path]]:
    for path in sorted(PACKAGE.rglob("*")):
        inner = path.relative_to(PACKAGE).as_posix()
        left_out = "__pycache__" in inner or any(inner.startswith(f"{each}/") for each in _LEFT_OUT)
        if not left_out and path.is_file():
            yield f"{PACKAGE.name}/{inner}", path

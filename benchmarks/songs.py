"""A folder of 1,000 songs against one of 100, when it is first opened and from its cache."""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from harness import Result, quickest

from fission.files.folders import cache_folder
from fission.modes.siege.library import Library, search

NOTES = 300


def _folder(path: Path, count: int) -> Path:
    notes = "".join(
        f"{64 + n % 4 * 128},192,{n * 150},{1 if n % 9 else 128},0,{n * 150 + 300}:0\n" for n in range(NOTES)
    )
    for number in range(count):
        (song := path / f"{number}").mkdir(parents=True)
        head = f"[General]\nMode:3\nCircleSize:4\nTitle:Song {number}\n[TimingPoints]\n0,400\n"
        (song / "chart.osu").write_text(f"{head}[HitObjects]\n{notes}")
    return path


def _open(folder: Path, count: int, *, cached: bool) -> None:
    if not cached:
        shutil.rmtree(cache_folder() / "songs", ignore_errors=True)
    library = Library(folder)
    list(library.scan())
    assert len(search(library.listings, "")) == count


def measure(scratch: Path) -> Iterator[Result]:
    small, large = (
        partial(_open, _folder(scratch / f"{count} songs", count), count) for count in (100, 1000)
    )
    few, many = quickest(partial(small, cached=False), partial(large, cached=False), rounds=3)
    yield Result.of("Listing 1,000 songs, against 100", many, few, 12)
    yield Result.of(
        "  from the cache, against the first time", *quickest(partial(large, cached=True)), many, 0.1
    )

"""Tells an entry's own files from what only lies near it: rivals, results, and the user's other files."""

import os
import re
from collections.abc import Callable, Collection
from functools import cache
from pathlib import Path

from msgspec import Struct

from fission.contest.sources import OnDisk
from fission.files.folders import cache_folder, config_folder, data_folder
from fission.files.text import children_of, is_file

JOURNAL = "journal.jsonl"
REPORTS = ("results.json", "standings.csv", "runs.csv", "report.html")

_CLUTTER = ("__MACOSX", "__pycache__", "venv")
_RUNS_OF_A_BOT = re.compile(r"\d+(-[\w-]*)?")


class Confinement(Struct, frozen=True):
    """The real paths that a confined bot is kept from, even if they lie beside it."""

    rivals: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()  # the contest's journal, and its map

    @property
    def hidden(self) -> tuple[str, ...]:
        return self.rivals + self.secrets


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name in _CLUTTER


def tidy_listing(folder: Path) -> list[Path]:
    """What a folder holds, without the clutter that tools leave."""
    return [each for each in children_of(folder) if not is_clutter(each.name)]


def is_result(path: Path) -> bool:
    """Whether a file or a folder is a contest's `--out`, or something that a contest wrote there."""
    if path.name in (JOURNAL, *REPORTS):
        return is_file(path.with_name(JOURNAL))
    if _RUNS_OF_A_BOT.fullmatch(path.name) and is_file(path.with_name(JOURNAL)):
        return any(path.glob("cave-*.replay"))
    return is_file(path / JOURNAL)


class OwnFiles(OnDisk):
    """The part of a folder that an entry there may claim. Links are followed before a file is judged."""

    def __init__(
        self,
        folder: Path,
        hidden: Collection[str] = (),
        is_rival: Callable[[Path], bool] = lambda path: False,
    ) -> None:
        """`hidden` holds real paths. `is_rival` is asked about what lies directly in the folder."""
        self._folder, self._real_folder = folder, Path(os.path.realpath(folder))
        self._hidden = {*hidden, *map(os.path.realpath, (cache_folder(), config_folder(), data_folder()))}
        self._is_rival = cache(is_rival)
        self.refused: set[Path] = set()

    def leads_out(self, path: Path) -> bool:
        real = Path(os.path.realpath(path))
        return not (path.is_relative_to(self._folder) and real.is_relative_to(self._real_folder))

    def owns(self, path: Path) -> bool:
        if self.leads_out(path):
            return False
        parts = Path(os.path.realpath(path)).relative_to(self._real_folder).parts
        steps = [self._real_folder.joinpath(*parts[: depth + 1]) for depth in range(len(parts))]
        if any(is_clutter(each.name) or str(each) in self._hidden or is_result(each) for each in steps):
            return False
        return bool(steps) and not self._is_rival(self._folder / parts[0])

    def peek(self, path: Path) -> bytes | None:
        return super().peek(path) if is_file(path) and not self.leads_out(path) else None

    def read(self, path: Path) -> bytes | None:
        if is_file(path) and not self.owns(path):
            self.refused.add(path)
            return None
        return super().read(path)

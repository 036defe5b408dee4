"""Finds the files that a pack names, however their paths were typed."""

import os
from collections.abc import Callable
from pathlib import Path, PureWindowsPath
from unicodedata import normalize

from fission.files.inputs import note_inputs
from fission.files.text import children_of


class OutsideThePack(Exception):
    pass


def find_asset(
    written: str, folders: list[Path], pack: list[Path], test: Callable[[Path], bool] = Path.is_file
) -> Path | None:
    """The first match in `folders`, forgiving case and backslashes.

    Raises `OutsideThePack` if the path, or a link on it, leads out of every folder in `pack`.
    """
    path = PureWindowsPath(written)  # which splits at both kinds of slash
    if path.anchor:
        raise OutsideThePack
    candidates = [_follow(folder, path.parts) for folder in folders]
    inside = [each for each in candidates if any(each.is_relative_to(root) for root in pack)]
    found = next((each for each in candidates if _passes(test, each)), None)
    if (found or candidates[0]) not in inside:
        raise OutsideThePack
    note_inputs([found] if found else [])
    return found


def _follow(folder: Path, parts: tuple[str, ...]) -> Path:
    for part in parts:
        folder = _child(folder, part)
    try:
        return folder.resolve()
    except (OSError, RuntimeError):  # a circle of links
        return folder


def _child(folder: Path, name: str) -> Path:
    if os.path.exists(folder / name):  # noqa: PTH110 (which, unlike Path's, never raises)
        return folder / name
    return next((each for each in children_of(folder) if _fold(each.name) == _fold(name)), folder / name)


def _fold(name: str) -> str:
    return normalize("NFC", name).casefold()


def _passes(test: Callable[[Path], bool], path: Path) -> bool:
    try:
        return test(path)
    except OSError:
        return False

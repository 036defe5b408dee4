"""Finds the packs that a journey enters, and makes places of them."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path

import msgspec

from fission.campaign.places import Place
from fission.core import codec
from fission.core.modes import Mode
from fission.core.problems import BadInput, Problem, Report
from fission.files.assets import OutsideThePack, find_asset
from fission.files.folders import CONTENT
from fission.files.packs import Pack, built_in_packs
from fission.modes.descriptor import Visits
from fission.modes.registry import descriptor

#: One pack for all journeys, so that it is loaded once.
_built_in = cache(Pack.built_in)


def _enterable() -> dict[str, Visits]:
    return {mode.value: visits for mode in Mode if (visits := descriptor(mode).visits)}


def visits_to(place: str) -> Visits:
    """How the mode of a loaded place, which is named `mode/pack`, is entered."""
    return _enterable()[place.partition("/")[0]]


def load_places(
    keys: Iterable[str], packs: dict[str, Pack], home: Path, edition: int, report: Report
) -> dict[str, Place]:
    """The place for each `mode/pack` that can be found. `packs` holds those found before, and gains the rest.

    A folder in `home`, beside the script, comes before this edition's built-in pack of the same name.
    """
    places = {}
    for key in dict.fromkeys(keys):
        mode, _, name = key.partition("/")
        if mode in _enterable() and (pack := packs.get(key) or _find(mode, name, home, edition)):
            place, errors, warnings = _load(key, pack if pack.folder else _stored(codec.encode(pack)))
            report.errors += errors
            report.warnings += warnings
            if place:
                places[key], packs[key] = place, pack
    return places


@lru_cache(maxsize=64)
def _stored(encoded: bytes) -> Pack:
    """One pack for all the saves and replays that hold the same files, so that it is loaded once."""
    return Pack.from_data(msgspec.json.decode(encoded))


@lru_cache(maxsize=64)
def _load(key: str, pack: Pack) -> tuple[Place | None, Iterable[Problem], Iterable[Problem]]:
    """The place, its errors and its warnings. A pack keeps its files as first read, so it is loaded once."""
    report = Report(pack.name)
    try:
        place = visits_to(key).load(pack, report)
    except BadInput as error:
        return None, error.problems, report.warnings
    return place, (), report.warnings


def check_encounters(packs: Mapping[str, Pack], known: Collection[str], report: Report) -> None:
    """Report each encounter that an author's pack names and the rules lack. Built-in packs do without."""
    for place, pack in packs.items():
        if pack.folder and not pack.folder.is_relative_to(CONTENT):
            visits_to(place).check_encounters(pack, known, report)


def known_places() -> list[str]:
    return [f"{mode}/{name}" for mode in _enterable() for name in built_in_packs(mode)]


def _find(mode: str, name: str, home: Path, edition: int) -> Pack | None:
    try:
        if folder := find_asset(name, [home], [home], Path.is_dir):
            return Pack(str(folder), {}, folder)
        if lone := _enterable()[mode].lone_file:
            suffix, pack_of = lone
            if file := find_asset(name.removesuffix(suffix) + suffix, [home], [home]):
                return pack_of(str(file))
    except OutsideThePack:
        return None
    return _built_in(mode, name, edition) if name in built_in_packs(mode) else None


def carried_out(packs: dict[str, Pack]) -> set[str]:
    """The names that visits may set in the story."""
    return {name for place, pack in packs.items() for name in visits_to(place).carried_out(pack)}

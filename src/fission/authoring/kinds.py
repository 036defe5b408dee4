"""Works out what kind of content or stored file a path is."""

import os
from pathlib import Path

from fission.authoring.stored import STORED_FORMATS
from fission.core.modes import Mode
from fission.core.problems import bad_input, message
from fission.files.json_files import stated_format
from fission.files.packs import Pack, built_in_packs
from fission.files.text import read_text
from fission.modes.descriptor import Format
from fission.modes.registry import descriptor, descriptors
from fission.modes.story.descriptor import SCRIPT


def _formats() -> list[Format]:
    return [*(each for mode in descriptors() for each in mode.formats), *STORED_FORMATS]


def owner_of(name: str) -> str:
    """The pack or script without which a file cannot be checked, or else the file itself."""
    owners = (each.owner_of(Path(name)) for each in _formats())
    return name if _by_index(name) else str(next(filter(None, owners), name))


def guess_format(name: str) -> Format:
    """By the name alone, for a file that cannot be read or does not show what it is."""
    suffix = Path(name).suffix.casefold()
    return next((each for each in _formats() if each.claims(name) or suffix in each.suffixes), SCRIPT)


def format_of(name: str) -> Format:
    """The format of the file or folder of this name. Raises `BadInput`."""
    if found := _by_index(name) or next((each for each in _formats() if each.claims(name)), None):
        return found
    if os.path.isdir(name):  # noqa: PTH112 (which, unlike Path's, never raises)
        return _of_folder(name)
    for mode in () if os.path.exists(name) else Mode:  # noqa: PTH110
        if descriptor(mode).visits and name in built_in_packs(mode.value):
            return descriptor(mode).formats[0]
    text = read_text(Path(name))
    if stated := stated_format(text):
        return next(each for each in STORED_FORMATS if stated == f"fission-{each.kind}")
    return next((each for each in _formats() if each.looks_like(text)), guess_format(name))


def _by_index(name: str) -> Format | None:
    return next((each for each in _formats() if Path(name).name.casefold() in each.markers[:1]), None)


def _of_folder(name: str) -> Format:
    pack, packed = Pack.open("", name), [each for each in _formats() if each.markers]
    found = [each for each in packed if pack.has(each.markers[0])]
    found += [each for each in packed if any(map(pack.has, each.markers))]
    if not (found := found or [each for each in _formats() if each.fills(name)]):
        indexes = ", ".join(each.markers[0] for each in packed)
        raise bad_input(name, None, message("this folder has none of {files}", files=indexes))
    return found[0]

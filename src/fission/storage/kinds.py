"""Works out what kind of content or stored file a path is."""

import os
import re
from contextlib import suppress
from pathlib import Path

from fission.adventure.format import COMMANDS, PLAYER, ROOM, TYPES
from fission.campaign.profile import looks_like_profile
from fission.core.problems import BadInput, bad_input, message
from fission.storage import adventures, caves, dungeons, stages
from fission.storage.files import is_file, read_text
from fission.storage.json_files import stated_format
from fission.storage.packs import Pack, built_in_packs
from fission.storage.rulesets import BUILT_IN, rules_path
from fission.storage.scripts import JOURNEY, script_path

_OF_INDEX = {
    dungeons.INDEX: dungeons.KIND,
    adventures.INDEX: adventures.KIND,
    caves.INDEX: caves.KIND,
    stages.INDEX: stages.KIND,
}
#: A folder that has lost its index is still known by these.
_OF_OTHERS = {COMMANDS: adventures.KIND, ROOM.format(1): adventures.KIND}
_ADVENTURE_FILES = (COMMANDS, PLAYER, TYPES)
_OF_SUFFIX = {
    ".toml": "rules",
    ".json": "save",
    ".bak": "save",
    ".replay": "replay",
    ".osu": "chart",
    ".osz": "chart",
}


def kind_by_suffix(name: str) -> str:
    return _OF_SUFFIX.get(Path(name).suffix.casefold(), "story")


def kind_of(name: str) -> str:
    """Raises `BadInput`."""
    if kind := _OF_INDEX.get(Path(name).name.casefold()):
        return kind
    if kind_by_suffix(name) == "chart":
        return "chart"
    if name != JOURNEY and os.path.isdir(name):  # noqa: PTH112 (which, unlike Path's, never raises)
        return _of_folder(name)
    for kind in () if os.path.exists(name) else _OF_INDEX.values():  # noqa: PTH110
        if name in built_in_packs(kind):
            return kind
    text = read_text(rules_path(name) if name in BUILT_IN else script_path(name))
    if stated := stated_format(text):
        return stated.removeprefix("fission-")
    if re.search(r"^(\[HitObjects\]|osu file format v)", text, re.MULTILINE):
        return "chart"
    if name in BUILT_IN or re.search(r"^(base\s*=|\[(start|map|battle)\])", text, re.MULTILINE):
        return "rules"
    rows = [
        len(re.split(r"[\s,;]+", row))
        for row in re.findall(r"^\s*([\d.][\d.,; \t]*\d)\s*$", text[:5000], re.MULTILINE)
    ]
    if rows.count(5) * 2 > len(rows):
        return "chart"
    if text.lstrip().startswith("{") or (looks_like_profile(text) and not re.search(r"[^\s\d.,e+-]", text)):
        return "save"
    return caves.KIND if _is_map(text[:20_000]) else kind_by_suffix(name)


def _is_map(text: str) -> bool:
    """Nearly all of it is a cave's marks, and there is an entrance or some gold."""
    marks = "".join(text.split())
    strange = re.sub(r"[&@0+/\\<>^V=H|#X-]", "", marks)
    return ("@" in marks or "0" in marks) and len(strange) * 10 < len(marks)


def owner_of(name: str) -> str:
    """The pack or script without which a file cannot be checked, or else the file itself."""
    path = Path(name)
    if not is_file(name) or path.name.casefold() in _OF_INDEX:
        return name
    if path.suffix == ".po" and is_file(script := path.with_name(f"{Path(path.stem).stem}.txt")):
        return str(script)
    for index in (stages.INDEX, dungeons.INDEX):
        with suppress(BadInput):
            listed = rf"""^(?!\s*(#|(hard_)?chart\b)).*["']{re.escape(path.name)}["']"""
            if re.search(listed, read_text(path.with_name(index), 2**20), re.MULTILINE | re.IGNORECASE):
                return str(path.parent)
    inner = path.absolute().parent.name.casefold() in ("rooms", "events", "inventory")
    folder = Path(os.path.normpath(path.parent / "..")) if inner else path.parent
    with suppress(BadInput):
        is_part = path.suffix == ".po" or (
            path.suffix == ".json" and (inner or path.name in _ADVENTURE_FILES)
        )
        if is_part and Pack.open("", str(folder)).has(adventures.INDEX):
            return str(folder)
    return name


def _of_folder(name: str) -> str:
    pack = Pack.open("", name)
    for index, kind in (_OF_INDEX | _OF_OTHERS).items():
        if pack.has(index):
            return kind
    raise bad_input(name, None, message("this folder has none of {files}", files=", ".join(_OF_INDEX)))

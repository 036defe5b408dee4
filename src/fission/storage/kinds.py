"""Works out what kind of content or stored file a path is."""

import os
import re
from pathlib import Path

from fission.campaign.profile import looks_like_profile
from fission.core.problems import bad_input, message
from fission.storage import adventures, caves, dungeons, stages
from fission.storage.files import read_text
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
_OF_OTHERS = {"commands.json": adventures.KIND, "rooms/room-1.json": adventures.KIND}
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
    if re.search(r"^\[HitObjects\]", text, re.MULTILINE):
        return "chart"
    if name in BUILT_IN or re.search(r"^(base\s*=|\[(start|map|battle)\])", text, re.MULTILINE):
        return "rules"
    rows = [
        len(re.split(r"[\s,;]+", row))
        for row in re.findall(r"^\s*([\d.][\d.,; \t]*\d)\s*$", text[:5000], re.MULTILINE)
    ]
    if rows and set(rows) == {5}:
        return "chart"
    if text.lstrip().startswith("{") or (looks_like_profile(text) and not re.search(r"[^\s\d.,e+-]", text)):
        return "save"
    is_map = "@" in text and not re.search(r"[^\s&@0+/\\<>^V=H|#X-]", text)
    return caves.KIND if is_map else kind_by_suffix(name)


def _of_folder(name: str) -> str:
    pack = Pack.open("", name)
    for index, kind in (_OF_INDEX | _OF_OTHERS).items():
        if pack.has(index):
            return kind
    raise bad_input(name, None, message("this folder has none of {files}", files=", ".join(_OF_INDEX)))

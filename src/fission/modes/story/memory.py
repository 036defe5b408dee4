"""What outlasts each game of one story: its `persistent` variables, and the lines that have been read."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

import msgspec
from msgspec import Struct

from fission.core import codec
from fission.core.expressions import PERSISTENT
from fission.core.problems import BadInput, Invalid
from fission.core.values import Value, size_of
from fission.files.folders import data_folder
from fission.files.json_files import check_version, parse_json
from fission.files.text import read_text
from fission.files.writing import write_atomically

FORMAT, VERSION = "fission-story-memory", 1


class _Memory(Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    persistent: dict[str, Value] = {}
    read: list[str] = []


def _path(story: str) -> Path:
    return data_folder() / "stories" / f"{blake2b(ascii(story).encode(), digest_size=8).hexdigest()}.json"


def _recall(story: str) -> _Memory:
    """Nothing, if the file is missing or damaged. The next write keeps that file as the previous copy."""
    with suppress(BadInput, Invalid, msgspec.ValidationError):
        data = parse_json(read_text(path := _path(story)), str(path))
        check_version(data, FORMAT, VERSION, str(path))
        memory = codec.load(data, _Memory)
        if all(name.startswith(PERSISTENT) and size_of(value) for name, value in memory.persistent.items()):
            return memory
    return _Memory()


def persistent(story: str) -> dict[str, Value]:
    return _recall(story).persistent


def lines_read(story: str) -> set[str]:
    return set(_recall(story).read)


def keep(story: str, changed: Mapping[str, Value], read: Iterable[str] = ()) -> None:
    """Add to what is there, which another game may have written meanwhile. Raises `BadInput`."""
    old = _recall(story)
    new = _Memory(persistent={**old.persistent, **changed}, read=sorted({*old.read, *read}))
    if new != old:
        write_atomically(_path(story), codec.encode(new) + b"\n")

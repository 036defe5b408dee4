"""What outlasts each game of one story: its `persistent` variables, and the lines that have been read.

A story is named by its key, which `ScriptSource` gives.
"""

from collections.abc import Iterable, Mapping
from hashlib import blake2b

from msgspec import Struct

from fission.core import codec
from fission.core.problems import Invalid, message
from fission.core.values import Value
from fission.files.folders import data_folder
from fission.files.stored import StoredFile, merged
from fission.files.text import is_file
from fission.story.python.packing import kind_of, unpack_each
from fission.story.state import LASTING

FORMAT, VERSION = "fission-story-memory", 1


class _Memory(Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    persistent: dict[str, Value] = {}
    read: list[str] = []

    def __post_init__(self) -> None:
        unpack_each(self.persistent)
        for name in self.persistent:
            if not name.startswith(LASTING):
                raise Invalid(message("{name} is not a persistent variable", name=name[:40]))


def _file(story: str) -> StoredFile[_Memory]:
    name = blake2b(ascii(story).encode(), digest_size=8).hexdigest()
    return StoredFile(data_folder() / "stories" / f"{name}.json", _Memory)


def exists(story: str) -> bool:
    return is_file(_file(story).path)


def persistent(story: str) -> dict[str, Value]:
    return _file(story).read().persistent


def lines_read(story: str) -> set[str]:
    return set(_file(story).read().read)


def changed_names(before: Mapping[str, Value], now: Mapping[str, Value]) -> list[str]:
    """The variables that differ. Here `True` is not 1, since a story prints them differently."""
    return [
        name for name in now if name not in before or codec.encode(before[name]) != codec.encode(now[name])
    ]


def _merged(before: Value, ours: Value, theirs: Value) -> Value:
    """Only lists, sets and plain dictionaries are put together. Of anything else, ours wins."""
    if {kind_of(each) for each in (before, ours, theirs)} not in ({None}, {"set"}):
        return ours
    try:
        unpack_each({"": (together := merged(before, ours, theirs))})
    except Invalid:
        return ours
    return together


def keep_persistent(story: str, before: Mapping[str, Value], now: Mapping[str, Value]) -> None:
    """Store what one game has changed since `before`. What other games have changed meanwhile is kept."""
    changed = changed_names(before, now)

    def edit(stored: _Memory) -> None:
        theirs = dict(now) | stored.persistent
        ours = {name: _merged(before.get(name), now[name], theirs[name]) for name in changed}
        stored.persistent = theirs | ours

    _file(story).change(edit)


def keep_read(story: str, lines: Iterable[str]) -> None:
    read = set(lines)

    def edit(stored: _Memory) -> None:
        stored.read = sorted({*stored.read, *read})

    _file(story).change(edit)

"""Finds the files that belong to a bot, so that they travel with it and an edit to any of them is noticed."""

import ast
import os
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from fission.files.text import is_file, read_bytes

LARGEST_FILE = 64 * 2**20

_OWN_HEADER = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"', re.MULTILINE)


def in_full(name: str | Path) -> Path:
    """Without `..`, but with its links, so that what lies beside it stays the same."""
    return Path(os.path.abspath(name))  # noqa: PTH100


def with_headers(entry: Path, source: bytes) -> dict[Path, bytes]:
    """Raises `BadInput`."""

    def included(path: Path, data: bytes) -> list[Path]:
        names = map(os.fsdecode, _OWN_HEADER.findall(data))
        return [in_full(folder / name) for name in names for folder in (path.parent, entry.parent)]

    return _gather(entry, source, included)


def with_modules(entry: Path, source: bytes) -> dict[Path, bytes]:
    """Raises `BadInput`."""

    def imported(path: Path, data: bytes) -> Iterator[Path]:
        for level, name in _imports(data):
            place = in_full(path.joinpath(*[".."] * level)) if level else entry.parent
            for part in name.split("."):
                place /= part
                yield from (place.parent / f"{place.name}.py", place / "__init__.py")

    return _gather(entry, source, imported)


def _gather(entry: Path, source: bytes, needs: Callable[[Path, bytes], Iterable[Path]]) -> dict[Path, bytes]:
    files, unread = {entry: source}, [entry]
    while unread:
        path = unread.pop()
        for needed in needs(path, files[path]):
            if needed not in files and is_file(needed):
                files[needed] = read_bytes(needed, LARGEST_FILE)
                unread.append(needed)
    return files


def _imports(source: bytes) -> Iterator[tuple[int, str]]:
    """Each name that may be a module, after the count of its leading dots."""
    wide = source.startswith((b"\xff\xfe", b"\xfe\xff"))
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source.decode("utf-16") if wide else source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return  # the bot says so itself when it runs
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((0, each.name) for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            prefix = f"{node.module}." if node.module else ""
            yield from ((node.level, prefix + each.name) for each in node.names)

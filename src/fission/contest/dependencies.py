"""Finds the files that belong to a bot, so that they travel with it and an edit to any of them is noticed."""

import ast
import json
import re
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from fission.contest import cpp_sources, java_sources
from fission.contest.sources import Files, FileSource, as_text, in_full, kind_of

_OWN_SCRIPT = re.compile(r"""\b(?:require|import|from)[ (]*["'](\.[^"'\n]+)["']""")


def named_sources(entry: Path, source: bytes, where: FileSource) -> Files:
    """A bot with the Python modules or C++ headers that it names, to any depth. Raises `BadInput`."""
    return _gather(entry, source, where, {"python": _modules, "c++": cpp_sources.headers}.get(kind_of(entry)))


def all_sources(entry: Path, source: bytes, where: FileSource) -> Files:
    """A bot with all the code that it needs, in any language. Raises `BadInput`."""
    finders = {
        "python": _own_modules,
        "c++": cpp_sources.headers_and_bodies,
        "javascript": _scripts,
        "java": java_sources.classes_and_jars,
        "jar": java_sources.class_path,
    }
    return _gather(entry, source, where, finders.get(kind_of(entry)))


#: Given the entry, one of its files and that file's bytes, the paths that the file may need.
_Finder = Callable[[Path, Path, bytes, FileSource], Iterable[Path]]


def _gather(entry: Path, source: bytes, where: FileSource, needs: _Finder | None) -> Files:
    files, unread = {entry: source}, [entry]
    while needs and unread:
        path = unread.pop()
        for needed in needs(entry, path, files[path], where):
            if needed not in files and (data := where.read(needed)) is not None:
                files[needed] = data
                unread.append(needed)
    return files


def _scripts(entry: Path, path: Path, data: bytes, where: FileSource) -> list[Path]:
    endings = ("", ".js", ".json", "/index.js")
    return [
        in_full(path.parent / (name + end)) for name in _OWN_SCRIPT.findall(as_text(data)) for end in endings
    ]


def _modules(entry: Path, path: Path, data: bytes, where: FileSource) -> Iterator[Path]:
    for level, name in _imports(data):
        place = in_full(path.joinpath(*[".."] * level)) if level else entry.parent
        for part in name.split("."):
            place /= part
            yield from (place.parent / f"{place.name}.py", place / "__init__.py")


def _own_modules(entry: Path, path: Path, data: bytes, where: FileSource) -> Iterator[Path]:
    """The modules that a file may import, but for a neighbour with a standard name, such as `random.py`."""
    for each in _modules(entry, path, data, where):
        if each.parent != entry.parent or each.stem not in sys.stdlib_module_names:
            yield each


def _imports(source: bytes) -> Iterator[tuple[int, str]]:
    """Each name that may be a module, after the count of its leading dots."""
    try:
        # Only UTF-16 changes here. Python reads any other encoding from the bytes, by their `coding` line.
        text = source.decode(json.detect_encoding(source), "surrogateescape")
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text.encode(errors="surrogateescape"))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return  # the bot says so itself when it runs
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((0, each.name) for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            prefix = f"{node.module}." if node.module else ""
            yield from ((node.level, prefix + each.name) for each in node.names)

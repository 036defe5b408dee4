"""Finds the files that belong to a bot, so that they travel with it and an edit to any of them is noticed."""

import ast
import json
import os
import re
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Literal

from fission.files.text import children_of, is_file, read_bytes

LARGEST_FILE = 64 * 2**20

Kind = Literal["python", "c++", "javascript", "java", "jar", "command"]
Files = dict[Path, bytes]

KINDS: dict[str, Kind] = {
    ".py": "python",
    **dict.fromkeys((".cpp", ".cc", ".h", ".hpp"), "c++"),
    **dict.fromkeys((".js", ".mjs", ".cjs"), "javascript"),
    ".java": "java",
    ".jar": "jar",
}

_NOT_CODE = re.compile(r"""//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'""", re.DOTALL)
_OWN_HEADER = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"', re.MULTILINE)
_OWN_SCRIPT = re.compile(r"""\b(?:require|import|from)[ (]*["'](\.[^"'\n]+)["']""")
JAVA_TYPE = re.compile(r"\b(?:class|interface|enum|record)\s+(\w+)")


class OnDisk:
    def read(self, path: Path) -> bytes | None:
        return read_bytes(path, LARGEST_FILE) if is_file(path) else None

    def near(self, path: Path) -> list[Path]:
        """The files that a Java source may use without saying where they are."""
        return children_of(path.parent)


class InMemory:
    def __init__(self, files: Mapping[Path, bytes]) -> None:
        self.read = files.get
        self._files = files

    def near(self, path: Path) -> Iterable[Path]:
        return self._files


#: Where the files of a bot are looked for.
FileSource = OnDisk | InMemory


def in_full(name: str | Path) -> Path:
    """An absolute path without `..`. Links are kept, so that what lies beside the file stays the same."""
    return Path(os.path.abspath(name))  # noqa: PTH100


def kind_of(path: Path) -> Kind:
    return KINDS.get(path.suffix.casefold(), "command")


def as_text(source: bytes) -> str:
    """A source as text to search for keywords, which read the same in every older encoding as in UTF-8."""
    return source.decode(json.detect_encoding(source), "replace")


def bare_code(source: str) -> str:
    """C++ or Java without its comments and strings."""
    return _NOT_CODE.sub("", source)


def outer_blocks(code: str) -> list[tuple[str, str]]:
    """What stands before each outermost pair of braces, and what stands in it."""
    blocks, depth, start, opened = [], 0, 0, 0
    for brace in re.finditer(r"[{}]", code):
        depth += 1 if brace[0] == "{" else -1
        if brace[0] == "{" and depth == 1:
            opened = brace.start()
        elif depth == 0:
            blocks.append((code[start:opened], code[opened : brace.end()]))
            start = brace.end()
    return [*blocks, (code[start:], "")]


def has_main(source: str) -> bool:
    return bool(re.search(r"\bmain\s*\(", bare_code(source)))


def named_sources(entry: Path, source: bytes, where: FileSource) -> Files:
    """A bot with the Python modules or C++ headers that it names, to any depth. Raises `BadInput`."""
    return _gather(entry, source, where, {"python": _modules, "c++": _headers}.get(kind_of(entry)))


def all_sources(entry: Path, source: bytes, where: FileSource) -> Files:
    """A bot with all the code that it needs, in any language. Raises `BadInput`."""
    finders = {"python": _own_modules, "c++": _headers_and_bodies, "javascript": _scripts, "java": _classes}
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


def _headers(entry: Path, path: Path, data: bytes, where: FileSource) -> list[Path]:
    names = map(os.fsdecode, _OWN_HEADER.findall(data))
    return [in_full(folder / name) for name in names for folder in (path.parent, entry.parent)]


def _headers_and_bodies(entry: Path, path: Path, data: bytes, where: FileSource) -> Iterator[Path]:
    """`maze.cpp` is the body of `maze.h` if it includes that, and has no `main`."""
    yield from _headers(entry, path, data, where)
    for body in (path.with_suffix(".cpp"), path.with_suffix(".cc")):
        if (text := where.read(body)) and path in _headers(entry, body, text, where):
            yield from [] if has_main(as_text(text)) else [body]


def _scripts(entry: Path, path: Path, data: bytes, where: FileSource) -> list[Path]:
    endings = ("", ".js", ".json", "/index.js")
    return [
        in_full(path.parent / (name + end)) for name in _OWN_SCRIPT.findall(as_text(data)) for end in endings
    ]


def _classes(entry: Path, path: Path, data: bytes, where: FileSource) -> list[Path]:
    code = bare_code(as_text(data))
    used = set(re.findall(r"\b[A-Z]\w*", code)) - set(JAVA_TYPE.findall(code))
    return [each for each in where.near(path) if each.suffix == ".java" and each.stem in used]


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

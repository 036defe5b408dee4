"""Finds the headers of a C++ entry, and the files that define what it declares."""

import os
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fission.contest.sources import (
    Files,
    FileSource,
    as_text,
    bare_code,
    in_full,
    is_cpp_program,
    is_test,
)

BODIES = (".cpp", ".cc", ".cxx")

_CLIENT = "cave.hpp"
_OWN_HEADER = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"', re.MULTILINE)
_ANY_HEADER = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+\.\w+)[">]', re.MULTILINE)
_DECLARED = re.compile(
    r"\b(?!return\b|else\b)\w+[\s*&>]+(\w+)\s*\([^;{}]{0,300}\)\s*;|\bextern\b[^;{(]{0,300}?(\w+)\s*[;[]"
)
_DEFINED = re.compile(
    r"\b(\w+)\s*\([^;{}]{0,300}\)[\s\w]{0,40}\{|^\w[^;(){}=\n]{0,300}?\b(\w+)\s*[=;[{]", re.MULTILINE
)


class _Outline(NamedTuple):
    includes: list[str]
    defined: set[str]
    wanted: set[str]  # declared, and not defined
    is_program: bool


@lru_cache(512)
def _outline(data: bytes) -> _Outline:
    code = bare_code(text := as_text(data))
    declared = {"".join(each) for each in _DECLARED.findall(code)}
    defined = {"".join(each) for each in _DEFINED.findall(re.sub(r"\bextern\b[^;{]{0,300};", "", code))}
    includes = [*map(os.fsdecode, _ANY_HEADER.findall(data))]
    return _Outline(includes, defined, declared - defined, is_cpp_program(text))


def headers(entry: Path, path: Path, data: bytes, where: FileSource) -> list[Path]:
    """Those that lie where the compiler looks unasked."""
    names = map(os.fsdecode, _OWN_HEADER.findall(data))
    return [in_full(folder / name) for name in names for folder in (path.parent, entry.parent)]


def headers_and_bodies(entry: Path, path: Path, data: bytes, where: FileSource) -> Iterator[Path]:
    """A body is a file that is no program, and that includes this header or defines what this file lacks."""
    yield from headers(entry, path, data, where)
    yield from _included(entry, path, data, where)
    is_header, wanted = path != entry and path.suffix not in BODIES, _outline(data).wanted
    if path.name == _CLIENT or not (is_header or wanted):
        return
    for body in dict.fromkeys([*map(path.with_suffix, BODIES), *where.around(entry)]):
        if (
            body.suffix not in BODIES
            or not (text := where.peek(body))
            or (outline := _outline(text)).is_program
        ):
            continue
        names_it = is_header and any(name.endswith(path.name) for name in outline.includes)
        belongs = wanted & outline.defined or (names_it and path in _included(entry, body, text, where))
        if belongs and (body.stem == path.stem or not (is_test(body) or body.parent.name == "test")):
            yield body


def _included(entry: Path, path: Path, data: bytes, where: FileSource) -> Iterator[Path]:
    """The entry's own file for each `#include`, which may be in any of its folders, such as `include`."""
    for name in _outline(data).includes:
        beside = (in_full(folder / name) for folder in (path.parent, entry.parent))
        found = [each for each in beside if where.peek(each) is not None]
        yield from (found or [each for each in where.around(entry) if _folder_for(name, each)])[:1]


def _folder_for(name: str, header: Path) -> Path | None:
    """The folder in which the compiler must look, to find a header by this name."""
    if not name.endswith(header.name):
        return None
    parts = Path(name).parts
    return Path(*header.parts[: -len(parts)]) if header.parts[-len(parts) :] == parts else None


def include_folders(sources: Files) -> list[Path]:
    names = {name for data in sources.values() for name in _outline(data).includes}
    return sorted({folder for name in names for path in sources if (folder := _folder_for(name, path))})


def bodies_of(sources: Files) -> tuple[list[Path], list[Path]]:
    """The files to compile with the first: those that are named after a header, and the others."""
    _, *others = sources
    included = {Path(name).name for data in sources.values() for name in _outline(data).includes}
    bodies = sorted(path for path in others if path.suffix in BODIES and path.name not in included)
    sure = set()
    for header in (path for path in others if path.suffix not in BODIES):
        named = [body for body in bodies if body.stem == header.stem]
        sure.update([body for body in named if body.parent == header.parent] or named)
    return sorted(sure), [body for body in bodies if body not in sure]

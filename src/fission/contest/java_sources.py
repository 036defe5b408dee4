"""Finds the classes and the jars that a Java entry uses."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fission.contest.jars import is_library, read_jar
from fission.contest.sources import (
    JAVA_TYPE,
    FileSource,
    as_text,
    bare_code,
    has_main,
    in_full,
    is_test,
    kind_of,
    outer_blocks,
)

_PACKAGE = re.compile(r"\bpackage\s+([\w.]+)\s*;")
#: The package of a name that is written in full, as in an import.
_QUALIFIER = re.compile(r"(?<![\w.])(?!javax?\.)([a-z_]\w*(?:\.[a-z_]\w*)*)\.[A-Z*]")


class Outline(NamedTuple):
    package: str  # which is empty for the default one
    declared: set[str]  # its outermost types
    used: set[str]  # the types that it names, and does not declare
    packages: set[str]  # that it names
    has_main: bool


@lru_cache(512)
def outline_of(data: bytes) -> Outline:
    code = bare_code(text := as_text(data))
    declared = {name for head, _ in outer_blocks(code) for name in JAVA_TYPE.findall(head)}
    used = set(re.findall(r"\b[A-Z]\w*", code)) - set(JAVA_TYPE.findall(code))
    package = next(iter(_PACKAGE.findall(code)), "")
    return Outline(package, declared, used, set(_QUALIFIER.findall(code)), has_main(text))


def source_root(path: Path, data: bytes) -> Path:
    """The folder above those of a source's package, or else its own."""
    parts = tuple(filter(None, outline_of(data).package.split(".")))
    return path.parents[len(parts)] if path.parent.parts[-len(parts) :] == parts else path.parent


def classes_and_jars(entry: Path, path: Path, data: bytes, where: FileSource) -> Iterator[Path]:
    if kind_of(path) == "jar":  # which may need any other library
        jars = (each for each in where.around(entry) if kind_of(each) == "jar")
        yield from (each for each in jars if is_library(each, where.peek(each) or b""))
        return
    outline, root = outline_of(data), source_root(path, data)
    folders = [path.parent, *(root.joinpath(*each.split(".")) for each in sorted(outline.packages))]
    unmet = set()
    for name in sorted(outline.used):
        places = [folder / f"{name}.java" for folder in folders]
        yield from (found := [each for each in places if where.peek(each) is not None])
        unmet |= set() if found else {name}
    around = [*where.around(entry)]
    sources = [each for each in around if each.name.endswith(".java") and not is_test(each)]
    yield from (each for each in sources if each.stem in unmet)
    unmet -= {each.stem for each in sources}
    for each in sources:  # a class need not be named after its file
        other = outline_of(where.peek(each) or b"")
        if (
            other.declared & unmet
            and other.package in (outline.package, *outline.packages)
            and not other.has_main
        ):
            yield each
    for each in around:
        if kind_of(each) == "jar" and _uses(outline, unmet, each, where.peek(each) or b""):
            yield each


def _uses(outline: Outline, unmet: set[str], path: Path, jar: bytes) -> bool:
    packages = outline.packages | ({outline.package} if is_library(path, jar) else set())
    return any(name in unmet and package in packages for package, name in read_jar(jar).classes)


def class_path(entry: Path, path: Path, data: bytes, where: FileSource) -> list[Path]:
    """The jars that a jar's manifest names."""
    return [in_full(path.parent / name) for name in read_jar(data).class_path if name.endswith(".jar")]

"""What a jar holds, and whether it is a program or a library."""

import io
import re
import zipfile
import zlib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

LIBRARY_FOLDERS = ("lib", "libs")

_LONGEST_MANIFEST = 2**16


class Jar(NamedTuple):
    classes: frozenset[tuple[str, str]]  # the package and name of each
    has_main: bool
    class_path: list[str]  # what its manifest asks for


@lru_cache(128)
def read_jar(data: bytes) -> Jar:
    """A damaged jar counts as a program, so that it is run and its entrant is told."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names, manifest = archive.namelist(), b""
            if "META-INF/MANIFEST.MF" in names:
                with archive.open("META-INF/MANIFEST.MF") as file:
                    manifest = file.read(_LONGEST_MANIFEST)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError):
        return Jar(frozenset(), True, [])
    lines = re.sub(r"\r?\n ", "", manifest.decode(errors="replace")).splitlines()
    fields = {name.casefold(): value for name, _, value in (line.partition(":") for line in lines)}
    classes = (name.removesuffix(".class").rpartition("/") for name in names if name.endswith(".class"))
    return Jar(
        frozenset((folder.replace("/", "."), name) for folder, _, name in classes),
        "main-class" in fields,
        fields.get("class-path", "").split(),
    )


def is_library(path: Path, data: bytes) -> bool:
    """Many a library has a `Main-Class` too, so one in `lib` is taken at its folder's word."""
    return path.parent.name in LIBRARY_FOLDERS or not read_jar(data).has_main

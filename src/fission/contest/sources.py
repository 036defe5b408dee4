"""The files of a bot: their kinds, where they are looked for, and their text."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Literal

from fission.contest.jars import LIBRARY_FOLDERS
from fission.core.problems import BadInput
from fission.files.text import children_of, is_file, read_bytes

LARGEST_FILE = 64 * 2**20

Kind = Literal["python", "c++", "javascript", "java", "jar", "command"]
Files = dict[Path, bytes]

KINDS: dict[str, Kind] = {
    ".py": "python",
    **dict.fromkeys((".cpp", ".cc", ".cxx", ".h", ".hpp"), "c++"),
    **dict.fromkeys((".js", ".mjs", ".cjs"), "javascript"),
    ".java": "java",
    ".jar": "jar",
}

#: Where a project keeps the parts of its one program.
PART_FOLDERS = ("src", "source", "include", "inc", *LIBRARY_FOLDERS)

_MOST_AROUND = 2000
_NOT_CODE = re.compile(
    r"//[^\n]*|/\*.*?(?:\*/|\Z)"
    r'|"""[ \t]*\r?\n(?:[^\\]|\\.)*?(?:"""|\\?\Z)'  # a text block of Java
    r'|\b(?:u8|[uUL])?R"([^\s()\\]{0,16})\(.*?(?:\)\1"|\Z)'  # a raw string of C++
    r"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.\w{0,8})'""",
    re.DOTALL,
)
_CPP_STATEMENT = re.compile(r"(\A|[;}])\s*(while|for|if|do|leave)\b")
_DIRECTIVE = re.compile(r"^[ \t]*#.*", re.MULTILINE)
JAVA_TYPE = re.compile(r"\b(?:class|interface|enum|record)\s+(\w+)")


class OnDisk:
    def read(self, path: Path) -> bytes | None:
        return read_bytes(path, LARGEST_FILE) if is_file(path) else None

    def peek(self, path: Path) -> bytes | None:
        """A file's bytes, to judge whether the bot needs it. Only `read` says whether it may have it."""
        with suppress(BadInput):
            return OnDisk.read(self, path)
        return None

    def around(self, entry: Path) -> Iterable[Path]:
        """The files that a C++ or Java bot may use without saying where they are."""
        below = (path for name in PART_FOLDERS for path in (entry.parent / name).rglob("*"))
        return [*children_of(entry.parent), *sorted(islice(below, _MOST_AROUND))]


class InMemory:
    def __init__(self, files: Mapping[Path, bytes]) -> None:
        self.read = self.peek = files.get
        self._files = files

    def around(self, entry: Path) -> Iterable[Path]:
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


def is_cpp_program(source: str) -> bool:
    """Whether C++ has a `main`, or is a list of statements."""
    blocks = outer_blocks(_DIRECTIVE.sub("", bare_code(source)))
    return has_main(source) or any(_CPP_STATEMENT.search(before) for before, _ in blocks)


def is_test(path: Path) -> bool:
    return bool(re.search(r"^test_|[._]test$|.Test$", path.stem)) or path.parent.name == "tests"

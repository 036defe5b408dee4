"""Tells by its text whether a source file is a bot of its own, a client, or only a part of a bot."""

import re
from contextlib import suppress
from pathlib import Path

from fission.contest.jars import is_library
from fission.contest.sources import KINDS, Files, as_text, has_main, is_cpp_program, kind_of

_START = 200  # bytes
_USUAL_NAMES = ("bot", "main", "mybot")
#: `explore` with one argument that it needs, however the module comes by it.
_EXPLORE = re.compile(
    r"^def explore\([^,)]*(\)|,\s*\)|,[^,)]*=)|^explore\s*=|^from \S+ import .*\bexplore\b", re.MULTILINE
)
_PYTHON_STATEMENT = re.compile(r"^(if __name__|while |for |[\w.]+\()", re.MULTILINE)
_EXPORTS = re.compile(r"^export\b|\bexports\b", re.MULTILINE)


def start_of(path: Path) -> bytes:
    with suppress(OSError), path.open("rb") as file:
        return file.read(_START)
    return b""


def is_program(path: Path, data: bytes | None = None) -> bool:
    """Whether a file is code, by its name or its first bytes. Without `data` they are read from the disk."""
    if path.suffix.casefold() in KINDS:
        return True
    return (start_of(path) if data is None else data).startswith((b"#!", b"\x7fELF"))


def is_client(source: bytes) -> bool:
    return b"client for cave bots" in source[:_START]


def has_usual_name(path: Path) -> bool:
    return path.stem.casefold() in _USUAL_NAMES


def is_usual_source(path: Path) -> bool:
    return has_usual_name(path) and kind_of(path) not in ("command", "jar")


def looks_whole(sources: Files) -> bool:
    """Whether these could be a bot, and not only its tests or tools."""
    return any(re.search(r"\bleave\b|def explore\b", as_text(data)) for data in sources.values())


def only_delegates(path: Path, source: bytes) -> bool:
    """Whether a file is the `bot` or `main` of a project whose play is all in other files."""
    return has_usual_name(path) and not looks_whole({path: source})


def is_python_script(python: str) -> bool:
    """Whether Python source is a program of its own, and not a module for the client to call."""
    if re.search(r"\bexplore\b", python) and not re.search(r"""["']leave""", python):
        return False
    return bool(re.search(r"\bstdin\b|\binput\(", python) and ".leave(" not in python) or (
        "connect(" in python and "explore" not in python
    )


def is_only_a_part(path: Path, source: bytes) -> bool:
    """Whether a file of C++ or Java has nowhere to begin, whatever it is called."""
    match kind_of(path):
        case "c++":
            return not is_cpp_program(as_text(source))
        case "java":
            return not has_main(as_text(source))
        case kind:
            return kind == "jar" and is_library(path, source)


def stands_alone(path: Path, sources: Files) -> bool:
    """Whether a program, with the code that it imports, would play if it were entered by itself."""
    if is_client(sources[path]):
        return False
    text = as_text(sources[path])
    match kind_of(path):
        case "python":
            is_script = is_python_script(text) and _PYTHON_STATEMENT.search(text)
            return bool(_EXPLORE.search(text) or (is_script and looks_whole(sources)))
        case "c++":
            return is_cpp_program(text)
        case "jar":
            return not is_library(path, sources[path])
        case "java":
            return has_main(text) and looks_whole(sources)
        case "javascript":
            return ("require.main" in text or not _EXPORTS.search(text)) and looks_whole(sources)
        case _:
            return path.suffix != ".so"

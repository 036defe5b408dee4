"""What a bot is, and how it becomes a command: here, or on a machine that it is shipped to."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, Self, assert_never

from filelock import FileLock
from msgspec import Struct
from msgspec.structs import replace

from fission.contest import bundles, compiler, java
from fission.contest.compiler import BrokenEntry, tool
from fission.contest.sources import (
    LARGEST_FILE,
    Files,
    InMemory,
    Kind,
    OnDisk,
    all_sources,
    as_text,
    in_full,
    kind_of,
    named_sources,
)
from fission.core.problems import BadInput, Problem, bad_input, message, suggest
from fission.core.text import printable
from fission.files.folders import CONTENT, cache_folder
from fission.files.text import is_file, read_bytes, read_text, unusable
from fission.files.writing import write_atomically

#: These need no installed packages, and start sooner without them.
_PLAIN = ("random", "thread", "frontier")
BUILT_IN = (*_PLAIN, "wary", "prospector", "dodger", "planner")

_CLIENT = Path(__file__).with_name("client.py")


class Launch(NamedTuple):
    words: list[str]
    folder: Path | None  # to run in, if not the runner's own
    flushes: bool  # whether it surely sends each line at once


class Bot(Struct, frozen=True):
    name: str  # as it was given
    kind: Kind
    words: list[str]  # the path of its source, or its command
    files: dict[str, bytes]  # what it is known by, by their paths below one folder
    places: dict[str, str]  # for each word that names a file, its path in `files`
    extras: dict[str, bytes] = {}  # what else must travel with it, below the same folder
    home: str | None = None  # where it runs, below that folder
    shipped: bool = False  # whether it runs from a copy
    faults: tuple[Problem, ...] = ()  # that keep it from running at all

    @classmethod
    def named(cls, name: str) -> Self:
        """An entry that is broken has `faults`. Raises `BadInput` if there is no such entry."""
        if name in BUILT_IN:
            entry = in_full(CONTENT / "bots" / f"{name}.py")
            return cls._of(name, "python", [str(entry)], {entry: read_bytes(entry)})
        if not os.path.exists(name):  # noqa: PTH110 (which, unlike Path's, never raises)
            if command := _as_command(name):
                return cls._of(name, "command", command, _files_named(command))
            if kind_of(Path(name)) != "command":
                read_bytes(Path(name))  # which says why it cannot
            unknown = message("this is not a built-in bot, a file or a command")
            raise bad_input(name, None, suggest(unknown, name, BUILT_IN))
        try:
            is_bundle = Path(name).is_dir() or bundles.is_zip(Path(name))
            return cls._of_bundle(name) if is_bundle else cls._of_file(name)
        except BadInput as error:
            faults = [
                replace(each, file=each.file.replace(str(in_full(name)), name)) for each in error.problems
            ]
            return cls(printable(name), "command", [], {}, {}, faults=tuple(faults))

    @classmethod
    def _of_file(cls, name: str) -> Self:
        path, entry, kind = Path(name), in_full(name), kind_of(Path(name))
        runnable = kind == "command" and os.access(entry, os.X_OK)
        if runnable and entry.stat().st_size > LARGEST_FILE:
            return cls._of(name, kind, [str(entry)], {})
        source = read_text(path, LARGEST_FILE).encode() if kind == "c++" else read_bytes(path, LARGEST_FILE)
        if kind == "command":
            _check_script(name, source, runnable)
        sources = all_sources(entry, source, OnDisk())
        extras = sources | bundles.data_named_in(sources, entry.parent)
        bot = cls._of(name, kind, [str(entry)], named_sources(entry, source, OnDisk()), extras, entry.parent)
        return replace(bot, shipped=kind == "command" and not runnable)

    @classmethod
    def _of_bundle(cls, name: str) -> Self:
        files = bundles.read_bundle(in_full(name))
        main = bundles.main_file(in_full(name), files)
        if kind_of(main) == "command":
            _check_script(str(main), files[main], runnable=False)
        home = bundles.working_folder(main, files)
        return cls._of(name, kind_of(main), [str(main)], files, home=home).for_shipping()

    @classmethod
    def _of(
        cls,
        name: str,
        kind: Kind,
        words: list[str],
        files: Files,
        extras: Mapping[Path, bytes] = {},
        home: Path | None = None,
    ) -> Self:
        root = os.path.commonpath([path.parent for path in files]) if files else ""
        below = {
            path: path.relative_to(root).as_posix() for path in [*files, *extras] if path.is_relative_to(root)
        }
        return cls(
            printable(name),
            kind,
            words,
            {below[path]: data for path, data in files.items()},
            {word: below[in_full(word)] for word in words if in_full(word) in files},
            {below[path]: data for path, data in extras.items() if path in below and path not in files},
            home.relative_to(root).as_posix() if home else None,
        )

    @property
    def digest(self) -> str:
        """Changes with the bot's command and `files`, but not with where they are.

        Stored journals know a bot by this, so what it covers must never change.
        """
        kind = self.kind if self.kind in ("python", "c++") else "command"
        words = (self.places.get(word, word) for word in self.words)
        return _digest([kind, *words, *self.files], self.files.values())

    @property
    def extras_digest(self) -> str:
        """Changes with all else that decides how the bot runs."""
        return _digest([*self.extras, *(each.render() for each in self.faults)], self.extras.values())

    def for_shipping(self) -> Self:
        return replace(self, shipped=True)

    def prepared(self) -> Self:
        """Compiled, or knowing why it cannot be, so that many runs need one attempt. Raises `BadInput`."""
        try:
            self.launch()
        except BrokenEntry as error:
            return replace(self, faults=error.problems)
        return self

    def launch(self) -> Launch:
        """Unpacks and compiles it if need be. Raises `BrokenEntry`, or `BadInput` for the machine's fault."""
        if self.faults:
            raise BrokenEntry(*self.faults)
        if not self.shipped and self.kind not in ("c++", "java"):
            return self._launch_of(self.words, self._home_on_disk())
        folder = cache_folder().absolute() / "bots" / f"{self.digest}-{self.extras_digest[:8]}"
        copy = folder / "files"
        words = [str(copy / self.places[word]) if word in self.places else word for word in self.words]
        home = copy / self.home if self.shipped and self.home else self._home_on_disk()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / ".lock"):
                self._unpack(copy)
                return self._launch_of(words, home, folder)
        except OSError as error:
            raise unusable(folder, error) from None

    def _home_on_disk(self) -> Path | None:
        return Path(self.words[0]).parent if self.home else None

    def _unpack(self, copy: Path) -> None:
        for name, data in (self.files | self.extras).items():
            if not os.access(path := copy / name, os.X_OK):
                write_atomically(path, data, keep_previous=False)
                path.chmod(0o755)

    def _launch_of(self, words: list[str], home: Path | None, folder: Path = Path()) -> Launch:
        """`folder` holds the copy, and is for what is compiled."""
        match self.kind:
            case "command":
                return Launch(words, home, flushes=False)
            case "python":
                client = [] if _speaks_for_itself(self._source()) else ["-P", str(_CLIENT)]
                flags = ["-S" if self.name in _PLAIN else "-u"]
                return Launch([sys.executable, *flags, *client, *words], home, flushes=True)
            case "javascript":
                is_module = re.search(r"^import\b(?!\s*\()", self._source(), re.MULTILINE)
                flags = ["--experimental-detect-module"] if is_module and words[0].endswith(".js") else []
                return Launch([tool("node", self.name), *flags, *words], home, flushes=True)
            case "jar":
                return Launch([tool("java", self.name), "-jar", *words], home, flushes=False)
            case "java" | "c++":
                files = {folder / "files" / name: data for name, data in (self.files | self.extras).items()}
                entry = Path(words[0])
                sources = all_sources(entry, files[entry], InMemory(files))
                build = java.compiled if self.kind == "java" else compiler.compiled
                flushes = self.kind == "c++" and not compiler.speaks_for_itself(sources)
                return Launch(build(sources, self._label(), folder), home, flushes)
            case _:
                assert_never(self.kind)

    def _source(self) -> str:
        return as_text(self.files[self.places[self.words[0]]])

    def _label(self) -> Path:
        """What its main file is called in a message."""
        main = self.places[self.words[0]]
        is_lone = printable(Path(main).name) == Path(self.name).name
        return Path(self.name) if is_lone else Path(self.name, main)


def _digest(names: list[str], contents: Iterable[bytes]) -> str:
    return sha256(b"\0".join([*map(os.fsencode, names), *contents])).hexdigest()[:20]


def _speaks_for_itself(python: str) -> bool:
    """Whether it is a program of its own, and not a module for the client to call."""
    if re.search(r"\bexplore\b", python) and not re.search(r"""["']leave""", python):
        return False
    return bool(re.search(r"\bstdin\b|\binput\(", python) and ".leave(" not in python) or (
        "connect(" in python and "explore" not in python
    )


def _check_script(name: str, source: bytes, runnable: bool) -> None:
    """Raises `BadInput` for a file that the system could not start."""
    if re.match(rb"#![^\n]*\r", source):
        raise bad_input(name, 1, message("it has Windows line ends (CRLF); save it with Unix ones (LF)"))
    if not runnable and not bundles.is_program(Path(name), source):
        fix = message("this cannot be run; hand in a .py, .cpp, .js or .java file, a folder or a zip")
        raise bad_input(name, None, fix)


def _as_command(name: str) -> list[str]:
    """Its words, if the first is a program."""
    with suppress(ValueError):
        if (words := shlex.split(name, posix=os.name == "posix")) and shutil.which(words[0]):
            return words
    return []


def _files_named(command: list[str]) -> Files:
    """An interpreter that is on the path stays behind, and so does a file that is too large to ship."""
    program, *arguments = command
    words = arguments if arguments and shutil.which(Path(program).name) else command
    paths = [in_full(word) for word in words if is_file(word)]
    return {path: read_bytes(path, LARGEST_FILE) for path in paths if path.stat().st_size <= LARGEST_FILE}

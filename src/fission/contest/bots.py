"""What a bot is, and how it becomes a command: here, or on a machine that it is shipped to."""

import os
import shlex
import shutil
import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Literal, Self

from filelock import FileLock
from msgspec import Struct
from msgspec.structs import replace

from fission.contest.compiler import DoesNotCompile, compiled
from fission.contest.sources import LARGEST_FILE, in_full, with_headers, with_modules
from fission.core.problems import Problem, bad_input, message, suggest
from fission.core.text import printable
from fission.files.folders import CONTENT, cache_folder
from fission.files.text import is_file, read_bytes, read_text, unusable
from fission.files.writing import write_atomically

#: These need no installed packages, and start sooner without them.
_PLAIN = ("random", "thread", "frontier")
BUILT_IN = (*_PLAIN, "wary", "prospector", "dodger", "planner")

_CLIENT = Path(__file__).with_name("client.py")
_CPP_SUFFIXES = (".cpp", ".cc", ".h", ".hpp")

Kind = Literal["python", "c++", "command"]


class Bot(Struct, frozen=True):
    name: str  # as it was given
    kind: Kind
    words: list[str]  # the path of its source, or its command
    files: dict[str, bytes]  # all that must travel with it, by their paths below one folder
    places: dict[str, str]  # for each word that names a file, its path in `files`
    shipped: bool = False
    compile_errors: tuple[Problem, ...] = ()

    @classmethod
    def named(cls, name: str) -> Self:
        """Raises `BadInput`."""
        if name in BUILT_IN:
            entry = in_full(CONTENT / "bots" / f"{name}.py")
            return cls._of(name, "python", [str(entry)], {entry: read_bytes(entry)})
        path, entry = Path(name), in_full(name)
        command = [str(entry)] if is_file(name) else _as_command(name)
        suffix = path.suffix.casefold() if is_file(name) or not command else ""
        if suffix == ".py":
            return cls._of(name, "python", [str(entry)], with_modules(entry, read_bytes(path, LARGEST_FILE)))
        if suffix in _CPP_SUFFIXES:
            source = read_text(path, LARGEST_FILE).encode()
            return cls._of(name, "c++", [str(entry)], with_headers(entry, source))
        if not command:
            unknown = message("this is not a built-in bot, a file or a command")
            raise bad_input(name, None, suggest(unknown, name, BUILT_IN))
        return cls._of(name, "command", command, _files_named(command))

    @classmethod
    def _of(cls, name: str, kind: Kind, words: list[str], files: dict[Path, bytes]) -> Self:
        root = os.path.commonpath([path.parent for path in files]) if files else ""
        below = {path: path.relative_to(root).as_posix() for path in files}
        places = {word: below[in_full(word)] for word in words if in_full(word) in files}
        return cls(printable(name), kind, words, {below[path]: data for path, data in files.items()}, places)

    @property
    def digest(self) -> str:
        """Changes with the bot's command and files, but not with where they are."""
        names = [self.kind, *(self.places.get(word, word) for word in self.words), *self.files]
        return sha256(b"\0".join([*map(os.fsencode, names), *self.files.values()])).hexdigest()[:20]

    def for_shipping(self) -> Self:
        return replace(self, shipped=True)

    def prepared(self) -> Self:
        """Compiled, or knowing why it cannot be, so that many runs need one attempt. Raises `BadInput`."""
        try:
            self.command()
        except DoesNotCompile as error:
            return replace(self, compile_errors=error.problems)
        return self

    def command(self) -> list[str]:
        """Unpacks and compiles it if need be. Raises `BadInput`."""
        if self.compile_errors:
            raise DoesNotCompile(*self.compile_errors)
        words = self._unpacked() if self.shipped or self.kind == "c++" else self.words
        if self.kind != "python":
            return words
        return [sys.executable, "-P", "-S" if self.name in _PLAIN else "-u", str(_CLIENT), *words]

    def _unpacked(self) -> list[str]:
        """Its words, for a copy in the cache."""
        folder = cache_folder().absolute() / "bots" / self.digest
        copy = folder / "files"
        words = [str(copy / self.places[word]) if word in self.places else word for word in self.words]
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / ".lock"):
                for name, data in self.files.items():
                    if not os.access(path := copy / name, os.X_OK):
                        write_atomically(path, data, keep_previous=False)
                        path.chmod(0o755)
                return [str(compiled(Path(words[0]), self.name, folder))] if self.kind == "c++" else words
        except OSError as error:
            raise unusable(folder, error) from None


def _as_command(name: str) -> list[str]:
    """Its words, if the first is a program."""
    with suppress(ValueError):
        if (words := shlex.split(name, posix=os.name == "posix")) and shutil.which(words[0]):
            return words
    return []


def _files_named(command: list[str]) -> dict[Path, bytes]:
    """An interpreter that is on the path stays behind, and so does a file that is too large to ship."""
    program, *arguments = command
    words = arguments if arguments and shutil.which(Path(program).name) else command
    paths = [in_full(word) for word in words if is_file(word)]
    return {path: read_bytes(path, LARGEST_FILE) for path in paths if path.stat().st_size <= LARGEST_FILE}

"""What a bot is, and how it becomes a command: here, or on a machine that it is shipped to."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Literal, Self

from filelock import FileLock
from msgspec import Struct
from msgspec.structs import replace

from fission.core.problems import BadInput, Problem, bad_input, message, suggest
from fission.core.text import printable
from fission.storage.files import read_text, unusable, write_atomically
from fission.storage.folders import CONTENT, cache_folder

BUILT_IN = ("random", "thread", "frontier")
LARGEST_FILE = 64 * 2**20

_CLIENT, _HEADER = Path(__file__).with_name("client.py"), Path(__file__).with_name("cave.hpp")
_COMPILE_SECONDS = 120
_NOT_CODE = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:[^"\\\n]|\\.)*"', re.DOTALL)
_INCLUDE = re.compile(r"^[ \t]*#[ \t]*include.*$", re.MULTILINE)
_LIBRARIES = "array cmath ctime deque list numeric queue random set stack unordered_map unordered_set"


class Bot(Struct, frozen=True):
    name: str  # as it was given
    kind: Literal["python", "c++", "command"]
    words: list[str]  # the path of its source, or its command
    files: dict[str, bytes]  # by their paths: all that must travel with it
    shipped: bool = False

    @classmethod
    def named(cls, name: str) -> Self:
        """Raises `BadInput`."""
        path = CONTENT / "bots" / f"{name}.py" if name in BUILT_IN else Path(name)
        suffix = path.suffix.casefold()
        if suffix in (".py", ".cpp", ".cc", ".h", ".hpp") and (_is_file(name) or not _is_command(name)):
            text, path = read_text(path, LARGEST_FILE) if suffix != ".py" else "", path.absolute()
            if suffix != ".py":
                near = [path.parent / each for each in re.findall(r'#\s*include\s*"([\w.-]+)"', text)]
                return cls(name, "c++", [str(path)], _contents(near) | {str(path): text.encode()})
            if not _is_file(path):
                read_text(Path(name))  # which says why not
            imports = re.findall(rb"^\s*(?:from|import)\s+(\w+)", _contents([path])[str(path)], re.MULTILINE)
            near = [path.with_name(each.decode() + ".py") for each in imports if name not in BUILT_IN]
            return cls(name, "python", [str(path)], _contents([*near, path]))
        if not (_is_file(name) or _is_command(name)):
            unknown = message("this is not a built-in bot, a file or a command")
            raise bad_input(name, None, suggest(unknown, name, BUILT_IN))
        words = [str(path.absolute())] if _is_file(name) else _split(name)
        found = [
            word
            for word in words
            if _is_file(word) and (word != words[0] or len(words) == 1 or not shutil.which(Path(word).name))
        ]
        return cls(name, "command", words, _contents([Path(each) for each in found], found))

    @property
    def digest(self) -> str:
        parts = [
            *map(str.encode, (self.kind, *(Path(word).name for word in self.words))),
            *self.files.values(),
        ]
        return sha256(b"\0".join(parts)).hexdigest()[:20]

    def for_shipping(self) -> Self:
        return replace(self, shipped=True)

    def command(self) -> list[str]:
        """Unpacks and compiles it if need be. Raises `BadInput`."""
        words = self.words
        if self.shipped or self.kind == "c++":
            folder = cache_folder() / "bots" / self.digest
            words = [str(folder / Path(word).name) if word in self.files else word for word in words]
            try:
                folder.mkdir(parents=True, exist_ok=True)
                with FileLock(folder / ".lock"):
                    self._unpack(folder)
                    if self.kind == "c++":
                        return [str(self._compile(folder))]
            except OSError as error:
                raise unusable(folder, error) from None
        return (
            [sys.executable, "-P", "-S" if self.name in BUILT_IN else "-u", str(_CLIENT), *words]
            if self.kind == "python"
            else words
        )

    def _unpack(self, folder: Path) -> None:
        for name, data in self.files.items():
            if not (path := folder / Path(name).name).exists():
                write_atomically(path, data)
                path.chmod(0o755)

    def _compile(self, folder: Path) -> Path:
        stamp = sha256(_HEADER.read_bytes()).hexdigest()[:8]
        if (program := folder / f"bot-{stamp}.exe").exists():
            return program
        compiler = os.environ.get("CXX") or next(filter(shutil.which, ("c++", "g++", "clang++")), None)
        if not compiler:
            raise bad_input(
                self.name, None, message("a C++ bot needs a compiler; install g++ or clang++, or set CXX")
            )
        draft, home = folder / "draft.exe", Path(self.words[0]).parent
        flags: list[str | Path] = [
            "-std=c++17",
            "-O2",
            "-w",
            "-fpermissive",
            "-include",
            _HEADER,
            "-iquote",
            folder,
            "-iquote",
            home,
            "-I",
            _HEADER.parent,
        ]
        try:
            done = subprocess.run(
                [*shlex.split(compiler), *flags, "-o", draft, "-x", "c++", "-"],
                input=_as_program(self.files[self.words[0]].decode()).encode(),
                capture_output=True,
                timeout=_COMPILE_SECONDS,
                env=os.environ | {"LC_ALL": "C"},
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise bad_input(
                self.name, None, message("it did not compile within {seconds} s", seconds=_COMPILE_SECONDS)
            ) from None
        if done.returncode:
            raise BadInput(*self._compile_errors(done.stderr.decode(errors="replace")))
        return draft.replace(program)

    def _compile_errors(self, output: str) -> list[Problem]:
        found = re.findall(r"^<entry>:(\d+):(?:\d+:)? (?:fatal )?error: (.*)", output, re.MULTILINE)
        reasons: list[tuple[int | None, str]] = [(int(line), text) for line, text in found[:20]]
        reasons = reasons or [(None, output.strip()[-400:].replace("\n", " "))]
        return [
            Problem(self.name, line, message("it does not compile: {reason}", reason=printable(text)))
            for line, text in reasons
        ]


def _as_program(source: str) -> str:
    """A list of statements is put inside `main`. Either way the compiler counts the entry's own lines."""
    start = '#line 1 "<entry>"\n'
    if re.search(r"\bmain\s*\(", _NOT_CODE.sub("", source)):
        return start + source
    own = "".join(
        f'#line {source.count(chr(10), 0, each.start()) + 1} "<entry>"\n{each[0]}\n'
        for each in _INCLUDE.finditer(source)
    )
    common = "".join(f"#include <{name}>\n" for name in _LIBRARIES.split())
    return (
        f"{common}using namespace std;\n{own}int main() {{\n{start}{_INCLUDE.sub('', source).rstrip()}\n}}\n"
    )


def _split(command: str) -> list[str]:
    with suppress(ValueError):
        return shlex.split(command, posix=os.name == "posix")
    return []


def _is_command(name: str) -> bool:
    return bool((words := _split(name)) and shutil.which(words[0]))


def _is_file(name: str | Path) -> bool:
    return os.path.isfile(name)  # noqa: PTH113 (which, unlike Path's, never raises)


def _contents(paths: list[Path], names: list[str] | None = None) -> dict[str, bytes]:
    found = {}
    for path, name in zip(paths, names or map(str, paths), strict=True):
        try:
            if _is_file(path) and path.stat().st_size <= LARGEST_FILE:
                found[name] = path.read_bytes()
        except OSError as error:
            raise unusable(path, error) from None
    return found

"""What a bot is, and how it becomes a command: here, or on a machine that it is shipped to."""

import os
import sys
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, Self, assert_never

from filelock import FileLock
from msgspec import Struct
from msgspec.structs import replace

from fission.contest import bundles, commands, compiler, java, node
from fission.contest.compiler import BrokenEntry, tool
from fission.contest.dependencies import all_sources
from fission.contest.lone_files import entry_files
from fission.contest.ownership import Confinement
from fission.contest.recognition import is_python_script
from fission.contest.sandbox.child import Rights
from fission.contest.sandbox.trials import check_confinement, files_of_tool
from fission.contest.sources import (
    LARGEST_FILE,
    Files,
    InMemory,
    Kind,
    as_text,
    in_full,
    kind_of,
)
from fission.core.problems import BadInput, Problem, bad_input, message, suggest
from fission.core.text import printable
from fission.files.folders import CONTENT, cache_folder
from fission.files.text import blaming_file, children_of, read_bytes, read_text
from fission.files.writing import write_atomically

#: These need no installed packages, and start sooner without them.
_PLAIN = ("random", "thread", "frontier")
BUILT_IN = (*_PLAIN, "wary", "prospector", "dodger", "planner")

CONFINED = Confinement()

_CLIENT = Path(__file__).with_name("client.py")


class Launch(NamedTuple):
    words: list[str]
    folder: Path | None  # to run in, if not the runner's own
    flushes: bool  # whether it surely sends each line at once
    rights: Rights | None = None  # unless it has the user's own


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
    confinement: Confinement | None = CONFINED
    inputs: tuple[str, ...] = ()  # the files that it was read from, and the folders that its command names
    withheld: tuple[str, ...] = ()  # what it names, and may not read

    @classmethod
    def named(cls, name: str, confinement: Confinement | None = CONFINED) -> Self:
        """The bot of this name, with `faults` if broken. Raises `BadInput` if there is no such entry."""
        return replace(cls._read(name, confinement), confinement=confinement)

    @classmethod
    def broken(cls, name: str, error: BadInput) -> Self:
        faults = [replace(each, file=each.file.replace(str(in_full(name)), name)) for each in error.problems]
        return cls(printable(name), "command", [], {}, {}, faults=tuple(faults), inputs=(name,))

    @classmethod
    def _read(cls, name: str, confinement: Confinement | None) -> Self:
        if name in BUILT_IN:
            entry = in_full(CONTENT / "bots" / f"{name}.py")
            return cls._of(name, "python", [str(entry)], {entry: read_bytes(entry)})
        if not os.path.exists(name):  # noqa: PTH110 (which, unlike Path's, never raises)
            if command := commands.as_command(name):
                return cls._of_command(name, command, confinement)
            if kind_of(Path(name)) != "command":
                read_bytes(Path(name))  # which says why it cannot
            unknown = message("this is not a built-in bot, a file or a command")
            raise bad_input(name, None, suggest(unknown, name, BUILT_IN))
        try:
            is_bundle = Path(name).is_dir() or bundles.is_zip(Path(name))
            return (cls._of_bundle if is_bundle else cls._of_file)(name, confinement)
        except BadInput as error:
            return cls.broken(name, error)

    @classmethod
    def _of_command(cls, name: str, command: list[str], confinement: Confinement | None) -> Self:
        files = commands.files_named(command)
        parts = [entry_files(path, data, confinement) for path, data in files.items() if _is_code(path, data)]
        extras = {path: data for each in parts for path, data in each.extras.items()}
        bot = cls._of(name, "command", command, files, extras)
        withheld = {path for each in parts for path in each.withheld} - files.keys()
        return replace(
            bot, inputs=_names([*commands.paths_named(command), *extras]), withheld=_names(withheld)
        )

    @classmethod
    def _of_file(cls, name: str, confinement: Confinement | None) -> Self:
        path, entry, kind = Path(name), in_full(name), kind_of(Path(name))
        runnable = kind == "command" and os.access(entry, os.X_OK)
        if runnable and entry.stat().st_size > LARGEST_FILE:
            return replace(cls._of(name, kind, [str(entry)], {}), inputs=(str(entry),))
        source = read_text(path, LARGEST_FILE).encode() if kind == "c++" else read_bytes(path, LARGEST_FILE)
        if kind == "command":
            commands.check_script(name, source, runnable)
        files, extras, withheld = entry_files(entry, source, confinement)
        bot = cls._of(name, kind, [str(entry)], files, extras, entry.parent)
        shipped = bool(confinement) or (kind == "command" and not runnable)
        return replace(bot, shipped=shipped, withheld=_names(withheld))

    @classmethod
    def _of_bundle(cls, name: str, confinement: Confinement | None) -> Self:
        files = bundles.read_bundle(in_full(name), confinement.secrets if confinement else ())
        main = bundles.main_file(in_full(name), files)
        if kind_of(main) == "command":
            commands.check_script(str(main), files[main], runnable=False)
        bot = cls._of(name, kind_of(main), [str(main)], files, home=bundles.working_folder(main, files))
        zips = filter(bundles.is_zip, [in_full(name), *children_of(in_full(name))])
        return replace(bot, shipped=True, inputs=_names([*files, *zips]))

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
            inputs=_names([*files, *extras]),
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
        """Compile the bot or record why that fails, so that many runs need one attempt. Raises `BadInput`."""
        try:
            self.launch()
        except BrokenEntry as error:
            return replace(self, faults=error.problems)
        return self

    def launch(self) -> Launch:
        """Unpack and compile it if need be. Raises `BrokenEntry`, or `BadInput` for the machine's fault."""
        if self.faults:
            raise BrokenEntry(*self.faults)
        if self.confinement:
            check_confinement()
        is_copied = self.kind in ("c++", "java") or (self.kind == "command" and self.confinement)
        if not (self.shipped or is_copied):
            return self._launch_of(self.words, self._home_on_disk(), self._rights())
        # What was compiled or run with the user's rights may hold anything, so the two are kept apart.
        shelf = cache_folder().absolute() / ("confined-bots" if self.confinement else "bots")
        folder = shelf / f"{self.digest}-{self.extras_digest}"
        copy = folder / "files"
        words = [str(copy / self.places[word]) if word in self.places else word for word in self.words]
        if self.kind == "command" and not (self.shipped or self._source().startswith("#!")):
            words[0] = self.words[0]  # a program finds its libraries from where it is installed
        home = copy / self.home if self.shipped and self.home else self._home_on_disk()
        with blaming_file(folder):
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / ".lock"):
                self._unpack(copy)
                return self._launch_of(words, home, self._rights(folder), folder)

    def _rights(self, folder: Path | None = None) -> Rights | None:
        """What it may read, given the folder in the cache that holds its copy."""
        if not self.confinement:
            return None
        readable = [folder] if folder else []
        if self.kind == "command":
            given = [] if self.home else self.words  # by the user, and not by an entrant
            readable += commands.languages_of(given, self._source().encode())
            readable += map(Path, self.inputs if given else ())
        elif self.kind in ("javascript", "java", "jar"):
            readable += files_of_tool(tool("node" if self.kind == "javascript" else "java", self.name))
        mirrored = folder / "files" if folder and self.home else None
        return Rights(readable, hidden=self.confinement.hidden, mirrored=mirrored)

    def _home_on_disk(self) -> Path | None:
        return Path(self.words[0]).parent if self.home else None

    def _unpack(self, copy: Path) -> None:
        for name, data in (self.files | self.extras).items():
            if not os.access(path := copy / name, os.X_OK):
                write_atomically(path, data, keep_previous=False)
                path.chmod(0o755)

    def _launch_of(
        self, words: list[str], home: Path | None, rights: Rights | None, folder: Path = Path()
    ) -> Launch:
        """`folder` holds the copy, and is for what is compiled."""
        match self.kind:
            case "command":
                commands.check_interpreter(self.name, self._source())
                return Launch(words, home, False, rights)
            case "python":
                client = [] if is_python_script(self._source()) else ["-P", str(_CLIENT)]
                flags = ["-S" if self.name in _PLAIN else "-u"]
                return Launch([sys.executable, *flags, *client, *words], home, True, rights)
            case "javascript":
                scripts = (data for name, data in (self.files | self.extras).items() if name.endswith(".js"))
                return Launch([*node.command(scripts, self.name), *words], home, True, rights)
            case "jar":
                return Launch([tool("java", self.name), "-jar", *words], home, False, rights)
            case "java" | "c++":
                files = {folder / "files" / name: data for name, data in (self.files | self.extras).items()}
                entry = Path(words[0])
                sources = all_sources(entry, files[entry], InMemory(files))
                if self.kind == "java":
                    resources = {each for path in files for each in path.parents if each.name == "resources"}
                    own = sorted(each for each in resources if each.is_relative_to(folder))
                    return Launch(
                        java.compiled(sources, own, self._label(), folder, rights), home, False, rights
                    )
                words = compiler.compiled(sources, self._label(), folder, rights)
                return Launch(words, home, not compiler.writes_protocol(sources), rights)
            case _:
                assert_never(self.kind)

    def _source(self) -> str:
        """The text of its main file, which is empty for a program that does not travel with it."""
        return as_text(self.files.get(self.places.get(self.words[0], ""), b""))

    def _label(self) -> Path:
        """What its main file is called in a message."""
        main = self.places[self.words[0]]
        is_lone = printable(Path(main).name) == Path(self.name).name
        return Path(self.name) if is_lone else Path(self.name, main)


def _digest(names: list[str], contents: Iterable[bytes]) -> str:
    return sha256(b"\0".join([*map(os.fsencode, names), *contents])).hexdigest()[:20]


def _names(paths: Iterable[Path]) -> tuple[str, ...]:
    return tuple(sorted(set(map(str, paths))))


def _is_code(path: Path, data: bytes) -> bool:
    """Whether a file that a command names is text that may name further files."""
    return kind_of(path) not in ("command", "jar") or b"\0" not in data[:1024]

"""Replay files: a header line, then a line for each command, with a hash of the game now and then."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from fission.core import codec
from fission.core.codec import digest
from fission.core.events import Event, Refused
from fission.core.game import Command, Game, State, words
from fission.core.problems import bad_input, message
from fission.files.inputs import guard_outputs
from fission.files.json_files import (
    blaming_values,
    check_version,
    expect_format,
    parse_json,
    stated_format,
)
from fission.files.text import blaming_file, is_file, read_bytes, read_text
from fission.files.writing import open_output, previous_copy, write_atomically, write_output
from fission.modes.registry import with_any_setup
from fission.modes.setup import Setup, dump_setup
from fission.session.migrations.chain import Data, migrate
from fission.session.migrations.replays import HEADER, LINE

FORMAT, VERSION = "fission-replay", len(HEADER) + 1
#: Session command: replace a game that is over with its retry.
RETRY = "retry"
#: Session command: step back one line of a story.
BACK = "back"
_HASH_EVERY = 50
#: New rules are a new edition, which the content states, so this stays as it is.
_RULES_VERSION = 1

S = TypeVar("S")


def is_step_back(game: Game, command: Command) -> bool:
    return game.active.can_step_back and words(command) == [BACK]


def advance(game: Game, command: Command) -> tuple[Game, list[Event]]:
    """Carry out a command, a retry or a step back. Returns the game to go on with."""
    if game.outcome and words(command) == [RETRY]:
        game = game.retry()
        return game, list(game.opening)
    return game, game.active.step_back() if is_step_back(game, command) else game.apply(command)


def _hash(game: Game) -> str:
    return digest(game.fingerprint())


class Header(Struct, Generic[S], frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    rules_version: int = _RULES_VERSION
    digest: str  # of `setup` and `start`
    setup: S
    start: State | None  # where a loaded game stood


class Step(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    command: Command | None = None
    hash: str | None = None
    end: bool = False
    unhashed: bool = False  # its hash was lost in a migration


def header_of(setup: Setup, start: State | None) -> Header[Setup]:
    return Header(digest=digest([dump_setup(setup), start]), setup=setup.anchored(), start=start)


def replay_of(setup: Setup, commands: list[Command], game: Game) -> bytes:
    """The whole file for a game that these commands played from its start."""
    lines = [header_of(setup, None), *map(Step, commands), Step(hash=_hash(game), end=True)]
    return codec.encode_lines(*lines)


def check_replay_version(text: str, file: str) -> None:
    """Refuse a text whose first line is not the header of a replay that we can read. Raises `BadInput`."""
    check_version(parse_json(re.split("[\r\n]", text.lstrip(), maxsplit=1)[0], file), FORMAT, VERSION, file)


def write_replay(path: Path, data: bytes) -> None:
    """Write a whole replay to a file that the user named. Raises `BadInput`."""
    _make_way(path)
    write_output(path, data)


def _make_way(path: Path) -> None:
    """Keep an older replay at a path as its previous copy, and refuse to write over any other file."""
    guard_outputs(path)
    if not os.path.lexists(path):  # `new/../file` leads to a file once the writer has made `new`
        path = Path(os.path.realpath(path))
    if older := is_file(path) and read_bytes(path, is_input=False):
        if stated_format(older[:1000].decode("utf-8-sig", "replace")) != FORMAT:
            raise bad_input(path, None, message("this file is not a replay; record to another name"))
        guard_outputs(previous_copy(path))
        write_atomically(previous_copy(path), older, keep_previous=False)


class Recorder:
    """Writes a replay as the game goes, so that a crash loses nothing. Raises `BadInput`."""

    def __init__(self, path: Path, setup: Setup, start: State | None) -> None:
        self._path = path
        self._count = 0
        _make_way(path)
        self._file = open_output(path)
        self._write(header_of(setup, start))

    def record(self, command: Command, game: Game) -> None:
        self._count += 1
        self._write(Step(command, None if self._count % _HASH_EVERY else _hash(game)))

    def sealed_copy(self, game: Game) -> bytes:
        """The replay as it would be if it ended here. The recording goes on."""
        return read_bytes(self._path, is_input=False) + codec.encode_lines(Step(hash=_hash(game), end=True))

    def close(self, game: Game | None) -> None:
        """Seal the replay with the final state, if there is a sound one."""
        try:
            if game:
                self._write(Step(hash=_hash(game), end=True))
        finally:
            with suppress(OSError):
                self._file.close()

    def _write(self, line: Header[Setup] | Step) -> None:
        with blaming_file(self._path):
            self._file.write(codec.encode_lines(line))
            self._file.flush()


class Replay:
    """A replay being played. Every way in which it fails to check out raises `BadInput`."""

    def __init__(
        self, path: Path, text: str | None = None, vet: Callable[[Header[Setup], Data], Setup] | None = None
    ) -> None:
        """Read the header. Given the text, the path only names the file.

        `vet` takes the header, and its setup as that was written. It returns the setup to play.
        """
        self._file = str(path)
        text = read_text(path) if text is None else text
        expect_format(text, FORMAT, self._file)
        numbered = enumerate(text.split("\n"), 1)
        (_, first), *self._lines = [line for line in numbered if line[1].strip()] or [(1, "")]
        data = parse_json(first, self._file)
        check_version(data, FORMAT, VERSION, self._file)
        self._version: int = data["version"]
        written = deepcopy(data.get("setup"))
        found = digest([written, data.get("start")])
        with blaming_values(first, self._file):
            migrate(data, self._version, HEADER)
            header: Header[Setup] = codec.load(data, with_any_setup(Header))
            self._check_header(header, found)
            self.setup = vet(header, written) if vet else header.setup
            self.game = self.setup.restore(header.start) if header.start else self.setup.start()
        self.length = max(0, len(self._lines) - 1)
        self.played = 0

    def _check_header(self, header: Header[Setup], found: str) -> None:
        if header.rules_version != _RULES_VERSION:
            other = message(
                "this was played under version {theirs} of the rules, and this game has version {ours}",
                theirs=header.rules_version,
                ours=_RULES_VERSION,
            )
            raise bad_input(self._file, 1, other)
        if found != header.digest:
            raise bad_input(self._file, 1, message("the seed, rules or story were altered after recording"))

    def steps(
        self, before_line: Callable[[int], None] = lambda number: None
    ) -> Iterator[tuple[Command, list[Event]]]:
        """Play each command, and yield it with what happened."""
        number, step = 1, Step()
        for number, text in self._lines:
            before_line(number)
            step = self._read_step(number, text)
            if step.command is not None:
                try:
                    self.game, events = advance(self.game, step.command)
                except Refused:
                    refused = message(
                        "the game refuses the command {command} here", command=step.command[:60]
                    )
                    raise bad_input(self._file, number, refused) from None
                self.played += 1
                yield step.command, events
            if (step.hash or (step.end and not step.unhashed)) and step.hash != _hash(self.game):
                raise bad_input(self._file, number, message("the game no longer matches the recording here"))
        if not step.end:
            raise bad_input(self._file, number, message("the recording is cut short"))

    def play_through(self) -> int:
        """Play every command unseen, and return how many there were."""
        return sum(1 for _step in self.steps())

    def _read_step(self, number: int, text: str) -> Step:
        try:
            migrate(line := parse_json(text, self._file, number), self._version, LINE)
            return codec.load(line, Step)
        except msgspec.ValidationError as error:
            wrong = message("a value is missing or out of range: {reason}", reason=error)
            raise bad_input(self._file, number, wrong) from None


class CommandLog:
    """The commands since the game was last saved. They undo a command that breaks, and explain a crash."""

    def __init__(self, setup: Setup, start: State | None) -> None:
        self._setup = setup
        self._start = codec.encode(start)  # which is far smaller than the state itself
        self.commands: list[Command] = []

    def before_the_last(self) -> Game:
        start = msgspec.json.decode(self._start)
        game = self._setup.restore(start) if start else self._setup.start()
        for command in self.commands[:-1]:
            with suppress(Refused):  # a step back to before the start
                game, _ = advance(game, command)
        return game

    def replay(self) -> bytes:
        """The commands as a replay without an end, since the last may be the one that broke."""
        header = header_of(self._setup, msgspec.json.decode(self._start))
        return codec.encode_lines(header, *map(Step, self.commands))

"""Replay files: a header line, then a line for each command, with a hash of the state now and then."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from fission.core import codec
from fission.core.game import RULES_VERSION, Command, Event, Game, Refused, Retryable, State, words
from fission.core.problems import bad_input, message
from fission.storage.files import read_text, unusable, write_atomically
from fission.storage.json_files import check_version, expect_format, misfit, parse_json, stated_format
from fission.storage.setups import Setup, digest, dump_setup
from fission.story.game import Story

FORMAT, VERSION = "fission-replay", 1
#: Not a command of any game: it replaces one that is over with its retry.
RETRY = "retry"
#: Nor is this: it goes back one line of a story.
BACK = "back"
_HASH_EVERY = 50


def advance(game: Game, command: Command) -> tuple[Game, list[Event]]:
    """Carry out a command, a retry or a step back. Returns the game to go on with."""
    if game.outcome and words(command) == [RETRY] and isinstance(game, Retryable):
        game = game.retry()
        return game, list(game.opening)
    active = getattr(game, "active", game)
    if words(command) == [BACK] and isinstance(active, Story):
        return game, active.step_back()
    return game, game.apply(command)


class Header(Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    rules_version: int = RULES_VERSION
    digest: str  # of `setup` and `start`
    setup: Setup
    start: State | None  # where a loaded game stood


class Step(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    command: Command | None = None
    hash: str | None = None
    end: bool = False


def header_of(setup: Setup, start: State | None) -> Header:
    return Header(digest=digest([dump_setup(setup), start]), setup=setup.anchored(), start=start)


def replay_of(setup: Setup, commands: list[Command], game: Game) -> bytes:
    """The whole file for a game that these commands played from its start."""
    lines = [header_of(setup, None), *map(Step, commands), Step(hash=digest(game.snapshot()), end=True)]
    return codec.encode_lines(*lines)


def write_replay(path: Path, data: bytes) -> None:
    """An older replay becomes the previous copy, and no other file is replaced. Raises `BadInput`."""
    try:
        if path.exists() and not (path.is_file() or path.is_dir()):  # a pipe or a device
            if data:
                path.write_bytes(data)
            return
        if taken := path.is_file() and path.stat().st_size > 0:
            with path.open(errors="replace", encoding="utf-8-sig") as existing:
                if stated_format(existing.read(1000)) != FORMAT:
                    raise bad_input(path, None, message("this file is not a replay; record to another name"))
    except OSError as error:
        raise unusable(path, error) from None
    write_atomically(path, data, keep_previous=taken)


class Recorder:
    """Writes as the game goes, so that a crash loses nothing. Raises `BadInput`."""

    def __init__(self, path: Path, setup: Setup, start: State | None) -> None:
        self._path = path
        self._until_hash = _HASH_EVERY
        write_replay(path, b"")
        try:
            self._file = path.open("wb")
        except OSError as error:
            raise unusable(path, error) from None
        self._write(header_of(setup, start))

    def record(self, command: Command, game: Game) -> None:
        self._until_hash -= 1
        if self._until_hash:
            return self._write(Step(command))
        state = game.snapshot()
        # A larger state is hashed less often, so that a command costs the same late and early.
        self._until_hash = max(_HASH_EVERY, len(codec.encode(state)) // 200)
        return self._write(Step(command, digest(state)))

    def close(self, game: Game | None) -> None:
        """Seal the replay with the final state, if there is a sound one."""
        try:
            if game:
                self._write(Step(hash=digest(game.snapshot()), end=True))
        finally:
            with suppress(OSError):
                self._file.close()

    def _write(self, line: Header | Step) -> None:
        try:
            self._file.write(codec.encode_lines(line))
            self._file.flush()
        except OSError as error:
            raise unusable(self._path, error) from None


class Replay:
    """A replay being played. Every way in which it fails to check out raises `BadInput`."""

    def __init__(
        self, path: Path, text: str | None = None, vet: Callable[[Header], Setup] | None = None
    ) -> None:
        """Given the text, the path only names it. `vet` gives a setup to play instead of the file's."""
        self._file = str(path)
        text = read_text(path) if text is None else text
        expect_format(text, FORMAT, self._file)
        numbered = enumerate(text.split("\n"), 1)
        (_, first), *self._lines = [line for line in numbered if line[1].strip()] or [(1, "")]
        data = parse_json(first, self._file)
        check_version(data, FORMAT, VERSION, self._file)
        try:
            header = codec.load(data, Header)
            self._check_header(header, digest([data["setup"], header.start]))
            self.setup = vet(header) if vet else header.setup
            self.game: Game = self.setup.restore(header.start) if header.start else self.setup.start()
        except msgspec.ValidationError as error:
            raise misfit(error, first, self._file) from None
        self.length = max(0, len(self._lines) - 1)
        self.played = 0

    def _check_header(self, header: Header, found: str) -> None:
        if header.rules_version != RULES_VERSION:
            other = message(
                "this was played under version {theirs} of the rules, and this game has version {ours}",
                theirs=header.rules_version,
                ours=RULES_VERSION,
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
            if (step.hash or step.end) and step.hash != digest(self.game.snapshot()):
                raise bad_input(self._file, number, message("the game no longer matches the recording here"))
        if not step.end:
            raise bad_input(self._file, number, message("the recording is cut short"))

    def _read_step(self, number: int, text: str) -> Step:
        try:
            return codec.load(parse_json(text, self._file, number), Step)
        except msgspec.ValidationError as error:
            wrong = message("a value is missing or out of range: {reason}", reason=error)
            raise bad_input(self._file, number, wrong) from None

"""The record of a contest as it goes, from which an interrupted one resumes."""

import re
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from fission.contest.ownership import JOURNAL
from fission.contest.runner import Result, Run
from fission.core import codec
from fission.core.problems import bad_input, message
from fission.files.json_files import blaming_values, check_version, parse_json
from fission.files.text import blaming_file, decode, read_bytes
from fission.files.writing import open_output, write_atomically
from fission.session.migrations.journals import must_run_again

FORMAT, VERSION = "fission-contest", 1


class Heading(Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    seed: int
    terms: str  # a digest of the caves' figures and the limits


class JournalLine(Struct, frozen=True, omit_defaults=True):
    bot: str  # its digest, so that an edited bot runs again
    cave: int
    result: Result
    extras: str | None = None  # a digest of the bot's other files; without it the run stands
    track: str | None = None  # for the viewer
    confined: bool | None = None  # without it the run stands either way


def folder_name(number: int, bot: str) -> str:
    return "-".join([str(number + 1), *re.findall(r"\w+", Path(bot).name)])[:60]


def _whole_lines(data: bytes, file: str) -> list[str]:
    """The lines of a journal, without a last one that a crash has cut short or filled with zeros."""
    if data.startswith(b'{"') and b"\n" in data and not data.rstrip().endswith(b"}"):
        data = data.rpartition(b"\n")[0]
    return decode(data, file).split("\n")


class Journal:
    def __init__(self, folder: Path) -> None:
        """Read the journal in a folder, if it has one. Raises `BadInput`."""
        self.folder = folder
        self.heading: Heading | None = None
        self.lines: dict[tuple[str, int], JournalLine] = {}
        self._path = folder / JOURNAL
        with blaming_file(folder):
            if not self._path.exists():
                return
        first, *lines = _whole_lines(read_bytes(self._path, is_input=False), str(self._path))
        check_version(data := parse_json(first, str(self._path)), FORMAT, VERSION, str(self._path))
        with blaming_values(first, str(self._path)):
            self.heading = codec.load(data, Heading)
        for line in lines:
            with suppress(msgspec.DecodeError, RecursionError):  # a damaged line is simply run again
                kept = codec.load(data := msgspec.json.decode(line), JournalLine)
                if not must_run_again(data):
                    self.lines[kept.bot, kept.cave] = kept

    def begin(self, heading: Heading) -> None:
        if self.heading not in (None, heading):
            other = message("this holds a contest with another seed, caves or limits; name a new folder")
            raise bad_input(self.folder, None, other)
        write_atomically(self._path, codec.encode_lines(heading, *self.lines.values()), keep_previous=False)

    def file_of(self, keep_in: str, cave: int, suffix: str) -> Path:
        return self.folder / keep_in / f"cave-{cave + 1}.{suffix}"

    def add(self, line: JournalLine, run: Run, keep_in: str | None) -> None:
        self.lines[line.bot, line.cave] = line
        with blaming_file(self.folder):
            if keep_in:
                for suffix, data in (("log", run.log), ("replay", run.replay)):
                    with open_output(self.file_of(keep_in, line.cave, suffix)) as output:
                        output.write(data)
            with self._path.open("ab") as file:
                file.write(codec.encode_lines(line))

"""Save files: their format, their names, and the folder that holds them."""

import builtins
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from fission.core import codec
from fission.core.events import Event, Refused
from fission.core.game import Game, State
from fission.core.modes import Mode
from fission.core.problems import BadInput, bad_input, message, suggest
from fission.files.folders import save_files, saves_folder
from fission.files.json_files import (
    blaming_values,
    check_version,
    expect_format,
    parse_json,
)
from fission.files.text import read_text
from fission.files.writing import previous_copy, write_atomically
from fission.modes.registry import with_any_setup
from fission.modes.setup import Setup
from fission.session.migrations.chain import Data, migrate
from fission.session.migrations.saves import SAVE
from fission.session.playthroughs import Playthrough

FORMAT, VERSION = "fission-save", len(SAVE) + 1
#: Begins the name of every autosave, and alone stands for the newest.
AUTOSAVE = "autosave"
LONGEST_NAME = 40
_LONGEST_LINE = 60
_NAME = re.compile(rf"\w(?:[\w .'-]{{0,{LONGEST_NAME - 2}}}\w)?")
_RESERVED = re.compile(rf"{AUTOSAVE}(-[0-9a-f]{{6}})?|(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)

S = TypeVar("S")


class Note(Struct, frozen=True, array_like=True):
    """One message as the player read it."""

    type: str
    text: str

    def tells_of(self, *kinds: "builtins.type[Event]") -> bool:
        return any(self.type == kind.tag() for kind in kinds)


class About(Struct, frozen=True, omit_defaults=True):
    """What a list of saves shows."""

    saved: datetime
    scene: str
    day: int | None = None
    rules: str | None = None
    mode: Mode | None = None  # None if the rest is to be worked out from the game
    title: str = ""
    figures: dict[str, int] = {}
    daily: date | None = None
    finished: bool = False
    start: str = ""  # its name
    grade: int = 0


def is_finished(game: Game) -> bool:
    """Whether a game is over, other than by a loss that can be retried."""
    return game.outcome is not None and not (game.outcome.result == "lost" and game.can_retry)


def about_game(setup: Setup, game: Game, saved: datetime, translate: Callable[[str], str] = str) -> About:
    where = setup.whereabouts(game)
    title, scene = (_one_line(translate(text)) for text in (where.title, where.scene))
    about = About(saved, scene, where.day, where.rules, setup.MODE, title, dict(where.figures), where.daily)
    return replace(about, finished=is_finished(game), start=translate(where.start), grade=where.grade)


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_LINE else f"{line[: _LONGEST_LINE - 3].rstrip()}..."


class Save(Struct, Generic[S], frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    about: About
    playthrough: Playthrough
    state: State
    log: list[list[Note]]
    setup: S
    commands: list[str] | None = None  # of a game that may go on a scoreboard


def encode_save(save: Save[Setup]) -> bytes:
    return msgspec.json.format(codec.encode(save), indent=1) + b"\n"


def write_save(path: Path, save: Save[Setup]) -> None:
    """The file that was there becomes the previous copy, unless it is damaged and there is a better one."""
    write_atomically(
        path, encode_save(save), keep_previous=_is_json(path) or not previous_copy(path).exists()
    )


def _is_json(path: Path) -> bool:
    with suppress(OSError, msgspec.DecodeError, RecursionError):  # as we wrote it, which needs no unpacking
        return bool(msgspec.json.decode(path.read_bytes(), type=msgspec.Raw))
    with suppress(BadInput):
        return parse_json(read_text(path), str(path)) is not None
    return False


def decode_save(text: str, file: str) -> Data:
    """The data of a save, in today's format. Raises `BadInput` or `msgspec.ValidationError`."""
    expect_format(text, FORMAT, file)
    data: Data = parse_json(text, file)
    check_version(data, FORMAT, VERSION, file)
    migrate(data, data["version"], SAVE)
    return data | {"version": VERSION}


def parse_save(text: str, file: str) -> Save[Setup]:
    """Read a save of any release. Raises `BadInput`."""
    with blaming_values(text, file):
        save: Save[Setup] = codec.load(decode_save(text, file), with_any_setup(Save))
    return save


def path_for(name: str) -> Path:
    """Where a save of this name goes. Raises `Refused` for a name that is not safe on every system."""
    name = unicodedata.normalize("NFC", name.strip())
    if not _NAME.fullmatch(name):
        raise Refused("bad_save_name", longest=LONGEST_NAME)
    if _RESERVED.fullmatch(name):
        raise Refused("reserved_save_name", name=name)
    same = (path for path in save_files() if path.stem.casefold() == name.casefold())
    return next(same, saves_folder() / f"{name}.json")


def is_autosave(path: Path) -> bool:
    return path.name.startswith(f"{AUTOSAVE}-") and bool(_RESERVED.fullmatch(path.name.partition(".")[0]))


def find_save(name: str) -> Path:
    """A save by its name, or any file by its path. Raises `BadInput`."""
    files = save_files()
    wanted = unicodedata.normalize("NFC", name).casefold()
    for path in files:
        if path.stem.casefold() == wanted or (wanted == AUTOSAVE and is_autosave(path)):
            return path
    with suppress(OSError):
        if not Path(name).exists() and not Path(name).suffix:
            unknown = message("there is no save or file of this name")
            raise bad_input(name, None, suggest(unknown, name, [path.stem for path in files]))
    return Path(name)

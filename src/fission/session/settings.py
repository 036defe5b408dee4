"""The player's preferences."""

from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from fission.core import codec
from fission.core.problems import BadInput, Problem, Report, bad_input, message, suggest
from fission.files.folders import config_folder
from fission.files.json_edits import edited_json
from fission.files.json_files import (
    blaming_values,
    check_version,
    lines_of_values,
    parse_json,
)
from fission.files.stored import StoredFile, going_on_without, merged
from fission.files.text import is_file, read_bytes, read_text

FORMAT, VERSION = "fission-settings", 1

FourKeys = Annotated[list[str], Meta(min_length=4, max_length=4)]


class Settings(Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    language: Literal["auto", "en", "zh"] = "auto"
    tiles: Literal["auto", "unicode", "ascii"] = "auto"
    text_speed: Literal["slow", "fast", "instant"] = "fast"
    skip_unread: bool = False
    animations: bool = True
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    music_volume: Annotated[int, Meta(ge=0, le=100)] = 100  # as a share of `volume`
    effects_volume: Annotated[int, Meta(ge=0, le=100)] = 100
    fullscreen: bool = False
    offset_ms: Annotated[int, Meta(ge=-1000, le=1000)] = 0
    scroll_speed: Annotated[int, Meta(ge=1, le=40)] = 12
    lane_keys: FourKeys = field(default_factory=lambda: list("dfjk"))
    tower_keys: FourKeys = field(default_factory=lambda: list("qwer"))
    name: str = ""  # for the scoreboards
    scores_url: str = ""
    scores_token: str = ""
    tips: bool = True
    tips_seen: list[str] = []  # what 0.2.0 showed; those shown since are in the progress
    keys: dict[str, str] = {}  # action to key, where it differs from the default


_NAMES = Settings.__struct_fields__
#: These hold one of a few words, which may be typed in any case.
_WORDS = ("language", "tiles", "text_speed")


class _Stored(StoredFile[Settings]):
    """A person writes this file too, so a change touches only the values that differ."""

    def load(self) -> Settings:
        return read_settings(self.path)

    def encode(self, contents: Settings) -> bytes:
        values = codec.dump(contents)
        if not is_file(self.path):
            del values["tips_seen"]
            return msgspec.json.format(msgspec.json.encode(values)) + b"\n"
        written, before = _read(self.path, Report(str(self.path)))
        spelling = {key.casefold(): key for key in written}
        changed = [name for name, value in codec.dump(before).items() if values[name] != value]
        written |= {spelling.get(name, name): values[name] for name in changed}
        return edited_json(read_bytes(self.path), written)


class SettingsFile:
    """The settings, and where they are kept. A file that cannot be read is reported and left as it is."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or config_folder() / "settings.json"
        self.values = Settings()
        self.problems: list[Problem] = []
        #: The tips that are known to have been shown, so that the progress is not read at every key.
        self.tips_shown: set[str] = set()
        report = Report(str(self.path))
        try:
            if is_file(self.path):
                self.values = read_settings(self.path, report)
            self.problems = report.warnings
        except BadInput as error:
            self.problems = going_on_without(self.path, error)
        self._stored: dict[str, Any] = codec.dump(self.values)

    def store(self) -> None:
        """Write what has changed here into the file as it now is, as `StoredFile.change` does."""
        before, ours = self._stored, codec.dump(self.values)

        def edit(theirs: Settings) -> None:
            for name in _NAMES:
                if ours[name] != before[name]:
                    setattr(theirs, name, merged(before[name], ours[name], getattr(theirs, name)))

        _Stored(self.path, Settings).change(edit)
        self._stored = ours


def read_settings(path: Path, report: Report | None = None) -> Settings:
    """A key that is not known is a warning. Raises `BadInput`."""
    return _read(path, report or Report(str(path)))[1]


def _read(path: Path, report: Report) -> tuple[dict[str, Any], Settings]:
    """The file's own keys and values, and the settings that they make."""
    text = read_text(path, 2**20)
    written = parse_json(text, str(path))
    if not isinstance(written, dict):
        raise bad_input(path, 1, message("this is not a {kind} file", kind=FORMAT))
    for key in written:
        if key.casefold() not in _NAMES:
            unknown = message("{key} is not a setting, and is ignored", key=key[:40])
            report.warn(lines_of_values(text).get((key,)), suggest(unknown, key, _NAMES))
    named = {key.casefold() if key.casefold() in _NAMES else key: value for key, value in written.items()}
    data = {"format": FORMAT, "version": VERSION} | named  # so that the file can be written by hand
    data |= {name: word.strip().casefold() for name in _WORDS if isinstance(word := data.get(name), str)}
    check_version(data, FORMAT, VERSION, str(path))
    with blaming_values(text, str(path)):
        return written, codec.load(data, Settings)


def looks_like_settings(text: str) -> bool:
    """Whether it is a JSON object that has a key like one of ours, for one that states no format."""
    from difflib import get_close_matches  # which a page would compile before its title

    with suppress(BadInput):
        if len(text) <= 2**20 and "{" in text and isinstance(data := parse_json(text, ""), dict):
            keys = (key[:40].casefold() for key in islice(data, 100))
            return any(get_close_matches(key, _NAMES[2:], cutoff=0.8) for key in keys)
    return False

"""The player's preferences."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from fission.core import codec
from fission.core.problems import BadInput, Problem, message
from fission.storage.files import read_text, write_atomically
from fission.storage.folders import config_folder
from fission.storage.json_files import check_version, misfit, parse_json

FORMAT, VERSION = "fission-settings", 1

FourKeys = Annotated[list[str], Meta(min_length=4, max_length=4)]


class Settings(Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    language: Literal["auto", "en", "zh"] = "auto"
    tiles: Literal["auto", "unicode", "ascii"] = "auto"
    text_speed: Literal["slow", "fast", "instant"] = "fast"
    animations: bool = True
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    fullscreen: bool = False
    offset_ms: Annotated[int, Meta(ge=-1000, le=1000)] = 0
    scroll_speed: Annotated[int, Meta(ge=1, le=40)] = 12
    lane_keys: FourKeys = field(default_factory=lambda: list("dfjk"))
    tower_keys: FourKeys = field(default_factory=lambda: list("qwer"))
    name: str = ""  # for the scoreboards
    scores_url: str = ""
    scores_token: str = ""
    tips: bool = True
    tips_seen: list[str] = []
    keys: dict[str, str] = {}  # action to key, where it differs from the default


class SettingsFile:
    """The settings, and where they are kept. A file that cannot be read is reported and left as it is."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or config_folder() / "settings.json"
        self.values = Settings()
        self.problems: list[Problem] = []
        try:
            if self.path.exists():
                self.values = read_settings(self.path)
        except OSError:
            pass
        except BadInput as error:
            defaults = message("the defaults are used until this file is mended or deleted")
            self.problems = [*error.problems, Problem(str(self.path), None, defaults)]

    def store(self) -> list[Problem]:
        """Write the settings. Returns why they could not be kept, if so."""
        if self.problems:
            return self.problems
        try:
            write_atomically(self.path, msgspec.json.format(msgspec.json.encode(self.values)) + b"\n")
        except BadInput as error:
            return list(error.problems)
        return []


def read_settings(path: Path) -> Settings:
    text = read_text(path, 2**20)
    data = parse_json(text, str(path))
    if isinstance(data, dict):
        data = {"format": FORMAT, "version": VERSION} | data  # so that the file can be written by hand
    check_version(data, FORMAT, VERSION, str(path))
    try:
        return codec.load(data, Settings)
    except msgspec.ValidationError as error:
        raise misfit(error, text, str(path)) from None

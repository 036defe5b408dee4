"""The best result that a player has had on each song."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from fission.core import codec
from fission.core.problems import BadInput
from fission.files.folders import data_folder
from fission.files.json_files import check_version, misfit, parse_json
from fission.files.packs import Pack
from fission.files.text import is_file, read_text
from fission.files.writing import write_atomically
from fission.modes.siege import songs
from fission.modes.siege.library import key_of
from fission.siege.game import Siege
from fission.siege.rules import JUDGEMENTS

FORMAT, VERSION = "fission-songs", 1


class Best(Struct, frozen=True, order=True):
    accuracy: float  # over the whole chart, so that notes never reached count as missed
    won: bool
    combo: int


class _Stored(Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    bests: dict[str, Best] = {}


def _path() -> Path:
    return data_folder() / "songs.json"


def _read() -> _Stored:
    if not is_file(path := _path()):
        return _Stored()
    text = read_text(path)
    check_version(data := parse_json(text, str(path)), FORMAT, VERSION, str(path))
    try:
        return codec.load(data, _Stored)
    except msgspec.ValidationError as error:
        raise misfit(error, text, str(path)) from None


def bests() -> dict[str, Best]:
    """By each chart's key. Nothing, if the file is damaged, which `note_result` tells of."""
    with suppress(BadInput):
        return _read().bests
    return {}


def note_result(pack: Pack, game: Siege) -> bool:
    """Returns whether a song that a player drummed has a new best. Raises `BadInput`, and changes nothing."""
    if not (chart := songs.chart_of(pack)) or "rhythm" in game.state.computer:
        return False
    rhythm, stored, key = game.state.rhythm, _read(), key_of(pack.require(chart))
    accuracy = round(100 * rhythm.score / (JUDGEMENTS[0].score * game.judge.total), 2)
    result = Best(accuracy, bool(game.state.lives), rhythm.best_combo)
    if key in stored.bests and result <= stored.bests[key]:
        return False
    stored.bests[key] = result
    write_atomically(_path(), msgspec.json.format(codec.encode(stored)) + b"\n")
    return True

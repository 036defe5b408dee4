"""The best result that a player has had on each song."""

from msgspec import Struct

from fission.files.folders import data_folder
from fission.files.packs import Pack
from fission.files.stored import StoredFile
from fission.modes.siege.library import key_of
from fission.modes.siege.stages import chart_number, song_chart
from fission.siege.clock import Siege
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


def _file() -> StoredFile[_Stored]:
    return StoredFile(data_folder() / "songs.json", _Stored)


def bests() -> dict[str, Best]:
    """The best result on each chart, by the chart's key."""
    return _file().read().bests


def note_result(pack: Pack, game: Siege) -> bool:
    """Keep the result of a song that a player drummed, and return whether it is a new best."""
    if not (chart := song_chart(pack)) or "rhythm" in game.state.computer:
        return False
    rhythm, key = game.state.rhythm, key_of(pack.require(chart), chart_number(pack))
    accuracy = round(100 * rhythm.score / (JUDGEMENTS[0].score * game.judge.total), 2)
    return keep_best(key, Best(accuracy, bool(game.state.lives), rhythm.best_combo))


def keep_best(key: str, result: Best) -> bool:
    """Store a result unless the chart has one as good, and return whether it had none."""

    def edit(stored: _Stored) -> None:
        stored.bests[key] = max(result, stored.bests.get(key, result))

    before = bests().get(key)
    _file().change(edit)
    return before is None or result > before

"""Keeps the replay of each win that may go on a scoreboard, until a name has been entered for it."""

from contextlib import suppress
from pathlib import Path

from fission.core.codec import digest
from fission.files.folders import data_folder, newest_first
from fission.files.writing import write_atomically

_KEPT = 20


def unnamed_wins() -> list[Path]:
    """The newest first."""
    return newest_first((data_folder() / "wins").glob("*.replay"))


def _path_of(replay: bytes) -> Path:
    return data_folder() / "wins" / f"{digest(replay.decode())}.replay"


def keep_win(replay: bytes) -> None:
    """Raises `BadInput`."""
    write_atomically(_path_of(replay), replay, keep_previous=False)
    for path in unnamed_wins()[_KEPT:]:
        with suppress(OSError):
            path.unlink()


def forget_win(replay: bytes) -> None:
    with suppress(OSError):
        _path_of(replay).unlink()

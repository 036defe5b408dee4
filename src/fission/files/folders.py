"""Where things are kept."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from platformdirs import PlatformDirs

PACKAGE = Path(__file__).parent.parent
CONTENT = PACKAGE / "content"
#: The content of the original games' rules, which is frozen.
CLASSIC = CONTENT / "classic"
#: The recordings of the themes and the short sounds.
MUSIC = CONTENT / "music"
THEMES, EFFECTS, SONGS = MUSIC / "themes", MUSIC / "effects", MUSIC / "songs"
_APP = "the-fission"


def _home() -> Path | None:
    home = os.environ.get("FISSION_HOME")
    return Path(home).expanduser() if home else None


def _system_folders() -> "PlatformDirs":
    from platformdirs import PlatformDirs  # a page has a home, and starts sooner without this

    return PlatformDirs(_APP, appauthor=False)


def data_folder() -> Path:
    return _home() or _system_folders().user_data_path


def config_folder() -> Path:
    return _home() or _system_folders().user_config_path


def cache_folder() -> Path:
    home = _home()
    return home / "cache" if home else _system_folders().user_cache_path


_unseen: ContextVar[tuple[Path, ...]] = ContextVar("unseen", default=())


@contextmanager
def out_of_sight(*folders: Path) -> Iterator[None]:
    """The player cannot reach these folders, so a file inside one is named from there."""
    token = _unseen.set(folders)
    try:
        yield
    finally:
        _unseen.reset(token)


def as_seen(text: str) -> str:
    """A text that may hold paths, without the folders that are out of sight."""
    for folder in _unseen.get():
        text = text.replace(f"{folder}{os.sep}", "")
    return text


class Owner(NamedTuple):
    """A work that keeps its saves apart."""

    folder: str  # inside that of all saves
    path: str  # by which the command line opens it


save_owner: ContextVar[Owner | None] = ContextVar("save_owner", default=None)


def saves_folder() -> Path:
    return data_folder() / "saves" / (owner.folder if (owner := save_owner.get()) else "")


def save_files() -> list[Path]:
    """The saves in the present folder, the newest first."""
    return newest_first(saves_folder().glob("*.json"))


def newest_first(files: Iterable[Path]) -> list[Path]:
    stamped = []
    for path in files:
        with suppress(OSError):
            stamped.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(stamped, reverse=True)]

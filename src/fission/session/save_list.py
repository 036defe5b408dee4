"""The saves that there are, as a Load screen lists them."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from fission.core import codec
from fission.core.problems import BadInput
from fission.files.folders import save_files
from fission.files.text import read_text
from fission.files.writing import previous_copy
from fission.modes.setup import Setup
from fission.session.autosaves import lock_slot
from fission.session.playthroughs import Playthrough
from fission.session.saves import About, Save, about_game, decode_save, is_autosave, parse_save

#: Clearing old autosaves leaves so many of the newest.
KEPT_AUTOSAVES = 10


class _Heading(Struct):
    about: About
    playthrough: Playthrough


class ListedSave(NamedTuple):
    path: Path
    about: About | None = None  # None if it cannot be read
    playthrough: Playthrough | None = None

    @property
    def finished(self) -> bool:
        """Whether its game has been played to the end, before or after it was saved."""
        return bool(
            self.about and self.playthrough and (self.about.finished or self.playthrough.is_finished())
        )


def list_saves() -> list[ListedSave]:
    """Every save, the newest first."""
    return [listed_save(path) for path in save_files()]


def save_to_continue(fits: Callable[[Path], bool] = lambda path: True) -> ListedSave | None:
    """The newest save of a game that is not finished."""
    return next(
        (save for save in map(listed_save, save_files()) if not save.finished and fits(save.path)), None
    )


def listed_save(path: Path) -> ListedSave:
    with suppress(BadInput, msgspec.ValidationError):
        heading = codec.load(decode_save(text := read_text(path), str(path)), _Heading)
        about = heading.about if heading.about.mode else _about_its_game(parse_save(text, str(path)))
        return ListedSave(path, about, heading.playthrough)
    return ListedSave(path)


def _about_its_game(save: Save[Setup]) -> About:
    """Describe a save from its game. A stated scene is kept, since that is in the player's language."""
    about = about_game(save.setup, save.setup.restore(save.state), save.about.saved)
    return replace(about, scene=save.about.scene or about.scene)


def delete_save(path: Path) -> None:
    for file in (path, previous_copy(path)):
        with suppress(OSError):
            file.unlink()


def old_autosaves() -> list[Path]:
    return [path for path in save_files() if is_autosave(path)][KEPT_AUTOSAVES:]


def clear_old_autosaves() -> None:
    """Delete all autosaves but the newest, and those that running games hold."""
    for path in old_autosaves():
        with suppress(BadInput):
            if lock := lock_slot(path.stem):
                delete_save(path)
                lock.release()

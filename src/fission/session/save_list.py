"""The saves that there are, as a Load screen lists them."""

from contextlib import suppress
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from fission.core import codec
from fission.core.modes import Mode
from fission.core.problems import BadInput
from fission.files.folders import save_files
from fission.files.json_files import parse_json
from fission.files.text import read_text
from fission.files.writing import previous_copy
from fission.modes.registry import with_any_setup
from fission.modes.setup import Setup
from fission.session.autosaves import lock_slot
from fission.session.saves import About, is_autosave

#: Clearing old autosaves leaves so many of the newest.
KEPT_AUTOSAVES = 10

S = TypeVar("S")


class _Heading(Struct, Generic[S]):
    about: About
    setup: S


class ListedSave(NamedTuple):
    path: Path
    about: About | None = None  # None if it cannot be read
    mode: Mode | None = None
    title: str = ""


def list_saves() -> list[ListedSave]:
    """Every save, the newest first."""
    return [_listed(path) for path in save_files()]


def _listed(path: Path) -> ListedSave:
    with suppress(BadInput, msgspec.ValidationError):
        heading: _Heading[Setup] = codec.load(
            parse_json(read_text(path), str(path)), with_any_setup(_Heading)
        )
        return ListedSave(path, heading.about, heading.setup.MODE, heading.setup.title)
    return ListedSave(path)


def delete_save(path: Path) -> None:
    for file in (path, previous_copy(path)):
        with suppress(OSError):
            file.unlink()


def old_autosaves() -> list[Path]:
    return [path for path in save_files() if is_autosave(path)][KEPT_AUTOSAVES:]


def clear_old_autosaves() -> None:
    """One that a running game holds is left."""
    for path in old_autosaves():
        with suppress(BadInput):
            if lock := lock_slot(path.stem):
                delete_save(path)
                lock.release()

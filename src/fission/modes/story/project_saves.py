"""Gives each project a folder of saves that follows it, and holds no other work's."""

import re
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from fission.core.codec import digest
from fission.core.problems import BadInput
from fission.files.folders import data_folder, newest_first
from fission.files.text import read_bytes
from fission.files.writing import previous_copy
from fission.modes.story import works
from fission.modes.story.scripts import ScriptSource


class _Setup(Struct):
    script: ScriptSource


class _Save(Struct):
    setup: _Setup


def claim_saves(project: ScriptSource) -> str:
    """Register a project, and return the name of its folder among the saves.

    0.2.0 had one folder for all works of one title and author. This project's saves are moved out of it.
    """
    saves, name = data_folder() / "saves", project.title or project.home.name
    stem, now = "-".join(re.findall(r"\w+", name))[:40], project.sighting()
    shared = saves / f"{stem}-{digest([name, project.project.author])[:8]}"
    found = ((save, _made_in(save, now)) for save in newest_first(shared.glob("*.json")))
    own = {save: then for save, then in found if then}
    suffix = digest(ascii(works.register(now, list(own.values()))))[:12]
    folder = next(saves.glob(f"*-{suffix}"), saves / f"{stem}-{suffix}")
    for file in (each for save in own for each in (save, previous_copy(save))):
        with suppress(OSError):  # there is no previous copy, or another game has just moved it
            folder.mkdir(exist_ok=True)
            if not (folder / file.name).exists():
                file.rename(folder / file.name)
    return folder.name


def is_save_of(save: Path, work: ScriptSource) -> bool:
    return bool(_made_in(save, work.sighting()))


def _made_in(save: Path, project: works.Sighting) -> works.Sighting | None:
    """How the project looked when a save was made, or None if that is another work's.

    A damaged save goes to the first project that asks, whose Load screen then reports it.
    """
    try:
        then = msgspec.json.decode(read_bytes(save), type=_Save).setup.script.sighting()
    except (BadInput, msgspec.DecodeError, RecursionError):
        return project
    moved = then.folder is None and then.resembles(project)
    return then if moved or then.place == project.place else None

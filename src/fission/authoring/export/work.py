"""Checks the work that is to be exported, and lays its files out as the site's bundle holds them."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from fission.authoring.checks import check
from fission.authoring.export.left_out import files_around, summarise
from fission.authoring.export.media import fits_a_page
from fission.authoring.export.selection import Selection, real, select
from fission.authoring.export.writing import Record
from fission.authoring.identity import ensure_id, work_path
from fission.authoring.kinds import format_of, owner_of
from fission.core.modes import Mode
from fission.core.problems import BadInput, Problem, Progress, bad_input, message, unshown
from fission.files.bundles import WORK_FOLDER, Work
from fission.files.folders import EFFECTS, MUSIC
from fission.files.text import read_text
from fission.files.work_ids import id_file_of, read_id
from fission.modes.setup import Setup
from fission.modes.story.projects import PROJECT
from fission.modes.story.setup import ScriptSetup
from fission.modes.works import stated_title
from fission.siege.music import Score

#: Many works have a file or a folder of one of these names, so none of them is a title.
_COMMON_NAMES = ("game", "story", "script", "adventure", "dungeon", "project", "main", "index")


class Chosen(NamedTuple):
    """A work that has passed its check. Its files go by their names in the bundle."""

    work: Work
    work_id: str
    warnings: list[Problem]
    files: dict[str, bytes] = {}  # a picture or a sound is empty here
    media: dict[str, Path] = {}
    left_out: dict[Path, int] = {}  # each file or folder, with its count of files
    music: Path | None = None  # the folder of those of our recordings that it plays
    scores: list[tuple[Score, int]] = []  # of its sieges, which `ui/audio/songs.py` records


def choose(
    name: str, title: str | None = None, replaced: Record | None = None, progress: Progress = unshown
) -> Chosen:
    """Take what a work can show or play. `replaced` records the export before. Raises `BadInput`."""
    findings = check(name, progress=progress)
    if findings.errors:
        raise BadInput(*findings.errors)
    given, name = Path(name), owner_of(name)
    setup, music = _open(name)
    title = title or stated_title(setup) or _title_from_path(setup, Path(name))
    last_id = replaced.work_id if replaced and replaced.title == title else ""
    identity = ensure_id(setup, earlier=_id_in_other_form(work_path(setup)) or last_id)
    warnings = [*findings.warnings, *identity.warnings]
    if not Path(name).exists():  # it is one of ours, by its name
        return Chosen(Work(title, findings.kind, name), identity.value, warnings, music=music)

    path = real(work_path(setup))
    selection = select(setup, path)
    if identity.file:
        selection.texts[real(identity.file)] = read_text(identity.file)
    unfit = sorted(each for each in selection.media if not fits_a_page(each))
    silent = message("a browser cannot use this kind of file, so it is left out; convert it to MP3 or PNG")
    warnings += [Problem(str(each), None, silent) for each in unfit]
    selection.media.difference_update(unfit)
    selection.stand_ins.update(unfit)

    names = _names_in_bundle(path, selection, title)
    files = {names[each]: selection.texts.get(each, "").encode() for each in sorted(selection.paths())}
    is_project = any(each.name == PROJECT for each in selection.texts)
    is_renpys = isinstance(setup, ScriptSetup) and setup.script.is_renpy_project
    work = Work(title, findings.kind, names[path], is_project or is_renpys)
    media = {names[each]: each for each in sorted(selection.media)}
    folder = real(given) if given.is_dir() else path.parent if is_project and path.is_file() else path
    published = {*selection.texts, *selection.media}
    unused = {*files_around(folder), *selection.stand_ins, *selection.unused} - published
    return Chosen(
        work, identity.value, warnings, files, media, summarise(unused, published), music, selection.scores
    )


def _open(name: str) -> tuple[Setup, Path | None]:
    if not (opener := format_of(name).open):
        raise bad_input(
            name, None, message("only a story, a journey, an adventure or a dungeon can be exported")
        )
    if Path(name).suffix.casefold() == ".zip":
        raise bad_input(name, None, message("unpack this, and export its folder"))
    setup = opener(name, None)
    game = setup.start()  # which reads its content
    return setup, {Mode.WASTELAND: MUSIC, Mode.DUNGEON: EFFECTS}.get(game.MODE)


def _id_in_other_form(work: Path) -> str:
    """The id that a folder of `.rpy` files had as one script, or that its only script had as a folder."""
    if work.is_dir():
        files = list(work.glob("*.rpy.id"))
    else:
        files = [id_file_of(work.parent)] if list(work.parent.glob("*.rpy")) == [work] else []
    return read_id(files[0]) if len(files) == 1 else ""


def _title_from_path(setup: Setup, path: Path) -> str:
    names = [setup.title, *(folder.name for folder in real(path).parents)]
    return next(name for name in names if name.casefold() not in _COMMON_NAMES) or setup.title


def _names_in_bundle(path: Path, selection: Selection, title: str) -> dict[Path, str]:
    """The folder that holds everything is named after the work, since its own name may be its author's."""
    top = Path(os.path.commonpath([path if path.is_dir() else path.parent, *selection.paths()]))
    folder = "-".join(re.findall(r"\w+", title))[:60]
    if "game" in (top.name, folder):  # this name makes a folder a Ren'Py project
        folder = "game" if top.name == "game" else ""
    return {
        each: Path(WORK_FOLDER, folder or "work", each.relative_to(top)).as_posix()
        for each in (path, *selection.paths())
    }

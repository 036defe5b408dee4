"""Reads story files, and finds the images and sounds that they declare."""

import os
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from fission.core.codec import digest
from fission.core.grid import Point
from fission.core.problems import BadInput, Problem, Report, bad_input
from fission.core.values import Value
from fission.files import catalogs
from fission.files.assets import OutsideThePack, find_asset
from fission.files.folders import CLASSIC, CONTENT, save_owner
from fission.files.garbage import gc_paused
from fission.files.stored import reporting_problems
from fission.files.text import children_of, is_file, read_text
from fission.files.toml_files import TomlFile
from fission.files.work_ids import id_file_of, read_id
from fission.modes.story import memory, works
from fission.modes.story.projects import PROJECT, Project, Site, files_under, is_rpy, is_zip, site_of
from fission.story.compiler import draft_script
from fission.story.python.packing import unpack_each
from fission.story.rpy.settings import title_in
from fission.story.script import Script, leads_out, not_found

#: The names of the built-in stories.
JOURNEY, CLASSIC_STORY = "journey", "classic"
BUILT_IN = {JOURNEY: CONTENT / "journey", CLASSIC_STORY: CLASSIC / "journey" / "journey.txt"}
#: The keys of their memory, which name its files and so never change.
_BUILT_IN_KEYS = {JOURNEY: "journey-2", CLASSIC_STORY: "journey"}
#: The files that are much the same in every project, and so do not tell one from another.
_BOILERPLATE = (PROJECT, "gui.rpy", "options.rpy", "screens.rpy")
_LASTING = re.compile(r"(persistent|preferences)[.,]|seen_label")


def _is_script(name: str) -> bool:
    return is_rpy(Path(name)) or name.endswith("_ren.py")


def script_path(name: str) -> Path:
    return BUILT_IN.get(name) or Path(name)


def means_built_in(typed: str) -> bool:
    """Whether a typed name is a built-in story's. The user's own file called `classic` comes first."""
    return typed == JOURNEY or (typed == CLASSIC_STORY and not os.path.lexists(typed))


def script_in(name: str) -> str:
    """A folder stands for its `story.txt`, if it has one."""
    script = Path(name, "story.txt")
    return str(script) if not means_built_in(name) and is_file(script) else name


class ScriptSource(Struct, frozen=True, omit_defaults=True):
    """A script's text and where it came from. Saves and replays carry one, and so stand alone."""

    name: str  # one of `BUILT_IN`, or a path
    text: str  # of SimRen'Py or a classic script
    files: dict[str, str] = {}  # `.rpy` scripts and `project.toml`, by their paths in the story's folder
    persistent: dict[str, Value] = {}  # what other games of it have left
    keeps_persistent: bool = False  # through a journey's retry. Replays of 0.2.0 did not
    zeroes: tuple[str, ...] = ()  # the names that are 0 until they are set
    stands_for: str = ""  # the digest of the author's files, if these were rewritten from them

    def __post_init__(self) -> None:
        unpack_each(self.persistent)

    @classmethod
    def read(cls, name: str) -> Self:
        """Read the story that a user means by a path or a built-in name. Raises `BadInput`."""
        return cls._read(f"./{name}" if name in BUILT_IN and not means_built_in(name) else name)

    @classmethod
    def built_in(cls, name: str) -> Self:
        return cls._read(name)

    @classmethod
    def _read(cls, name: str) -> Self:
        site = site_of(script_path(name))
        folder = site.folder
        names = [site.script.name] if is_rpy(site.script) else []
        if site.whole_folder:
            names = [each for each in files_under(folder) if _is_script(each) and is_file(folder / each)]
            for inner in names:
                if not (folder / inner).resolve().is_relative_to(folder.resolve()):
                    raise bad_input(site.label_of(inner), None, leads_out(inner))
        text = "" if names else read_text(site.script)
        files = {each: read_text(folder / each, label=site.label_of(each)) for each in names}
        for each in (folder / PROJECT, folder.parent / PROJECT)[: 1 + (folder.name == "game")]:
            if PROJECT not in files and is_file(each):
                files[PROJECT] = read_text(each, 2**20)
        return cls(name, text, files).remembering()

    def remembering(self) -> Self:
        """This source, with the `persistent` values that its games have stored by now."""
        if not any(map(_LASTING.search, self.files.values())):
            return self
        return replace(self, persistent=memory.persistent(self.key), keeps_persistent=True)

    def anchored(self) -> Self:
        """This source, under a name that holds in any working folder."""
        return self if self.name in BUILT_IN else replace(self, name=str(Path(self.name).absolute()))

    def latest(self) -> Self:
        """The story as it is today, wherever it was last played, or this copy if it is gone."""
        if self.name in BUILT_IN:
            return self.built_in(self.name)
        playing = type(self)(owner.path, "").place if (owner := save_owner.get()) else ""
        name = works.moved_to(self.sighting(), playing) or self.name
        if is_file(name) or (self.files and os.path.isdir(name)):  # noqa: PTH112 (which never raises)
            found = self.read(name)
            if self.stands_for != digest(found.files):
                return found
            return replace(found, files=self.files, zeroes=self.zeroes, stands_for=self.stands_for)
        return self.remembering() if memory.exists(self.key) else self

    @property
    def renpy(self) -> bool:
        return any(name != PROJECT for name in self.files)

    @property
    def is_project(self) -> bool:
        return PROJECT in self.files and self.name not in BUILT_IN

    @property
    def is_renpy_project(self) -> bool:
        return self.renpy and any(
            name.casefold().endswith(("gui.rpy", "options.rpy", "screens.rpy")) for name in self.files
        )

    @property
    def project(self) -> Project:
        """What `project.toml` states, or else the defaults. Raises `BadInput`."""
        return _project(self.files[PROJECT], self.label(PROJECT)) if PROJECT in self.files else Project()

    @property
    def title(self) -> str:
        """What `project.toml` or `config.name` calls it, if anything."""
        with suppress(BadInput):
            return self.project.title or next(filter(None, map(title_in, self.files.values())), "")
        return ""

    @property
    def site(self) -> Site:
        path = script_path(self.name)
        with suppress(BadInput):
            return site_of(path)
        return Site(path, path.parent.as_posix())

    @property
    def home(self) -> Path:
        return self.site.folder.absolute().resolve()

    @property
    def place(self) -> str:
        """The real path of the story's script, folder or zip, however that was typed."""
        path = script_path(self.name)
        return os.path.realpath(path if is_zip(path) else self.site.script)

    def sighting(self) -> works.Sighting:
        """What tells this story from others."""
        id_file, stated_id = id_file_of(self.site.script), ""
        with reporting_problems(id_file):
            stated_id = read_id(id_file)
        own = (text for name, text in self.files.items() if name.casefold() not in _BOILERPLATE)
        return works.sight(self.place, self.anchored().name, self.title, stated_id, [self.text, *own])

    @property
    def key(self) -> str:
        """What the story's memory and saves are kept under. It stays the same when the story moves."""
        return _BUILT_IN_KEYS.get(self.name) or works.key_of(self.sighting())

    def register(self) -> str:
        """Note that the story is being played, so that it is known after a move. Returns its key."""
        return _BUILT_IN_KEYS.get(self.name) or works.register(self.sighting())

    def own_rules(self) -> str:
        """The built-in rules or the rules file that `project.toml` names, if any. Raises `BadInput`."""
        rules = self.project.rules
        return rules if not rules or rules.isalpha() else str(self.project_file(rules) or self.home / rules)

    def media_files(self) -> list[Path]:
        """Every picture, sound and font that the script or `project.toml` names. Raises `BadInput`."""
        found = [self.find(kind, each.path) for kind, each in self.compile().assets() if each.path]
        found += map(self.project_file, (self.project.cover, self.project.font))
        return list(filter(None, found))

    def cover(self) -> Path | None:
        return self.project_file(self.project.cover)

    def label(self, name: str) -> str:
        """How messages name one of its files."""
        return self.site.label_of(name)

    def project_file(self, written: str) -> Path | None:
        """A file that `project.toml` names, if any. Raises `BadInput` if it is outside the project."""
        homes = [self.home, self.home.parent][: 1 + (self.home.name == "game")]
        try:
            return find_asset(written, homes, homes) if written else None
        except OutsideThePack:
            raise bad_input(self.label(PROJECT), None, leads_out(written)) from None

    def catalog_stem(self) -> Path:
        """`well.txt` has `well.zh.po`, a zip has its like beside it, and a folder holds `script.zh.po`."""
        return path if is_zip(path := script_path(self.name)) else self.site.catalog_stem

    def catalog_files(self) -> dict[str, Path]:
        return catalogs.beside(self.site.catalog_stem) | catalogs.beside(self.catalog_stem())

    def compile(self) -> Script:
        """Compile the script. A missing image or sound only adds a warning. Raises `BadInput`."""
        report = Report(self.name)
        script = self.draft(report)
        report.raise_errors()
        return script

    def draft(self, report: Report) -> Script:
        """As much of the script as can be read. It must not be played if the report has errors."""
        if self.renpy:
            return self._draft_rpy(report)
        with gc_paused():
            script = draft_script(self.text, report)
        for kind, asset in script.assets():
            try:
                if not self.find(kind, asset.path):
                    report.warn(asset.line, not_found(asset.path))
            except OutsideThePack:
                report.error(asset.line, leads_out(asset.path))
        _adopt(script, self.project)
        return script

    def _draft_rpy(self, report: Report) -> Script:
        site = self.site
        texts = tuple((site.label_of(name), text) for name, text in self.files.items() if name != PROJECT)
        project = self.files.get(PROJECT, ""), site.label_of(PROJECT)
        translations = () if self.stands_for else _translations(site)
        script, errors = _compiled(
            report.file, texts, project, tuple(_media(site)), self.zeroes, translations
        )
        report.errors += errors
        report.warnings += script.warnings
        return script

    def find(self, kind: str, written: str) -> Path | None:
        """Look beside the script, then under `images` or `audios` there and in the folder above."""
        home = self.home
        return find_asset(written, [home, home / kind, home.parent / kind], [home, home.parent / kind])


def _media(site: Site) -> list[str]:
    """A lone script may stand in a folder of anything, so only the usual places are searched."""
    if site.whole_folder:
        return files_under(site.folder)
    beside = sorted(path.name for path in children_of(site.folder))
    usual = (name for name in beside if name.casefold() in ("images", "audio", "music", "sounds"))
    return beside + [path for name in usual for path in files_under(site.folder, name)]


def _translations(site: Site) -> tuple[tuple[str, str], ...]:
    """The scripts of `tl` that may hold Python, each with its name in messages."""
    names = files_under(site.folder, "tl") if site.whole_folder else []
    paths = {site.label_of(name): site.folder / name for name in names if _is_script(name)}
    texts = (
        (label, _python_in(path, path.stat().st_mtime_ns)) for label, path in paths.items() if is_file(path)
    )
    return tuple((label, text) for label, text in texts if text)


@lru_cache(maxsize=4096)
def _python_in(path: Path, _changed: int) -> str:
    with suppress(BadInput):
        return text if " python" in (text := read_text(path)) else ""
    return ""


@lru_cache(maxsize=4)
def _project(text: str, file: str) -> Project:
    return TomlFile(text, Report(file)).build(Project)


def _adopt(script: Script, project: Project) -> None:
    script.title = project.title or script.title
    script.stage = Point(*project.stage) if project.stage else script.stage
    script.names = project.speakers


@lru_cache(maxsize=2)
def _compiled(
    file: str,
    texts: tuple[tuple[str, str], ...],
    project: tuple[str, str],
    media: tuple[str, ...],
    zeroes: tuple[str, ...],
    translations: tuple[tuple[str, str], ...],
) -> tuple[Script, list[Problem]]:
    """A script never changes in play, so every game of one story shares it."""
    from fission.story.rpy.reader import read_rpy

    report, settings = Report(file), _project(*project)
    with gc_paused():
        script = read_rpy(dict(texts), media, report, settings.speakers, zeroes, translations)
    _adopt(script, settings)
    return script, report.errors

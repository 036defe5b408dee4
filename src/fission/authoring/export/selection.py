"""Chooses the files of a work that a site needs, and leaves out all that no player can see or hear."""

import os
from collections.abc import Callable, Collection, Iterator
from pathlib import Path, PureWindowsPath

from babel import localedata
from msgspec import Struct
from msgspec.structs import replace

from fission.adventure.staged.format import SAVE
from fission.authoring.export import comments
from fission.authoring.export.used_media import pictures_shown, played, sounds_played
from fission.authoring.export.used_pictures import files_asked_for
from fission.authoring.export.used_scripts import needed_scripts
from fission.authoring.export.used_theme import fonts_named
from fission.authoring.kinds import format_of, owner_of
from fission.files.folders import CONTENT
from fission.files.text import is_file, read_text
from fission.modes.setup import Setup
from fission.modes.story.projects import PROJECT
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import ScriptSetup
from fission.modes.wasteland.places import visits_to
from fission.modes.wasteland.setup import JourneySetup
from fission.siege.music import Score
from fission.story.script import Script
from fission.story.statements import Statement
from fission.story.survey import texts_of
from fission.story.theme import Theme

_WITHOUT_COMMENTS = {
    ".rpy": comments.rpy_without_comments,
    ".toml": comments.toml_without_comments,
    ".json": comments.json_without_comments,
}


class Selection(Struct):
    """What a site holds of a work, by the absolute paths of the author's files."""

    texts: dict[Path, str] = {}
    media: set[Path] = set()
    #: Files that the work names or asks about, and never shows or plays. Empty ones stand in for them.
    stand_ins: set[Path] = set()
    #: Files that a terminal or a window would read, and that the site does without.
    unused: set[Path] = set()
    #: The sieges' music that is synthesised, each with its tempo.
    scores: list[tuple[Score, int]] = []

    def paths(self) -> set[Path]:
        """Every file that has a name in the site."""
        return {*self.texts, *self.media, *self.stand_ins}


def real(path: Path) -> Path:
    """An absolute path. A link to a file keeps its own name, which is what the work knows it by."""
    return path.resolve() if path.is_dir() else path.absolute().parent.resolve() / path.name


def select(setup: Setup, work: Path) -> Selection:
    """Select from the files of a started setup, whose script or pack is at `work`. Raises `BadInput`."""
    listed, texts = _own_files(setup, work), _texts_in(setup)
    setup = _without_unused_scripts(setup)
    selection, files, cut = Selection(), _own_files(setup, work), texts - _texts_in(setup)
    if isinstance(setup, ScriptSetup):
        selection = _select_story(setup.script)
        files -= {*map(real, selection.texts), *setup.script.media_files()}
    if isinstance(setup, JourneySetup):
        tunes = [visits_to(place).music(pack) for place, pack in setup.packs.items()]
        selection.media.update(real(tune) for tune in tunes if isinstance(tune, Path))
        selection.scores = [tune for tune in tunes if isinstance(tune, tuple)]
    catalogs = {path for path in files if path.suffix == ".po"}
    for path in files - catalogs:
        if not path.as_posix().casefold().endswith(f"/{SAVE}"):  # the author's own game of an adventure
            selection.texts[path] = _WITHOUT_COMMENTS.get(path.suffix.casefold(), str)(read_text(path))
    published = "\n".join(selection.texts.values())
    for path in catalogs:
        if localedata.exists(_language_of(path).replace("-", "_").partition("_")[0]):  # unlike `old.po`
            selection.texts[path] = comments.bare_catalog(read_text(path), _is_used(path, published, cut))
    selection.unused = listed - {path.resolve() for path in selection.paths()}
    return selection


def _own_files(setup: Setup, work: Path) -> set[Path]:
    """The files that a setup reads, but for those of the built-in packs, which every site has."""
    files = map(real, setup.files())
    return {path for path in files if work.is_relative_to(CONTENT) or not path.is_relative_to(CONTENT)}


def _without_unused_scripts(setup: Setup) -> Setup:
    if not (isinstance(setup, ScriptSetup) and setup.script.renpy):
        return setup
    setup = replace(setup, script=replace(setup.script, files=needed_scripts(setup.script)))
    if isinstance(setup, JourneySetup):
        setup = replace(setup, packs={})
        setup.content()  # which gathers the packs that these scripts enter
    return setup


def _select_story(source: ScriptSource) -> Selection:
    script = source.compile()
    if source.renpy:
        files = {source.home / name: text for name, text in source.files.items() if name != PROJECT}
        if all(path.parent != source.home for path in files):
            files[source.home / "script.rpy"] = ""  # by which the folder is known as a story
        texts = {path: comments.rpy_without_comments(text) for path, text in files.items()}
        reached = played(script)
    else:
        text = source.text if script.classic else comments.simrenpy_without_comments(source.text)
        texts, reached = {real(source.site.script): text}, script.statements
    media = {*_media_of(source, script, reached), *filter(None, [source.cover()])}
    dress = [("fonts", each) for each in fonts_named(script, texts.values())]
    dress += [("audios", Theme(script).title_music()[0])]
    media.update(
        filter(None, [source.project_file(source.project.font), *(_find(source, *each) for each in dress)])
    )
    declared = (_find(source, kind, each.path) for kind, each in script.assets() if each.line)
    named = {*filter(None, declared), *_media_of(source, script, script.statements)}
    named.update(source.home / path for path in files_asked_for(script, texts.values()))
    return Selection(texts, media, named - media - texts.keys())


def _media_of(source: ScriptSource, script: Script, statements: Collection[Statement]) -> Iterator[Path]:
    found = [
        _find(source, "images", each) for each in pictures_shown(script, statements, source.files.values())
    ]
    found += [_find(source, "audios", script.sounds[name].path) for name in sounds_played(script, statements)]
    return filter(None, found)


def _find(source: ScriptSource, kind: str, written: str) -> Path | None:
    """A picture or a sound, under the name by which the script finds it even if that is a link's."""
    if not (written and (found := source.find(kind, written))):
        return None
    inner = PureWindowsPath(written).as_posix()
    spelt = (Path(os.path.normpath(folder / inner)) for folder in (source.home, source.home / kind))
    return next((path for path in spelt if is_file(path) and path.samefile(found)), found)


def _texts_in(setup: Setup) -> set[str]:
    found = texts_of(setup.script.compile()) if isinstance(setup, ScriptSetup) else ()
    return {text for text, _line in found}


def _language_of(catalog: Path) -> str:
    return catalog.stem.rpartition(".")[2]


def _is_used(catalog: Path, published: str, cut: set[str]) -> Callable[[str], bool]:
    """A test of whether a player can meet a text of this catalog. `cut` holds those of unused scripts."""
    owner = owner_of(str(catalog))
    if owner == str(catalog) or not (list_texts := format_of(owner).texts):
        return lambda text: True
    listed = set(list_texts(owner, _language_of(catalog)).texts) - cut
    return lambda text: text in listed or text in published

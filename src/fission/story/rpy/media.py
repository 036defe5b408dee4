"""Finds the file of each picture and sound among those of a project, as Ren'Py would."""

import re
from collections.abc import Collection, Iterable
from itertools import chain, islice

from msgspec.structs import replace

from fission.core.expressions import Expression
from fission.core.problems import Report, message, suggest
from fission.story.depiction import file_named
from fission.story.displayables import Flat, file_key, image_key
from fission.story.rpy.draft import Draft
from fission.story.rpy.showing import read_images
from fission.story.script import Asset, Script, leads_out, not_found
from fission.story.stage import Pose
from fission.story.statements import NamedSound, Sounding
from fission.story.survey import names_set

PICTURES = ("png", "jpg", "jpeg", "webp", "avif", "svg", "gif", "bmp")
SOUNDS = ("ogg", "opus", "mp3", "wav", "flac", "mp2")
_AUDIO_NAME = re.compile(r"\baudio\.(\w+) *=")
_WORD = re.compile(r"[^\W\d_]+")
_MOST_SUGGESTIONS = 100


class Media:
    def __init__(self, paths: Iterable[str]) -> None:
        """The paths start at the project's folder, and have forward slashes."""
        self._paths = {file_key(path): path for path in paths}

    def _named(self, folder: str, suffixes: tuple[str, ...]) -> dict[str, str]:
        """The files under a folder, by their bare names. The first of a name wins."""
        named: dict[str, str] = {}
        for key, path in sorted(self._paths.items()):
            stem, _, suffix = key.rpartition("/")[2].rpartition(".")
            if key.startswith(folder) and suffix in suffixes:
                named.setdefault(image_key(stem.partition("@")[0]), path)
        return named

    def _found(self, asset: Asset, folder: str, named: dict[str, str], report: Report) -> Asset:
        """An asset with its real path, or with none if there is no such file."""
        key = file_key(asset.path)
        path = self._paths.get(key) or self._paths.get(folder + key) or named.get(key, "")
        if ".." in key.split("/"):
            report.error(asset.line, leads_out(asset.path))
        elif not path:
            report.warn(asset.line, not_found(asset.path))
        return replace(asset, path=path)

    def attach_sounds(self, script: Script, texts: Collection[str], report: Report) -> None:
        """Give the script's sounds their real paths, and add those that it may work out in play.

        Those are the files whose names are made of words that the `texts` hold, and of numbers.
        """
        named = self._named("audio/", SOUNDS)
        given = [file for _, each in script.everything() if isinstance(each, Sounding) for file in each.files]
        given += (file for each in script.book.sounds.values() for file in each.files)
        variables = {each.name for each in given if isinstance(each, NamedSound)}
        variables = {name for name in variables if file_key(name) not in named}
        if variables:
            variables &= names_set(script) | {name for text in texts for name in _AUDIO_NAME.findall(text)}
        script.sounds = {
            name: Asset("", each.line) if name in variables else self._found(each, "audio/", named, report)
            for name, each in script.sounds.items()
        }
        if variables or any(isinstance(each, Expression) for each in given):
            words = {word for text in texts for word in _WORD.findall(file_key(text))}
            for key, path in sorted(self._paths.items()):
                stem, _, suffix = key.rpartition("/")[2].rpartition(".")
                if suffix in SOUNDS and words.issuperset(_WORD.findall(stem)):
                    names = [key, key.removeprefix("audio/"), *[stem] * (named.get(stem) == path)]
                    for name in names:
                        script.sounds.setdefault(name, Asset(path, 0))
                    script.computed_sounds += names

    def dress(self, draft: Draft) -> None:
        """Read the declared pictures, and add those that files name."""
        script = draft.script
        script.paths = self._paths
        script.images = {name: Asset(path, 0) for name, path in self._named("images/", PICTURES).items()}
        if "black" not in script.images:
            script.looks["black"] = Flat("#000000")
        read_images(draft, script.images)
        for name in dict.fromkeys([*script.images, *script.looks]):
            script.wardrobe.add(name)

    def attach(self, draft: Draft) -> None:
        """Warn of each picture that is nowhere."""
        script, report = draft.script, draft.report
        read_images(draft, ())  # which the story's own lines have named
        _check_poses(script, report)
        _check_pictures(draft)


def _note_line(script: Script, name: str, path: str, line: int) -> None:
    """Note the line that first names a file."""
    if not (name in script.images and script.images[name].line):
        script.images[name] = Asset(path, line)


def _check_pictures(draft: Draft) -> None:
    script = draft.script
    for name, line in draft.pictures.items():
        key = image_key(name)
        if ".." in file_key(name).split("/"):
            draft.report.error(line, leads_out(name))
        elif file := file_named(script, name):
            _note_line(script, key, file.path, line)
        elif not (
            script.look_lines.get(key) != line and key in script.looks
        ) and not script.wardrobe.layered_in(key):
            draft.report.warn(line, not_found(name))


def _check_poses(script: Script, report: Report) -> None:
    first: dict[tuple[str, ...], int] = {}
    for line, statement in script.everything():
        if isinstance(statement, Pose) and statement.image and getattr(statement, "words", None) is None:
            first.setdefault(statement.image, line)
    for image, line in first.items():
        if (name := " ".join(image)) in script.images:
            _note_line(script, name, script.images[name].path, line)
        elif not (name in script.looks or name.startswith("#") or script.wardrobe.could_show(image)):
            missing = message("there is no image {name}, and the story goes on without it", name=name)
            fix = message("add the file images/{name}.png", name=name)
            names = chain(script.images, script.looks)
            known = islice(names, 500 if len(report.warnings) < _MOST_SUGGESTIONS else 0)
            report.warn(line, suggest(missing, name, known, fix))

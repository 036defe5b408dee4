"""Finds the file of each picture and sound among those of a project, as Ren'Py would."""

import re
from collections.abc import Iterable
from itertools import islice

from msgspec.structs import replace

from fission.core.expressions import Expression
from fission.core.problems import Report, message, suggest
from fission.story.script import Asset, Script, leads_out, not_found
from fission.story.sounds import path_key
from fission.story.stage import Pose
from fission.story.statements import NamedSound, Sounding
from fission.story.survey import names_set

PICTURES = ("png", "jpg", "jpeg", "webp", "avif", "svg", "gif", "bmp")
SOUNDS = ("ogg", "opus", "mp3", "wav", "flac", "mp2")
_WORD = re.compile(r"[^\W\d_]+")
_MOST_SUGGESTIONS = 100


class Media:
    def __init__(self, paths: Iterable[str]) -> None:
        """The paths start at the project's folder, and have forward slashes."""
        self._paths = {path_key(path): path for path in paths}

    def _named(self, folder: str, suffixes: tuple[str, ...]) -> dict[str, str]:
        """The files under a folder, by their bare names. The first of a name wins."""
        named: dict[str, str] = {}
        for key, path in sorted(self._paths.items()):
            stem, _, suffix = key.rpartition("/")[2].rpartition(".")
            if key.startswith(folder) and suffix in suffixes:
                named.setdefault(" ".join(stem.split()), path)
        return named

    def _found(self, asset: Asset, folder: str, named: dict[str, str], report: Report) -> Asset:
        """An asset with its real path, or with none if there is no such file."""
        key = path_key(asset.path)
        path = self._paths.get(key) or self._paths.get(folder + key) or named.get(key, "")
        if ".." in key.split("/"):
            report.error(asset.line, leads_out(asset.path))
        elif not path:
            report.warn(asset.line, not_found(asset.path))
        return replace(asset, path=path)

    def attach_sounds(self, script: Script, texts: Iterable[str], report: Report) -> None:
        """Give the script's sounds their real paths, and add those that it may work out in play.

        Those are the files whose names are made of words that the `texts` hold, and of numbers.
        """
        named = self._named("audio/", SOUNDS)
        given = [file for _, each in script.numbered() if isinstance(each, Sounding) for file in each.files]
        given += (file for each in script.book.sounds.values() for file in each.files)
        variables = {each.name for each in given if isinstance(each, NamedSound)}
        variables = {name for name in variables if path_key(name) not in named}
        known = {name.removeprefix("audio.") for name in names_set(script)} if variables else set()
        variables &= known
        script.sounds = {
            name: Asset("", each.line) if name in variables else self._found(each, "audio/", named, report)
            for name, each in script.sounds.items()
        }
        if variables or any(isinstance(each, Expression) for each in given):
            words = {word for text in texts for word in _WORD.findall(path_key(text))}
            for key, path in sorted(self._paths.items()):
                stem, _, suffix = key.rpartition("/")[2].rpartition(".")
                if suffix in SOUNDS and words.issuperset(_WORD.findall(stem)):
                    names = [key, key.removeprefix("audio/"), *[stem] * (named.get(stem) == path)]
                    for name in names:
                        script.sounds.setdefault(name, Asset(path, 0))
                    script.computed_sounds += names

    def attach(self, script: Script, report: Report) -> None:
        """Give the script's pictures their real paths, and add the pictures that files name."""
        pictures = self._named("images/", PICTURES)
        declared = {name.casefold(): asset for name, asset in script.images.items()}
        images = {"black": Asset("", 1, colour="#000000")}
        images |= {name: Asset(path, 0) for name, path in pictures.items()}
        for name, asset in declared.items():
            if (other := declared.get(asset.path.casefold(), asset)) is not asset:
                asset = replace(other, line=asset.line, zoom=other.zoom * asset.zoom)
            images[name] = self._found(asset, "images/", pictures, report) if asset.path else asset
        script.images = images
        for name in images:
            script.wardrobe.setdefault(name.partition(" ")[0], []).append(name)
        _check_poses(script, report)


def _check_poses(script: Script, report: Report) -> None:
    """Warn of each image that is shown and is nowhere, and note the line that first shows each file."""
    first: dict[tuple[str, ...], int] = {}
    for line, statement in script.numbered():
        if isinstance(statement, Pose):
            first.setdefault(statement.image, line)
    for image, line in first.items():
        name, wanted = " ".join(image), {word for word in image if not word.startswith("-")}
        if (asset := script.images.get(name)) and not asset.line:
            script.images[name] = replace(asset, line=line)
        if not asset and not any(wanted <= set(each.split()) for each in script.wardrobe.get(image[0], ())):
            missing = message("there is no image {name}, and the story goes on without it", name=name)
            fix = message("add the file images/{name}.png", name=name)
            known = islice(script.images, 500 if len(report.warnings) < _MOST_SUGGESTIONS else 0)
            report.warn(line, suggest(missing, name, known, fix))

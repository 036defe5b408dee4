"""Gathers what a site is made of: the runtime, a bundle of the code and the content, and the media."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from fission.authoring.checks import check
from fission.authoring.export.media import is_medium, prepare_all
from fission.authoring.export.runtime import Runtime
from fission.authoring.export.writing import zipped
from fission.authoring.kinds import format_of, owner_of
from fission.core.problems import BadInput, Problem, bad_input, message
from fission.files.bundles import CONTENTS, Contents, Medium, Work
from fission.files.folders import CONTENT, PACKAGE
from fission.files.text import read_bytes
from fission.modes.story.projects import PROJECT

GAME = "The Fission"
#: The parts of the package that a page never runs.
_LEFT_OUT = (
    *("authoring", "balance", "cli", "contest", "content/bots", "content/fonts"),
    *("ui/browser/static", "ui/server", "ui/terminal", "ui/window"),
)


class Chosen(NamedTuple):
    """A work that has passed its check, and the files that it uses, by their names in the bundle."""

    work: Work
    files: dict[str, Path]
    warnings: list[Problem]


class Parts(NamedTuple):
    title: str
    runtime: dict[str, bytes]
    bundle: bytes
    media: dict[str, bytes]


def choose(name: str, title: str | None = None) -> Chosen:
    """Only what the work itself names is taken, and nothing else from its folder. Raises `BadInput`."""
    findings = check(name)
    if findings.errors:
        raise BadInput(*findings.errors)
    name = owner_of(name)
    if not (opener := format_of(name).open):
        raise bad_input(
            name, None, message("only a story, a journey, an adventure or a dungeon can be exported")
        )
    if Path(name).suffix.casefold() == ".zip":
        raise bad_input(name, None, message("unpack this, and export its folder"))
    setup = opener(name, None)
    setup.start()  # which reads its content
    title = title or setup.title
    if not (path := Path(name)).exists():  # it is one of ours, by its name
        return Chosen(Work(title, findings.kind, name), {}, findings.warnings)
    path, used = _real(path), sorted(set(map(_real, setup.files())))
    if not path.is_relative_to(CONTENT):
        used = [each for each in used if not each.is_relative_to(CONTENT)]
    above = Path(os.path.commonpath([path, *(each.parent for each in used)])).parent
    names = {each: f"work/{each.relative_to(above).as_posix()}" for each in (path, *used)}
    work = Work(title, findings.kind, names[path], any(each.name == PROJECT for each in used))
    return Chosen(work, {names[each]: each for each in used}, findings.warnings)


def _real(path: Path) -> Path:
    """A link to a file keeps its own name, which is what the work knows it by."""
    return path.resolve() if path.is_dir() else path.absolute().parent.resolve() / path.name


def gather(chosen: Chosen | None, runtime: Runtime, scores_url: str = "") -> Parts:
    """Without a work, it is the whole game. Raises `BadInput`."""
    files = dict(_package_files()) | (chosen.files if chosen else {})
    listed, media = prepare_all(chosen.files if chosen and chosen.files else files)
    bundle = runtime.libraries()
    bundle |= {name: b"" if is_medium(path) else read_bytes(path) for name, path in files.items()}
    bundle[CONTENTS] = msgspec.json.encode(Contents(chosen.work if chosen else None, listed, scores_url))
    return Parts(chosen.work.title if chosen else GAME, runtime.files(), zipped(bundle), media)


def built_in_media() -> tuple[dict[str, Medium], dict[str, bytes]]:
    """The game's own pictures and sounds, as `prepare_all` gives them."""
    return prepare_all(dict(_package_files()))


def _package_files() -> Iterator[tuple[str, Path]]:
    for path in sorted(PACKAGE.rglob("*")):
        inner = path.relative_to(PACKAGE)
        if (
            path.is_file()
            and "__pycache__" not in inner.parts
            and not any(map(inner.is_relative_to, _LEFT_OUT))
        ):
            yield f"{PACKAGE.name}/{inner.as_posix()}", path

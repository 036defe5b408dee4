"""Finds the files of a story, which may be one script, a folder, a Ren'Py project or a zip."""

import os
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path, PureWindowsPath
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from fission.core.problems import BadInput, Invalid, bad_input, message
from fission.files.archives import Archive
from fission.files.folders import cache_folder
from fission.files.text import is_file, unusable
from fission.files.writing import write_atomically

PROJECT = "project.toml"
MOST_FILES = 50_000
#: Ren'Py's translations and what it writes as it runs, and what a Mac adds to a zip.
_IGNORED = ("tl", "cache", "saves", "__MACOSX")
_UNPACKED = ".unpacked"

_Name = Annotated[str, Meta(min_length=1, max_length=200)]
_Side = Annotated[int, Meta(ge=16, le=10_000)]


class Project(Struct, frozen=True):
    """What `project.toml` says of a work."""

    title: _Name = ""
    author: _Name = ""
    cover: _Name = ""
    font: _Name = ""
    stage: tuple[_Side, _Side] | None = None
    rules: _Name = ""
    companion: _Name = ""
    speakers: dict[str, _Name] = {}

    def __post_init__(self) -> None:
        if set(self.companion) & set("{}"):  # it goes into the templates of messages
            raise Invalid(message("a name cannot hold a curly bracket"), "companion")


class Site(NamedTuple):
    """Where a story is."""

    script: Path  # its one file, or the folder of its `.rpy` files
    label: str  # what messages call the folder that holds it

    @property
    def whole_folder(self) -> bool:
        return os.path.isdir(self.script)  # noqa: PTH112 (which, unlike Path's, never raises)

    @property
    def folder(self) -> Path:
        return self.script if self.whole_folder else self.script.parent

    @property
    def catalog_stem(self) -> Path:
        return self.script / "script.rpy" if self.whole_folder else self.script

    def label_of(self, name: str) -> str:
        return name if self.label == "." else f"{self.label}/{name}"


def is_rpy(path: Path) -> bool:
    return path.suffix.casefold() == ".rpy"


def is_zip(path: Path) -> bool:
    return path.suffix.casefold() == ".zip" and is_file(path)


def site_of(path: Path) -> Site:
    """A `.rpy` file stands for its folder, if that is a project's. Raises `BadInput`."""
    if is_zip(path):
        top = _unpacked(path)
        if not (script := _inside(top) or _lone_script(top)):
            empty = message("this zip holds no story; it needs .rpy files or a story.txt")
            raise bad_input(path, None, empty)
        folder = script if script.is_dir() else script.parent
        return Site(script, (path / folder.relative_to(top)).as_posix())
    if is_file(path) and path.name.casefold() == PROJECT:
        path = path.parent
    elif is_rpy(path) and is_file(path):
        path = next((each for each in _folders_above(path) if _is_project(each)), path)
    site = Site(script_in(path) or path, "")
    return site._replace(label=site.folder.as_posix())


def holds_story(path: Path) -> bool:
    """Whether a folder or a zip has a story in it."""
    with suppress(BadInput):
        if is_zip(path):
            return any(name.casefold().endswith((".rpy", "story.txt")) for name in Archive(path).names)
    return bool(script_in(path))


def _folders_above(path: Path) -> list[Path]:
    near = list(path.parents)[:3]
    return near if len(near) == 3 else [*near, *list(path.absolute().parents)[len(near) : 3]]


def _is_project(folder: Path) -> bool:
    return folder.absolute().name == "game" or is_file(folder / PROJECT)


def script_in(folder: Path) -> Path | None:
    """The story in a folder: its `story.txt`, or the folder that its `.rpy` files start from."""
    if is_file(folder / "story.txt"):
        return folder / "story.txt"
    if not os.path.isdir(folder):  # noqa: PTH112
        return None
    for each in (folder / "game", folder):
        if any(each.glob("*.[rR][pP][yY]")) or (
            _is_project(each) and any([*each.glob("*/*.rpy"), *each.glob("*/*/*.rpy")])
        ):
            return each
    return _lone_script(folder) if is_file(folder / PROJECT) else None


def _lone_script(folder: Path) -> Path | None:
    scripts = list(folder.glob("*.txt"))
    return scripts[0] if len(scripts) == 1 else None


def _inside(top: Path) -> Path | None:
    """A zip often holds one folder, with everything in that."""
    inner = [each for each in top.iterdir() if each.is_dir() and each.name not in _IGNORED]
    return script_in(top) or (_inside(inner[0]) or _lone_script(inner[0]) if len(inner) == 1 else None)


def _unpacked(path: Path) -> Path:
    """A copy in the cache, made once for each version of the zip. `Archive` refuses names that lead out."""
    try:
        status = path.stat()
        stamp = blake2b(f"{path.resolve()!a} {status.st_size} {status.st_mtime_ns}".encode(), digest_size=8)
        folder = cache_folder() / "stories" / stamp.hexdigest()
        if not is_file(folder / _UNPACKED):
            archive = Archive(path)
            for name in archive.names:
                if not name.endswith(("/", "\\")) and len(parts := PureWindowsPath(name).parts) < 32:
                    (file := folder.joinpath(*parts)).parent.mkdir(parents=True, exist_ok=True)
                    file.write_bytes(archive.read(name) or b"")
            write_atomically(folder / _UNPACKED, b"", keep_previous=False)
    except (OSError, ValueError) as error:
        raise unusable(path, error) from None
    return folder


def files_under(folder: Path, inner: str = "") -> list[str]:
    """The paths from a folder to its files, in order, with forward slashes. Raises `BadInput`.

    Links to folders are not followed.
    """
    found: list[str] = []
    for parent, folders, names in os.walk(folder / inner):
        folders[:] = [name for name in folders if name not in _IGNORED and not name.startswith(".")]
        prefix = "".join(f"{part}/" for part in Path(parent).relative_to(folder).parts)
        found += (prefix + name for name in names if not name.startswith("."))
        if len(found) > MOST_FILES:
            too_many = message("the folder is past the limit of {limit} files", limit=MOST_FILES)
            raise bad_input(folder, None, too_many)
    return sorted(found)

"""Reads an entry that is a folder or a zip, and finds the file in it that is the bot."""

import os
import re
import zipfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath

from fission.contest.sources import KINDS, Files, InMemory, OnDisk, Shelf, all_sources, as_text, kind_of
from fission.core.problems import BadInput, bad_input, message
from fission.files.archives import Archive
from fission.files.folders import CONTENT
from fission.files.text import is_file, read_bytes

MOST_FILES, LARGEST_ENTRY = 2000, 64 * 2**20
#: What people hand in that we cannot open or run.
_FOREIGN = re.compile(r"\.(rar|7z|tar|gz|tgz|xz|bz2|c|cs|go|kt|rs|rb|ts|ipynb)", re.IGNORECASE)

_CLUTTER = ("__MACOSX", "__pycache__", "venv")
_LONGEST_NAME, _LONGEST_PATH = 255, 1000
_USUAL_NAMES = ("bot", "main", "mybot")
_STRING = re.compile(r""""([^"\n]{1,255})"|'([^'\n]{1,255})'|`([^`\n]{1,255})`""")


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name in _CLUTTER


def is_zip(path: Path) -> bool:
    """Only a file without a suffix is looked into, since many kinds of data are zips too."""
    return is_file(path) and (path.suffix.casefold() == ".zip" if path.suffix else zipfile.is_zipfile(path))


def is_foreign(path: Path) -> bool:
    return bool(_FOREIGN.fullmatch(path.suffix))


def is_program(path: Path, start: bytes) -> bool:
    """By its name, or by its first bytes."""
    return path.suffix.casefold() in KINDS or start.startswith((b"#!", b"\x7fELF"))


def read_bundle(path: Path) -> Files:
    """All of its files, as if a zip were a folder. Raises `BadInput`."""
    if is_file(path):
        return _read_zip(path)
    files = read_all(path, walk(path))
    zips = [each for each in files if is_zip(each)]
    if len(zips) == 1 and not any(is_program(*each) for each in files.items()):
        return {path / name.relative_to(zips[0]): data for name, data in _read_zip(zips[0]).items()}
    return files


def walk(folder: Path) -> Iterator[Path]:
    """Its files and links, without the clutter that tools leave."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        links = [name for name in folders if Path(parent, name).is_symlink()]
        yield from (Path(parent, name) for name in sorted(names + links) if not is_clutter(name))


def read_all(folder: Path, paths: Iterable[Path]) -> Files:
    """Raises `BadInput`."""
    files: Files = {}
    room, inside = LARGEST_ENTRY, os.path.realpath(folder)
    for path in paths:
        if not Path(os.path.realpath(path)).is_relative_to(inside):
            outside = message(
                "{path} leads out of its folder; move the file in", path=path.relative_to(folder)
            )
            raise bad_input(folder, None, outside)
        if is_file(path):
            if (room := room - path.stat().st_size) < 0 or len(files) == MOST_FILES:
                raise _too_large(folder)
            files[path] = read_bytes(path)
    return files


def _read_zip(path: Path) -> Files:
    archive = Archive(path)
    parts = {name: PureWindowsPath(name).parts for name in archive.names if not name.endswith(("/", "\\"))}
    wanted = [name for name in parts if parts[name] and not any(map(is_clutter, parts[name]))]
    if len(wanted) > MOST_FILES or archive.size_of(wanted) > LARGEST_ENTRY:
        raise _too_large(path)
    folders = {
        parts[name][:depth] for name in wanted for depth in range(min(len(parts[name]), _LONGEST_PATH))
    }
    for name in wanted:
        too_long = max(len(os.fsencode(part)) for part in parts[name]) > _LONGEST_NAME - 20  # for a draft
        if parts[name] in folders or "\0" in name or too_long or len(os.fsencode(name)) > _LONGEST_PATH:
            raise bad_input(path, None, message("{path} cannot be the name of a file", path=name[:80]))
    return {
        path.joinpath(*parts[name]): data
        for name, data in zip(wanted, archive.read_each(wanted), strict=True)
    }


def _too_large(path: Path) -> BadInput:
    limits = {"count": MOST_FILES, "size": LARGEST_ENTRY >> 20}
    return bad_input(path, None, message("an entry has a limit of {count} files and {size} MiB", **limits))


def data_named_in(sources: Files, folder: Path) -> Files:
    """What a lone file needs from beside it: the files and folders that its strings name.

    If that is past the limits of an entry, it all stays behind.
    """
    strings = {"".join(each) for source in sources.values() for each in _STRING.findall(as_text(source))}
    names = {part for each in strings for part in PurePosixPath(each).parts[:1]}
    beside = [
        each for each in OnDisk().near(folder / "_") if each.name in names and not is_clutter(each.name)
    ]
    found = (path for each in beside for path in ([each] if is_file(each) else walk(each)))
    with suppress(BadInput):
        return read_all(Path(folder.anchor), (path for path in found if kind_of(path) == "command"))
    return {}


def unneeded(programs: Files, shelf: Shelf) -> dict[Path, Files]:
    """The programs that are no client, test or part of another, each with all its sources."""
    own = {path: data for path, data in programs.items() if not _is_client(data)}
    own = {path: data for path, data in own.items() if not _is_test(path)} or own
    needs = {path: all_sources(path, data, shelf) for path, data in own.items()}
    parts = {
        part
        for path, files in needs.items()
        for part in files
        if path not in needs.get(part, ()) and has_usual_name(part) <= has_usual_name(path)
    }
    return {path: files for path, files in needs.items() if path not in parts}


def _is_test(path: Path) -> bool:
    return bool(re.search(r"^test_|[._]test$|.Test$", path.stem)) or path.parent.name == "tests"


def _is_client(source: bytes) -> bool:
    return b"client for cave bots" in source[:200]


def looks_whole(sources: Files) -> bool:
    """Whether these could be a bot, and not only its tests or tools."""
    return any(re.search(r"\bleave\b|def explore\b", as_text(data)) for data in sources.values())


def has_usual_name(path: Path) -> bool:
    return path.stem.casefold() in _USUAL_NAMES


def main_file(bundle: Path, files: Files) -> Path:
    """Raises `BadInput` unless just one file can be the bot."""
    programs = {path: data for path, data in files.items() if is_program(path, data)}
    sources = unneeded({path: data for path, data in programs.items() if _is_own(path)}, InMemory(files))
    starters = {read_bytes(each) for each in (CONTENT / "templates").glob("bot*/*.*")}
    found: Collection[Path] = sources
    for is_likelier in (
        lambda path: kind_of(path) != "command",
        lambda path: files[path].replace(b"\r", b"") not in starters,
        has_usual_name,
        lambda path: looks_whole(sources[path]),
    ):
        found = [path for path in found if is_likelier(path)] or found
    if not found:
        raise bad_input(
            bundle, None, message("there is no bot in it; it needs a .py, .cpp, .js or .java file")
        )
    if len(found) > 1 and not all(files[path] in starters for path in found):
        names = ", ".join(path.relative_to(bundle).as_posix() for path in list(found)[:5])
        several = message("the bot could be any of {names}; keep one, or name only that one bot", names=names)
        raise bad_input(bundle, None, several)
    return max(found)


def _is_own(path: Path) -> bool:
    return "node_modules" not in path.parts


def working_folder(main: Path, files: Files) -> Path:
    """The bot's own folder, unless that holds only code and the data lies above it."""
    has_data = any(path.parent == main.parent and kind_of(path) == "command" for path in files)
    return main.parent if has_data else Path(os.path.commonpath([path.parent for path in files]))

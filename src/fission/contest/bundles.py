"""Reads an entry that is a folder or a zip, and finds the file in it that is the bot."""

import os
import re
import zipfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path, PureWindowsPath

from fission.contest.dependencies import all_sources
from fission.contest.ownership import OwnFiles, is_clutter, is_result
from fission.contest.recognition import (
    has_usual_name,
    is_client,
    is_only_a_part,
    is_program,
    is_usual_source,
    looks_whole,
    stands_alone,
)
from fission.contest.sources import Files, FileSource, InMemory, is_test, kind_of
from fission.core.problems import BadInput, bad_input, message
from fission.files.archives import Archive
from fission.files.folders import CONTENT
from fission.files.text import is_file, read_bytes

MOST_FILES, LARGEST_ENTRY = 2000, 64 * 2**20
#: What people hand in that we cannot open or run.
_FOREIGN = re.compile(r"\.(rar|7z|tar|gz|tgz|xz|bz2|c|cs|go|kt|rs|rb|ts|ipynb)", re.IGNORECASE)

_LONGEST_NAME, _LONGEST_PATH = 255, 1000


def is_zip(path: Path) -> bool:
    """Whether a file is a zip. Only one without a suffix is opened, as many kinds of data are zips too."""
    return is_file(path) and (path.suffix.casefold() == ".zip" if path.suffix else zipfile.is_zipfile(path))


def is_foreign(path: Path) -> bool:
    return bool(_FOREIGN.fullmatch(path.suffix))


def is_entry(path: Path) -> bool:
    """Whether a file, a zip or a folder is somebody's bot, and so is no code or data of another's."""
    if not is_file(path):
        files = first_files(path)
        return any(is_entry(each) or is_usual_source(each) for each in files)
    if is_zip(path):
        with suppress(BadInput):
            return any(is_program(*each) for each in _read_zip(path).items())
        return True
    if is_foreign(path):
        return path.suffix.casefold() not in (".gz", ".xz", ".bz2") or ".tar" in path.suffixes
    if not is_program(path):
        return False
    with suppress(BadInput):
        return stands_alone(path, all_sources(path, read_bytes(path, LARGEST_ENTRY), OwnFiles(path.parent)))
    return True


def read_bundle(path: Path, secrets: Collection[str]) -> Files:
    """All the files of a folder or a zip, but for a contest's results and secrets. Raises `BadInput`."""
    if is_file(path):
        return _read_zip(path)
    own, paths = OwnFiles(path, secrets), list(walk(path))
    if link := next(filter(own.leads_out, paths), None):
        raise leading_out(path, link.relative_to(path))
    files = read_all(path, filter(own.owns, paths))
    zips = [each for each in files if is_zip(each)]
    if len(zips) == 1 and not any(is_program(*each) for each in files.items()):
        return {path / name.relative_to(zips[0]): data for name, data in _read_zip(zips[0]).items()}
    return files


def leading_out(entry: Path | str, link: Path | str) -> BadInput:
    return bad_input(entry, None, message("{path} leads out of its folder; move the file in", path=link))


def walk(folder: Path) -> Iterator[Path]:
    """A folder's files and links, without a contest's results or the clutter that tools leave."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(
            each for each in folders if not (is_clutter(each) or is_result(Path(parent, each)))
        )
        links = [name for name in folders if Path(parent, name).is_symlink()]
        yield from (Path(parent, name) for name in sorted(names + links) if not is_clutter(name))


def first_files(folder: Path) -> Iterator[Path]:
    return filter(is_file, islice(walk(folder), MOST_FILES))


def read_all(folder: Path, paths: Iterable[Path]) -> Files:
    """Read the files of an entry. Raises `BadInput` if they pass its limits."""
    files: Files = {}
    room = LARGEST_ENTRY
    for path in filter(is_file, paths):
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


def top_programs(programs: Files, where: FileSource) -> dict[Path, Files]:
    """The programs that are no client, test or part of another, each with all its sources."""
    own = {path: data for path, data in programs.items() if not is_client(data)}
    own = {path: data for path, data in own.items() if not is_test(path)} or own
    starts = [path for path, data in own.items() if not is_only_a_part(path, data)]
    needs = {path: all_sources(path, own[path], where) for path in starts}
    taken = {part for files in needs.values() for part in files}
    needs |= {path: all_sources(path, data, where) for path, data in own.items() if path not in taken}
    parts = {
        part
        for path, files in needs.items()
        for part in files
        if path not in needs.get(part, ()) and has_usual_name(part) <= has_usual_name(path)
    }
    return {path: needs[path] for path in own if path in needs and path not in parts}


def main_file(bundle: Path, files: Files) -> Path:
    """The file of a folder or a zip that is the bot. Raises `BadInput` unless just one can be."""
    own = {path: data for path, data in files.items() if "node_modules" not in path.parts}
    sources = top_programs(
        {path: data for path, data in own.items() if is_program(path, data)}, InMemory(files)
    )
    starters = {read_bytes(each) for each in (CONTENT / "templates").glob("bot*/*.*")}
    found: Collection[Path] = sources
    for is_likelier in (
        lambda path: kind_of(path) != "command",
        lambda path: kind_of(path) != "jar" or not is_only_a_part(path, files[path]),
        lambda path: files[path].replace(b"\r", b"") not in starters,
        has_usual_name,
        lambda path: looks_whole(sources[path]),
        lambda path: not is_only_a_part(path, files[path]),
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


def working_folder(main: Path, files: Files) -> Path:
    """The bot's own folder, unless that holds only code and the data lies above it."""
    has_data = any(path.parent == main.parent and kind_of(path) == "command" for path in files)
    return main.parent if has_data else Path(os.path.commonpath([path.parent for path in files]))

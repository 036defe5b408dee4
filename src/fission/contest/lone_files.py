"""Gathers what a bot that is a single file takes along from beside it: its code, and its data."""

import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from fission.contest import bundles
from fission.contest.dependencies import all_sources, named_sources
from fission.contest.ownership import Confinement, OwnFiles, tidy_listing
from fission.contest.recognition import only_delegates
from fission.contest.sources import Files, OnDisk, as_text, kind_of
from fission.core.problems import BadInput
from fission.files.text import is_file

_STRING = re.compile(r""""([^"\n]{1,255})"|'([^'\n]{1,255})'|`([^`\n]{1,255})`""")


class EntryFiles(NamedTuple):
    files: Files  # the bot, and the code that it is known by
    extras: Files  # all of its code and data
    withheld: set[Path]  # what it names, and does not get


def entry_files(entry: Path, source: bytes, confinement: Confinement | None) -> EntryFiles:
    """What a lone file takes along: if confined, nothing of a rival or from outside. Raises `BadInput`."""
    if not confinement:
        sources = all_sources(entry, source, OnDisk())
        data, _ = data_named_in(sources, entry.parent, ())
        return EntryFiles(named_sources(entry, source, OnDisk()), sources | data, set())
    delegates = only_delegates(entry, source)
    where = OwnFiles(entry.parent, confinement.hidden, lambda path: not delegates and bundles.is_entry(path))
    sources = all_sources(entry, source, where)
    data, refused = data_named_in(sources, entry.parent, confinement.hidden)
    withheld = (where.refused | refused) - sources.keys()
    return EntryFiles(named_sources(entry, source, where), sources | data, withheld)


def data_named_in(sources: Files, folder: Path, hidden: Collection[str]) -> tuple[Files, set[Path]]:
    """The files and folders beside a bot that its strings name: those that it gets, and those refused.

    If its data is past the limits of an entry, all of it is refused.
    """
    strings = {"".join(each) for source in sources.values() for each in _STRING.findall(as_text(source))}
    names = {part for each in strings for part in PurePosixPath(each).parts[:1]}
    named = [each for each in tidy_listing(folder) if each.name in names]
    code = {part for path in sources for part in (path, *path.parents)}
    own = OwnFiles(folder, hidden, lambda path: path not in code and bundles.is_entry(path))
    granted = list(filter(own.owns, named))
    found = (path for each in granted for path in ([each] if is_file(each) else bundles.walk(each)))
    with suppress(BadInput):
        data = bundles.read_all(
            folder, (path for path in found if kind_of(path) == "command" and own.owns(path))
        )
        return data, {*named} - {*granted}
    return {}, {*named}

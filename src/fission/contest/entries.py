"""Turns what an organiser names into bots, and tries them out. A folder of entries enters them all."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from fission.contest import bundles, journal
from fission.contest.bots import BUILT_IN, Bot
from fission.contest.guard import Limits
from fission.contest.runner import Result, run_bot
from fission.contest.sources import Files, OnDisk, in_full, kind_of
from fission.core.problems import BadInput
from fission.files.text import is_file
from fission.modes.cave.descriptor import CaveSetup

_NO_ENTRIES = ("node_modules", "tests")


class Field(NamedTuple):
    bots: list[Bot]
    left_out: list[str]  # what lies among the entries, and is none


class Trial(NamedTuple):
    bot: str
    result: Result
    problems: list[str]  # for its entrant to mend


def try_out(bot: Bot, setup: CaveSetup, limits: Limits, translate: Callable[[str], str]) -> Trial:
    """Raises `BadInput` if this machine is not fit to run it."""
    bot = bot.prepared()
    result = run_bot(bot, setup, limits, translate).result
    problems = [each.render(translate) for each in bot.faults] or list(filter(None, [result.fault]))
    return Trial(bot.name, result, problems)


def field_of(names: Iterable[str]) -> Field:
    """A broken entry is a bot that has faults. Raises `BadInput` only for a name that names nothing."""
    field = Field([], [])
    for name in names:
        entries = _entries_in(in_full(name)) if name not in BUILT_IN and _is_folder(name) else []
        if not entries:
            field.bots.append(Bot.named(name))
        for each in _children(in_full(name)) if entries else []:
            inner = f"{name.rstrip('/')}/{each.name}"
            if each in entries:
                field.bots.append(Bot.named(inner))
            else:
                field.left_out.append(inner)
    return field


def _is_folder(name: str) -> bool:
    with suppress(OSError, ValueError):
        return bool(name) and Path(name).is_dir()
    return False


def _children(folder: Path) -> list[Path]:
    return [each for each in OnDisk().near(folder / "_") if not bundles.is_clutter(each.name)]


def _entries_in(folder: Path) -> list[Path]:
    """There are none if the folder is itself one entry."""
    children = _children(folder)
    programs = _programs_among(children)
    code = {part for sources in programs.values() for path in sources for part in path.parents}
    data = {path for sources in programs.values() for path in bundles.data_named_in(sources, folder)}
    data |= {part for path in data for part in path.parents}
    folders = [
        each for each in children if each.is_dir() and each not in code and each.name not in _NO_ENTRIES
    ]
    holders = [each for each in folders if _holds_entry(each)]
    packed = [
        each for each in children if each not in data and (bundles.is_zip(each) or bundles.is_foreign(each))
    ]
    whole = [
        path for path, files in programs.items() if kind_of(path) != "command" and bundles.looks_whole(files)
    ]
    is_project = (
        len(whole) == 1 and bundles.has_usual_name(whole[0]) and not holders and not _has_rivals(programs)
    )
    if not packed and (is_project or len(programs) + len(holders) <= 1):
        return []
    empty_handed = [each for each in folders if each not in data and not is_file(each / journal.NAME)]
    return [*programs, *holders, *packed, *empty_handed]


def _has_rivals(programs: Iterable[Path]) -> bool:
    """A project's tools are in its own language, and its only other program is the one compiled from it."""
    return len({kind_of(path) if path.suffix else None for path in programs} - {None}) > 1


def _programs_among(paths: list[Path]) -> dict[Path, Files]:
    """One that cannot be read is kept, so that its entrant is told."""
    readable: Files = {}
    broken: dict[Path, Files] = {}
    for path in filter(is_file, paths):
        if kind_of(path) != "command" or bundles.is_program(path, _start_of(path)):
            try:
                source = OnDisk().read(path) or b""
                bundles.unneeded({path: source}, OnDisk())
                readable[path] = source
            except BadInput:
                broken[path] = {}
    return bundles.unneeded(readable, OnDisk()) | broken


def _start_of(path: Path) -> bytes:
    with suppress(OSError), path.open("rb") as file:
        return file.read(4)
    return b""


def _holds_entry(folder: Path) -> bool:
    files = filter(is_file, islice(bundles.walk(folder), bundles.MOST_FILES))
    return any(bundles.is_program(each, _start_of(each)) or bundles.is_zip(each) for each in files)

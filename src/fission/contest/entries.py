"""Turns what an organiser names into bots, and tries them out. A folder of entries enters them all."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from fission.contest import bundles
from fission.contest.bots import BUILT_IN, CONFINED, Bot
from fission.contest.guard import Limits
from fission.contest.jars import LIBRARY_FOLDERS
from fission.contest.lone_files import data_named_in
from fission.contest.ownership import Confinement, OwnFiles, is_result, tidy_listing
from fission.contest.recognition import (
    has_usual_name,
    is_client,
    is_program,
    is_usual_source,
    looks_whole,
    only_delegates,
    start_of,
)
from fission.contest.runner import Result, run_bot
from fission.contest.sources import PART_FOLDERS, Files, OnDisk, in_full, kind_of
from fission.core.problems import BadInput, Problem, message
from fission.core.text import printable
from fission.files.folders import PACKAGE
from fission.files.text import is_file
from fission.modes.cave.descriptor import CaveSetup

_NO_ENTRIES = ("node_modules", "tests")
#: What a project has beside its sources, which may hold programs that are not the bot.
_BY_PRODUCTS = ("test", "build", "target", "dist", "gradle", "cmake-build-debug", "cmake-build-release")


class Entries(NamedTuple):
    bots: list[Bot]
    left_out: list[str]  # what lies among the entries, and is none


class Trial(NamedTuple):
    bot: str
    result: Result
    problems: list[str]  # for its entrant to mend


def try_out(bot: Bot, setup: CaveSetup, limits: Limits, translate: Callable[[str], str]) -> Trial:
    """Run a bot once, and list what its entrant must mend. Raises `BadInput` if this machine is unfit."""
    bot = bot.prepared()
    result = run_bot(bot, setup, limits, translate).result
    problems = [each.render(translate) for each in bot.faults] or list(filter(None, [result.fault]))
    return Trial(bot.name, result, problems)


def field_of(names: Iterable[str], confinement: Confinement | None = CONFINED) -> Entries:
    """The bots that these names enter, each kept from the others. A broken entry is a bot that has faults.

    Raises `BadInput` for a name that names nothing, and for a file that two confined entries claim.
    """
    entered: list[str] = []
    left_out: list[str] = []
    links: set[str] = set()  # that entrants handed in
    for name in names:
        entries = _entries_in(in_full(name)) if name not in BUILT_IN and os.path.isdir(name) else []  # noqa: PTH112
        if not entries:
            entered.append(name)
        for each in tidy_listing(in_full(name)) if entries else []:
            inner = f"{name.rstrip('/')}/{each.name}"
            (entered if each in entries else left_out).append(inner)
            if each.is_symlink():
                links.add(inner)
    if not confinement:
        return Entries([Bot.named(name, None) for name in entered], left_out)
    places = {name: os.path.realpath(name) for name in entered if name not in links and _is_private(name)}

    def confined(name: str) -> Bot:
        if name in links:
            return Bot.broken(name, bundles.leading_out(name, Path(name).name))
        return Bot.named(name, replace(confinement, rivals=tuple({*places.values()} - {places.get(name)})))

    bots = [confined(name) for name in entered]
    commands = [bot for bot in bots if bot.kind == "command" and not bot.home]
    _refuse_shared_files(
        [bot for name, bot in zip(entered, bots, strict=True) if is_file(places.get(name, ""))], commands
    )
    return Entries(bots, left_out)


def _is_private(name: str) -> bool:
    """Whether a bot is a file or a folder, and not one that comes with the game."""
    return name not in BUILT_IN and os.path.exists(name) and not in_full(name).is_relative_to(PACKAGE)  # noqa: PTH110


def _refuse_shared_files(lone_bots: list[Bot], commands: list[Bot]) -> None:
    """Raise `BadInput` if two entries claim one file, since only the organiser knows whose it is."""
    owners = {os.path.realpath(path): bot for bot in commands for path in bot.inputs}
    problems = []
    for bot in lone_bots:
        for path in map(os.path.realpath, bot.inputs):
            first = owners.setdefault(path, bot)
            is_rival = first.words != bot.words and path not in map(os.path.realpath, bot.words)
            if is_rival and is_file(path) and not is_client(start_of(Path(path))):
                shared = message(
                    "both {first} and {second} use this; put each in a folder with its own files, "
                    "or give --unconfined if you trust them",
                    first=first.name,
                    second=bot.name,
                )
                problems.append(Problem(printable(os.path.relpath(path)), None, shared))
    if problems:
        raise BadInput(*problems)


def _entries_in(folder: Path) -> list[Path]:
    """The entries in a folder. There are none if the folder is itself one entry."""
    children = tidy_listing(folder)
    programs = _programs_among(children, OwnFiles(folder))
    code = {part for sources in programs.values() for path in sources for part in (path, *path.parents)}
    whole = _whole(programs)
    if len(whole) != 1 or not only_delegates(whole[0], programs[whole[0]][whole[0]]):
        claimed = [
            each for each in children if each in code and each not in programs and bundles.is_entry(each)
        ]
        programs |= {each: {each: OnDisk().read(each) or b""} for each in claimed if is_file(each)}
        code, whole = code - {*claimed}, _whole(programs)
    data = {path for sources in programs.values() for path in data_named_in(sources, folder, ())[0]}
    data |= {part for path in data for part in path.parents}
    folders = [
        each for each in children if each.is_dir() and each not in code and each.name not in _NO_ENTRIES
    ]
    holders = [each for each in folders if _holds_entry(each)]
    packed = [
        each for each in children if each not in data and (bundles.is_zip(each) or bundles.is_foreign(each))
    ]
    apart = [each for each in holders if not _is_part_of_a_project(each)]
    is_project = len(whole) == 1 and has_usual_name(whole[0]) and not apart and not _has_rivals(programs)
    is_project |= [each.name for each in apart] == ["src"] and not any(map(looks_whole, programs.values()))
    if not packed and (is_project or len(programs) + len(apart) <= 1):
        return []
    empty_handed = [each for each in folders if each not in data and not is_result(each)]
    libraries = [each for each in holders if each not in apart and each.name in LIBRARY_FOLDERS]
    return [each for each in (*programs, *holders, *packed, *empty_handed) if each not in libraries]


def _is_part_of_a_project(folder: Path) -> bool:
    """Whether a folder has the name of a project's part, and holds no bot that may be an entry."""
    if folder.name in _BY_PRODUCTS:
        return not any(map(is_usual_source, tidy_listing(folder)))
    return folder.name in PART_FOLDERS and not bundles.is_entry(folder)


def _whole(programs: dict[Path, Files]) -> list[Path]:
    return [path for path, files in programs.items() if kind_of(path) != "command" and looks_whole(files)]


def _has_rivals(programs: Iterable[Path]) -> bool:
    """Whether programs are in several languages, as those of one project are not. Binaries do not count."""
    return len({kind_of(path) for path in programs if path.suffix}) > 1


def _programs_among(paths: list[Path], where: OwnFiles) -> dict[Path, Files]:
    """Each program with its sources. An unreadable program is kept, so that its entrant is told."""
    readable: Files = {}
    broken: dict[Path, Files] = {}
    for path in filter(is_file, paths):
        if is_program(path):
            try:
                source = OnDisk().read(path) or b""
                bundles.top_programs({path: source}, where)
                readable[path] = source
            except BadInput:
                broken[path] = {}
    return bundles.top_programs(readable, where) | broken


def _holds_entry(folder: Path) -> bool:
    return any(is_program(each) or bundles.is_zip(each) for each in bundles.first_files(folder))

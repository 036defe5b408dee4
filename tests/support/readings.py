"""All that each reader makes of its files, as plain data that two readings can be compared by."""

import ast
from enum import Enum
from functools import partial
from inspect import Signature

from msgspec import Struct
from msgspec.structs import asdict

from fission.contest.journal import Journal
from fission.core.problems import Report
from fission.files import catalogs
from fission.files.packs import Pack
from fission.files.text import read_text
from fission.modes.adventure.descriptor import AdventureSetup
from fission.modes.cave import mines
from fission.modes.dungeon.descriptor import DungeonSetup
from fission.modes.setup import LoadOptions
from fission.modes.siege.setup import SiegeSetup
from fission.modes.story.scripts import ScriptSource
from fission.modes.wasteland.rulesets import load_rules
from fission.session.progress import read_progress
from fission.session.replays import Replay
from fission.session.session import open_save
from fission.session.settings import read_settings

#: Attributes that hold numbers of lines, which blank lines rightly change.
_PLACES = {"line", "lines", "look_lines", "fields", "reads", "phrases", "warnings"}


def plain(value, within=()):
    """An object with all that it refers to. What holds the files' own text, or computes, is left out."""
    if isinstance(value, str | bytes | int | float | Enum | range | None):
        return value
    if isinstance(value, Pack) or callable(value) or id(value) in within:
        return None
    inner = partial(plain, within=(*within, id(value)))
    if isinstance(value, ast.AST):
        return ast.dump(value)
    if isinstance(value, Signature):
        return [(each.name, each.kind, inner(each.default)) for each in value.parameters.values()]
    if isinstance(value, dict):
        return {key: inner(each) for key, each in value.items()}
    if isinstance(value, set | frozenset):
        return value
    if isinstance(value, list | tuple):
        return list(map(inner, value))
    if not (isinstance(value, Struct) or hasattr(value, "__dict__")):
        return repr(value) if type(value).__repr__ is not object.__repr__ else None
    attributes = asdict(value) if isinstance(value, Struct) else vars(value)
    return {name: inner(each) for name, each in attributes.items() if name not in _PLACES}


def _story(path):
    source = ScriptSource.read(str(path))
    return source.compile(), source.project


def _dungeon(path):
    layout = (game := DungeonSetup.choose(1, str(path)).start()).layout
    return game, [*map(layout.room, range(layout.length))]


def _stage(path):
    setup = SiegeSetup.choose(1, str(path))
    return (game := setup.start()), setup.music(game)


def _replay(path):
    return list((replay := Replay(path)).steps()), replay.game.snapshot()


#: By the fuzzer's target, what reads a folder of its files.
READERS = {
    "script": lambda folder: _story(folder / "story.txt"),
    "classic-script": lambda folder: _story(folder / "story.txt"),
    "rpy": _story,
    "project": _story,
    "catalog": lambda folder: catalogs.translations(read_text(folder / "zh.po")),
    "rules": lambda folder: load_rules(str(folder / "rules.toml")),
    "dungeon": _dungeon,
    "adventure": lambda folder: AdventureSetup.choose(1, str(folder)).start(),
    "adventure-toml": lambda folder: AdventureSetup.choose(1, str(folder)).start(),
    "cave": lambda folder: mines.load_mine(Pack.open(mines.KIND, str(folder)), Report("a"))(1, None, None),
    "stage": _stage,
    "osu": lambda folder: _stage(folder / "a.osu"),
    "qua": lambda folder: _stage(folder / "a.qua"),
    "sm": lambda folder: _stage(folder / "a.sm"),
    "cave-save": lambda folder: open_save(folder / "a.json").game,
    "replay": lambda folder: _replay(folder / "a.replay"),
    "settings": lambda folder: read_settings(folder / "a.json"),
    "progress": lambda folder: read_progress(folder / "a.json"),
    "profile": lambda folder: open_save(folder / "profile.txt", LoadOptions(1, "classic")).game.snapshot(),
    "journal": lambda path: ((journal := Journal(path)).heading, journal.lines),
}

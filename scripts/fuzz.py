"""Mutates good files and feeds them to every reader: `python scripts/fuzz.py --seconds 600 [TARGET...]`.

A reader may succeed, or raise `BadInput` or `Refused`. Anything else is a finding, and so is a case that
takes more than five seconds. A case is made from its target and its number alone, so
`--first N --cases 1 TARGET` runs it again. Exits with 1 if there are findings.
"""

import argparse
import io
import json
import os
import re
import shutil
import signal
import sys
import tempfile
import time
import traceback
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import count
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from fission.adventure import solver
from fission.adventure.game import first_moment
from fission.cave import private_view
from fission.contest.journal import NAME, Entry, Heading, Journal
from fission.contest.protocol import Referee
from fission.contest.runner import Result
from fission.core import codec
from fission.core.game import Game, Refused
from fission.core.problems import BadInput, Report
from fission.scores.checking import check_replay
from fission.storage import adventures, catalogs, caves, stages
from fission.storage.checks import check
from fission.storage.files import read_text
from fission.storage.folders import CONTENT
from fission.storage.loading import open_save
from fission.storage.packs import Pack
from fission.storage.progress import Progress, read_progress
from fission.storage.replays import Replay, advance, replay_of
from fission.storage.rulesets import BUILT_IN, load_rules
from fission.storage.saves import About, Save
from fission.storage.scripts import ScriptSource
from fission.storage.settings import Settings, read_settings
from fission.storage.setups import (
    AdventureSetup,
    CaveSetup,
    DungeonSetup,
    JourneySetup,
    Setup,
    SiegeSetup,
    StorySetup,
    digest,
)
from fission.ui.common.narration import narrate

PATIENCE = 5
Files = dict[str, bytes]

# Mutation

NUMBERS = [0, 1, -1, 2, 3, 7, 20, 35, 100, 101, 255, 1000, 10**6, 10**9, -(10**9), 10**15, 2**63, 10**400]
SPELLINGS = [*map(str, NUMBERS), "0.5", "-0.0", "1e-30", "1e99", "1e999", "nan", "inf", "²", "٣", "9" * 5000]
TOKENS = [
    *"\"'\\{}[](),:;=#@%.-/ \t\r\n\0\x1b\u2028\u3000“ß中",
    "",
    "->",
    "{0}",
    "../x",
    "\\ud800",
    "x" * 300,
]
VALUES = [None, True, False, "", " ", "x", "\0", "{0}", "../x", 0.5, 1e308, [], {}, [[]], [0, 0], {"x": 1}]


def _bytes(data: bytes, dice: Random) -> bytes:
    at, width = dice.randint(0, len(data)), dice.randint(1, 4)
    if dice.random() < 0.2:
        return data[:at]
    return data[:at] + dice.choice([b"", dice.randbytes(width), b"\xff" * width]) + data[at + width :]


def _lines(data: bytes, dice: Random) -> bytes:
    lines = data.split(b"\n")
    at, other = dice.randrange(len(lines)), dice.choice(lines)
    lines[at : at + dice.choice([0, 1, 1, 5])] = [other] * dice.choice([0, 0, 1, 1, 2, 50])
    return b"\n".join(lines)


def _swap(pattern: bytes, others: list[str], data: bytes, dice: Random) -> bytes:
    if not (found := list(re.finditer(pattern, data))):
        return data
    old = dice.choice(found)
    new = dice.choice(found)[0] if dice.random() < 0.4 else dice.choice(others).encode()
    return data[: old.start()] + new + data[old.end() :]


def _slots(value: Any) -> Iterator[tuple[Any, Any]]:
    """Every container with each of its keys. A long list offers only its first few."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 6)):
            yield value, key
            yield from _slots(value[key])


def _change(root: Any, dice: Random) -> None:
    if not (slots := list(_slots(root))):
        return
    holder, key = dice.choice(slots)
    old, roll = holder[key], dice.random()
    alike = [each[name] for each, name in slots if type(each[name]) is type(old)]
    if roll < 0.15:
        del holder[key]
    elif roll < 0.25 and isinstance(holder, dict):
        holder[dice.choice([str(dice.choice(slots)[1]), "", "-1", "999"])] = holder.pop(key)
    elif roll < 0.25:
        holder.append(json.loads(json.dumps(old)))
    elif roll < 0.65 and type(old) is int:
        holder[key] = dice.choice([*NUMBERS, old + 1, old - 1, -old])
    elif roll < 0.65 and isinstance(old, str) and "\n" in old:
        holder[key] = mutate(old.encode(errors="replace"), dice).decode(errors="replace")
    else:
        holder[key] = json.loads(json.dumps(dice.choice(alike if roll < 0.8 else VALUES + NUMBERS)))


def _structure(data: bytes, dice: Random) -> bytes:
    """Changes one value of a JSON file, or of a file of JSON lines."""
    with suppress(ValueError):
        root = json.loads(data)
        _change(
            root.get("state") if isinstance(root, dict) and "log" in root and dice.random() < 0.7 else root,
            dice,
        )
        return json.dumps(root, indent=1).encode()
    lines = data.split(b"\n")
    at = dice.choice([0, dice.randrange(len(lines))])
    with suppress(ValueError):
        _change(root := json.loads(lines[at]), dice)
        lines[at] = json.dumps(root).encode()
    return b"\n".join(lines)


_numbers = partial(_swap, rb"-?\d+(?:\.\d+)?", SPELLINGS)
_tokens = partial(_swap, rb'"[^"\n]*"|[\w\x80-\xff]+|\S', TOKENS)
_words = partial(_swap, rb"\w+", TOKENS)


def mutate(data: bytes, dice: Random) -> bytes:
    ways = [_bytes, _lines, _numbers, _numbers, _tokens, _words] + [_structure] * 14 * data.startswith(b"{")
    for _ in range(dice.choice([1, 1, 1, 2, 4])):
        data = dice.choice(ways)(data, dice)
    return data


# Good files

WALK = """Plot_Start:
amy joins
set trust 2
label road
Amy "This way."
menu
option "Fight." -> fight if trust > 1 and not (hp < 5 or trust == 9)
option "Walk." -> walk
label fight
add trust -1
battle 2
label walk
travel
jump road if trust
ending there
"""
CLASSIC = """#1 start
You wake.

The road forks.
#end
#1 choice
1. Left -> 2
2. Stay -> 1
#end
#2 start
You are home.
#end
"""
OSU = """osu file format v14
[General]
AudioFilename: audio.mp3
Mode: 3
[Metadata]
Title:Rain
Version:Easy
[Difficulty]
CircleSize:4
SliderMultiplier:1.4
[TimingPoints]
0,500,4,2,1,50,1,0
1000,-50,4,2,1,50,0,0
3000,400,4,2,1,50,1,0
[HitObjects]
64,192,900,1,0,0:0:0:0:
192,192,1200,128,0,1800:0:0:0:0:
320,192,2000,2,0,B|1:1,2,100
448,192,3100,8,0,3400
64,192,6000,1,0,0:0:0:0:
"""
PROFILE = b"8 30\n3 -4\n90.5 80 70\n1001\n20\n1 2 3 0 0 1 0 0 0 0\n"
SMALL_CAVE = CaveSetup(1, caves.CavePlan("small"))


def _folder(path: str) -> Files:
    root = CONTENT / path
    files = (each for each in sorted(root.rglob("*.*")) if each.suffix in (".json", ".toml", ".txt", ".po"))
    return {each.relative_to(root).as_posix(): each.read_bytes() for each in files}


def _cave_map() -> bytes:
    cave = SMALL_CAVE.plan.cave(1)
    return "\n".join(private_view.draw(cave, cave.start)).encode()


def zipped(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()


def _walk(script: str = WALK, rules: str = "normal") -> JourneySetup:
    return JourneySetup(1, ScriptSource("absent.txt", script), load_rules(rules))


SETUPS: dict[str, Callable[[], list[Setup]]] = {
    "story": lambda: [
        StorySetup(1, ScriptSource("absent.txt", _folder("templates/story")["story.txt"].decode()))
    ],
    "journey": lambda: [
        _walk(),
        _walk(CLASSIC, "classic"),
        _walk("Plot_Start:\nenter dungeon lair\ntravel\n"),
    ],
    "dungeon": lambda: [DungeonSetup.choose(1), DungeonSetup.choose(1, rooms=2)],
    "adventure": lambda: [
        AdventureSetup.choose(1),
        AdventureSetup.choose(1, str(CONTENT / "templates/adventure")),
    ],
    "cave": lambda: [SMALL_CAVE],
    "siege": lambda: [SiegeSetup.choose(1, 1, computer=half) for half in (["rhythm"], ["defence"])],
}


def _played(mode: str) -> Iterator[tuple[Setup, list[str], Game]]:
    for setup in SETUPS[mode]():
        for turns in (1, 25, 70):
            game = setup.start()
            yield setup, _wander(game, Random(turns), turns), game


def _wander(game: Game, dice: Random, turns: int) -> list[str]:
    commands: list[str] = []
    while len(commands) < turns and (offered := [each for each in game.commands() if each != "leave"]):
        commands.append(dice.choice(offered))
        game.apply(commands[-1])
    return commands


def _saves(mode: str) -> list[Files]:
    about = codec.load({"saved": "2020-01-01T00:00:00Z", "scene": ""}, About)
    return [
        {"a.json": codec.encode(Save(about=about, state=game.snapshot(), log=[], setup=setup))}
        for setup, _, game in _played(mode)
    ]


def _replays() -> list[Files]:
    return [{"a.replay": replay_of(*each)} for mode in SETUPS for each in _played(mode) if len(each[1]) < 70]


def _ranked_replays() -> list[Files]:
    return [{"a.replay": replay_of(*each)} for each in _played("siege")]


def _journal() -> bytes:
    lines = [
        Heading(seed=1, terms="a"),
        *(Entry("0:b", n, Result(True, 1, 9, 5, 11, 11.1, None)) for n in (0, 1)),
    ]
    return b"".join(codec.encode(line) + b"\n" for line in lines)


# Readers


def play(game: Game, dice: Random, turns: int = 25) -> None:
    """Mostly what the game offers, and now and then a garbled form of it."""
    for _ in range(turns):
        codec.encode(game.view())
        command = dice.choice(game.commands() or ["retry"])
        if dice.random() < 0.2:
            garbled = dice.choice([_tokens, _words])(command.encode(), dice).decode(errors="replace")
            command = dice.choice([garbled, garbled, "back", "undo", "again", "look", "inventory"])
        try:
            game, events = advance(game, command)
        except Refused as refused:
            events = [refused.event]
        for happened in events:
            narrate(happened)
    digest(game.snapshot())


def _check(path: Path) -> None:
    findings = check(str(path))
    for problem in findings.errors + findings.warnings:
        problem.render()


def _script(folder: Path, dice: Random) -> None:
    _check(path := folder / "story.txt")
    source = ScriptSource.read(str(path))
    setup = StorySetup(1, source) if dice.random() < 0.5 else JourneySetup(1, source, _normal_rules())
    play(setup.start(), dice)


_normal_rules = cache(load_rules)


def _catalog(folder: Path, dice: Random) -> None:
    text = read_text(path := folder / "zh.po")
    catalogs.translations(text)
    catalogs.review([("Go on.", 1)], text, "zh.po", Report("story.txt"))
    catalogs.update(["Go on."], path)


def _rules(folder: Path, dice: Random) -> None:
    play(_walk(rules=str(folder / "rules.toml")).start(), dice, 40)


def _dungeon(folder: Path, dice: Random) -> None:
    _check(folder)
    play(DungeonSetup.choose(1, str(folder)).start(), dice, 60)


def _adventure(folder: Path, dice: Random) -> None:
    with suppress(BadInput):
        world = adventures.load_adventure(Pack.open(adventures.KIND, str(folder)), Report("a"), strict=True)
        solver.solve(world, first_moment(world), 30)
    play(AdventureSetup.choose(1, str(folder)).start(), dice)


def _cave(folder: Path, dice: Random) -> None:
    _check(folder)
    _check(folder / "map.txt")
    play(caves.load_mine(Pack.open(caves.KIND, str(folder)), Report("a"))(1, None, None), dice)


def _stage(name: str, folder: Path, dice: Random) -> None:
    _check(path := folder / name)
    setup = SiegeSetup.choose(1, str(path), computer=dice.choice([[], ["rhythm", "defence"]]))
    game = setup.start()
    stages.music_of(setup.pack, setup.source)
    game.apply("advance 4000")
    play(game, dice, 6)


def _save(folder: Path, dice: Random) -> None:
    sitting = open_save(next(folder.iterdir()), seed=1)
    sitting.setup.catalogs()
    play(sitting.game, dice)


def _profile(folder: Path, dice: Random) -> None:
    (story := folder / "story.txt").write_text(CLASSIC)
    play(open_save(folder / "profile.txt", 1, "classic", str(story)).game, dice)


def _resealed(folder: Path) -> str:
    """With the digest put right, so that a changed header gets past it."""
    first, _, rest = (text := read_text(folder / "a.replay")).partition("\n")
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        header = json.loads(first)
        return f"{json.dumps(header | {'digest': digest([header['setup'], header['start']])})}\n{rest}"
    return text


def _replay(folder: Path, dice: Random) -> None:
    list(Replay(folder / "a.replay", _resealed(folder)).steps())


def _contest(folder: Path, dice: Random) -> None:
    Journal(folder).begin(Heading(seed=1, terms="a"))


def _bot(folder: Path, dice: Random) -> None:
    referee = Referee(SMALL_CAVE.start())
    for line in (folder / "output").read_bytes().split(b"\n"):
        if not referee.game.outcome:
            referee.hear(line.decode(errors="replace"))
            referee.line()
    replay_of(SMALL_CAVE, referee.commands, referee.game)


class Target(NamedTuple):
    seeds: Callable[[], list[Files]]
    read: Callable[[Path, Random], object]


def _one(name: str, *texts: Callable[[], bytes]) -> Callable[[], list[Files]]:
    return lambda: [{name: text()} for text in texts]


def _folders(*paths: str) -> Callable[[], list[Files]]:
    return lambda: [_folder(path) for path in paths]


def _content(*paths: str) -> list[Callable[[], bytes]]:
    return [(CONTENT / path).read_bytes for path in paths]


_SONG = {"a.osu": OSU.encode(), "b.osu": OSU.replace("Easy", "Hard").encode(), "AUDIO.MP3": b"sound"}
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
_MINE = b'map = "map.txt"\noxygen = 0.5\n[prices]\nmeat = 2\n'
_MOVES = b"down\nplace\nleft\nright\nright\nretrieve\nleft\nup\nleave\n"

TARGETS = {
    "script": Target(
        _one("story.txt", WALK.encode, *_content("templates/story/story.txt", "scenes/siege.txt")), _script
    ),
    "classic-script": Target(_one("story.txt", CLASSIC.encode), _script),
    "catalog": Target(
        _one("zh.po", *_content("templates/story/story.zh.po", "scenes/siege.zh.po")), _catalog
    ),
    "rules": Target(_one("rules.toml", *_content(*(f"rules/{name}.toml" for name in BUILT_IN))), _rules),
    "dungeon": Target(_folders("dungeon/lair", "dungeon/bunker"), _dungeon),
    "adventure": Target(
        _folders("templates/adventure", "adventure/clinic", "adventure/laboratory"), _adventure
    ),
    "cave": Target(lambda: [_folder("cave/mine"), {"cave.toml": _MINE, "map.txt": _cave_map()}], _cave),
    "stage": Target(_folders("templates/stage", "siege/road"), partial(_stage, "")),
    "osu": Target(_one("a.osu", OSU.encode), partial(_stage, "a.osu")),
    "osz": Target(
        _one("a.osz", *(partial(zipped, _SONG, each) for each in METHODS)), partial(_stage, "a.osz")
    ),
    **{f"{mode}-save": Target(partial(_saves, mode), _save) for mode in SETUPS},
    "replay": Target(_replays, _replay),
    "posted-replay": Target(_ranked_replays, lambda folder, dice: check_replay(_resealed(folder), 2)),
    "settings": Target(
        _one("a.json", lambda: codec.encode(Settings())),
        lambda folder, dice: read_settings(folder / "a.json"),
    ),
    "progress": Target(
        _one("a.json", lambda: codec.encode(Progress(stages=[1], endings=["home"]))),
        lambda folder, dice: read_progress(folder / "a.json"),
    ),
    "profile": Target(_one("profile.txt", lambda: PROFILE), _profile),
    "journal": Target(_one(NAME, _journal), _contest),
    "bot": Target(_one("output", lambda: _MOVES), _bot),
}

# Running


class TooSlow(BaseException):
    """Not an `Exception`, so that no reader can catch it."""


def _give_up(*signalled: object) -> None:
    raise TooSlow


@cache
def seeds_of(name: str) -> list[Files]:
    return TARGETS[name].seeds()


def attempt(name: str, files: Files, folder: Path, dice: Random) -> bool:
    """Whether the reader took the files. Raises whatever is a finding."""
    shutil.rmtree(folder, ignore_errors=True)
    for file, data in files.items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_bytes(data)
    before = signal.signal(signal.SIGPROF, _give_up)
    signal.setitimer(signal.ITIMER_PROF, PATIENCE)  # processor time, which a busy machine does not stretch
    try:
        TARGETS[name].read(folder, dice)
    except (BadInput, Refused):
        return False
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
    return True


def run_case(name: str, number: int, folder: Path) -> bool:
    dice = Random(f"{name}/{number}")
    files = dict(dice.choice(seeds_of(name)))
    victim = dice.choice([*files, *(each for each in files if each.endswith(".toml") or "room" in each)])
    files[victim] = mutate(files[victim], dice)
    return attempt(name, files, folder, dice)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=float, default=60, help="shared evenly between the targets")
    parser.add_argument("--first", type=int, default=0, help="the number of the first case")
    parser.add_argument("--cases", type=int, help="the most for each target")
    parser.add_argument("--keep", type=Path, help="a folder for the files of each finding")
    options = parser.parse_args()
    names = options.targets or list(TARGETS)
    if unknown := set(names) - set(TARGETS):
        parser.error(f"there is no target {min(unknown)}")
    findings: Counter[tuple[str, str, int | None]] = Counter()
    total, began = 0, time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["FISSION_HOME"] = scratch
        folder = Path(scratch) / "case"
        for name in names:
            seeds_of(name)
            deadline, taken, done = time.monotonic() + options.seconds / len(names), 0, 0
            for number in count(options.first):
                if done == options.cases or time.monotonic() > deadline:
                    break
                done += 1
                try:
                    taken += run_case(name, number, folder)
                except (Exception, TooSlow) as error:
                    frames = traceback.extract_tb(error.__traceback__)
                    place = [each for each in frames if "fission" in Path(each.filename).parts][-1:] or frames
                    findings[kind := (type(error).__name__, place[-1].filename, place[-1].lineno)] += 1
                    if findings[kind] == 1:
                        print(f"FINDING {name} {number}: {error!r:.200}")
                        print(*traceback.format_list([*place[-1:], *frames[-3:]]), sep="", flush=True)
                        if options.keep:
                            shutil.copytree(folder, options.keep / f"{name}-{number}", dirs_exist_ok=True)
            total += done
            print(f"{name:<16}{done:>8} cases{taken:>8} accepted", flush=True)
    print(f"{total} cases in {time.monotonic() - began:.0f} s, {len(findings)} findings")
    return bool(findings)


if __name__ == "__main__":
    sys.exit(main())

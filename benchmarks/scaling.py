"""Ten times the usual input of each reader, against the usual input, in time and in peak memory."""

import gc
import shutil
import tracemalloc
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from adventure import write_one_file
from harness import CAREFREE, Result, quickest

from fission.contest.jars import read_jar
from fission.core.problems import Report
from fission.files import catalogs
from fission.files.catalog_updates import update_catalog
from fission.files.folders import CONTENT
from fission.files.garbage import gc_paused
from fission.files.text import read_text
from fission.modes.adventure.descriptor import AdventureSetup
from fission.modes.cave.descriptor import CaveSetup
from fission.modes.cave.mines import CavePlan
from fission.modes.dungeon.descriptor import DungeonSetup
from fission.modes.wasteland.rulesets import load_rules
from fission.modes.wasteland.setup import journey_setup
from fission.session.replays import Recorder, Replay
from fission.session.session import Session, open_save
from fission.siege import rows
from fission.siege.classic.stages import ENEMIES
from fission.siege.osu import read_osu
from fission.siege.quaver import read_quaver
from fission.siege.stepmania import Simfile
from fission.story.rpy.reader import read_rpy

Task = Callable[[], object]


def _chart(path: Path, count: int) -> Task:
    path.write_text("".join(f"{n % 2} {1 - n % 2} 0 {2.5 * (n % 8 == 0)} {n / 2}\n" for n in range(count)))
    return lambda: rows.read_chart(read_text(path), 120_000, Report("chart"))


def _osu(path: Path, count: int) -> Task:
    timings = "".join(f"{n * 150},{400 + n % 7},4,2,1,50,1,0\n" for n in range(0, count, 50))
    notes = "".join(
        f"{64 + n % 4 * 128},192,{n * 150},{1 if n % 5 else 128},0,{n * 150 + 300}:0:0:0:\n"
        for n in range(count)
    )
    path.write_text(f"[General]\nMode:3\nCircleSize:4\n[TimingPoints]\n{timings}[HitObjects]\n{notes}")
    return lambda: read_osu(read_text(path), Report("osu"))


def _quaver(path: Path, count: int) -> Task:
    notes = "".join(f"- StartTime: {n * 150}\n  Lane: {1 + n % 4}\n  KeySounds: []\n" for n in range(count))
    path.write_text(f"Mode: Keys4\nTimingPoints:\n- Bpm: 150\nHitObjects:\n{notes}")
    return lambda: read_quaver(read_text(path), Report("qua"))


def _stepmania(path: Path, count: int) -> Task:
    bpms = ",".join(f"{n}={140 + n % 7}" for n in range(0, count, 50))
    stops = ",".join(f"{n}=0.1" for n in range(25, count, 50))
    measures = ",\n".join(["1000\n0200\n0010\n0301\n"] * (count // 4))
    path.write_text(f"#BPMS:{bpms};\n#STOPS:{stops};\n#NOTES:dance-single::Hard:9::\n{measures};")
    return lambda: Simfile(read_text(path), "sm").song(0, Report("sm"))


def _waves(path: Path, count: int) -> Task:
    path.write_text("".join(f"{1 + n % 5} 0.8 6\n" for n in range(count)))
    return lambda: rows.read_waves(read_text(path), ENEMIES, Report("waves"))


def _encounters(path: Path, count: int) -> Task:
    drawn = "S . . # . . .\n. . . . ? . .\n. . a @ . ^ S\n. ? . . . . .\n. . . . H . .\n"
    tables = (f'[tactics.encounters.e{number}]\nmap = """\n{drawn}"""\n' for number in range(count))
    path.write_text('edition = 2\nbase = "normal"\n' + "".join(tables))
    return lambda: load_rules(str(path))


def _dungeon(path: Path, count: int) -> Task:
    shutil.copytree(CONTENT / "dungeon" / "lair", path)
    for number in range(count):
        middle = "@" if number == 0 else "D" if number == count - 1 else "s"
        picture = ["#" * 35, *["." * 35] * 9, middle.center(35, "."), *["." * 35] * 8, "#" * 35]
        (path / f"{number}.txt").write_text("\n".join(picture))
    index, names = path / "dungeon.toml", [f"{number}.txt" for number in range(count)]
    index.write_text(index.read_text().replace('["yard.txt", "field.txt", "lair.txt"]', str(names)))
    return lambda: DungeonSetup.choose(1, str(path)).start()


def _one_file(path: Path, count: int) -> Task:
    game = write_one_file(path.with_suffix(".toml"), count)
    return lambda: AdventureSetup.choose(0, str(game)).start()


def _marks(path: Path, count: int) -> Task:
    marks = "".join(f"[if turns < {n}][one of]a[or][turns + {n}][cycling][else]b[end] " for n in range(count))
    (game := path.with_suffix(".toml")).write_text(f'[rooms.hall]\ntext = "{marks}"')
    return lambda: AdventureSetup.choose(0, str(game)).start()


def _map(count: int) -> str:
    return "\n".join(["#@" + "#" * 143, *["#" + ("  #    0   " * 13) + "#"] * (count - 2), "#" * 145])


def _cave(path: Path, count: int) -> Task:
    path.write_text(_map(count))
    return lambda: CaveSetup(1, CavePlan(map=read_text(path))).start()


def _replay(path: Path, count: int) -> Task:
    setup = DungeonSetup.choose(1)
    game, recorder = setup.start(), Recorder(path, setup, None)
    for _ in range(count):
        offered = game.commands()
        command = "advance 1" if "advance 100" in offered else offered[0]
        game.apply(command)
        recorder.record(command, game)
    recorder.close(game)
    return lambda: sum(1 for _ in Replay(path).steps())


def _rpy(path: Path, count: int) -> Task:
    scene = (
        'label s{0}:\n    show amy p{0} at left\n    $ n = {0} + 1\n    if n:\n        "Line {0} of [n]."\n'
    )
    images = [f"images/amy p{n}.png" for n in range(0, count, 50)]
    text = "".join(scene.format(n).replace(f" p{n} ", f" p{n - n % 50} ") for n in range(count))
    return gc_paused()(lambda: read_rpy({"a.rpy": text}, images, Report("rpy"), {}))  # as the loader has it


def _edited_catalog(path: Path, count: int) -> Task:
    """A tenth of its lines have been edited."""
    lines = [f"On day {n} we walk {n * 7 % 13} km, and Amy asks about lunch." for n in range(count)]
    catalog = "".join(f'msgid "{line}"\nmsgstr "第 {n} 天。"\n\n' for n, line in enumerate(lines))
    edited = [line if n % 10 else line.replace("lunch", "tea") for n, line in enumerate(lines)]
    return lambda: (path.write_text(catalog), update_catalog(edited, path))


def _catalog(path: Path, count: int) -> Task:
    path.write_text("".join(f'msgid "Day {n}."\nmsgstr "第 {n} 天。"\n\n' for n in range(count)))
    return lambda: catalogs.translations.__wrapped__(read_text(path))  # past its cache


def _jar(path: Path, count: int) -> Task:
    with zipfile.ZipFile(path, "w") as jar:
        for n in range(count):
            jar.writestr(f"org/part{n % 20}/Class{n}.class", "")
    return lambda: read_jar.__wrapped__(path.read_bytes())  # past its cache


def _items(path: Path, count: int) -> Task:
    items = "".join(f"item_{n} = {{ hunger = -{n % 50} }}\n" for n in range(count))
    path.write_text(f'edition = 2\nbase = "normal"\n[items]\n{items}')
    return lambda: load_rules(str(path))


def _save(path: Path, count: int) -> Task:
    """A save holds its script, and the land that has been seen."""
    script, rules = path.with_suffix(".txt"), path.with_suffix(".toml")
    script.write_text("Plot_Start:\nlabel road\ntravel\njump road\n" + 'Amy "Is it lunch?"\n' * count)
    rules.write_text(CAREFREE)
    session = Session.new(journey_setup(1, str(rules), str(script)))
    for _ in range(count):
        session.game.apply("east")
    path.write_bytes(session.saved_copy())
    return lambda: open_save(path)


USUAL = {
    "steps and lines in a save": (_save, 1000),
    "items in a rules file": (_items, 200),
    "catalog lines": (_catalog, 1000),
    ".rpy scenes": (_rpy, 1000),
    "edited catalog lines": (_edited_catalog, 100),
    "chart rows": (_chart, 1000),
    ".osu notes": (_osu, 2000),
    ".qua notes": (_quaver, 2000),
    ".sm notes": (_stepmania, 2000),
    "wave rows": (_waves, 200),
    "drawn rooms": (_dungeon, 10),
    "rooms in one file": (_one_file, 100),
    "marks in a text": (_marks, 200),
    "encounters": (_encounters, 200),
    "cave rows": (_cave, 75),
    "classes in a jar": (_jar, 1000),
    "replayed commands": (_replay, 2000),
}


def _peak(task: Task) -> int:
    gc.collect()
    tracemalloc.start()
    try:
        task()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def measure(scratch: Path) -> Iterator[Result]:
    for name, (make, usual) in USUAL.items():
        tasks = [make(scratch / f"{count} {name}", count) for count in (10 * usual, usual)]
        title = f"{10 * usual:,} {name}, against {usual:,}"
        yield Result.of(title, *quickest(*tasks, rounds=9), 12)
        large, small = map(_peak, tasks)
        yield Result("  and in memory", large / small, 12, f"{large >> 10:,} KiB against {small >> 10:,} KiB")

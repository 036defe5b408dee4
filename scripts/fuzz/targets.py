"""Each reader, with the files that it is fed."""

import json
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec

from fission.adventure.standard.game import StandardAdventure
from fission.authoring.checks import check
from fission.authoring.export.used_media import pictures_shown
from fission.balance.arena import stage
from fission.contest.bots import Bot
from fission.contest.dependencies import all_sources
from fission.contest.journal import Heading, Journal
from fission.contest.ownership import JOURNAL
from fission.contest.protocol import Referee
from fission.contest.sources import OnDisk
from fission.core import codec
from fission.core.codec import digest
from fission.core.events import Refused
from fission.core.game import Game
from fission.core.problems import BadInput, Invalid, Report
from fission.files import catalogs
from fission.files.catalog_updates import update_catalog
from fission.files.folders import CONTENT
from fission.files.packs import Pack
from fission.files.text import read_text
from fission.modes.adventure import adventures
from fission.modes.adventure.descriptor import AdventureSetup
from fission.modes.cave import mines
from fission.modes.dungeon.descriptor import DungeonSetup
from fission.modes.setup import LoadOptions
from fission.modes.siege import stages
from fission.modes.siege.library import Library
from fission.modes.siege.setup import SiegeSetup
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.modes.wasteland.rulesets import BUILT_IN, load_rules, rules_path, rules_text
from fission.modes.wasteland.setup import JourneySetup
from fission.scores.checking import check_replay
from fission.session.progress import Progress, read_progress
from fission.session.replays import Replay, advance, replay_of
from fission.session.session import Session, open_save
from fission.session.settings import Settings, SettingsFile, read_settings
from fission.story.game import Story
from fission.story.host import Alone
from fission.story.python.packing import pack
from fission.story.python.syntax import parse_expression
from fission.story.rpy.reader import read_rpy
from fission.story.script import Script
from fission.story.state import StoryState
from fission.story.store import Store
from fission.story.variables import Workings
from fission.ui.plain.graph import draw_graph
from fission.ui.present.front_end import FrontEnd
from fission.ui.present.scene.pictures import Pictures
from fission.ui.present.scene.reading import Reading
from fission.ui.present.scene.title_page import TitlePage
from fission.ui.text.narration import narrate
from scripts.fuzz.mutations import swap_token, swap_word
from scripts.fuzz.samples import (
    CLASSIC,
    EXPRESSIONS,
    LOOKS,
    OSU,
    PROFILE,
    PROJECT,
    PYTHON,
    RPY,
    SCREENS,
    SETUPS,
    SMALL_CAVE,
    SVG,
    WALK,
    Files,
    cave_map,
    folder_files,
    journal,
    ranked_replays,
    replays,
    saves,
    walk_setup,
    zipped,
)
from tests.support.adventures import released_pack
from tests.support.songs import QUA, SM, SSC


def play(game: Game, dice: Random, turns: int = 25) -> None:
    """Mostly what the game offers, and now and then a garbled form of it."""
    for _ in range(turns):
        codec.encode(game.view())
        command = dice.choice(game.commands() or ["retry"])
        if dice.random() < 0.2:
            garbled = dice.choice([swap_token, swap_word])(command.encode(), dice).decode(errors="replace")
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


def _rpy(folder: Path, dice: Random) -> None:
    _check(folder)
    source = ScriptSource.read(str(folder))
    setup = StorySetup(1, source) if dice.random() < 0.7 else JourneySetup(1, source, _normal_rules())
    play(game := setup.start(), dice)
    setup.restore(game.snapshot())
    draw_graph(source.compile())


def _waiting() -> Story:
    """A story that has stopped in the midst of a function."""
    story = Story.start(_python_script())
    story.apply("next")
    return story


@cache
def _python_script() -> Script:
    return read_rpy({"a.rpy": PYTHON}, (), Report("a.rpy"), {})


def _python_state(folder: Path, dice: Random) -> None:
    with suppress(msgspec.MsgspecError):
        play(
            story := Story.restore(_python_script(), msgspec.json.decode(read_text(folder / "state.json"))),
            dice,
        )
        story.snapshot()


def _screens(folder: Path, dice: Random) -> None:
    """Through the presenter, so that they are laid out too."""
    _check(folder)
    session = Session.new(StorySetup(1, ScriptSource.read(str(folder))))
    session.autosaves = False
    reading = Reading(session, FrontEnd(SettingsFile()), session.do, aloud=False)
    for _ in range(25):
        codec.encode(view := reading.view())
        pressed = [verb + each.action for each in view.choices for verb in ("", "focus ")]
        reading.act(dice.choice(["next", "next", "back", "scroll 2", "answer [n]", *pressed]))
        reading.tick(dice.random())
    session.setup.restore(session.game.snapshot())


def _looks(folder: Path, dice: Random) -> None:
    """Through the presenter, so that pictures, motions and the box are laid out and drawn."""
    _check(folder)
    session, front = Session.new(StorySetup(1, ScriptSource.read(str(folder)))), FrontEnd(SettingsFile())
    session.autosaves = False
    reading = Reading(session, front, session.do, aloud=False, animated=True)
    pictures = Pictures(reading.assets.stage)
    codec.encode(TitlePage(reading.assets).layers({"new": "Begin", "quit": "Quit"}))
    for _ in range(20):
        codec.encode(view := reading.view())
        pictures.dots((*view.pictures, *(view.box or ()), *view.portrait), 16, 9)
        reading.act(dice.choice(["next", "next", "next", "back", *(each.action for each in view.choices)]))
        reading.tick(dice.random())
    session.setup.restore(session.game.snapshot())
    script = reading.assets.script
    pictures_shown(script, script.statements, reading.assets.source.files.values())


def _expressions(folder: Path, dice: Random) -> None:
    """Each line is worked out by itself, so that one mistake does not hide the rest from the machine."""
    (script := Script("a")).renpy = True
    store = Store(
        script, StoryState(variables={"n": 3, "s": "ab", "xs": [1, [2]]}), Alone(), Workings(), peek=False
    )
    for line in read_text(folder / "lines.txt").splitlines()[:100]:
        with suppress(Invalid):
            store.write("last", value := store.value(parse_expression(line)))
            codec.encode(pack([value]))


_normal_rules = cache(load_rules)


def _catalog(folder: Path, dice: Random) -> None:
    text = read_text(path := folder / "zh.po")
    catalogs.translations(text)
    catalogs.review([("Go on.", 1)], text, "zh.po", Report("story.txt"))
    update_catalog(["Go on."], path)


def _rules(folder: Path, dice: Random) -> None:
    play(walk_setup(rules=str(folder / "rules.toml")).start(), dice, 40)


def _tactics(folder: Path, dice: Random) -> None:
    rules = load_rules(str(folder / "rules.toml"))
    if rules.edition == 2:
        weapons = sorted(name for name, item in rules.items.items() if item.weapon)
        encounter = dice.choice(sorted(rules.tactics.encounters))
        play(
            stage(rules, encounter, dice.randrange(100), dice.sample(weapons, min(2, len(weapons)))), dice, 40
        )


def _dungeon(folder: Path, dice: Random) -> None:
    _check(folder)
    play(DungeonSetup.choose(1, str(folder)).start(), dice, 60)


def _staged_games() -> list[Files]:
    packs = (released_pack(name).to_data()["files"] for name in ("clinic", "laboratory"))
    released = [{name: text.encode() for name, text in files.items()} for files in packs]
    return [folder_files("templates/adventure"), *released]


def _adventure(folder: Path, dice: Random) -> None:
    with suppress(BadInput):
        adventures.load_adventure(Pack.open(adventures.KIND, str(folder)), Report("a"), strict=True)
    game = AdventureSetup.choose(1, str(folder)).start()
    game.solve(30)
    play(game, dice)


def _one_file(folder: Path, dice: Random) -> None:
    setup = AdventureSetup.choose(1, str(folder))
    game = setup.start()
    assert isinstance(game, StandardAdventure)
    list(game.world.texts())
    game.solve(8)
    game.hint_budget = 1000  # a full search for each of several hints would add up to a finding
    play(game, dice)
    setup.restore(game.snapshot())


def _cave(folder: Path, dice: Random) -> None:
    _check(folder)
    _check(folder / "map.txt")
    play(mines.load_mine(Pack.open(mines.KIND, str(folder)), Report("a"))(1, None, None), dice)


def _stage(name: str, folder: Path, dice: Random) -> None:
    _check(path := folder / name)
    setup = SiegeSetup.choose(1, str(path), computer=dice.choice([[], ["rhythm", "defence"]]))
    game = setup.start()
    stages.music_of(setup.pack, setup.source)
    game.apply("advance 4000")
    play(game, dice, 6)


def _save(folder: Path, dice: Random) -> None:
    session = open_save(next(folder.iterdir()), LoadOptions(seed=1))
    session.setup.catalogs()
    play(session.game, dice)


def _profile(folder: Path, dice: Random) -> None:
    (story := folder / "story.txt").write_text(CLASSIC)
    play(open_save(folder / "profile.txt", LoadOptions(1, "classic", str(story))).game, dice)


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


def _entry(folder: Path, dice: Random) -> None:
    for main in Bot.named(str(folder)).words:
        all_sources(Path(main), Path(main).read_bytes(), OnDisk())


class Target(NamedTuple):
    seeds: Callable[[], list[Files]]
    read: Callable[[Path, Random], object]


def _one(name: str, *texts: Callable[[], bytes]) -> Callable[[], list[Files]]:
    return lambda: [{name: text()} for text in texts]


def _folders(*paths: str) -> Callable[[], list[Files]]:
    return lambda: [folder_files(path) for path in paths]


def _content(*paths: str) -> list[Callable[[], bytes]]:
    return [(CONTENT / path).read_bytes for path in paths]


_SHEET = b'Waves,,\n#,Enemy,Delay (ms),Count,Notes\n1,6,0.5,"1,000",rush #1\n2,3,800,2,\n'
_SONG = {"a.osu": OSU.encode(), "b.osu": OSU.replace("Easy", "Hard").encode(), "AUDIO.MP3": b"sound"}
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_MINE = b'map = "map.txt"\noxygen = 0.5\n[prices]\nmeat = 2\n'
_MOVES = b"down\nplace\nleft\nright\nright\nretrieve\nleft\nup\nleave\n"
_JAR = {"META-INF/MANIFEST.MF": b"Main-Class: a.B\nClass-Path: c.jar\n", "a/B.class": b"code"}
_JAVA = b'package p; import a.B; class Go { String s = """\n}"""; public static void main(String[] a) {} }'
_CPP = {"go.cpp": b'#include "a.h"\nint main() { f(R"(})"); }', "a.h": b"int f();", "b.cpp": b"int f() {}"}

TARGETS = {
    "script": Target(
        _one("story.txt", WALK.encode, *_content("templates/story/story.txt", "scenes/siege.txt")), _script
    ),
    "rpy": Target(_one("script.rpy", RPY.encode, *_content("templates/story-rpy/script.rpy")), _rpy),
    "expressions": Target(_one("lines.txt", EXPRESSIONS.encode), _expressions),
    "looks": Target(lambda: [{"script.rpy": LOOKS.encode(), "images/e_base.svg": SVG.encode()}], _looks),
    "python": Target(_one("script.rpy", PYTHON.encode), _rpy),
    "python-state": Target(lambda: [{"state.json": codec.encode(_waiting().snapshot())}], _python_state),
    "screens": Target(_one("script.rpy", SCREENS.encode), _screens),
    "project": Target(lambda: [{"project.toml": PROJECT.encode(), "a.rpy": b'amy "Hello."\ntravel\n'}], _rpy),
    "classic-script": Target(_one("story.txt", CLASSIC.encode), _script),
    "catalog": Target(
        _one("zh.po", *_content("templates/story/story.zh.po", "scenes/siege.zh.po")), _catalog
    ),
    "rules": Target(
        _one("rules.toml", *_content(*(f"classic/rules/{name}.toml" for name in BUILT_IN))), _rules
    ),
    "tactics": Target(_one("rules.toml", lambda: rules_text(rules_path("normal")).encode()), _tactics),
    "dungeon": Target(_folders("dungeon/lair", "dungeon/bunker"), _dungeon),
    "adventure": Target(_staged_games, _adventure),
    "adventure-toml": Target(
        lambda: [
            *_folders("templates/adventure-toml", "adventure/clinic", "adventure/station")(),
            {"adventure.toml": (Path(__file__).parents[2] / "examples" / "night-mail.toml").read_bytes()},
        ],
        _one_file,
    ),
    "cave": Target(lambda: [folder_files("cave/mine"), {"cave.toml": _MINE, "map.txt": cave_map()}], _cave),
    "stage": Target(_folders("templates/stage", "siege/road"), partial(_stage, "")),
    "osu": Target(_one("a.osu", OSU.encode), partial(_stage, "a.osu")),
    "qua": Target(_one("a.qua", QUA.encode), partial(_stage, "a.qua")),
    "sm": Target(_one("a.sm", SM.encode), partial(_stage, "a.sm")),
    "ssc": Target(_one("a.ssc", SSC.encode), partial(_stage, "a.ssc")),
    "sheet": Target(_one("a.csv", lambda: _SHEET), lambda folder, dice: _check(folder / "a.csv")),
    "songs": Target(
        lambda: [{"a.qua": QUA.encode(), "b.osu": OSU.encode(), "c.ssc": SSC.encode()}],
        lambda folder, dice: list(Library(folder).scan()),
    ),
    "osz": Target(
        _one("a.osz", *(partial(zipped, _SONG, each) for each in METHODS)), partial(_stage, "a.osz")
    ),
    **{f"{mode}-save": Target(partial(saves, mode), _save) for mode in SETUPS},
    "replay": Target(replays, _replay),
    "posted-replay": Target(ranked_replays, lambda folder, dice: check_replay(_resealed(folder), 2)),
    "settings": Target(
        _one("a.json", lambda: codec.encode(Settings())),
        lambda folder, dice: read_settings(folder / "a.json"),
    ),
    "progress": Target(
        _one("a.json", lambda: codec.encode(Progress(stages=[1], endings=["home"]))),
        lambda folder, dice: read_progress(folder / "a.json"),
    ),
    "profile": Target(_one("profile.txt", lambda: PROFILE), _profile),
    "journal": Target(_one(JOURNAL, journal), _contest),
    "entry": Target(lambda: [{"Go.java": _JAVA, "b.jar": zipped(_JAR, METHODS[1])}, _CPP], _entry),
    "bot": Target(_one("output", lambda: _MOVES), _bot),
}

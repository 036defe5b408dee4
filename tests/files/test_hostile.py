"""Every reader meets files that are foreign, damaged or too large, and saving meets a sudden death."""

import json
import os
import random
import re
import signal
import time
import zipfile
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

from fission.authoring.checks import check
from fission.contest.journal import Heading, Journal
from fission.contest.ownership import JOURNAL
from fission.core.problems import BadInput, Report
from fission.files import catalogs
from fission.files.catalog_updates import update_catalog
from fission.files.text import LARGEST_FILE
from fission.files.writing import previous_copy
from fission.session.replays import Replay
from fission.session.saves import path_for
from fission.session.session import open_save
from fission.siege import rows
from fission.siege.classic.stages import ENEMIES
from scripts.fuzz import cases, samples, targets
from tests.support.builders import problems_of
from tests.support.readings import READERS, plain
from tests.support.variants import ORDINARY

FORMATS = Path(__file__).parents[1] / "fixtures" / "formats"
#: Each text file that a user may give, as a target of the fuzzer and one of its files.
FILES = [
    ("script", "story.txt"),
    ("classic-script", "story.txt"),
    ("catalog", "zh.po"),
    ("rules", "rules.toml"),
    ("dungeon", "dungeon.toml"),
    ("dungeon", "yard.txt"),
    ("adventure", "game-setup.json"),
    ("adventure", "rooms/room-2.json"),
    ("adventure-toml", "adventure.toml"),
    ("cave", "cave.toml"),
    ("cave", "map.txt"),
    ("stage", "stage.toml"),
    ("stage", "chart.txt"),
    ("stage", "map.txt"),
    ("stage", "waves.txt"),
    ("stage", "score.toml"),
    ("osu", "a.osu"),
    ("qua", "a.qua"),
    ("sm", "a.sm"),
    ("rpy", "script.rpy"),
    ("project", "project.toml"),
    ("cave-save", "a.json"),
    ("replay", "a.replay"),
    ("settings", "a.json"),
    ("progress", "a.json"),
    ("profile", "profile.txt"),
    ("journal", JOURNAL),
]
NESTING = [each for each in FILES if each[1].endswith((".json", ".jsonl", ".toml", ".replay"))]
HALL = '[rooms.a]\ntext = "A hall."\n'
BOXES = "".join(f'[things.a{"x" * (n + 1)}]\nin = "a{"x" * n}"\nis = "container"\n' for n in range(101))
LEGACY = {
    "gbk": "废土上的黎明",
    "big5": "廢土上的黎明",
    "shift_jis": "荒野の夜明け",
    "cp1250": "Kŕdeľ šťastných ďatľov učí koňa žrať kôru",
}


@pytest.fixture
def read(folder):
    """Give a reader its good files, with one of them changed. A number makes that one so many bytes long."""

    def read(target, name, change):
        files = next(each for each in cases.seeds_of(target) if name in each)
        path = Path(folder(files), name)
        if isinstance(change, int):
            os.truncate(path, change)
        else:
            path.write_bytes(change(files[name].decode()))
        targets.TARGETS[target].read(Path(folder({})), random.Random(0))

    return read


@pytest.fixture
def reading(folder):
    """All that a reader makes of its good files, with one of them changed."""

    def reading(target, name, change):
        files = next(each for each in cases.seeds_of(target) if name in each)
        return plain(READERS[target](Path(folder(files | {name: change(files[name].decode())}))))

    return reading


def quick_refusal(read, *args):
    began = time.process_time()
    (_, cause), *_ = problems_of(read, *args)
    assert time.process_time() - began < 3
    return cause


@pytest.mark.parametrize(("target", "name"), FILES)
def test_every_reader_makes_the_same_of_a_file_as_any_editor_saves_it(reading, target, name):
    clean = reading(target, name, str.encode)
    for variant, spell in ORDINARY.items():
        assert reading(target, name, spell) == clean, variant


@pytest.mark.parametrize(("target", "name"), [each for each in FILES if each[0] != "replay"])
def test_that_comparison_sees_a_change_in_each_file(reading, target, name):
    """So that a reading which missed a file would not pass the test above. A changed replay is refused."""

    def altered(text, number):
        found = [*re.finditer(r"[0-9a-z#.]", text)]
        at = found[number * len(found) // 41].start()
        other = {"1": "0", ".": "#"}.get(text[at], "1")
        return f"{text[:at]}{other}{text[at + 1 :]}".encode()

    def readings():
        for number in range(41):
            with suppress(BadInput):
                yield reading(target, name, partial(altered, number=number))

    clean = reading(target, name, str.encode)
    assert any(each != clean for each in readings())


@pytest.mark.parametrize(("target", "name"), FILES)
def test_every_reader_names_the_encoding_that_it_refuses(read, target, name):
    for encoding, words in LEGACY.items():
        data = f"\n# {words}\n".encode(encoding)
        with pytest.raises(BadInput) as raised:
            read(target, name, lambda text, data=data: text.partition("\n")[0].encode() + data)
        problem = raised.value.problems[0]
        assert (problem.file.endswith(name), problem.line) == (True, 2)
        assert "GBK, Big5, Shift-JIS or Windows-125x" in problem.render()


@pytest.mark.parametrize(("target", "name"), FILES)
def test_every_reader_refuses_a_huge_file_unread(read, target, name):
    assert "past the limit of" in quick_refusal(read, target, name, LARGEST_FILE + 1)


@pytest.mark.parametrize("depth", [101, 700, 200_000])
@pytest.mark.parametrize(("target", "name"), NESTING)
def test_every_reader_refuses_deep_nesting(read, target, name, depth):
    nest = "[" * depth + "]" * depth
    text = f"a = {nest}" if name.endswith(".toml") else f'{{"a": {nest}}}'
    assert "limit of 100 levels" in quick_refusal(read, target, name, lambda _: text.encode())


@pytest.mark.parametrize("form", ["{} = 1", "[{}]", "b = {{ {} = 1 }}"])
def test_a_dotted_key_is_nesting_too(read, form):
    text = form.format(".".join("a" * 100_000))
    assert "limit of 100 levels" in quick_refusal(read, "rules", "rules.toml", lambda _: text.encode())


def test_brackets_and_dots_in_text_are_not_nesting(reading):
    noise = "[{" * 200 + "a." * 200
    noisy = reading("rules", "rules.toml", lambda text: f"# {noise}\n{text}".encode())
    assert noisy == reading("rules", "rules.toml", str.encode)
    token = f'\\"{noise}'
    assert repr(token) in str(
        reading("settings", "a.json", lambda _: json.dumps({"scores_token": token}).encode())
    )


@pytest.mark.parametrize(
    ("target", "name", "text", "limit"),
    [
        ("stage", "chart.txt", "\n" * 200_000 + "1 0 0 0 1", "200000 lines"),
        ("stage", "waves.txt", "1 0 100001", "100000 enemies"),
        ("osu", "a.osu", "[HitObjects]\n" + "0,0,0,1\n" * 200_001, "200000 notes"),
        ("adventure-toml", "adventure.toml", HALL + "#" * 32 * 2**20, "32 MiB"),
        (
            "adventure-toml",
            "adventure.toml",
            HALL + "".join(f'exits.w{n} = "a"\n' for n in range(101)),
            "100 exits",
        ),
        ("adventure-toml", "adventure.toml", HALL + '[verbs]\nmix = "mix' + " _" * 20 + '"', "3 nouns"),
        ("adventure-toml", "adventure.toml", HALL + 'reply."' + "x/l " * 99 + '" = "No."', "200 actions"),
        ("adventure-toml", "adventure.toml", HALL + BOXES, "100 things"),
        ("cave", "map.txt", "#\n" * 1001, "1000 rows"),
        ("cave", "map.txt", "#" * 1001, "1000 rows"),
        ("script", "story.txt", 'Plot_Start:\nAmy "' + "a" * 20_000 + '"', "20000"),
        ("script", "story.txt", "Plot_Start:\nlabel a\njump a if " + "(" * 5000 + "b" + ")" * 5000, "50"),
    ],
    ids=lambda value: value[:12],
)
def test_a_count_past_its_limit_is_refused(read, target, name, text, limit):
    assert limit in quick_refusal(read, target, name, lambda _: text.encode()).replace(",", "")


METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)


@pytest.mark.parametrize(
    ("method", "cause"), list(zip(METHODS, ["not a whole zip"] * 2 + ["with Deflate"] * 2, strict=True))
)
def test_damage_inside_an_archive_of_any_compression(write, method, cause):
    data = samples.zipped({"a.osu": samples.OSU.encode()}, method)
    [problem] = check(write("a.osz", data[:60] + b"\xff" * 30 + data[90:])).errors
    assert cause in problem.render()


def test_a_chart_in_an_archive_has_the_limit_of_any_chart(write):
    [problem] = check(write("a.osz", samples.zipped({"a.osu": b"\n" * (16 * 2**20 + 1)}))).errors
    assert "limit of 16 MiB" in problem.render()


@pytest.mark.parametrize("stated", ["charset=utf-8.5", "Charset=GBK", "charset = ascii", "charset=CHARSET"])
def test_a_catalog_stays_utf_8_whatever_its_header_says(write, stated):
    text = f'msgid ""\nmsgstr "Content-Type: text/plain; {stated}\\n"\n\nmsgid "Go."\nmsgstr "走。"\n'
    update_catalog(["Go."], path := Path(write("zh.po", text)))
    assert catalogs.translations(path.read_text("utf-8")) == {"Go.": "走。"}


@pytest.mark.parametrize("torn", ['msgstr "走吧', 'msgstr 走吧"', 'msgstr "走" 吧', '"走吧'])
def test_a_translation_without_its_quotes_does_not_lose_a_character(write, torn):
    path = Path(write("zh.po", f'msgid "Go."\n{torn}\n'))
    [(line, cause)] = problems_of(update_catalog, ["Go."], path)
    assert (line, "quote" in cause) == (2, True)


@pytest.mark.parametrize(
    "text",
    [
        "beat,lane0,lane1,lane2,lane3\n2,0,1,0,0",
        "Rain\nLane 3;Lane 2;Lane 1;Lane 0;Beat\n0;0;1;0;2",
        "lane0,lane1,notes,lane2,lane3,beat\n0,1,the drop,0,0,2",
        ",lane0,lane1,lane2,lane3,beat\n7,0,1,0,0,2",
        "Beat,D,F,J,K\n2,0,1,0,0",
    ],
)
def test_a_header_that_names_the_columns_gives_their_order(text):
    assert rows.read_chart(text, 60_000, Report("a")).notes() == [(3000, 1, None)]


def test_a_header_orders_waves_too():
    text = 'repeat;wait;type\n2;"1,5";3\n'
    assert rows.read_waves(text, ENEMIES, Report("a")) == [(1500, "tank"), (3000, "tank")]


@pytest.mark.parametrize(
    ("name", "text", "kind", "line"),
    [
        ("a.txt", "1 0 0 0 1\n0 1 0 2\n0 0 1 0 3\n", "chart", None),
        ("a.txt", "#@###\n#  0#\n#?@ #\n#####\n", "cave", 3),
        ("a.txt", "#####\n#  0#\n#####\n", "cave", 1),
        ("a.txt", "osu file format v14\n[General]\nMode: 1\n", "chart", 3),
    ],
)
def test_check_knows_a_malformed_file(write, name, text, kind, line):
    findings = check(write(name, text))
    assert (findings.kind, findings.errors[0].line) == (kind, line)


@pytest.mark.parametrize(
    ("target", "name", "kind"),
    [
        ("stage", "waves.txt", "stage"),
        ("stage", "map.txt", "stage"),
        ("stage", "score.toml", "stage"),
        ("dungeon", "yard.txt", "dungeon"),
        ("adventure", "rooms/room-2.json", "adventure"),
        ("adventure", "commands.json", "adventure"),
    ],
)
def test_check_takes_a_file_of_a_pack_with_its_pack(folder, target, name, kind):
    files = cases.seeds_of(target)[0]
    lines = files[name].split(b"\n")
    lines[2] = b"1 ?"
    findings = check(str(Path(folder(files | {name: b"\n".join(lines)}), name)))
    problem = findings.errors[0]
    assert (findings.kind, problem.file.endswith(name), problem.line) == (kind, True, 3)


def test_check_takes_a_catalog_with_its_script(folder):
    files = {"tale.txt": 'Plot_Start:\nAmy "Go."\n', "tale.zh.po": 'msgid "Go."\nmsgstr "走\n'}
    [problem] = check(f"{folder(files)}/tale.zh.po").errors
    assert (Path(problem.file).name, problem.line) == ("tale.zh.po", 2)


def test_an_empty_chart_is_called_empty(write):
    assert "the file is empty" in check(write("a.osu", "")).errors[0].render()


@pytest.mark.parametrize(
    "tail", ['{"bot": "它'.encode()[:-1], b'{"a":' + b"[" * 100_000, b"\0" * 99], ids=len
)
def test_a_journal_keeps_its_whole_lines(write, tmp_path, tail):
    write(JOURNAL, (FORMATS / "journal-1.jsonl").read_bytes() + tail)
    assert len(Journal(tmp_path).lines) == 2


def test_a_journal_with_a_damaged_heading_does_not_lend_its_results_to_another_contest(write, tmp_path):
    write(JOURNAL, (FORMATS / "journal-1.jsonl").read_bytes().replace(b'"seed"', b'"sed"'))
    [(line, cause)] = problems_of(lambda: Journal(tmp_path).begin(Heading(seed=8, terms="d")))
    assert (line, "seed" in cause) == (1, True)


def test_a_save_whose_commands_are_damaged_plays_on_and_cannot_be_ranked(write):
    save = json.loads((FORMATS / "siege-save-1.json").read_bytes()) | {"commands": ["advance x"]}
    session = open_save(Path(write("a.json", json.dumps(save))))
    session.apply("advance 10")
    assert session.game.state.ms == 3060
    replay = Replay(Path("replay"), session.replay().decode())
    assert "refuses the command advance x" in problems_of(list, replay.steps())[0][1]


def test_a_tally_that_outgrows_its_range_does_not_stop_a_retry(write):
    save = json.loads((FORMATS / "dungeon-save-1.json").read_bytes())
    save["state"]["turns"], save["state"]["hero"]["hp"] = 10**15, 1
    game = open_save(Path(write("a.json", json.dumps(save)))).game
    while not game.outcome:
        game.apply("next" if game.state.battle.waiting else "attack")
    assert (game.retry().state.hero.hp, game.state.hero.hp) == (20, 0)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_save_is_whole_whenever_the_process_is_killed():
    session, dice, seen = open_save(FORMATS / "dungeon-save-1.json"), random.Random(1), set()
    for _ in range(2):
        session.save("game")
    for _ in range(200):
        waiting, ready = os.pipe()
        if not (child := os.fork()):
            try:
                os.write(ready, b".")
                for session.game.state.ms in range(10_000):
                    session.save("game")
            finally:
                os._exit(1)
        os.read(waiting, 1)
        time.sleep(dice.uniform(0, 0.02))
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        os.close(waiting)
        os.close(ready)
        for path in (path_for("game"), previous_copy(path_for("game"))):
            state = open_save(path).game.state
            assert state.battle.enemy.hp == 28
            seen.add(state.ms)
    assert len(seen) > 1  # or no child ever saved

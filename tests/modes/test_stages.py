import json
import shutil
from pathlib import Path

import pytest

from fission.authoring.checks import check
from fission.authoring.templates import write_template
from fission.core import codec
from fission.core.problems import Report
from fission.files.packs import Pack
from fission.modes.setup import dump_setup
from fission.modes.siege.descriptor import chart_format
from fission.modes.siege.setup import SiegeSetup
from fission.siege.charts import Note
from fission.siege.classic.stages import ENEMIES
from fission.siege.osu import read_osu
from fission.siege.rows import read_chart, read_waves
from tests.support.builders import problems_of
from tests.support.program import run, turns
from tests.support.songs import archive
from tests.support.variants import ORDINARY

OSU = """[General]
AudioFilename: 音楽.mp3
Mode: 3
[Metadata]
Title: A // B
Version: {}
[Difficulty]
CircleSize:4
SliderMultiplier:2
[TimingPoints]
0,500
1000,-50,4,2,1,50,0,0
[HitObjects]
600,0,900.7,1,0 // a comment
0,0,-20,128,0,300:0:0
128,0,2000,2,0,B|1:1,2,100
256,0,100,8,0,400
"""


@pytest.mark.parametrize(
    "text",
    [
        "1,0,8,0,1.5",
        "Song\nlane0;lane1;lane2;lane3;beat\n1;0;8;0;1,5;\n;;;;",
        'left,down,up,right,beat\n"1","0","8","0","1,5"',
        "1\t0\t8\t0\t1,5",
        "1, 0, 8, 0, 1.5,",
    ],
)
def test_a_chart_as_a_spreadsheet_saves_it(text):
    assert read_chart(text, 60_000, Report("a")).notes() == [Note(2500, 0), Note(2500, 2, 3500)]


@pytest.mark.parametrize(
    "row", ["1,0,0,0,1,5", "1,0,0,0,", "1 0 0 2", "1 0 x 0 2", "-1 0 0 0 2", "1 0 0 0 1e99"]
)
def test_a_doubtful_row_is_refused_with_its_line(row):
    assert [line for line, _ in problems_of(read_chart, f"1 0 0 0 1\n{row}", 60_000, Report("a"))] == [2]


@pytest.mark.parametrize(
    "text",
    [
        "1,,,,0\n,1,,,1\n,,1,,2\n0,0,0,1,3",
        "1;;;;0\n;1;;;1\n;;1;;2\n;;;1;3",
        "1\t\t\t\t0\n\t1\t\t\t1\n\t\t1\t\t2\n\t\t\t1\t3",
        "beat,lane1,lane2,lane3,lane4\n0,1,0,0,0\n1,0,1,0,0\n2,,,1,\n3,0,0,0,1",
        "Beat\tLane 1\tLane 2\tLane 3\tLane 4\n0\t1\n1\t\t1\n2\t\t\t1\n3\t\t\t\t1",
        "#TODO! more\n1 0 0 0 0 #FIRST\n0 1 0 0 1\n# 0 0 0 0 9\n0 0 1 0 2\n0 0 0 1 3",
    ],
)
def test_blank_lanes_and_lanes_that_count_from_one(text):
    assert read_chart(text, 60_000, Report("a")).notes() == [Note(1000 + 1000 * n, n) for n in range(4)]


@pytest.mark.parametrize("header", ["type,count,wait", "Enemy,Amount,Delay (s)"])
def test_waves_under_other_headings(header):
    assert len(read_waves(f"{header}\n1,8,2\n2,6,1", ENEMIES, Report("a"))) == 14


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("type,how many,wait\n1,8,2", 1, "how many"),
        ("#N/A,2,8\n1,1,1", 1, "#N/A"),
        ("1 1 1\n#REF! 1 1", 2, "#REF!"),
        ("1;1;1\n1;1;#DIV/0!", 2, "#DIV/0!"),
        ("wait,type,repeat\n1,1,1\n#BEZUG!,1,1", 3, "#BEZUG!"),
        ("1,,\n1,1,1", 1, "3 numbers"),
    ],
)
def test_waves_that_could_be_misread_are_refused_with_the_cause(text, line, cause):
    [(at, problem)] = problems_of(read_waves, text, ENEMIES, Report("a"))
    assert (at, cause in problem) == (line, True)


@pytest.mark.parametrize(
    "table", ["[terms]\nlives = 3", "[towers.gun]\nsplash = 9", '[enemies.tank]\ntrait = "flying"']
)
def test_a_key_of_edition_2_is_refused_in_edition_1(tmp_path, table):
    shutil.copytree(Pack.built_in("siege", "road", 1).folder, tmp_path / "a")
    index = tmp_path / "a" / "stage.toml"
    index.write_text(f"{index.read_text()}\n{table}\n")
    assert "needs edition = 2" in check(str(index)).errors[0].render()


def test_the_computer_builds_on_a_field_that_is_all_path(tmp_path):
    for edition in (1, 2):
        shutil.copytree(Pack.built_in("siege", "road", edition).folder, stage := tmp_path / str(edition))
        (stage / "map.txt").write_text(("0" * 20 + "\n") * 13)
        game = SiegeSetup.choose(1, str(stage), computer=["rhythm", "defence"]).start()
        game.apply("advance 15000")
        assert game.view().towers


def test_a_save_keeps_its_own_figures():
    setup = SiegeSetup.choose(1, 1)
    setup.start()
    stored = json.dumps(dump_setup(setup)).replace("money = 300", "money = 77")
    assert codec.load(json.loads(stored), SiegeSetup).start().view().money == 77


def test_a_hold_that_runs_into_the_next_note_ends_early():
    report = Report("a")
    assert read_chart("15 0 0 0 0\n1 0 0 0 1", 60_000, report).notes() == [Note(1000, 0, 1900), Note(2000, 0)]
    assert [each.line for each in report.warnings] == [1]


def test_every_kind_of_osu_note():
    song = read_osu(OSU, Report("a"))
    assert song.chart.notes() == [Note(-20, 0, 300), Note(100, 2, 400), Note(900, 3), Note(2000, 1, 2250)]
    assert song.title == "A // B"
    assert read_osu("osu file format v4\n" + OSU, Report("a")).chart.first_ms == 4


@pytest.mark.parametrize(
    ("old", "new", "cause"), [("Mode: 3", "Mode: 1", "taiko"), ("Size:4", "Size:7", "7 keys")]
)
def test_other_modes_and_key_counts_are_refused_by_name(old, new, cause):
    assert cause in problems_of(read_osu, OSU.replace(old, new), Report("a"))[0][1]


def test_an_archive_with_several_charts_and_unmarked_utf_8_names(tmp_path):
    members = {
        "a.osu": OSU.format("Hard") + "0,0,5000,1",
        "b.osu": OSU.format("Easy"),
        "7.osu": "",
        "ZZZZZZ.MP3": "sound",
    }
    path = Path(archive(tmp_path / "song.osz", members))
    path.write_bytes(path.read_bytes().replace(b"ZZZZZZ", "音楽".encode()))
    easy, hard = (SiegeSetup.choose(1, str(path), difficulty) for difficulty in ("easy", "hard"))
    assert [each.start().stage.title for each in (easy, hard)] == ["A // B [Easy]", "A // B [Hard]"]
    assert easy.music(easy.start()).read_text() == "sound"
    assert (
        turns("siege", path, "--autoplay", "--computer", "defence", typed="advance 99000")[1]["view"][
            "perfect"
        ]
        == 7
    )


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [
        ("../x", 1, "leads out"),
        ("C:\\x", 1, "leads out"),
        ("/x", 1, "leads out"),
        ("x", 2**27 + 1, "past the limit"),
    ],
)
def test_an_archive_that_is_too_large_or_leads_out_is_refused(tmp_path, name, size, cause):
    assert cause in check(archive(tmp_path / "a.osz", {"a.osu": OSU, name: bytes(size)})).errors[0].render()


@pytest.mark.parametrize("variant", ORDINARY)
def test_ordinary_stage_files_read_as_clean_ones(tmp_path, folder, variant):
    files = {
        path.name.upper(): ORDINARY[variant](path.read_text())
        for path in write_template("stage", tmp_path / "a")
    }
    assert (
        SiegeSetup.choose(1, folder(files, "舞 台")).start().stage
        == SiegeSetup.choose(1, str(tmp_path / "a")).start().stage
    )


def test_check_lists_the_problems_of_every_file_of_a_stage(tmp_path):
    run("new", "stage", stage := tmp_path / "a")
    assert json.loads(run("check", stage, "--json").stdout)["errors"] == []
    (stage / "waves.txt").write_text("1 1 1\n9 1 1")
    (stage / "map.txt").write_text("1" + (stage / "map.txt").read_text()[1:])
    (stage / "score.toml").unlink()
    findings = check(str(stage))
    assert [Path(each.file).name for each in findings.errors + findings.warnings] == [
        "map.txt",
        "waves.txt",
        "stage.toml",
    ]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "siege/song1",
            {"taps": [15, 12, 9, 10], "holds": [18, 15, 17, 13], "first_ms": 1789, "last_ms": 68105},
        ),
        ("osu/4K.osu", {"taps": [1, 1, 1, 1], "first_ms": 0, "last_ms": 375}),
        ("osu/diffcalc-test.osu", {"taps": [52, 35, 19, 17], "holds": [4, 4, 3, 3]}),
        ("osu/4869637.osu", {"taps": [390, 123, 95, 177], "first_ms": 355, "last_ms": 232974}),
    ],
)
def test_the_charts_of_other_programs(compat, name, expected):
    summary = check(str(compat / name), chart_format(152_000)).summary
    assert expected.items() <= summary.items()
    assert "4869637" not in name or sum(summary["holds"]) == 634

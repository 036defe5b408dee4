"""StepMania's charts, whose times here are worked out from the format."""

import pytest

from fission.authoring.checks import check
from fission.core import codec
from fission.core.problems import Report
from fission.modes.setup import dump_setup
from fission.modes.siege.bests import bests, note_result
from fission.modes.siege.library import Library
from fission.modes.siege.setup import SiegeSetup
from fission.modes.siege.songs import read_song
from fission.siege.charts import Note
from tests.support.builders import problems_of
from tests.support.songs import SM, SSC, archive, silence


def simfile(timing, rows="1000 0100 0010 0001"):
    return f"#BPMS:0=60;{timing}\n#NOTES:dance-single::::: \n" + "\n".join(rows.split()) + "\n;"


def read(text, number=1, report=None):
    return read_song("a.sm", text, report or Report("a"), number)


def test_holds_rolls_a_stop_and_a_change_of_tempo_without_mines_or_fakes():
    song = read(SM)
    holds = [Note(1500, 1, 2750), Note(2000, 3), Note(3250, 2, 3750)]
    assert song.chart.notes() == [Note(1000, 0), *holds, Note(4000, 0), Note(4000, 3)]
    assert song[1:] == ("Ford: low", "Easy", "song.wav", "Amy", 2500)
    assert [song.chart.beats_at(ms) for ms in (1000, 2750, 3250, 4000)] == [0, 3, 4, 7]
    assert [song.chart.fallen(ms) for ms in (2000, 2250, 3250, 3500)] == pytest.approx(
        [2000, 2000, 3000, 3500], abs=1
    )


def test_a_charts_own_timing_replaces_the_songs_and_keeps_its_offset():
    assert read(SSC).chart.notes() == [Note(1000, 0), Note(3500, 1)]
    chart = read(SSC, 2).chart
    assert chart.notes() == [Note(1000, 0), Note(1600, 1), Note(2100, 3), Note(3100, 1)]
    assert chart.fallen(3100) - chart.fallen(2100) == 2000
    assert read(SSC.replace("0.83", "0.6"), 2).chart.notes()[1] == Note(2500, 1)


@pytest.mark.parametrize(
    ("timing", "times"),
    [
        ("#STOPS:1=0.5;", [0, 1000, 2500, 3500]),
        ("#FREEZES:1=0.5;", [0, 1000, 2500, 3500]),
        ("#DELAYS:1=0.5;", [0, 1500, 2500, 3500]),
        ("#DELAYS:1=0.5;#STOPS:1=0.25;", [0, 1500, 2750, 3750]),
        ("#STOPS:-1=0.5;", [500, 1500, 2500, 3500]),
        ("#WARPS:1=2;", [0, None, None, 1000]),
        ("#WARPS:1=1,1.5=1.5;", [0, None, None, 1000]),
        ("#WARPS:1=2;#STOPS:2=0.5;", [0, None, 1000, 1500]),
        ("#STOPS:1=-1;", [0, None, 1000, 2000]),
        ("#BPMS:0=60,1=-60,1.5=60;", [0, None, 1000, 2000]),
        ("#BPMS:0=60,1=-120,2=30;", [0, None, None, 2500]),
        ("#BPMS:0=60,1=99999999,3=60;", [0, None, None, 1000]),
        ("#BPMS:2=120,0=60,;#OFFSET:0.25;", [-250, 750, 1750, 2250]),
    ],
)
def test_each_change_of_timing(timing, times):
    assert [lane[0].time if lane else None for lane in read(simfile(timing)).chart.lanes] == times


def test_odd_notes_are_warnings():
    song = read(simfile("", "2000 0L[3]00 00x0 0003").removesuffix(";"), report=(report := Report("a")))
    assert song.chart.notes() == [Note(0, 0), Note(1000, 1)]
    assert sorted(each.line for each in report.warnings) == [3, 5, 6]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SM.replace("dance-single", "pump-single"), 9, "pump-single"),
        (SM.replace("4=240", "4=fast"), 7, "4=fast"),
        (SM.replace("2=0.25", "2=0,25"), 8, "holds 25"),
        (SM.replace("-1.000", "-1,5"), 4, "-1,5"),
        (SM.replace("00M1", "00M"), 12, "4 panels"),
        (simfile("#BPMS:0=0;"), 1, "tempo"),
        (simfile("#STOPS:1=99999;"), 5, "ten hours"),
        (simfile("", "M000"), 2, "no notes"),
        (simfile("") * 101, 602, "100 charts"),
        ("#A:;" * 10_001, 1, "10000 tags"),
        (simfile("", "," * 1_000_001), 2, "1000000 rows"),
        (simfile("#STOPS:" + "," * 100_001 + ";"), 1, "100000 changes"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_chart_is_refused_with_its_line(text, line, cause):
    [(at, problem)] = problems_of(read, text)
    assert (at, cause in problem) == (line, True)


def test_each_chart_of_a_pack_is_listed_played_and_kept_apart(tmp_path):
    members = {"p/f/a.sm": SM, "p/w/b.sm": SM, "p/w/B.ssc": SSC, "p/w/song.ogg": "converted"}
    path = archive(tmp_path / "pack.smzip", members)
    list((library := Library(tmp_path)).scan())
    assert [each.version for each in library.listings] == ["Easy", "Wick", "Easy", "Hard"]
    hard = library.listings[-1]
    setup = SiegeSetup.choose(1, path, version=hard.member)
    game = codec.load(dump_setup(setup), SiegeSetup).start()
    game.apply("press 1 1600")
    assert (game.stage.title, game.view().perfect, game.view().missed) == ("Weir [Hard]", 1, 1)
    assert setup.music(game).read_bytes() == b"converted"
    note_result(setup.pack, game)
    assert [each.key in bests() for each in library.listings] == [False, False, False, True]


def test_a_lone_file_is_checked_whole_and_a_bad_chart_hides_no_other(write):
    write("song.wav", silence())
    path = str(write("a.sm", SM + "#NOTES:dance-single::Hard:::\n100\n;"))
    found = check(path)
    assert (found.summary["charts"], [each.line for each in found.warnings]) == (["Easy", "Wick"], [27])
    assert SiegeSetup.choose(1, path, version="easy").start().judge.total == 8

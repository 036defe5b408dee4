"""The songs of other rhythm games, alone and in a folder."""

import json
import os
import struct
import zipfile
import zlib

import pytest

from fission.authoring.checks import check
from fission.core.grid import Point
from fission.core.problems import Report
from fission.modes.siege import songs
from fission.modes.siege.library import Library, search
from fission.modes.siege.setup import SiegeSetup
from fission.siege.charts import Note
from fission.siege.osu import read_osu
from fission.siege.quaver import read_quaver
from fission.siege.state import Enemy
from tests.support.builders import problems_of
from tests.support.program import run
from tests.support.songs import QUA, archive, osu, silence, write_songs
from tests.support.variants import ORDINARY


def music(path, **options):
    setup = SiegeSetup.choose(1, str(path), **options)
    return setup.music(setup.start()).read_bytes()


def test_a_quaver_chart():
    song = read_quaver(QUA, Report("a"))
    assert song.chart.notes() == [Note(0, 3), Note(1000, 0), Note(1500, 1, 2500)]
    assert song[1:5] == ("Tide: high", "Calm", "song.wav", "Amy")
    assert (song.chart.fallen(3000), song.chart.time_of(2500), song.chart.count_at(1500)) == (2500, 3000, 4)


@pytest.mark.parametrize("variant", [each for each in ORDINARY if "tab" not in each])
def test_an_ordinary_quaver_file_reads_as_a_clean_one(tmp_path, variant):
    (path := tmp_path / "a.QUA").write_bytes(ORDINARY[variant](QUA))
    assert check(str(path)).summary["holds"] == [0, 1, 0, 0]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (QUA.replace("Keys4", "Keys7"), 2, "7 keys"),
        (QUA + "HasScratchKey: true", 24, "4+1 keys"),
        ("Title: a\n b: c: d", 2, "not valid YAML"),
        ("a: " + "[" * 5000, 1, "nesting"),
        ("", 1, "no notes"),
    ],
)
def test_a_bad_quaver_chart_is_refused_with_its_cause(text, line, cause):
    [(at, problem)] = problems_of(read_quaver, text, Report("a"))
    assert (at, cause in problem) == (line, True)


def test_an_odd_line_is_a_warning():
    song = read_osu(osu(notes=2, extra="320,192,3000,128,0"), report := Report("a"))
    assert (len(song.chart.notes()), [each.line for each in report.warnings]) == (2, [15])


def test_scroll_speeds_are_kept():
    chart = read_osu(osu(timing="0,500\n1000,-50,4,1,0,100,0,0\n2000,500"), Report("a")).chart
    assert [chart.fallen(ms) for ms in (500, 1500, 3000)] == [500, 2000, 4000]


def speeds(chart, *times):
    return [round(chart.fallen(ms + 1) - chart.fallen(ms), 3) for ms in times]


def test_an_osu_chart_scrolls_with_its_tempo_and_down_to_a_hundredth():
    timing = "500,250\n1000,500\n3000,250\n3000,-400,4,1,0,100,0,0\n3500,500\n4000,-90000,4,1,0,100,0,0"
    chart = read_osu(osu(timing=timing + "\n5000,100\n99000,100"), Report("a")).chart
    assert speeds(chart, 0, 500, 1000, 3000, 3500, 4000) == [2, 2, 1, 0.5, 1, 0.01]
    assert (chart.fallen(1000), chart.time_of(1000)) == (2000, 500)


@pytest.mark.parametrize(
    ("more", "wanted"),
    [
        ("InitialScrollVelocity: 3", [1, 0.5, 2]),
        ("InitialScrollVelocity: 3\nBPMDoesNotAffectScrollVelocity: true", [3, 0.5, 0.5]),
    ],
)
def test_a_quaver_chart_scrolls_with_its_tempo_unless_it_says_otherwise(more, wanted):
    text = QUA.replace("SliderV", "- StartTime: 2200\n  Bpm: 240\nSliderV") + more
    assert speeds(read_quaver(text, Report("a")).chart, 0, 2000, 2200) == wanted


def test_a_mine_is_left_out():
    song = read_quaver(QUA.replace("  Lane: 1\n", "  Lane: 1\n  Type: Mine\n"), Report("a"))
    assert song.chart.notes() == [Note(0, 3), Note(1500, 1, 2500)]


@pytest.mark.parametrize(("meter", "shots"), [(4, 15), (3, 20), (5, 12)])
def test_the_sniper_fires_on_a_chart_that_is_timed_beat_by_beat(write, meter, shots):
    timing = "\n".join(f"{500 * n},500,{meter},1,0,100,1,0" for n in range(120))
    game = SiegeSetup.choose(1, str(write("a.osu", osu(notes=120, timing=timing))), autoplay=True).start()
    game.apply("build sniper 9 4")
    game.apply("advance 100")
    game.state.enemies[-1] = Enemy("boss", 10**12, 0, Point(9, 2), Point(10, 2), stunned=10**6)
    game.state.lives = 1000
    game.apply("advance 59900")
    assert len(game.defence.traces) == shots


def test_audio_is_found_from_the_charts_own_folder(tmp_path):
    members = {"one/a.osu": osu("Slow"), "one/song.wav": "1", "two/b.osu": osu("Fast"), "two/song.wav": "2"}
    assert music(archive(tmp_path / "a.osz", members), version="fast") == b"2"
    assert music(archive(tmp_path / "a.qp", {"a.qua": QUA, "SONG.wav": "3"})) == b"3"


def test_a_zips_unicode_path_is_used(tmp_path):
    legacy, member = "歌曲.mp3".encode("gbk"), zipfile.ZipInfo("ZZZZ.mp3")
    field = struct.pack("<BL", 1, zlib.crc32(legacy)) + "歌曲.mp3".encode()
    member.extra = struct.pack("<HH", 0x7075, len(field)) + field
    archive(path := tmp_path / "a.osz", {"a.osu": osu(audio="歌曲.mp3"), member: "sound"})
    path.write_bytes(path.read_bytes().replace(b"ZZZZ.mp3", legacy))
    assert music(path) == b"sound"


@pytest.mark.parametrize(("data", "warnings"), [(silence(), 0), (b"junk" * 99, 1)], ids=["wav", "junk"])
def test_check_decodes_the_music_by_its_content(tmp_path, data, warnings):
    found = check(archive(tmp_path / "a.zip", {"a.osu": osu(audio="a.mp3"), "a.mp3": data}))
    assert (found.errors, ["decoded" in each.render() for each in found.warnings]) == ([], [True] * warnings)


def test_another_format_is_refused_by_its_name(write):
    assert "BMS" in check(str(write("a.bms", "#TITLE a"))).errors[0].render()


def test_a_folder_is_checked_as_songs_and_names_what_cannot_be_played(tmp_path):
    ((folder := write_songs(tmp_path / "songs")) / "o2ma100.ojn").write_bytes(bytes(9))
    found = check(str(folder))
    assert (found.kind, found.errors, found.summary) == ("songs", [], {"files": 2, "charts": 3})
    told = " ".join(each.render() for each in found.warnings)
    assert ["O2Jam" in told, "7 keys" in told, "tide.qua: its audio" in told] == [True] * 3
    assert "O2Jam" in scanned(folder).problems[0].render()
    (folder / "loose" / "tide.qua").unlink()
    assert "7 keys" in check(str(folder / "loose")).errors[0].render()


@pytest.mark.parametrize(("edition", "judged"), [(2, (3, 0, 1)), (1, (0, 3, 1))])
def test_a_note_cannot_be_hit_once_the_next_is_due_except_in_edition_1(write, edition, judged):
    jack = "".join(f"64,192,{1000 + 90 * n},1,0\n" for n in range(4))
    game = SiegeSetup.choose(1, str(write("a.osu", osu(notes=0, extra=jack))), edition=edition).start()
    for command in ["press 0 1090", "press 0 1180", "press 0 1270", "advance 200"]:
        game.apply(command)
    assert (game.view().perfect, game.view().good, game.view().missed) == judged


def scanned(folder):
    library = Library(folder)
    list(library.scan())
    return library


def test_a_bad_file_is_named_and_hides_no_other(tmp_path):
    folder = write_songs(tmp_path / "songs")
    os.mkfifo(folder / "pipe.osu")
    (folder / "cut.qp").write_bytes(b"PK")
    listed = json.loads(run("siege", folder, "--json").stdout)
    assert [each["version"] for each in listed["songs"]] == ["Easy", "Hard", "Calm"]
    assert [each["file"].rpartition("/")[2] for each in listed["problems"]] == [
        "cut.qp",
        "pipe.osu",
        "seven.osu",
    ]


def test_search_and_order(tmp_path):
    listings = scanned(write_songs(tmp_path / "songs")).listings
    assert [each.version for each in search(listings, "", by_stars=True)] == ["Calm", "Easy", "Hard"]
    assert [each.version for each in search(listings, "ＨＡＲＤ ebb")] == ["Hard"]


def test_only_what_has_changed_is_read_again(tmp_path, monkeypatch):
    first, read, real = scanned(folder := write_songs(tmp_path / "songs")), [], songs.songs_in
    monkeypatch.setattr(songs, "songs_in", lambda path, report: read.append(path.name) or real(path, report))
    assert vars(scanned(folder)) == vars(first)
    (folder / "loose" / "tide.qua").write_text(QUA.replace("Calm", "Rough"))
    assert scanned(folder).listings[-1].version == "Rough"
    assert read == ["tide.qua"]

"""Options and JSON fields that the manual describes, and that no test of a whole feature comes upon."""

import json
import shlex
from pathlib import Path

from fission.scores.boards import Board, Boards, Results
from tests.support.program import run, turns
from tests.support.songs import archive, osu


def test_the_schema_of_an_adventure_is_the_published_one():
    published = Path(__file__).parents[2] / "docs" / "adventure.schema.json"
    assert json.loads(run("adventure", "--schema").stdout) == json.loads(published.read_text())


def test_a_chart_is_chosen_by_its_version(tmp_path):
    song = archive(tmp_path / "a.osz", {"a.osu": osu("Slow", notes=2), "b.osu": osu("Fast", notes=5)})

    def notes_hit(version):
        played = turns("siege", song, "--chart", version, "--autoplay", typed="advance 5000\n")
        return played[-1]["view"]["combo"]

    assert [notes_hit("Slow"), notes_hit("Fast")] == [2, 5]


def test_a_chart_of_rows_is_timed_by_the_tempo_that_is_given(write):
    chart = write("chart.txt", "1 0 0 0 0\n0 1 0 0 4\n")
    reports = [turns("check", chart, "--bpm", bpm)[0] for bpm in (60, 120)]
    assert [report["summary"]["last_ms"] for report in reports] == [5000, 3000]


def test_an_offset_skips_the_best_scores_and_keeps_the_ranks():
    for value, name in enumerate(["Cy", "Bo", "Amy"]):
        Boards().add(name, Results(name, [(Board("stage-1-money"), value)]))
    [shown] = turns("scores", "show", "stage-1-money", "--offset", 1)
    assert [(each["rank"], each["name"]) for each in shown["boards"][0]["entries"]] == [(2, "Bo"), (3, "Cy")]


def test_the_command_to_try_a_new_work_plays_it(tmp_path):
    [made] = turns("new", "dungeon", folder := tmp_path / "my crypt")
    program, *arguments = shlex.split(made["try"])
    assert (program, str(folder) in arguments) == ("fission", True)
    assert turns(*arguments)[0]["mode"] == "dungeon"


def test_simulated_deaths_are_counted_by_the_stretches_of_road_behind_them(write):
    story = write("a.txt", "Plot_Start:\ntravel\n" + "battle 20\n" * 10)
    [report] = turns("simulate", "--runs", 2, "--seed", 1, "--jobs", 1, "--story", story)
    assert report["deaths_by_leg"] == {"1": 2}

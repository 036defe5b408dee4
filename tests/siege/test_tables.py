"""A header is understood whole, and a number has one meaning, or the error names the cell."""

import pytest

from fission.authoring.checks import check
from fission.core.problems import Report
from fission.siege.classic.stages import ENEMIES
from fission.siege.rows import read_chart, read_waves
from tests.support.builders import problems_of


@pytest.mark.parametrize(
    ("text", "count", "first"),
    [
        ("type,wait (ms),repeat\n1,800,5", 5, 800),
        ("type wait [ms] repeat\n1 800 5", 5, 800),
        ("Enemy;Qty;Delay in minutes\n1;5;0,5", 5, 30_000),
        ("type,waitMs,repeat\n1 800 5", 5, 800),
        ("#,type,wait_s,repeat,Notes\n7,1,2,5,the rush", 5, 2000),
        ('type,notes,wait,repeat\n1,"rush #2",2,5 # more', 5, 2000),
        ("type,notes,wait,repeat\n1,rush #2,2,5", 5, 2000),
        ("My waves,,\n1,2,5", 5, 2000),
        ("Stage 1, by Amy\ntype,wait,repeat\n1,2,5", 5, 2000),
        ('type,wait,repeat\n1,0.2,"1,000"', 1000, 200),
        ("1;0,2;1.000", 1000, 200),
        ("1;2;1\u00a0000", 1000, 2000),
        ("1;1,125;2\n1;0,5;1", 3, 1125),
        ("1 1.125 2", 2, 1125),
    ],
)
def test_waves_that_have_one_meaning(text, count, first):
    spawns = read_waves(text, ENEMIES, Report("a"))
    assert (len(spawns), spawns[0].time) == (count, first)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Enemy,Qty,Seconds\n1,10,2", "C1, Seconds"),
        ("Who Many Pause\n1 10 2", "A1, Who"),
        ("Who many pause\n1 10 2\n1,1,1", "A1, Who"),
        ("type,wait (beats),repeat\n1,2,3", "B1"),
        ("type,wait (%),repeat\n1,2,3", "B1"),
        ("type,wait,repeat (s)\n1,2,3", "C1, repeat (s), has a unit"),
        ("type,wait,repeat,unit\n1,2,3,ms", "D1, unit"),
        ("type,wait,count,repeat\n1,2,3,4", "D1, repeat, names a column for the second"),
        ("type,wait\n1,2,3", "no column repeat"),
        ("type,wait,repeat\n,ms,\n1,2,3", "3 numbers"),
        ("type,wait,repeat\n1,800ms,3", "B2 holds 800ms"),
        ('type,wait,repeat\n1,2,"1,000"', "C2 holds 1,000, which can be read two ways; write 1000 or 1.0000"),
        ("1 2 1.000", "C1"),
        ("1;1.500;2", "B1"),
        ("1;0,5;1\n1;1.500;2", "B2"),
        ("type,wait (ms),repeat\n1,1.500,2", "B2"),
        ("type,wait,repeat\n1,0.2,1,000", "D2 holds 000"),
        ("type,wait,repeat,notes\n1,1,5,3", "D2 holds 3"),
        ("id,type,wait,repeat\n#1,1,2,3\n2,1,2,3", "A2 starts with #"),
        ("1 1,500", "3 numbers"),
        ("1 1 1" + " " * 2000 + "1", "2000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_waves_that_could_mean_something_else(text, cause):
    [(_, problem)] = problems_of(read_waves, text, ENEMIES, Report("a"))
    assert cause in problem


@pytest.mark.parametrize("header", ["Time,D,F,J,K", "beat (ms),D,F,J,K", "a,b,c,d,e"])
def test_a_chart_is_never_read_by_position_under_a_header(header):
    [(_, problem)] = problems_of(read_chart, f"{header}\n0,1,0,0,0", 60_000, Report("a"))
    assert "cell A1" in problem


def test_a_comment_that_names_other_columns_is_a_warning():
    for comment, warnings in [
        ("# type wait repeat", 0),
        ("# type,repeat,wait", 1),
        ("# type wait(ms) repeat", 1),
    ]:
        assert len(read_waves(f"{comment}\n1 2 3", ENEMIES, report := Report("a"))) == 3
        assert len(report.warnings) == warnings


@pytest.mark.parametrize(
    ("text", "kind", "summary"),
    [
        ("6 0.5 4\n7 1 1", "waves", {"enemies": 5, "first_ms": 500, "last_ms": 3000}),
        ("Enemy;Qty;Seconds\n1;2;3", "waves", {}),
        ("beat,lane0,lane1,lane2,lane3\n0,1", "chart", {}),
        ('Plot_Start:\nEnemy "Wait."', "story", {"lines": 1, "words": 1, "endings": []}),
        ("0" * 20 + ("\n" + "1" * 19 + "0") * 12, "map", {"path": 32}),
    ],
)
def test_check_knows_a_lone_file_of_a_stage(write, text, kind, summary):
    found = check(str(write("a.txt", text)))
    assert (found.kind, found.summary) == (kind, summary)

import pytest

from fission.authoring.checks import check
from fission.modes.wasteland.setup import journey_setup
from fission.session.saves import find_save
from fission.session.session import Session


def test_a_storys_summary(write):
    findings = check(
        write(
            "a.txt", 'Plot_Start:\nmiddle "Part one"\nA "It\'s half-past 你好"\nending a\nending b\nending a'
        )
    )
    assert (findings.kind, findings.summary) == ("story", {"lines": 2, "words": 6, "endings": ["a", "b"]})


def test_circles_and_unset_variables_are_found_without_playing(write):
    findings = check(
        write("a.txt", "Plot_Start:\nset trust\njump a if trsut\nlabel a\njump b\nlabel b\njump a")
    )
    assert [(each.line, each.message.args) for each in findings.errors] == [(4, {"label": "a"})]
    assert [each.message.render() for each in findings.warnings] == [
        "trsut is never set, so it is always 0; did you mean trust?"
    ]


def test_one_pass_finds_every_kind_of_problem(write):
    findings = check(
        write("a.txt", 'image a "../../a" size 1 1\nPlot_Start:\nA "open\ngive meet 1\njump gone if x')
    )
    assert ([each.line for each in findings.errors], len(findings.warnings)) == ([1, 3, 4, 5], 1)


@pytest.mark.parametrize("kind", ["save", "replay", "rules"])
def test_the_kind_is_told_from_the_text(write, tmp_path, kind):
    session = Session.new(journey_setup(1))
    session.record_to(tmp_path / "replay")
    session.save("camp")
    session.close()
    write("save", find_save("camp").read_bytes())
    write("rules", 'base = "easy"')
    findings = check(str(tmp_path / kind))
    assert (findings.kind, findings.errors) == (kind, [])

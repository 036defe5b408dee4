"""What authors use besides playing."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from fission.storage.checks import check
from fission.story.retracing import retrace
from tests.support.builders import journey_from, script_from, story_from
from tests.support.program import run, turns


def warnings(write, body):
    findings = check(write("a.txt", "Plot_Start:\n" + body))
    assert not findings.errors
    return [(each.line, each.message.render()) for each in findings.warnings]


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        ('ending a\nlabel lost\nA "x"', 3, "scene lost cannot be reached; jump to it"),
        ('jump end\nA "x"\nA "y"\nlabel end', 3, "line cannot be reached"),
        (
            "add n 1\nadd n 1\njump yes if n > 2\nending no\nlabel yes\nending yes",
            7,
            "ending yes cannot be reached",
        ),
        ("show cat at 0 0", 2, 'add the line: image cat "path" size W H'),
        ("play bell", 2, 'add the line: audio bell "path"'),
        ("set trust\njump end if trsut or trust\nlabel end", 3, "did you mean trust?"),
    ],
)
def test_check_warns_with_a_line_and_a_fix(write, body, line, cause):
    assert any(at == line and cause in text for at, text in warnings(write, body))


def test_what_a_loop_or_the_journey_can_reach_is_not_reported(write):
    loop = 'label again\nadd n 1\nmenu\noption "More" -> again\n'
    loop += 'option "Out" -> out if n > 99999 and hp < 5\nlabel out'
    assert warnings(write, loop) == []


def test_the_graph_shows_every_scene_choice_and_ending(write, tmp_path):
    script = write(
        "a.txt",
        'Plot_Start:\nmenu\noption "<b> & 你" -> a\noption "Stay" -> b\n'
        "label a\njump b if hp\nending won\nlabel b\njump a",
    )
    assert run("check", script, "--graph", tmp_path / "g.svg").returncode == 0
    texts = {
        each.text for each in ElementTree.parse(tmp_path / "g.svg").iter("{http://www.w3.org/2000/svg}text")
    }
    assert texts == {"Begin", "a", "b", "won", "<b> & 你", "Stay", "if hp"}


def test_from_starts_at_a_label(write):
    script = write("a.txt", 'Plot_Start:\nA "One."\nlabel second\nA "Two."')
    assert turns("story", script, "--from", "second")[0]["view"]["text"] == "Two."
    assert "did you mean second?" in run("story", script, "--from", "secnod").stderr


def test_stepping_back_undoes_a_choice_and_is_replayed(write, tmp_path):
    body = 'menu\noption "L" -> a\noption "R" -> b\nlabel a\nset x\nA "Left."\n'
    body += "label b\njump c if x\nending clean\nlabel c"
    played = turns(
        "story",
        write("a.txt", "Plot_Start:\n" + body),
        "--record",
        tmp_path / "run",
        typed="back\nchoose 1\nback\nchoose 2\n",
    )
    assert [each["accepted"] for each in played] == [True, False, True, True, True]
    assert turns("replay", tmp_path / "run", "--verify")[0]["outcome"]["ending"] == "clean"


def test_a_journey_does_not_step_back_over_a_cue():
    journey = journey_from('A "1"\nA "2"\ngive meat 1\nA "3"')
    assert [journey.apply("next") and journey.story.can_step_back for _ in range(2)] == [True, False]


def test_an_edit_of_the_line_on_show_keeps_the_place_and_updates_what_came_before():
    story = story_from('set n 1\nA "One."\nA "Two."\nA "Three."')
    story.apply("next")
    again = retrace(story, script_from('set n 5\nA "One."\nA "Deux."\nA "Three."'), "")
    assert (again.view().text, again.state.variables) == ("Deux.", {"n": 5})


def test_lines_are_extracted_and_missing_and_outdated_ones_reported(write):
    script = Path(write("a.txt", 'Plot_Start:\nNULL "It is 100% dark in here."\nNULL "Gone."'))
    assert json.loads(run("translate", script, "zh", "--json").stdout)["untranslated"] == 2
    catalog = script.with_suffix(".zh.po")
    catalog.write_text(catalog.read_text().replace('msgstr ""', 'msgstr "黑。"'))
    assert check(str(script)).warnings == []
    assert turns("story", script, "--lang", "zh")[0]["events"][0]["text"] == "黑。"
    script.write_text('Plot_Start:\nNULL "It is 100% dark in there."')
    found = [(Path(each.file).name, each.message.render()[:28]) for each in check(str(script)).warnings]
    assert found == [
        ("a.txt", "a.zh.po has no translation o"),
        *[("a.zh.po", "this translation is outdated")] * 2,
    ]
    run("translate", script, "zh")
    assert ["fuzzy" in each.render() for each in check(str(script)).warnings] == [True]


def test_a_broken_catalog_is_named_by_check_and_the_story_still_plays(write):
    script = write("a.txt", 'Plot_Start:\nNULL "Hi."')
    write("a.zh.po", 'msgid "Hi."\nmsgstr "嗨"\nnonsense')
    assert check(script).errors[0].line == 3
    assert turns("story", script, "--lang", "zh")[0]["view"]["text"] == "Hi."


def test_a_new_story_is_clean(tmp_path):
    run("new", "story", tmp_path / "tale")
    findings = check(str(tmp_path / "tale" / "story.txt"))
    assert (findings.errors, findings.warnings, findings.summary["endings"]) == (
        [],
        [],
        ["company", "silence"],
    )

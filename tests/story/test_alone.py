"""A story that is played by itself, with no journey around it."""

from fission.authoring.checks import check
from fission.authoring.templates import write_template
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.session.session import Session
from tests.support.program import run, turns
from tests.support.screens import Screen


def session_of(path):
    return Session.new(StorySetup(0, ScriptSource.read(str(path))))


def test_check_takes_the_folder_that_new_wrote(tmp_path):
    write_template("story", tmp_path / "tale")
    findings = check(str(tmp_path / "tale"))
    assert (findings.kind, findings.errors) == ("story", [])


def test_an_error_does_not_hide_a_scene_that_cannot_be_reached(write):
    findings = check(write("a.txt", 'Plot_Start:\nNULL "Open\nending one\nlabel attic\nNULL "Dust."'))
    assert [each.line for each in findings.errors] == [2]
    assert any("attic" in each.render() for each in findings.warnings)


def test_it_may_keep_its_own_day(write):
    script = 'Plot_Start:\nset day 5\njump late if day == 5\nending early\nlabel late\nNULL "Late."'
    assert check(path := write("a.txt", script)).errors == []
    assert session_of(path).game.view().text == "Late."


def test_the_view_of_the_protocol_is_translated(write):
    write("a.zh.po", 'msgid "Go."\nmsgstr "走。"\n')
    path = write("a.txt", 'Plot_Start:\nmenu\noption "Go." -> out\nlabel out')
    assert turns("story", path, "--lang", "zh")[0]["view"]["choices"] == ["走。"]


def test_two_tales_have_a_slot_each(tmp_path):
    for name in ("one", "two"):
        write_template("story", tmp_path / name)
    slots = [session_of(tmp_path / name / "story.txt").own_save_name() for name in ("one", "two")]
    assert slots == ["game-one", "game-two"]


def test_the_terminal_loads_a_save(write):
    screen = Screen().play(session_of(write("a.txt", 'Plot_Start:\nNULL "One."\nNULL "Two."\nNULL "Three."')))
    assert "Two." in screen.press("z", "enter", "enter")
    assert "quicksave" in screen.press("l")
    shown = screen.click("quicksave")
    assert ("One." in shown, "Two." in shown) == (True, False)


def test_only_scripts_and_adventures_are_translated(tmp_path):
    write_template("dungeon", tmp_path / "crypt")
    assert "only a script or an adventure" in run("translate", tmp_path / "crypt", "zh").stderr

"""A story's own screens, in the terminal, in plain lines and over JSON."""

import pytest

from fission.authoring.checks import check
from fission.authoring.export.used_media import pictures_shown, sounds_played
from fission.campaign.prices import FREE
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.modes.wasteland.setup import journey_setup
from fission.session.session import Session
from fission.story.edits.following import follow_edit
from fission.story.survey import texts_of
from tests.support.program import run, turns
from tests.support.rpy import compiled, started
from tests.support.screens import Screen

STORY = """default gold = 5
screen hud():
    text "Gold [gold]"
    textbutton "Dig" action IncrementVariable("gold")
screen hurry():
    timer 1 action Jump("slow")
    imagebutton idle Null() action Return()
label start:
    show screen hud
    "One."
    "Two."
    call screen hurry
    "Quick."
    return
label slow:
    "Slow."
"""


@pytest.fixture
def path(write):
    return write("a.rpy", STORY)


def test_the_terminal_has_a_status_line_and_enter_still_goes_on(path):
    screen = Screen(text_speed="instant", animations=False).play(
        Session.new(StorySetup(0, ScriptSource.read(path)))
    )
    assert all(each in screen.text for each in ("Gold 5", "One.", "1. Dig"))
    assert "Gold 8" in [screen.press("1"), screen.click("1. Dig"), screen.press("down", "enter")][-1]
    assert "Two." in screen.press("enter")
    assert "2. Continue" in screen.press("enter")
    screen.wait(20)
    assert "Slow." not in screen.text
    screen.wait(20)
    assert "Slow." in screen.text


def test_plain_lines_tell_what_changes_and_a_replay_is_exact(path, tmp_path):
    replay = tmp_path / "a.replay"
    told = run("story", path, "--plain", "--record", replay, typed="1\n\n\nwait 300\nwait\n").stdout
    assert [told.count(each) for each in ("[Gold 5]", "[Gold 6]", "Slow.", "Quick.")] == [1, 1, 1, 0]
    assert "Type wait" in told
    assert run("replay", replay, "--verify").returncode == 0


def test_the_protocol_has_the_texts_and_the_buttons(path, write):
    write("a.zh.po", 'msgid "Gold [gold]"\nmsgstr "金 [gold]"\n')
    *_, turn = turns("story", path, "--lang", "zh", typed="next\nnext\n")
    assert (turn["view"]["shown"], turn["view"]["choices"]) == (["金 5"], ["Dig", "继续"])
    assert turn["commands"] == ["choose 1", "choose 2", "wait"]


def test_stepping_back_over_waits_takes_the_log_back_too(path):
    screen = Screen().play(session := Session.new(StorySetup(0, ScriptSource.read(path))))
    for command in ("next", "next", "wait 10", "wait 10", "wait", "back", "wait 10", "back"):
        assert screen.session.do(command).accepted
    assert [note.text for turn in session.log.turns for note in turn] == ["One.", "Two."]


def test_the_tools_know_of_screens(path):
    findings = check(path)
    assert (findings.errors, findings.warnings) == ([], [])
    assert {"Gold [gold]", "Dig"} <= {text for text, _ in texts_of(compiled(STORY))}
    script = compiled(STORY.replace("Return()", "Play('sound', 'a.ogg')"), ["a.ogg", "b.ogg"])
    assert sounds_played(script, script.statements) == {"a.ogg"}


def test_a_site_holds_the_pictures_of_the_screens_in_use():
    text = """
        style frame:
            background Frame("gui/frame.png", 2, 2)
        style slider:
            thumb "gui/thumb.png"
        screen used():
            frame:
                imagebutton auto "door_%s" action Return()
        screen unused():
            add "secret.png"
        label start:
            call screen used
    """
    wanted = {"gui/frame.png", "images/door_idle.png", "images/door_hover.png"}
    script = compiled(text, [*wanted, "gui/thumb.png", "images/secret.png"])
    assert pictures_shown(script, script.statements, [text]) == wanted


def test_a_save_at_a_called_screen_follows_an_edit():
    story = started(STORY)
    for command in ("choose 1", "next", "next", "wait 400"):
        story.apply(command)
    edited = follow_edit(
        story, compiled("# A note.\n" + STORY.replace("Dig", "Mine").replace("One.", "Uno.")), {}
    )
    assert (edited.view().choices, edited.view().shown, edited.due) == (["Mine", "Continue"], ["Gold 6"], 600)


def test_a_journey_prices_options_and_not_buttons(write):
    text = STORY.replace(
        '"One."', 'menu:\n        "Rest":\n            wait 3\n        "Go":\n            pass'
    )
    session = Session.new(journey_setup(1, story=write("b.rpy", text)))
    for _ in range(2):
        assert [each == FREE for each in session.game.prices()] == [False, True, True]
        assert session.do("choose 3").accepted
    assert session.game.view().shown == ["Gold 7"]


def test_our_own_question_is_in_the_readers_language_and_the_authors_words_are_not(write):
    path = write("a.rpy", 'screen s():\n  textbutton "Yes" action Quit()\nlabel start:\n  call screen s')
    *_, turn = turns("story", path, "--lang", "zh", typed="choose 1\n")
    assert (turn["view"]["choices"], turn["view"]["shown"]) == (["是", "否"], ["Yes", "要退出吗？"])

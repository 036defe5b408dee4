"""A save is opened after its script has been edited."""

import json
import shutil
from pathlib import Path
from textwrap import dedent

import pytest

from fission.core.problems import BadInput
from fission.modes.story import scripts
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import story_setup
from fission.modes.wasteland.setup import daily_setup, journey_setup, today
from fission.scores.checking import check_replay
from fission.session.saves import find_save
from fission.session.session import Session, open_save
from tests.support.builders import narrated, types
from tests.support.players import careful
from tests.support.rpy import read_through
from tests.support.screens import Screen

FERRY = """
default coins = 10
label start:
    "We come to the water."
label ferry:
    "The ferryman holds out a hand."
    $ coins -= 10
    "I pay teh man."
    "That leaves [coins]."
"""
FERRY_TXT = """
Plot_Start:
set coins 10
NULL "We come to the water."
label ferry
NULL "The ferryman holds out a hand."
add coins -10
NULL "I pay teh man."
NULL "That is that."
"""
FORK = """
label start:
    menu:
        "Uphill.":
            $ high = True
        "Downhill.":
            $ high = False
    if high:
        menu:
            "Ring the bell.":
                "Dong."
            "Pass by.":
                "Silence."
    else:
        menu:
            "Wade in.":
                "Cold."
            "Pass by.":
                "Silence."
"""


@pytest.fixture
def edited(write):
    """Play a script, save, replace some of its text, and give the loaded game."""

    def edited(text, commands, *changes, journey=False, name="tale.rpy", stored=lambda save: None):
        path = write(name, text := dedent(text))
        setup = journey_setup(1, story=path) if journey else story_setup(ScriptSource.read(path), 1)
        session = Session.new(setup)
        for command in commands:
            command(session) if callable(command) else session.apply(command)
        session.save("here")
        stored(save := json.loads(find_save("here").read_text()))
        find_save("here").write_text(json.dumps(save))
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        write(name, text)
        return open_save(find_save("here")).game

    return edited


def told(game):
    return [each for each in types(game.opening) if each != "line"]


def walk(session):
    while session.game.active is not session.game.story:
        session.apply(careful(session.game))


@pytest.mark.parametrize(("name", "text"), [("tale.rpy", FERRY), ("tale.txt", FERRY_TXT)])
def test_a_mended_word_keeps_the_line_and_pays_nothing_again(edited, name, text):
    story = edited(text, ["next"] * 2, "teh", "the", name=name)
    assert (story.opening, story.view().text, story.state.variables) == ([], "I pay the man.", {"coins": 0})


def test_a_menu_added_above_leaves_the_reader_at_their_own(edited):
    added = 'label start:\n    menu:\n        "Tea.":\n            pass\n        "None.":\n            pass\n'
    story = edited(FORK, ["choose 2"], "label start:\n", added)
    assert (story.opening, story.view().choices) == ([], ["Wade in.", "Pass by."])


def test_a_line_that_stands_in_two_branches_stays_in_the_one_that_was_chosen(edited):
    first = '        menu:\n            "Ring the bell.":\n                "Dong."\n'
    story = edited(FORK, ["choose 2", "choose 2"], first, '        "Silence."\n' + first)
    assert (story.opening, story.script.lines[story.index]) == ([], 20)


def test_the_question_over_a_menu_and_an_extended_line_are_mended_too(edited):
    text = '"Wich way"\nextend " nwo?"\nmenu:\n    "On.":\n        pass\n'
    assert edited(text, ["next"] * 2, "Wich", "Which", "nwo", "now").view().text == "Which way now?"


def test_a_classic_story_is_followed_through_an_added_page(edited):
    text = "#1 start\nOne.\nTwo or thre.\nFour.\n#end\n"
    story = edited(text, ["next"], "One.", "Zero.\nOne.", "thre", "three", name="tale.txt")
    assert (story.opening, story.view().text) == ([], "Two or three.")


def test_sections_that_are_numbered_anew_are_not_taken_for_one_another(edited):
    text = "#1 start\nOne.\n#end\n#2 start\nTwo.\nMore.\n#end\n"
    changes = "#2 start", "#2 start\nNew.\nNewer.\n#end\n#3 start"
    assert edited(text, ["next"] * 2, *changes, name="tale.txt").view().text in ("One.", "More.")


def test_a_lost_line_restarts_its_scene_with_the_state_that_it_began_with(edited):
    story = edited(FERRY, ["next"] * 2, '    "I pay teh man."\n', "")
    assert (told(story), story.state.variables) == (["scene_changed"], {"coins": 10})
    assert read_through(story) == ["The ferryman holds out a hand.", "That leaves 0."]


@pytest.mark.parametrize("price", ["10", "7"])
def test_an_effect_that_moves_below_the_reader_happens_once(edited, price):
    changes = "    $ coins -= 10\n", "", '    "That', f'    $ coins -= {price}\n    "That'
    story = edited(FERRY, ["next"] * 2, *changes)
    assert (told(story), read_through(story)[-1]) == (["scene_changed"], f"That leaves {10 - int(price)}.")


def test_a_lost_scene_goes_back_to_the_one_before(edited):
    story = edited(FERRY, ["next"] * 2, FERRY[FERRY.index("label ferry") :], 'label ford:\n    "We wade."\n')
    assert (told(story), story.state.variables) == (["scene_gone"], {"coins": 10})
    assert read_through(story) == ["We come to the water.", "We wade."]


def test_a_renamed_scene_is_the_same_scene(edited):
    story = edited(FERRY, ["next"] * 2, "label ferry", "label crossing")
    assert (story.opening, story.view().text) == ([], "I pay teh man.")


def test_a_renamed_variable_is_not_read_as_unset(edited):
    text = 'label start:\n    $ high = True\n    "One."\n    "Two."\n    if high:\n        "Up."\n'
    story = edited(text, ["next"], "high", "uphill")
    assert (told(story), read_through(story)) == (["scene_changed"], ["One.", "Two.", "Up."])


def test_a_reworded_option_that_was_taken_is_not_offered_again(edited):
    text = """
    default asked = []
    menu talk:
        set asked
        "Ask for teh key.":
            "Here."
            jump talk
        "Leave.":
            pass
    """
    assert edited(text, ["choose 1", "next"], "teh", "the").view().choices == ["Leave."]


def test_a_character_in_a_variable_follows_its_edit(edited):
    story = edited('$ who = Character("Ann")\nwho "One."\nwho "Two."\n', ["next"], "Ann", "Anne")
    assert (story.opening, story.view().speaker) == ([], "Anne")


def test_a_call_returns_to_its_own_place_when_another_is_added_above(edited):
    text = 'label start:\n    call bell\n    "Mid."\n    call bell\n    "End."\n    return\n'
    text += 'label bell:\n    "Dong."\n    return\n'
    story = edited(text, ["next"] * 2, "label start:\n", 'label start:\n    call bell\n    "New."\n')
    assert read_through(story) == ["Dong.", "End."]


def test_a_scene_that_changed_a_persistent_value_is_not_played_again(edited):
    text = 'default persistent.wins = 0\nlabel start:\n    $ persistent.wins += 1\n    "Won."\n    "Bye."\n'
    story = edited(text, [], '    "Won."\n', "")
    assert (told(story), story.state.variables) == (["own_copy"], {"persistent.wins": 1})


def without_starts(save):
    del save["state"]["starts"], save["state"]["passed"]


def test_a_save_without_the_start_of_its_scene_goes_on_in_its_own_copy(edited):
    story = edited(FERRY, ["next"] * 2, '    "I pay teh man."\n', "", stored=without_starts)
    assert (told(story), read_through(story)) == (["own_copy"], ["I pay teh man.", "That leaves 0."])


def test_a_save_without_the_start_of_its_scene_still_follows_a_mended_word(edited):
    story = edited(FERRY, ["next"] * 2, "teh", "the", stored=without_starts)
    assert (story.opening, read_through(story)) == ([], ["I pay the man.", "That leaves 0."])


# Journeys

CAMP = """
label start:
    "Off we go."
label camp:
    "We stop."
    give bandage 2
    wait 5
    "Morning comes."
    "On again."
    travel
    "There."
"""
DECK = """
label start:
    deal 1
    "Between."
    deal 1
    route ruins 4 km "The street."
    route desert 4 km "The sand."
    reach ruins
    "There."
    ending home
label well:
    card 1 ruins 4 km either "A well."
    give bandage 1
    "Water."
    return
"""


def test_a_restarted_scene_has_the_bag_and_the_clock_that_it_began_with(edited):
    began = []
    commands = ["next", lambda session: began.append(session.game.wasteland.snapshot()), "next"]
    journey = edited(CAMP, commands, '    "Morning comes."\n', "", journey=True)
    assert (told(journey), journey.view().text) == (["scene_changed"], "We stop.")
    assert journey.wasteland.snapshot() == began[0]


def test_a_retry_after_an_edit_begins_in_the_edited_script(edited):
    journey = edited(CAMP, ["next"] * 4, "Off we go", "Off we went", journey=True)
    journey.wasteland.state.player.hp, journey.wasteland.state.cause_of_death = 0, "hunger"
    assert (journey.opening, journey.retry().view().text) == ([], "Off we went.")


def test_a_renamed_card_is_the_one_on_offer_and_is_played_once(edited):
    journey = edited(DECK, [], "label well", "label spring", journey=True)
    texts = []
    while not journey.outcome:
        texts += [each.text for each in journey.apply(careful(journey)) if each.type == "line"]
    assert texts == ["Water.", "Between.", "There."]


def test_an_edit_never_takes_a_journey_back_over_several_roads(edited):
    commands = [walk, "next", "next", walk]
    journey = edited(
        DECK, commands, "    route ruins", '    route maze "New."\n    route ruins', journey=True
    )
    assert (told(journey), journey.view().text) == (["own_copy"], "There.")


@pytest.fixture
def built_in(tmp_path, monkeypatch):
    """Edits a copy of the built-in journey, which the game takes for the real one."""
    real = scripts.BUILT_IN["journey"]
    copy = Path(shutil.copytree(real, tmp_path / "journey"))
    monkeypatch.setitem(scripts.BUILT_IN, "journey", copy)

    def edit(old, new):
        (file,) = (path for path in copy.glob("*.rpy") if old in path.read_text(encoding="utf-8"))
        file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    return edit


def test_a_letter_changed_in_the_built_in_journey_keeps_the_place_and_the_bag(built_in):
    session = Session.new(journey_setup(3))
    while not {"gained", "line"} <= set(types(session.apply(careful(session.game)))):
        pass
    session.save("here")
    built_in(line := session.game.view().text, f"{line}!")
    journey = open_save(find_save("here")).game
    assert (journey.opening, journey.view().text) == ([], f"{line}!")
    assert journey.wasteland.snapshot() == session.game.wasteland.snapshot()


def test_a_daily_goes_on_in_its_own_copy_which_a_server_checks_or_says_why_not(built_in):
    session = Session.new(daily_setup(today()))
    session.apply("next")
    session.save("here")
    built_in("    call cold_start\n", added := '    "A new line."\n    call cold_start\n')
    loaded = narrated(open_save(find_save("here")))
    loaded.apply("next")
    assert (told(loaded.game), loaded.setup.script) == (["own_copy"], session.setup.script)
    with pytest.raises(BadInput, match="cannot check a game of another story"):
        check_replay(loaded.replay().decode())
    built_in(added, "    call cold_start\n")
    with pytest.raises(BadInput, match="was not won"):  # so it has been played to its end
        check_replay(loaded.replay().decode())


def test_the_reader_sees_why_a_scene_starts_again(edited):
    edited(FERRY, ["next"] * 2, '    "I pay teh man."\n', "")
    assert "this scene starts again" in " ".join(Screen().play(open_save(find_save("here"))).text.split())

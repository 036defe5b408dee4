"""An adventure is edited under a save, or while it is watched."""

import json
import shutil
from pathlib import Path

import pytest

from fission.files.folders import CONTENT
from fission.modes.adventure.descriptor import AdventureSetup
from fission.session.saves import find_save
from fission.session.session import Session, open_save
from tests.support.builders import types

MILL = """
[rooms.yard]
text = "A yard."
exits = { north = "mill" }

[rooms.mill]
text = "Inside teh mill."

[things.sack]
in = "yard"

[things.bell]
in = "mill"

[[rules]]
after = "take sack"
if = "score < 5"
text = "Heavy."
score = 1
"""


@pytest.fixture(params=["load", "watch"])
def edited(request, write):
    """Play, replace some of the file's text, and give the game that goes on."""

    def edited(commands, *changes):
        session, text = Session.new(AdventureSetup.choose(0, write("mill.toml", MILL))), MILL
        for command in commands:
            session.apply(command)
        session.save("here")
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        write("mill.toml", text)
        if request.param == "watch":
            return session.setup.edited().resume_edited(session.game)
        return open_save(find_save("here")).game

    edited.how = request.param
    return edited


def test_a_mended_word_and_a_room_added_above_keep_the_place_and_the_bag(edited):
    game = edited(
        ["take sack", "n"], "teh", "the", "[rooms.mill]", '[rooms.loft]\ntext = "Up."\n[rooms.mill]'
    )
    assert (game.view().name, game.view().inventory, game.view().score) == ("Mill", {"sack": 1}, 1)
    assert "Inside the mill." in str(game.recap())
    game.apply("undo")
    assert game.view().name == "Yard"


@pytest.mark.parametrize(
    "changes",
    [
        ("score < 5", "score < 6"),
        ('"Heavy."\nscore = 1', '"Very heavy."\nscore = 2'),
        ("[[rules]]", '[[rules]]\nafter = "take sack"\nif = "score < 5"\ntext = "Dusty."\n[[rules]]'),
    ],
)
def test_an_edited_rule_does_not_score_again(edited, changes):
    game = edited(["take sack", "drop sack"], *changes)
    game.apply("take sack")
    assert game.view().score == 1


def test_a_renamed_thing_goes_back_to_before_it_was_touched(edited):
    game = edited(["take sack", "n", "take bell", "s"], "things.bell", "things.gong")
    assert (game.opening[0].type, game.opening[0].args) == ("edit_took_back", {"count": 2})
    assert (game.view().name, game.view().inventory) == ("Mill", {"sack": 1})


def test_a_lost_room_goes_back_to_the_one_before(edited):
    game = edited(["take sack", "n"], "mill", "barn")
    assert (game.opening[0].type, game.view().name, game.view().score) == ("edit_took_back", "Yard", 1)


def test_where_nothing_is_certain_a_save_keeps_its_copy_and_an_author_starts_again(edited):
    game = edited(["take sack"], "yard", "court")
    expected = {"load": ("own_copy", "Yard", 1), "watch": ("edit_restarted", "Court", 0)}[edited.how]
    assert (game.opening[0].type, game.view().name, game.view().score) == expected


def test_a_save_does_not_follow_another_game_of_the_same_file_name(write, tmp_path, monkeypatch):
    write("mine/game.toml", MILL)
    write("theirs/game.toml", MILL.replace("A yard.", "Their yard."))
    monkeypatch.chdir(tmp_path / "mine")
    Session.new(AdventureSetup.choose(0, "game.toml")).save("here")
    monkeypatch.chdir(tmp_path / "theirs")
    assert "A yard." in str(open_save(find_save("here")).game.recap())


@pytest.fixture
def lighthouse(tmp_path):
    """The rooms of a game in JSON, which has been saved after its first move."""
    folder = Path(shutil.copytree(CONTENT / "templates" / "adventure", tmp_path / "lighthouse"))
    session = Session.new(AdventureSetup.choose(0, str(folder)))
    while session.game.view().asking:
        session.apply(session.game.commands()[0])
    session.apply("look pot")
    session.apply("take key")
    session.save("here")
    return folder / "rooms"


def test_a_game_in_json_follows_a_changed_word(lighthouse):
    room = json.loads((lighthouse / "room-1.json").read_text())
    room["description"][0] += " Gulls."
    (lighthouse / "room-1.json").write_text(json.dumps(room))
    game = open_save(find_save("here")).game
    assert (game.opening, "key" in game.view().inventory, "Gulls." in str(game.recap())) == ([], True, True)


def test_a_game_in_json_does_not_take_one_room_for_another(lighthouse):
    first, second = ((lighthouse / f"room-{number}.json").read_text() for number in (1, 2))
    (lighthouse / "room-1.json").write_text(second)
    (lighthouse / "room-2.json").write_text(first)
    game = open_save(find_save("here")).game
    assert (types(game.opening)[0], "key" in game.view().inventory) == ("own_copy", True)

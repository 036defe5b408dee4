import errno
import json
import os
import random
from functools import reduce
from operator import getitem
from pathlib import Path

import msgspec
import pytest

from fission.core.problems import BadInput
from fission.files.folders import save_files
from fission.modes.wasteland.setup import journey_setup
from fission.session import saving
from fission.session.restoring import UnopenedSave
from fission.session.saves import find_save
from fission.session.session import Session, open_save
from tests.support.builders import narrated, problems_of, types
from tests.support.players import careful

SCRIPT = 'Plot_Start:\nlabel one\nNULL "A"\nNULL "B"\nlabel two\nNULL "C"\nbattle 2\ntravel\nNULL "D"\n'


@pytest.fixture
def session(write):
    return Session.new(journey_setup(1, story=write("story.txt", SCRIPT)))


@pytest.fixture
def saved_twice(session):
    session.save("camp")
    session.apply("next")
    session.save("camp")
    return find_save("camp")


def test_a_save_restores_the_game_and_its_log_exactly(session):
    play = narrated(session)
    while not session.game.outcome:
        play.save("Ночь 夜")
        loaded = open_save(find_save("ночь 夜"))
        assert (loaded.game.snapshot(), list(loaded.log.turns)) == (
            session.game.snapshot(),
            list(session.log.turns)[:-1],
        )
        play.do(careful(session.game))


def test_a_save_outlives_its_script_and_rules_files(write):
    files = write("gone.toml", 'base = "easy"\nstart.attack = 77'), write("gone.txt", SCRIPT)
    Session.new(journey_setup(1, *files)).save("camp")
    for file in files:
        Path(file).unlink()
    game = open_save(find_save("camp")).game
    assert (game.view().text, game.wasteland.rules.start.attack) == ("A", 77)


def test_a_save_follows_an_edited_script(session, write):
    for _ in range(2):
        session.apply("next")
    session.save("camp")
    write("story.txt", SCRIPT.replace("two", "three"))
    game = open_save(find_save("camp")).game
    assert (game.opening, game.view().text) == ([], "C")


@pytest.mark.parametrize(
    "name", ["../up", "a/b", "a\\b", ".hidden", "x" * 41, "a\x1bb", "CON", "nul.txt", "autosave"]
)
def test_a_name_must_be_safe_on_every_system(session, name):
    assert not session.save(name).accepted
    assert save_files() == []


@pytest.mark.parametrize("failing_call", [1, 2])
def test_a_full_disk_leaves_the_last_save_whole(session, saved_twice, monkeypatch, failing_call):
    before, calls = saved_twice.read_bytes(), iter(range(1, 9))

    def fsync(descriptor):
        if next(calls) == failing_call:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    session.apply("next")
    accepted, [told] = narrated(session).save("camp")
    assert (accepted, saved_twice.read_bytes()) == (False, before)
    assert "No space left" in told.args["text"]
    assert sorted(path.name for path in saved_twice.parent.iterdir()) == ["camp.json", "camp.json.bak"]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: "", "empty"),
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: "[]", "not a fission-save"),
        (lambda text: text.replace('"hp": 1000', '"hp": 1001', 1), "out of range"),
        (lambda text: text.replace('"hp": 1000', '"hp": 0', 1), "HP above 0"),
        (lambda text: text.replace('"version": 3', '"version": 99'), "newer version"),
    ],
)
def test_a_damaged_save_is_left_as_it_is_and_the_previous_copy_offered(saved_twice, damage, cause):
    saved_twice.write_text(damaged := damage(saved_twice.read_text()))
    with pytest.raises(UnopenedSave, match=cause) as raised:
        open_save(saved_twice)
    assert open_save(raised.value.path).game.view().text == "A"
    assert saved_twice.read_text() == damaged


def test_a_value_out_of_range_is_found_on_its_line(saved_twice):
    text = saved_twice.read_text().replace('"sp": 1000', '"sp": -5', 1)
    saved_twice.write_text(text)
    assert '"sp": -5' in text.splitlines()[problems_of(open_save, saved_twice)[0][0] - 1]


def test_a_damaged_save_does_not_displace_a_whole_previous_copy(session, saved_twice):
    saved_twice.write_text("{")
    session.save("camp")
    assert open_save(saved_twice.with_suffix(".json.bak")).game.view().text == "A"


def places(data):
    """The keys that lead to each value."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield [key]
        if isinstance(data[key], dict | list):
            yield from ([key, *inner] for inner in places(data[key]))


def test_whatever_value_is_spoilt_a_save_is_refused_or_plays(session):
    for _ in range(3):
        session.apply("next")
    session.save("camp")
    path, dice, refused = find_save("camp"), random.Random(1), 0
    text = path.read_text()
    everywhere = list(places(json.loads(text)))
    for _ in range(400):
        *way, key = dice.choice(everywhere)
        holder = reduce(getitem, way, data := msgspec.json.decode(text))
        holder[key] = dice.choice([None, -1, 0, 3, 10**30, 1.5, "", "x", [], {}, [3, 2], True])
        path.write_bytes(msgspec.json.encode(data))
        try:
            play = narrated(open_save(path))
        except BadInput:
            refused += 1
            continue
        for command in play.game.commands():
            play.do(command)
        play.game.view()
    assert 200 < refused < 400


def test_autosaves_come_at_scenes_at_intervals_and_on_exit(session, monkeypatch):
    def autosaved():
        return open_save(find_save("autosave")).game.snapshot() == session.game.snapshot()

    play = narrated(session)
    for _ in range(2):
        play.do("next")
    assert save_files() == []
    play.do("next")
    assert autosaved()
    play.do("use tin")
    assert not autosaved()
    session.close()
    assert autosaved()
    monkeypatch.setattr(saving, "AUTOSAVE_SECONDS", 0)
    play.do("use bandage")
    assert autosaved()


def test_a_game_keeps_its_autosave_but_two_at_once_do_not_share_one(session):
    session.apply("next")
    session.close()
    one, other = open_save(session.autosaved), open_save(session.autosaved)
    for each, turns in ((one, 1), (other, 2)):
        for _ in range(turns):
            each.apply("next")
        each.autosave()
    assert one.autosaved == session.autosaved != other.autosaved
    assert [open_save(each.autosaved).game.mode.value for each in (one, other)] == ["story", "wasteland"]


def test_going_back_to_a_named_save_spares_the_later_autosave(session):
    session.save("early")
    earlier = open_save(find_save("early"))
    for each in (session, earlier):
        each.apply("next")
        each.close()
    assert earlier.autosaved != session.autosaved


def test_play_goes_on_when_an_autosave_fails(session, home):
    home.write_text("a file where the folder should be")
    play = narrated(session)
    replies = [play.do("next") for _ in range(3)]
    assert [each for each in types(replies[-1].events) if each != "monster_met"] == ["set_upon", "trouble"]

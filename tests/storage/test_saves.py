import errno
import json
import os
import random
from pathlib import Path

import pytest

from fission.core.game import Refused
from fission.core.problems import BadInput
from fission.storage import sitting as sittings
from fission.storage.folders import save_files
from fission.storage.loading import DamagedSave, journey_setup, open_save
from fission.storage.saves import find_save
from fission.storage.sitting import Sitting
from fission.ui.common.play import Play
from tests.support.builders import problems_of, types
from tests.support.players import careful

SCRIPT = 'Plot_Start:\nlabel one\nNULL "A"\nNULL "B"\nlabel two\nNULL "C"\nbattle 2\ntravel\nNULL "D"\n'


@pytest.fixture
def sitting(write):
    return Sitting.new(journey_setup(1, story=write("story.txt", SCRIPT)))


@pytest.fixture
def saved_twice(sitting):
    sitting.save("camp")
    sitting.apply("next")
    sitting.save("camp")
    return find_save("camp")


def test_a_save_restores_the_game_and_its_log_exactly(sitting):
    play = Play(sitting)
    while not sitting.game.outcome:
        play.save("Ночь 夜")
        loaded = open_save(find_save("ночь 夜"))
        assert (loaded.game.snapshot(), loaded.log) == (
            sitting.game.snapshot(),
            type(loaded.log)(list(sitting.log)[:-1]),
        )
        play.do(careful(sitting.game))


def test_a_save_outlives_its_script_and_rules_files(write):
    files = write("gone.toml", 'base = "easy"\nstart.attack = 77'), write("gone.txt", SCRIPT)
    Sitting.new(journey_setup(1, *files)).save("camp")
    for file in files:
        Path(file).unlink()
    game = open_save(find_save("camp")).game
    assert (game.view().text, game.wasteland.rules.start.attack) == ("A", 77)


def test_a_save_follows_an_edited_script(sitting, write):
    for _ in range(2):
        sitting.apply("next")
    sitting.save("camp")
    write("story.txt", SCRIPT.replace("two", "three"))
    game = open_save(find_save("camp")).game
    assert (game.opening[0].args, game.view().text) == ({"scene": "two", "restart": "one"}, "A")


@pytest.mark.parametrize(
    "name", ["../up", "a/b", "a\\b", ".hidden", "x" * 41, "a\x1bb", "CON", "nul.txt", "autosave"]
)
def test_a_name_must_be_safe_on_every_system(sitting, name):
    with pytest.raises(Refused):
        sitting.save(name)
    assert save_files() == []


@pytest.mark.parametrize("failing_call", [1, 2])
def test_a_full_disk_leaves_the_last_save_whole(sitting, saved_twice, monkeypatch, failing_call):
    before, calls = saved_twice.read_bytes(), iter(range(1, 9))

    def fsync(descriptor):
        if next(calls) == failing_call:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    sitting.apply("next")
    accepted, [told] = Play(sitting).save("camp")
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
        (lambda text: text.replace('"version": 1', '"version": 99'), "newer version"),
    ],
)
def test_a_damaged_save_is_left_as_it_is_and_the_previous_copy_offered(saved_twice, damage, cause):
    saved_twice.write_text(damaged := damage(saved_twice.read_text()))
    with pytest.raises(DamagedSave, match=cause) as raised:
        open_save(saved_twice)
    assert open_save(raised.value.previous).game.view().text == "A"
    assert saved_twice.read_text() == damaged


def test_a_value_out_of_range_is_found_on_its_line(saved_twice):
    text = saved_twice.read_text().replace('"sp": 1000', '"sp": -5', 1)
    saved_twice.write_text(text)
    assert '"sp": -5' in text.splitlines()[problems_of(open_save, saved_twice)[0][0] - 1]


def test_a_damaged_save_does_not_displace_a_whole_previous_copy(sitting, saved_twice):
    saved_twice.write_text("{")
    sitting.save("camp")
    assert open_save(saved_twice.with_suffix(".json.bak")).game.view().text == "A"


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def test_whatever_value_is_spoilt_a_save_is_refused_or_plays(sitting):
    for _ in range(3):
        sitting.apply("next")
    sitting.save("camp")
    path, dice, refused = find_save("camp"), random.Random(1), 0
    text = path.read_text()
    for _ in range(400):
        data = json.loads(text)
        holder, key = dice.choice(list(places(data)))
        holder[key] = dice.choice([None, -1, 0, 3, 10**30, 1.5, "", "x", [], {}, [3, 2], True])
        path.write_text(json.dumps(data))
        try:
            play = Play(open_save(path))
        except BadInput:
            refused += 1
            continue
        for command in play.game.commands():
            play.do(command)
        play.game.view()
    assert 200 < refused < 400


def test_autosaves_come_at_scenes_at_intervals_and_on_exit(sitting, monkeypatch):
    def autosaved():
        return open_save(find_save("autosave")).game.snapshot() == sitting.game.snapshot()

    play = Play(sitting)
    for _ in range(2):
        play.do("next")
    assert save_files() == []
    play.do("next")
    assert autosaved()
    play.do("use meat")
    assert not autosaved()
    sitting.close()
    assert autosaved()
    monkeypatch.setattr(sittings, "AUTOSAVE_SECONDS", 0)
    play.do("use bandage")
    assert autosaved()


def test_a_game_keeps_its_autosave_but_two_at_once_do_not_share_one(sitting):
    sitting.apply("next")
    sitting.close()
    one, other = open_save(sitting.autosaved), open_save(sitting.autosaved)
    for each, turns in ((one, 1), (other, 2)):
        for _ in range(turns):
            each.apply("next")
        each.autosave()
    assert one.autosaved == sitting.autosaved != other.autosaved
    assert [open_save(each.autosaved).game.mode for each in (one, other)] == ["story", "wasteland"]


def test_going_back_to_a_named_save_spares_the_later_autosave(sitting):
    sitting.save("early")
    earlier = open_save(find_save("early"))
    for each in (sitting, earlier):
        each.apply("next")
        each.close()
    assert earlier.autosaved != sitting.autosaved


def test_play_goes_on_when_an_autosave_fails(sitting, home):
    home.write_text("a file where the folder should be")
    play = Play(sitting)
    replies = [play.do("next") for _ in range(3)]
    assert types(replies[-1].events) == ["set_upon", "trouble"]

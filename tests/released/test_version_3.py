"""Files of version 3 open for ever. They are never recorded again.

`version-3.tar.xz` holds the save of a short journey inside a mine, with a checkpoint and the starts of two
scenes, the replay of that whole journey, and a scores database in which Wick has won the first stage.
"""

import pytest

from fission.scores.boards import Board, Boards
from fission.scores.checking import check_replay
from fission.session.replays import Replay
from fission.session.save_list import listed_save
from fission.session.session import open_save
from tests.support.data_folders import unpack
from tests.support.released import files


@pytest.fixture
def folder(tmp_path):
    return unpack("version-3", tmp_path)


def test_the_save_is_listed_and_ends_as_its_replay_does(folder):
    about, session = listed_save(folder / "journey.json").about, open_save(folder / "journey.json")
    assert (about.title, about.day, about.rules) == ("ford", 1, "normal")
    story = session.game.story.state
    assert (session.game.place, story.variables) == ("cave/mine", {"trust": 2})
    assert [(start.story.label, bool(start.around)) for start in story.starts] == [("", True), ("pit", True)]
    assert [session.do(command).accepted for command in ("leave", "next")] == [True, True]

    replay = Replay(folder / "journey.replay")
    assert [command for command, _events in replay.steps()] == ["next", "next", "place", "leave", "next"]
    assert (replay.game.outcome.result, replay.game.snapshot()) == ("won", session.game.snapshot())


def test_a_run_keeps_its_id(folder):
    boards = Boards(folder / "scores.sqlite")
    assert not boards.add("Bo", check_replay(files()["replays/siege-stage-1.replay"].decode()))
    assert [(each.name, each.value) for each in boards.page(Board("stage-1-money")).entries] == [
        ("Wick", 188)
    ]

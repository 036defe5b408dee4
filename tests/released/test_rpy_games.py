"""Replays and saves of `.rpy` scripts whose meaning has changed since release 0.2.0 stored them.

Each replay has a hash after every command, and each save was made at the first line.
"""

from pathlib import Path

import pytest

from fission.session.replays import Replay
from fission.session.session import open_save
from tests.support.data_folders import unpack

#: A line that each story showed in that release.
LINES = {
    "copies": "0 10 [[0, 4], [0, 0]]",
    "lists": "['x', 3, 1, 2] True 3 1",
    "flow": "['a', 'b', 'c'] 9 [1, 2]",
    "defaults": "Now 15.",
    "notices": "[1, 2, 3, 4, 5] [1, 2, 3, 4, 5, 6]",
}


@pytest.fixture(autouse=True)
def _among_the_files(tmp_path, monkeypatch):
    unpack("rpy-calls-0.2.0", tmp_path)
    monkeypatch.chdir(unpack("rpy-games-0.2.0", tmp_path))


@pytest.mark.parametrize("has_script", [True, False])
@pytest.mark.parametrize("name", LINES)
def test_the_replay_verifies_and_the_save_plays_on_alike(name, has_script):
    if not has_script:
        Path(f"{name}.rpy").unlink()
    replay, game, shown = Replay(Path(f"{name}.replay")), open_save(Path(f"{name}.json")).game, []
    for command, _ in replay.steps():
        game.apply(command)
        assert game.fingerprint() == replay.game.fingerprint()
        shown.append(game.view().text)
    assert game.outcome
    assert LINES[name] in shown


def test_a_save_follows_an_edit_into_the_meanings_of_today():
    script = Path("copies.rpy")
    script.write_text(script.read_text().replace('"Alike."', '"The same."'))
    game = open_save(Path("copies.json")).game
    game.apply("next")
    assert game.view().text == "1 5 [[0, 4], [0, 0]]"

"""Sieges that 0.2.0 judged or read otherwise than today play as they did. They are never recorded again.

In `sieges-0.2.0.tar.xz`, `jack` skips the first of some notes that are 90 ms apart, `mine` hits a mine in a
chart with a scratch key, and `tables` has a header that was passed over, a dropped unit and a misread 1,000.
"""

import pytest

from fission.scores.checking import check_replay
from fission.session.replays import Replay, replay_of
from tests.support.data_folders import unpack


@pytest.mark.parametrize(
    ("name", "judged", "enemies"), [("jack", (0, 3, 1), 1), ("mine", (2, 0, 0), 1), ("tables", (1, 0, 0), 3)]
)
def test_a_replay_still_verifies(tmp_path, name, judged, enemies):
    replay = Replay(unpack("sieges-0.2.0", tmp_path) / f"{name}.replay")
    replay.play_through()
    view = replay.game.view()
    assert ((view.perfect, view.good, view.missed), len(replay.game.stage.spawns)) == (judged, enemies)


def test_a_stage_that_was_begun_in_0_2_0_and_finished_today_is_ranked(tmp_path):
    replay = Replay(unpack("data-folder-0.2.0", tmp_path) / "replays" / "siege.replay")
    commands = [command for command, _events in replay.steps()]
    assert check_replay(replay_of(replay.setup, commands, replay.game).decode()).values[0][1] == 295

"""Files as each version of a format wrote them. They are never edited, and must open for ever."""

from pathlib import Path

from fission.storage.loading import open_save
from fission.storage.replays import Replay
from fission.storage.settings import read_settings

FORMATS = Path(__file__).parents[1] / "fixtures" / "formats"


def assert_in_the_first_fight(journey):
    status = journey.wasteland.status()
    assert (status.hp, status.sp, status.hunger, status.position) == (91, 54, 43, (13, -30))
    assert (status.amy.hunger, status.bag["meat"]) == (66.5, 4)
    assert [(monster.position, monster.hp) for monster in status.battle.monsters] == [((5, 1), 50)]


def test_a_save_of_version_1():
    sitting = open_save(FORMATS / "save-1.json")
    assert_in_the_first_fight(sitting.game)
    assert (sitting.setup.seed, len(sitting.log)) == (7, 49)


def test_a_replay_of_version_1():
    replay = Replay(FORMATS / "replay-1.replay")
    assert sum(1 for _ in replay.steps()) == 53
    assert_in_the_first_fight(replay.game)


def test_settings_of_version_1():
    settings = read_settings(FORMATS / "settings-1.json")
    assert (settings.language, settings.tiles, settings.tips_seen) == ("zh", "ascii", ["walking"])
    assert settings.keys == {"attack": "j"}

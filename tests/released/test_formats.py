"""Files as each version of a format wrote them. They are never edited, and must open for ever."""

import shutil
from pathlib import Path

import pytest

from fission.contest.journal import Heading, Journal
from fission.contest.ownership import JOURNAL
from fission.contest.runner import Result
from fission.scores.boards import Board, Boards, Results, ScoreRow
from fission.session.progress import read_progress
from fission.session.replays import Replay
from fission.session.session import open_save
from fission.session.settings import read_settings

FORMATS = Path(__file__).parents[1] / "fixtures" / "formats"


def assert_in_the_first_fight(journey):
    status = journey.wasteland.status()
    assert (status.hp, status.sp, status.hunger, status.position) == (91, 54, 43, (13, -30))
    assert (status.amy.hunger, status.bag["meat"]) == (66.5, 4)
    assert [(monster.position, monster.hp) for monster in status.battle.monsters] == [((5, 1), 50)]


def test_a_save_of_version_1():
    session = open_save(FORMATS / "save-1.json")
    assert_in_the_first_fight(session.game)
    assert (session.setup.seed, len(session.log.turns)) == (7, 49)


def test_a_replay_of_version_1():
    replay = Replay(FORMATS / "replay-1.replay")
    assert sum(1 for _ in replay.steps()) == 53
    assert_in_the_first_fight(replay.game)


def test_settings_of_version_1():
    settings = read_settings(FORMATS / "settings-1.json")
    assert (settings.language, settings.tiles, settings.tips_seen) == ("zh", "ascii", ["walking"])
    assert settings.keys == {"attack": "j"}


def assert_on_the_road(story):
    assert (story.state.variables, story.state.choices) == ({"trust": 5}, ["Go."])
    assert story.recap()[0].args == {"speaker": "Amy", "text": "走吧。"}
    assert story.apply("next")[0].args["text"] == "This way."


def assert_facing_the_dragon(dungeon):
    state = dungeon.state
    assert (state.hero.hp, state.position, state.ms, state.turns) == (17, (4, 1), 100, 1)
    assert (state.battle.enemy.kind, state.battle.enemy.hp) == ("dragon", 28)
    assert [(enemy.kind, enemy.position) for enemy in dungeon.occupants.enemies] == [("slime", (2, 2))]


def assert_one_move_from_the_end(adventure):
    state = adventure.state
    assert (state.type, state.moves, len(state.earlier)) == ("Keeper", 4, 4)
    assert (state.now.room, state.now.attributes) == (2, [120, 100])
    assert state.now.hands == ("1/takable/KEY", None)
    adventure.apply("light lamp")
    assert adventure.outcome.result == "ended"


def assert_on_the_first_gold(cave):
    assert (cave.state.position, cave.state.oxygen, cave.gold) == ((3, 1), 12, 1)
    assert cave.state.thread == [(1, 1), (2, 1), (3, 1)]


def assert_two_soldiers_are_in(siege):
    state = siege.state
    assert (state.ms, state.money, state.lives) == (3050, 55, 10)
    assert (state.rhythm.score, state.rhythm.perfect, state.rhythm.missed) == (100, 1, 1)
    assert [(tower.kind, tower.position) for tower in state.towers] == [("gun", (3, 1))]
    assert [(enemy.hp, enemy.tile) for enemy in state.enemies.values()] == [(3000, (1, 0)), (5000, (0, 0))]


#: Where each mode's game stands, after so many commands.
MODES = {
    "story": (assert_on_the_road, 2),
    "dungeon": (assert_facing_the_dragon, 5),
    "adventure": (assert_one_move_from_the_end, 7),
    "cave": (assert_on_the_first_gold, 3),
    "siege": (assert_two_soldiers_are_in, 4),
}


@pytest.mark.parametrize("mode", MODES)
def test_each_modes_save_of_version_1(mode):
    session = open_save(FORMATS / f"{mode}-save-1.json")
    assert (session.game.mode.value, session.setup.seed) == (mode, 7)
    MODES[mode][0](session.game)


@pytest.mark.parametrize("mode", MODES)
def test_each_modes_replay_of_version_1(mode):
    replay, (assert_there, commands) = Replay(FORMATS / f"{mode}-replay-1.replay"), MODES[mode]
    assert sum(1 for _ in replay.steps()) == commands
    assert_there(replay.game)


def test_a_score_database_of_version_1(tmp_path):
    boards = Boards(Path(shutil.copy(FORMATS / "scores-1.sqlite", tmp_path)))
    money = Board("stage-1-money")
    assert boards.page(money).entries == [
        ScoreRow(1, "小明", 515, "2026-12-25T09:50:53Z", 3),
        ScoreRow(2, "Amy", 420, "2026-12-25T09:50:53Z", 1),
    ]
    assert boards.days(5, "daily-2026-12-31") == ["daily-2026-01-02"]
    assert not boards.add("Amy", Results("a" * 32, [(money, 420)]))
    assert boards.add("Bo", Results("c" * 32, [(money, 1)]))
    assert boards.page(money).total == 3


def test_progress_of_version_1():
    progress = read_progress(FORMATS / "progress-1.json")
    assert (progress.stages, progress.endings) == ([1, 2], ["home"])


def test_a_contest_journal_of_version_1(tmp_path):
    shutil.copy(FORMATS / "journal-1.jsonl", tmp_path / JOURNAL)
    journal = Journal(tmp_path)
    assert journal.heading == Heading(seed=7, terms="c" * 32)
    assert {key: line.result for key, line in journal.lines.items()} == {
        ("0:abc", 0): Result(True, 3, 12, 250, 41, 41.5, None),
        ("0:abc", 1): Result(False, 0, 9, 700, 0, 0.0, "it stopped without leaving"),
    }


def test_a_run_that_release_0_1_0_could_not_start_is_dropped_from_its_journal(tmp_path):
    text = (FORMATS / "journal-1.jsonl").read_text()
    (tmp_path / JOURNAL).write_text(
        text.replace("it stopped without leaving", "it could not be started: busy")
    )
    assert list(Journal(tmp_path).lines) == [("0:abc", 0)]

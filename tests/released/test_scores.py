"""A score server takes the ranked games of earlier releases, and knows the runs that they entered."""

import json
import shutil
from datetime import date

import httpx
import pytest
from msgspec.structs import replace

from fission.core.codec import digest
from fission.files import packs
from fission.modes.story import scripts
from fission.modes.wasteland.setup import daily_setup
from fission.scores.boards import Board, Boards
from fission.scores.checking import check_replay
from fission.scores.remote import Server
from fission.session.replays import Replay, replay_of
from fission.session.session import Session, open_save
from tests.support.builders import problems_of
from tests.support.data_folders import unpack
from tests.support.players import careful
from tests.support.program import PATIENCE, turns
from tests.support.released import files
from tests.support.servers import serving

#: What each replay of release 0.1.0 earned.
SCORES = {"siege-stage-1": {"stage-1-money": 188, "stage-1-lives": 10}, "daily": {"daily-2025-01-01": 7047}}


def replay_text(name):
    return files()[f"replays/{name}.replay"].decode()


def with_setup(text, edit):
    """A replay whose setup has been edited, under a digest that fits."""
    first, _, rest = text.partition("\n")
    edit((header := json.loads(first))["setup"])
    return f"{json.dumps(header | {'digest': digest([header['setup'], header['start']])})}\n{rest}"


def test_the_score_server_takes_released_replays_and_ranks_them(tmp_path, monkeypatch):
    with (
        serving("scores", "serve", "--db", tmp_path / "db") as (_, url),
        httpx.Client(base_url=url, timeout=PATIENCE) as client,
    ):

        def post(replay):
            return client.post("/api/scores", json={"name": "Amy", "replay": replay_text(replay)})

        for replay, values in SCORES.items():
            answer = post(replay).json()
            assert (answer["name"], answer["repeated"]) == ("Amy", False)
            assert {each["board"]: each["value"] for each in answer["boards"]} == values
            for board, value in values.items():
                page = client.get(f"/api/boards/{board}?difficulty=easy&assisted=false&limit=&offset=").json()
                [entry] = page["entries"]
                assert (page["total"], entry["rank"], entry["name"], entry["value"]) == (1, 1, "Amy", value)
                assert "Amy" in client.get("/", params={"board": board}).text

        assert (post("siege-stage-1").json()["repeated"], post("story").status_code) == (True, 422)
        for query in ("difficulty=hard", "assisted=true", "limit=1&offset=1"):
            assert client.get(f"/api/boards/stage-1-money?{query}").json()["entries"] == []
        assert "/api/scores" in client.get("/openapi.json").json()["paths"]
        monkeypatch.setenv("FISSION_SCORES_URL", url)
        [shown] = turns("scores", "show", "stage-1-money")
    first, *_others = shown.pop("boards")
    assert (shown, first["total"]) == ({"source": "server", "server_failed": False}, 1)


@pytest.fixture
def other_content(tmp_path, monkeypatch, write):
    """The built-in stories are rewritten, and every built-in pack is gone."""
    for name in scripts.BUILT_IN:
        monkeypatch.setitem(scripts.BUILT_IN, name, tmp_path / "rewritten.txt")
    write("rewritten.txt", 'Plot_Start:\nNULL "All new."')
    monkeypatch.setattr(packs, "CONTENT", tmp_path)
    monkeypatch.setattr(packs, "CLASSIC", tmp_path)


@pytest.mark.parametrize("name", SCORES)
def test_a_released_game_is_taken_after_the_content_changes_also_if_it_was_finished_today(
    name, release, other_content
):
    results = check_replay(replay_text(name))
    assert {board.name: value for board, value in results.values} == SCORES[name]
    replay = Replay(release / f"replays/{name}.replay")
    commands = [command for command, _events in replay.steps()]
    assert check_replay(replay_of(replay.setup, commands, replay.game).decode()) == results


def test_a_stage_of_0_2_0_is_known_after_the_content_changes(tmp_path, other_content):
    folder = unpack("data-folder-0.2.0", tmp_path) / "replays"
    stage = check_replay((folder / "siege.replay").read_text(encoding="utf-8"))
    assert stage.values[0] == (Board("stage-1-money", "easy", True, 2, 0), 295)


@pytest.mark.parametrize(
    ("name", "edit"),
    [
        ("daily", lambda setup: setup.update(seed=1)),
        ("daily", lambda setup: setup["rules"]["start"].update(attack=99)),
        ("daily", lambda setup: setup["script"].update(name="/elsewhere.txt")),
        ("daily", lambda setup: setup["script"].update(text="Plot_Start:")),
        ("daily", lambda setup: setup["packs"]["siege/road"]["files"].update({"waves.txt": "1 1 1"})),
        ("siege-stage-1", lambda setup: setup.update(number=3)),
        ("siege-stage-1", lambda setup: setup["pack"]["files"].update({"waves.txt": "1 1 1"})),
    ],
)
def test_an_edit_of_a_released_game_is_refused(name, edit):
    [(_line, cause)] = problems_of(check_replay, with_setup(replay_text(name), edit))
    assert "cannot check a game of another story" in cause


@pytest.mark.parametrize("version", ["0.1.0", "0.2.0"])
def test_a_run_that_a_release_entered_counts_once_and_stays_removed(version, tmp_path):
    folder = unpack(f"data-folder-{version}", tmp_path)
    own = folder / "replays" / "siege.replay"
    results = check_replay(own.read_text(encoding="utf-8") if own.exists() else replay_text("siege-stage-1"))
    board, copy = results.values[0][0], shutil.copy(folder / "home" / "scores.sqlite", tmp_path / "copy")

    [entry] = (boards := Boards()).page(board).entries
    assert [boards.add(name, results) for name in ("Wick", "Bo")] == [False, False]
    assert boards.page(board).entries == [boards.entry_of(results.run)] == [entry]
    assert boards.add("Wick", replace(results, run="another with the same score"))

    (pruned := Boards(copy)).remove(entry.id)
    assert pruned.add("Bo", replace(results, run="a tie"))
    assert not pruned.add("Wick", results)
    assert [each.name for each in pruned.page(board).entries] == ["Bo"]


def test_a_daily_of_0_2_0_is_ranked_on_its_own_board_also_if_it_is_finished_today(tmp_path):
    """`daily-0.2.0.tar.xz` holds the replay of a won daily, and a save of it near its end."""
    folder, board = unpack("daily-0.2.0", tmp_path), Board("daily-2026-01-01", edition=2, revision=0)
    assert check_replay((folder / "daily.replay").read_text(encoding="utf-8")).values == [(board, 5777)]
    session = open_save(folder / "daily.json")
    while not session.game.outcome:
        session.apply(careful(session.game))
    assert check_replay(session.replay().decode()).values == [(board, 5777)]


@pytest.mark.parametrize(
    "edit",
    [
        lambda setup: setup.update(revision=1),
        lambda setup: setup.update(deeds=["laboratory"]),
        lambda setup: setup["rules"]["hardship"].update(capacity=99),
    ],
)
def test_an_edit_of_a_daily_of_0_2_0_is_refused(edit, tmp_path):
    replay = (unpack("daily-0.2.0", tmp_path) / "daily.replay").read_text(encoding="utf-8")
    [(_line, cause)] = problems_of(check_replay, with_setup(replay, edit))
    assert "cannot check a game of another story" in cause


@pytest.mark.parametrize(
    "change", [{"start": "canteen"}, {"grade": 1}, {"deeds": ["laboratory"]}, {"revision": 0}]
)
def test_a_daily_is_refused_with_another_start_grade_deed_or_board(change):
    replay = Session.new(daily_setup(date(2026, 1, 1))).replay().decode()
    assert problems_of(check_replay, replay) == [(None, "this game was not won")]
    [(_line, cause)] = problems_of(check_replay, with_setup(replay, lambda setup: setup.update(change)))
    assert "cannot check a game of another story" in cause


def test_a_database_of_version_4_ranks_each_revision_apart(tmp_path):
    boards, day = Boards(unpack("scores-4", tmp_path) / "scores.sqlite"), Board("daily-2026-01-01")

    def ranking(board):
        return [(each.rank, each.name) for each in boards.page(board).entries]

    assert ranking(day) == ranking(day._replace(edition=2)) == [(1, "Amy")]
    assert ranking(day.under(*boards.page(day).other_rules)) == [(1, "Wick")]
    assert boards.entry_of("Amy").rank == 1
    with serving("scores", "serve", "--db", boards.path) as (_, url):
        assert Server(url, "").page(day._replace(revision=0), 20, 0).entries[0].name == "Wick"
        page = httpx.get(f"{url}/?board={day.name}", timeout=PATIENCE).text
        assert ("edition 2.1" in page, "revision=0" in page, "Wick" in page) == (True, True, False)

import json
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest

from fission.modes.siege.setup import SiegeSetup
from fission.modes.wasteland.setup import daily_setup, today
from fission.scores import client, remote
from fission.scores.boards import Board, Boards, Results
from fission.scores.checking import check_replay
from fission.scores.client import Scores, outbox
from fission.session.saves import path_for
from fission.session.session import Session, open_save
from fission.session.settings import Settings
from tests.support.builders import problems_of
from tests.support.players import careful
from tests.support.program import run
from tests.support.servers import serving
from tests.support.sieges import won_siege

MONEY = "/api/boards/stage-1-money?assisted=true&limit=100"


def post(url, replay, name="Amy", **options):
    return httpx.post(f"{url}/api/scores", json={"name": name, "replay": replay}, timeout=60, **options)


def test_a_replay_is_entered_once_and_an_operator_can_remove_it_and_back_up(tmp_path):
    db, session = tmp_path / "club.sqlite", won_siege()
    replay = session.replay().decode()
    with serving("scores", "serve", "--db", db) as (_, url):
        assert url.startswith("http://127.0.0.1:")
        recut = replay.replace(
            '{"command":"advance 900000"}', '{"command":"advance 1"}\n{"command":"advance 900000"}'
        )
        assert [post(url, each, "<b>\x1b[2J").json()["repeated"] for each in (replay, replay, recut)] == [
            False,
            True,
            True,
        ]
        [entry] = httpx.get(url + MONEY).json()["entries"]
        assert (entry["rank"], entry["name"], entry["value"]) == (1, "<b>[2J", session.game.takings())
        assert httpx.get(url + "/api/boards/stage-1-money").json() == {
            "entries": [],
            "total": 0,
            "edition": 2,
            "editions": [],
            "revision": 0,
            "rule_sets": [],
            "rankings": [
                {"board": f"stage-1-{figure}", "difficulty": "easy", "assisted": True, "total": 1}
                for figure in ("lives", "money")
            ],
        }
        assert "&lt;b&gt;" in httpx.get(url + "/?board=stage-1-lives&assisted=true").text
        assert "/api/scores" in httpx.get(url + "/docs").text
        assert run("scores", "backup", tmp_path / "copy", "--db", db).returncode == 0
        assert run("scores", "remove", entry["id"], "--db", db).returncode == 0
        assert post(url, replay).json()["repeated"]
        assert httpx.get(url + MONEY).json()["total"] == 0
    assert "<b>[2J" in run("scores", "show", "--db", tmp_path / "copy").stdout
    assert sqlite3.connect(db).execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_a_replay_that_loses_was_altered_or_has_other_content_is_refused():
    honest = won_siege().replay().decode()
    lost = Session.new(SiegeSetup.choose(1, 1))
    lost.apply("advance 900000")
    easier = SiegeSetup.choose(1, 1)
    easier.pack.keep("waves.txt", "1 1 1")
    (rigged := Session.new(easier)).apply("advance 900000")
    early = Session.new(daily_setup(today() + timedelta(days=5)))
    replays = {
        "not won": lost.replay().decode(),
        "no longer matches": honest.replace("advance 900000", "advance 9000"),
        "altered": honest.replace('"seed":1', '"seed":2'),
        "version 9 of the rules": honest.replace('"rules_version":1', '"rules_version":9'),
        "cannot check a game of another story": rigged.replay().decode(),
        "once its day has come": early.replay().decode(),
    }
    for cause, replay in replays.items():
        assert cause in problems_of(check_replay, replay)[0][1]
    assert "budget" in problems_of(check_replay, honest, 0)[0][1]


def test_a_daily_journey_is_entered_even_after_a_save_and_a_retry():
    session = Session.new(daily_setup(today().replace(2026, 1, 1)))
    for turn in range(50_000):
        if turn == 30:
            session.save("halfway")
            session = open_save(path_for("halfway"))
        if session.game.outcome and session.game.outcome.result == "won":
            break
        session.apply("retry" if session.game.outcome else careful(session.game))
    assert check_replay(session.replay().decode()).values == [
        (Board("daily-2026-01-01", edition=2, revision=1), session.game.points())
    ]


def test_limits_and_the_token(tmp_path):
    replay, key = won_siege().replay().decode(), {"headers": {"Authorization": "Bearer sesame"}}
    with serving("scores", "serve", "--token", "sesame", "--rate", 5) as (_, url):
        answers = [
            post(url, replay),
            post(url, "x" * 2**23, **key),
            post(url, replay, "n" * 25, **key),
            post(url, "{", **key),
        ]
        answers += [
            post(url, replay, **key),
            post(url, replay, **key),
            httpx.get(url + "/api/boards/stage-9-money"),
        ]
        assert [each.status_code for each in answers] == [401, 413, 422, 422, 200, 429, 404]
        assert all(each.json()["detail"] for each in answers if each.status_code != 200)


@pytest.mark.parametrize(("flags", "last"), [([], 422), (["--proxy", "127.0.0.2"], 429)])
def test_only_the_named_proxy_gives_each_of_its_clients_a_rate_limit(flags, last):
    with serving("scores", "serve", "--rate", 1, *flags) as (_, url):
        clients = ("127.0.0.8", "127.0.0.8", "127.0.0.9")
        answers = [post(url, "{", headers={"X-Forwarded-For": each}) for each in clients]
    assert [each.status_code for each in answers] == [422, 429, last]


def test_every_acknowledged_score_survives_a_kill_among_fifty_clients(tmp_path):
    replays, acknowledged = [won_siege(seed).replay().decode() for seed in range(50)], []
    with serving("scores", "serve", "--db", tmp_path / "db") as (server, url):

        def send(number):
            with suppress(httpx.HTTPError):  # plain HTTP, so fifty clients need load no certificates
                if not post(url, replays[number], f"P{number}", verify=False).json()["repeated"]:
                    acknowledged.append(f"P{number}")
                if len(acknowledged) >= 12:
                    server.kill()

        with ThreadPoolExecutor(50) as clients:
            list(clients.map(send, range(50)))
    with serving("scores", "serve", "--db", tmp_path / "db") as (_, url):
        money, lives = (httpx.get(url + each).json() for each in (MONEY, MONEY.replace("money", "lives")))
    assert 12 <= len(acknowledged) < 50
    assert set(acknowledged) <= {each["name"] for each in money["entries"]}
    assert money["total"] == lives["total"] == len(money["entries"])


def test_a_score_made_offline_arrives_exactly_once(tmp_path, monkeypatch):
    with serving("scores", "serve", "--db", tmp_path / "db") as (_, url):
        monkeypatch.setenv("FISSION_SCORES_URL", url)
    play = ["siege", "--stage", 1, "--autoplay", "--computer", "defence"]
    assert "on the boards" in run(*play, typed="advance 900000\nname Amy\n").stdout
    [queued] = outbox()
    kept = queued.read_bytes()
    assert "cannot be reached" in (offline := run("scores", "show").stdout)
    assert "Amy" in offline
    with serving("scores", "serve", "--db", tmp_path / "db", "--port", url.rpartition(":")[2]):
        for _ in range(2):  # the second time, as if the first answer had been lost
            queued.write_bytes(kept)
            shown = json.loads(run("scores", "show", "stage-1-money", "--assisted", "--json").stdout)
            assert (shown["source"], shown["boards"][0]["total"], outbox()) == ("server", 1, [])


@pytest.mark.parametrize("answer", [b"<html>", b'{"entries": 5}', b"[]", None])
def test_a_server_that_is_slow_or_talks_nonsense_costs_nothing(answer, monkeypatch):
    over = threading.Event()

    class Nonsense(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if answer or over.wait(9) else 500)
            self.end_headers()
            self.wfile.write(answer or b"")

        do_POST = do_GET  # noqa: N815

    monkeypatch.setattr(client, "LOOK_SECONDS", 0.3)
    monkeypatch.setattr(remote, "LOOK_SECONDS", 0.3)
    monkeypatch.setattr(remote, "SEND_SECONDS", 0.3)
    with HTTPServer(("127.0.0.1", 0), Nonsense) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        scores = Scores(Settings(scores_url=f"http://127.0.0.1:{server.server_port}"))
        scores.enter("Amy", won_siege())
        shown = scores.look(Board("stage-1-money", "easy", True), 5, 0).latest(wait=True)
        scores.flush()
        over.set()
        server.shutdown()
    assert (shown.failed, shown.page.entries[0].name, len(outbox())) == (True, "Amy", 1)


def test_a_proxy_in_the_environment_is_not_used_for_loopback(monkeypatch):
    with serving("scores", "serve") as (_, url):
        monkeypatch.setenv("HTTP_PROXY", url)  # which is no proxy
        for name in ("no_proxy", "NO_PROXY", "http_proxy"):
            monkeypatch.delenv(name, raising=False)
        assert Scores(Settings(scores_url=url)).look(Board("stage-1-money"), 5, 0).latest(wait=True).remote


def test_scrolling_a_servers_board_keeps_its_place_until_the_server_fails(tmp_path):
    board = Board("stage-1-money")
    for number in range(9):
        Boards(tmp_path / "db").add("Amy", Results(str(number), [(board, number)]))
    with serving("scores", "serve", "--db", tmp_path / "db") as (_, url):
        scores = Scores(Settings(scores_url=url.removeprefix("http://")))
        assert scores.look(board, 5, 0).latest(wait=True).page.total == 9
        meanwhile = scores.look(board, 5, 1)
        assert (meanwhile.remote, meanwhile.page.total) == (True, 9)
        assert meanwhile.latest(wait=True).page.entries[0].rank == 2
    shown = scores.look(board, 5, 2).latest(wait=True)
    assert (shown.remote, shown.failed, shown.page.total) == (False, True, 0)


def test_a_player_is_told_why_a_score_has_not_arrived(tmp_path, home, monkeypatch):
    (home / "outbox").mkdir(parents=True)
    for name, replay in (
        ("a", '{"format": "fission-replay", "version": 2}'),
        ("b", won_siege().replay().decode().replace("\n", "\r")),
    ):
        (home / "outbox" / f"{name}.json").write_text(json.dumps({"name": "Amy", "replay": replay}))
    with serving("scores", "serve", "--db", tmp_path / "db", "--token", "芝麻") as (_, url):
        monkeypatch.setenv("FISSION_SCORES_URL", url)
        assert "sent: 2\nThe server says: this server needs a token" in run("scores", "show").stdout
        monkeypatch.setenv("FISSION_SCORES_TOKEN", "芝麻")
        shown = run("scores", "show").stdout
    assert ("Amy" in shown, "refused: 1" in shown, "to be sent" in shown) == (True, True, False)


def test_the_page_shows_every_board_from_a_backup_and_leads_to_the_oldest_day(tmp_path):
    Boards().add("Amy", Results("siege", [(Board("stage-3-lives"), 1)]))
    for day in range(10, 20):
        Boards().add("Bo", Results(str(day), [(Board(f"daily-2020-01-{day}"), 1)]))
    Boards().back_up(copy := tmp_path / "new" / "copy")
    with serving("scores", "serve", "--db", copy) as (_, url):
        assert sqlite3.connect(copy).execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert httpx.get(url + "/api/boards/stage-3-lives?difficulty=&limit=&offset=").json()["total"] == 1
        page = httpx.get(url).text
        assert (page.count("<h2>"), "Amy" in page, "daily-2020-01-13" in page) == (7, True, True)
        assert "daily-2020-01-10" in httpx.get(url + "/?board=daily-2020-01-13").text


def test_no_server_is_contacted_by_default():
    scores = Scores(Settings())
    scores.enter("Amy", won_siege())
    assert (scores.look(Board("stage-1-money"), 5, 0).pending, outbox()) == (None, [])


def test_a_newer_or_foreign_database_is_refused_and_left_alone(tmp_path):
    Boards(tmp_path / "newer")
    sqlite3.connect(tmp_path / "newer").execute("PRAGMA user_version = 99").close()
    sqlite3.connect(tmp_path / "foreign").execute("CREATE TABLE theirs (x)").close()
    assert "newer version" in problems_of(Boards, tmp_path / "newer")[0][1]
    assert "not a fission-scores" in problems_of(Boards, tmp_path / "foreign")[0][1]

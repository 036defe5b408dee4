import json
import os
import re
import socket
import webbrowser
from contextlib import closing, contextmanager
from functools import cache
from hashlib import sha256
from html import unescape
from threading import Thread
from unittest.mock import patch

import httpx
import psutil
import pytest
import uvicorn
import websocket

from fission.cli import serve
from fission.scores.boards import Board, Boards, Results
from fission.scores.client import Scores, outbox
from fission.scores.remote import Unavailable
from fission.session.settings import Settings
from fission.ui.server import game_server, score_server
from tests.support.browsers import PHONE, Visitor
from tests.support.program import PATIENCE, run, until
from tests.support.servers import serving
from tests.support.sieges import won_siege

COOKIE = f"fission_visitor={'0' * 32}"

MEDIA = cache(game_server.built_in_media)


@contextmanager
def in_thread(app, listener, **settings):
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, **settings))
    (thread := Thread(target=server.run, args=[[listener]], daemon=True)).start()
    try:
        yield
    finally:
        until(lambda: server.started)
        server.should_exit = True
        thread.join(PATIENCE)


@contextmanager
def score_server_here(boards):
    listener, url = serve.listen("127.0.0.1", 0)
    with in_thread(score_server.create_app(boards), listener):
        yield url


@contextmanager
def command_without_server(*args):
    """Yields what `fission serve` prints, and the call with which it would have started its server."""
    with (
        patch.dict(os.environ),
        patch.object(game_server, "built_in_media", MEDIA),
        patch.object(serve, "run_server") as run_server,
    ):
        yield run("serve", "--port", 0, *args).stdout, run_server.call_args


@contextmanager
def game_server_here(*args):
    with command_without_server(*args) as (printed, call), in_thread(*call.args, **call.kwargs):
        yield printed.split()[-1]


def connect(url, query="", **options):
    address = f"{url.replace('http', 'ws', 1)}/play{query}"
    return closing(websocket.create_connection(address, PATIENCE, **options))


def refusal_of(url, query="", **options):
    with pytest.raises(websocket.WebSocketBadStatusException) as refused:
        connect(url, query, **options)
    return refused.value.status_code


def wait_for(link, text):
    while text not in link.recv():
        pass


def close_code(link):
    while (frame := link.recv_frame()).opcode != websocket.ABNF.OPCODE_CLOSE:
        pass
    return int.from_bytes(frame.data[:2])


def assert_all_is_local(browser, url):
    assert all(
        each.startswith(url)
        for each in browser.execute_script("return performance.getEntriesByType('resource').map(e => e.name)")
    )


def test_the_boards_are_read_and_paged_on_a_phone(browser):
    for n in range(30):
        Boards().add(f"<i>{n:W<20}", Results(str(n), [(Board("stage-2-lives", "hard"), n)]))
    browser.execute_cdp_cmd(
        "Emulation.setDeviceMetricsOverride",
        {"width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": True},
    )
    with score_server_here(Boards()) as url:
        browser.get(url)
        table, filters = (browser.find_element("css selector", each) for each in ("table", "#filters"))
        assert table.rect["y"] < filters.rect["y"]
        for link in ("Stage 2: lives", "hard", "Next"):
            browser.find_element("link text", link).click()
        assert browser.find_element("css selector", "td:nth-child(2)").text == "<i>9" + "W" * 19
        assert browser.find_element("css selector", "td").rect["y"] < 350
        assert browser.execute_script("return document.documentElement.scrollWidth") <= 360
        assert_all_is_local(browser, url)


def test_one_filter_of_the_boards_changes_at_a_time():
    for name, difficulty in (("Ann", "easy"), ("Bo", "hard")):
        Boards().add(name, Results(name, [(Board("stage-1-money", difficulty, assisted=True), 1)]))
    with score_server_here(Boards()) as url, httpx.Client(base_url=url) as client:

        def names_after(*links):
            page = client.get("/").text
            for link in links:
                page = client.get("/" + unescape(re.search(f'href="([^"]*)"[^>]*>{link}<', page)[1])).text
            return re.findall("<td>(Ann|Bo)<", page)

        assert [names_after("easy"), names_after("hard")] == [["Ann"], ["Bo"]]
        assert names_after("Stage 1: money", "hard") == names_after("hard", "with the computer") == ["Bo"]
        assert names_after("hard", "two players") == []


def test_a_visitor_plays_on_a_phone_through_a_reload_and_a_restart(browser, home):
    visitor = Visitor(browser, PHONE, touch=True)
    with game_server_here("--players", 1) as url:
        browser.get(url)
        visitor.tap("Other games", "Text adventure").tap(selector="input").type("look lid\n").sees(
            "your fingers"
        )
        browser.refresh()  # although the only place is taken
        visitor.sees("your fingers")
        assert_all_is_local(browser, url)
    visitor.sees("The link to the server is down")
    assert len(list(home.glob("visitors/*/saves/*.json"))) == 1
    with game_server_here("--port", url.rpartition(":")[2]):
        visitor.tap("Continue").sees("your fingers")
        assert "The link" not in visitor.text
        browser.delete_all_cookies()
        browser.get(url)
        assert "Open a file" not in visitor.tap("Load").sees("no saves yet").text


def test_nonsense_is_dropped_a_second_socket_takes_the_game_over_and_strangers_are_refused():
    with game_server_here("--players", 1) as url, connect(url, cookie=COOKIE) as first:
        for junk in (
            "{",
            '{"type": "Resized", "width": 99999}',
            '{"type": "Opened", "name": "a", "data": ""}',
        ):
            first.send(junk)
        first.send_binary(b"\xff")
        first.send(json.dumps({"type": "Pressed", "key": "o"}))
        wait_for(first, "Language")
        with connect(url, cookie=COOKIE) as second:
            assert close_code(first) == 4000
            wait_for(second, "Language")
            second.send(" " * (2**16 + 1))
            assert close_code(second) == 1009

        assert refusal_of(url, origin="http://other.example") == 403
        assert refusal_of(url, host="other.example", origin="http://other.example") == 403
        headers = [{"Cookie": COOKIE}, {"Origin": "http://other.example"}]
        headers += [{"Host": name} for name in ("other.example", "o!ther.example", "localhost.example:80")]
        with httpx.Client() as client:
            assert [client.get(url, headers=each).status_code for each in headers] == [200, *[403] * 4]


def test_the_token_its_cookie_and_the_cap():
    with game_server_here("--token", "芝麻 %41", "--players", 1) as link, httpx.Client() as client:
        url, _, query = link.rpartition("/")
        assert [client.get(url + each).status_code for each in ("", "/play", "/?token=x")] == [401] * 3
        assert refusal_of(url) == refusal_of(url, "?token=x") == 401
        proxied = client.get(link, headers={"Host": "club.example", "X-Forwarded-Proto": "https"})
        for cookie in proxied.headers.get_list("Set-Cookie"):
            assert {"HttpOnly", "SameSite=lax", "Secure"} <= set(cookie.split("; "))
        assert (proxied.status_code, len(proxied.cookies)) == (200, 2)
        client.cookies.clear()
        [script, _page] = re.findall(
            r'src="(app-[^"]+)"', client.get(link).text
        )  # relative, for a proxy's path
        assert [client.get(f"{url}/{each}").status_code for each in ("", script, "ws")] == [200, 200, 404]
        with connect(url, query) as first:
            first.recv()
            assert refusal_of(url, query) == client.get(link).status_code == 503


def test_off_loopback_a_token_is_made_up(monkeypatch):
    monkeypatch.setattr(serve, "listen", lambda host, port: (None, f"http://{host}:{port}"))
    with command_without_server("--host", "0.0.0.0", "--port", 8000) as (printed, _):
        assert f"http://{socket.gethostname()}:8000/?token=" in printed


def test_the_token_may_come_from_the_environment(monkeypatch):
    monkeypatch.setenv("FISSION_SERVE_TOKEN", "sesame")
    with game_server_here() as link:
        url, _, query = link.rpartition("/")
        assert (query, httpx.get(link).status_code, httpx.get(url).status_code) == ("?token=sesame", 200, 401)


def test_open_hands_the_browser_a_link_that_works_on_this_machine(monkeypatch):
    opened = []
    monkeypatch.setattr(serve, "listen", lambda host, port: (None, f"http://{host}:8000"))
    monkeypatch.setattr(webbrowser, "open", lambda url: opened.append(url) or True)
    for options in (["--host", "::1"], ["--open", "--host", "0.0.0.0", "--token", "sesame"]):
        with command_without_server(*options):
            pass
    until(lambda: opened)
    assert opened == ["http://127.0.0.1:8000/?token=sesame"]


def test_a_score_that_was_entered_while_the_server_was_down_is_there_at_the_next_look(monkeypatch, tmp_path):
    listener, url = serve.listen("127.0.0.1", 0)
    listener.close()
    scores = Scores(Settings(scores_url=url))
    receipt = scores.enter("Amy", won_siege())
    assert isinstance(receipt.sending.result(PATIENCE)[receipt.results.run], Unavailable)
    monkeypatch.setattr("fission.scores.client.LOOK_SECONDS", PATIENCE)
    listener, _url = serve.listen("127.0.0.1", int(url.rpartition(":")[2]))
    with in_thread(score_server.create_app(Boards(tmp_path / "db")), listener):
        shown = scores.look(receipt.results.values[0][0], 5, 0).latest(wait=True)
    assert (shown.remote, [each.name for each in shown.page.entries], outbox()) == (True, ["Amy"], [])


def test_a_visitors_waiting_score_goes_to_the_server_in_the_operators_settings_and_a_kill_ends_all(
    home, tmp_path
):
    cookie = "0" * 32
    waiting = home / "visitors" / sha256(cookie.encode()).hexdigest()[:24] / "outbox" / "score.json"
    waiting.parent.mkdir(parents=True)
    waiting.write_text(json.dumps({"name": "Amy", "replay": won_siege().replay().decode()}))

    with score_server_here(Boards(tmp_path / "db")) as boards:
        (home / "settings.json").write_text(json.dumps({"scores_url": boards}))
        with serving("serve") as (server, url), connect(url, cookie=f"fission_visitor={cookie}"):
            until(lambda: not waiting.exists())
            [game] = psutil.Process(server.pid).children()
    assert (server.returncode, game.is_running()) == (0, False)
    assert Boards(tmp_path / "db").page(Board("stage-1-money", assisted=True)).total == 1

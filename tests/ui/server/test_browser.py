import asyncio
import json
import os
import socket
from hashlib import sha256

import aiohttp
import httpx
import pytest
from aiohttp import web
from click.testing import CliRunner

from fission.cli import serve
from fission.scores.boards import Board, Boards, Results
from tests.support.browsers import PHONE, Visitor
from tests.support.program import until
from tests.support.servers import serving
from tests.support.sieges import won_siege


def assert_all_is_local(browser, url):
    assert all(
        each.startswith(url)
        for each in browser.execute_script("return performance.getEntriesByType('resource').map(e => e.name)")
    )


def test_the_boards_are_read_and_paged_on_a_phone(browser, tmp_path):
    for n in range(30):
        Boards().add(f"<i>{n:W<20}", Results(str(n), [(Board("stage-2-lives", "hard"), n)]))
    browser.execute_cdp_cmd(
        "Emulation.setDeviceMetricsOverride",
        {"width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": True},
    )
    with serving("scores", "serve") as (_, url):
        browser.get(url)
        for link in ("Stage 2: lives", "hard", "Next"):
            browser.find_element("link text", link).click()
        assert browser.find_element("css selector", "td:nth-child(2)").text == "<i>9" + "W" * 19
        assert browser.execute_script("return document.documentElement.scrollWidth") <= 360
        assert_all_is_local(browser, url)
        browser.save_screenshot(tmp_path / "boards.png")


def test_a_visitor_plays_on_a_phone_through_a_turn_a_reload_and_a_restart(browser, home):
    visitor = Visitor(browser, PHONE, touch=True)
    with serving("serve", "--players", 1) as (_, url):
        browser.get(url)
        visitor.tap("Other games", "Text adventure", "help").sees("> help")
        for size in (PHONE[::-1], PHONE):
            visitor.resize(*size)
            visitor.fills(*size)
        browser.refresh()  # although the only place is taken
        visitor.sees("> help")
        assert_all_is_local(browser, url)
    visitor.sees("The link to the server is down")
    assert len(list(home.glob("visitors/*/saves/*.json"))) == 1
    with serving("serve", "--port", url.rpartition(":")[2]):
        visitor.tap("Continue").sees("> help")
        assert "The link" not in visitor.text
        browser.delete_all_cookies()
        browser.get(url)
        assert "Open a file" not in visitor.tap("Load").sees("no saves yet").text


def test_nonsense_on_the_socket_is_dropped_and_a_second_socket_takes_the_game_over():
    async def visit(url):
        async with aiohttp.ClientSession(headers={"Cookie": f"fission_visitor={'0' * 32}"}) as session:
            first = await session.ws_connect(url + "/play")
            for junk in (
                "{",
                '{"type": "Resized", "columns": 99999}',
                '{"type": "Opened", "name": "a", "data": ""}',
            ):
                await first.send_str(junk)
            await first.send_json({"type": "Pressed", "key": "o"})
            while "Language" not in await first.receive_str():
                pass
            second = await session.ws_connect(url + "/play")
            async for _frame in first:
                pass
            while "Language" not in await second.receive_str():
                pass
            return first.close_code

    with serving("serve", "--players", 1) as (_, url):
        assert asyncio.run(visit(url)) == 4000


def test_the_origin_the_host_the_token_and_the_cap():
    async def knock(url):
        async with aiohttp.ClientSession() as session, session.ws_connect(url + "/ws?token=sesame") as first:
            await first.receive()
            with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
                await session.ws_connect(url + "/ws?token=sesame")
            return refused.value.status

    with serving("serve") as (_, url):
        foreign = [
            httpx.get(url + "/ws", headers={"Origin": "http://other.example"}),
            httpx.get(url, headers={"Host": "other.example"}),
        ]
        assert [each.status_code for each in (httpx.get(url), *foreign)] == [200, 403, 403]
    with serving("serve", "--token", "sesame", "--players", 1) as (_, link):
        url = link.partition("/?")[0]
        assert [httpx.get(each).status_code for each in (link, url, url + "/ws", url + "/?token=x")] == [
            200,
            401,
            401,
            401,
        ]
        assert asyncio.run(knock(url)) == 503


def test_off_loopback_a_token_is_made_up(monkeypatch):
    monkeypatch.setattr(serve, "listen", lambda host, port: (None, f"http://{host}:{port}"))
    monkeypatch.setattr(web, "run_app", lambda *args, **options: None)
    monkeypatch.setattr(os, "environ", os.environ.copy())
    output = CliRunner().invoke(serve.serve, ["--host", "0.0.0.0"]).output
    assert f"http://{socket.gethostname()}:8000/?token=" in output


def test_a_visitors_waiting_score_goes_to_the_server_in_the_operators_settings(home, tmp_path):
    cookie = "0" * 32
    waiting = home / "visitors" / sha256(cookie.encode()).hexdigest()[:24] / "outbox" / "score.json"
    waiting.parent.mkdir(parents=True)
    waiting.write_text(json.dumps({"name": "Amy", "replay": won_siege().replay().decode()}))

    async def visit(url):
        headers = {"Cookie": f"fission_visitor={cookie}"}
        async with aiohttp.ClientSession(headers=headers) as session, session.ws_connect(url + "/ws"):
            await asyncio.to_thread(until, lambda: not waiting.exists())

    with serving("scores", "serve", "--db", tmp_path / "db") as (_, boards):
        (home / "settings.json").write_text(json.dumps({"scores_url": boards}))
        with serving("serve") as (_, url):
            asyncio.run(visit(url))
    assert Boards(tmp_path / "db").page(Board("stage-1-money", assisted=True)).total == 1

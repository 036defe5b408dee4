import asyncio
import json
import os
import shutil
import socket
from hashlib import sha256

import aiohttp
import httpx
import pytest
from aiohttp import web
from click.testing import CliRunner
from selenium import webdriver

from fission.cli import serve
from fission.scores.boards import Board, Boards, Results
from fission.session.loading import open_save
from tests.support.program import until
from tests.support.servers import serving
from tests.support.sieges import won_siege

FLAGS = (
    "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
)
#: Keeps all that the game sends, since the page draws it on a canvas.
TAP = """window.heard = ''; const Socket = WebSocket;
WebSocket = class extends Socket { constructor(url) { super(url);
  this.addEventListener('message', async ({data}) => {
  const text = await new Response(data).text(); heard += text; }); } }"""


@pytest.fixture
def browser():
    chromium, driver = (
        shutil.which("chromium") or shutil.which("chromium-browser"),
        shutil.which("chromedriver"),
    )
    if not (chromium and driver):
        pytest.skip("Chromium and chromedriver are not installed")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    for flag in [*FLAGS.split(), "window-size=1200,800", *["no-sandbox"] * (os.geteuid() == 0)]:
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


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


def test_a_visitor_plays_and_finds_the_save_again(browser, home, tmp_path):
    def after(text, keys):
        until(lambda: text in browser.execute_script("return heard"))
        browser.execute_script("heard = ''")
        webdriver.ActionChains(browser).send_keys(keys).perform()  # to whatever has the focus

    browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": TAP})
    with serving("serve") as (_, url):
        browser.get(url)
        for text, keys in (("New journey", "n\n"), ("Cold Start", "\t2\t1\t"), ("Navigator", "rr")):
            after(text, keys)
        until(lambda: "You rest" in browser.execute_script("return heard"))
        browser.save_screenshot(tmp_path / "game.png")
        assert_all_is_local(browser, url)
        browser.get("about:blank")
        until(
            lambda: any(
                getattr(open_save(path).game.view(), "minutes", 0) >= 570
                for path in home.glob("visitors/*/saves/*.json")
            )
        )
        browser.get(url)
        after("Continue", "c")
        after("You rest", "q")
        browser.delete_all_cookies()
        browser.get(url)
        after("Continue", "c")
        after("no saves yet", "q")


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

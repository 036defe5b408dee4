"""An exported site in real Chromium. Each start of Pyodide costs seconds, so each test is a long visit."""

import io
import os
import time
from pathlib import Path

import pytest
from PIL import Image

from fission.authoring.export.site import Parts
from fission.authoring.export.writing import write_site
from fission.scores.boards import Board, Boards, Results
from fission.session.session import open_save
from fission.ui.browser.page import site_files
from tests.support.adventures import tutorial_game
from tests.support.browsers import DESKTOP, PHONE, Visitor, export, fetched_runtime, hosting
from tests.support.older_sites import FERRY, STORED
from tests.support.program import run, until
from tests.support.servers import serving

TRIP = """Plot_Start:
Amy "<img src=x onerror=alert(1)> Look out."
battle shambler
Amy "That was close."
travel
"""
SAFARI = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/604.1"
CHROME = "Mozilla/5.0 (X11) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36"
#: Takes the files of each database, and the names of caches.
STORE_AS_0_2_0 = """return (async () => {
  for (const [name, files] of Object.entries(arguments[0])) {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("files");
      store.put("1,2", "owner");
      for (const {path, time, text} of files)
        store.put({path, time, data: new TextEncoder().encode(text)}, path);
    };
    await new Promise(resolve => opening.onsuccess = resolve);
  }
  for (const name of arguments[1]) await caches.open(name);
})()"""
#: Gives the error, and then the database's version and stores.
KEEP_IN_A_NEWER_DATABASE = """return (async () => {
  const opening = indexedDB.open("newer", 2);
  await new Promise(resolve => opening.onsuccess = resolve);
  const {Storage} = await import(new URL("storage.js", document.querySelector("script[src]").src));
  const storage = new Storage({mkdirTree() {}, readdir: () => []}, "/home", "newer");
  await storage.open();
  const error = await storage.keep().catch(error => error.name);
  return [error, opening.result.version, [...opening.result.objectStoreNames]];
})()"""


def begin_and_fight(visitor, *, keys):
    visitor.tap("Begin").sees("<img src=x onerror=alert(1)>")
    for _ in range(200):
        text = visitor.text
        if "That was" in text:
            return
        if keys:
            visitor.type("k" if "attack" in text else "\n")
        else:
            visitor.tap_first("close", "do it", "go on", "attack  ", "wait  ")
        time.sleep(0.1)
    pytest.fail(f"the fight did not end:\n{visitor.text}")


def downloaded(folder, pattern):
    until(lambda: any(folder.glob(pattern)))
    return next(folder.glob(pattern))


def test_a_journey_by_touch_survives_a_turn_and_a_reload_without_a_network(browser, write, tmp_path):
    export(tmp_path / "host" / "some" / "where", write("trip.txt", TRIP))
    visitor = Visitor(browser, PHONE, touch=True)
    visitor.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    with hosting(tmp_path / "host") as (url, asked):
        visitor.on_each_page("navigator.storage.persist = async () => (window.persisted = true)")
        browser.get(url + "/some/where/")
        assert visitor.text.startswith("trip")
        begin_and_fight(visitor, keys=False)
        assert visitor.js("return parseFloat(getComputedStyle(rows).fontSize)") >= 15
        for size in (PHONE[::-1], PHONE):
            visitor.resize(*size)
            visitor.fills(*size).sees("That was close")
        visitor.tap("more...", "save", "Download the replay")
        replay = downloaded(tmp_path, "*.replay")
        assert ('"attack' in replay.read_text(), run("replay", replay, "--verify").returncode) == (True, 0)

        # This closes the game's connection to its database, as iOS does, and empties it too.
        visitor.devtools("Storage.clearDataForOrigin", origin=url, storageTypes="indexeddb")
        visitor.tap("more...", "save", "Save under a name").sees("what name")
        assert visitor.js("return document.activeElement.id") != "field"
        visitor.tap_at(
            *visitor.js("const box = field.getBoundingClientRect(); return [box.x + 99, box.y + 9]")
        )
        visitor.compose("cundang", "存档").type("\n")
        until(lambda: any("存档" in name for name in visitor.stored()))
        assert visitor.js("return window.persisted")
        until(lambda: visitor.js("return !!navigator.serviceWorker.controller"))
        assert all(path.startswith("/some/where/") for path in asked)
    browser.refresh()
    visitor.tap("Load", "存档", "Download")
    assert open_save(downloaded(tmp_path, "*.json")).game.view().text == "That was close."
    visitor.tap("back", "Continue").sees("That was close")


def test_a_journey_by_keys_goes_on_in_a_second_tab_of_a_new_export(browser, write, tmp_path):
    export(tmp_path / "host", write("trip.txt", TRIP))
    visitor = Visitor(browser, DESKTOP)
    with hosting(tmp_path / "host") as (url, _):
        browser.get(url)
        begin_and_fight(visitor, keys=True)
        visitor.fills(*DESKTOP)
        until(lambda: visitor.js("return !!navigator.serviceWorker.controller"))
        caches, first = visitor.js("return caches.keys()"), browser.current_window_handle
        export(tmp_path / "host", write("trip.txt", TRIP.replace("travel", 'Amy "A new line."\ntravel')))
        browser.switch_to.new_window("tab")
        browser.get(url)
        visitor.tap("Continue").sees("That was close.").type("\n").sees("A new line.")
        until(lambda: caches[0] not in visitor.js("return caches.keys()"))
        browser.switch_to.window(first)
        visitor.sees("moved to another tab")


def test_saves_of_release_0_2_0_go_on_through_new_uploads_and_a_new_title(browser, write, tmp_path):
    script = Path(write("moved/script.rpy", FERRY.replace("teh", "the")))
    export(tmp_path / "host/html/304", script)
    visitor = Visitor(browser, PHONE)
    with hosting(tmp_path / "host") as (url, _):
        browser.get(url + "/html/")
        others = [f"fission {url}/html/9/ abc another-work", f"fission {url}/elsewhere/ abc"]
        visitor.js(STORE_AS_0_2_0, STORED, [f"fission {url}/html/303/ abc", *others])
        browser.get(url + "/html/304/")
        visitor.tap("Continue").sees("the fare.")
        until(lambda: visitor.js("return !!navigator.serviceWorker.controller"))

        script.write_text("\n".join(line for line in FERRY.splitlines() if "teh" not in line))
        export(tmp_path / "host/html/305-2", script.parent.rename(tmp_path / "again"), title="Across")
        browser.get(url + "/html/305-2/")
        visitor.sees("Across").tap("Continue").sees("has been edited")
        until(lambda: len(names := visitor.js("return caches.keys()")) == 3 and "305-2" in names[-1])
        assert visitor.js("return caches.keys()")[:2] == others
        visitor.type("q").tap("Begin").sees("visit number 2")


def test_a_frame_in_safari_an_outdated_page_and_a_newer_database(browser, write, tmp_path):
    """The game never starts here, which saves seconds."""
    parts = Parts("Old", "id", {"runtime-1/pyodide.js": b"await new Promise(() => {})"}, b"1", {})
    write_site(tmp_path / "host", site_files(parts))
    for path in (tmp_path / "host").rglob("*"):
        os.utime(path, (1e9, 1e9))  # so that the browser takes its copies to be fresh
    visitor = Visitor(browser, PHONE)
    with hosting(tmp_path / "host") as (url, _), hosting(tmp_path / "shop") as (shop, _):
        write("shop/index.html", f'<iframe src="{url}/" width="360" height="600"></iframe>')
        for agent, warned in ((CHROME, False), (SAFARI, True)):
            visitor.devtools("Emulation.setUserAgentOverride", userAgent=agent)
            browser.get(shop)
            browser.switch_to.frame(0)
            assert ("Safari forgets your saves" in visitor.text) == warned
        assert visitor.js("return [tab.href, tab.target]") == [f"{url}/", "_blank"]
        write_site(tmp_path / "host", site_files(parts._replace(title="New", bundle=b"2")))
        browser.get(url)
        until(lambda: browser.title == "New")
        assert "Safari" not in visitor.text
        assert visitor.js(KEEP_IN_A_NEWER_DATABASE) == ["VersionError", 2, []]


def test_the_adventure_tutorial_ends_in_a_game_that_is_won_in_a_browser(browser, write, tmp_path):
    game, site = write("shed.toml", tutorial_game()), tmp_path / "site"
    assert "take gnome" in run("check", game).stdout
    assert run("export", game, "--out", site, "--runtime", fetched_runtime()).returncode == 0
    visitor = Visitor(browser, DESKTOP)
    with hosting(site) as (url, _):
        browser.get(url)
        visitor.tap("Begin").sees("A wet lawn")
        for line, answer in (("n", "Locked"), ("take gnome", "Under him"), ("take key. n", "Dry at last")):
            visitor.type(line + "\n").sees(answer)
    assert [each for each in browser.get_log("browser") if each["level"] == "SEVERE"] == []


def test_every_mode_of_the_whole_game_opens_without_storage_and_a_score_server_is_reached(browser, tmp_path):
    Boards(tmp_path / "db").add("<b>Bo", Results("run", [(Board("stage-2-lives"), 3)]))
    visitor = Visitor(browser, DESKTOP)
    with serving("scores", "serve", "--db", tmp_path / "db") as (_, scores):
        export(tmp_path / "host", scores=scores)
        with hosting(tmp_path / "host") as (url, _):
            visitor.devtools("Storage.overrideQuotaForOrigin", origin=url, quotaSize=1)
            browser.get(url)
            visitor.sees("storage is full or blocked").js("heed.click()")
            visitor.tap("Other games", "Scoreboards").sees("<b>Bo")
            visitor.tap("back").sees("Dungeon").tap("back").sees("New journey")
            for game in ("Dungeon", "Cave", "Visual novel"):
                visitor.tap("Other games", game).sees("q quit")
                if game == "Visual novel":
                    until(lambda: visitor.js("return document.querySelector('#stage img')?.naturalWidth"))
                visitor.type("q")
            visitor.tap("Other games", "Siege").type("\n").sees("build").type("q")
            visitor.tap("New journey", "Begin").sees("go on").type("q")
            visitor.tap("Settings", "Language", "Language").sees("语言").tap("返回")
            visitor.js("document.getElementById('switch').click()")
            for line, answer in (("", "4. 其他游戏"), ("4\n", "3. 文字冒险"), ("3\n", "盖子")):
                visitor.type(line).sees(answer)
    assert [each for each in browser.get_log("browser") if each["level"] == "SEVERE"] == []


def test_a_cropped_and_flipped_picture_shows_the_right_part(browser, write, tmp_path):
    halves = '<rect width="50" height="100" fill="#f00"/><rect x="50" width="50" height="100" fill="#00f"/>'
    write(
        "tale/images/p.svg",
        f'<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">{halves}</svg>',
    )
    part = 'Transform("p", crop=(25, 0, 75, 50), xysize=(0.75, 1.0), xzoom=-1)'
    export(tmp_path / "host", write("tale/a.rpy", f'scene black\nshow expression {part} at left\n"Look."'))
    visitor = Visitor(browser, DESKTOP)
    with hosting(tmp_path / "host") as (url, _asked):
        browser.get(url)
        visitor.tap("Begin").sees("Look.")
        until(lambda: visitor.js("return document.querySelector('#stage img')?.naturalWidth"))
        stage = Image.open(io.BytesIO(browser.find_element("id", "stage").screenshot_as_png)).convert("RGB")
    across = [
        stage.getpixel((int(share * stage.width), stage.height // 2)) for share in (0.1, 0.45, 0.6, 0.85)
    ]
    assert across == [(0, 0, 255), (0, 0, 255), (255, 0, 0), (0, 0, 0)]

"""An exported site in real Chromium. Each start of Pyodide costs seconds, so each test is a long visit."""

import os
from functools import partial
from pathlib import Path
from threading import Event

from fission.authoring.export.site import Parts
from fission.authoring.export.writing import write_site, zipped
from fission.files.bundles import CONTENTS
from fission.scores.boards import Board, Boards, Results
from fission.session.session import open_save
from fission.ui.browser.page import site_files
from tests.support.adventures import tutorial_game
from tests.support.browsers import DESKTOP, PHONE, SNAPSHOT, Visitor, export, fetched_runtime, hosting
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

SAVES = """const done = asked => new Promise(resolve => asked.onsuccess = () => resolve(asked.result));
return indexedDB.databases().then(async ([{name}]) => {
  const base = await done(indexedDB.open(name));
  const files = await done(base.transaction("files").objectStore("files").getAll());
  base.close();
  return files.filter(each => each.path?.includes("/saves/"))
    .map(each => new TextDecoder().decode(each.data))})"""
SEEDS = SAVES + """.then(saves => saves.map(each => /"seed": ?(\\d+)/.exec(each)[1]))"""
CACHED = "return caches.keys().then(([name]) => caches.open(name)).then(each => each.keys())"
CACHED += ".then(requests => requests.map(each => each.url))"
DAMAGE_THE_SNAPSHOT = f"""return (async () => {{
  const cache = await caches.open((await caches.keys())[0]), kept = await cache.match({SNAPSHOT});
  const data = await kept.bytes();
  data[data.length >> 1] ^= 1;
  await cache.put({SNAPSHOT}, new Response(data, kept));
}})()"""


def fight_by_keys(visitor):
    def is_won():
        in_battle = visitor.js("return !!document.querySelector('[data-kind=battle]')")
        return "That was" in visitor.text or not visitor.type("k" if in_battle else " ")

    until(is_won, longest_pause=0.1)


def complaints(browser):
    """How often a snapshot has been found wanting since the last call."""
    return sum("snapshot" in each["message"] for each in browser.get_log("browser"))


def downloaded(folder, pattern):
    until(lambda: any(folder.glob(pattern)))
    return next(folder.glob(pattern))


def test_an_early_tap_offline_visits_from_a_snapshot_and_a_new_upload_in_a_new_tab(browser, write, tmp_path):
    export(site := tmp_path / "host" / "some" / "where", write("trip.txt", TRIP))
    visitor = Visitor(browser, PHONE, touch=True)
    visitor.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    visitor.on_each_page("navigator.storage.persist = async () => (window.persisted = true)")
    with hosting(tmp_path / "host", gate=(gate := Event())) as (url, asked):
        browser.get(url + "/some/where/")
        visitor.tap("Settings", "Begin").type("x")  # the later choice counts, and a stray key does not
        assert visitor.js("return document.querySelector('[aria-busy]').innerText") == "Begin"
        gate.set()
        visitor.sees("<img src=x onerror=alert(1)> Look out.")
        visitor.tap("Menu", "Save", "Download the replay")
        assert run("replay", downloaded(tmp_path, "*.replay"), "--verify").returncode == 0

        # This closes the game's connection to its database, as iOS does, and empties it too.
        visitor.devtools("Storage.clearDataForOrigin", origin=url, storageTypes="indexeddb")
        visitor.tap("Menu", "Save", "Save under a name").sees("what name")
        visitor.js("const field = document.querySelector('.dialog input'); field.focus(); field.select()")
        visitor.compose("cundang", "存档").type("\n")
        until(lambda: any("存档" in name for name in visitor.stored()))
        assert visitor.js("return window.persisted")
        visitor.tap("Menu", "Save and quit")
        until(visitor.has_snapshot, longest_pause=0.3)
        assert all(path.startswith("/some/where/") for path in asked)
    files = {path.relative_to(site).as_posix() for path in site.glob("*-*/**/*") if path.is_file()}
    assert files <= {each.partition("/where/")[2] for each in visitor.js(CACHED)}

    browser.refresh()
    assert visitor.js("return [loading.hidden, screens.innerText.includes('Continue')]") == [False, True]
    visitor.tap("Load", "存档", "Download")
    assert open_save(downloaded(tmp_path, "*.json")).game.view().text.endswith("Look out.")
    visitor.tap("Back", "Begin").sees("Look out.")
    until(lambda: len(set(visitor.js(SEEDS))) == 2)

    visitor.devtools("Emulation.setUserAgentOverride", userAgent=CHROME, acceptLanguage="zh-CN")
    browser.refresh()
    visitor.tap("出发").sees("Look out.")
    until(lambda: len(set(visitor.js(SEEDS))) == 3)  # although both visits began from the same memory
    fight_by_keys(visitor)
    until(lambda: any("That was close" in each for each in visitor.js(SAVES)))
    assert (visitor.has_snapshot(), complaints(browser)) == (True, 0)

    visitor.js(DAMAGE_THE_SNAPSHOT)
    visitor.devtools("Emulation.setUserAgentOverride", userAgent=CHROME, acceptLanguage="en")
    browser.refresh()
    until(lambda: visitor.js("return loading.hidden"), longest_pause=0.3)
    assert (visitor.has_snapshot(), complaints(browser)) == (False, 1)

    caches, first = visitor.js("return caches.keys()"), browser.current_window_handle
    export(site, write("trip.txt", TRIP.replace("travel", 'Amy "A new line."\ntravel')))
    with hosting(tmp_path / "host", int(url.rpartition(":")[2])):
        browser.switch_to.new_window("tab")
        browser.get(url + "/some/where/")
        Visitor(browser, DESKTOP).tap("Continue").sees("That was close.")
        until(lambda: "A new line." in visitor.type(" ").text, longest_pause=0.3)
        until(lambda: caches[0] not in visitor.js("return caches.keys()"))  # where a snapshot would lie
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
        visitor.tap("Menu", "Save and quit", "Begin").sees("visit number 2")


def test_a_frame_in_safari_an_outdated_page_and_a_newer_database(browser, write, tmp_path):
    """The game never starts here, which saves seconds."""
    bundle = {CONTENTS: b'{"work": null, "media": {}}'}
    runtime = {f"runtime-1/pyodide{each}.js": b"await new Promise(() => {})" for each in ("", ".asm")}
    parts = Parts("Old", "id", runtime, zipped(bundle), {})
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
        write_site(
            tmp_path / "host", site_files(parts._replace(title="New", bundle=zipped(bundle | {"new": b""})))
        )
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
    shows = partial(visitor.js, "return !!document.querySelector(arguments[0])")
    with serving("scores", "serve", "--db", tmp_path / "db") as (_, scores):
        export(tmp_path / "host", scores=scores)
        with hosting(tmp_path / "host") as (url, _):
            visitor.devtools("Storage.overrideQuotaForOrigin", origin=url, quotaSize=1)
            browser.get(url)
            visitor.sees("storage is full or blocked").js("heed.click()")
            visitor.tap("Other games", "Scoreboards").sees("<b>Bo").tap("Back")
            for game, kind in (("Dungeon", "dungeon"), ("Cave", "cave"), ("Visual novel", "story")):
                visitor.tap(game)
                until(partial(shows, f"[data-kind={kind}]"))
                visitor.type("qg")
            visitor.tap("Siege")
            until(partial(shows, "[data-kind=siege_map]"))
            visitor.type("qqn").tap("Begin")
            until(lambda: visitor.js("return [...document.images].some(e => /media/.test(e.src) && e.width)"))
            visitor.type("q").sees("New journey").type("o")
            visitor.tap(selector="[data-act='previous language']").sees("语言").tap("返回")
            visitor.js("document.getElementById('switch').click()")
            for line, answer in (("", "4. 其他游戏"), ("4\n", "3. 文字冒险"), ("3\n", "盖子")):
                visitor.type(line).sees(answer)
            assert not visitor.has_snapshot()
    assert [each for each in browser.get_log("browser") if each["level"] == "SEVERE"] == []

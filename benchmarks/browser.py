"""The exported game in Chromium: its weight, its start, and the time from a tap to its frame."""

import gzip
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

import battle_keys
from harness import Program, Result
from terminal import GAME, endless_walk, key_to_frame

sys.path.append(str(Path(__file__).parents[1]))

from tests.support.browsers import PHONE, Visitor, chromium, export, hosting
from tests.support.program import until

STARTS, KEYS, TAPS = 5, 100, 24
_BARE_WORKER = """import {{ loadPyodide }} from "./{0}/pyodide.js"; import core from "./{0}/pyodide.asm.js";
await loadPyodide({{ createPyodideModule: core }}); postMessage(0);"""
_BARE_PAGE = """<p id="loading"></p><script>
new Worker("bare.js", { type: "module" }).onmessage = () => (loading.hidden = true)</script>"""
#: `#loading` is hidden as the game's first answer is drawn.
_WATCH = """window.when = (selector) => new Promise((done) => {
  const look = () => document.querySelector(selector) && (watcher.disconnect(), done(performance.now()));
  const watcher = new MutationObserver(look);
  watcher.observe(document, { childList: true, subtree: true, attributes: true }); look() });
window.answering = when("#loading[hidden]");
window.Worker = class extends Worker {
  postMessage(request) { window.game ??= this; window.asked = true; super.postMessage(request) } }"""
#: From the input until its frame is laid out, or null if it changed nothing. Like the terminal's figure, it
#: leaves out the display.
_TIME_AN_ANSWER = """return new Promise((done) => {
  let seconds = null;
  const hear = ({ data }) => {
    if (data.type === "Answered") game.removeEventListener("message", hear), done(seconds);
    if (!data.screens?.some((each) => each.view)) return;
    document.body.offsetHeight;
    seconds = (performance.now() - start) / 1000 };
  game.addEventListener("message", hear);
  asked = false;
  const start = performance.now();
  INPUT;
  if (!asked) game.removeEventListener("message", hear), done(null) })"""
_KEY = "document.body.dispatchEvent(new KeyboardEvent('keydown', { key: arguments[0], bubbles: true }))"
_TAP = """const [clientX, clientY] = arguments, tap = { clientX, clientY, detail: 1, bubbles: true };
document.elementFromPoint(clientX, clientY).dispatchEvent(new MouseEvent("click", tap))"""
#: On the field of a phone. Each tap is on another spot, and so asks what is there.
_SPOTS = [(x, y) for y in (220, 280, 340) for x in (100, 190, 280)]
_TIME_A_CHOICE = """const start = performance.now();
document.querySelector(`.screen:last-child [data-act="${arguments[0]}"]`).click();
return when(arguments[1]).then((end) => end - start)"""
_CHOICES = {"new": "[data-act=begin]", "begin": "[data-kind=story]", "continue": "[data-kind=story]"}


def _visitor(browser: Any) -> Visitor:
    visitor = Visitor(browser, PHONE, touch=True)
    visitor.on_each_page(_WATCH)
    return visitor


def _visit(visitor: Visitor, url: str) -> float:
    """The seconds until the game answers."""
    visitor.browser.get("about:blank")
    time.sleep(0.3)
    visitor.browser.get(url)
    return float(visitor.js("return answering")) / 1000


def _choose(visitor: Visitor, action: str) -> float:
    time.sleep(0.5)  # a quicker tap would be taken for a repeat
    return float(visitor.js(_TIME_A_CHOICE, action, _CHOICES[action])) / 1000


def _weight(site: Path, asked: list[str]) -> int:
    files = (site / (path[1:] or "index.html") for path in set(asked))
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def _weights(site: Path) -> Iterator[Result]:
    """The runtime is held back until the title has been tapped."""
    with hosting(site, gate=(gate := threading.Event())) as (url, asked), chromium() as browser:
        browser.get(url)
        visitor = _visitor(browser).tap("New journey")
        until(lambda: visitor.js("return document.querySelector('.backdrop').complete"))
        early = list(asked)
        gate.set()
        visitor.sees("Begin")
    yield Result("KB until the title, gzipped", _weight(site, early) / 1e3, 300, "and its tap was kept")
    fetched = set(asked[: [*asked, "/service-worker.js"].index("/service-worker.js")])  # which follows play
    fetched = [path for path in fetched if not path.startswith("/media/")]  # which play does not wait for
    yield Result("MB before play, gzipped", _weight(site, fetched) / 1e6, 9, f"{len(fetched)} files")


def _first_visits(url: str) -> Result:
    """Each has a new browser, and taps at once."""
    rounds = []
    for _ in range(STARTS):
        with chromium() as browser:
            bare = _visit(_visitor(browser), f"{url}/bare.html")
        with chromium() as browser:
            visitor = _visitor(browser)
            rounds.append((_visit(visitor, url), bare, _choose(visitor, "new"), _choose(visitor, "begin")))
    game, bare, new, begin = map(median, zip(*rounds, strict=True))
    result = Result.of("A first visit until play, against a bare Pyodide", game, bare, 1.3)
    return result._replace(detail=f"{result.detail}; New journey at once {new:.2f} s, Begin {begin:.2f} s")


def _later_visits(url: str) -> Result:
    """The bare Pyodide has the same browser, and so its caches too."""
    with chromium() as browser:
        _visit(visitor := _visitor(browser), url)
        until(visitor.has_snapshot, longest_pause=0.5)
        new, begin = _choose(visitor, "new"), _choose(visitor, "begin")
        until(lambda: any("/saves/" in path for path in visitor.stored()))
        rounds = [
            (_visit(visitor, f"{url}/bare.html"), _visit(visitor, url), _choose(visitor, "continue"))
            for _ in range(STARTS)
        ]
    bare, game, resume = map(median, zip(*rounds, strict=True))
    result = Result.of("A later visit until play, against a bare Pyodide", game, bare, 0.7)
    prepared = f"Continue {resume:.2f} s; once prepared, New journey {new:.2f} s, Begin {begin:.2f} s"
    return result._replace(detail=f"{result.detail}; {prepared}")


def _start_up(scratch: Path) -> Iterator[Result]:
    export(site := scratch / "game")
    (site / "bare.html").write_text(_BARE_PAGE)
    (site / "bare.js").write_text(_BARE_WORKER.format(next(site.glob("runtime-*")).name))
    yield from _weights(site)
    with hosting(site) as (url, _asked):
        yield _first_visits(url)
        yield _later_visits(url)


def _in_page(visitor: Visitor, script: str, *arguments: object) -> float | None:
    time.sleep(0.02)
    seconds: float | None = visitor.js(_TIME_AN_ANSWER.replace("INPUT", script), *arguments)
    return seconds


def _in_terminal(terminal: Program, key: str) -> float | None:
    with suppress(TimeoutError):  # a key that changes nothing paints nothing
        return key_to_frame(terminal, key.encode(), 0.2)
    return None


def _taps(place: str, work: Path, kind: str, sign: bytes, keys: str) -> Result:
    """The worse of taps on the field, and of the very keys that the terminal gets."""
    (work / "project.toml").write_text('rules = "rules.toml"\n')
    export(site := work.with_name(f"{work.name}-site"), work)
    (work / "project.toml").unlink()  # with which the terminal would open on a title screen
    command = [*GAME, "play", "--seed=1", f"--rules={work}/rules.toml", f"--story={work}/story.txt"]
    with hosting(site) as (url, _asked), chromium() as browser, Program(command) as terminal:
        _visit(visitor := _visitor(browser), url)
        until(visitor.has_snapshot, longest_pause=0.5)  # so that the two have the machine to themselves
        visitor.tap("Begin").js(f"return when('[data-kind={kind}]')")
        terminal.read_until(sign)
        terminal.mark_frames()
        time.sleep(2)  # for a battle to open
        pairs = [
            (_in_page(visitor, _KEY, key), _in_terminal(terminal, key)) for key in islice(cycle(keys), KEYS)
        ]
        taps = []
        for spot in islice(cycle(_SPOTS), TAPS):
            time.sleep(0.31)  # a quicker tap would be taken for a repeat
            taps.append(_in_page(visitor, _TAP, *spot))
    key, yardstick, tap = (median(filter(None, times)) for times in (*zip(*pairs, strict=True), taps))
    result = Result.of(f"Tap to frame {place}, against the terminal", max(tap, key), yardstick, 2)
    return result._replace(detail=f"{result.detail}; a tap {tap * 1000:.3g} ms, a key {key * 1000:.3g} ms")


def _play(scratch: Path) -> Iterator[Result]:
    (walk := scratch / "walk").mkdir()
    endless_walk(walk)
    yield _taps("on the road", walk, "road", b"travel", "ddddddwwww")
    (fights := scratch / "fights").mkdir()
    (fights / "rules.toml").write_text(battle_keys.RULES)
    (fights / "story.txt").write_text(battle_keys.SCRIPT + "travel\n")  # which makes it a journey
    yield _taps("in a battle", fights, "battle", b"Standing room only", "wydkrsakkr")


def measure(scratch: Path) -> Iterator[Result]:
    yield from _start_up(scratch)
    yield from _play(scratch)

"""The exported game in Chromium: its weight, its start, and the time from a tap to its frame."""

import gzip
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from harness import Result

sys.path.append(str(Path(__file__).parents[1]))

from tests.support.browsers import PHONE, Visitor, chromium, export, hosting
from tests.support.program import until

STARTS, TAPS = 5, 60
_BARE_WORKER = """import {{ loadPyodide }} from "./{0}/pyodide.js"; import core from "./{0}/pyodide.asm.js";
await loadPyodide({{ createPyodideModule: core }}); postMessage(0);"""
_BARE_PAGE = """<p id="loading"></p><script>
new Worker("bare.js", { type: "module" }).onmessage = () => (loading.hidden = true)</script>"""
#: `#loading` is hidden as the game's first answer is drawn.
_WATCH = """window.when = (selector) => new Promise((done) => {
  const look = () => document.querySelector(selector) && (watcher.disconnect(), done(performance.now()));
  const watcher = new MutationObserver(look);
  watcher.observe(document, { childList: true, subtree: true, attributes: true }); look() });
window.answering = when("#loading[hidden]")"""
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


def measure(scratch: Path) -> Iterator[Result]:
    yield from _start_up(scratch)

"""A crowded siege in Chromium, under Pyodide: its frames, its rules, and exact presses meanwhile."""

import random
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from harness import Result

sys.path.append(str(Path(__file__).parents[1]))

from fission.authoring.export.runtime import Runtime
from fission.authoring.export.site import gather
from fission.authoring.export.writing import write_site
from fission.modes.siege.setup import SiegeSetup
from fission.session.session import Session
from fission.siege.charts import Note
from fission.siege.field import CELLS
from fission.siege.state import Enemy
from fission.ui.browser.page import site_files
from tests.support.browsers import RUNTIME, Visitor, chromium, hosting
from tests.support.drummers import drum
from tests.support.program import until

ENEMIES, TOWERS, FROM_MS, SECONDS = 100, 30, 30_000, 20
#: Put before the worker's script. It times all that lies between a request and its frame.
_TIME_THE_WORKER = b"""{ const [encode, post] = [JSON.stringify, postMessage]; let began = 0;
JSON.stringify = (...given) => { began = performance.now(); return encode(...given); };
self.postMessage = (reply) =>
  post({ ...reply, took: reply.type === "Frame" ? performance.now() - began : 0 }); }
"""
_WATCH = """window.seen = { frames: 0, worked: 0, fewest: Infinity, verdicts: [] };
(function count() { seen.frames++; requestAnimationFrame(count); })();
window.Worker = class extends Worker { constructor(...given) { super(...given);
  this.addEventListener("message", ({ data }) => { const view = data.screens?.[0]?.view;
    seen.worked += data.took;
    if (!view?.field) return;
    seen.fewest = Math.min(seen.fewest, view.field.foes.length);
    for (const each of view.flashes) if ("lane" in each) seen.verdicts.push(each.type); }); } }"""
#: The field's width, and the height that gives as many pixels as it and the lanes have.
_MOVING_AREA = """const all = [...document.querySelectorAll(".air, .lane canvas")];
const pixels = all.reduce((sum, each) => sum + each.width * each.height, 0);
return [all[0].width, Math.round(pixels / all[0].width)]"""
#: A ground and the sprites, in a page that has nothing else.
_BARE_LOOP = """const [count, width, height] = arguments;
const picture = (width, height, radius) => {
  const made = Object.assign(document.createElement("canvas"), { width, height });
  const pen = made.getContext("2d");
  pen.arc(width / 2, height / 2, radius, 0, 7); pen.fill(); return made; };
const [canvas, ground] = [picture(width, height, width), picture(width, height, width)];
const sprite = picture(width / 20, width / 20, width / 44);
const pen = document.body.appendChild(canvas).getContext("2d");
(function frame(now) { pen.drawImage(ground, 0, 0);
  for (let n = 0; n < count; n++)
    pen.drawImage(sprite, Math.round(n * 97 + now / 10) % width, (n * 53) % height);
  requestAnimationFrame(frame); })(0)"""


def _crowded(path: Path) -> list[Note]:
    """Save a siege with sturdy, wounded enemies along its road. Returns the notes that are to be played."""
    session = Session.new(SiegeSetup.choose(1, 3, "hard", ["defence"]))
    game, dice = session.game, random.Random(1)
    game.state.lives = 10**6
    game.apply(f"advance {FROM_MS}")
    while any(game.notes_until(game.state.ms)):  # a note that is already due could not be played exactly
        game.apply("advance 10")
    game.state.money = 10**6
    ground = [cell for cell in CELLS if cell not in game.stage.path and cell not in game.defence.towers]
    for n, cell in enumerate(dice.sample(ground, TOWERS - len(game.state.towers))):
        game.defence.build(list(game.stage.towers)[n % 4], cell)
    game.state.money, game.state.enemies, road = 0, {}, game.defence.route
    game.state.spawned = len(game.stage.spawns)
    for n in range(ENEMIES):
        at = dice.randrange(len(road) - 30)
        full = 10**9 * (1 + (n % 4 == 0))
        game.state.enemies[-n - 1] = Enemy("tank", 10**9, 0, *road[at : at + 2], dice.randrange(64_000), full)
    path.write_bytes(session.saved_copy())
    return [note for note, _held in game.notes_until(FROM_MS + 1000 * SECONDS)]


def _seconds_a_frame(visitor: Visitor, meanwhile: Callable[[], object]) -> float:
    """All that the page's main thread does, by its own processor time: scripts, layout and painting."""

    def reading() -> tuple[float, int]:
        metrics = {
            each["name"]: each["value"] for each in visitor.devtools("Performance.getMetrics")["metrics"]
        }
        return metrics["TaskDuration"], visitor.js("return seen.frames")

    visitor.devtools("Performance.enable", timeDomain="threadTicks")
    before, _result, after = reading(), meanwhile(), reading()
    visitor.devtools("Performance.disable")
    return (after[0] - before[0]) / (after[1] - before[1])


def measure(scratch: Path) -> Iterator[Result]:
    files = site_files(gather(None, Runtime(RUNTIME)))
    worker = next(name for name in files if name.endswith("/worker.js"))
    write_site(scratch / "site", files | {worker: _TIME_THE_WORKER + files[worker], "bare.html": b"<body>"})
    notes = sorted(_crowded(scratch / "crowd.json"))
    with hosting(scratch / "site") as (url, _asked), chromium() as browser:
        visitor = Visitor(browser)
        visitor.on_each_page(_WATCH)
        browser.get(url)
        visitor.tap("Load", "Open a file")
        time.sleep(1)
        browser.find_element("id", "picker").send_keys(str(scratch / "crowd.json"))
        visitor.tap("Begin")
        until(lambda: visitor.js("return document.querySelector('.count').dataset.seconds"))
        drum(visitor, notes)
        time.sleep(3)  # of the countdown
        began, worked = time.perf_counter(), visitor.js("return seen.worked")
        ours = _seconds_a_frame(visitor, lambda: time.sleep(SECONDS))
        seconds, seen = time.perf_counter() - began, visitor.js("return seen")
        visitor.js("return drummed")
        assert "Paused" not in visitor.text
        time.sleep(2)  # for the last answers
        verdicts = visitor.js("return seen.verdicts")
        size = visitor.js(_MOVING_AREA)
        browser.get(f"{url}/bare.html")
        visitor.js(_BARE_LOOP, ENEMIES + TOWERS, *size)
        bare = _seconds_a_frame(visitor, lambda: time.sleep(5))
    assert seen["fewest"] >= ENEMIES * 0.95
    yield Result.of("A frame of 100 enemies and 30 towers", ours, bare, 2)
    yield Result.of(
        "The rules and the view, against real time", (seen["worked"] - worked) / 1000, seconds, 0.5
    )
    judged = sum(1 + (note.end is not None) for note in notes)
    perfect = verdicts[:judged].count("perfect")
    yield Result(
        "Exact presses that were Perfect", perfect / judged, 1, f"{perfect} of {judged}", at_least=True
    )

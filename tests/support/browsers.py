"""Real Chromium, a static host on loopback, and a visitor who uses an exported site as a person would."""

import os
import shutil
import sys
import threading
import time
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

from selenium import webdriver

from fission.authoring.export.runtime import Runtime
from fission.authoring.export.site import gather
from fission.authoring.export.work import choose
from fission.authoring.export.writing import write_site
from fission.ui.browser.page import site_files
from tests.support.program import until

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
DRIVER = shutil.which("chromedriver")
SIZES = PHONE, SIDEWAYS, DESKTOP = (375, 667), (667, 375), (1200, 800)
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
#: Fetched once for each virtual environment.
RUNTIME = Path(sys.prefix) / "browser-runtime"
#: In JavaScript, the address under which an exported page keeps its snapshot.
SNAPSHOT = "new URL('snapshot', document.querySelector('script[src]').src)"
_FLAGS = (
    "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
    " disable-extensions disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"
)
#: The middle of the first thing that can be pressed and has this text or name, or matches this selector.
_FIND = """const [text, selector] = arguments;
const all = [...document.querySelectorAll(selector ?? 'button, a, [role=button]')]
  .filter(e => !e.closest('[inert]') && e.checkVisibility());
const names = e => [e.innerText?.trim(), e.ariaLabel];
const found = all.find(e => names(e).includes(text)) ?? all.find(e => names(e).join().includes(text));
found?.scrollIntoView({block: 'nearest'});
const box = found?.getBoundingClientRect(); return box && [box.x + box.width / 2, box.y + box.height / 2]"""
#: Targets that are too small, and things that stick out of the window and cannot be scrolled to.
_MISFITS = """
for (const each of document.getAnimations()) if (each.effect.getTiming().iterations <= 1) each.finish();
const scrolls = e => e && (/auto|scroll/.test(getComputedStyle(e).overflow) || scrolls(e.parentElement));
const parts = screens.lastElementChild.querySelectorAll('button, a, input, [role=button], p, h1, h2');
return [...parts].flatMap(e => {
  const {left, top, right, bottom, width, height} = e.getBoundingClientRect();
  if (!e.checkVisibility() || e.closest('.unseen, [inert]')) return [];
  const small = !e.matches('p, h1, h2, p *') && Math.min(width, height) < 43.5;
  const out = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  const told = `${e.outerHTML.slice(0, 120)} ${[left, top, width, height]}`;
  return small || (out && !scrolls(e)) ? [told] : []})"""
#: By then the page has taken its new layout. A tab that is not in front draws no frames.
_TWO_FRAMES = """return document.hidden ||
  new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"""
_AXE = """return axe.run({resultTypes: ['violations']}).then(found => found.violations
  .filter(each => ['serious', 'critical'].includes(each.impact))
  .map(each => `${each.id}: ${each.nodes[0].html.slice(0, 160)}`))"""
#: Longer than the page takes a tap to be a repeat of the last.
_READING_SECONDS = 0.47
_STORED = """const done = asked => new Promise(resolve => asked.onsuccess = () => resolve(asked.result));
return indexedDB.databases().then(async ([{name} = {}]) => {
  if (!name) return [];
  const base = await done(indexedDB.open(name)), stores = [...base.objectStoreNames];
  const keysOf = each => done(base.transaction(each).objectStore(each).getAllKeys());
  const keys = await Promise.all(stores.map(keysOf)); base.close(); return keys.flat()})"""


@cache
def unpacked_runtime():
    runtime = Runtime(RUNTIME)
    return SimpleNamespace(files=runtime.files().copy, libraries=runtime.libraries().copy)


def fetched_runtime():
    unpacked_runtime()
    return RUNTIME


def export(out, work=None, scores="", title=None):
    write_site(out, site_files(gather(work and choose(str(work), title), unpacked_runtime(), scores)))


def unpacked(chosen, root):
    """Lay a work's files out as the page finds them."""
    for name, data in chosen.files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return root


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = CHROMIUM
    for flag in [*_FLAGS.split(), "window-size=1200,800", *["no-sandbox"] * (os.geteuid() == 0)]:
        options.add_argument(f"--{flag}")
    return webdriver.Chrome(options, webdriver.ChromeService(DRIVER))


class _Quiet(SimpleHTTPRequestHandler):
    def send_head(self):
        if self.server.gate and self.path.endswith((".wasm", ".zip", ".asm.js")):
            self.server.gate.wait()
        return super().send_head()

    def log_request(self, code="-", size="-"):
        self.server.asked.append(self.path)

    def log_error(self, *args):
        pass


@contextmanager
def hosting(folder, port=0, gate=None):
    """Yields its URL, and the paths that it has served. The runtime waits for the event `gate`."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(_Quiet, directory=folder)) as server:
        server.asked, server.gate = [], gate
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", server.asked
        finally:
            if gate:
                gate.set()
            server.shutdown()


class Visitor:
    def __init__(self, browser, size=DESKTOP, *, touch=False):
        self.browser = browser
        self.touch = touch
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=touch)
        self.resize(*size)

    def devtools(self, command, **arguments):
        return self.browser.execute_cdp_cmd(command, arguments)

    def js(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def on_each_page(self, script):
        self.devtools("Page.addScriptToEvaluateOnNewDocument", source=script)

    def resize(self, width, height):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": self.touch}
        self.devtools("Emulation.setDeviceMetricsOverride", **metrics)
        self.js(_TWO_FRAMES)

    @property
    def text(self):
        return self.js("return document.body.innerText")

    def stored(self):
        """The paths of the files that have reached the browser's storage."""
        return self.js(_STORED)

    def has_snapshot(self):
        return self.js(f"return caches.match({SNAPSHOT}).then(Boolean)")

    def misfits(self):
        """What is too small to tap, or is cut off."""
        return self.js(_MISFITS)

    def barriers(self):
        """What axe-core finds serious."""
        if not self.js("return !!window.axe"):
            self.devtools("Runtime.evaluate", expression=AXE.read_text())
        return self.js(_AXE)

    def errors(self):
        return [each["message"] for each in self.browser.get_log("browser") if each["level"] == "SEVERE"]

    def compose(self, spelling, text):
        """As an IME types."""
        self.devtools("Input.imeSetComposition", text=spelling, selectionStart=0, selectionEnd=0)
        self.devtools("Input.insertText", text=text)
        return self

    def sees(self, *texts):
        """Waits for any of them."""
        try:
            until(lambda: any(map(self.text.__contains__, texts)), longest_pause=0.5)
        except Exception as error:
            raise AssertionError(f"none of {texts} came in:\n{self.text}") from error
        return self

    def place_of(self, text="", selector=None):
        return self.js(_FIND, text, selector)

    def tap(self, *texts, selector=None):
        """Wait for each button in turn, take the time to read it, and tap it."""
        for text in texts or [""]:
            try:
                until(partial(self.place_of, text, selector), longest_pause=0.5)
            except Exception as error:
                raise AssertionError(
                    f"nothing to tap is called {text or selector} in:\n{self.text}"
                ) from error
            time.sleep(_READING_SECONDS)
            self.tap_at(*self.place_of(text, selector))
        return self

    def tap_at(self, x, y):
        if self.touch:
            self.devtools("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
            self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        else:
            for kind in ("mousePressed", "mouseReleased"):
                self.devtools("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def swipe(self, start, end):
        for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            self.devtools(
                "Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": y} for x, y in points]
            )
        return self

    def type(self, keys):
        webdriver.ActionChains(self.browser).send_keys(keys).perform()  # to whatever has the focus
        return self

"""Real Chromium, a static host on loopback, and a visitor who uses an exported site as a person would."""

import os
import shutil
import sys
import threading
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
PHONE, DESKTOP = (375, 667), (1200, 800)
#: Fetched once for each virtual environment.
RUNTIME = Path(sys.prefix) / "browser-runtime"
_FLAGS = (
    "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
    " disable-extensions disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"
)
#: The middle of the last place where the cells show a text.
_FIND = """const rows = [...document.querySelectorAll('#rows div')];
const row = rows.findLast(e => e.textContent.includes(arguments[0]));
if (!row) return null;
let at = row.textContent.indexOf(arguments[0]) + (arguments[0].length >> 1);
const span = [...row.children].find(e => (at -= e.textContent.length) < 0), range = new Range();
range.setStart(span.firstChild, at + span.textContent.length);
range.setEnd(span.firstChild, at + span.textContent.length + 1);
const box = range.getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]"""
_STORED = """const done = asked => new Promise(resolve => asked.onsuccess = () => resolve(asked.result));
return indexedDB.databases().then(async ([{name} = {}]) => {
  if (!name) return [];
  const base = await done(indexedDB.open(name)), stores = [...base.objectStoreNames];
  const keysOf = each => done(base.transaction(each).objectStore(each).getAllKeys());
  const keys = await Promise.all(stores.map(keysOf)); base.close(); return keys.flat()})"""


@cache
def _unpacked_runtime():
    runtime = Runtime(RUNTIME)
    return SimpleNamespace(files=runtime.files().copy, libraries=runtime.libraries().copy)


def fetched_runtime():
    _unpacked_runtime()
    return RUNTIME


def export(out, work=None, scores="", title=None):
    write_site(out, site_files(gather(work and choose(str(work), title), _unpacked_runtime(), scores)))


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
    def log_request(self, code="-", size="-"):
        self.server.asked.append(self.path)

    def log_error(self, *args):
        pass


@contextmanager
def hosting(folder, port=0):
    """Yields its URL, and the paths that have been asked for."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(_Quiet, directory=folder)) as server:
        server.asked = []
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", server.asked
        finally:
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

    @property
    def text(self):
        return self.js("return document.body.innerText")

    def stored(self):
        """The paths of the files that have reached the browser's storage."""
        return self.js(_STORED)

    def fills(self, width, height):
        """Waits until the cells fill a window of this size, and nothing sticks out."""

        def filled():
            box = self.js("return rows.getBoundingClientRect()")
            sideways = self.js("return document.documentElement.scrollWidth")
            return width - 20 < box["right"] <= sideways == width and height - 40 < box["bottom"] <= height

        until(filled)
        return self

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

    def tap(self, *texts):
        for text in texts:
            self.sees(text).tap_at(*self.js(_FIND, text))
        return self

    def tap_first(self, *texts):
        """The first of them that is on show, if any is."""
        if place := next(filter(None, (self.js(_FIND, text) for text in texts)), None):
            self.tap_at(*place)

    def tap_at(self, x, y):
        if self.touch:
            self.devtools("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
            self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        else:
            for kind in ("mousePressed", "mouseReleased"):
                self.devtools("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def type(self, keys):
        webdriver.ActionChains(self.browser).send_keys(keys).perform()  # to whatever has the focus
        return self

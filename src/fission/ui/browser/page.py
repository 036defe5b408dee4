"""Fills in the page's own files for an export or for `fission serve`."""

import json
import re
from hashlib import sha256
from pathlib import Path
from posixpath import normpath

import msgspec

from fission.authoring.export.site import GAME_ID, Parts
from fission.authoring.export.writing import zipped
from fission.files.folders import PACKAGE
from fission.files.markup import render
from fission.ui.browser.early_title import early_titles
from fission.ui.present.siege.looks import sprites
from fission.ui.text.i18n import LANGUAGES, N_, _, language_in_use, use_language

INDEX = "index.html"
_STATIC = Path(__file__).with_name("static")
_ART = _STATIC / "art"
#: These are inside the page, for the title.
_FIRST_STYLES = [_STATIC / name for name in ("style.css", "screens/story/layers.css", "screens/title.css")]
_IMPORT = re.compile(r'^import [^;]*?"(\.[^"]+)";', re.MULTILINE)
_SERVICE_WORKER = "service-worker.js"
#: Pictures and sounds are fetched for offline play after the title, if all are within so many bytes.
_MOST_FETCHED_AHEAD = 50 * 2**20
#: The files whose arrival the progress bar counts.
_COUNTED = (".wasm", ".zip")
_WORDS = {
    "plain": N_("Switch to plain text, for screen readers"),
    "drawn": N_("Switch to the full screen"),
    "command": N_("Type here"),
    "unsaved": N_("This browser's storage is full or blocked. Download a save before you leave."),
    "newer": N_(
        "This browser's saves come from a newer version of the game, and are left as they are. "
        "Download a save before you leave."
    ),
    "framed": N_(
        "Inside another site's page, Safari forgets your saves when it closes. "
        "Play in a tab of its own, or download a save before you leave."
    ),
    "tab": N_("Open in a tab of its own"),
    "elsewhere": N_("The game has moved to another tab."),
    "offline": N_("The link to the server is down. Trying again..."),
    "failed": N_("The game could not be loaded."),
    "large": N_("This file is past the limit of 64 MiB:"),
    "reload": N_("Play here"),
    "retry": N_("Try again"),
    "dismiss": N_("OK"),
    "close": N_("Back"),
}


def _words() -> dict[str, dict[str, str]]:
    """The words that the page needs before the game has loaded, and after it has stopped."""
    words, spoken = {}, language_in_use()
    for language in LANGUAGES:
        use_language(language)
        words[language] = {name: _(text) for name, text in _WORDS.items()}
    use_language(spoken)
    return words


def _scripts() -> dict[str, bytes]:
    """The page's own files. The small pictures travel as one, and the title's come before them."""
    pictures = {
        path.relative_to(_ART).with_suffix("").as_posix(): path.read_text("utf-8")
        for path in sorted(_ART.rglob("*.svg"))
        if path.parent.name != "title"
    }
    square = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-32 -32 64 64" width="64" height="64">{}</svg>'
    pictures |= {f"siege/{name}": square.format(group) for name, group in sprites().items()}
    alone = sorted([*_STATIC.rglob("*.js"), *_ART.glob("title/*.svg")])
    files = {path.relative_to(_STATIC).as_posix(): path.read_bytes() for path in alone}
    later = [path for path in sorted(_STATIC.glob("*/**/*.css")) if path not in _FIRST_STYLES]
    return files | {
        "screens.css": b"".join(path.read_bytes() for path in later),
        "art.json": json.dumps(pictures, separators=(",", ":")).encode(),
    }


def _imported_by(names: list[str], scripts: dict[str, bytes]) -> list[str]:
    """Scripts and all that they need, so that a browser can ask for them together."""
    found = list(names)
    for each in found:
        paths = (normpath(f"{each}/../{path}") for path in _IMPORT.findall(scripts[each].decode()))
        found += [path for path in dict.fromkeys(paths) if path not in found]
    return found


def _folder_for(files: dict[str, bytes]) -> str:
    """A folder name that changes with the files, so that no cache ever mixes two versions."""
    return "app-" + sha256(b"".join(files.values())).hexdigest()[:12]


def _index(title: str, app: str, scripts: dict[str, bytes], **site: object) -> bytes:
    return render(
        "ui/browser/static/index.html",
        title=title,
        app=app,
        site={"title": title, "words": _words(), **site},
        unserved=_("If the bar never moves: this page needs JavaScript, and must come from a web server."),
        styles=[path.relative_to(PACKAGE).as_posix() for path in _FIRST_STYLES],
        first=_imported_by(["launch.js", "page.js"], scripts),
    ).encode()


def served_files(title: str, socket: str) -> dict[str, bytes]:
    """The page and its scripts, for a game that runs on the server."""
    app = _folder_for(scripts := _scripts())
    return {f"{app}/{name}": data for name, data in scripts.items()} | {
        INDEX: _index(title, app, scripts, socket=socket)
    }


def site_files(parts: Parts) -> dict[str, bytes]:
    """Every file of an export. The page comes last, so that it never names a file that is not yet there."""
    # Compressed as one, the bundle is a sixth smaller, and is unpacked three times as fast.
    own = _scripts() | {"bundle.zip": zipped({"files.zip": parts.bundle})}
    runtime = next(iter(parts.runtime)).partition("/")[0] + "/"
    app = _folder_for(own | {"runtime": runtime.encode()})  # a snapshot, which is kept there, depends on both
    service_worker = own.pop(_SERVICE_WORKER).decode()
    needed = parts.runtime | {f"{app}/{name}": data for name, data in own.items()}
    index = _index(
        parts.title,
        app,
        own,
        titles=msgspec.json.decode(msgspec.json.encode(early_titles(parts.bundle))),
        id=parts.work_id,
        is_work=parts.work_id != GAME_ID,
        runtime=runtime,
        bundle=f"{app}/bundle.zip",
        bytes=sum(len(data) for name, data in needed.items() if name.endswith(_COUNTED)),
    )
    ahead = {url: len(data) for url, data in parts.media.items() if url not in parts.on_demand}
    wanted = list(ahead) if sum(ahead.values()) <= _MOST_FETCHED_AHEAD else []
    listing = {
        "version": f"{sha256(index).hexdigest()[:12]} {parts.work_id}",
        "needed": list(needed),
        "wanted": wanted,
    }
    service_worker = service_worker.replace('JSON.parse("{}")', json.dumps(listing))
    return needed | parts.media | {_SERVICE_WORKER: service_worker.encode(), INDEX: index}

"""Gets Pyodide and the wheels that run on it, at pinned versions, and keeps them in a cache."""

import io
import json
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable
from fnmatch import fnmatch
from hashlib import sha256
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from fission.authoring.export.writing import zipped
from fission.core.problems import bad_input, message
from fission.files.text import is_file, read_bytes
from fission.files.writing import write_atomically

_PYODIDE, _PYTHON, _PLATFORM = "314.0.8", "3.14", "pyemscripten_2026_0_wasm32"
_SECONDS = 600
_LARGEST = 32 * 2**20


class Pin(NamedTuple):
    file: str
    sha256: str
    kept: tuple[str, ...] = ()  # of a wheel, the members that the page needs


PYODIDE = Pin(f"pyodide-{_PYODIDE}.tgz", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")
WHEELS = (
    Pin(
        f"msgspec-0.23.0-cp314-cp314-{_PLATFORM}.whl",
        "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
        ("*.py", "*.so"),
    ),
    Pin(
        "babel-2.19.0-py3-none-any.whl",
        "6d49734aed1d595b2c065d012174df8c83964692f26fc461702281634dd7555b",
        ("*.py", "babel/global.dat", "*/root.dat", "*/en.dat", "*/en_US*.dat", "*/zh.dat", "*/zh_Hans*.dat"),
    ),
    Pin(
        "rich-15.0.0-py3-none-any.whl",
        "33bd4ef74232fb73fe9279a257718407f169c09b78a87ad3d296f548e27de0bb",
        ("rich/__init__.py", "rich/_extension.py", "rich/cells.py", "rich/_unicode_data/*.py"),
    ),
    Pin(
        "filelock-4.7.0-py3-none-any.whl",
        "4683ff145006a0a568ae9ebcacedab5b7c36974ff1852beb8d24eb543b68769b",
        ("*.py",),
    ),
    Pin(
        "platformdirs-4.16.0-py3-none-any.whl",
        "b1e850499b77dd0c1d949a34c72f54efa964c59e66eb94bcc9ea05ceeb33dc18",
        ("*.py",),
    ),
)
#: Large parts of the standard library that nothing in a page imports. A work's scripts can import nothing.
UNUSED = {
    *("_pyrepl", "bdb", "cProfile", "doctest", "ftplib", "http", "imaplib", "mailbox", "modulefinder"),
    *(
        "multiprocessing",
        "optparse",
        "pdb",
        "pickletools",
        "plistlib",
        "poplib",
        "profile",
        "pstats",
        "pydoc",
    ),
    *("smtplib", "socketserver", "trace", "unittest", "wsgiref", "xmlrpc"),
}
_NOTICE = f"""Pyodide {_PYODIDE} is under the Mozilla Public License 2.0. Its source is at https://github.com/pyodide/pyodide
It holds CPython, which is under the Python Software Foundation License.
The licences of the other libraries are inside bundle.zip.
"""


class Runtime:
    def __init__(
        self, cache: Path, source: str | None = None, fetching: Callable[[str], None] = print
    ) -> None:
        """`source` is a folder or a URL that has the files under their own names."""
        self._cache = cache
        self._source = source
        self._fetching = fetching

    def files(self) -> dict[str, bytes]:
        """Pyodide, as a site holds it. Many hosts give no type to `.mjs`, so its modules end in `.js`."""
        with tarfile.open(fileobj=io.BytesIO(self._get(PYODIDE))) as package:
            members = {
                Path(each.name).name: file.read() for each in package if (file := package.extractfile(each))
            }
        lock = json.loads(members["pyodide-lock.json"]) | {"packages": {}}
        files = {
            name.replace(".mjs", ".js"): members[name]
            for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
        }
        files |= {"pyodide-lock.json": json.dumps(lock).encode(), "NOTICE.txt": _NOTICE.encode()}
        files["python_stdlib.zip"] = _without_unused(files["python_stdlib.zip"])
        folder = f"runtime-{_PYODIDE}-{sha256(files['python_stdlib.zip']).hexdigest()[:6]}"
        return {f"{folder}/{name}": data for name, data in files.items()}

    def libraries(self) -> dict[str, bytes]:
        files = {}
        for pin in WHEELS:
            with zipfile.ZipFile(io.BytesIO(self._get(pin))) as wheel:
                for name in wheel.namelist():
                    if any(fnmatch(name, pattern) for pattern in (*pin.kept, "*/LICENSE*")):
                        files[name] = wheel.read(name)
        return files | _yaml()

    def _get(self, pin: Pin) -> bytes:
        kept = self._cache / pin.file
        if is_file(kept) and sha256(data := read_bytes(kept)).hexdigest() == pin.sha256:
            return data
        self._fetching(pin.file)
        origin = self._source and f"{self._source.rstrip('/')}/{pin.file}"
        data = _from_source(origin) if origin else _from_registry(pin)
        if sha256(data).hexdigest() != pin.sha256:
            wrong = message(
                "this is not the file that was expected, whose SHA-256 is {digest}", digest=pin.sha256
            )
            raise bad_input(origin or pin.file, None, wrong)
        write_atomically(kept, data, keep_previous=False)
        return data


def _without_unused(library: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(library)) as archive:
        names = (name for name in archive.namelist() if re.split(r"[./]", name)[0] not in UNUSED)
        return zipped({name: archive.read(name) for name in names})


def _yaml() -> dict[str, bytes]:
    """Our own copy of PyYAML, which reads Quaver's charts. It works without its compiled part."""
    listed = metadata.files("PyYAML") or []
    kept = (each for each in listed if fnmatch(str(each), "yaml/*.py") or each.name == "LICENSE")
    return {str(each): each.read_binary() for each in kept}


def _from_source(origin: str) -> bytes:
    """Read a file from its path or its URL. Raises `BadInput`."""
    if "://" not in origin:
        return read_bytes(Path(origin))
    import httpx

    data = bytearray()
    try:
        with httpx.stream("GET", origin, follow_redirects=True, timeout=60) as reply:
            for chunk in reply.raise_for_status().iter_bytes():
                data += chunk
                if len(data) > _LARGEST:
                    break
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        reason = str(error).partition("\n")[0]
        raise bad_input(origin, None, message("the system says: {reason}", reason=reason)) from None
    return bytes(data)


def _pip_command(pin: Pin, folder: str) -> list[str]:
    name, version, *_ = pin.file.split("-")
    target = ["--no-deps", "--only-binary=:all:", f"--platform={_PLATFORM}", f"--python-version={_PYTHON}"]
    return [sys.executable, "-m", "pip", "download", *target, f"--dest={folder}", f"{name}=={version}"]


def _npm_command(folder: str) -> list[str]:
    if not (npm := shutil.which("npm.cmd" if platform.system() == "Windows" else "npm")):  # not its script
        lacking = message("this comes through npm; install Node.js, or name a copy with --runtime")
        raise bad_input(PYODIDE.file, None, lacking)
    return [npm, "pack", "--loglevel=error", f"--pack-destination={folder}", f"pyodide@{_PYODIDE}"]


def _from_registry(pin: Pin) -> bytes:
    """Fetch a file through npm or pip, so that their mirrors, proxies and certificates apply."""
    with tempfile.TemporaryDirectory() as folder:
        command = _npm_command(folder) if pin is PYODIDE else _pip_command(pin, folder)
        try:
            done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=_SECONDS)
            reason = " ".join(done.stderr.split())[-300:]
        except (OSError, subprocess.TimeoutExpired) as error:
            reason = str(error)
        if not is_file(Path(folder, pin.file)):
            failed = message(
                "this could not be fetched ({reason}); name a copy with --runtime", reason=reason
            )
            raise bad_input(pin.file, None, failed)
        return read_bytes(Path(folder, pin.file))

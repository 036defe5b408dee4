"""Notices edits of a script and of its catalogs."""

from contextlib import suppress
from pathlib import Path

from fission.files.catalogs import beside


class Watcher:
    def __init__(self, script: Path) -> None:
        self._script = script
        self._stamp: object = None
        self.changed()

    def changed(self) -> bool:
        before = self._stamp
        with suppress(OSError):  # an editor is half-way through replacing it
            files = [path.stat() for path in (self._script, *beside(self._script).values())]
            self._stamp = [(each.st_mtime_ns, each.st_size) for each in files]
        return self._stamp != before

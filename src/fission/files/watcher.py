"""Notices edits of a script, or a folder of scripts, and of its catalogs."""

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
            files = [path.stat() for path in self._files()]
            self._stamp = [(each.st_mtime_ns, each.st_size) for each in files]
        return self._stamp != before

    def _files(self) -> list[Path]:
        script = self._script
        if script.is_dir():
            return sorted(path for pattern in ("**/*.rpy", "*.po", "*.toml") for path in script.glob(pattern))
        return [script, *beside(script).values(), *script.parent.glob("project.toml")]

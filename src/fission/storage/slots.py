"""Gives each running game an autosave that no other running game writes to."""

import re
import secrets
from pathlib import Path
from typing import TYPE_CHECKING

from fission.storage.files import unusable
from fission.storage.folders import data_folder, saves_folder
from fission.storage.saves import AUTOSAVE

if TYPE_CHECKING:
    from filelock import BaseFileLock


def _fresh_name() -> str:
    while (saves_folder() / f"{(name := f'{AUTOSAVE}-{secrets.token_hex(3)}')}.json").exists():
        pass
    return name


class Slot:
    """A journey keeps its slot from one sitting to the next, unless another process holds it."""

    def __init__(self, wanted: str = "") -> None:
        self.name = wanted if re.fullmatch(rf"{AUTOSAVE}-[0-9a-f]{{6}}", wanted) else _fresh_name()
        self._lock: BaseFileLock | None = None

    def claim(self) -> Path:
        """The file to write. The system frees the claim if the process dies. Raises `BadInput`."""
        from filelock import FileLock, Timeout  # slow to import, and not needed to show the title

        while not self._lock:
            path = data_folder() / "locks" / self.name
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                lock = FileLock(path, timeout=0)
                lock.acquire()
                self._lock = lock
            except Timeout:
                self.name = _fresh_name()
            except OSError as error:
                raise unusable(path, error) from None
        return saves_folder() / f"{self.name}.json"

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

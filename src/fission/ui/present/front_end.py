"""What a presenter knows of the front end that draws it."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from fission.core.modes import Mode
from fission.session.settings import SettingsFile
from fission.ui.controls.keys import Keymap

#: The settings for sound.
VOLUMES = ("volume", "music_volume", "effects_volume")


class Transfers(Protocol):
    """Moves files in and out of a place whose folders the player cannot see."""

    #: Where each game is recorded, so that its replay can be offered.
    recording: Path
    #: The work that every save follows. A save's own path may be another machine's, or an older upload's.
    work: str | None

    def download(self, name: str, data: bytes) -> None: ...

    def upload(self, then: Callable[[Path], None]) -> None:
        """Ask the player for a file."""


class FrontEnd:
    #: The rows of its settings menu, by their names in `menus/settings.py`.
    SETTINGS: tuple[str, ...] = ()
    #: The one mode whose saves it can open, if it cannot open all.
    ONLY_MODE: Mode | None = None

    def __init__(self, settings: SettingsFile) -> None:
        self.settings = settings
        self.keys = Keymap(settings.values.keys)
        self.transfers: Transfers | None = None
        #: A web page is left by closing it.
        self.can_quit = True
        #: To be printed once the front end has closed.
        self.exit_messages: list[str] = []
        #: Puts text on the player's clipboard, if this front end can.
        self.clipboard: Callable[[str], None] | None = None
        #: The lines that were last copied. They are printed too, since not every terminal has a clipboard.
        self.copied: list[str] = []

    @property
    def by_taps(self) -> bool:
        """Whether all must be within reach of a finger, and keys need not be named."""
        return False

    def picture_size(self, picture: Path) -> tuple[int, int] | None:
        """A picture's size in pixels, or None if it cannot be read."""
        from fission.files import pictures  # only a work with pictures loads pygame and Pillow

        try:
            return pictures.size_of(picture)
        except pictures.Unreadable:
            return None

    def opaque_parts(self, picture: Path) -> list[tuple[float, float, float, float]]:
        """Boxes around what is not transparent, in shares. Only a front end with a pointer on it has any."""
        return []

    def text_width(self, text: str, size: float, font: str, *, bold: bool = False) -> float:
        """In the pixels of a stage. A front end that draws no letters there has only an estimate."""
        return size * sum(0.55 if letter < "\u1100" else 1 for letter in text)

    def line_height(self, size: float, font: str) -> float:
        return size * 1.2

"""The stack of pages, and all that they share."""

import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from fission.session.settings import SettingsFile
from fission.ui.controls.actions import Action, Input
from fission.ui.present.front_end import VOLUMES
from fission.ui.present.stack import Stack, Stacked
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, action_at, fit, paragraph, to_height
from fission.ui.screens.hints import Hint, key_line
from fission.ui.text.i18n import _

if TYPE_CHECKING:  # the title screen opens without the rules
    from fission.session.session import Session

#: The least room that the pages need.
SMALLEST = Size(80, 24)


class Windows(Protocol):
    """Opens the window from the terminal."""

    def available(self) -> bool: ...

    def siege(self, session: "Session | None") -> None:
        """Play a journey's siege in a window, or with None the story map, until the window closes."""


class Page(Stacked):
    """One screenful. Keys and clicks reach it as actions."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def draw(self, size: Size) -> list[Line]:
        raise NotImplementedError

    def hints(self) -> Sequence[Hint]:
        """The keys that work now."""
        return ()

    def press(self, key: str) -> None:
        """`key` is a character, or a name such as `up` or `enter`."""
        self.act(self.shell.keys.action(key))

    def act(self, action: Input) -> None:
        pass

    def click(self, x: int, y: int) -> None:
        """A click that no span claimed."""

    def scroll(self, rows: int) -> None:
        self.act(Action.SOUTH if rows > 0 else Action.NORTH)

    def paste(self, text: str) -> None:
        pass


class Shell(Stack[Page]):
    SETTINGS = ("language", "tiles", "text_speed", *VOLUMES, "animations", "tips", "skip_unread", "keys")

    def __init__(self, settings: SettingsFile, *, ascii_only: bool = False) -> None:
        super().__init__(settings)
        #: Whether a replay is on show, whose scenes make no sound.
        self.replaying = False
        self.windows: Windows | None = None
        #: The room that the top page was last given.
        self.size = Size(SMALLEST.width, SMALLEST.height - 1)
        self._ascii_only = ascii_only
        encoding, terminal = getattr(sys.__stdout__, "encoding", None) or "", os.environ.get("TERM")
        self._has_unicode = "utf" in encoding.lower() and terminal not in ("dumb", "vt100", "vt220")
        self._frame: list[Line] = []
        self._too_small = False

    @property
    def glyphs(self) -> palette.Glyphs:
        tiles = self.settings.values.tiles
        plain = self._ascii_only or tiles == "ascii" or (tiles == "auto" and not self._has_unicode)
        return palette.ASCII if plain else palette.UNICODE

    @property
    def has_display(self) -> bool:
        return bool(self.windows and self.windows.available())

    def controls(self) -> dict[str, str]:
        """For the placeholders of a sentence: each action's key."""
        return self.keys.labels()

    def hint(self, action: Action, text: str) -> Hint:
        return Hint(self.keys.keys[action], text, action)

    @property
    def top(self) -> Page | None:
        """The page that takes input: none once the last has closed, or while it cannot be seen."""
        return self.pages[-1] if self.pages and not self._too_small else None

    # Input

    def press(self, key: str) -> None:
        if key in ("ctrl+c", "ctrl+q") or (self._too_small and self.keys.action(key) is Action.QUIT):
            self.unwind()
        elif key.startswith("alt+"):  # which is how a terminal reports Esc and then a quick key
            self.press("escape")
            self.press(key.removeprefix("alt+"))
        elif self.top:
            self.top.press(key)

    def click(self, x: int, y: int) -> None:
        if not (self.top and 0 <= y < len(self._frame)):
            return
        if action := action_at(self._frame[y], x):
            self.top.act(action)
        else:
            self.top.click(x, y)

    # Output

    def draw(self, size: Size) -> list[Line]:
        """Exactly `size.height` lines of exactly `size.width` cells."""
        self._too_small = size.width < SMALLEST.width or size.height < SMALLEST.height
        if page := self.top:
            self.size = Size(size.width, size.height - 1)
            lines = [*to_height(page.draw(self.size), self.size.height), key_line(page.hints(), size.width)]
        elif self.pages:
            note = _("The terminal is too small. The game needs {width}x{height}, and will wait.")
            lines = paragraph(note.format(**SMALLEST._asdict()), max(2, size.width), palette.WARNING)
        else:
            lines = []
        self._frame = [fit(line, size.width) for line in to_height(lines, size.height)]
        return self._frame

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
from fission.ui.screens.hints import Hint, button_bar, key_line
from fission.ui.text.controls import NO_KEYS
from fission.ui.text.i18n import _

if TYPE_CHECKING:  # the title screen opens without the rules
    from fission.session.session import Session

#: The least room that the pages need, lying and upright.
SMALLEST, SMALLEST_UPRIGHT = Size(80, 24), Size(40, 30)
_TALL_BUTTONS = 3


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
        #: Whether the player sits at this machine, and so can hear it and see its windows.
        self.has_devices = True
        self.windows: Windows | None = None
        #: Whether the player has fingers and no keys, whatever the width.
        self.touch = False
        #: The room that the top page was last given.
        self.size = Size(SMALLEST.width, SMALLEST.height - 1)
        self._unfolded = False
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
    def by_taps(self) -> bool:
        return self.touch or self.size.narrow

    @property
    def has_display(self) -> bool:
        return bool(self.has_devices and self.windows and self.windows.available())

    def controls(self) -> dict[str, str]:
        """For the placeholders of a sentence: each action's key, or for a finger its button."""
        if not self.touch:
            return self.keys.labels()
        buttons = {"travel": _("travel"), "rest": _("rest"), "bag": _("bag"), "camp": _("camp")}
        quoted = {name: f'"{text}"' for name, text in buttons.items()}
        return self.keys.labels() | quoted | {"move": _("a tap"), NO_KEYS: ""}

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
        action, unfolded = action_at(self._frame[y], x), self._unfolded
        self._unfolded = action is Action.MORE and not unfolded
        if action is Action.MORE or (unfolded and not action):
            return
        if action:
            self.top.act(action)
        else:
            self.top.click(x, y)

    # Output

    def draw(self, size: Size) -> list[Line]:
        """Exactly `size.height` lines of exactly `size.width` cells."""
        self._too_small = size.height < (SMALLEST_UPRIGHT if size.narrow else SMALLEST).height
        self._too_small |= size.width < SMALLEST_UPRIGHT.width
        if self.top:
            lines = self._with_foot(self.top, size)
        elif self.pages:
            note = _("The terminal is too small. The game needs {width}x{height}, and will wait.")
            lines = paragraph(note.format(**SMALLEST._asdict()), max(2, size.width), palette.WARNING)
        else:
            lines = []
        self._frame = [fit(line, size.width) for line in to_height(lines, size.height)]
        return self._frame

    def _with_foot(self, page: Page, size: Size) -> list[Line]:
        buttons = self.touch or size.narrow
        tall = buttons and size.height >= SMALLEST.height - 1 + _TALL_BUTTONS
        self.size = Size(size.width, size.height - (_TALL_BUTTONS if tall else 1))
        body = page.draw(self.size)
        if buttons:
            foot = button_bar(page.hints(), size.width, self.glyphs, tall=tall, unfolded=self._unfolded)
        else:
            foot = [key_line(page.hints(), size.width)]
        return [*to_height(body, size.height - len(foot)), *foot]

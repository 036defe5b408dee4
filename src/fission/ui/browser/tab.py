"""The browser's front end: a stack of pages, each of which gives the JavaScript a view to draw."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import ClassVar, Literal

from msgspec import Struct

from fission.files.bundles import Medium
from fission.session.settings import SettingsFile
from fission.ui.browser.messages import Effect, Measured
from fission.ui.controls.actions import Action
from fission.ui.present.front_end import VOLUMES
from fission.ui.present.presenter import Option
from fission.ui.present.stack import Stack, Stacked
from fission.ui.text.controls import NO_KEYS
from fission.ui.text.i18n import _

#: What Esc, the browser's Back and a tap beside a dialog send to a page that is `closable`.
CLOSE = "close"


class Page(Stacked, ABC):
    """One screenful, or a dialog over one."""

    #: Names the function in `static/screens` that draws it.
    KIND: ClassVar[str]
    #: Whether the page below shows around it.
    is_dialog: ClassVar[bool] = False

    def __init__(self, tab: "Tab") -> None:
        self.tab = tab
        self.id = next(tab.ids)

    @abstractmethod
    def view(self) -> Struct:
        """`scripts/page_types.py` gives the JavaScript the type that a subclass states here."""

    @property
    def shown(self) -> "Page":
        """The page that is drawn in this one's place."""
        return self

    @property
    def closable(self) -> bool:
        return True

    @property
    def keeps_time(self) -> bool:
        """Whether it is following music, and so must not be held up by an autosave."""
        return False

    @property
    def phase(self) -> object:
        """Changes when other things come to be on offer. A tap that was meant for the old ones is dropped."""
        return None

    @property
    def shared(self) -> dict[str, Option]:
        """What can be done in any running game."""
        return {}

    def act(self, action: str) -> None:
        """The action comes from a stranger's browser, and may be any text."""
        if action == CLOSE and self.closable:
            self.tab.pop()

    def press(self, key: str) -> None:
        """`key` is a character, or a name such as `up` or `enter`."""
        if self.closable and self.tab.keys.action(key) in (Action.BACK, Action.QUIT):
            self.act(CLOSE)

    def prose(self) -> list[str]:
        """The page in lines, for the plain form."""
        return []


class Tab(Stack[Page]):
    SETTINGS = ("language", "text_speed", *VOLUMES, "animations", "tips", "skip_unread", "keys")

    def __init__(self, settings: SettingsFile, media: Mapping[Path, Medium]) -> None:
        super().__init__(settings)
        self.can_quit = False
        self.media = media
        self.ids = count(1)
        #: What the page is to do with the next frame.
        self.effects: list[Effect] = []
        #: In CSS pixels.
        self.width, self.height = 1200, 800
        self.layout: Literal["upright", "sideways", "desktop"] = "desktop"
        #: Whether the player has fingers and no keys.
        self.touch = False
        #: By the address of each font that the page has drawn.
        self.measures: dict[str, Measured] = {}

    @property
    def by_taps(self) -> bool:
        return self.touch

    def picture_size(self, picture: Path) -> tuple[int, int] | None:
        return medium.size if (medium := self.media.get(picture)) else None

    def opaque_parts(self, picture: Path) -> list[tuple[float, float, float, float]]:
        return medium.opaque if (medium := self.media.get(picture)) else []

    def measure(self, font: Measured) -> None:
        if not font.font or any(each.url == font.font for each in self.media.values()):
            self.measures[font.font] = font

    def text_width(self, text: str, size: float, font: str, *, bold: bool = False) -> float:
        widths = measured.widths if (measured := self.measures.get(self.url_of(font))) else {}
        unknown = "".join(each for each in text if each not in widths)
        known = sum(widths[each][bold] for each in text if each in widths)
        return size * known + super().text_width(unknown, size, font)

    def line_height(self, size: float, font: str) -> float:
        measured = self.measures.get(self.url_of(font))
        return size * measured.height if measured else super().line_height(size, font)

    def url_of(self, file: str | Path) -> str:
        """Where the page fetches a picture or a sound, or nothing if the site lacks it."""
        return medium.url if (medium := self.media.get(Path(file))) else ""

    def controls(self) -> dict[str, str]:
        """For the placeholders of a sentence: each action's key, or for a finger its button."""
        if not self.touch:
            return self.keys.labels()
        buttons = {"travel": _("travel"), "rest": _("rest"), "bag": _("bag"), "camp": _("camp")}
        quoted = {name: f'"{text}"' for name, text in buttons.items()}
        return self.keys.labels() | quoted | {"move": _("a tap"), NO_KEYS: ""}

"""Screens as they stand now, with every condition tested and every value worked out."""

from collections.abc import Iterator

from msgspec import Struct

from fission.core.values import Value
from fission.story.screens.shown import Shown
from fission.story.screens.tree import Looks
from fission.story.text import Text

BUTTONS = ("button", "textbutton", "imagebutton", "hotspot")
BARS = ("bar", "vbar", "hotbar")


class Gauge(Struct, frozen=True):
    """What a bar shows. One that the reader can move has a `step`."""

    value: float
    low: float
    high: float
    step: float = 0

    @property
    def share(self) -> float:
        return max(0, min(1, (self.value - self.low) / (self.high - self.low))) if self.high > self.low else 0


class Element(Struct):
    kind: str
    key: str  # the same each time that its screen is built
    line: int
    values: dict[str, Value] = {}
    given: dict[str, Value] = {}  # all at once, by `properties`
    looks: Looks = {}  # only where they are asked for
    children: list["Element"] = []
    text: Text | None = None
    hint: Text = Text()  # its tooltip, or else its `alt`
    gauge: Gauge | None = None
    sensitive: bool = True
    selected: bool = False

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Built(Struct, frozen=True):
    shown: Shown
    root: Element
    zorder: float
    scopes: dict[str, dict[str, Value]]  # the names of this screen, and of each that it uses

    @property
    def modal(self) -> bool:
        return bool(self.root.values.get("modal"))

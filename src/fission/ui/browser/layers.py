"""A stage's layers as the page needs them: with addresses in place of files."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from fission.ui.browser.tab import Tab
from fission.ui.present.presenter import Layer

#: A stage's own texts are read as they are if its usual letters come to so many pixels.
_LEGIBLE = {"desktop": 12, "sideways": 15, "upright": 15}


class OwnLook(Struct, frozen=True):
    """Of the title of an author's work."""

    size: tuple[int, int]
    layers: tuple[Layer, ...]  # the project's own title screen, if it has one
    pictures: tuple[Layer, ...]  # that screen without its words and buttons
    font: str


def addressed(tab: Tab, layers: Iterable[Layer]) -> tuple[Layer, ...]:
    return tuple(
        replace(
            each,
            file=each.file and tab.url_of(each.file),
            words=each.words and replace(each.words, font=tab.url_of(each.words.font)),
        )
        for each in layers
    )


def is_legible(tab: Tab, stage: tuple[int, int], letters: float) -> bool:
    """Whether letters of this size on the stage can be read, once it is fitted to the page."""
    return letters * min(tab.width / stage[0], tab.height / stage[1]) >= _LEGIBLE[tab.layout]

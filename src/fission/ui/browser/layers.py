"""A stage's layers as the page needs them: with addresses in place of files."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from fission.ui.browser.tab import Tab
from fission.ui.present.presenter import Layer

if TYPE_CHECKING:  # the title screen opens without the story's modules
    from fission.core.game import Game
    from fission.modes.setup import Setup
    from fission.ui.present.scene.stills import Still

#: A stage's own texts are read as they are if its usual letters come to so many pixels.
_LEGIBLE = {"desktop": 12, "sideways": 15, "upright": 15}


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


def still_in(tab: Tab, setup: "Setup", game: "Game") -> "Still | None":
    """What `still` of `screens/story/layers.js` draws."""
    from fission.ui.present.scene.stills import still_of

    still = still_of(setup, game, tab)
    return still and replace(still, layers=addressed(tab, still.layers))

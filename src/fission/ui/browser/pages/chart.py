"""The chart of where the player has been."""

from msgspec import Struct

from fission.core.grid import Point
from fission.ui.browser.tab import CLOSE, Page, Tab
from fission.ui.controls.actions import Action
from fission.ui.present.presenter import Option
from fission.ui.present.wasteland.chart import chart_title
from fission.ui.present.wasteland.landscape import Expanse, Landscape, place_names
from fission.ui.text.i18n import _, language_in_use
from fission.ui.text.names import capital
from fission.wasteland.game import Wasteland
from fission.wasteland.tiles import Tile

#: The chart reaches so far beyond the start and the player, and at most so far from the player.
_MARGIN, _FURTHEST = 24, Point(360, 90)


class ChartView(Struct, frozen=True):
    title: str
    land: Expanse
    player: Point
    ends: list[Point]  # of the routes
    names: dict[Tile, str]
    zoom: Option
    near: bool


class ChartPage(Page):
    KIND = "chart"

    def __init__(self, tab: Tab, wasteland: Wasteland) -> None:
        super().__init__(tab)
        self._wasteland, self._near = wasteland, False
        axes = list(zip(wasteland.state.position, _FURTHEST, strict=True))
        first = Point(*(max(min(at, 0) - _MARGIN, at - reach) for at, reach in axes))
        last = Point(*(min(max(at, 0) + _MARGIN, at + reach) for at, reach in axes))
        self._land = Landscape(wasteland).expanse(first, *last.minus(first))

    @property
    def is_dialog(self) -> bool:
        return True

    def view(self) -> ChartView:
        state, ends = self._wasteland.state, list(self._wasteland.land.scenes())
        names = place_names(language_in_use())
        zoom = Option("zoom", capital(_("zoom")))
        return ChartView(
            chart_title(state.distance), self._land, state.position, ends, names, zoom, self._near
        )

    def act(self, action: str) -> None:
        self._near ^= action == "zoom"
        super().act(action)

    def press(self, key: str) -> None:
        if self.tab.keys.action(key) is Action.CHART:
            self.act(CLOSE)
        else:
            super().press(key)

"""The chart of where the player has been."""

from msgspec import Struct

from fission.ui.browser.tab import CLOSE, Page, Tab
from fission.ui.controls.actions import Action
from fission.ui.present.presenter import Option
from fission.ui.present.wasteland.chart import Survey, survey_of
from fission.ui.text.i18n import _
from fission.ui.text.names import capital
from fission.wasteland.game import Wasteland


class ChartView(Struct, frozen=True):
    survey: Survey
    zoom: Option
    near: bool


class ChartPage(Page):
    KIND = "chart"
    is_dialog = True

    def __init__(self, tab: Tab, wasteland: Wasteland) -> None:
        super().__init__(tab)
        self._survey, self._near = survey_of(wasteland), False

    def view(self) -> ChartView:
        return ChartView(self._survey, Option("zoom", capital(_("zoom"))), self._near)

    def act(self, action: str) -> None:
        self._near ^= action == "zoom"
        super().act(action)

    def press(self, key: str) -> None:
        if self.tab.keys.action(key) is Action.CHART:
            self.act(CLOSE)
        else:
            super().press(key)

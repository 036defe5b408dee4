"""Chooses the wasteland's panel."""

from abc import ABC

from fission.core.game import Game
from fission.ui.browser.panels.battle import BattlePanel
from fission.ui.browser.panels.panel import Panel
from fission.ui.browser.panels.road import RoadPanel
from fission.ui.present.wasteland.presenter import screen_of
from fission.wasteland.game import Wasteland

_PANELS: dict[str, type[Panel]] = {
    "road": RoadPanel,
    "fight": BattlePanel,
    "classic map": RoadPanel,
    "classic battle": BattlePanel,
}


class WastelandPanel(Panel, ABC):
    @classmethod
    def for_game(cls, game: Game) -> type[Panel]:
        assert isinstance(game, Wasteland)
        return _PANELS[screen_of(game)]

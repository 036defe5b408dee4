"""The road, and the classic rules' map, in the page."""

from itertools import groupby

from msgspec import Struct

from fission.core.grid import Point
from fission.session.session import Session
from fission.ui.browser.panels.panel import Panel
from fission.ui.browser.remarks import Remark, remarks
from fission.ui.browser.tab import CLOSE, Tab
from fission.ui.controls.actions import Action, Digit, Input
from fission.ui.present.wasteland.controls import MAP_ACTIONS, bag_action, stop_action
from fission.ui.present.wasteland.landscape import Expanse, Landscape, place_names
from fission.ui.present.wasteland.wayfaring import Wayfarers, WayfaringPresenter
from fission.ui.text.i18n import language_in_use
from fission.wasteland.tiles import Tile

#: The page is told of so many cells to each side of the player at least, and the window moves in strides.
_REACH, _STRIDE = Point(24, 18), 16
#: Seconds to a turn of a walk or a rest, with and without animations.
_PACE, _HASTE = 0.2, 0.04
_KEYED = (Action.TRAVEL, Action.BAG, Action.FEED, Action.CAMP, Action.REST, Action.SCAN, Action.GUIDE)


class RoadView(Struct, frozen=True):
    party: Wayfarers
    land: Expanse
    names: dict[Tile, str]  # of what stands on the land
    said: list[Remark]
    keys: dict[str, str]  # by action, unless the player has none
    pace: float


def _counted(said: list[Remark]) -> list[Remark]:
    """A run of the same message, as a long rest gives, is told once."""
    runs = [(each, len(list(run))) for each, run in groupby(said)]
    return [Remark(f"{each.text} (×{count})", each.tone) if count > 1 else each for each, count in runs]


class RoadPanel(Panel):
    KIND = "road"

    def __init__(self, tab: Tab, session: Session) -> None:
        super().__init__(tab, session)
        assert session.journey
        self._presenter = WayfaringPresenter(session, self.do)
        self._map, self._landscape = self._presenter.map, Landscape(session.journey.wasteland)

    @property
    def captures_keys(self) -> bool:
        return self._map.walking or self._map.at_stop or self._map.bag.is_open

    @property
    def closable(self) -> bool:
        return self.captures_keys or self._presenter.picked is not None or self._map.bag.is_asking

    @property
    def phase(self) -> object:
        steered, bag = self._map, self._map.bag
        done = None if steered.walking else len(self.session.command_log.commands)
        return done, steered.at_stop, bag.is_open, bag.is_asking, self._presenter.picked

    @property
    def interval(self) -> float | None:
        return (_PACE if self.tab.settings.values.animations else _HASTE) if self._map.walking else None

    def reveal(self) -> None:
        self._presenter.refresh()

    def tick(self) -> None:
        self._presenter.act("tick")

    def view(self) -> RoadView:
        party, keys = self._presenter.view(), self.tab.keys.keys
        x, y = party.position.minus(_REACH)
        return RoadView(
            party,
            self._landscape.expanse(Point(x - x % _STRIDE, y), 2 * _REACH.x + _STRIDE, 2 * _REACH.y + 1),
            place_names(language_in_use()),
            _counted(remarks(self._presenter.told)),
            {} if self.tab.touch else {each.value: keys[each] for each in _KEYED},
            _PACE,
        )

    def act(self, action: str) -> None:
        self._presenter.act("cancel" if action == CLOSE and self._map.bag.is_asking else action)

    def press(self, key: str) -> None:
        self.act(self._meaning(self.tab.keys.action(key)))

    def _meaning(self, key: Input) -> str:
        if self._map.walking:
            return "stop"
        view = self._presenter.view() if self.captures_keys or key is Action.CONFIRM else None
        if view and view.stop:
            return stop_action(view.stop, key)
        if view and view.bag.open:
            return bag_action(view.bag, key)
        if view and view.picked and view.shown is not None:
            return view.tickets[view.shown].action
        if view:
            return first if (first := view.options[0].action) in ("enter", "trade") else "stop"
        if isinstance(key, Digit):
            return f"{'pick' if self._map.on_the_road else 'key'} {key.number}"
        return CLOSE if key is Action.BACK else MAP_ACTIONS.get(key, "stop")

"""The list of saves. Each one's picture and line are worked out from it while the list is on show."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from fission.campaign.journey import Journey
from fission.core.problems import BadInput
from fission.core.text import printable
from fission.modes.setup import LoadOptions
from fission.session.restoring import restore_save
from fission.story.events import MiddleText, Spoken
from fission.story.game import Story
from fission.ui.browser.layers import addressed
from fission.ui.browser.pages.menu_holder import Follow, MenuHolder
from fission.ui.browser.tab import Tab
from fission.ui.present.menus.menu import Menu, MenuView
from fission.ui.present.menus.saves import LoadMenu
from fission.ui.present.scene.stills import Still, still_of
from fission.ui.present.wasteland.scenery import layers_of

_SECONDS_BETWEEN = 0.05
_LONGEST_LINE = 200


class Glimpse(Struct, frozen=True):
    line: str = ""  # the last that was read
    still: Still | None = None
    land: list[str] | None = None  # in its place, on the road


class SavesView(Struct, frozen=True):
    menu: MenuView
    glimpses: list[Glimpse | None]  # for each of the menu's saves, once it has been opened


class SavesPage(MenuHolder):
    KIND = "saves"
    is_dialog = True

    def __init__(self, tab: Tab, menu: Menu, follow: Follow) -> None:
        assert isinstance(menu, LoadMenu)
        super().__init__(tab, menu, follow)
        self._saves = menu
        self._glimpses: dict[Path, Glimpse] = {}

    def _unopened(self) -> Path | None:
        return next((path for path in self._saves.paths if path not in self._glimpses), None)

    @property
    def interval(self) -> float | None:
        return _SECONDS_BETWEEN if self._unopened() else None

    def tick(self) -> None:
        if path := self._unopened():
            self._glimpses[path] = Glimpse()
            with suppress(BadInput):  # which loading it would tell of
                self._glimpses[path] = self._glimpse(path)

    def _glimpse(self, path: Path) -> Glimpse:
        tab = self.tab
        saved = restore_save(path, LoadOptions(story=tab.transfers.work if tab.transfers else None))
        game, in_scene = saved.game, isinstance(saved.game.active, Story)
        notes = (each for turn in reversed(saved.log) for each in reversed(turn))
        line = next((each.text for each in notes if each.tells_of(Spoken, MiddleText)), "")
        still = still_of(saved.setup, game, tab) if in_scene else None
        return Glimpse(
            printable(line[:_LONGEST_LINE]),
            still and replace(still, layers=addressed(tab, still.layers)),
            layers_of(game.wasteland.status()) if isinstance(game, Journey) and not still else None,
        )

    def view(self) -> SavesView:
        glimpses = list(map(self._glimpses.get, self._saves.paths))
        rows = [  # a story without headings names its place by the start of its line
            replace(row, place="") if each and row.place.removesuffix("...") in each.line else row
            for row, each in zip(self.listed.saves, glimpses, strict=True)
        ]
        return SavesView(replace(self.listed, saves=rows), glimpses)

"""The games that also run alone."""

from collections.abc import Callable
from functools import partial

from fission.core.modes import Mode
from fission.modes.adventure.descriptor import AdventureSetup
from fission.modes.cave.descriptor import CaveSetup
from fission.modes.cave.mines import CavePlan, Factor
from fission.modes.dungeon.descriptor import DungeonSetup
from fission.modes.registry import descriptor
from fission.modes.setup import Setup
from fission.ui.present.menus.menu import Menu, MenuItem, MenuView, Open, new_game
from fission.ui.text.i18n import _

_DEEP_ROOMS = 10


class OtherGames(Menu):
    def __init__(self, seed: int | None, siege: MenuItem) -> None:
        """Each front end has its own way into the `siege`."""
        self._seed, self._siege = seed, siege

    def view(self) -> MenuView:
        return MenuView("games", _("Other games"), self.entries())

    def items(self) -> dict[str, MenuItem]:
        def game(label: str, about: str, setup: Callable[[int | None], Setup]) -> MenuItem:
            return MenuItem(label, partial(new_game, partial(setup, self._seed)), about=about)

        cave = CavePlan("small", "simple", Factor(Factor.PARTS), variant="deep")
        items = {
            "dungeon": game(
                _("Dungeon"), _("Three rooms in real time, with a dragon in the last."), DungeonSetup.choose
            ),
            "deep": game(
                _("Deep dungeon"),
                _("Ten new rooms each time, with levels and pickups."),
                partial(DungeonSetup.choose, rooms=_DEEP_ROOMS),
            ),
            "adventure": game(
                _("Text adventure"),
                _("Escape from the laboratory, in your own words."),
                AdventureSetup.choose,
            ),
            "cave": game(
                _("Cave"),
                _("Gather gold in the dark, and leave before the air runs out."),
                partial(CaveSetup.choose, plan=cave),
            ),
            "story": game(
                _("Visual novel"),
                _("A short story with pictures and sound."),
                lambda seed: descriptor(Mode.STORY).example(0),
            ),
            "siege": self._siege,
            "scores": MenuItem(_("Scoreboards"), partial(Open, "scores")),
        }
        return {name: item._replace(key=str(number)) for number, (name, item) in enumerate(items.items(), 1)}

"""The games that also run alone."""

from collections.abc import Callable
from functools import partial

from fission.core.problems import BadInput
from fission.storage.caves import CavePlan
from fission.storage.setups import AdventureSetup, CaveSetup, DungeonSetup, Setup
from fission.storage.sitting import Sitting
from fission.ui.common.i18n import _
from fission.ui.terminal.menu import Entry, MenuPage
from fission.ui.terminal.pages.dialogs import show_problems
from fission.ui.terminal.shell import Shell

_LONG_DUNGEON = 10


class GamesPage(MenuPage):
    def __init__(self, shell: Shell, begin: Callable[[Sitting], None], seed: int | None) -> None:
        super().__init__(shell, _("Other games"))
        self._begin = begin
        self._seed = seed

    def entries(self) -> list[Entry]:
        games: list[tuple[str, str, Callable[[], Setup]]] = [
            (
                _("Dungeon"),
                _("Three rooms in real time, with a dragon in the last."),
                partial(DungeonSetup.choose, self._seed),
            ),
            (
                _("Deep dungeon"),
                _("Ten new rooms each time, with levels and pickups."),
                partial(DungeonSetup.choose, self._seed, rooms=_LONG_DUNGEON),
            ),
            (
                _("Text adventure"),
                _("Escape from the laboratory, in your own words."),
                partial(AdventureSetup.choose, self._seed),
            ),
            (
                _("Cave"),
                _("Gather gold in the dark, and leave before the air runs out."),
                partial(CaveSetup.choose, self._seed, CavePlan("small")),
            ),
        ]
        return [
            Entry(label, partial(self._start, setup), about=about, key=str(number))
            for number, (label, about, setup) in enumerate(games, 1)
        ]

    def _start(self, setup: Callable[[], Setup]) -> None:
        try:
            self._begin(Sitting.new(setup()))
        except BadInput as error:
            show_problems(self.shell, error.problems)

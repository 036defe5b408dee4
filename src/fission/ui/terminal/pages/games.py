"""The games that also run alone."""

from collections.abc import Callable
from functools import partial

from fission.core.problems import BadInput
from fission.storage.caves import CavePlan
from fission.storage.folders import CONTENT
from fission.storage.progress import progress
from fission.storage.scripts import ScriptSource
from fission.storage.setups import AdventureSetup, CaveSetup, DungeonSetup, Setup, SiegeSetup, StorySetup
from fission.storage.sitting import Sitting
from fission.storage.stages import STAGES
from fission.ui.common.i18n import _
from fission.ui.terminal.menu import Entry, MenuPage
from fission.ui.terminal.pages.dialogs import Question, show_problems
from fission.ui.terminal.pages.scores import ScoresPage
from fission.ui.terminal.shell import Shell

_LONG_DUNGEON = 10


def _example_story() -> StorySetup:
    return StorySetup(0, ScriptSource.read(str(CONTENT / "templates" / "story" / "story.txt")))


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
            (_("Visual novel"), _("A short story with pictures and sound."), _example_story),
        ]
        entries = [
            Entry(label, partial(self._start, setup), about=about, key=str(number))
            for number, (label, about, setup) in enumerate(games, 1)
        ]
        about = _("Rhythm and tower defence: in a window if there is a display, and otherwise here.")
        return [
            *entries,
            Entry(_("Siege"), self._siege, about=about, key="6"),
            Entry(_("Scoreboards"), lambda: self.shell.push(ScoresPage(self.shell)), key="7"),
        ]

    def _siege(self) -> None:
        if self.shell.windows and self.shell.has_display:
            self.shell.windows.siege(None)
            return
        won = progress().stages
        offers = [
            Entry(
                _("Stage {number}").format(number=number),
                partial(self._start, partial(SiegeSetup.choose, self._seed, number, "easy", ["rhythm"])),
            )
            for number in range(1, len(STAGES) + 1)
            if number == 1 or number - 1 in won
        ]
        self.shell.push(
            Question(self.shell, _("Siege"), [_("You build, and the computer keeps the rhythm.")], offers)
        )

    def _start(self, setup: Callable[[], Setup]) -> None:
        try:
            self._begin(Sitting.new(setup()))
        except BadInput as error:
            show_problems(self.shell, error.problems)

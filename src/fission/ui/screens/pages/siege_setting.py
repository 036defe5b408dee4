"""Where a siege is fought: in a window if there is a display, and otherwise here."""

from functools import partial

from fission.modes.siege.setup import SiegeSetup
from fission.modes.siege.stages import STAGES
from fission.session.progress import progress
from fission.session.session import Session
from fission.ui.screens.drawing import Line, paragraph
from fission.ui.screens.menu import MenuItem, MenuPage
from fission.ui.screens.pages.dialogs import Question
from fission.ui.screens.panel import GamesMenu
from fission.ui.screens.shell import Shell
from fission.ui.text.i18n import _


class SiegeSettingPage(MenuPage):
    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, _("The siege"))
        self._session = session
        self._siege = session.game.active

    def preamble(self) -> list[Line]:
        text = _("The siege opens in a window, with music. If you close the window, it goes on here.")
        return [*paragraph(text, self.shell.size.column), []]

    def entries(self) -> list[MenuItem]:
        return [
            MenuItem(_("Build the towers; the computer keeps the rhythm"), partial(self._open, "rhythm")),
            MenuItem(_("Keep the rhythm; the computer builds"), partial(self._open, "defence")),
            MenuItem(_("Two players"), partial(self._open, "none")),
            MenuItem(_("Build the towers here, in the terminal"), self.back),
        ]

    def _open(self, computer: str) -> None:
        assert self.shell.windows
        self._session.do(f"computer {computer}")
        self.shell.windows.siege(self._session)
        self.back()

    def back(self) -> None:
        if not self._siege.outcome:
            self._session.do("computer rhythm")
        self.shell.pop()


def choose_stage(menu: GamesMenu) -> None:
    """Open the story map, or without a display offer the stages that have been unlocked."""
    shell = menu.shell
    if shell.windows and shell.has_display:
        shell.windows.siege(None)
        return
    won = progress().stages
    offers = [
        menu.item(
            _("Stage {number}").format(number=number),
            "",
            partial(SiegeSetup.choose, stage=number, computer=["rhythm"]),
        )
        for number in range(1, len(STAGES) + 1)
        if number == 1 or number - 1 in won
    ]
    shell.push(Question(shell, _("Siege"), [_("You build, and the computer keeps the rhythm.")], offers))

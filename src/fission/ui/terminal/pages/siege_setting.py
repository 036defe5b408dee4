"""Where a journey's siege is fought: in a window if there is a display, and otherwise here."""

from functools import partial

from fission.ui.common.i18n import _
from fission.ui.common.play import Play
from fission.ui.terminal.drawing import Line, paragraph
from fission.ui.terminal.menu import COLUMN, Entry, MenuPage
from fission.ui.terminal.shell import Shell


class SiegeSettingPage(MenuPage):
    def __init__(self, shell: Shell, play: Play) -> None:
        super().__init__(shell, _("The siege"))
        self._play = play

    def preamble(self) -> list[Line]:
        text = _("The siege opens in a window, with music. If you close the window, it goes on here.")
        return [*paragraph(text, COLUMN), []]

    def entries(self) -> list[Entry]:
        return [
            Entry(_("Build the towers; the computer keeps the rhythm"), partial(self._open, "rhythm")),
            Entry(_("Keep the rhythm; the computer builds"), partial(self._open, "defence")),
            Entry(_("Two players"), partial(self._open, "none")),
            Entry(_("Build the towers here, in the terminal"), self.back),
        ]

    def _open(self, computer: str) -> None:
        assert self.shell.windows
        self._play.do(f"computer {computer}")
        self.shell.windows.siege(self._play)
        self.back()

    def back(self) -> None:
        if self._play.game.mode == "siege":
            self._play.do("computer rhythm")
        self.shell.pop()

"""What shows one mode of a game that is being played."""

from collections.abc import Sequence

from fission.ui.common.play import Play, Reply
from fission.ui.common.tips import offer_tip
from fission.ui.terminal.shell import Hint, Page, Shell


class Panel(Page):
    """The page around a panel handles what all modes share: saving, the log, the manual and quitting."""

    def __init__(self, shell: Shell, play: Play) -> None:
        super().__init__(shell)
        self.play = play

    @property
    def absorbed(self) -> bool:
        """Whether the panel wants every key, the shared ones too."""
        return False

    def hints(self) -> Sequence[Hint]:
        raise NotImplementedError

    def do(self, command: str) -> Reply:
        reply = self.play.do(command)
        offer_tip(self.play, self.shell.settings, self.shell.keys.labels())
        return reply

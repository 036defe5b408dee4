"""What shows one mode of a game that is being played."""

from collections.abc import Sequence

from fission.ui.common.manual import Chapter
from fission.ui.common.play import Play, Reply
from fission.ui.common.tips import offer_tip
from fission.ui.terminal.shell import Hint, Page, Shell


class Panel(Page):
    """The page around a panel handles what all modes share: saving, the log, the manual and quitting."""

    #: Whether keys reach it as they are typed. The shared keys are then in a menu, behind Esc.
    takes_text = False

    def __init__(self, shell: Shell, play: Play) -> None:
        super().__init__(shell)
        self.play = play

    @property
    def absorbed(self) -> bool:
        """Whether the panel wants every key, the shared ones too."""
        return self.takes_text

    @property
    def lingering(self) -> bool:
        """Whether its last moment is still on show, though its game may be over."""
        return False

    def chapters(self) -> list[Chapter]:
        """The mode's own manual. Without one, the journey's is shown."""
        return []

    def watch(self) -> None:
        """The panel is to show a replay, and will get no keys or ticks."""

    def hints(self) -> Sequence[Hint]:
        raise NotImplementedError

    def do(self, command: str) -> Reply:
        reply = self.play.do(command)
        offer_tip(self.play, self.shell.settings, self.shell.keys.labels())
        return reply

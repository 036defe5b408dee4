"""What shows one mode of a game that is being played."""

from collections.abc import Sequence

from fission.core.game import Game
from fission.session.session import Reply, Session
from fission.ui.present.mode_panel import ModePanel
from fission.ui.present.tips import offer_tip
from fission.ui.screens.hints import Hint
from fission.ui.screens.shell import Page, Shell


class Panel(Page, ModePanel):
    #: Whether keys reach it as they are typed. The shared keys are then in a menu, behind Esc.
    takes_text = False
    #: Whether the title screen's key for loading works here too, outside a journey.
    offers_load = False
    #: How long a command of a replay is shown, at the lowest speed.
    REPLAY_SECONDS = 0.06

    @classmethod
    def for_game(cls, game: Game) -> "type[Panel]":
        """The panel for the mode's game as it stands, where the mode has more than one."""
        return cls

    @classmethod
    def replay_seconds(cls, game: Game) -> float:
        return cls.REPLAY_SECONDS

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self.session = session

    @property
    def captures_keys(self) -> bool:
        return self.takes_text

    def watch(self) -> None:
        """The panel is to show a replay, and will get no keys or ticks."""

    def hints(self) -> Sequence[Hint]:
        raise NotImplementedError

    def do(self, command: str) -> Reply:
        reply = self.session.do(command)
        offer_tip(self.session, self.shell.settings, self.shell.controls())
        return reply

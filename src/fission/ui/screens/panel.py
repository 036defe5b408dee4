"""What shows one mode of a game that is being played."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fission.core.game import Game
from fission.session.session import Reply, Session
from fission.ui.present.tips import offer_tip
from fission.ui.screens.hints import Hint
from fission.ui.screens.shell import Page, Shell
from fission.ui.text.chapter import Chapter

if TYPE_CHECKING:
    from fission.ui.present.battle.pictures import Beat


class Panel(Page):
    """The page around a panel handles what all modes share: saving, the log, the manual and quitting."""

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
        """Whether the panel wants every key, the shared ones too."""
        return self.takes_text

    @property
    def lingering(self) -> bool:
        """Whether the last moment of a game is still on show, though the game may be over."""
        return False

    @property
    def beat(self) -> "Beat | None":
        """The moment of a battle's round that is on show, with which its sounds come."""
        return None

    def chapters(self) -> list[Chapter]:
        """The mode's own manual. Without one, the journey's is shown."""
        return []

    def open(self) -> None:
        """The panel has come on show, to be played."""

    def watch(self) -> None:
        """The panel is to show a replay, and will get no keys or ticks."""

    def hints(self) -> Sequence[Hint]:
        raise NotImplementedError

    def do(self, command: str) -> Reply:
        reply = self.session.do(command)
        offer_tip(self.session, self.shell.settings, self.shell.controls())
        return reply

"""What shows one mode of a game that is being played."""

from abc import ABC

from fission.core.game import Game
from fission.session.session import Reply, Session
from fission.ui.browser.tab import Page, Tab
from fission.ui.present.mode_panel import ModePanel
from fission.ui.present.tips import offer_tip


class Panel(Page, ModePanel, ABC):
    """A panel is `closable` only while it has something of its own open, such as the bag."""

    @classmethod
    def for_game(cls, game: Game) -> "type[Panel]":
        """The panel for the mode's game as it stands, where the mode has more than one."""
        return cls

    def __init__(self, tab: Tab, session: Session) -> None:
        super().__init__(tab)
        self.session = session
        #: A new game that is to take this one's place.
        self.successor: Session | None = None

    @property
    def closable(self) -> bool:
        return False

    def act(self, action: str) -> None:
        pass

    def do(self, command: str) -> Reply:
        reply = self.session.do(command)
        offer_tip(self.session, self.tab.settings, self.tab.controls())
        return reply

"""What shows one mode of a game that is being played."""

from abc import ABC
from typing import TYPE_CHECKING

from fission.core.game import Game
from fission.session.session import Reply, Session
from fission.ui.browser.tab import Page, Tab
from fission.ui.present.tips import offer_tip
from fission.ui.text.chapter import Chapter

if TYPE_CHECKING:
    from fission.ui.present.battle.pictures import Beat


class Panel(Page, ABC):
    """The `GamePage` around a panel handles what all modes share: saving, the log, the manual and leaving.

    A panel is `closable` only while it has something of its own open, such as the bag.
    """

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

    @property
    def captures_keys(self) -> bool:
        """Whether the panel wants every key, the shared ones too."""
        return False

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
        """The panel has come on show."""

    def act(self, action: str) -> None:
        pass

    def do(self, command: str) -> Reply:
        reply = self.session.do(command)
        offer_tip(self.session, self.tab.settings, self.tab.controls())
        return reply

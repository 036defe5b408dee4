"""What tells one mode in plain lines."""

from collections.abc import Iterable

from fission.core.game import Command
from fission.session.session import Session
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _


class Voice:
    """The console around a voice handles what all modes share: help, history, saving and quitting."""

    #: Whether typed lines go to the game as they are, because it has words of its own for everything.
    verbatim = False
    short_forms = {"n": "north", "s": "south", "e": "east", "w": "west"}

    def __init__(self, session: Session) -> None:
        self.session = session

    @property
    def can_skip(self) -> bool:
        """Whether there is text that `next` reads on through."""
        return False

    def help(self) -> list[str]:
        raise NotImplementedError

    def chapters(self) -> list[Chapter]:
        return []

    def answer(self, typed: str) -> list[str] | None:
        """The reply to a question that changes nothing, such as `bag`, if this is one."""
        return None

    def carry_out(self, typed: str) -> bool:
        """Do what is typed, if it is an action of the voice's own. Returns whether it was."""
        return False

    def takes_whole(self, line: str) -> Command | None:
        """The command for a line that must reach the game just as it was typed, if this is one."""
        return None

    def commands_for(self, typed: str) -> Iterable[Command]:
        """What a typed line asks of the game. They are run until one is refused or something happens."""
        return [typed] if typed else []

    def describe(self) -> list[str]:
        """What is said after each command."""
        return []

    def look(self) -> list[str]:
        return self.describe()

    def offer_again(self) -> str:
        return _("Type retry to try again, or quit.")

    def wants_again(self, line: str) -> bool | None:
        """The answer to that offer, if the mode has words of its own for it."""
        return None

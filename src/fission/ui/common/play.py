"""What every front end does with a command: run it, log it, and autosave."""

from typing import NamedTuple, TypeVar

from fission.campaign.journey import Journey
from fission.core.game import Command, Event, Game, Refused, event, words
from fission.core.problems import BadInput, Problem
from fission.storage.saves import Note
from fission.storage.sitting import Sitting
from fission.ui.common.i18n import explain
from fission.ui.common.narration import ROUTINE, narrate

QUICKSAVE = "quicksave"

G = TypeVar("G")


class Reply(NamedTuple):
    accepted: bool
    events: list[Event]


def trouble(problem: Problem) -> Event:
    return event("trouble", text=explain(problem))


class Play:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        #: What the latest command did, and whether any of it went into the log.
        self.latest: list[Event] = []
        self.news = False

    @property
    def game(self) -> Game:
        return self.sitting.game

    @property
    def journey(self) -> Journey | None:
        return self.game if isinstance(self.game, Journey) else None

    @property
    def active(self) -> Game:
        """The innermost running mode."""
        return self.journey.active if self.journey else self.game

    def running(self, mode: type[G]) -> G:
        """The same, for the front end of that mode."""
        active = self.active
        assert isinstance(active, mode)
        return active

    def begin(self) -> Reply:
        return Reply(True, self.tell(list(self.game.opening)))

    def do(self, command: Command) -> Reply:
        """Raises `BadInput` if the content turns out to be broken."""
        if words(command)[:1] == ["save"]:
            return self.save("".join(command.split(maxsplit=1)[1:]))
        try:
            events = self.sitting.apply(command)
        except Refused as refusal:
            return Reply(False, self.tell([refusal.event]))
        self.tell(events)
        self.sitting.autosave_if_due()
        while self.sitting.troubles:
            self.add(trouble(self.sitting.troubles.pop(0)))
        return Reply(True, self.latest)

    def save(self, name: str) -> Reply:
        try:
            return Reply(True, self.tell(self.sitting.save(name.strip() or QUICKSAVE)))
        except Refused as refusal:
            return Reply(False, self.tell([refusal.event]))
        except BadInput as error:
            return Reply(False, self.tell([trouble(problem) for problem in error.problems]))

    def tell(self, events: list[Event]) -> list[Event]:
        """Start a new turn of the log with these events."""
        self.latest, self.news = [], False
        for happened in events:
            self.add(happened)
        return self.latest

    def add(self, happened: Event) -> None:
        """Add to the latest turn."""
        self.latest.append(happened)
        if happened.type not in ROUTINE:
            if not self.news:
                self.sitting.log.append([])
                self.news = True
            self.sitting.log[-1].append(Note(happened.type, narrate(happened)))

"""What every front end does with a command: run it, log it, and autosave."""

import re
from pathlib import Path
from typing import NamedTuple, TypeVar

from fission.adventure.game import Adventure
from fission.campaign.journey import Journey
from fission.core.game import Command, Event, Game, Refused, event, words
from fission.core.problems import BadInput, Problem
from fission.storage.loading import open_save
from fission.storage.saves import LONGEST_NAME, Note, path_for
from fission.storage.sitting import Sitting
from fission.ui.common.i18n import explain, use_content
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
        use_content(sitting.setup.catalogs())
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
        if reply := self._do_aside(command):
            return reply
        try:
            events = self.sitting.apply(command)
        except Refused as refusal:
            return Reply(False, self.tell([refusal.event]))
        self.tell(events)
        self.sitting.autosave_if_due()
        while self.sitting.troubles:
            self.add(trouble(self.sitting.troubles.pop(0)))
        return Reply(True, self.latest)

    def _do_aside(self, command: Command) -> Reply | None:
        """Saving, loading and quitting are no commands of a game. An adventure has its own words for them."""
        active, (first, *rest) = self.active, command.split(maxsplit=1) or [""]
        aside = active.aside(command) if isinstance(active, Adventure) else "".join(words(first))
        alone = isinstance(self.game, Adventure)
        name = "".join(rest) or (self._own_slot() if alone else QUICKSAVE)
        if aside == "load" and alone and (rest or path_for(name).exists()):
            return self._load(name)
        if aside == "quit" and not rest:
            return Reply(True, self.tell([event("quit")]))
        return self.save(name) if aside == "save" else None

    def _own_slot(self) -> str:
        """So that a bare `save` in one game never replaces that of another."""
        folder = Path(getattr(self.sitting.setup, "pack").name).absolute().name  # noqa: B009
        return "-".join(["game", *re.findall(r"\w+", folder)])[:LONGEST_NAME].rstrip("-")

    def _load(self, name: str) -> Reply:
        try:
            if not (path := path_for(name)).exists():
                raise Refused("nothing_to_load")
            if not isinstance((other := open_save(path)).game, Adventure):
                raise Refused("nothing_to_load")
        except Refused as refusal:
            return Reply(False, self.tell([refusal.event]))
        except BadInput as error:
            return Reply(False, self.tell([trouble(problem) for problem in error.problems]))
        self.sitting.become(other)
        use_content(other.setup.catalogs())
        other.game.opening = [event("loaded", name=path.stem), *other.game.recap()]
        return self.begin()

    @property
    def quitting(self) -> bool:
        return any(happened.type == "quit" for happened in self.latest)

    def echo(self, line: str) -> None:
        self.tell([event("typed", text=line)])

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

"""What every front end does with a command: run it, log it, and autosave."""

import re
from collections import deque
from typing import NamedTuple, TypeVar

from fission.adventure.game import Adventure
from fission.campaign.journey import Journey
from fission.core.game import Command, Event, Game, Refused, event, words
from fission.core.problems import BadInput, Problem
from fission.storage.loading import open_save
from fission.storage.replays import BACK
from fission.storage.saves import LONGEST_NAME, Note, path_for
from fission.storage.scripts import script_path
from fission.storage.setups import StorySetup
from fission.storage.sitting import Sitting
from fission.storage.watcher import Watcher
from fission.story.game import STEPS_BACK, Story
from fission.story.retracing import retrace
from fission.ui.common.i18n import authored, explain, use_content
from fission.ui.common.narration import ROUTINE, narrate

QUICKSAVE = "quicksave"
WATCH_SECONDS = 0.3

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
        sitting.translate = authored
        #: Where the log ended before each command, for stepping back.
        self._before: deque[list[Note] | None] = deque(maxlen=STEPS_BACK)
        setup = sitting.setup
        watched = sitting.watching and isinstance(setup, StorySetup) and script_path(setup.script.name)
        self._watcher = Watcher(watched) if watched else None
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
        log, in_story = self.sitting.log, self.game.mode == "story"
        last = log[-1] if log else None
        try:
            events = self.sitting.apply(command)
        except Refused as refusal:
            return Reply(False, self.tell([refusal.event]))
        if in_story and words(command) == [BACK]:
            last = self._before.pop() if self._before else last
            while log and log[-1] is not last:
                log.pop()
            self.latest, self.news = events, False
            return Reply(True, events)
        self._before.append(last)
        self.tell(events)
        self.sitting.autosave_if_due()
        while self.sitting.troubles:
            self.add(trouble(self.sitting.troubles.pop(0)))
        return Reply(True, self.latest)

    def _do_aside(self, command: Command) -> Reply | None:
        """Saving, loading and quitting are no commands of a game. An adventure has its own words for them."""
        if isinstance(active := self.active, Adventure):
            aside, rest = active.read_aside(command)
        else:
            first, rest, *_others = *command.split(maxsplit=1), "", ""
            aside = "".join(words(first))
        alone = isinstance(self.game, Adventure)
        name = rest or (self.own_slot() if alone else QUICKSAVE)
        if aside == "load" and alone and (rest or path_for(name).exists()):
            return self._load(name)
        if aside == "quit" and not rest:
            return Reply(True, self.tell([event("quit")]))
        return self.save(name) if aside == "save" else None

    def own_slot(self) -> str:
        """So that a bare `save` in one game never replaces that of another."""
        return "-".join(["game", *re.findall(r"\w+", self.sitting.setup.title)])[:LONGEST_NAME].rstrip("-")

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
    def watching(self) -> bool:
        return self.sitting.watching

    def reload(self) -> bool:
        """Follow an edit of a watched script, if there has been one. A broken edit changes nothing."""
        setup, story = self.sitting.setup, self.game
        if not (
            self._watcher
            and self._watcher.changed()
            and isinstance(setup, StorySetup)
            and isinstance(story, Story)
        ):
            return False
        try:
            setup = setup.latest()
            story = retrace(story, setup.script.compile(), setup.label)
        except BadInput as error:
            self.tell([trouble(problem) for problem in error.problems])
            return True
        self.sitting.become(Sitting(setup, story, log=list(self.sitting.log)[:-1]))
        self._before.clear()
        use_content(setup.catalogs())
        self.tell([*story.opening, *map(trouble, story.script.warnings)])
        return True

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

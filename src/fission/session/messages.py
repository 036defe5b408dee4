"""The log of what the player has been told."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from fission.core.events import Event
from fission.core.problems import Problem
from fission.files.catalogs import Catalogs
from fission.session.events import Trouble
from fission.session.saves import Note

LOG_TURNS = 500


class Narrator(NamedTuple):
    """The player's language, which a front end lends to a session. By default nothing is logged."""

    #: Translates the content that is being played with these catalogs.
    use: Callable[[list[Catalogs]], None] = lambda catalogs: None
    #: Takes the names that the content gives its items, by their ids.
    name_items: Callable[[Mapping[str, str]], None] = lambda names: None
    #: The words for an event, or None if it is too routine for the log.
    logged: Callable[[Event], str | None] = lambda happened: None
    #: A text of the content, translated.
    authored: Callable[[str], str] = lambda text: text
    explain: Callable[[Problem], str] = Problem.render
    #: Takes whether the game is a journey, whose visits are told in its own words.
    dress: Callable[[bool], None] = lambda in_journey: None


class MessageLog:
    def __init__(self, turns: Iterable[list[Note]] = ()) -> None:
        self.turns = deque(turns, LOG_TURNS)
        self.narrator = Narrator()
        #: What the latest command did, and whether any of it went into `turns`.
        self.latest: list[Event] = []
        self.news = False
        #: The last turn before each command, for stepping back.
        self._marks: deque[list[Note] | None] = deque(maxlen=LOG_TURNS)
        self._omitted: tuple[str, ...] = ()

    @contextmanager
    def omitting(self, *types: str) -> Iterator[None]:
        """Meanwhile, events of these types are not told."""
        self._omitted = types
        try:
            yield
        finally:
            self._omitted = ()

    def tell(self, events: Iterable[Event]) -> list[Event]:
        """Start a new turn with these events."""
        self.latest, self.news = [], False
        for happened in events:
            self.add(happened)
        return self.latest

    def add(self, happened: Event) -> None:
        """Add to the latest turn."""
        if happened.type in self._omitted:
            return
        self.latest.append(happened)
        if (text := self.narrator.logged(happened)) is not None:
            if not self.news:
                self.turns.append([])
                self.news = True
            self.turns[-1].append(Note(happened.type, text))

    def add_problems(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.add(Trouble(self.narrator.explain(problem)))

    def replace(self, turns: Iterable[list[Note]]) -> None:
        self.turns = deque(turns, LOG_TURNS)
        self._marks.clear()

    def mark(self) -> None:
        """A command is about to be told."""
        self._marks.append(self.turns[-1] if self.turns else None)

    def take_back(self, events: list[Event]) -> None:
        """Forget all since the last mark. The events are the latest, and are not logged again."""
        if self._marks:
            last = self._marks.pop()
            while self.turns and self.turns[-1] is not last:
                self.turns.pop()
        self.latest, self.news = events, False

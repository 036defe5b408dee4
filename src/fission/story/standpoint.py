"""Where a story stands, and what it shows there. Nothing here moves it on."""

from collections.abc import Mapping, Sequence

from fission.core import codec
from fission.core.events import Event
from fission.core.expressions import Expression
from fission.core.game import Game, Outcome
from fission.core.modes import Mode
from fission.core.problems import Problem
from fission.core.values import Value
from fission.story import launch, waiting
from fission.story.depiction import Depiction
from fission.story.events import Asked, MiddleText, Spoken
from fission.story.host import Host, Offer
from fission.story.initialising import initialise
from fission.story.python.packing import unpack_each
from fission.story.road import Review
from fission.story.script import Script
from fission.story.state import Said, StoryState
from fission.story.statements import (
    Ask,
    Menu,
    Option,
    Say,
    Speech,
    Statement,
    is_pause,
    menu_of,
)
from fission.story.store import Store
from fission.story.text import Text
from fission.story.waiting import WAITING


def spoken(line: Said) -> Event:
    if line.middle:
        return MiddleText(text=line.text)
    return Spoken(speaker=line.speaker or "", text=line.text)


class Standpoint(Game):
    MODE = Mode.STORY

    def __init__(
        self, script: Script, host: Host, state: StoryState, remembered: Mapping[str, Value] | None = None
    ) -> None:
        """`remembered` has `persistent` variables from other games."""
        self.script = script
        self.state = state
        self.index = 0
        #: Whether only what comes before a title screen is being played. It is not saved.
        self.before_title = False
        self._host = host
        self._performing: Statement | None = None
        self.remembered = dict(remembered or {})
        own = state.persistent() if remembered else {}
        if remembered and codec.encode(own | self.remembered) != codec.encode(own):
            state.variables.update(unpack_each(own | self.remembered))
        self._workings = initialise(script, state, host, fresh=not (state.line or state.passed))

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def warnings(self) -> Sequence[Problem]:
        return [*self.script.unfinished, *self.script.warnings]

    def depiction(self) -> Depiction:
        """What settles pictures by the variables as they are now."""
        return Depiction(self.script, self._store(peek=True))

    @property
    def needs_player(self) -> bool:
        """Whether a line, a question or a choice is on show."""
        if self.outcome:
            return False
        if isinstance(line := self._current, Speech):
            return self._waits_at(line)
        return isinstance(line, Say | Ask) or bool(self._options() or self._offer())

    def _waits_at(self, line: Speech) -> bool:
        """A line that does not wait for the reader is still a page of its own, if a pause follows it."""
        if not (self.script.cast_varies or line.given or line.extends):
            return True
        cast = self._store(peek=True).cast
        with self.script.blaming(self.index):
            who = cast.speaker_of(line)
            if not cast.is_heard(line, who):
                return False
        return who.waits or is_pause(self.script.statements[self.index + 1])

    @property
    def at_title(self) -> bool:
        return self.before_title and self.index == self.script.labels[launch.TITLE]

    def recap(self) -> list[Event]:
        """The line on show, as the event that brought it."""
        if (prompt := self._prompt()) is not None:
            return [Asked(prompt)]
        return [spoken(self.state.said)] if self._line and self.state.said else []

    def holds(self, condition: Expression) -> bool:
        """Whether a condition is true now. Testing it changes nothing."""
        with self.script.blaming(self.index):
            return self._store(peek=True).holds(condition)

    @property
    def _current(self) -> Statement:
        if stopped := self.state.variables.get(WAITING):
            return self._performing or waiting.statement_of(
                self.script, stopped[0], self.script.lines[self.index]
            )
        return self._performing or self.script.statements[self.index]

    @property
    def _line(self) -> Say | None:
        current = self._current
        return current if isinstance(current, Say) else current.caption if isinstance(current, Menu) else None

    @property
    def _menu(self) -> Menu | None:
        return menu_of(self._current)

    def _store(self, *, peek: bool = False) -> Store:
        """For the current statement, which sees the local names of any function that it stands in."""
        return self._scoped(Store(self.script, self.state, self._host, self._workings, peek=peek))

    def _scoped(self, store: Store) -> Store:
        stopped = self.state.variables.get(WAITING)
        return (
            store.scoped(*waiting.scopes_of(stopped)) if stopped and stopped[0][0] == "statement" else store
        )

    def _options(self) -> list[Option]:
        if not (menu := self._menu):
            return []
        return self._store(peek=True).offered(menu)

    def _offer(self) -> Offer | None:
        return self._host.offer() if isinstance(self._current, Review) else None

    def _prompt(self) -> Text | None:
        if not isinstance(question := self._current, Ask):
            return None
        with self.script.blaming(self.index):
            return self._store(peek=True).text_of(question.prompt)

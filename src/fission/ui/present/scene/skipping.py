"""Knows which lines the reader has read, in any game of a story, and skips them."""

from collections.abc import Callable

from fission.core.events import Event
from fission.modes.story import memory
from fission.modes.story.scripts import ScriptSource
from fission.session.session import Reply, Session
from fission.story.events import SoundCue
from fission.story.game import Story

_LONGEST_SKIP = 100_000


class Skipper:
    def __init__(
        self, session: Session, story: Story, source: ScriptSource, do: Callable[[str], Reply]
    ) -> None:
        self._session, self._story, self._source, self._do = session, story, source, do
        self._read = memory.lines_read(source.key)
        self._newly_read: set[str] = set()

    @property
    def _place(self) -> str:
        return " ".join(self._story.script.locate(self._story.index))

    @property
    def can_skip(self) -> bool:
        return self._session.game.active is self._story and self._story.can_skip

    def leave_line(self, command: str) -> Reply:
        """Run a command, after which the line on show counts as read."""
        self._newly_read.add(self._place)
        return self._do(command)

    def skip(self, *, unread: bool) -> list[Event] | None:
        """Go to the next choice, or unless `unread` lines are skipped too, to the first of those.

        Returns the last page's events, after each stop of a sound on the way. None if nothing was skipped.
        """
        stops: list[Event] = []
        events: list[Event] | None = None
        for _page in range(_LONGEST_SKIP):
            if not (
                self.can_skip and (unread or self._place in self._read or self._place in self._newly_read)
            ):
                break
            stops += (each for each in events or () if isinstance(each, SoundCue) and each.action == "stop")
            events = self.leave_line("next").events
        return None if events is None else stops + events

    def keep(self) -> None:
        """Write down which lines have been read."""
        if self._newly_read - self._read and self._session.autosaves:
            memory.keep_read(self._source.register(), self._newly_read)

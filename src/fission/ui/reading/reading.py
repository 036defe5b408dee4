"""Reading a story, on any screen: typed text, auto mode, skipping, stepping back, and sound."""

import re
from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from fission.core.events import Event
from fission.core.text import printable
from fission.session.replays import BACK
from fission.session.session import Reply, Session
from fission.session.settings import SettingsFile
from fission.story.events import SoundCue
from fission.story.game import Story, StoryView
from fission.ui.reading.assets import Assets
from fission.ui.reading.soundtrack import Soundtrack
from fission.ui.text.i18n import authored
from fission.ui.text.story_words import translated

TICK = 1 / 30
_LETTERS_A_TICK = {"slow": 1, "fast": 4, "instant": 10**9}
#: Auto mode waits so many ticks after a line, and one more for each letter.
_PAUSE = 30
_LONGEST_SKIP = 100_000


class Row(NamedTuple):
    text: str
    typed: int  # letters of it


class Reading:
    """A page is a line or a choice. A line that is too long for the screen is read a sheet at a time."""

    def __init__(
        self, session: Session, settings: SettingsFile, do: Callable[[str], Reply], *, aloud: bool
    ) -> None:
        self.story = story = session.journey.story if session.journey else session.running(Story)
        self.assets = Assets(session, story.script)
        self.auto = False
        self.page = 0  # goes up with each one
        #: Why the watched script cannot be loaded, for as long as it cannot.
        self.mistakes: list[Event] = []
        self._session = session
        self._settings = settings.values
        self._do = do
        self._sounds = Soundtrack(self.assets, self._settings) if aloud else None
        self._turn_page(session.log.latest)

    def _translated(self) -> StoryView:
        return translated(
            self.story.view(), lambda text: printable(authored(text).replace("\n", " ")).rstrip()
        )

    def _turn_page(self, events: list[Event]) -> None:
        self.view = self._translated()
        self.colour = self.story.state.said.colour if self.story.state.said else ""
        self.page += 1
        self._begin_sheet(0)
        if self._sounds:
            self._sounds.follow(events, self.story.state.loops)

    def _begin_sheet(self, start: int) -> None:
        """Places are counted in letters of the line. The sheet takes all the rest until `sheet` is asked."""
        self._start, self._end = start, len(self.view.text)
        self._typed = self._end if self.view.choices or self.view.middle else start + self._speed
        self._ticks = 0

    def paragraphs(self) -> list[str]:
        """Older scripts break middle text with a run of spaces."""
        return re.split(r"\s{8,}", self.view.text.strip()) if self.view.middle else [self.view.text]

    def sheet(self, lines: list[str], room: int) -> list[Row]:
        """Given the text as a screen wraps it and that screen's rows, the rows to show now."""
        starts, at = [], 0
        for line in lines:
            starts.append(at := max(at, self.view.text.find(line, at)))
            at += len(line)
        first = max(0, len(lines) - room if self.view.choices else bisect_right(starts, self._start) - 1)
        after = first + room
        self._end = starts[after] if after < len(lines) else len(self.view.text)
        return [
            Row(line, max(0, min(len(line), self._typed - start)))
            for line, start in zip(lines[first:after], starts[first:after], strict=True)
        ]

    @property
    def _speed(self) -> int:
        return _LETTERS_A_TICK[self._settings.text_speed]

    @property
    def typing(self) -> bool:
        return self._typed < self._end

    @property
    def ticking(self) -> bool:
        return not self._session.game.outcome and (self.typing or (self.auto and not self.view.choices))

    def tick(self) -> bool:
        """Returns whether auto mode is ready to go on."""
        self._ticks += 1
        if not self.typing:
            letters = len(self.view.text[self._start : self._end].strip())
            return self.ticking and self._ticks > _PAUSE + min(200, letters)
        if self._sounds and self._ticks % 2 and self.view.text[self._typed :][: self._speed].strip():
            self._sounds.blip()
        self._typed += self._speed
        if self._typed >= self._end:
            self.complete()
        return False

    def complete(self) -> None:
        self._typed, self._ticks = len(self.view.text), 0

    def go_on(self) -> None:
        """Complete the sheet, or else turn to the next sheet or page."""
        if self.typing:
            self.complete()
        elif self.view.choices or self._session.game.outcome:
            pass
        elif self._end < len(self.view.text):
            self._begin_sheet(self._end)
        else:
            self.command("next")

    def command(self, command: str) -> None:
        accepted, events = self._do(command)
        if accepted:
            self._turn_page(events)

    def back(self) -> None:
        if self.story.can_step_back:
            self.auto = False
            self.command(BACK)
            self.complete()

    def skip(self) -> None:
        """To the next choice, or to the end. What is skipped stops sounds, and starts only loops."""
        stops: list[Event] = []
        events: list[Event] = []
        for _page in range(_LONGEST_SKIP):
            if self._session.game.active is not self.story or self._session.game.commands() != ["next"]:
                break
            stops += (each for each in events if isinstance(each, SoundCue) and each.action == "stop")
            events = self._do("next").events
        self._turn_page(stops + events)

    def follow_edits(self) -> bool:
        """Returns whether a watched script was edited. If it loaded, the game is now another story."""
        if edited := self._session.reload():
            self.mistakes = list(self._session.log.latest) if self._session.game is self.story else []
        return edited

    def refresh(self) -> None:
        """The language or the volume may have changed."""
        if self._translated() != self.view:
            self._turn_page([])
        elif self._sounds:
            self._sounds.follow([], self.story.state.loops)
        self.complete()

    def hush(self) -> None:
        if self._sounds:
            self._sounds.hush()

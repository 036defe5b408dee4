"""One sitting at one game: the game itself, its log, its autosave and its recording."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from datetime import datetime
from pathlib import Path

from fission.adventure.game import Adventure
from fission.campaign.journey import Journey
from fission.core.game import Command, Event, Game, event
from fission.core.problems import BadInput, Problem
from fission.storage.replays import Recorder, advance
from fission.storage.saves import About, Note, Save, path_for, write_save
from fission.storage.setups import Setup
from fission.storage.slots import Slot
from fission.story.game import Story

AUTOSAVE_SECONDS = 60
LOG_TURNS = 500


def story_of(game: Game) -> Story | None:
    return game.story if isinstance(game, Journey) else game if isinstance(game, Story) else None


class Sitting:
    def __init__(
        self,
        setup: Setup,
        game: Game,
        *,
        resumed: bool = False,
        slot: str = "",
        log: Iterable[list[Note]] = (),
    ) -> None:
        self.setup = setup
        self.game = game
        self.resumed = resumed
        self.log = deque(log, LOG_TURNS)
        #: Autosaves and recordings that failed, for the front end to take and tell. Play goes on.
        self.troubles: list[Problem] = []
        self.autosaved: Path | None = None
        #: Whether to follow edits of the script while it is played.
        self.watching = False
        self.translate: Callable[[str], str] = str
        self._slot = Slot(slot)
        self._recorder: Recorder | None = None
        self._unsaved = False
        self._saved_at = time.monotonic()

    @classmethod
    def new(cls, setup: Setup) -> "Sitting":
        return cls(setup, setup.start())

    def warnings(self) -> list[Problem]:
        if isinstance(self.game, Adventure):
            return self.game.world.warnings
        story = story_of(self.game)
        return story.script.warnings if story else []

    def record_to(self, path: Path) -> None:
        self._recorder = Recorder(path, self.setup, self.game.snapshot() if self.resumed else None)

    def apply(self, command: Command) -> list[Event]:
        """Raises `Refused`, or `BadInput` if the content turns out to be broken."""
        mode = self.game.mode
        try:
            self.game, events = advance(self.game, command)
        except BadInput:
            self._unsaved = False  # the game stopped half-way through a command
            self._stop_recording(None)
            raise
        self._unsaved = True
        if self._recorder:
            try:
                self._recorder.record(command, self.game)
            except BadInput as error:
                self.troubles += error.problems
                self._stop_recording(None)
        if self.game.mode != mode:
            self._saved_at = -AUTOSAVE_SECONDS
        return events

    def autosave_if_due(self) -> None:
        """Due on each change of mode, and so as a scene begins and ends, and otherwise once a minute."""
        if time.monotonic() - self._saved_at >= AUTOSAVE_SECONDS:
            self.autosave()

    def autosave(self) -> None:
        """A finished game is not saved, so the autosave always holds one that can go on."""
        self._saved_at = time.monotonic()
        if self._unsaved and not self.game.outcome:
            try:
                path = self._slot.claim()
                write_save(path, self._as_save())
            except BadInput as error:
                self.troubles += error.problems
            else:
                self.autosaved, self._unsaved = path, False

    def save(self, name: str) -> list[Event]:
        """Raises `Refused` for a bad name, and `BadInput` if the file cannot be written."""
        path = path_for(name)
        write_save(path, self._as_save())
        return [event("saved", name=path.stem)]

    def become(self, other: "Sitting") -> None:
        """Go on with a loaded game. A recording ends here, since its commands would no longer follow."""
        self._stop_recording(self.game)
        self.setup, self.game, self.log = other.setup, other.game, other.log

    def close(self) -> None:
        self.autosave()
        self._stop_recording(self.game)
        self._slot.release()

    def _stop_recording(self, game: Game | None) -> None:
        recorder, self._recorder = self._recorder, None
        try:
            if recorder:
                recorder.close(game)
        except BadInput as error:
            self.troubles += error.problems

    def _as_save(self) -> Save:
        story = story_of(self.game)
        scene = (
            " ".join(self.translate(story.state.heading).split())[:60]
            if story
            else f"{self.game.mode}: {self.setup.title}"[:60]
        )
        record = self.game.record() if isinstance(self.game, Journey) else None
        now = datetime.now().astimezone().replace(microsecond=0)
        about = (
            About(now, scene, record.days, record.rules) if record else About(now, scene, mode=self.game.mode)
        )
        state, setup = self.game.snapshot(), self.setup.anchored()
        return Save(about=about, state=state, log=list(self.log), setup=setup)

"""One sitting at one game: the game itself, its log, its autosave and its recording."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from datetime import datetime
from pathlib import Path
from typing import ClassVar

from fission.adventure.game import Adventure
from fission.campaign.journey import Journey
from fission.core.game import Command, Event, Game, Outcome, Refused, event, words
from fission.core.problems import BadInput, Problem
from fission.siege.game import LONGEST_ADVANCE, Siege
from fission.storage.progress import note_progress
from fission.storage.replays import Recorder, advance, replay_of
from fission.storage.saves import About, Note, Save, path_for, write_save
from fission.storage.scripts import JOURNEY
from fission.storage.setups import JourneySetup, Setup, SiegeSetup
from fission.storage.slots import Slot
from fission.storage.trail import Trail
from fission.story.game import Story

AUTOSAVE_SECONDS = 60
LOG_TURNS = 500


def story_of(game: Game) -> Story | None:
    return game.story if isinstance(game, Journey) else game if isinstance(game, Story) else None


class Sitting:
    #: The one that last took a command, for the report of a crash.
    latest: ClassVar["Sitting | None"] = None

    def __init__(
        self,
        setup: Setup,
        game: Game,
        *,
        resumed: bool = False,
        slot: str = "",
        log: Iterable[list[Note]] = (),
        commands: list[Command] | None = None,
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
        self.autosaves = True
        self.recording: Path | None = None
        self.trail = Trail(setup, game.snapshot() if resumed else None)
        self._commands = commands
        self._slot = Slot(slot)
        self._recorder: Recorder | None = None
        self._unsaved = False
        self._saved_at = time.monotonic()

    @classmethod
    def new(cls, setup: Setup) -> "Sitting":
        ranked = getattr(setup, "number", None) or getattr(setup, "daily", None)
        return cls(setup, setup.start(), commands=[] if ranked else None)

    def warnings(self) -> list[Problem]:
        if isinstance(self.game, Siege):
            return list(self.game.stage.warnings)
        if isinstance(self.game, Adventure):
            return self.game.world.warnings
        story = story_of(self.game)
        return story.script.warnings if story else []

    def record_to(self, path: Path) -> None:
        self.recording = path
        self._recorder = Recorder(path, self.setup, self.game.snapshot() if self.resumed else None)

    def apply(self, command: Command) -> list[Event]:
        """Raises `Refused`, or `BadInput` if the content turns out to be broken."""
        mode, Sitting.latest = self.game.mode, self
        self.trail.commands.append(command)
        try:
            self.game, events = advance(self.game, command)
        except Refused:
            self.trail.commands.pop()
            raise
        except BadInput:
            self._unsaved = False  # the game stopped half-way through a command
            self._stop_recording(None)
            raise
        except Exception:
            self._unsaved, unsaved = False, self._unsaved
            self.game = self.trail.before_the_last()
            self._unsaved = unsaved
            raise
        self._unsaved = True
        if self._commands is not None:
            self._remember(self._commands, " ".join(words(command)) if mode == "siege" else command, mode)
        if self.game.outcome:
            self._note_progress(self.game.outcome)
        if self._recorder:
            try:
                self._recorder.record(command, self.game)
            except BadInput as error:
                self.troubles += error.problems
                self._stop_recording(None)
        if self.game.mode != mode:
            self._saved_at = -AUTOSAVE_SECONDS
        return events

    @staticmethod
    def _remember(commands: list[Command], command: Command, mode: str) -> None:
        """A siege does not mind how time is cut, so its frames are joined."""
        if (
            mode == "siege"
            and commands
            and all(each.startswith("advance ") for each in (commands[-1], command))
        ):
            total = int(commands[-1].split()[1]) + int(command.split()[1])
            if total <= LONGEST_ADVANCE:
                commands[-1] = f"advance {total}"
                return
        commands.append(command)

    def replay(self) -> bytes | None:
        """The whole game so far, if it is one that may go on a scoreboard."""
        return None if self._commands is None else replay_of(self.setup, self._commands, self.game)

    def _note_progress(self, outcome: Outcome) -> None:
        setup = self.setup
        try:
            if isinstance(setup, SiegeSetup) and setup.number and outcome.result == "won":
                note_progress(stage=setup.number)
            elif isinstance(setup, JourneySetup) and setup.script.name == JOURNEY and outcome.ending:
                note_progress(ending=outcome.ending)
        except BadInput as error:
            self.troubles += error.problems

    def autosave_if_due(self) -> None:
        """Due on each change of mode, and so as a scene begins and ends, and otherwise once a minute."""
        playing_music = self.game.mode == "siege" and self._saved_at > 0  # which a write would make stutter
        if time.monotonic() - self._saved_at >= AUTOSAVE_SECONDS and not playing_music:
            self.autosave()
            self.trail = Trail(self.setup, self.game.snapshot())

    def autosave(self) -> None:
        """A finished game is not saved, so the autosave always holds one that can go on."""
        self._saved_at = time.monotonic()
        if self.autosaves and self._unsaved and not self.game.outcome:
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
        self.trail = Trail(self.setup, self.game.snapshot())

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
        return Save(about=about, state=state, log=list(self.log), setup=setup, commands=self._commands)

"""A running game. Every command goes through here, to be carried out, logged, recorded and saved."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple, Self, TypeVar, assert_never

from fission.campaign.journey import COUNT_RETRY, Journey
from fission.core.events import Event, Refused, event
from fission.core.game import Command, Game, Request, Verb
from fission.core.problems import BadInput, Problem
from fission.files.folders import as_seen
from fission.files.watcher import Watcher
from fission.modes.setup import LoadOptions, Setup
from fission.session.autosaves import Slot
from fission.session.events import Quit, Transcribed
from fission.session.messages import MessageLog, Narrator
from fission.session.playthroughs import Playthrough
from fission.session.progress import note_finds, note_progress
from fission.session.replays import CommandLog, Recorder, advance, is_step_back, replay_of
from fission.session.restoring import restore_save
from fission.session.saves import LONGEST_NAME, Note, encode_save, path_for
from fission.session.saving import Saver
from fission.session.transcripts import Transcript
from fission.session.wins import keep_win
from fission.story.game import Story

QUICKSAVE = "quicksave"
LONGEST_COMMAND = 1000

G = TypeVar("G", bound=Game)


class Reply(NamedTuple):
    accepted: bool
    events: list[Event]


class Session:
    #: The session that last took a command, for the report of a crash.
    last_played: ClassVar["Session | None"] = None

    def __init__(
        self,
        setup: Setup,
        game: Game,
        *,
        resumed: bool = False,
        slot: Slot | None = None,
        playthrough: Playthrough | None = None,
        log: Iterable[list[Note]] = (),
        commands: list[Command] | None = None,
    ) -> None:
        """A game that may go on a scoreboard has `commands`, which are all those since its start."""
        self.setup = setup
        self.game = game
        self.resumed = resumed
        self.log = MessageLog(log)
        #: To the latest line.
        self.reply: Reply | None = None
        self.transcript = Transcript()
        self.command_log = CommandLog(setup, game.snapshot() if resumed else None)
        #: Autosaves and recordings that failed, and have not been told yet. Play goes on.
        self.troubles: list[Problem] = []
        self.autosaves = True
        self.autosaved: Path | None = None
        self.recording: Path | None = None
        self._commands = commands
        self._closed = False
        self._saver = Saver(playthrough, slot or Slot(), self.log)
        self._saver.unsaved = setup.KEPT_FROM_START and not resumed
        self._recorder: Recorder | None = None
        self._watcher: Watcher | None = None

    @classmethod
    def new(cls, setup: Setup) -> Self:
        return cls(setup, setup.start(), commands=[] if setup.ranked else None)

    def begin(self, narrator: Narrator) -> Reply:
        """A front end takes the game up, and from now on the log is kept in its narrator's words."""
        self.log.narrator = narrator
        narrator.use(self.setup.catalogs())
        narrator.name_items(self.setup.item_names())
        narrator.dress(self.journey is not None)
        if self.game.active.KEEPS_TRANSCRIPT:
            self.transcript.add(None, (note.text for turn in self.log.turns for note in turn))
        told = self.log.tell([*self.game.opening, *self._count_retries()])
        return self._transcribed(None, self.game.active, Reply(True, told))

    def _transcribed(self, line: str | None, asked: Game, reply: Reply) -> Reply:
        if asked.KEEPS_TRANSCRIPT or self.game.active.KEEPS_TRANSCRIPT:
            told = self.log.turns[-1] if self.log.news else []
            self.transcript.add(line if asked.KEEPS_TRANSCRIPT else None, (note.text for note in told))
        return reply

    def close(self) -> None:
        self.autosave()
        if self.autosaves and not self._closed:
            with self._noting_troubles():
                self.setup.part_with(self.game)
        self._closed = True
        self._stop_recording(self.game)
        self._saver.slot.release()

    # For the front end of one mode

    @property
    def journey(self) -> Journey | None:
        """The journey around the running mode, if there is one."""
        return self.game if isinstance(self.game, Journey) else None

    @property
    def at_title(self) -> bool:
        """Whether this was a splash screen, and has come to its end."""
        return isinstance(self.game, Story) and self.game.at_title

    @property
    def playthrough_id(self) -> str:
        """What this game shares with all its saves."""
        return self._saver.playthrough.id

    def running(self, kind: type[G]) -> G:
        """The innermost running game, for a caller who knows its kind."""
        assert isinstance(self.game.active, kind)
        return self.game.active

    # Commands

    def do(self, line: str) -> Reply:
        """Carry out a command or a request. Raises `BadInput` if the content turns out to be broken."""
        self.reply = self._answer(line)
        return self.reply

    def _answer(self, line: str) -> Reply:
        if len(line) > LONGEST_COMMAND:  # and a front end may have cut it short
            return Reply(False, self.log.tell([event("command_too_long", longest=LONGEST_COMMAND)]))
        active = self.game.active
        if objection := active.objection_to(line):
            return Reply(False, self.log.tell([objection]))
        return self._transcribed(line, active, self._do(active.spell_out(line)))

    def _do(self, line: str) -> Reply:
        if (request := self.game.active.read_request(line)) and (reply := self._grant(request)):
            return reply
        mode, stepping_back = self.game.mode, is_step_back(self.game, line)
        counted = self._count_retries()  # the same journey may be open twice
        try:
            events = counted + self.apply(line)
        except Refused as refusal:
            return Reply(False, self.log.tell([refusal.event, *counted]))
        if stepping_back:
            self.log.take_back(events)
            return Reply(True, events)
        if self.game.active.took_step:
            self.log.mark()
        self.log.tell(events)
        is_due = self._saver.is_due() and not self.game.active.KEEPS_TIME
        if is_due or self.game.mode is not mode or self.game.outcome:
            self._checkpoint()
        self.log.add_problems(self.troubles)
        self.troubles.clear()
        return Reply(True, self.log.latest)

    def apply(self, command: Command) -> list[Event]:
        """The game's part of `do`. A command that breaks is undone. Raises `Refused` or `BadInput`."""
        Session.last_played, active = self, self.game.active
        self.command_log.commands.append(command)
        try:
            self.game, events = advance(self.game, command)
        except Refused:
            self.command_log.commands.pop()
            raise
        except BadInput:
            self._saver.unsaved = False  # the game stopped half-way through a command
            self._stop_recording(None)
            raise
        except Exception:
            self._saver.unsaved, unsaved = False, self._saver.unsaved
            self.game = self.command_log.before_the_last()
            self._saver.unsaved = unsaved
            raise
        self._saver.note_command()
        if self._commands and (joined := active.join(self._commands[-1], command)):
            self._commands[-1] = joined
        elif self._commands is not None:
            self._commands.append(command)
        if outcome := self.game.outcome:
            if any(unlocks := self.setup.unlocks(outcome)):
                note_progress(stage=unlocks.stage, ending=unlocks.ending)
            if outcome.result == "won" and (replay := self.replay()):
                keep_win(replay)
            with self._noting_troubles():
                self._saver.note_outcome(self.setup, self.game)
        if self._recorder:
            try:
                self._recorder.record(command, self.game)
            except BadInput as error:
                self.troubles += error.problems
                self._stop_recording(None)
        return events

    def _count_retries(self) -> list[Event]:
        """Make a daily journey pay for each death of its playthrough that it has not paid for."""
        if not (self.setup.counts_retries and self.journey) or self.game.outcome:
            return []
        unsaved, owed = self._saver.unsaved, self._saver.playthrough.deaths() - self.journey.retries
        events = [happened for _ in range(owed) for happened in self.apply(COUNT_RETRY)]
        self._saver.unsaved = unsaved  # they are counted again whenever the save is opened
        return events

    def _grant(self, request: Request) -> Reply | None:
        """Carry out a request to save, load, quit or transcribe. None leaves the line to the game."""
        name = request.name or (self.own_save_name() if self.setup.HAS_OWN_SAVE else QUICKSAVE)
        match request.verb:
            case Verb.SAVE:
                return self.save(name)
            case Verb.LOAD:
                loads = self.setup.HAS_OWN_SAVE and (request.name or self.save_named(name))
                return self._attempt(partial(self._load, name)) if loads else None
            case Verb.QUIT:
                return None if request.name else Reply(True, self.log.tell([Quit()]))
            case Verb.TRANSCRIPT:
                name = self.own_save_name() if request.name.casefold() in ("", "on", "off") else name
                return self._attempt(lambda: [Transcribed(as_seen(str(self.transcript.start(name))))])
            case _:
                assert_never(request.verb)

    @property
    def quitting(self) -> bool:
        return any(isinstance(happened, Quit) for happened in self.log.latest)

    def _attempt(self, action: Callable[[], list[Event]]) -> Reply:
        """Tell what comes of an action, or why it failed."""
        try:
            return Reply(True, self.log.tell(action()))
        except Refused as refusal:
            return Reply(False, self.log.tell([refusal.event]))
        except BadInput as error:
            self.log.tell([])
            self.log.add_problems(error.problems)
            return Reply(False, self.log.latest)

    @contextmanager
    def _noting_troubles(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.troubles += error.problems

    # Saves

    def own_save_name(self) -> str:
        """A name for a save that is made from the title of its content."""
        return "-".join(["game", *re.findall(r"\w+", self.setup.title)])[:LONGEST_NAME].rstrip("-")

    def save(self, name: str) -> Reply:
        name, game = name.strip() or QUICKSAVE, (self.setup, self.game, self._commands)
        return self._attempt(lambda: self._saver.save_as(path_for(name), *game))

    def save_named(self, name: str) -> Path | None:
        return self._saver.find(name, self.setup, self.game)

    def keep(self) -> None:
        """Autosave a game that came from a file which will not stay."""
        self._saver.unsaved = True
        self.autosave()

    def saved_copy(self) -> bytes:
        """The file that `save` would write."""
        return encode_save(self._saver.save_of(self.setup, self.game, self._commands))

    def _load(self, name: str) -> list[Event]:
        if not (path := self.save_named(name)):
            path_for(name)  # which refuses a name that no save can have
            raise Refused("nothing_to_load")
        if (other := restore_save(path)).game.MODE is not self.game.MODE:
            raise Refused("nothing_to_load")
        other.game.after_load()
        self.autosave()
        self._saver.follow(other.playthrough, other.slot)
        self._saver.unsaved = bool(self.autosaved)  # so that Continue does not return to what was given up
        self._go_on_with(other.setup, other.game, other.log)
        return [event("loaded", name=path.stem), *(self.game.opening or self.game.recap())]

    def _go_on_with(self, setup: Setup, game: Game, turns: Iterable[list[Note]]) -> None:
        """Replace the game. A recording ends here, since its commands would no longer follow."""
        self._stop_recording(self.game)
        self.setup, self.game = setup, game
        self.log.replace(turns)
        self.command_log = CommandLog(setup, game.snapshot())
        self.log.narrator.use(setup.catalogs())

    def idle(self) -> None:
        """Autosave if that is due and the player has paused. Front ends call it as time passes."""
        if self._saver.is_due_in_a_pause():
            self._checkpoint()

    def _checkpoint(self) -> None:
        self.autosave()
        if not self.game.outcome:
            self.command_log = CommandLog(self.setup, self.game.snapshot())

    def autosave(self) -> None:
        self._saver.restart_clock()
        with self._noting_troubles():
            self.transcript.store()
        if not (self.autosaves and self._saver.unsaved):
            return
        with self._noting_troubles():  # a script's defaults are worked out again
            self.setup.remember(self.game)
        if isinstance(self.game, Story) and self.game.before_title:  # which is nothing to continue
            return
        note_finds(self.playthrough_id, self.setup.progress_update(self.game))
        with self._noting_troubles():
            self.autosaved = self._saver.autosave(self.setup, self.game, self._commands) or self.autosaved

    # Replays

    def record_to(self, path: Path) -> None:
        """Write a replay from now on. Raises `BadInput`."""
        self.recording = path
        self._recorder = Recorder(path, self.setup, self.game.snapshot() if self.resumed else None)

    def recorded(self) -> bytes | None:
        """A whole replay of what has been recorded so far. Raises `BadInput`."""
        return self._recorder.sealed_copy(self.game) if self._recorder else None

    def _stop_recording(self, game: Game | None) -> None:
        recorder, self._recorder = self._recorder, None
        if recorder:
            with self._noting_troubles():
                recorder.close(game)

    def replay(self) -> bytes | None:
        """The whole game so far, if it is one that may go on a scoreboard."""
        return None if self._commands is None else replay_of(self.setup, self._commands, self.game)

    # Following an author's edits

    def watch(self) -> None:
        script = self.setup.watched_script()
        self._watcher = Watcher(script) if script else None

    @property
    def watching(self) -> bool:
        return bool(self._watcher)

    def reload(self) -> bool:
        """Follow an edit of a watched script, if there has been one. A broken edit changes nothing."""

        def follow() -> list[Event]:
            self.setup.remember(self.game)
            setup = self.setup.edited()
            self._go_on_with(setup, setup.resume_edited(self.game), list(self.log.turns)[:-1])
            return list(self.game.opening)

        if not (self._watcher and self._watcher.changed()):
            return False
        if self._attempt(follow).accepted:
            self.log.add_problems(self.game.warnings)
        return True


def open_save(path: Path, options: LoadOptions | None = None, *, own_copy: bool = False) -> Session:
    """Go on with the game that `restore_save` finds in a file. Raises `BadInput`."""
    restored = restore_save(path, options, own_copy=own_copy)
    restored.game.after_load()
    return Session(**restored._asdict(), resumed=True)

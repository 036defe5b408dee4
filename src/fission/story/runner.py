"""Carries out the statements of a script, from one thing that needs the player to the next."""

from collections import deque
from collections.abc import Mapping

from msgspec.structs import replace

from fission.core.events import Event
from fission.core.game import Outcome
from fission.core.problems import Invalid
from fission.core.values import Value
from fission.story import calls, keeping, launch, sounds, waiting
from fission.story.events import Asked, MiddleText, Notified, SceneChanged, SceneGone, Spoken
from fission.story.host import Alone, Host
from fission.story.python.frames import Request, Scopes
from fission.story.road import Deal, Reach
from fission.story.script import TOP, Script
from fission.story.stagehand import Stagehand
from fission.story.standpoint import Standpoint, spoken
from fission.story.state import Frame, Said, SceneStart, StoryState
from fission.story.statements import (
    Aim,
    Ask,
    Call,
    Casting,
    Commit,
    Cue,
    Ending,
    Enter,
    Fight,
    Interlude,
    Jump,
    Label,
    Menu,
    Notify,
    Pause,
    Restart,
    Return,
    Say,
    Set,
    Skip,
    Sounding,
    Staging,
    Statement,
    Travel,
    Unwind,
)
from fission.story.store import Store
from fission.story.survey import endless_circle
from fission.story.text import Text, has_call
from fission.story.variables import cannot_wait
from fission.story.waiting import WAITING

#: This many statements more than the script holds, with nothing shown, is a circle.
_PATIENCE = 100_000
_TEXT_DRAWS = 10**12
STEPS_BACK = 200
_LONGEST_PAGE = 30  # lines of NVL
#: The starts of so many calling scenes are kept.
_CALLERS_KEPT = 2


class Runner(Standpoint):
    """A story as the game around it drives it. `Story` adds the player's commands, and saving."""

    def __init__(
        self, script: Script, host: Host, state: StoryState, remembered: Mapping[str, Value] | None = None
    ) -> None:
        """Use `Story.start` or `Story.restore`."""
        super().__init__(script, host, state, remembered)
        self.opening: list[Event] = []
        self.stagehand = Stagehand(script)
        self._scenes = dict.fromkeys(state.scenes)  # an ordered set
        self._passed = dict(state.passed)
        #: The statement, the state and the count of labels passed, before each command.
        self._history: deque[tuple[int, StoryState, int]] = deque(maxlen=STEPS_BACK)

    # For the game around it

    def resume(self) -> list[Event]:
        """Go on from the current statement."""
        if self.state.loaded and not self._host.busy:
            self.state.loaded = False
            if launch.AFTER_LOAD in self.script.labels:
                return self.call(launch.AFTER_LOAD)
        return self._run(self.index + (WAITING not in self.state.variables), resuming=True)

    def after_load(self) -> None:
        state = self.state
        if self.outcome or launch.AFTER_LOAD not in self.script.labels:
            return
        if self._host.busy or not self.needs_player:
            state.loaded = True
            return
        shown = state.said or Said(None, Text())
        state.calls = [*state.calls, Frame(*self.script.locate(self.index), shown=shown)]
        calls.make_dynamic(state, {WAITING: None} if WAITING in state.variables else {})
        notices = [each for each in self.opening if not isinstance(each, Spoken | MiddleText | Asked)]
        self.opening = notices + self._run(self.script.labels[launch.AFTER_LOAD])

    def show_line_afresh(self) -> None:
        """Make the line on show again, since an edit or `after_load` may have changed what it says."""
        if (line := self._line) and not (line.extends or (self.state.said and has_call(line.text))):
            with self.script.blaming(self.index):
                self.state.said = self._store(peek=True).said(line, None) or self.state.said

    def call(self, label: str) -> list[Event]:
        """Play a label, whose `return` goes on after the current statement."""
        self.state.calls = [*self.state.calls, Frame(*self.script.locate(self.index))]
        return self._run(self.script.labels[label])

    def interludes(self, when: str) -> list[str]:
        """The labels of the interludes that could be played now."""
        return [
            each.name
            for each in map(self.script.statements.__getitem__, self.script.labels.values())
            if isinstance(each, Interlude)
            and each.when == when
            and each.name not in self.state.interludes
            and self.holds(each.condition)
        ]

    def interrupt(self, interlude: str) -> list[Event]:
        """Play an interlude while the host is busy, and then wait for the host again."""
        state = self.state
        state.caller, state.calls_outside = self.script.locate(self.index), len(state.calls)
        state.interludes = [*state.interludes, interlude]
        self._history.clear()
        return self._run(self.script.labels[interlude])

    def _come_back(self) -> list[Event]:
        state = self.state
        if not (caller := state.caller):
            state.outcome = Outcome("ended")
            return []
        state.caller, state.calls, state.calls_outside = None, state.calls[: state.calls_outside], 0
        self._history.clear()
        self._drop_inner_starts()
        if (index := self.script.find(*caller)) is None:
            return self._restart(caller[0])
        self.index = index
        return []

    def _restart(self, lost: str) -> list[Event]:
        """Play the last scene again, because a save names a place that its own script lacks."""
        state = self.state
        label = next((name for name in reversed(self._scenes) if name in self.script.labels), TOP)
        state.caller, state.calls_outside = None, 0
        state.calls = calls.outside(state.calls, label, lost)
        self._host.abandon()
        notice = SceneChanged if label == lost else SceneGone
        return [notice(lost, label), *self._run(self.script.labels[label])]

    def _commit(self) -> None:
        """In a journey there is no stepping back over a choice or a cue."""
        if not isinstance(self._host, Alone):
            self._history.clear()

    def _acting_store(self, events: list[Event]) -> Store:
        """One whose functions show pictures, play sounds and the like, and add to these events."""
        store = Store(self.script, self.state, self._host, self._workings, peek=False)

        def perform(request: Request, scopes: Scopes) -> None:
            self._performing = statement = waiting.statement_of(self.script, request)
            try:
                if isinstance(statement, Jump | Call | Ending) or self.needs_player:
                    raise cannot_wait()
                events.extend(self._carry_out(statement, store.scoped(*scopes)))
            finally:
                self._performing = None

        store.perform_with(perform)
        return store

    # Running

    def _run(self, index: int, *, resuming: bool = False) -> list[Event]:
        """Carry out statements from here until the story needs the player or the host, or ends."""
        events: list[Event] = []
        script, state, outer = self.script, self.state, self._acting_store(events)
        if not resuming:
            state.variables.pop(WAITING, None)
        statement: Statement | None = None
        self.stagehand.begin(state)
        started = set[str]()  # a label's start is kept once, so that a long loop stays cheap
        try:
            for _ in range(len(script.statements) + _PATIENCE):
                if index == len(script.statements):
                    state.outcome = Outcome("ended")
                    return events
                given = statement is None or isinstance(statement, Call)
                self.index, statement, store = index, script.statements[index], outer
                if script.renpy and (code := waiting.code_of(statement)):
                    if not isinstance(result := waiting.proceed(store, code), Request):
                        index = statement.to if isinstance(statement, Skip) and not result else index + 1
                        continue
                    statement, store = self._current, self._scoped(store)
                    if isinstance(statement, Jump | Ending) or (
                        isinstance(statement, Call) and not statement.apart
                    ):
                        waiting.abandon(store, code)
                if isinstance(statement, Return):
                    if len(state.calls) <= state.calls_outside:
                        return events + self._come_back()
                    if (ended := self._return(calls.leave(state, store, statement))) is not None:
                        return events + ended
                    index = self.index + (WAITING not in state.variables)
                elif isinstance(statement, Restart) and launch.in_splash(state):
                    calls.unwind(state, store, None)
                    index = script.labels[launch.MAIN_MENU]
                elif isinstance(statement, Jump | Skip | Call):
                    index = calls.destination(script, state, store, index, statement)
                else:
                    if isinstance(statement, Label):
                        if statement.name != launch.START and self.at_title:
                            return events
                        calls.enter(script, state, store, statement.name, given=given)
                        self._keep_start(statement.name, started)
                    events += self._carry_out(statement, store)
                    if self.outcome or self.needs_player or (self._host.busy and not state.caller):
                        return events
                    index += WAITING not in state.variables
        except Invalid as error:
            raise script.fault(error.line or script.lines[self.index], error.message) from None
        label = script.label_of(self.index)
        line = script.lines[self.index if script.renpy else script.labels[label]]
        raise script.fault(line, endless_circle(label))

    def _return(self, frame: Frame) -> list[Event] | None:
        """Go back to a call. None if the story goes on from there at once."""
        self._forget_scenes_after(frame.label)
        self._drop_inner_starts()
        if (call := self.script.find(frame.label, frame.line)) is None:
            return self._restart(frame.label)
        self.index = call
        if frame.shown:
            self.state.said = frame.shown
            self.show_line_afresh()
        return self.recap() if frame.shown and self.needs_player else None

    def _keep_start(self, label: str, started: set[str]) -> None:
        if label in started:
            return
        started.add(label)
        state = self.state
        if label == launch.START:
            self.before_title = False
            launch.begin_game(state)
        variables = keeping.kept(state.variables, self._workings.heap)
        story = replace(state, label=label, line="", variables=variables, scenes=[], passed={}, starts=[])
        latest = {start.story.depth: start for start in state.starts}
        kept = [*latest.values()][-_CALLERS_KEPT - 1 :]
        state.starts = [*kept, SceneStart(story, len(self._passed), self._host.snapshot())]
        self._passed.setdefault(label, len(self._passed))

    def _drop_inner_starts(self) -> None:
        self.state.starts = [start for start in self.state.starts if start.story.depth <= self.state.depth]

    def _forget_scenes_after(self, label: str) -> None:
        """A scene that was called is no place to restart from, once it has returned."""
        while label in self._scenes and next(reversed(self._scenes)) != label:
            self._scenes.popitem()

    def _carry_out(self, statement: Statement, store: Store) -> list[Event]:
        state = self.state
        match statement:
            case Say():
                return self._say(statement, store)
            case _ if isinstance(statement, Staging):
                return self.stagehand.carry_out(statement, state, store)
            case Sounding() | Pause():
                return self.stagehand.carry_out(
                    sounds.worked_out(statement, self.script, store), state, store
                )
            case Menu(_, caption):
                return self._say(caption, store) if caption and self._options() else []
            case Ask():
                return self.recap()
            case Casting() | Set():
                store.carry_out(statement)
            case Aim(text):
                state.aim = store.text(text)
            case Notify(text):
                return [Notified(store.text_of(text))]
            case Label(name):
                if not state.caller:
                    self._scenes[name] = self._scenes.pop(name, None)
            case Commit():
                self._history.clear()
            case Unwind(count):
                calls.unwind(state, store, count)
                self._drop_inner_starts()
            case Ending(name):
                state.outcome = Outcome("ended", name)
            case Travel() | Fight() | Enter() | Deal() | Reach() if state.caller:
                pass  # the host is busy with the road
            case _ if isinstance(statement, Cue):
                self._commit()
                return self._host.perform(statement, state.variables)
        return []

    def _said_once(self, line: Say) -> Said | None:
        """What a line calls may change values. It draws from numbers of its own, and shifts no others."""
        state = self.state
        draws, state.draws = state.draws, _TEXT_DRAWS + state.text_draws
        try:
            return self._store().said(line, state.said)
        finally:
            state.draws, state.text_draws = draws, state.draws - _TEXT_DRAWS

    def _say(self, line: Say, store: Store) -> list[Event]:
        state = self.state
        said = self._said_once(line) if has_call(line.text) else self._store(peek=True).said(line, state.said)
        state.unheard = not said
        if not said:
            return []
        state.said = said
        if said.middle and not line.extends:
            state.heading = said.text
        if said.nvl is True:
            state.page = [*state.page[-_LONGEST_PAGE : -1 if line.extends else None], said]
        self.stagehand.speak(line, store, state)
        return [spoken(replace(said, text=store.peeking().text(line.text)) if line.extends else said)]

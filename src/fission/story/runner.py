"""Carries out the statements of a script, from one thing that needs the player to the next."""

from collections import deque
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from fission.core.events import Event
from fission.core.expressions import Expression
from fission.core.game import Game, Outcome
from fission.core.modes import Mode
from fission.core.problems import Invalid, Problem
from fission.core.values import Value
from fission.story import calls, launch, sounds
from fission.story.depiction import Depiction
from fission.story.events import Asked, MiddleText, Notified, SceneChanged, SceneGone, Spoken
from fission.story.host import Alone, Host, Offer
from fission.story.road import Deal, Reach, Review
from fission.story.script import TOP, Script
from fission.story.stagehand import Stagehand
from fission.story.state import Frame, Said, SceneStart, StoryState
from fission.story.statements import (
    Aim,
    Ask,
    Assign,
    Call,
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
    Option,
    Pause,
    Restart,
    Return,
    Say,
    Set,
    Skip,
    Sounding,
    Speech,
    Staging,
    Statement,
    Travel,
    Unwind,
    is_pause,
    menu_of,
)
from fission.story.store import Store
from fission.story.survey import endless_circle
from fission.story.text import Text

#: This many statements more than the script holds, with nothing shown, is a circle.
_PATIENCE = 100_000
STEPS_BACK = 200
#: The starts of so many calling scenes are kept.
_CALLERS_KEPT = 2


def spoken(line: Said) -> Event:
    if line.middle:
        return MiddleText(text=line.text)
    return Spoken(speaker=line.speaker or "", text=line.text)


class Runner(Game):
    """A story as the game around it drives it. `Story` adds the player's commands, and saving."""

    MODE = Mode.STORY

    def __init__(
        self, script: Script, host: Host, state: StoryState, remembered: Mapping[str, Value] | None = None
    ) -> None:
        """Use `Story.start` or `Story.restore`. `remembered` has `persistent` variables from other games."""
        self.script = script
        self.state = state
        self.opening: list[Event] = []
        self.stagehand = Stagehand(script)
        self.index = 0
        #: Whether only what comes before a title screen is being played. It is not saved.
        self.before_title = False
        self._host = host
        self._scenes = dict.fromkeys(state.scenes)  # an ordered set
        self._passed = dict(state.passed)
        #: The statement, the state and the count of labels passed, before each command.
        self._history: deque[tuple[int, StoryState, int]] = deque(maxlen=STEPS_BACK)
        self._constants: dict[str, Value] = {}
        self.remembered = remembered or {}
        state.variables.update(self.remembered)
        self._store().define()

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

    # For the game around it

    def resume(self) -> list[Event]:
        """Go on from the current statement."""
        if self.state.loaded and not self._host.busy:
            self.state.loaded = False
            if launch.AFTER_LOAD in self.script.labels:
                return self.call(launch.AFTER_LOAD)
        return self._run(self.index + 1)

    def after_load(self) -> None:
        state = self.state
        if self.outcome or launch.AFTER_LOAD not in self.script.labels:
            return
        if self._host.busy or not self.needs_player:
            state.loaded = True
            return
        shown = state.said or Said(None, Text())
        state.calls = [*state.calls, Frame(*self.script.locate(self.index), shown=shown)]
        notices = [each for each in self.opening if not isinstance(each, Spoken | MiddleText | Asked)]
        self.opening = notices + self._run(self.script.labels[launch.AFTER_LOAD])

    def show_line_afresh(self) -> None:
        """Make the line on show again, since an edit or `after_load` may have changed what it says."""
        if (line := self._line) and not line.extends:
            with self.script.blaming(self.index):
                self.state.said = self._store(peek=True).said(line, None) or self.state.said

    def holds(self, condition: Expression) -> bool:
        """Whether a condition is true now. Testing it changes nothing."""
        with self.script.blaming(self.index):
            return self._store(peek=True).holds(condition)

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

    @property
    def _current(self) -> Statement:
        return self.script.statements[self.index]

    @property
    def _line(self) -> Say | None:
        current = self._current
        return current if isinstance(current, Say) else current.caption if isinstance(current, Menu) else None

    @property
    def _menu(self) -> Menu | None:
        return menu_of(self._current)

    def _store(self, *, peek: bool = False) -> Store:
        return Store(self.script, self.state, self._host, self._constants, peek=peek)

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

    # Running

    def _run(self, index: int) -> list[Event]:
        """Carry out statements from here until the story needs the player or the host, or ends."""
        events: list[Event] = []
        script, state, store = self.script, self.state, self._store()
        self.stagehand.begin(state)
        started = set[int]()  # a label's start is kept once, so that a long loop stays cheap
        try:
            for _ in range(len(script.statements) + _PATIENCE):
                if index == len(script.statements):
                    state.outcome = Outcome("ended")
                    return events
                self.index, statement = index, script.statements[index]
                if isinstance(statement, Return):
                    if len(state.calls) <= state.calls_outside:
                        return events + self._come_back()
                    frame = calls.leave(state, store, statement)
                    self._forget_scenes_after(frame.label)
                    self._drop_inner_starts()
                    if (call := script.find(frame.label, frame.line)) is None:
                        return events + self._restart(frame.label)
                    if frame.shown:
                        self.index, state.said = call, frame.shown
                        self.show_line_afresh()
                        if self.needs_player:
                            return events + self.recap()
                    index = call + 1
                elif isinstance(statement, Restart) and launch.in_splash(state):
                    calls.unwind(state, store, None)
                    index = script.labels[launch.MAIN_MENU]
                elif isinstance(statement, Jump | Skip | Call):
                    index = calls.destination(script, state, store, index, statement)
                else:
                    if isinstance(statement, Label) and index not in started:
                        started.add(index)
                        if statement.name == launch.START:
                            self.before_title = False
                            launch.begin_game(state)
                        elif self.at_title:
                            return events
                        self._keep_start(statement.name)
                    events += self._carry_out(statement, store)
                    if self.outcome or self.needs_player or (self._host.busy and not state.caller):
                        return events
                    index += 1
        except Invalid as error:
            raise script.fault(script.lines[self.index], error.message) from None
        label = script.label_of(self.index)
        line = script.lines[self.index if script.renpy else script.labels[label]]
        raise script.fault(line, endless_circle(label))

    def _keep_start(self, label: str) -> None:
        state = self.state
        story = replace(
            state, label=label, line="", variables=dict(state.variables), scenes=[], passed={}, starts=[]
        )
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
            case Assign() | Set():
                store.assign(statement)
            case Aim(text):
                state.aim = store.text(text)
            case Notify(text):
                return [Notified(store.text_of(text))]
            case Label(name):
                calls.fill_parameters(self.script, state, store, name)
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

    def _say(self, line: Say, store: Store) -> list[Event]:
        state = self.state
        said = self._store(peek=True).said(line, state.said)
        state.unheard = not said
        if not said:
            return []
        state.said = said
        if said.middle and not line.extends:
            state.heading = said.text
        self.stagehand.speak(line, store, state)
        return [spoken(replace(said, text=store.text(line.text)) if line.extends else said)]

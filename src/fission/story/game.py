"""The runner: a script as a `Game`."""

from collections import ChainMap, deque
from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from fission.core import codec
from fission.core.events import Event, Refused, UnknownCommand, event
from fission.core.game import Command, Game, Outcome, State, whole_number, words
from fission.core.grid import Point
from fission.core.modes import Mode
from fission.core.problems import Problem, bad_input
from fission.story.conditions import Condition, evaluate
from fission.story.events import MiddleText, SceneChanged, SceneGone, SoundCue, Spoken
from fission.story.host import Alone, Host
from fission.story.script import TOP, Script
from fission.story.statements import (
    Aim,
    Ending,
    Enter,
    Fight,
    Interlude,
    Jump,
    Label,
    Menu,
    Option,
    Return,
    Say,
    Set,
    Show,
    Sound,
    Statement,
    Travel,
)
from fission.story.survey import endless_circle

#: This many statements more than the script holds, with nothing shown, is a circle.
_PATIENCE = 100_000
STEPS_BACK = 200
_LARGEST = 10**15


class StoryState(Struct, omit_defaults=True):
    label: str = TOP
    line: str = ""
    variables: dict[str, Annotated[int, Meta(ge=-_LARGEST, le=_LARGEST)]] = {}
    scenes: list[str] = []  # labels passed, the latest last
    choices: list[str] = []
    said: Say | None = None
    heading: str = ""  # the latest middle text
    images: list[tuple[str, Point]] = []  # from back to front
    loops: list[str] = []
    aim: str = ""
    interludes: list[str] = []  # that have been played
    caller: tuple[str, str] | None = None  # the place that an interlude returns to
    outcome: Outcome | None = None


class StoryView(Struct, frozen=True):
    speaker: str | None
    text: str
    choices: list[str]
    middle: bool
    heading: str
    images: list[tuple[str, Point]]


def spoken(line: Say) -> Event:
    if line.middle:
        return MiddleText(text=line.text)
    return Spoken(speaker=line.speaker or "", text=line.text)


class Story(Game):
    MODE = Mode.STORY

    def __init__(self, script: Script, host: Host, state: StoryState) -> None:
        """Use `start` or `restore`."""
        self.script = script
        self.state = state
        self.opening: list[Event] = []
        self._host = host
        self.index = 0
        self._scenes = dict.fromkeys(state.scenes)  # an ordered set
        self._history: deque[tuple[int, StoryState]] = deque(maxlen=STEPS_BACK)

    @classmethod
    def start(cls, script: Script, host: Host | None = None, label: str = TOP) -> Self:
        story = cls(script, host or Alone(), StoryState())
        story.opening = story._run(script.labels[label])
        return story

    @classmethod
    def restore(cls, script: Script, state: State, host: Host | None = None) -> Self:
        """Find the saved place again. If an edit took it away, go back to the last scene that is left."""
        story = cls(script, host or Alone(), codec.load(state, StoryState))
        saved = story.state
        if (index := script.find(saved.label, saved.line)) is not None:
            story.index = index
            if isinstance(line := story._current, Say):  # an edit may have changed who says it
                saved.said = line
        elif not saved.outcome:
            story.opening = story._come_back() if saved.caller else story._restart(saved.label)
        if not (story.outcome or story.needs_player or story._host.busy):  # an edit emptied the menu
            story.opening += story.resume()
        return story

    def snapshot(self) -> State:
        self.state.label, self.state.line = self.script.locate(self.index)
        self.state.scenes = list(self._scenes)
        state: State = codec.dump(self.state)
        return state

    def fingerprint(self) -> list[object]:
        state = self.state
        return [self.script.locate(self.index), state.variables, len(state.choices), bool(state.outcome)]

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def warnings(self) -> Sequence[Problem]:
        return self.script.warnings

    @property
    def needs_player(self) -> bool:
        """Whether a line or a choice is on show."""
        return not self.outcome and (isinstance(self._current, Say) or bool(self._options()))

    def recap(self) -> list[Event]:
        """The line on show, as the event that brought it."""
        return [spoken(self._current)] if isinstance(self._current, Say) else []

    def resume(self) -> list[Event]:
        """Go on from the current statement."""
        return self._run(self.index + 1)

    def interludes(self, when: str) -> list[str]:
        """Those that could be played now."""
        fitting = (
            each for each in self.script.statements if isinstance(each, Interlude) and each.when == when
        )
        return [
            each.name
            for each in fitting
            if each.name not in self.state.interludes and self._holds(each.condition)
        ]

    def interrupt(self, interlude: str) -> list[Event]:
        """Play an interlude while the host is busy, and then wait for the host again."""
        self.state.caller = self.script.locate(self.index)
        self.state.interludes = [*self.state.interludes, interlude]
        self._history.clear()
        return self._run(self.script.labels[interlude])

    def _come_back(self) -> list[Event]:
        caller, self.state.caller = self.state.caller, None
        self._history.clear()
        if not caller:
            self.state.outcome = Outcome("ended")
        elif (index := self.script.find(*caller)) is not None:
            self.index = index
        else:  # an edit has taken that place away
            return self._restart(caller[0])
        return []

    def _restart(self, lost: str) -> list[Event]:
        label = next((name for name in reversed(self._scenes) if name in self.script.labels), TOP)
        self.state.caller = None
        self._host.abandon()
        notice = SceneChanged if label == lost else SceneGone
        return [notice(lost, label), *self._run(self.script.labels[label])]

    def apply(self, command: Command) -> list[Event]:
        if self.outcome:
            raise Refused("game_over")
        options = self._options()
        match words(command):
            case ["next"] if not options:
                self._remember_place()
                return self.resume()
            case ["choose", word] if (number := whole_number(word)) and 0 < number <= len(options):
                return self._choose(options[number - 1])
            case ["next"] | ["choose", *_]:
                raise Refused("must_choose", count=len(options)) if options else Refused("nothing_to_choose")
            case ["back"]:  # which comes this far only when there is no step to take back
                raise Refused("no_step_back")
        raise Refused(UnknownCommand())

    def _choose(self, option: Option) -> list[Event]:
        self._remember_place()
        self._commit()
        self.state.choices.append(option.text)
        return [event("chose", text=option.text), *self._run(self.script.labels[option.label])]

    def _remember_place(self) -> None:
        state = self.state
        copy = replace(state, variables=dict(state.variables), choices=list(state.choices))
        self._history.append((self.index, copy))  # its other lists are replaced, and never changed

    def _commit(self) -> None:
        """In a journey there is no stepping back over a choice or a cue."""
        if not isinstance(self._host, Alone):
            self._history.clear()

    @property
    def can_step_back(self) -> bool:
        return bool(self._history)

    def step_back(self) -> list[Event]:
        """The history is not saved, so it starts where the story was started or loaded."""
        if not self._history:
            raise Refused("no_step_back")
        self.index, self.state = self._history.pop()
        return self.recap()

    def commands(self) -> list[Command]:
        if self.outcome:
            return []
        return [f"choose {number}" for number, _ in enumerate(self._options(), 1)] or ["next"]

    def view(self) -> StoryView:
        state, said = self.state, self.state.said or Say(None, "")
        choices = [option.text for option in self._options()]
        return StoryView(said.speaker, said.text, choices, said.middle, state.heading, list(state.images))

    @property
    def _current(self) -> Statement:
        return self.script.statements[self.index]

    def _holds(self, condition: Condition) -> bool:
        return bool(evaluate(condition, ChainMap(self.state.variables, self._host.facts())))

    def _options(self) -> list[Option]:
        if not isinstance(self._current, Menu):
            return []
        return [each for each in self._current.options if self._holds(each.condition)]

    def _run(self, index: int) -> list[Event]:
        """Carry out statements from here until the story needs the player or the host, or ends."""
        events: list[Event] = []
        statements = self.script.statements
        for _ in range(len(statements) + _PATIENCE):
            if index == len(statements):
                self.state.outcome = Outcome("ended")
                return events
            self.index, statement = index, statements[index]
            index += 1
            if isinstance(statement, Return):
                return events + self._come_back()
            if not isinstance(statement, Jump):
                events += self._carry_out(statement)
                if self.outcome or self.needs_player or (self._host.busy and not self.state.caller):
                    return events
            elif self._holds(statement.condition):
                index = self.script.labels[statement.label]
        label = self.script.label_of(self.index)
        raise bad_input(self.script.file, self.script.lines[self.script.labels[label]], endless_circle(label))

    def _carry_out(self, statement: Statement) -> list[Event]:
        state = self.state
        match statement:
            case Say(_, text, middle):
                state.said = statement
                state.heading = text if middle else state.heading
                return [spoken(statement)]
            case Aim(text):
                state.aim = text
            case Label(name) if not state.caller:
                self._scenes.pop(name, None)
                self._scenes[name] = None
            case Set(name, value, adds):
                total = state.variables.get(name, 0) + value if adds else value
                state.variables[name] = max(-_LARGEST, min(_LARGEST, total))
            case Ending(name):
                state.outcome = Outcome("ended", name)
            case Show(image, at):
                state.images = [shown for shown in state.images if shown[0] != image]
                if at and image in self.script.images:
                    state.images.append((image, at))
            case Sound(action, name):
                state.loops = [sound for sound in state.loops if sound != name]
                if action == "loop":
                    state.loops.append(name)
                return [SoundCue(action=action, name=name)]
            case Menu() | Jump() | Label() | Return():
                pass
            case Travel() | Fight() | Enter() if state.caller:  # the host is busy with the road
                pass
            case cue:
                self._commit()
                return self._host.perform(cue, state.variables)
        return []

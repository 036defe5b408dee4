"""What the reader can do while screens are on show."""

from abc import abstractmethod
from contextlib import suppress

from msgspec.structs import replace

from fission.core.events import Event, Refused
from fission.core.game import Command, Outcome, whole_number, words
from fission.core.problems import BadInput
from fission.story.events import Answered, Chose
from fission.story.host import Host
from fission.story.screens import offers
from fission.story.screens.elements import Built
from fission.story.screens.offers import Button
from fission.story.screens.running import ScreenRunner
from fission.story.stage import Transition
from fission.story.state import StoryView
from fission.story.statements import (
    LONGEST_WAIT,
    Ask,
    CallScreen,
    Menu,
    Option,
    Pause,
    Say,
)
from fission.story.text import Text

_LINES_NOTED = 100
_LONGEST = LONGEST_WAIT * 1000


class ScreenPlayer(ScreenRunner):
    @abstractmethod
    def _remember_place(self) -> None: ...

    @abstractmethod
    def _choose(self, option: Option) -> list[Event]: ...

    @abstractmethod
    def fork(self, host: Host) -> ScreenRunner: ...

    @property
    def took_step(self) -> bool:
        return not self._waited

    def _continues_step(self) -> bool:
        waited, self._waited = self._waited, False
        return waited

    def _stepped_back(self) -> None:
        self.stayed, self._told, self._turned = False, (), frozenset()
        self.screens.forget()

    def _open_options(self) -> list[Option]:
        return [] if self.state.screens and self.screens.blocks_menus else self._options()

    @property
    def buttons(self) -> list[Button]:
        """Those on offer. They are numbered after the options of a menu."""
        if not self.state.screens or self.outcome or isinstance(self._current, Ask) or self._offer():
            return []
        return self.screens.buttons

    @property
    def _pause_left(self) -> int | None:
        return None if self.screens.blocks_lines else self.state.paused or None

    @property
    def due(self) -> int | None:
        """The milliseconds until `wait` would do something, if it would."""
        if self.outcome or not self._has_screens or self._offer():
            return None
        return min(filter(None, [self.screens.due, self._pause_left]), default=None)

    @property
    def _is_hard(self) -> bool:
        return isinstance(pause := self._current, Transition | Pause) and pause.hard

    @property
    def _is_held(self) -> bool:
        """Whether a screen keeps the reader from turning the page."""
        current, click = self._current, offers.dismissal(self.screens.built)
        if click or isinstance(current, CallScreen | Menu):
            return not (click and offers.does_something(click))
        return self.screens.blocks_lines or self._is_hard

    @property
    def takes_next(self) -> bool:
        """Where nothing else can be done, `next` always can."""
        if not self._has_screens or self._offer():
            return not (self._options() or self._offer())
        return not self._is_held or not (self._open_options() or self.buttons or self.due)

    @property
    def can_skip(self) -> bool:
        """Whether there is only text to pass. A line that comes round again is waiting for a button."""
        if self.commands() == ["next"] or not self._has_screens or self.outcome:
            return self.commands() == ["next"]
        click = offers.dismissal(self.screens.built) or self.screens.typing
        return (
            isinstance(self._current, Say) and self.takes_next and not (click or self.index in self._turned)
        )

    def _screen_commands(self) -> list[Command]:
        waiting = ["wait"] if self.due else []
        if isinstance(self._current, Ask) or self.screens.typing:
            return ["next", "answer Sam", *waiting]
        count = len(self._open_options()) + len(self.buttons)
        return [*["next"] * self.takes_next, *(f"choose {number + 1}" for number in range(count)), *waiting]

    def _apply_to_screens(self, command: Command) -> list[Event] | None:
        """None leaves the command to the story."""
        options, buttons, typing = self._open_options(), self.buttons, self.buttons and self.screens.typing
        count = len(options) + len(buttons)
        match words(command):
            case ["wait"] if self.due:
                return self._wait(None)
            case ["wait", word] if self.due and (length := whole_number(word)) and 0 < length <= _LONGEST:
                return self._wait(length)
            case _ if isinstance(self._current, Ask):
                return None
            case ["next"] | ["answer", *_] if typing:
                return self._type(typing, "".join(command.split(maxsplit=1)[1:]))
            case ["choose", word] if not typing and (number := whole_number(word)) and 0 < number <= count:
                if number <= len(options):
                    return self._choose(options[number - 1])
                return self._press(buttons[number - len(options) - 1])
            case ["next"] if self.takes_next:
                return self._turn()
            case ["next"] | ["choose", *_]:
                if count and not typing:
                    raise Refused("must_choose", count=count)
                raise Refused("must_wait" if self.due and not self.takes_next else "nothing_to_choose")
        return None

    def _begin(self) -> None:
        self._remember_place()
        self.stayed, self.stagehand.cues = True, []

    def _turn(self) -> list[Event]:
        if (click := offers.dismissal(self.screens.built)) and offers.does_something(click):
            return self._press(click)
        self._begin()
        current = self._current
        endless = self._is_hard and not self.state.paused
        if endless or isinstance(current, CallScreen | Menu):  # Ren'Py would wait here for ever
            self._leave()
            self.state.outcome = Outcome("ended")
            return []
        self._turned = (self._turned if len(self._turned) < _LINES_NOTED else frozenset()) | {self.index}
        return self.resume()

    def _press(self, button: Button) -> list[Event]:
        self._begin()
        self._commit()
        self._turned = frozenset()
        self.screens.press(button)
        if self.screens.has_result and isinstance(button.label, Text):
            self.state.choices = [*self.state.choices, button.label]
        return self._settled([Chose(button.label)] if button.label else [])

    def _type(self, button: Button, typed: str) -> list[Event]:
        self._begin()
        answer = self.screens.answer(button, typed)
        self.state.answers = [*self.state.answers, answer]
        return self._settled([Answered(answer)])

    def _wait(self, length: int | None) -> list[Event]:
        """Without a length, until there is something new to see."""
        self._begin()
        self._waited, left = True, self._pause_left
        passed = self.screens.wait(min(length or _LONGEST, left or _LONGEST), until_a_change=not length)
        if left:
            self.state.paused = max(1, left - passed)
            if passed == left and not self.screens.has_result:
                return self.resume()
        return self._settled([])

    def dressed_screens(self, key: str = "") -> list[Built]:
        """The screens with their looks. What the pointer does to the element `key` is tried on a copy."""
        under = self.screens.find(key)
        tooltip = under and under.element.values.get("tooltip")
        with suppress(BadInput):  # which is told if it is pressed
            if under and offers.does_something(under):
                (twin := self.fork(self._host)).screens.point_at(under)
                return twin.screens.dressed(tooltip)
            return self.screens.dressed(tooltip)
        return self.screens.dressed()

    def _with_screens(self, view: StoryView) -> StoryView:
        if self.outcome:
            return view
        if self._stops_at(self._current):
            view = replace(view, speaker=None, text=Text(), middle=False)
        typing = self.screens.typing if self.buttons else None
        labels = [] if typing else [each.label for each in self.buttons]
        return replace(
            view,
            choices=[*(view.choices if self._open_options() and not typing else ()), *labels],
            disabled=view.disabled if self._open_options() and not typing else [],
            buttons=len(labels),
            asking=typing.label if typing else view.asking,
            shown=[*view.shown, *self.screens.texts],
        )

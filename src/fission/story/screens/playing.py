"""A runner whose story may show screens, wait at them, and be steered by them."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from msgspec.structs import replace

from fission.core.events import Event, Refused, event
from fission.core.expressions import Expression
from fission.core.game import Command, Outcome, whole_number, words
from fission.core.problems import BadInput, Invalid, message
from fission.core.values import Value
from fission.story import calls, launch, sounds
from fission.story.events import ScreenTexts
from fission.story.host import Host
from fission.story.runner import Runner
from fission.story.screens import offers
from fission.story.screens.actions import KIND
from fission.story.screens.director import Director
from fission.story.screens.elements import Built
from fission.story.screens.offers import Button
from fission.story.screens.performing import Leap, Returned, constant
from fission.story.screens.tree import CHOICE
from fission.story.stage import Transition
from fission.story.state import StoryView
from fission.story.statements import (
    ANSWER,
    LONGEST_WAIT,
    RETURNED,
    Ask,
    Call,
    CallScreen,
    Menu,
    Option,
    Pause,
    Restart,
    Say,
    ScreenAction,
    Statement,
    is_pause,
)
from fission.story.store import Store
from fission.story.survey import endless_circle
from fission.story.text import Text
from fission.story.waiting import CHOSEN, WAITING

#: So many screens in a row may send the story on before the reader has seen one.
_MOST_LEAPS = 1000
_LINES_NOTED = 100
_LONGEST = LONGEST_WAIT * 1000


def _showing(kind: str, name: str, *values: Value) -> Expression:
    return constant({KIND: kind, "screen": name, "values": list(values), "named": {}})


class ScreenRunner(Runner):
    """While a screen is on show, a `pause` is a place to wait at, as a line is."""

    #: Whether the latest command left the story at the same line or menu.
    stayed = False
    #: Whether time has passed here. The step that its start made then serves for the next command too.
    _waited = False
    _turned = frozenset[int]()  # the lines that have been passed since a choice or a press
    _told: Sequence[str] = ()  # the screens' texts, as the latest event gave them

    @abstractmethod
    def _remember_place(self) -> None: ...

    @abstractmethod
    def _choose(self, option: Option) -> list[Event]: ...

    @abstractmethod
    def fork(self, host: Host) -> "ScreenRunner": ...

    @cached_property
    def screens(self) -> Director:
        return Director(self.script, lambda: self.state, self._store)

    @property
    def _has_screens(self) -> bool:
        return bool(self.state.screens) or self.state.paused is not None

    def _stops_at(self, statement: Statement) -> bool:
        return isinstance(statement, CallScreen) or (self._has_screens and is_pause(statement))

    @property
    def needs_player(self) -> bool:
        if self.script.book.screens and not self.outcome:
            current = self._current  # an action that a statement runs may jump, which `_settled` follows
            if self._stops_at(current) or (isinstance(current, ScreenAction) and self.screens.has_result):
                return True
        return super().needs_player

    @property
    def took_step(self) -> bool:
        return not self._waited

    def _continues_step(self) -> bool:
        waited, self._waited = self._waited, False
        return waited

    def _stepped_back(self) -> None:
        self.stayed, self._told, self._turned = False, (), frozenset()
        self.screens.forget()

    # Running

    def _carry_out(self, statement: Statement, store: Store) -> list[Event]:
        if not self.script.book.screens:
            return super()._carry_out(statement, store)
        if isinstance(statement, ScreenAction):
            self.screens.carry_out(statement.action, store)
        if self._stops_at(statement):
            pause = (
                sounds.worked_out(statement, self.script, store)
                if isinstance(statement, Pause)
                else statement
            )
            seconds = pause.seconds if isinstance(pause, Transition) else None
            self.state.paused = 0 if seconds is None else max(1, round(seconds * 1000))
            return self.stagehand.carry_out(Transition("pause", 0), self.state, self._store())
        return super()._carry_out(statement, store)

    def _run(self, index: int, *, resuming: bool = False) -> list[Event]:
        if not self.script.book.screens:
            return super()._run(index, resuming=resuming)
        return self._settled(self._go_to(index, resuming=resuming))

    def _go_to(self, index: int, *, resuming: bool = False) -> list[Event]:
        self._leave()
        return super()._run(index, resuming=resuming)

    def _leave(self) -> None:
        self.stayed = self._waited = False
        if isinstance(self._current, Menu):
            self._turned = frozenset()
        with self.script.blaming(self.index):
            self.screens.end()

    def _arrive(self) -> None:
        """Show the screens that need no statement, and any that `after_load` has come in the way of."""
        state, current, store = self.state, self._current, self._store()
        if state.paused is None and self._stops_at(current):
            self._carry_out(current, store)
        tags = {each.name for each in state.screens}
        for name in self.script.book.overlays if launch.START in self._passed else ():
            if name not in tags:
                self.screens.carry_out(_showing("Show", name), store)
        if isinstance(current, Menu) and not any(each.transient for each in state.screens):
            usual = _showing("ShowTransient", CHOICE, []) if CHOICE in self.script.book.screens else None
            if timing := self.script.book.menus.get(self.index, usual):
                self.screens.carry_out(timing, store)

    def _settled(self, events: list[Event]) -> list[Event]:
        """Follow whatever the screens' actions come to, until the reader is needed."""
        for _ in range(_MOST_LEAPS):
            if (seen := self.needs_player) and not self.stayed:
                with self.script.blaming(self.index):
                    self._arrive()
            happened, heard, result = self.screens.settle(seen=seen)
            events += happened
            for sound in heard:
                self.stagehand.carry_out(sound, self.state, self._store())
            if not result:
                return events + self._news() if seen else events
            earlier = self.stagehand.cues
            events += self._follow(result)
            self.stagehand.cues[:0] = earlier
        raise self.script.fault(
            self.script.lines[self.index], endless_circle(self.script.label_of(self.index))
        )

    def _news(self) -> list[Event]:
        told, self._told = self._told, self.screens.texts
        return [ScreenTexts(self._told)] if self._told and self._told != told else []

    def _follow(self, result: Returned | Leap) -> list[Event]:
        script, state, current, store = self.script, self.state, self._current, self._store()
        with script.blaming(self.index):
            if isinstance(result, Returned):
                if isinstance(current, CallScreen):
                    store.write(RETURNED, result.value)
                if isinstance(current, Menu):
                    block = self._returned_option(current, result).block or self.index + 1
                    if WAITING not in state.variables:
                        return self._go_to(block)
                    store.write(CHOSEN, block - 1)
                if isinstance(current, Ask):
                    store.write(ANSWER, result.value)
                return self._go_on()
            if result.unwinds:
                calls.unwind(state, store, None)
            if isinstance(result.statement, Call):
                index = self.index - result.again
                return self._go_to(calls.destination(script, state, store, index, result.statement))
        if isinstance(result.statement, Restart) and launch.in_splash(state):
            calls.unwind(state, store, None)
            return self._go_to(script.labels[launch.MAIN_MENU])
        self._leave()
        return self._carry_out(result.statement, store)

    def _go_on(self) -> list[Event]:
        return self._go_to(self.index + (WAITING not in self.state.variables), resuming=True)

    def _returned_option(self, menu: Menu, result: Returned) -> Option:
        """Ren'Py takes the value for the number of a row, and counts a caption without a speaker as one."""
        first = bool(menu.caption and not (menu.caption.who or menu.caption.speaker))
        if not (isinstance(result.value, int) and 0 <= result.value - first < len(menu.options)):
            raise Invalid(
                message("a screen has ended this menu with Return, which chooses none of its options")
            )
        return menu.options[result.value - first]

    # What the reader can do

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
        return self._settled([event("chose", text=button.label)] if button.label else [])

    def _type(self, button: Button, typed: str) -> list[Event]:
        self._begin()
        answer = self.screens.answer(button, typed)
        self.state.answers = [*self.state.answers, answer]
        return self._settled([event("answered", text=answer)])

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
                (twin := self.fork(self._host)).screens.press(under)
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

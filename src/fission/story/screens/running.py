"""A runner whose story may show screens, wait at them, and be steered by them."""

from collections.abc import Sequence
from functools import cached_property

from fission.core.events import Event
from fission.core.expressions import Expression
from fission.core.problems import Invalid, message
from fission.core.values import Value
from fission.story import calls, launch, sounds
from fission.story.events import ScreenTexts
from fission.story.runner import Runner
from fission.story.screens.actions import KIND
from fission.story.screens.director import Director
from fission.story.screens.performing import Leap, Returned, constant
from fission.story.screens.tree import CHOICE
from fission.story.stage import Transition
from fission.story.statements import (
    ANSWER,
    RETURNED,
    Ask,
    Call,
    CallScreen,
    Menu,
    Option,
    Pause,
    Restart,
    ScreenAction,
    Statement,
    is_pause,
)
from fission.story.store import Store
from fission.story.survey import endless_circle
from fission.story.waiting import CHOSEN, WAITING

#: So many screens in a row may send the story on before the reader has seen one.
_MOST_LEAPS = 1000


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

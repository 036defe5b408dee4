"""Carries out actions."""

import ast
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from msgspec import Struct
from msgspec.structs import replace

from fission.core.events import Event
from fission.core.expressions import Expression
from fission.core.problems import Invalid, message
from fission.core.values import Value
from fission.story import sounds, waiting
from fission.story.events import Notified
from fission.story.launch import QUIT
from fission.story.python.frames import Request, Scopes
from fission.story.python.syntax import parse_expression
from fission.story.screens.actions import IDLE, KIND, Action, each_action, not_an_action
from fission.story.screens.building import bound, number_in, screen_named
from fission.story.screens.elements import Built
from fission.story.screens.places import Places, is_within, scope_name
from fission.story.screens.shown import Shown
from fission.story.script import Script
from fission.story.state import StoryState
from fission.story.statements import (
    Call,
    CallScreen,
    Ending,
    Jump,
    Notify,
    Pause,
    Restart,
    ScreenAction,
    Sounding,
    Staging,
    Statement,
)
from fission.story.store import Store
from fission.story.variables import cannot_wait

MOST_SCREENS = 100
_CHANGES = ("Set", "Toggle", "Cycle", "Increment", "AddToSet", "RemoveFromSet", "ToggleSetMembership")


class Returned(Struct, frozen=True):
    """The line, menu or screen that the story waits at is over."""

    value: Value = True


class Leap(Struct, frozen=True):
    """The story goes elsewhere."""

    statement: Call | Ending
    again: bool = False  # a call comes back to the statement that it left, and not to the next
    unwinds: bool = False  # no `return` goes back to any call made so far


class _Leaves(Exception):
    """Ends a function that has jumped."""

    def __init__(self, statement: Call | Ending) -> None:
        self.statement = statement


def constant(value: Value) -> Expression:
    return Expression(ast.Constant(value))


class Performer:
    """Gathers what actions come to, until that is taken. Its methods raise `Invalid`."""

    def __init__(
        self,
        script: Script,
        state: Callable[[], StoryState],
        store: Callable[[], Store],
        hiding: Callable[[Shown], None],
    ) -> None:
        """`hiding` is told of each screen that is about to go."""
        self.events: list[Event] = []
        self.sounds: list[Staging] = []
        self.result: Returned | Leap | None = None
        self._script = script
        self._state = state
        self._store = store
        self._hiding = hiding

    def run(self, actions: Value, screen: Built | None = None) -> None:
        """Run the actions of a screen, or of a statement. A jump cuts the rest short."""
        for action in each_action(actions):
            if isinstance(self.result, Leap):
                return
            try:
                self._do(action, screen)
            except Invalid:
                raise
            except (LookupError, TypeError, ValueError, AttributeError):  # a script can make or change one
                raise Invalid(message("this action lacks a value that it needs")) from None

    def places(self, screen: Built | None) -> Places:
        return Places(self._store(), screen.scopes if screen else {}, screen.shown.tag if screen else "")

    def _do(self, action: Action, screen: Built | None) -> None:
        match kind := action[KIND]:
            case "Return":
                self.result = Returned(True if action.get("value") is None else action["value"])
            case "Jump" | "Start" | "Call":
                named = dict(action["named"])
                again = bool(named.pop("from_current", False))
                values = tuple(map(constant, action["values"]))
                given = tuple((str(name), constant(value)) for name, value in named.items())
                call = Call(constant(action["label"]), values, given, returns=kind == "Call")
                self.result = Leap(call, again, unwinds=kind == "Start")
            case "Quit" if QUIT in self._script.labels:
                self.result = Leap(Call(QUIT, returns=False), unwinds=True)
            case "Quit" | "MainMenu":
                self.result = Leap((Ending if kind == "Quit" else Restart)(None))
            case "ToggleScreen" if self._is_shown(action["screen"]):
                self.hide(action["screen"])
            case "Show" | "ShowTransient" | "ToggleScreen":
                self._show(action, recent=bool(screen))
            case "Hide":
                self.hide(action.get("screen") or (screen.shown.tag if screen else ""))
            case "Confirm":
                self._confirm(action, screen)
            case "Notify":
                self.events.append(Notified(self._store().text_of(constant(action["message"]))))
            case "Sound":
                sounding = self._script.book.sounds[action["code"]]
                self.sounds.append(sounds.worked_out(sounding, self._script, self._with_values(action)))
            case "Function":
                self._call(action, screen)
            case _ if kind in _CHANGES:
                self.places(screen).change(action)
            case _ if kind not in IDLE:
                raise not_an_action()

    def _confirm(self, action: Action, screen: Built | None) -> None:
        if not action.get("confirm_selected") and self.places(screen).is_selected(action["yes"]):
            for each in each_action(action["yes"], "yes"):
                self.run(each, screen)
            return
        name = action["screen"]
        closing = {KIND: "Hide", "screen": name}
        answers = {f"{each}_action": [closing, action.get(each)] for each in ("yes", "no")}
        named = action["named"] | answers | {"message": action["prompt"]}
        self._show({KIND: "Show", "screen": name, "values": [], "named": named}, recent=True)

    @contextmanager
    def serving(self, screen: Built | None = None) -> Iterator[None]:
        """Meanwhile, Python may show screens, play sounds and the like. A jump ends it."""
        store = self._store()

        def perform(request: Request, scopes: Scopes) -> None:
            self._perform(waiting.statement_of(self._script, request), store.scoped(*scopes), screen)

        before = store.perform_with(perform)
        try:
            yield
        except _Leaves as leaving:
            self.result = Leap(leaving.statement)
        finally:
            store.perform_with(before)

    def _call(self, action: Action, screen: Built | None) -> None:
        with self.serving(screen):
            if (value := self._with_values(action).value(parse_expression(action["code"]))) is not None:
                self.result = Returned(value)

    def _perform(self, statement: Statement, store: Store, screen: Built | None) -> None:
        """What the function of an action asks of the story."""
        match statement:
            case Jump(label):
                raise _Leaves(Call(label, returns=False))
            case Call(label, values, named, apart=False):
                given = tuple(constant(store.value(each)) for each in values)
                by_name = tuple((name, constant(store.value(each))) for name, each in named)
                label = label if isinstance(label, str) else constant(store.value(label))
                raise _Leaves(Call(label, given, by_name, statement.returns))
            case Ending():
                raise _Leaves(statement)
            case ScreenAction(shown) if not isinstance(statement, CallScreen):
                self.run(store.value(shown), screen)
            case Notify(text):
                self.events.append(Notified(store.text_of(text)))
            case Sounding() | Pause():
                self.sounds.append(sounds.worked_out(statement, self._script, store))
            case _ if isinstance(statement, Staging):
                self.sounds.append(statement)
            case _:
                raise cannot_wait()

    def _with_values(self, action: Action) -> Store:
        return self._store().scoped({f"_{at}": value for at, value in enumerate(action["values"])})

    def _tag_of(self, name: str) -> str:
        screen = self._script.book.screens.get(name)
        return (screen and screen.tag) or name

    def _is_shown(self, name: str) -> bool:
        return any(name in (each.tag, each.name) for each in self._state().screens)

    def _show(self, action: Action, *, recent: bool) -> None:
        state, screen = self._state(), screen_named(self._script, name := action["screen"])
        named: Mapping[str, Value] = action["named"]
        own = {key: value for key, value in named.items() if not key.startswith("_")}
        names = bound(screen, action | {"named": own}, self._store())
        tag = self._store().shown(named.get("_tag") or self._tag_of(name))
        zorder = None if named.get("_zorder") is None else round(number_in(named["_zorder"]))
        transient = action[KIND] == "ShowTransient"
        new = Shown(name, tag, zorder, transient, fresh=True, recent=recent)
        old = next((each for each in state.screens if each.tag == tag), None)
        if old and old.name == name:
            new = replace(new, fresh=old.fresh, timers=old.timers)
        elif not old and len(state.screens) >= MOST_SCREENS:
            raise Invalid(message("the limit is {limit} screens on show", limit=MOST_SCREENS))
        self._forget(tag)
        state.screens = [new if each is old else each for each in state.screens] + [new] * (not old)
        self._store().write(scope_name(tag), names)

    def hide(self, name: str) -> None:
        """By its tag, or by its name."""
        screens = self._state().screens
        shown = next((each for each in screens if each.tag == name), None)
        if shown := shown or next((each for each in screens if each.name == name), None):
            self._state().screens = [each for each in screens if each is not shown]
            self._hiding(shown)
            if not self._is_shown(shown.tag):
                self._forget(shown.tag)

    def _forget(self, tag: str) -> None:
        for name in [each for each in self._state().variables if is_within(each, tag)]:
            self._store().forget(name)

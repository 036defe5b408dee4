"""The screens of a story in play: when they are built, and what a press, an answer or time does to them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Protocol

from msgspec.structs import replace

from fission.core.events import Event
from fission.core.expressions import ALWAYS, MOST_STEPS, Expression
from fission.core.problems import Invalid, message
from fission.core.values import Value
from fission.story.python.typed import as_value, unmasked
from fission.story.screens import functions, offers  # noqa: F401  # the first registers itself
from fission.story.screens.actions import KIND, calling, each_action, is_action
from fission.story.screens.building import Builder
from fission.story.screens.elements import Built, Element
from fission.story.screens.offers import Button
from fission.story.screens.performing import Leap, Performer, Returned
from fission.story.screens.shown import SPENT, Shown
from fission.story.script import Script
from fission.story.state import StoryState
from fission.story.statements import LONGEST_ANSWER, Ask, Staging
from fission.story.store import Store

#: One `wait` ends after so many statements of screens have run.
MOST_WORK = 50_000
_MOST_ROUNDS = 20


class Stores(Protocol):
    def __call__(self, *, peek: bool = False) -> Store: ...


def _milliseconds(timer: Element) -> int:
    return max(1, round(min(10**6, timer.values["delay"]) * 1000))


def _timers(screen: Built) -> list[Element]:
    return [each for each in screen.root.walk() if each.kind == "timer"]


class Director:
    """Its methods raise `BadInput`. Those that change anything end with `settle`."""

    def __init__(self, script: Script, state: Callable[[], StoryState], stores: Stores) -> None:
        self._script = script
        self._state = state
        self._stores = stores
        self._built: list[Built] | None = None
        self._buttons: list[Button] | None = None
        self._work = 0
        self._depth = 0  # of actions that hiding a screen has set off
        self._changing: Store | None = None  # which holds one command's actions to one limit of steps
        self._acts = Performer(script, state, self._store, self._hiding)

    # What is on show

    def forget(self) -> None:
        """The state has changed."""
        self._built = self._buttons = self._changing = None

    def _build(
        self, screens: list[Shown], *, peek: bool = False, looks: bool = False, tooltip: Value = None
    ) -> list[Built]:
        """From back to front."""
        known = [each for each in screens if each.name in self._script.book.screens]  # an edit may drop one
        builder = Builder(
            self._script,
            self._stores(peek=True) if peek else self._store(),
            tooltip,
            looks=looks,
        )
        built: list[Built] = []
        with nullcontext() if peek else self._acts.serving():
            built = sorted(map(builder.build, known), key=lambda each: each.zorder)
        if known and not built:  # its Python has jumped
            return self._build(screens, peek=True)
        self._work += builder.nodes + 1
        return built

    @property
    def built(self) -> list[Built]:
        if not self._state().screens:
            return []
        if self._built is None:
            self._built = self._build(self._state().screens, peek=True)
        return self._built

    def dressed(self, tooltip: Value = None) -> list[Built]:
        """The screens with their looks."""
        return self._build(self._state().screens, peek=True, looks=True, tooltip=tooltip)

    def find(self, key: str) -> Button | None:
        found = ((screen, each) for screen in self.built for each in screen.root.walk() if each.key == key)
        return next((Button(*each, "hovered") for each in found), None) if key else None

    @property
    def buttons(self) -> list[Button]:
        if not self.built:
            return []
        if self._buttons is None:
            self._buttons = offers.buttons_of(self.built)
        return self._buttons

    @property
    def texts(self) -> list[str]:
        return offers.texts_of(self.built, self.buttons) if self.built else []

    @property
    def typing(self) -> Button | None:
        """The input that waits for an answer."""
        inputs = (each for each in self.buttons if each.does == "type")
        return next((each for each in inputs if each.element.key == each.screen.shown.typing), None)

    @property
    def blocks_lines(self) -> bool:
        return any(each.modal for each in self.built)

    @property
    def blocks_menus(self) -> bool:
        """A menu stands in front of the screens of no `zorder` that were there before it."""
        return any(each.modal and (each.zorder, each.shown.recent) > (0, False) for each in self.built)

    @property
    def due(self) -> int | None:
        """The milliseconds until a timer goes off."""
        return min((left for _, _, left in self._running(self.built)), default=None)

    def _running(self, screens: list[Built]) -> Iterator[tuple[Built, Element, int]]:
        for screen in screens:
            for timer in _timers(screen):
                if (run := screen.shown.timers.get(timer.key, 0)) != SPENT:
                    yield screen, timer, max(1, _milliseconds(timer) - run)

    # Changes

    def _store(self) -> Store:
        self._changing = self._changing or self._stores()
        return self._changing

    @contextmanager
    def _at(self, element: Element) -> Iterator[None]:
        try:
            yield
        except Invalid as error:
            raise self._script.fault(error.line or element.line, error.message) from None

    def _run(self, screen: Built, element: Element, name: str) -> None:
        with self._at(element):
            self._acts.run(element.values.get(name), screen)

    def _change(self, shown: Shown, **changes: object) -> None:
        state = self._state()
        same = (shown.tag, shown.name)
        state.screens = [
            replace(each, **changes) if (each.tag, each.name) == same else each for each in state.screens
        ]

    def _announce(self, screen: Built, event: str) -> None:
        for element in screen.root.walk():
            events = element.values.get("event") if element.kind == "on" else None
            if event in (events if isinstance(events, list | tuple) else [events]):
                self._run(screen, element, "action")

    def _hiding(self, shown: Shown) -> None:
        screen = self._script.book.screens.get(shown.name)
        if screen and not shown.fresh and self._script.book.has_events:
            if self._depth >= _MOST_ROUNDS:
                raise self._endless(shown)
            self._depth += 1
            self._announce(self._build([shown])[0], "hide")
            self._depth -= 1

    def _endless(self, shown: Shown) -> Exception:
        trouble = message("screens show and hide each other without end")
        return self._script.fault(self._script.book.screens[shown.name].line, trouble)

    def carry_out(self, action: Expression, store: Store) -> None:
        """A statement that shows or hides a screen. Raises `Invalid`."""
        self.forget()
        self._changing = store
        self._acts.run(store.value(action))
        if isinstance(self._acts.result, Returned):  # with nothing to return from
            self._acts.result = None

    def end(self) -> None:
        """The story goes on."""
        state = self._state()
        state.paused = None
        for shown in state.screens:
            if shown.transient:
                self._acts.hide(shown.tag)
            elif shown.recent:
                self._change(shown, recent=False)
        self.forget()

    def _refresh(self) -> list[Built]:
        """Greet the screens that are new, and stop the timers that are gone. Gives them as they then are."""
        state = self._state()
        for _ in range(_MOST_ROUNDS):
            built = self._build(state.screens)
            for screen in built:
                keys = {each.key for each in _timers(screen)}
                if screen.shown.timers.keys() - keys:
                    kept = {key: run for key, run in screen.shown.timers.items() if key in keys}
                    self._change(screen.shown, timers=kept)
            if not (fresh := [each for each in built if each.shown.fresh]):
                return built
            for screen in fresh:
                inputs = [each.key for each in screen.root.walk() if each.kind == "input"]
                self._change(screen.shown, fresh=False, typing=inputs[0] if len(inputs) == 1 else "")
                self._announce(screen, "show")
        raise self._endless(fresh[0].shown)

    @property
    def has_result(self) -> bool:
        return bool(self._acts.result)

    def settle(self, *, seen: bool) -> tuple[list[Event], list[Staging], Returned | Leap | None]:
        """Give all that actions have come to. If the reader is not to see the screens, that leads nowhere."""
        acts = self._acts
        if seen and self._state().screens and not acts.result:
            self._refresh()
        self.forget()
        taken = acts.events, acts.sounds, acts.result if seen else None
        acts.events, acts.sounds, acts.result = [], [], None
        return taken

    def press(self, button: Button) -> None:
        """It is built again, so that its actions have the story's own lists, and draw real random numbers."""
        screen, element = self._again(button)
        if button.does == "type":
            self._change(screen.shown, typing=element.key)
        elif gauge := element.gauge:
            moved = gauge.value + gauge.step * (1 if button.does == "more" else -1)
            with self._at(element):
                self._acts.places(screen).write(
                    element.values["value"], max(gauge.low, min(gauge.high, moved))
                )
                self._acts.run(
                    [element.values["value"].get("action"), element.values.get("released")], screen
                )
        else:
            for name in dict.fromkeys(["hovered", button.does]):
                if not self._acts.result:  # or pointing has ended the wait, before any click
                    self._run(screen, element, name)
            if element.kind != "mousearea":
                self._leave(screen, element)

    def point_at(self, button: Button) -> None:
        self._run(*self._again(button), "hovered")

    def _again(self, button: Button) -> tuple[Built, Element]:
        (screen,) = self._build([button.screen.shown])
        return screen, next(
            (each for each in screen.root.walk() if each.key == button.element.key), button.element
        )

    def _leave(self, screen: Built, element: Element) -> None:
        """The pointer leaves a button. If the story has gone on, that only puts away what it brought up."""
        acts = self._acts
        result, acts.result = acts.result, None
        with self._at(element):
            actions = each_action(element.values.get("unhovered"))
            acts.run([each for each in actions if not result or each[KIND] == "Hide"], screen)
        acts.result = result or acts.result

    def answer(self, button: Button, typed: str) -> str:
        """Gives the answer as it was taken."""
        screen, element = self._again(button)
        values, store = element.values, self._store()
        held: dict[str, Value] = values["value"] if is_action(values.get("value")) else {}
        length = values.get("length") if isinstance(values.get("length"), int) else None
        with self._at(element):
            allow, exclude = (store.shown(values.get(each) or "") for each in ("allow", "exclude"))
            question = Ask(
                ALWAYS, ALWAYS, max(1, min(LONGEST_ANSWER, length or LONGEST_ANSWER)), allow, exclude
            )
            answer = store.answer(question, typed) if typed else as_value(str(element.text or ""))
            self._change(screen.shown, typing="")
            if "place" in held:
                self._acts.places(screen).write(held, answer)
            elif values.get("changed") and answer != element.text:
                self._acts.run(calling(values["changed"], answer), screen)
            self._acts.run(values.get("action"), screen)
        if not values.get("action") and (held.get("returnable") if held else not values.get("changed")):
            self._acts.result = self._acts.result or Returned(answer)
        return unmasked(answer)

    def wait(self, limit: int, *, until_a_change: bool) -> int:
        """Let up to so many milliseconds pass, and give how many did. It ends early if the story goes on."""
        state, passed, self._work = self._state(), 0, 0
        built = self._build(state.screens)
        first = _outline(built)
        while passed < limit and self._work < MOST_WORK and self._store().machine.left > MOST_STEPS // 2:
            running = list(self._running(built))
            step = min([limit - passed, *(left for _, _, left in running)])
            passed += step
            for screen in built:
                self._change(screen.shown, timers=screen.shown.timers | _advanced(screen, running, step))
            for screen, timer, left in running:
                if (
                    left == step
                    and not self._acts.result
                    and any(each.tag == screen.shown.tag for each in state.screens)
                ):
                    self._run(screen, timer, "action")
            if self._acts.result:
                break
            built = self._refresh()
            if self._acts.result or (until_a_change and (self._acts.events or _outline(built) != first)):
                break
        return passed


def _advanced(screen: Built, running: list[tuple[Built, Element, int]], step: int) -> dict[str, int]:
    """The times of a screen's running timers, so many milliseconds on."""
    times = {}
    for owner, timer, left in running:
        if owner is screen:
            again = 0 if timer.values.get("repeat") else SPENT
            times[timer.key] = again if left == step else screen.shown.timers.get(timer.key, 0) + step
    return times


def _outline(screens: list[Built]) -> list[object]:
    """What changes when a reader who only waits should have another look."""
    spent = [key for each in screens for key, run in each.shown.timers.items() if run == SPENT]
    return [spent, [(each.key, each.sensitive) for screen in screens for each in screen.root.walk()]]

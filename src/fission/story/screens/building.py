"""Runs the statements of a screen, to find what it holds now."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from msgspec.structs import replace

from fission.core.expressions import Expression
from fission.core.problems import BadInput, Invalid, message, suggest
from fission.core.text import printable
from fission.core.values import Value
from fission.story.parameters import NO_PARAMETERS, defaults_of, listed, matched
from fission.story.screens.actions import KIND, SCOPE, TOOLTIP, Action, is_action
from fission.story.screens.dress import Dresser
from fission.story.screens.elements import BARS, BUTTONS, Built, Element, Gauge
from fission.story.screens.places import Places, scope_name
from fission.story.screens.shown import SPENT, Shown
from fission.story.screens.tree import (
    Branch,
    Code,
    Default,
    Keyword,
    Loop,
    Node,
    Properties,
    Screen,
    Use,
    Widget,
)
from fission.story.script import Script
from fission.story.store import Store
from fission.story.text import Text

MOST_NODES, DEEPEST_NODE = 20_000, 100


class _Frame(NamedTuple):
    """Where a block is being run."""

    scope: str
    names: dict[str, Value]
    store: Store
    path: str = ""  # through the loops and uses around it
    prefix: str = ""  # of the names of styles
    #: The block that `transclude` stands for, with the frame that it was written in.
    passed: "tuple[list[Node], _Frame] | None" = None


def screen_named(script: Script, name: Value) -> Screen:
    """Raises `Invalid`."""
    if not (isinstance(name, str) and name in script.book.screens):
        written = printable(name[:60]) if isinstance(name, str) else "?"
        raise Invalid(
            suggest(message("there is no screen {name}", name=written), written, script.book.screens)
        )
    if errors := script.book.screens[name].errors:
        raise BadInput(*errors)
    return script.book.screens[name]


def bound(screen: Screen, action: Action, store: Store) -> dict[str, Value]:
    """The value of each parameter, given the action that shows a screen. Raises `Invalid`."""
    if screen.stock:
        return {}
    if screen.parameters is None and not action["values"]:
        return dict(action["named"])
    signature = screen.parameters or NO_PARAMETERS
    if (given := matched(signature, action["values"], action["named"])) is None:
        names = listed(signature)
        raise Invalid(message("the screen {name} takes ({names})", name=action["screen"], names=names))
    return given | {
        name: store.value(each) for name, each in defaults_of(signature).items() if name not in given
    }


def number_in(value: Value) -> float:
    """Raises `Invalid`."""
    if not (isinstance(value, int | float) and math.isfinite(value)):
        raise Invalid(message("a number is needed here"))
    return value


class Builder:
    """Builds screens, within one limit for them all. Its methods raise `BadInput`."""

    def __init__(self, script: Script, store: Store, tooltip: Value, *, looks: bool = False) -> None:
        """A store that only peeks keeps no `default`."""
        self.nodes = 0
        self._script = script
        self._store = store
        self._tooltip = tooltip
        self._dresser = Dresser(script) if looks else None
        self._depth = 0
        self._scopes: dict[str, dict[str, Value]] = {}
        self._tag = ""

    def build(self, shown: Shown) -> Built:
        screen, self._tag, self._scopes = self._script.book.screens[shown.name], shown.tag, {}
        root = Element("screen", shown.tag, screen.line)
        self._fill(root, screen.body, self._frame(shown.tag, {}))
        with self._blaming(screen.line):
            zorder = number_in(root.values.get("zorder", 0)) if shown.zorder is None else shown.zorder
        _animate_bars(root, shown)
        return Built(shown, root, zorder, self._scopes)

    @contextmanager
    def _blaming(self, line: int) -> Iterator[None]:
        try:
            yield
        except Invalid as error:
            raise self._script.fault(error.line or line, error.message) from None

    def _frame(self, scope: str, passed: dict[str, Value]) -> _Frame:
        names = self._store.kept(scope_name(scope)) | passed | {SCOPE: scope, TOOLTIP: self._tooltip}
        self._scopes[scope] = names
        return _Frame(scope, names, self._store.scoped(names), scope)

    def _count(self) -> None:
        self.nodes += 1
        if self.nodes > MOST_NODES or self._depth > DEEPEST_NODE:
            raise Invalid(
                message(
                    "the screens are past the limit of {limit} statements, or {depth} levels",
                    limit=MOST_NODES,
                    depth=DEEPEST_NODE,
                )
            )

    def _fill(self, element: Element, body: list[Node], frame: _Frame) -> None:
        """Give a widget its properties, and then its children."""
        lines = list(self._properties(body, frame))
        for line in lines:
            with self._blaming(line.line):
                for name, expression in line.values.items():
                    self._set(element, name, expression, frame.store)
        if self._dresser:
            frame = frame._replace(prefix=self._dresser.dress(element, lines, frame.store, frame.prefix))
        self._run(body, element, frame)
        with self._blaming(element.line):
            self._finish(element, frame.store)

    def _properties(self, body: list[Node], frame: _Frame) -> Iterator[Properties]:
        for node in body:
            if isinstance(node, Properties):
                yield node
            elif isinstance(node, Branch) and node.has_properties:
                yield from self._properties(self._arm(node, frame), frame)

    def _set(self, element: Element, name: str, expression: Expression, store: Store) -> None:
        if name == "text":
            element.text = store.text_of(expression)
        elif name in ("tooltip", "alt"):
            with suppress(Invalid):  # a tooltip may be any value
                element.values[name] = value = store.value(expression)
                if isinstance(value, str) and (name == "tooltip" or not element.hint):
                    element.hint = store.text_of(expression)
        elif name == "properties":
            given = store.value(expression)
            element.given = (
                {key: each for key, each in given.items() if isinstance(key, str) and key}
                if isinstance(given, dict)
                else {}
            )
            element.values |= element.given
        else:
            element.values[name] = store.value(expression)

    def _arm(self, branch: Branch, frame: _Frame) -> list[Node]:
        for line, condition, body in branch.arms:
            with self._blaming(line):
                if frame.store.holds(condition):
                    return body
        return []

    def _run(self, body: list[Node], parent: Element, frame: _Frame) -> str:
        """Returns `break` or `continue` if that ends the block."""
        self._depth += 1
        ended = ""
        for node in body:
            try:
                self._count()
                if ended := self._node(node, parent, frame):
                    break
            except Invalid as error:
                raise self._script.fault(error.line or node.line, error.message) from None
        self._depth -= 1
        return ended

    def _node(self, node: Node, parent: Element, frame: _Frame) -> str:
        match node:
            case Widget(line, number, kind, body):
                parent.children.append(element := Element(kind, f"{frame.path}/{number}", line))
                self._fill(element, body, frame)
            case Branch():
                return self._run(self._arm(node, frame), parent, frame)
            case Loop():
                self._loop(node, parent, frame)
            case Use():
                self._use(node, parent, frame)
            case Keyword(_, "transclude"):
                if frame.passed:
                    body, outer = frame.passed
                    self._run(body, parent, outer._replace(path=frame.path + "^", prefix=frame.prefix))
            case Keyword(_, word):
                return word
            case Default(_, name, value) if name not in frame.names:
                frame.names[name] = frame.store.value(value)
                held = scope_name(frame.scope)
                self._store.write(held, self._store.kept(held) | {name: frame.names[name]})
            case Code(_, block):
                frame.store.run(block)
        return ""

    def _loop(self, loop: Loop, parent: Element, frame: _Frame) -> None:
        for at, item in enumerate(self._store.items(frame.store.value(loop.items))):
            self._count()
            frame.names["_item"] = item
            frame.store.run(loop.binding)
            if self._run(loop.body, parent, frame._replace(path=f"{frame.path}.{at}")) == "break":
                break

    def _use(self, use: Use, parent: Element, frame: _Frame) -> None:
        action = frame.store.value(use.screen)
        screen, scope = screen_named(self._script, action["screen"]), f"{frame.path}/{use.number}"
        shared = frame.names if screen.parameters is None else {}
        inner = self._frame(scope, shared | bound(screen, action, self._store))
        inner = inner._replace(prefix=frame.prefix, passed=(use.body, frame))
        if self._dresser:
            lines = list(self._properties(screen.body, inner))
            prefix = self._dresser.dress(Element("screen", scope, use.line), lines, inner.store, frame.prefix)
            inner = inner._replace(prefix=prefix)
        self._run(screen.body, parent, inner)

    def _finish(self, element: Element, store: Store) -> None:
        """Work out what follows from a widget's values."""
        values, places = element.values, Places(self._store, self._scopes, self._tag)
        if element.kind in (*BUTTONS, "key", "dismiss"):
            action = values.get("action", values.get("alternate"))
            element.sensitive = (
                bool(values["sensitive"]) if "sensitive" in values else places.is_sensitive(action)
            )
            element.selected = (
                bool(values["selected"]) if "selected" in values else places.is_selected(action)
            )
        elif element.kind in BARS:
            element.gauge = _gauge(values.get("value", 0), values.get("range", 1), places)
        elif element.kind == "input":
            held: Value = values.get("value")
            typed = places.read(held) if is_action(held) and "place" in held else values.get("default", "")
            element.text = Text(printable(store.shown(typed)))
        elif element.kind == "timer" and number_in(values.get("delay")) <= 0:
            raise Invalid(message("a timer needs more than 0 seconds"))


def _animate_bars(root: Element, shown: Shown) -> None:
    """A bar that moves from an `old_value` keeps time with its screen's timer, if one is running."""
    runs = [shown.timers.get(each.key, 0) for each in root.walk() if each.kind == "timer"]
    for bar in root.walk() if runs and runs[0] != SPENT else ():
        match bar.gauge, bar.values.get("value"):
            case Gauge(end) as gauge, {
                "old_value": int() | float() as old,
                "delay": int() | float() as delay,
            }:
                done = min(1, runs[0] / max(1, 1000 * delay))
                bar.gauge = replace(gauge, value=old + (end - old) * done)


def _gauge(value: Value, whole: Value, places: Places) -> Gauge:
    if not is_action(value):
        return Gauge(number_in(value), 0, number_in(whole))
    if value[KIND] != "Value":
        return Gauge(number_in(value.get("value", 0)), 0, number_in(value.get("range", 1)))
    if value.get("range") is None:
        low, high = number_in(value.get("min")), number_in(value.get("max"))
    else:
        low = number_in(value.get("offset", 0))
        high = low + number_in(value["range"])
    step = value.get("step") or ((high - low) / 10 if isinstance(high, float) else 1)
    return Gauge(number_in(places.read(value)), low, high, abs(number_in(step)))

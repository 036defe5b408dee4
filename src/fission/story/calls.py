"""Where jumps, calls and returns lead. These functions raise `Invalid`."""

import ast
from collections.abc import Mapping

from msgspec.structs import replace

from fission.core.expressions import Expression
from fission.core.problems import Invalid, message
from fission.core.values import Value
from fission.story.parameters import NO_PARAMETERS, defaults_of, listed, matched
from fission.story.python.registry import function
from fission.story.python.values import Set
from fission.story.script import Script
from fission.story.state import Frame, StoryState
from fission.story.statements import RETURNED, Call, Jump, Return, Skip
from fission.story.store import Store
from fission.story.waiting import WAITING

DEEPEST_CALL = 1000
_SEEN = "persistent._seen_labels"


def destination(script: Script, state: StoryState, store: Store, index: int, step: Jump | Skip | Call) -> int:
    """The statement that follows this one, which is at `index`."""
    if isinstance(step, Skip):
        return index + 1 if step.unless and store.holds(step.unless) else step.to
    if isinstance(step, Jump):
        if (label := _overridden(store, step.label)) not in script.labels:
            raise Invalid(script.no_label(label[:60]))
        return script.labels[label] if store.holds(step.condition) else index + 1
    label = step.label if isinstance(step.label, str) else store.shown(store.value(step.label))
    if label.startswith("."):
        label = script.label_of(index).partition(".")[0] + label
    if not (label := _overridden(store, label)) or label not in script.labels:
        raise Invalid(script.no_label(label[:60]))
    values = _arguments(script, store, step, label)
    if step.returns:
        if len(state.calls) >= DEEPEST_CALL:
            trouble = message(
                "calls nest past the limit of {limit}; end each with return", limit=DEEPEST_CALL
            )
            raise Invalid(trouble)
        state.calls = [*state.calls, Frame(*script.locate(index))]
    if step.apart:
        _enter_context(state)
    make_dynamic(state, values)
    return script.labels[label]


def _overridden(store: Store, label: str) -> str:
    others = store.setting("config.label_overrides")
    return store.shown(others[label]) if isinstance(others, dict) and label in others else label


def _enter_context(state: StoryState) -> None:
    *outer, frame = state.calls
    hidden = {WAITING: state.variables.pop(WAITING)} if WAITING in state.variables else {}
    state.calls = [*outer, replace(frame, hidden=hidden, outer=(state.sprites, state.screens))]
    state.screens = []


def make_dynamic(state: StoryState, values: Mapping[str, Value]) -> None:
    """Give these names values, which last until the latest call returns."""
    if values and state.calls:
        *outer, frame = state.calls
        names = [name for name in values if name not in frame.parameters]
        hidden = frame.hidden | {name: state.variables[name] for name in names if name in state.variables}
        state.calls = [*outer, replace(frame, parameters=[*frame.parameters, *names], hidden=hidden)]
    state.variables.update(values)


def _misfit(script: Script, label: str) -> Invalid:
    names = listed(script.parameters.get(label, NO_PARAMETERS))
    return Invalid(message("the label {label} takes ({names})", label=label, names=names))


def check_arguments(script: Script, call: Call, label: str) -> None:
    """Those behind a `*` or a `**` are known only in play."""
    named = dict(call.named)
    if "**" in named or any(isinstance(each.tree, ast.Starred) for each in call.arguments):
        return
    given = matched(script.parameters.get(label, NO_PARAMETERS), call.arguments, named)
    if given is None or len(named) < len(call.named):
        raise _misfit(script, label)


def _arguments(script: Script, store: Store, call: Call, label: str) -> dict[str, Value]:
    values: list[Value] = []
    for each in call.arguments:
        if isinstance(each.tree, ast.Starred):
            values += store.items(store.value(Expression(each.tree.value)))
        else:
            values.append(store.value(each))
    named: dict[str, Value] = {}
    for name, each in call.named:
        more = store.value(each) if name == "**" else {name: store.value(each)}
        if not isinstance(more, dict) or named.keys() & more.keys():
            raise _misfit(script, label)
        named |= more
    signature = script.parameters.get(label, NO_PARAMETERS)
    if (given := matched(signature, values, named)) is None:
        raise _misfit(script, label)
    return given | {
        name: store.value(each) for name, each in defaults_of(signature).items() if name not in given
    }


def enter(script: Script, state: StoryState, store: Store, label: str, *, given: bool) -> None:
    """A label that was not `given` arguments has its defaults all the same."""
    if signature := script.parameters.get(label):
        defaults = defaults_of(signature)
        wanted = (name for name in defaults if not (given and name in state.variables))
        make_dynamic(state, {name: store.value(defaults[name]) for name in wanted})
    if "renpy.seen_label" in script.reads and label and not _seen_label(store, label):
        seen = store.setting(_SEEN)
        store.write(_SEEN, Set([*(seen if isinstance(seen, Set) else ()), label]))


def leave(state: StoryState, store: Store, statement: Return) -> Frame:
    """End the latest call, and give its parameters' names their old values."""
    value = statement.value and store.value(statement.value)
    *state.calls, frame = state.calls
    for name in (*frame.parameters, RETURNED):
        state.variables.pop(name, None)
    state.variables.update(frame.hidden)
    if frame.outer:
        (state.sprites, state.screens), state.sprites_after = frame.outer, None
    if statement.value:
        state.variables[RETURNED] = value
    return frame


def unwind(state: StoryState, store: Store, count: int | None) -> None:
    """End the latest calls, or all, and stay where the story is."""
    made = len(state.calls) - state.calls_outside
    if count and count > made:
        raise Invalid(message("there is no call to leave here"))
    if any(frame.outer for frame in state.calls[len(state.calls) - (count or made) :]):
        raise Invalid(message("a new context can be left only by return"))
    for _ in range(count or made):
        leave(state, store, Return())


def outside(calls: list[Frame], restart: str, lost: str) -> list[Frame]:
    """The calls that still stand when a story restarts at a label, because a scene was lost."""
    makers = [] if restart == lost else [frame.label for frame in calls]
    return calls[: makers.index(restart)] if restart in makers else calls if restart else []


@function("renpy.has_label")
def _has_label(store: Store, name: Value) -> bool:
    return isinstance(name, str) and bool(name) and name in store.script.labels


@function("renpy.seen_label")
def _seen_label(store: Store, label: Value) -> bool:
    """In any game of the story."""
    return isinstance(seen := store.setting(_SEEN), Set) and isinstance(label, str) and label in seen


@function("renpy.call_stack_depth")
def _depth(store: Store) -> int:
    return len(store.state.calls) - store.state.calls_outside


@function("renpy.dynamic")
def _dynamic(store: Store, *names: str, **values: Value) -> None:
    values = {name: store.setting(name) for name in map(store.shown, names)} | values
    if not store.peeks:
        make_dynamic(store.state, {name: each for name, each in values.items() if name.isidentifier()})

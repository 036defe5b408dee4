"""Where jumps, calls and returns lead. These functions raise `Invalid`."""

from itertools import islice

from fission.core.problems import Invalid, message
from fission.core.values import Value
from fission.story.script import Script
from fission.story.state import Frame, StoryState
from fission.story.statements import RETURNED, Call, Jump, Return, Skip
from fission.story.store import Store

DEEPEST_CALL = 1000


def destination(script: Script, state: StoryState, store: Store, index: int, step: Jump | Skip | Call) -> int:
    """The statement that follows this one, which is at `index`."""
    if isinstance(step, Skip):
        return index + 1 if step.unless and store.holds(step.unless) else step.to
    if isinstance(step, Jump):
        if step.label not in script.labels:
            raise Invalid(script.no_label(step.label))
        return script.labels[step.label] if store.holds(step.condition) else index + 1
    label = step.label if isinstance(step.label, str) else str(store.walker.value(step.label))
    if label.startswith("."):
        label = script.label_of(index).partition(".")[0] + label
    if not label or label not in script.labels:
        raise Invalid(script.no_label(label[:60]))
    values = _arguments(script, store, step, label)
    if step.returns:
        if len(state.calls) >= DEEPEST_CALL:
            trouble = message(
                "calls nest past the limit of {limit}; end each with return", limit=DEEPEST_CALL
            )
            raise Invalid(trouble)
        hidden = {name: state.variables[name] for name in values if name in state.variables}
        state.calls = [*state.calls, Frame(*script.locate(index), list(values), hidden)]
    state.variables.update(values)
    return script.labels[label]


def check_arguments(script: Script, call: Call, label: str) -> None:
    parameters = script.parameters.get(label, {})
    given = {*islice(parameters, len(call.arguments)), *(name for name, _ in call.named)}
    needed = {name for name, default in parameters.items() if not default}
    each_once = len(given) == len(call.arguments) + len(call.named)
    if not (each_once and needed <= given <= parameters.keys()):
        raise Invalid(message("the label {label} takes ({names})", label=label, names=", ".join(parameters)))


def _arguments(script: Script, store: Store, call: Call, label: str) -> dict[str, Value]:
    check_arguments(script, call, label)
    parameters = script.parameters.get(label, {})
    given = parameters | dict(zip(parameters, call.arguments, strict=False)) | dict(call.named)
    return {name: store.walker.value(expression) for name, expression in given.items() if expression}


def fill_parameters(script: Script, state: StoryState, store: Store, label: str) -> None:
    """A label that was not reached by a call has its defaults all the same."""
    for name, default in script.parameters.get(label, {}).items():
        if default and name not in state.variables:
            state.variables[name] = store.walker.value(default)


def leave(state: StoryState, store: Store, statement: Return) -> Frame:
    """End the latest call, and give its parameters' names their old values."""
    value = statement.value and store.walker.value(statement.value)
    *state.calls, frame = state.calls
    for name in (*frame.parameters, RETURNED):
        state.variables.pop(name, None)
    state.variables.update(frame.hidden)
    if statement.value:
        state.variables[RETURNED] = value
    return frame


def unwind(state: StoryState, store: Store, count: int | None) -> None:
    """End the latest calls, or all, and stay where the story is."""
    made = len(state.calls) - state.calls_outside
    if count and count > made:
        raise Invalid(message("there is no call to leave here"))
    for _ in range(count or made):
        leave(state, store, Return())


def outside(calls: list[Frame], restart: str, lost: str) -> list[Frame]:
    """The calls that still stand when a story restarts at a label, because a scene was lost."""
    makers = [] if restart == lost else [frame.label for frame in calls]
    return calls[: makers.index(restart)] if restart in makers else calls if restart else []

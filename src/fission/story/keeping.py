"""A story's state as it is kept: for a step back, for a scene's start, as a copy, and in a save."""

from collections.abc import Callable, Iterator

from msgspec import ValidationError
from msgspec.structs import replace

from fission.core.problems import Invalid
from fission.core.values import Value
from fission.story.python.heap import Heap, Mark
from fission.story.python.packing import pack, unpack
from fission.story.python.values import HOLDERS, Record, reachable
from fission.story.script import Script
from fission.story.state import SceneStart, StoryState


class Kept(dict[str, Value]):
    """The variables of an earlier moment. Their lists are those in play, and `mark` knows what they had."""

    mark: Mark


def kept(variables: dict[str, Value], heap: Heap) -> Kept:
    earlier = Kept(variables)
    earlier.mark = heap.mark()
    return earlier


def values_in(state: StoryState) -> list[Value]:
    return [*state.variables.values(), *(value for frame in state.calls for value in frame.hidden.values())]


def _with_values(state: StoryState, values: list[Value], table: list[Value]) -> StoryState:
    given = iter(values)
    variables = dict(zip(state.variables, given, strict=False))
    calls = [replace(frame, hidden=dict(zip(frame.hidden, given, strict=False))) for frame in state.calls]
    return replace(state, variables=variables, calls=calls, shared=table)


def _packed(state: StoryState) -> StoryState:
    earlier = state.variables.mark.earlier() if isinstance(state.variables, Kept) else None
    return _with_values(state, *pack(values_in(state), earlier))


def _unpacked(state: StoryState) -> StoryState:
    return _with_values(state, unpack(values_in(state), state.shared), [])


def _throughout(state: StoryState, change: Callable[[StoryState], StoryState]) -> StoryState:
    return replace(change(state), starts=[replace(each, story=change(each.story)) for each in state.starts])


def packed(state: StoryState) -> StoryState:
    """With values that are all JSON."""
    return _throughout(state, _packed)


def unpacked(state: StoryState, script: Script) -> StoryState:
    """The reverse of `packed`. Raises `ValidationError` unless the script could have made each value."""
    try:
        state = _throughout(state, _unpacked)
    except Invalid as error:
        raise ValidationError(f"Expected a value within the limits ({error}) - at `$.variables`") from None
    for each in () if script.renpy else (state, *(start.story for start in state.starts)):
        if any(type(value) is not int for value in values_in(each)):
            raise ValidationError("Expected a value within the limits, and whole - at `$.variables`")
    return state


def copied(state: StoryState) -> StoryState:
    """A state that shares no list or the like with this one."""
    if not set(map(type, values_in(state))).isdisjoint(HOLDERS):
        return _unpacked(_packed(state))
    return replace(state, variables=dict(state.variables))


def settled(start: SceneStart, before: int) -> SceneStart:
    """A start that is older than this mark gets values of its own, so that no changes are kept for it."""
    variables = start.story.variables
    is_old = isinstance(variables, Kept) and variables.mark.number < before
    return replace(start, story=copied(start.story)) if is_old else start


def functions_in(state: StoryState) -> Iterator[Value]:
    """The keys of the script's functions that the variables hold."""
    for each in reachable(values_in(state)).values():
        if isinstance(each, Record) and each.kind in ("function", "generator") and each.parts:
            yield each.parts[0] if isinstance(each.parts[0], str) else ""

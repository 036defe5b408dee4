"""Actions, and the values of bars and inputs, as a script holds them: dictionaries with a mark."""

from collections.abc import Iterator

from fission.core.problems import Invalid, message
from fission.core.values import Value

#: The key under which an action has its kind. No reader can type it.
KIND = "\n"
#: In a screen, these names give the prefix of its own variables, the tags on show, and the tooltip.
SCOPE, TAGS_SHOWN, TOOLTIP = "_scope", "_screens_shown", "_tooltip"

Action = dict[str, Value]
#: Actions that change nothing in the story.
IDLE = ("Nothing", "SensitiveIf", "SelectedIf")


def is_action(value: Value) -> bool:
    return isinstance(value, dict) and isinstance(value.get(KIND), str)


def each_action(value: Value, depth: int = 0) -> Iterator[Action]:
    """An action, or those of a list. Raises `Invalid` for what is neither."""
    if is_action(value):
        yield value
    elif isinstance(value, list | tuple) and depth < 10:
        for inner in value:
            yield from each_action(inner, depth + 1)
    elif value is not None:
        raise Invalid(message("this is not an action; use one such as Jump, Return or Function"))

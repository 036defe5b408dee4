"""Actions, and the values of bars and inputs, as a script holds them: dictionaries with a mark."""

from collections.abc import Iterator

from fission.core.problems import Invalid, message
from fission.core.values import Value
from fission.story.python.values import Named, Record

#: The key under which an action has its kind. No reader can type it.
KIND = "\n"
#: In a screen, these names give the scope of its own variables, and the tooltip.
SCOPE, TOOLTIP = "_scope", "_tooltip"
MOST_ACTIONS = 200

Action = dict[str, Value]
#: Actions that change nothing in the story.
IDLE = ("Nothing", "SensitiveIf", "SelectedIf")


def is_action(value: Value) -> bool:
    return isinstance(value, dict) and isinstance(value.get(KIND), str)


def not_an_action() -> Invalid:
    return Invalid(message("this is not an action; use one such as Jump, Return or Function"))


def calling(function: Value, value: Value) -> Action:
    """The action that hands a function a value, and drops what it returns."""
    return {KIND: "Function", "code": "(_0(_1), None)[1]", "values": [function, value]}


def each_action(value: Value, *answers: str) -> Iterator[Action]:
    """An action or a function, or those of a list. Raises `Invalid` for anything else.

    Given `answers`, the actions for those stand in the place of a `Confirm`.
    """
    waiting = [value]
    for _ in range(MOST_ACTIONS):
        if is_action(value := waiting.pop()) and answers and value[KIND] == "Confirm":
            waiting += map(value.get, reversed(answers))
        elif is_action(value):
            yield value
        elif isinstance(value, Record | Named):
            yield {KIND: "Function", "code": "_0()", "values": [value]}
        elif isinstance(value, list | tuple):
            waiting += reversed(value[:MOST_ACTIONS])
        elif value is not None:
            raise not_an_action()
        if not waiting:
            return
    raise Invalid(message("the limit is {limit} actions in a list", limit=MOST_ACTIONS))

"""Values as text: `str`, `%`, `format` and f-strings. None of these makes a text past the limit."""

import re
from collections.abc import Callable, Mapping, Sequence
from string import Formatter
from typing import TYPE_CHECKING

from fission.core.problems import Invalid, message
from fission.core.values import Value
from fission.story.python.values import afford

if TYPE_CHECKING:
    from fission.story.python.machine import Machine

CONVERSIONS: dict[str, Callable[[Value], str]] = {"s": str, "r": repr, "a": ascii}
_PERCENT = re.compile(
    r"%(?:\((?P<key>[^()]*+)\))?(?P<layout>[-+ #0]*+[\d*.]*+[hlL]?+(?P<kind>.?))", re.DOTALL
)
_INDEX = re.compile(r"\[([^\[\]]+)\]")


def written(machine: "Machine", value: Value, conversion: str = "s") -> str:
    machine.weigh(value, 1)
    text: str = machine.made(CONVERSIONS[conversion](value))
    return text


def _check_widths(layout: str) -> None:
    for digits in re.findall(r"\d+", layout):
        afford(float(digits))


def formatted(machine: "Machine", value: Value, layout: str = "") -> str:
    machine.weigh(value, 1)
    _check_widths(layout)
    text: str = machine.made(format(value, layout))
    return text


def percent(machine: "Machine", template: str, given: Value) -> str:
    """`template % given`, a field at a time."""
    pending = list(reversed(given)) if isinstance(given, tuple) else [given]
    length = 0

    def take() -> Value:
        if not pending:
            raise TypeError("not enough arguments for format string")
        return pending.pop()

    def fill(field: re.Match[str]) -> str:
        nonlocal length
        if field[0] == "%%":
            return "%"
        if field["key"] is not None and not isinstance(given, dict):
            raise TypeError("format requires a mapping")
        if not field["kind"]:
            raise ValueError("incomplete format")
        layout = re.sub(r"\*", lambda star: str(range(take()).stop), field["layout"])
        machine.weigh(value := take() if field["key"] is None else given[field["key"]], 1)
        _check_widths(layout)
        text: str = f"%{layout}" % (value,)
        afford(length := length + len(text))
        return text

    machine.pay(template.count("%"))
    text = _PERCENT.sub(fill, template)
    if pending and not isinstance(given, dict | list):
        raise TypeError("not all arguments converted during string formatting")
    return text


class _Formatter(Formatter):
    """`str.format`, which here looks up items and never attributes."""

    def __init__(self, machine: "Machine") -> None:
        self._machine = machine
        self._length = 0

    def get_field(self, field_name: str, args: Sequence[Value], kwargs: Mapping[str, Value]) -> Value:
        if "." in _INDEX.sub("", field_name):
            raise no_objects(field_name.rpartition(".")[2])
        self._machine.pay(len(field_name))
        return super().get_field(field_name, args, kwargs)

    def convert_field(self, value: Value, conversion: str | None) -> Value:
        self._machine.weigh(value, 1)
        return super().convert_field(value, conversion)

    def format_field(self, value: Value, format_spec: str) -> str:
        text = formatted(self._machine, value, format_spec)
        self._length += len(text)
        afford(self._length)
        return text


def braces(machine: "Machine", template: str, /, *args: Value, **kwargs: Value) -> str:
    return _Formatter(machine).vformat(template, args, kwargs)


def no_objects(name: str) -> Invalid:
    return Invalid(
        message("there are no objects here, so .{name} cannot be used; use a variable", name=name[:60])
    )

"""What the operators do. Each pays for its work before it is done."""

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING

from fission.core.values import Value, too_great
from fission.story.python import formatting, methods
from fission.story.python.store_table import opened
from fission.story.python.typed import as_typed
from fission.story.python.values import COLLECTIONS, HOLDERS, PastLimit, Record, Set, View, afford, contents

if TYPE_CHECKING:
    from fission.story.python.machine import Machine

#: By the names of their nodes in Python's syntax.
BINARY: dict[str, Callable[[Value, Value], Value]] = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Mult": operator.mul,
    "Div": operator.truediv,
    "FloorDiv": operator.floordiv,
    "Mod": operator.mod,
    "Pow": operator.pow,
    "BitAnd": operator.and_,
    "BitOr": operator.or_,
    "BitXor": operator.xor,
    "LShift": operator.lshift,
    "RShift": operator.rshift,
}
UNARY: dict[str, Callable[[Value], Value]] = {
    "USub": operator.neg,
    "UAdd": operator.pos,
    "Not": operator.not_,
    "Invert": operator.invert,
}
_IN_PLACE: dict[tuple[type, str], str] = {(list, "Add"): "extend", (dict, "BitOr"): "update"}
_OF_SETS = ("Sub", "BitAnd", "BitOr", "BitXor")
_ORDER = {
    "Lt": operator.lt,
    "LtE": operator.le,
    "Eq": operator.eq,
    "NotEq": operator.ne,
    "GtE": operator.ge,
    "Gt": operator.gt,
}


def binary(machine: "Machine", name: str, left: Value, right: Value) -> Value:
    if name == "Mod" and isinstance(left, str):
        return machine.made(formatting.percent(machine, left, right))
    if name == "Mult":
        for repeated, times in ((left, right), (right, left)):
            if isinstance(repeated, str | list | tuple) and isinstance(times, int):
                afford(len(repeated) * times)
    elif name in ("Pow", "LShift") and isinstance(right, int) and right > 64:
        if isinstance(left, int) and abs(left) > (name == "Pow"):
            raise PastLimit(too_great().message)
    elif name in _OF_SETS and any(isinstance(each, View) and each.kind != "values" for each in (left, right)):
        left, right = methods.set_of(machine, left), methods.set_of(machine, right)
    elif isinstance(left, Set | dict) or isinstance(right, Set):
        if type(left) is not type(right):
            raise TypeError("unsupported operand types")
        machine.weigh([*left, *right])
    return machine.made(BINARY[name](left, right))


def in_place(machine: "Machine", name: str, left: Value, right: Value) -> Value:
    """Such as `+=`, which changes a list and replaces a number."""
    if method := _IN_PLACE.get((type(left), name)):
        methods.call(machine, left, method, right)
        return left
    result = binary(machine, name, left, right)
    if type(left) not in (list, Set) or isinstance(right, View):
        return result
    machine.changing(left)
    (held := contents(left)).clear()
    (held.extend if type(left) is list else held.update)(contents(result))
    return left


def compare(machine: "Machine", name: str, left: Value, right: Value) -> Value:
    if name in _ORDER:
        has_view = View in (type(left), type(right))
        if has_view or isinstance(left, str) or (type(left) in COLLECTIONS and type(left) is type(right)):
            machine.weigh(left)
            machine.weigh(right)
        if has_view and left is not right:
            left, right = (each.real if isinstance(each, View) else each for each in (left, right))
        return _ORDER[name](left, right)
    if name in ("Is", "IsNot"):
        same = (
            left is right
            if type(left) in HOLDERS
            else type(as_typed(left)) is type(as_typed(right)) and left == right
        )
        return same == (name == "Is")
    if isinstance(right, View) and right.kind == "keys":
        right = right.parts[0]
    if isinstance(right, Record):
        found = any(each is left or compare(machine, "Eq", each, left) for each in machine.each(right))
    else:
        machine.search(right, left)
        found = as_typed(left) in as_typed(opened(machine, right))
    return found == (name == "In")

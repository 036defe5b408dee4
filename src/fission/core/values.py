"""The values of authors' expressions, their limits, and all that can be done with them."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from fission.core.problems import Invalid, message
from fission.core.streams import Stream

#: None, a boolean, a number, a text, or a list or a dictionary of values. So each is also JSON.
#: A value is never changed in place: `append` stores a longer copy.
Value = Any

LARGEST_NUMBER = 10**15
LARGEST_VALUE = 20_000  # letters and items, with all that it holds
DEEPEST_VALUE = 20


def size_of(value: Value, depth: int = 0) -> int:
    """Count a value's letters and items. Raises `Invalid` for what is no value, or is past a limit."""
    size = 1
    if isinstance(value, int | float):
        if not abs(value) <= LARGEST_NUMBER:
            raise too_great()
    elif isinstance(value, str):
        size += len(value)
    elif isinstance(value, list | dict) and depth < DEEPEST_VALUE:
        if isinstance(value, dict) and not all(isinstance(key, str) for key in value):
            raise Invalid(message("the keys of a dictionary must be texts"))
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            if (size := size + size_of(each, depth + 1)) > LARGEST_VALUE:
                break
    elif value is not None:
        raise _too_large()
    if size > LARGEST_VALUE:
        raise _too_large()
    return size


def too_great() -> Invalid:
    return Invalid(message("a number has grown past the limit of {limit}", limit=LARGEST_NUMBER))


def _too_large() -> Invalid:
    return Invalid(
        message(
            "a value has grown past the limit of {limit} letters and items, or {depth} levels",
            limit=LARGEST_VALUE,
            depth=DEEPEST_VALUE,
        )
    )


def _afford(size: float) -> None:
    """Refuse a result before it is made, if the making could fill the memory."""
    if size > LARGEST_VALUE:
        raise _too_large()


def _multiply(left: Value, right: Value) -> Value:
    for repeated, times in ((left, right), (right, left)):
        if isinstance(repeated, str | list) and isinstance(times, int):
            _afford(len(repeated) * times)
    return left * right


def _power(base: Value, exponent: Value) -> Value:
    if abs(base) > 1 and exponent > 64:
        raise too_great()
    return base**exponent


def _remainder(left: Value, right: Value) -> Value:
    if isinstance(left, str):
        raise Invalid(message("% does not fill in a text here; use + and str(), or [name] in a line"))
    return left % right


def _same(left: Value, right: Value) -> bool:
    return type(left) is type(right) and left == right


def _replace(text: str, old: str, new: str) -> str:
    _afford(text.count(old) * len(new))
    return text.replace(old, new)


def _join(glue: str, parts: list[str]) -> str:
    _afford(len(glue) * len(parts))
    return glue.join(parts)


def _round(number: float, digits: int | None = None) -> float:
    return round(number, digits and max(-20, min(20, digits)))


def _add(items: list[Value], item: Value) -> None:
    if item not in items:
        items.append(item)


def _discard(items: list[Value], item: Value) -> None:
    if item in items:
        items.remove(item)


def _set(items: Value = ()) -> list[Value]:
    return list(dict.fromkeys(items))


def _range(*bounds: int) -> list[int]:
    _afford(len(numbers := range(*bounds)))
    return list(numbers)


def shuffle(dice: Stream, items: list[Value]) -> None:
    for last in range(len(items) - 1, 0, -1):
        other = dice.below(last + 1)
        items[last], items[other] = items[other], items[last]


Table = dict[str, Callable[..., Value]]

OPERATORS: dict[type[ast.AST], Callable[..., Value]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: _multiply,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: _remainder,
    ast.Pow: _power,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: operator.not_,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.GtE: operator.ge,
    ast.Gt: operator.gt,
    ast.In: lambda item, whole: item in whole,
    ast.NotIn: lambda item, whole: item not in whole,
    ast.Is: _same,
    ast.IsNot: lambda left, right: not _same(left, right),
}
FUNCTIONS: Table = {
    **{each.__name__: each for each in (min, max, int, float, str, bool, len, abs, sum, any, all, sorted)},
    "list": list,
    "set": _set,  # a set is a list without repeats, so that its order is the same on every run
    "range": _range,
    "round": _round,
    "_": str,  # marks a text for the catalog
    "__": str,
}
#: Each takes a random stream first.
DRAWS: Table = {
    "random": lambda dice: dice.below(2**53) / 2**53,
    "randint": lambda dice, low, high: dice.pick(range(low, high + 1)),
    "randrange": lambda dice, *bounds: dice.pick(range(*bounds)),
    "uniform": lambda dice, low, high: low + (high - low) * dice.below(2**53) / 2**53,
    "choice": lambda dice, options: dice.pick(options),
    "shuffle": shuffle,
}
_TEXT_METHODS = "strip lstrip rstrip lower upper title capitalize startswith endswith isdigit isalpha split"
METHODS: Table = {
    **{name: getattr(str, name) for name in _TEXT_METHODS.split()},
    "replace": _replace,
    "join": _join,
    "count": lambda whole, item: whole.count(item),
    "index": lambda whole, item: whole.index(item),
    "get": dict.get,
}
#: These are given a copy of their list, which then takes the place of the old one.
CHANGES: Table = {
    **{name: getattr(list, name) for name in "append extend insert remove pop clear sort reverse".split()},  # noqa: SIM905
    "add": _add,
    "discard": _discard,
}

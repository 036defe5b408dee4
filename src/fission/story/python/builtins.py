"""Python's own functions, as far as a script has them. Importing this fills `registry.BUILTINS`."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from fission.core.values import DRAWS, Value, shuffle
from fission.story.python import formatting, methods, operators
from fission.story.python.iterators import END, advance, iterator
from fission.story.python.registry import BUILTINS
from fission.story.python.store_table import GLOBALS
from fission.story.python.typed import as_typed
from fission.story.python.values import Named, Record, Set, Speaker, View, afford

if TYPE_CHECKING:
    from fission.story.python.machine import Machine

ERRORS: dict[str, type[Exception]] = {
    each.__name__: each
    for each in (
        *(Exception, ArithmeticError, AssertionError, AttributeError, IndexError, KeyError, LookupError),
        *(NameError, OverflowError, RuntimeError, StopIteration, TypeError, UnboundLocalError, ValueError),
        ZeroDivisionError,
    )
}
#: The kind of error that a jump is, on its way out of a `try`.
LEAVING = "JumpException"
TYPES: dict[str, type] = {each.__name__: each for each in (bool, int, float, str, list, tuple, dict)}
TYPES |= {"set": Set, "unicode": str, "basestring": str}
#: These may give back something that was there before.
FETCHES = ("min", "max", "sum", "next", "iter", "getattr", "random.choice", "renpy.random.choice")


def _plain(function: Callable[..., Value], machine: "Machine", /, *args: Value, **kwargs: Value) -> Value:
    machine.pay(sum(len(each) // 16 for each in args if isinstance(each, str)))
    return function(*map(as_typed, args), **kwargs)


def _extreme(pick: Callable[..., Value], machine: "Machine", /, *args: Value, **how: Value) -> Value:
    pairs = methods.ranked(machine, args[0] if len(args) == 1 else args, how.pop("key", None))
    return pick(pairs, key=lambda pair: pair[0])[1] if pairs else pick((), **how)


def _sum(machine: "Machine", given: Value, /, start: Value = 0) -> Value:
    for each in machine.each(given):
        start = operators.binary(machine, "Add", start, each)
    return start


def _range(machine: "Machine", *bounds: int) -> list[int]:
    afford(len(numbers := range(*bounds)))
    return list(numbers)


def _round(machine: "Machine", number: float, ndigits: int | None = None) -> float:
    return round(number, ndigits and max(-20, min(20, ndigits)))


def _reversed(machine: "Machine", given: Value) -> Value:
    reversed(given.real if isinstance(given, View) else given)  # which refuses what has no order
    items = given if isinstance(given, list) else machine.items(given)
    return Record("reversed", [items, len(items) - 1])


def _next(machine: "Machine", source: Value, *default: Value) -> Value:
    if (item := advance(machine, source)) is END and not default:
        raise StopIteration
    return default[0] if item is END else item


def _type(machine: "Machine", value: Value) -> Named:
    if isinstance(value, Record) and value.kind == "error":
        return Named(formatting.written(machine, value.parts[0])[:40])
    if isinstance(value, View):
        return Named(f"dict_{value.kind}")
    return Named("set" if isinstance(value, Set) else type(as_typed(value)).__name__)


def is_instance(machine: "Machine", value: Value, kind: Value) -> bool:
    if isinstance(kind, tuple):
        machine.weigh(kind)
        return any(is_instance(machine, value, each) for each in kind)
    if not isinstance(kind, Named):
        raise TypeError("isinstance() arg 2 must be a type or a tuple of types")
    own = _type(machine, value)
    if kind.name in ERRORS:
        found = Exception if own.name == LEAVING else ERRORS.get(own.name, object)
        return issubclass(found, ERRORS[kind.name])
    return own == kind or (type(value) is not Speaker and isinstance(value, TYPES.get(kind.name, ())))


def _getattr(machine: "Machine", whole: Value, name: str, *default: Value) -> Value:
    try:
        return machine.attribute(whole, name, probing=bool(default))
    except AttributeError:
        if not default:
            raise
        return default[0]


def _callable(machine: "Machine", value: Value) -> bool:
    return isinstance(value, Named | Speaker) or (
        isinstance(value, Record) and value.kind in ("function", "method")
    )


def _error(name: str, machine: "Machine", /, *args: Value) -> Record:
    machine.weigh(args, 1)
    return Record("error", [name, machine.made(str(ERRORS[name](*args)))])


def _draw(name: str, machine: "Machine", /, *args: Value) -> Value:
    result = DRAWS[name](machine.scope.dice(), *args)
    return result if name == "choice" else machine.made(result)


def _shuffle(machine: "Machine", items: list[Value]) -> None:
    if not isinstance(items, list):
        raise TypeError("only a list can be shuffled")
    machine.pay(len(items))
    machine.changing(items)
    shuffle(machine.scope.dice(), items)


def _sample(machine: "Machine", population: Value, k: int) -> list[Value]:
    if not 0 <= k <= len(items := machine.items(population)):
        raise ValueError("Sample larger than population or is negative")
    _shuffle(machine, items)
    return items[:k]


def _iterating(kind: str, machine: "Machine", function: Value, /, *sources: Value) -> Record:
    return Record(kind, [function, *(iterator(machine, each) for each in sources)])


_RANDOM: dict[str, Callable[..., Value]] = {name: partial(_draw, name) for name in DRAWS}
_RANDOM |= {"shuffle": _shuffle, "sample": _sample}
BUILTINS.update(
    {
        **{each.__name__: partial(_plain, each) for each in (int, float, bool, len, abs, chr, ord)},
        **{name: partial(_error, name) for name in ERRORS},
        **{f"{owner}.{name}": draw for name, draw in _RANDOM.items() for owner in ("random", "renpy.random")},
        **dict.fromkeys(
            ("str", "unicode", "basestring"), lambda machine, it="": formatting.written(machine, it)
        ),
        **dict.fromkeys(("_", "__"), formatting.written),  # which mark a text for the catalog
        **dict.fromkeys(("range", "xrange"), _range),
        "repr": lambda machine, value: formatting.written(machine, value, "r"),
        "format": formatting.formatted,
        "round": _round,
        "pow": lambda machine, base, exp: operators.binary(machine, "Pow", base, exp),
        "divmod": lambda machine, *pair: tuple(
            operators.binary(machine, op, *pair) for op in ("FloorDiv", "Mod")
        ),
        "min": partial(_extreme, min),
        "max": partial(_extreme, max),
        "sum": _sum,
        "any": lambda machine, given: any(machine.each(given)),
        "all": lambda machine, given: all(machine.each(given)),
        "sorted": methods.in_order,
        "list": lambda machine, given=(): machine.items(given),
        "tuple": lambda machine, given=(): tuple(machine.items(given)),
        "set": methods.set_of,
        "dict": methods.dict_of,
        "globals": lambda machine: GLOBALS,
        "iter": iterator,
        "next": _next,
        "reversed": _reversed,
        "enumerate": lambda machine, given, start=0: Record("enumerate", [iterator(machine, given), start]),
        "zip": lambda machine, *sources: Record("zip", [iterator(machine, each) for each in sources]),
        "map": partial(_iterating, "map"),
        "filter": partial(_iterating, "filter"),
        "type": _type,
        "isinstance": is_instance,
        "callable": _callable,
        "getattr": _getattr,
        "hasattr": lambda machine, whole, name: _getattr(machine, whole, name, END) is not END,
        "setattr": lambda machine, whole, name, value: machine.scope.write(
            machine.member(whole, name), value
        ),
        "delattr": lambda machine, whole, name: machine.scope.forget(machine.member(whole, name)),
    }
)

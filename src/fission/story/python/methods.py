"""The methods of texts, lists, tuples, dictionaries and sets."""

import operator
from collections.abc import Callable
from functools import partial, reduce
from typing import TYPE_CHECKING

from fission.core.values import Value
from fission.story.python import formatting
from fission.story.python.store_table import GLOBALS, StoreTable
from fission.story.python.typed import Typed, as_typed, as_value, masked
from fission.story.python.values import Named, Set, View, afford

if TYPE_CHECKING:
    from fission.story.python.machine import Machine

Method = Callable[..., Value]  # of the machine, the value, and the script's arguments

#: These change their value in place.
CHANGES = frozenset(
    "append extend insert remove pop clear sort reverse add discard update setdefault popitem "  # noqa: SIM905
    "difference_update intersection_update symmetric_difference_update".split()
)
#: A list has these too, since what is stored may hold a set as a list.
LENT = ("add", "discard")
#: These give back something that was there before.
_FETCHES = ("get", "pop", "setdefault")
_OF_TEXT = (
    "strip lstrip rstrip lower upper title capitalize casefold swapcase startswith endswith split rsplit "
    "splitlines partition rpartition find rfind index rindex count removeprefix removesuffix isdigit isalpha "
    "isalnum isspace islower isupper istitle isnumeric isdecimal isascii"
)


def _of_text(name: str, machine: "Machine", text: str, /, *args: Value, **kwargs: Value) -> Value:
    machine.search(text, (*args, *kwargs.values()))
    if not (args or kwargs):
        return _each(as_value, getattr(str, name)(text))
    result = getattr(str, name)(as_typed(text), *(_each(as_typed, each) for each in args), **kwargs)
    return _each(_masked, result) if type(text) is Typed else result


def _each(change: Callable[[Value], Value], given: Value) -> Value:
    return type(given)(map(change, given)) if isinstance(given, list | tuple) else change(given)


def _masked(part: Value) -> Value:
    return as_value(masked(part, wholly=True)) if isinstance(part, str) else part


def _padded(name: str, machine: "Machine", text: str, width: int, *fill: str) -> Value:
    afford(width)
    return getattr(str, name)(text, width, *fill)


def _replace(machine: "Machine", text: str, old: str, new: str, count: int = -1) -> str:
    machine.search(text, old)
    plain, old = as_typed(text), as_typed(old)
    afford(min(plain.count(old), count if count >= 0 else len(text) + 1) * len(new))
    if type(text) is Typed and old:
        return str.join(new, map(_masked, plain.split(old, count)))
    return text.replace(old, new, count)


def _join(machine: "Machine", glue: str, given: Value) -> str:
    parts = machine.items(given)
    afford(len(glue) * (len(parts) - 1) + sum(map(len, parts)))
    return glue.join(parts)


def _shifting(name: str, machine: "Machine", whole: Value, /, *args: Value) -> Value:
    machine.pay(len(whole) // 1024)
    return getattr(whole, name)(*args)


def _searching(name: str, machine: "Machine", whole: Value, sought: Value, /, *args: Value) -> Value:
    machine.search(whole, sought)
    return getattr(whole, name)(sought, *args)


def ranked(machine: "Machine", given: Value, key: Value) -> list[tuple[Value, Value]]:
    """Each item after what it is compared by."""
    items = machine.items(given)
    ranks = items if key is None else [machine.call(key, each) for each in items]
    for rank in ranks:
        machine.weigh(rank)
    return list(zip(ranks, items, strict=True))


def in_order(machine: "Machine", given: Value, /, *, key: Value = None, reverse: bool = False) -> list[Value]:
    return [
        each for _, each in sorted(ranked(machine, given, key), key=lambda pair: pair[0], reverse=reverse)
    ]


def _sort(machine: "Machine", items: list[Value], /, **how: Value) -> None:
    items[:] = in_order(machine, items, **how)


def _add_once(machine: "Machine", items: list[Value], item: Value) -> None:
    machine.search(items, item)
    items += [] if item in items else [item]


def _discard(machine: "Machine", items: list[Value], item: Value) -> None:
    machine.search(items, item)
    if item in items:
        items.remove(item)


def dict_of(machine: "Machine", given: Value = (), /, **named: Value) -> dict[Value, Value]:
    pairs = given.items() if isinstance(given, dict) else map(machine.items, machine.items(given))
    return {machine.key(key): value for key, value in pairs} | named


def from_keys(machine: "Machine", keys: Value, value: Value = None, /) -> dict[Value, Value]:
    return dict.fromkeys(map(machine.key, machine.items(keys)), value)


def _view(name: str, machine: "Machine", table: dict[Value, Value]) -> View:
    return View(name.removeprefix("iter"), [table])


def _of_store(name: str, machine: "Machine", _: Value, /, *args: Value, **kwargs: Value) -> Value:
    if name == "update":
        return StoreTable(machine).update(dict_of(machine, *args, **kwargs))
    return getattr(StoreTable(machine), name)(*args)


def set_of(machine: "Machine", given: Value = (), /) -> Set:
    return Set(map(machine.key, machine.items(given)))


def _combined(how: Method, machine: "Machine", first: Set, /, *others: Value) -> Value:
    sets = (set_of(machine, each) for each in others)
    return reduce(lambda left, right: machine.made(how(left, right)), sets, set_of(machine, first.members))


def _updated(how: Method, machine: "Machine", first: Set, /, *others: Value) -> None:
    first.members = _combined(how, machine, first, *others).members


def _is_disjoint(machine: "Machine", first: Value, other: Value) -> bool:
    return set_of(machine, first).isdisjoint(set_of(machine, other))


def _pop_member(machine: "Machine", members: Set) -> Value:
    machine.pay(len(members) // 16)
    return members.pop()


def _of_number(name: str, machine: "Machine", number: float) -> Value:
    return getattr(number, name)()


def _table(how: Method, names: str) -> dict[str, Method]:
    return {name: partial(how, name) for name in names.split()}


_SETS = {"intersection": operator.and_, "difference": operator.sub, "symmetric_difference": operator.xor}
METHODS: dict[type, dict[str, Method]] = {
    str: {
        **_table(_of_text, _OF_TEXT),
        **_table(_padded, "center ljust rjust zfill"),
        "replace": _replace,
        "join": _join,
        "format": formatting.braces,
    },
    tuple: _table(_searching, "count index"),
    list: {
        **_table(_shifting, "append insert pop clear reverse copy"),
        **_table(_searching, "count index remove"),
        "extend": lambda machine, items, more: items.extend(machine.items(more)),
        "sort": _sort,
        "add": _add_once,
        "discard": _discard,
    },
    dict: {
        **_table(_shifting, "clear popitem"),
        **_table(_searching, "get pop setdefault"),
        "copy": dict_of,
        **_table(_view, "keys values items iterkeys itervalues iteritems"),
        "has_key": lambda machine, table, key: machine.key(key) in table,
        "fromkeys": lambda machine, table, *given: from_keys(machine, *given),
        "update": lambda machine, table, /, *more, **named: table.update(dict_of(machine, *more, **named)),
    },
    Set: {
        **_table(_searching, "add discard remove"),
        **_table(_shifting, "clear"),
        **{name: partial(_combined, how) for name, how in _SETS.items()},
        **{f"{name}_update": partial(_updated, how) for name, how in _SETS.items()},
        "union": partial(_combined, operator.or_),
        "update": partial(_updated, operator.or_),
        "copy": lambda machine, members: set_of(machine, members.members),
        "pop": _pop_member,
        "issubset": lambda machine, members, other: set_of(machine, members) <= set_of(machine, other),
        "issuperset": lambda machine, members, other: members >= set_of(machine, other),
        "isdisjoint": _is_disjoint,
    },
    View: dict[str, Method](isdisjoint=_is_disjoint),
    float: _table(_of_number, "is_integer"),
}
NAMES = frozenset(name for table in METHODS.values() for name in table)


def find(value: Value, name: str) -> Method | None:
    if type(value) is Named and value == GLOBALS:
        return partial(_of_store, name) if name in (*_FETCHES, "update") else None
    return METHODS.get(str if isinstance(value, str) else type(value), {}).get(name)


def call(machine: "Machine", value: Value, name: str, /, *args: Value, **kwargs: Value) -> Value:
    if not (method := find(value, name)):
        raise formatting.no_objects(name)
    if changes := name in CHANGES and type(value) is not Named:
        machine.changing(value)
    result = method(machine, value, *args, **kwargs)
    if changes:
        afford(len(value))
    return result if name in _FETCHES else machine.made(result)

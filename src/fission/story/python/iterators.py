"""Iterators as records, so that a loop can be saved while it waits for the reader."""

from typing import TYPE_CHECKING

from fission.core.values import Value
from fission.story.python.typed import as_value
from fission.story.python.values import Raised, Record, Set, View, weight

if TYPE_CHECKING:
    from fission.story.python.machine import Machine

#: What an iterator gives when it has no more. No script ever sees it.
END = object()
_KINDS = ("iterator", "reversed", "table", "enumerate", "zip", "map", "filter", "generator")


def iterator(machine: "Machine", value: Value) -> Value:
    if isinstance(value, Record) and value.kind in _KINDS:
        return value
    if isinstance(value, dict | Set | View):
        table, giving = (value.parts[0], value.kind) if isinstance(value, View) else (value, "keys")
        keys = machine.made(Record("iterator", [machine.made(list(table)), 0]))
        return machine.made(Record("table", [keys, table, giving]))
    if not isinstance(value, list | tuple | str):
        raise TypeError(f"'{type(value).__name__}' object is not iterable")
    return machine.made(Record("iterator", [value, 0]))


def advance(machine: "Machine", source: Value) -> Value:
    """The next item, or `END`."""
    machine.pay(1)
    match (source.kind, source.parts) if isinstance(source, Record) else None:
        case "iterator" | "reversed" as kind, [items, int(place)]:
            if place < 0:
                return END
            machine.changing(source)
            is_over = place >= len(items)  # for good, even if the list grows
            source.parts[1] = -1 if is_over else place + (1 if kind == "iterator" else -1)
            return END if is_over else as_value(items[place])
        case "table", [Record(parts=[list(keys), _]) as inner, table, giving]:
            key = advance(machine, inner)
            left = keys if key is END else [key]
            machine.pay(sum(map(weight, left)) // 4)
            if len(table) != len(keys) or not all(each in table for each in left):
                raise Raised(Record("error", ["RuntimeError", "the keys changed during iteration"]))
            return (
                key
                if key is END or giving == "keys"
                else table[key]
                if giving == "values"
                else (key, table[key])
            )
        case "enumerate", [inner, int(number)]:
            if (item := advance(machine, inner)) is END:
                return END
            machine.changing(source)
            source.parts[1] = machine.made(number + 1)
            return number, item
        case "zip", inners:
            return _row(machine, inners)
        case "map", [function, *inners]:
            return END if (row := _row(machine, inners)) is END else machine.call(function, *row)
        case "filter", [test, inner]:
            while (item := advance(machine, inner)) is not END:
                if item if test is None else machine.call(test, item):
                    break
            return item
        case "generator", _:
            return machine.generate(source)
    raise TypeError(f"'{type(source).__name__}' object is not an iterator")


def _row(machine: "Machine", sources: list[Value]) -> Value:
    row = []
    for source in sources:
        if (item := advance(machine, source)) is END:
            return END
        row.append(item)
    return tuple(row) if row else END

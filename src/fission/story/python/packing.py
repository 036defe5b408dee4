"""Values as JSON, and back, with all that they share.

What JSON has a form for stands as it is. Anything else is `{"<kind>": KIND, "items": [...]}`. A value that
is held twice, or lies deep, stands in a table, and where it is held is `{"<kind>": "shared", "items": [N]}`.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import inf

from fission.core.codec import digest
from fission.core.problems import Invalid, message
from fission.core.values import Value
from fission.story.python.typed import Typed, as_value
from fission.story.python.values import (
    CHANGEABLE,
    HOLDERS,
    LONGEST,
    MOST_HELD,
    Named,
    PastLimit,
    Record,
    Set,
    Speaker,
    View,
    afford,
    check_plain,
    contents,
    reachable,
    weight,
)

KIND = "<kind>"
_DEEPEST_IN_PLACE = 12
_LONGEST_IN_PLACE = 200  # letters of a text that is held twice
_SIMPLE = (int, bool, type(None))

Earlier = Mapping[int, tuple[Value, Value]]


def tagged(kind: str, *items: Value) -> dict[str, Value]:
    return {KIND: kind, "items": list(items)}


def kind_of(data: Value) -> Value:
    return data.get(KIND) if isinstance(data, dict) else None


def pack(values: Sequence[Value], earlier: Earlier | None = None) -> tuple[list[Value], list[Value]]:
    """Each value as data, and the table. Holders that are in `earlier` are written as they were then."""
    if set(map(type, values)).issubset(_SIMPLE):
        return list(values), []
    packer = _Packer(values, earlier or {})
    packed = [packer.data(each, 0) for each in values]
    return packed, [packer.spelt(each, 0) for each in packer.queue]  # which grows meanwhile


class _Packer:
    def __init__(self, roots: Iterable[Value], earlier: Earlier) -> None:
        self.queue: list[Value] = []
        self._earlier = earlier
        self._places: dict[int | str, int] = {}
        self._uses = Counter[int | str | None]()
        pending = [roots]
        while pending:
            for each in pending.pop():
                if type(each) not in _SIMPLE and (key := _identity(each)) is not None:
                    self._uses[key] += 1
                    if self._uses[key] == 1 and type(each) in HOLDERS:
                        held = self._contents(each)
                        pending += [held, held.values()] if type(each) is dict else [held]

    def _contents(self, holder: Value) -> Value:
        return self._earlier[id(holder)][1] if id(holder) in self._earlier else contents(holder)

    def data(self, value: Value, depth: int) -> Value:
        if type(value) in _SIMPLE:
            return value
        if (key := _identity(value)) is None or (self._uses[key] == 1 and depth < _DEEPEST_IN_PLACE):
            return self.spelt(value, depth)
        if key not in self._places:
            self._places[key] = len(self.queue)
            self.queue.append(value)
        return tagged("shared", self._places[key])

    def spelt(self, value: Value, depth: int) -> Value:
        if isinstance(value, Speaker):
            return tagged("speaker", self.data(value[:_LONGEST_IN_PLACE], depth), value.key)
        if isinstance(value, Named):
            return tagged("named", value.name)
        if isinstance(value, float):
            return tagged("infinity", value > 0) if abs(value) == inf else value
        if isinstance(value, str):
            return str(value)
        held, depth = self._contents(value), depth + 1
        if isinstance(value, dict):
            if all(type(key) is str and key != KIND and len(key) <= _LONGEST_IN_PLACE for key in held):
                return {key: self.data(each, depth) for key, each in held.items()}
            return tagged("dict", *([self.data(each, depth) for each in pair] for pair in held.items()))
        items = [self.data(each, depth) for each in held]
        if isinstance(value, Record):
            return tagged("record", value.kind, *items)
        return items if isinstance(value, list) else tagged("set" if type(value) is Set else "tuple", *items)


def _identity(value: Value) -> int | str | None:
    if type(value) in (str, Typed):
        return str(value) if len(value) > _LONGEST_IN_PLACE else None
    return id(value) if type(value) in HOLDERS and (type(value) is not tuple or value) else None


def unpack(packed: Iterable[Value], table: Sequence[Value] | Mapping[int, Value]) -> list[Value]:
    """The reverse of `pack`. Raises `Invalid` for data that no script could have made."""
    unpacker = _Unpacker(table if isinstance(table, Mapping) else dict(enumerate(table)))
    try:
        values = list(map(unpacker.value, packed))
        unpacker.fill()
    except PastLimit:
        raise
    except (TypeError, ValueError, RecursionError):
        raise _damaged() from None
    return values


def _damaged() -> Invalid:
    return Invalid(message("this is not a value that a script can make"))


class _Unpacker:
    """What can change is made empty and filled later, since it may hold itself."""

    def __init__(self, table: Mapping[int, Value]) -> None:
        self._table = table
        self._shared: dict[int, Value] = {}
        self._empty: list[tuple[Value, Iterable[Value]]] = []
        self._effort = 0

    def value(self, data: Value) -> Value:
        match data:
            case None:
                return None
            case int() | float() | str():
                check_plain(data)
                return as_value(data)
            case list():
                return self._later([], data)
            case {"<kind>": str(kind), "items": list(items)}:
                return self._tagged(kind, items)
            case dict() if KIND not in data:
                return self._later({}, data.items())
        raise _damaged()

    def _tagged(self, kind: str, items: list[Value]) -> Value:
        match kind, items:
            case "shared", [int(place)] if place in self._table:
                if place not in self._shared:
                    self._shared[place] = self.value(self._table[place])
                return self._shared[place]
            case "tuple", _:
                afford(len(items))
                return tuple(map(self.value, items))
            case "set", _:
                return self._later(Set(), items)
            case "dict", _:
                return self._later({}, items)
            case "infinity", [bool(rises)]:
                return inf if rises else -inf
            case "record", [str(name), table] if (
                name in View.KINDS and type(table := self.value(table)) is dict
            ):
                return View(name, [table])
            case "record", [str(name), *parts] if len(name) <= _LONGEST_IN_PLACE and name not in View.KINDS:
                return self._later(Record(self.value(name), []), parts)
            case "named", [str(name)] if len(name) <= _LONGEST_IN_PLACE:
                return Named(self.value(name))
            case "speaker", [str(name), str(key)]:
                return Speaker(self.value(name), self.value(key))
        raise _damaged()

    def _later(self, holder: Value, items: Value) -> Value:
        afford(len(items))
        self._empty.append((holder, items))
        return holder

    def _key(self, data: Value) -> Value:
        self._effort += weight(key := self.value(data))
        if self._effort > 10 * MOST_HELD:
            raise _damaged()
        return key

    def fill(self) -> None:
        while self._empty:
            holder, items = self._empty.pop()
            if isinstance(holder, dict):
                holder.update((self._key(key), self.value(each)) for key, each in items)
            elif isinstance(holder, Set):
                holder.members.update(dict.fromkeys(map(self._key, items)))
            else:
                contents(holder).extend(map(self.value, items))


def pack_each(values: Mapping[str, Value]) -> dict[str, Value]:
    """Values that are stored name by name, so that any one may be replaced alone.

    Each is the `same` as another, is `whole` with its own table, or shares a table `among` others.
    """
    packed: dict[str, Value] = {}
    first: dict[int, str] = {}
    for name in sorted(values):
        if type(value := values[name]) in CHANGEABLE and first.setdefault(id(value), name) != name:
            packed[name] = tagged("same", first[id(value)])
    if tied := _tied({name: values[name] for name in sorted(values.keys() - packed.keys())}):
        roots, table = pack([values[name] for name in tied])
        group = digest(tied)
        for name, root in zip(tied, roots, strict=True):
            packed[name] = tagged("among", group, root, *_entries_for(root, table))
    for name in values.keys() - packed.keys():
        [data], table = pack([values[name]])
        packed[name] = tagged("whole", data, *table) if table else data
    return {name: packed[name] for name in values}


def _tied(values: Mapping[str, Value]) -> list[str]:
    """The names whose values have a list or the like in common with another's."""
    held = {
        name: [key for key, each in reachable([value]).items() if type(each) in CHANGEABLE]
        for name, value in values.items()
        if type(value) in HOLDERS
    }
    uses = Counter(key for keys in held.values() for key in keys)
    return [name for name, keys in held.items() if any(uses[key] > 1 for key in keys)]


def _entries_for(root: Value, table: Sequence[Value]) -> list[Value]:
    """Those that some data leads to, each after its place."""
    found: dict[int, Value] = {}
    pending = [root]
    while pending:
        if kind_of(data := pending.pop()) != "shared":
            pending += data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
        elif (place := data["items"][0]) not in found:
            pending.append(found.setdefault(place, table[place]))
    return [[place, found[place]] for place in sorted(found)]


def unpack_each(packed: Mapping[str, Value]) -> dict[str, Value]:
    """The reverse of `pack_each`. Raises `Invalid`."""
    values, twins = {}, {}
    groups: dict[str, tuple[dict[str, Value], dict[int, Value]]] = {}
    for name, data in packed.items():
        match data:
            case {"<kind>": "same", "items": [str(other)]}:
                twins[name] = other
            case {"<kind>": "whole", "items": [root, *table]}:
                [values[name]] = unpack([root], table)
            case {"<kind>": "among", "items": [str(group), root, *entries]}:
                own, (roots, common) = dict(map(_entry, entries)), groups.setdefault(group, ({}, {}))
                if all(common.get(place, entry) == entry for place, entry in own.items()):
                    roots[name] = root
                    common |= own
                else:  # another game has replaced one of the two
                    [values[name]] = unpack([root], own)
            case _:
                [values[name]] = unpack([data], [])
    for roots, common in groups.values():
        values |= zip(roots, unpack(roots.values(), common), strict=True)
    return {name: values.get(twins.get(name, name)) for name in packed}


def _entry(data: Value) -> tuple[int, Value]:
    match data:
        case [int(place), entry]:
            return place, entry
    raise _damaged()


def summary(values: Mapping[str, Value]) -> dict[str, Value]:
    """JSON that differs where the values do. Replays hold its digest, so a small value stays plain."""
    plain, large = {}, []
    for name, value in values.items():
        try:
            weight(value, 1, LONGEST // 5)
            plain[name] = _flattened(value)
        except PastLimit:
            large.append(name)
    return plain | ({KIND: pack([values[name] for name in sorted(large)])} if large else {})


def _flattened(value: Value) -> Value:
    if type(value) in _SIMPLE or (type(value) is float and abs(value) != inf):
        return value
    if type(value) is dict:
        if all(type(key) in (str, Typed) for key in value):
            return {str(key): _flattened(each) for key, each in value.items()}
        return list(map(_flattened, value.items()))
    return list(map(_flattened, contents(value))) if type(value) in (list, tuple, Set) else str(value)

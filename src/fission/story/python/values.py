"""The values that a script's Python works with, and their limits.

Besides these there are None, booleans, numbers, texts, and real lists, tuples and dictionaries.
"""

from collections.abc import Iterable, Iterator, MutableSet
from itertools import chain
from math import inf
from typing import Self

from msgspec import Struct

from fission.core.problems import Invalid, message
from fission.core.values import LARGEST_NUMBER, Value, too_great

#: The letters of one text, or the items of one collection.
LONGEST = 100_000
#: The letters and items of all variables together.
MOST_HELD = 2_000_000
#: Of a value that is compared, written out or used as a key.
DEEPEST = 100


class Set(MutableSet[Value]):
    """A set whose order is the same on every run: whole numbers rise, and others stand as they came."""

    __slots__ = ("members",)

    def __init__(self, members: Iterable[Value] = ()) -> None:
        self.members = dict.fromkeys(members)

    def __contains__(self, member: object) -> bool:
        return member in self.members

    def __iter__(self) -> Iterator[Value]:
        numbers = all(isinstance(each, int) for each in self.members)
        return iter(sorted(self.members) if numbers else list(self.members))

    def __len__(self) -> int:
        return len(self.members)

    def __repr__(self) -> str:
        return f"{{{repr(list(self))[1:-1]}}}" if self else "set()"

    def add(self, value: Value) -> None:
        self.members[value] = None

    def discard(self, value: Value) -> None:
        self.members.pop(value, None)

    def clear(self) -> None:
        self.members.clear()


class Record:
    """Something that a script can hold and cannot look into, such as a function or an iterator.

    Its parts are values. A save may hold any, so whoever reads them must expect that.
    """

    __slots__ = ("kind", "parts")

    def __init__(self, kind: str, parts: list[Value]) -> None:
        self.kind = kind
        self.parts = parts

    def __repr__(self) -> str:
        return f"<{self.kind}>"

    def __str__(self) -> str:
        match self.kind, self.parts:
            case "error", [_, str(text), *_]:
                return text
        return repr(self)


class View(Record):
    """The `keys`, `values` or `items` of a dictionary, which is its one part."""

    __slots__ = ()
    KINDS = ("keys", "values", "items")

    @property
    def real(self) -> Value:
        return getattr(self.parts[0], self.kind)()

    def __len__(self) -> int:
        return len(self.parts[0])

    def __iter__(self) -> Iterator[Value]:
        yield from self.real

    def __eq__(self, other: object) -> bool:
        return self is other or bool(self.real == (other.real if isinstance(other, View) else other))

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        return repr(self.real)


class Raised(Exception):
    """An error that the script raises itself, or that none of Python's stands for."""

    def __init__(self, error: Record) -> None:
        self.error = error


class Named(Struct, frozen=True):
    """One of our own functions, such as `len`, or a group of names, such as `persistent`."""

    name: str

    def __repr__(self) -> str:
        return f"<{self.name}>"


class Speaker(str):
    """A character as a value. It reads as the character's name."""

    key: str

    def __new__(cls, name: str, key: str = "") -> Self:
        speaker = super().__new__(cls, name)
        speaker.key = key
        return speaker

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Speaker) and self.key == other.key

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.key)

    def __bool__(self) -> bool:
        return True


CHANGEABLE = (list, dict, Set, Record)
COLLECTIONS = (list, tuple, dict, Set, View)
HOLDERS = (*CHANGEABLE, tuple, View)


class PastLimit(Invalid):
    """No `try` catches this, and no statement is skipped for it."""


def too_long() -> PastLimit:
    return PastLimit(message("a value has grown past the limit of {limit} letters and items", limit=LONGEST))


def too_deep() -> PastLimit:
    return PastLimit(message("a value holds itself, or nests past the limit of {limit}", limit=DEEPEST))


def afford(size: float) -> None:
    """Refuse a result before it is made."""
    if size > LONGEST:
        raise too_long()


def check_plain(value: Value) -> None:
    """Raise `Invalid` for a number or a text that is past the limits, or could not be saved."""
    if isinstance(value, str):
        afford(len(value))
        if not value.isascii() and len(value.encode(errors="ignore").decode()) != len(value):
            raise Invalid(message("a text cannot hold half of a character"))
    elif isinstance(value, complex) or not (abs(value) <= LARGEST_NUMBER or abs(value) == inf):
        raise PastLimit(too_great().message)


def contents(holder: Value) -> Value:
    """The list, tuple or dictionary in which a holder keeps its values."""
    kind = type(holder)
    return holder.members if kind is Set else holder.parts if kind in (Record, View) else holder


def inside(holder: Value) -> Iterable[Value]:
    return chain(holder, holder.values()) if type(holder) is dict else contents(holder)


def reachable(roots: Iterable[Value]) -> dict[int, Value]:
    """The holders among these values and within them, by their ids."""
    found: dict[int, Value] = {}
    pending = [roots]
    while pending:
        for each in pending.pop():
            if type(each) in HOLDERS and id(each) not in found:
                found[id(each)] = each
                pending.append(inside(each))
    return found


def weight(value: Value, letters: int = 64, limit: int = LONGEST) -> int:
    """How much there is to compare or write out, where so many `letters` count as one item.

    What a value holds twice counts twice. Raises `PastLimit`.
    """
    if type(value) not in COLLECTIONS:
        return 1 + len(value) // letters if isinstance(value, str) else 1
    total, level = 0, [value]
    for _ in range(DEEPEST):
        below = []
        for holder in level:
            total += len(holder)
            for each in inside(holder):
                if type(each) in COLLECTIONS:
                    below.append(each)
                elif isinstance(each, str):
                    total += len(each) // letters
            if total > limit:
                raise too_long()
        if not (level := below):
            return total + 1
    raise too_deep()


def total_size(roots: list[Value]) -> int:
    """The letters and items of these values. Raises `PastLimit` if they are too much to keep."""
    holders = [roots, *reachable(roots).values()]
    texts = {each for holder in holders for each in inside(holder) if isinstance(each, str)}
    if (size := sum(map(len, texts)) + sum(len(contents(holder)) for holder in holders)) > MOST_HELD:
        trouble = message(
            "the variables have grown past the limit of {limit} letters and items", limit=MOST_HELD
        )
        raise PastLimit(trouble)
    return size

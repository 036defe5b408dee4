"""Compiled Python: the steps of a function, a block or an expression."""

import ast
from collections.abc import Iterator
from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple

from fission.core.values import Value

#: A name, and where it is: in the scope so many out, `near` in a screen's or else the store, or `far` there.
Place = tuple[str, int | str]


class Signature(NamedTuple):
    positional: tuple[str, ...] = ()
    by_name: tuple[str, ...] = ()  # only
    rest: str = ""  # as in `*args`
    named_rest: str = ""


class Target:
    """A place in the steps, which may be known only after a jump to it has been written."""

    at = 0

    def __repr__(self) -> str:
        return f"@{self.at}"


class Origin(NamedTuple):
    node: ast.AST  # the statement, or the whole expression
    handler: Target | None  # of a failure


class Code:
    """A function's body, a block or an expression."""

    def __init__(self, name: str, signature: Signature, *, has_lines: bool) -> None:
        self.name = name
        self.signature = signature
        self.has_lines = has_lines  # whether its nodes' lines are those of the script
        self.steps: list[tuple[str, Value]] = []
        self.origins: list[Origin] = []  # of each step

    def __repr__(self) -> str:
        return self.key

    @cached_property
    def key(self) -> str:
        """What a save calls it. Any change to the code changes that."""
        written = ascii((self.name, self.signature, self.steps))
        return blake2b(written.encode(), digest_size=8).hexdigest()

    def within(self) -> Iterator["Code"]:
        """The functions and comprehensions in it, at any depth."""
        for _, inner in self.steps:
            if isinstance(inner, Code):
                yield inner
                yield from inner.within()

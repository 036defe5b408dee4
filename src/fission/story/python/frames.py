"""A call that is under way: how it begins, and how it is put aside as a value and taken up again."""

from collections.abc import Mapping, Sequence

from fission.core.problems import Invalid, message
from fission.core.values import Value
from fission.story.python.code import Code, Target

Scopes = tuple[dict[str, Value], ...]  # the innermost first


class Request(list[Value]):
    """What a function gives in place of a value, when the story must do something first."""


class Frame:
    __slots__ = ("at", "code", "scopes", "slots", "stack")

    def __init__(self, code: Code, scopes: Scopes) -> None:
        self.code = code
        self.scopes = scopes
        self.at = 0  # the next step
        self.stack: list[Value] = []
        self.slots: dict[int, Value] = {}

    @property
    def handler(self) -> Target | None:
        """Where a failure of the latest step leads."""
        return self.code.origins[self.at - 1].handler

    def frozen(self) -> list[Value]:
        return [self.code.key, self.at, list(self.stack), list(self.scopes), dict(self.slots)]

    @classmethod
    def thawed(cls, frozen: Value, codes: Mapping[str, Code]) -> "Frame":
        """Raises `Invalid` unless this is a place in one of these codes."""
        match frozen:
            case [str(key), int(at), list(stack), list(scopes), dict(slots)] if key in codes:
                if 0 <= at < len(codes[key].steps) and all(isinstance(each, dict) for each in scopes):
                    frame = cls(codes[key], tuple(scopes))
                    frame.at, frame.stack, frame.slots = at, list(stack), dict(slots)
                    return frame
        raise unknown_code()


def unknown_code() -> Invalid:
    return Invalid(message("this function is no longer in the script"))


def bind(code: Code, defaults: dict[str, Value], args: Sequence[Value], kwargs: Mapping[str, Value]) -> Value:
    """A function's parameters with their values. Raises `TypeError`."""
    positional, by_name, rest, named_rest = code.signature
    given = dict(zip(positional, args, strict=False))
    if len(args) > len(positional) and not rest:
        raise TypeError(
            f"{code.name}() takes {len(positional)} positional arguments but {len(args)} were given"
        )
    others = {}
    for name, value in kwargs.items():
        if name in given:
            raise TypeError(f"{code.name}() got multiple values for argument '{name}'")
        if name in positional or name in by_name:
            given[name] = value
        elif named_rest:
            others[name] = value
        else:
            raise TypeError(f"{code.name}() got an unexpected keyword argument '{name}'")
    for name in (*positional[len(args) :], *by_name):
        if name not in given and name not in defaults:
            raise TypeError(f"{code.name}() missing a required argument: '{name}'")
        given.setdefault(name, defaults.get(name))
    if rest:
        given[rest] = tuple(args[len(positional) :])
    return given | {named_rest: others} if named_rest else given

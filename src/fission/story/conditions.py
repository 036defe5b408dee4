"""Conditions such as `thief_saved and trust < 3`. They are parsed here and never reach Python."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping

from msgspec import Struct

from fission.core.expressions import Expression
from fission.core.game import whole_number
from fission.core.problems import Invalid, message

DEEPEST = 50
KEYWORDS = ("and", "or", "not")
_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
_TOKEN = re.compile(r"-?\w+|[<>=!]=|\S")


class Operation(Struct, frozen=True):
    operator: str
    operands: tuple["Condition", ...]


#: A number, the name of a variable, or an operation on further conditions. In `.rpy`, an expression.
Condition = int | str | Operation | Expression
ALWAYS = 1


def evaluate(condition: Condition, values: Mapping[str, int]) -> int:
    """Zero is false. A name that was never set is zero."""
    if isinstance(condition, int):
        return condition
    if isinstance(condition, str):
        return values.get(condition, 0)
    assert isinstance(condition, Operation)
    operands = (evaluate(operand, values) for operand in condition.operands)
    match condition.operator:
        case "and":
            return all(operands)
        case "or":
            return any(operands)
        case "not":
            return not next(operands)
    return _COMPARISONS[condition.operator](*operands)


def names_in(condition: Condition) -> Iterator[str]:
    if isinstance(condition, str):
        yield condition
    elif isinstance(condition, Expression):
        yield from condition.names()
    elif isinstance(condition, Operation):
        for operand in condition.operands:
            yield from names_in(operand)


def is_name(word: str) -> bool:
    return word.isidentifier() and word.casefold() not in KEYWORDS


def parse_condition(text: str) -> Condition:
    """Raises `Invalid`."""
    return _Parser(text).whole()


class _Parser:
    """Recursive descent. From the loosest: `or`, `and`, `not`, comparisons."""

    def __init__(self, text: str) -> None:
        self._tokens: list[str] = _TOKEN.findall(text)[::-1]
        self._depth = 0

    def whole(self) -> Condition:
        condition = self._either()
        if self._tokens:
            raise self._unexpected()
        return condition

    def _take(self, *wanted: str) -> str | None:
        if self._tokens and self._tokens[-1].casefold() in wanted:
            return self._tokens.pop()
        return None

    def _chain(self, word: str, part: Callable[[], Condition]) -> Condition:
        operands = [part()]
        while self._take(word):
            operands.append(part())
        return Operation(word, tuple(operands)) if len(operands) > 1 else operands[0]

    def _nested(self, part: Callable[[], Condition]) -> Condition:
        self._depth += 1
        if self._depth > DEEPEST:
            raise Invalid(message("the condition nests past the limit of {limit} levels", limit=DEEPEST))
        condition = part()
        self._depth -= 1
        return condition

    def _either(self) -> Condition:
        return self._chain("or", self._both)

    def _both(self) -> Condition:
        return self._chain("and", self._negation)

    def _negation(self) -> Condition:
        if self._take("not"):
            return Operation("not", (self._nested(self._negation),))
        left = self._value()
        if comparison := self._take(*_COMPARISONS):
            return Operation(comparison, (left, self._value()))
        return left

    def _value(self) -> Condition:
        if self._take("("):
            inner = self._nested(self._either)
            if not self._take(")"):
                raise self._unexpected()
            return inner
        if self._tokens and is_name(self._tokens[-1]):
            return self._tokens.pop()
        if self._tokens and (number := whole_number(self._tokens[-1])) is not None:
            self._tokens.pop()
            return number
        raise self._unexpected()

    def _unexpected(self) -> Invalid:
        if not self._tokens:
            return Invalid(message("the condition ends too soon; a name, number or bracket is missing"))
        if self._tokens[-1] == "=":
            return Invalid(message("write == to compare two values"))
        return Invalid(
            message(
                "{word} does not belong here; a condition uses names, whole numbers, comparisons, "
                "and, or, not and brackets",
                word=self._tokens[-1][:40],
            )
        )

"""Authors' expressions. They are written as Python and walked against a whitelist, and never run."""

import ast
import warnings
from collections.abc import Iterator
from functools import lru_cache
from typing import Protocol

from msgspec import Struct

from fission.core.problems import Invalid, message, suggest
from fission.core.streams import Stream
from fission.core.text import printable
from fission.core.values import CHANGES, DRAWS, FUNCTIONS, METHODS, OPERATORS, Value, size_of

DEEPEST = 60
#: What one `Walker` may do in all. Each operation costs the size of its result.
MOST_STEPS = 2_000_000
#: `persistent.seen` is one name, with a dot in it.
PERSISTENT = "persistent."
#: A fact of a journey, such as `journey.grade`, is also one name.
JOURNEY_FACT = "journey."

_PLAIN = (ast.BoolOp, ast.IfExp, ast.List, ast.Tuple, ast.Set, ast.Subscript, ast.Slice, ast.JoinedStr)
_FAILURES = (TypeError, ValueError, ArithmeticError, LookupError, AttributeError)


class Expression(Struct, frozen=True):
    """An expression that has passed the whitelist."""

    tree: ast.expr

    def __str__(self) -> str:
        return ast.unparse(self.tree)

    def names(self) -> Iterator[str]:
        """The variables that it reads or changes."""
        pending = [self.tree]
        while pending:
            if name := variable(node := pending.pop()):
                yield name
            else:
                pending += _operands(node)

    def targets(self) -> Iterator[str]:
        """The variables that change when it is assigned to."""
        pending = [self.tree]
        while pending:
            if name := variable(node := pending.pop()):
                yield name
            else:
                pending += [node.value] if isinstance(node, ast.Subscript) else _operands(node)


#: The condition of whatever has none.
ALWAYS = Expression(ast.Constant(1))


class Scope(Protocol):
    """Where the names of an expression lead."""

    def read(self, name: str) -> Value: ...

    def write(self, name: str, value: Value) -> None: ...

    def dice(self) -> Stream:
        """A stream for one random draw."""


def parse_statements(source: str, first_line: int = 0) -> list[ast.stmt]:
    """The syntax alone, checked only to be shallow enough to recurse over. Raises `Invalid`."""
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(source)
    except (SyntaxError, ValueError) as error:
        reason = getattr(error, "msg", str(error))
        unread = Invalid(message("this cannot be read: {reason}", reason=reason))
        unread.line = first_line and first_line + (getattr(error, "lineno", 1) or 1) - 1
        raise unread from None
    except (RecursionError, MemoryError):
        raise _too_deep() from None
    level: list[ast.AST] = [module]
    for _ in range(DEEPEST):
        if not (level := [child for node in level for child in ast.iter_child_nodes(node)]):
            return module.body
    raise _too_deep()


def parse_tree(source: str) -> ast.expr:
    """The syntax of one expression, unchecked. Raises `Invalid`."""
    match parse_statements(f"({source}\n)") if source.strip() else []:
        case [ast.Expr(tree)]:
            return tree
    raise Invalid(message("a value is missing here"))


@lru_cache(maxsize=1024)
def parse_expression(source: str) -> Expression:
    """Parse an expression and check it against the whitelist. Raises `Invalid`."""
    return checked(parse_tree(source))


def checked(tree: ast.expr) -> Expression:
    """A tree as an expression. Raises `Invalid` for the first thing in it that is not on the whitelist."""
    pending = [tree]
    while pending:
        if not variable(node := pending.pop()):
            _check(node)
            pending += reversed(_operands(node))
    return Expression(tree)


def _too_deep() -> Invalid:
    return Invalid(message("the expression nests past the limit of {limit} levels", limit=DEEPEST))


def dotted(node: ast.expr) -> str:
    """Such as `renpy.random.choice`, or nothing if the node is more than names and dots."""
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    return ".".join([node.id, *reversed(parts)]) if isinstance(node, ast.Name) else ""


def variable(node: ast.expr) -> str | None:
    """The variable that a node names, if it names one."""
    if isinstance(node, ast.Name):
        return node.id
    name = dotted(node).removeprefix("store.")
    last = name.removeprefix(PERSISTENT if name.startswith(PERSISTENT) else JOURNEY_FACT)
    return name if last.isidentifier() and not last.startswith("__") else None


def _draw(call: ast.Call) -> str | None:
    owner, _, name = dotted(call.func).rpartition(".")
    return name if owner in ("renpy.random", "random") and name in DRAWS else None


def _operands(node: ast.expr) -> list[ast.expr]:
    if not isinstance(node, ast.Call):
        return [each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr)]
    is_method = isinstance(node.func, ast.Attribute) and not _draw(node)
    return [node.func.value, *node.args] if is_method else node.args  # type: ignore[attr-defined]


def _check(node: ast.expr) -> None:
    match node:
        case ast.Constant(str(text)) if any("\ud800" <= letter <= "\udfff" for letter in text):
            raise not_allowed(node)
        case ast.Constant(None | int() | float() | str() as value):
            size_of(value)
        case ast.BinOp(op=op) | ast.UnaryOp(op=op) if type(op) in OPERATORS:
            pass
        case ast.Dict(keys) if None not in keys:
            pass
        case ast.Compare() | ast.FormattedValue(format_spec=None):
            pass
        case ast.Call(ast.Name(name), keywords=[]) if name in FUNCTIONS:
            pass
        case ast.Call(ast.Attribute(attr=name), keywords=[]) if name in METHODS | CHANGES or _draw(node):
            pass
        case ast.Call(function):
            name = dotted(function) or excerpt(function)
            unknown = message("{name}() cannot be called, since a script runs no Python", name=name[:60])
            fix = message("write its steps as $ lines, or as a label to call")
            known = {*FUNCTIONS, *(f"renpy.random.{each}" for each in DRAWS)} - {name}
            raise Invalid(suggest(unknown, name, known, fix))
        case ast.Attribute(attr=name):
            raise Invalid(
                message(
                    "there are no objects here, so .{name} cannot be used; use a variable", name=name[:60]
                )
            )
        case _ if not isinstance(node, _PLAIN):
            raise not_allowed(node)


def excerpt(node: ast.AST) -> str:
    try:
        return printable(ast.unparse(ast.fix_missing_locations(node)).partition("\n")[0])[:60]
    except ValueError:  # a number too long to write out
        return "..."


def not_allowed(node: ast.AST) -> Invalid:
    return Invalid(
        message(
            "`{code}` is Python that a script cannot run; use variables, lists, if and while",
            code=excerpt(node),
        )
    )


class Walker:
    """Works out checked expressions. Its methods raise `Invalid`."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._steps = MOST_STEPS

    def value(self, expression: Expression) -> Value:
        try:
            return self._walk(expression.tree)
        except Invalid:
            raise
        except _FAILURES as error:
            raise _failure(expression, error) from None

    def assign(self, target: Expression, value: Value) -> None:
        """To a variable, an item of one, or several of these."""
        try:
            self._store(target.tree, value)
        except Invalid:
            raise
        except _FAILURES as error:
            raise _failure(target, error) from None

    def _paid(self, value: Value) -> Value:
        self._steps -= size_of(value)
        if self._steps < 0:
            raise Invalid(message("this takes more than the limit of {limit} steps", limit=MOST_STEPS))
        return value

    def _walk(self, node: ast.expr) -> Value:
        return self._paid(self._result(node))

    def _result(self, node: ast.expr) -> Value:
        walk = self._walk
        match node:
            case ast.Constant(value):
                return value
            case ast.Name() | ast.Attribute():
                return self._scope.read(variable(node) or "")
            case ast.BinOp(left, op, right):
                return OPERATORS[type(op)](walk(left), walk(right))
            case ast.UnaryOp(op, operand):
                return OPERATORS[type(op)](walk(operand))
            case ast.BoolOp(op, [*others, last]):
                settling = (each for each in map(walk, others) if bool(each) == isinstance(op, ast.Or))
                return found if (found := next(settling, ...)) is not ... else walk(last)
            case ast.Compare():
                return self._compare(node)
            case ast.IfExp(test, body, otherwise):
                return walk(body if walk(test) else otherwise)
            case ast.Call():
                return self._call(node)
        return self._collection(node)

    def _collection(self, node: ast.expr) -> Value:
        walk = self._walk
        match node:
            case ast.List(items) | ast.Tuple(items):
                return list(map(walk, items))
            case ast.Set(items):
                return FUNCTIONS["set"](map(walk, items))
            case ast.Dict(keys, values):
                return {walk(key): walk(value) for key, value in zip(keys, values, strict=True) if key}
            case ast.Subscript(whole, ast.Slice(lower, upper, step)):
                return walk(whole)[slice(*(each and walk(each) for each in (lower, upper, step)))]
            case ast.Subscript(whole, index):
                return walk(whole)[walk(index)]
            case ast.JoinedStr(parts):
                return "".join(map(walk, parts))
            case ast.FormattedValue(value):
                return str(walk(value))
        raise not_allowed(node)

    def _compare(self, node: ast.Compare) -> bool:
        left = self._walk(node.left)
        for op, operand in zip(node.ops, node.comparators, strict=True):
            if not OPERATORS[type(op)](left, left := self._walk(operand)):
                return False
        return True

    def _call(self, call: ast.Call) -> Value:
        operands = _operands(call)
        values = list(map(self._walk, operands))
        if isinstance(call.func, ast.Name):
            return FUNCTIONS[call.func.id](*values)
        assert isinstance(call.func, ast.Attribute)
        name = call.func.attr
        if changes := name in CHANGES or name == "shuffle":
            values[0] = values[0].copy()
        if _draw(call):
            result = DRAWS[name](self._scope.dice(), *values)
        else:
            result = (CHANGES if changes else METHODS)[name](*values)
        if changes:
            self._store(operands[0], values[0])
        return result

    def _store(self, target: ast.expr, value: Value) -> None:
        if name := variable(target):
            self._scope.write(name, self._paid(value))
        elif isinstance(target, ast.Subscript):
            whole = self._walk(target.value).copy()
            whole[self._walk(target.slice)] = value
            self._store(target.value, whole)
        elif isinstance(target, ast.Tuple | ast.List):
            for each, part in zip(target.elts, value, strict=True):
                self._store(each, part)
        else:
            raise not_allowed(target)


def _failure(expression: Expression, error: Exception) -> Invalid:
    reason = f"{type(error).__name__}: {printable(str(error))[:120]}"
    return Invalid(message("`{code}` fails with {reason}", code=excerpt(expression.tree), reason=reason))

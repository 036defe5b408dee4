"""Conditions and effects: the expressions of a story, in which facts about things can be stated.

`door is open` and `key in box` each become one name with spaces in it, which `Surroundings` reads and writes.
"""

import ast
import re
from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

from fission.core.expressions import Expression, checked, dotted, excerpt, parse_statements, parse_tree
from fission.core.problems import Invalid, Message, message, suggest
from fission.core.values import CHANGES, DRAWS, FUNCTIONS, METHODS

T = TypeVar("T")

#: What a rule can make true of a thing. Of a room, it can make only `dark` true.
SETTABLE = ("open", "locked", "on", "worn", "following", "still", "held", "carried", "gone", "dark")
STATES = (*SETTABLE, "near", "visited")
_OPPOSITES = {"closed": "open", "unlocked": "locked", "off": "on"}
_OF_ROOMS = ("dark", "visited")
#: Words for the things of the action.
PRONOUNS = ("noun", "second")
HERE = "here"
#: Figures that every game has. Only `health` can be set.
FIGURES = ("score", "turns", "health")
#: What an author may well write, and how this format says it.
_REWORDINGS = (
    (r"\b(\w+) (?:does not|doesn't) (?:have|hold|carry) (?:the )?(\w+)", r"\2 not in \1"),
    (r"\b(\w+) (?:has|holds|carries) (?:the )?(\w+)", r"\2 in \1"),
    (r"\bplayer wears (?:the )?(\w+)", r"\1 is worn"),
    (r"\b(?:is )?(not )?(?:in|on|inside|at) (?!(?:and|or)\b)(?:the )?(?=\w)", r"\1in "),
    (r"\b(?:move|put) (?:the )?(\w+) (?:to|in) (?:the )?(\w+)", r"\1 in \2"),
    (r"\b(?:now|the) ", ""),
    (r"\bisn't\b", "is not"),
    (r" ?&& ?", " and "),
    (r" ?\|\| ?", " or "),
)
_LONGEST_REWORDED = 200


class Reader(ast.NodeTransformer):
    """Parses conditions and effects, and checks the names in them. Raises `Invalid`."""

    def __init__(self, things: Collection[str], rooms: Collection[str], variables: Collection[str]) -> None:
        self._things, self._rooms, self._variables = things, rooms, variables

    def condition(self, source: str) -> Expression:
        return _checked(self.visit(_parsed(parse_tree, source, (r"(?<![=!<>])=(?!=)", "=="))))

    def effects(self, source: str) -> Iterator[tuple[Expression | None, Expression]]:
        """Each target, with its new value."""
        for statement in _parsed(parse_statements, "\n".join(map(str.strip, source.split("\n")))):
            match statement:
                case ast.Assign([target], value):
                    yield self._target(target), _checked(self.visit(value))
                case ast.AugAssign(target, operator, value):
                    yield self._target(target), _checked(ast.BinOp(target, operator, self.visit(value)))
                case ast.Expr(ast.Call() as call):
                    yield None, _checked(self.visit(call))
                case ast.Expr(ast.Compare() as fact):
                    yield self._made_true(fact)
                case _:
                    raise _unreadable(excerpt(statement))

    def _target(self, node: ast.expr) -> Expression:
        whole = node.value if isinstance(node, ast.Subscript) else node
        if not isinstance(whole, ast.Name):
            raise _unreadable(excerpt(node))
        if whole.id not in self._variables and whole.id != "health":
            unknown = message("{name} is not under [variables]", name=whole.id[:40])
            raise Invalid(suggest(unknown, whole.id, self._variables))
        return _checked(self.visit(node))

    def _made_true(self, written: ast.Compare) -> tuple[Expression, Expression]:
        shown, fact = ast.unparse(written)[:60], self.visit(written)
        if denied := isinstance(fact, ast.UnaryOp):
            fact = fact.operand
        _, relation, state = fact.id.split() if isinstance(fact, ast.Name) else ("", "", "")
        settable = state in SETTABLE and not (denied and state in ("held", "carried", "gone"))
        if not (settable if relation == "is" else relation == "in" and not denied):
            raise Invalid(
                message(
                    "`{code}` cannot be made true; write such as `door is open`, `key in box` or `count = 1`",
                    code=shown,
                )
            )
        return Expression(fact), Expression(ast.Constant(not denied))

    def _is_thing(self, name: str) -> bool:
        return name in self._things or name in PRONOUNS

    def _is_room(self, name: str) -> bool:
        return name in self._rooms or name == HERE

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        match node:
            case ast.Compare(ast.Name(subject), [operator], [ast.Name(other)]) if (
                subject not in self._variables
            ):
                if isinstance(operator, ast.Is | ast.IsNot) and not self._is_thing(other):
                    return self._fact(subject, "is", other, isinstance(operator, ast.IsNot))
                if isinstance(operator, ast.In | ast.NotIn) and other not in self._variables:
                    return self._fact(subject, "in", other, isinstance(operator, ast.NotIn))
        return self.generic_visit(node)

    def _fact(self, subject: str, relation: str, other: str, denied: bool) -> ast.expr:
        if relation == "is" and other in _OPPOSITES:
            other, denied = _OPPOSITES[other], not denied
        if relation == "is" and other not in STATES:
            unknown = message("there is no state called {name}", name=other[:40])
            states = message("the states are {names}", names=", ".join(STATES))
            raise Invalid(suggest(unknown, other, [*STATES, *_OPPOSITES], states))
        if relation == "in" and not (self._is_thing(other) or self._is_room(other)):
            raise Invalid(suggest(nothing_called(other), other, [*self._things, *self._rooms]))
        if relation == "is" and other in _OF_ROOMS:
            if not self._is_room(subject):
                raise Invalid(suggest(no_room_called(subject), subject, self._rooms))
        elif not self._is_thing(subject):
            raise Invalid(suggest(nothing_called(subject), subject, self._things))
        fact = ast.Name(f"{subject} {relation} {other}")
        return ast.UnaryOp(ast.Not(), fact) if denied else fact

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if (name := dotted(node.func)) == "count":
            return self._count(node)
        if name in ("random", "rand", "randint") and node.args:
            better = (
                f"random.randint({', '.join(map(excerpt, node.args))})"
                if node.args[1:]
                else "random.randint(1, 6)"
            )
            raise Invalid(message("write `{code}`", code=better))
        last = node.func.attr if isinstance(node.func, ast.Attribute) else ""
        is_draw = name in (f"random.{last}", f"renpy.random.{last}") and last in DRAWS
        if not (name in FUNCTIONS or is_draw or last in METHODS or last in CHANGES):
            known = [*filter(str.isalpha, FUNCTIONS), "count", *(f"random.{each}" for each in DRAWS)]
            unknown = message("there is no function called {name}", name=(name or excerpt(node.func))[:40])
            fix = message("the functions are {names}", names=", ".join(known))
            raise Invalid(suggest(unknown, name, known, fix))
        node.args = [self.visit(each) for each in node.args]
        match node.func:
            case ast.Attribute(ast.Name(owner)) if owner != "random":
                self.visit(node.func.value)
        return node

    def _count(self, call: ast.Call) -> ast.AST:
        """`count(coin in purse)` is how many of a kind a fact is true of."""
        fact = self.visit(call.args[0]) if len(call.args) == 1 and not call.keywords else None
        if not (
            isinstance(fact, ast.Name) and len(words := fact.id.split()) == 3 and self._is_thing(words[0])
        ):
            raise Invalid(message("write such as `count(coin in purse)` or `count(coin is held)`"))
        return ast.Name(f"count {fact.id}")

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        raise Invalid(message("there are no objects here; write such as `door is open` or `key in box`"))

    def visit_Name(self, node: ast.Name) -> ast.AST:
        name = node.id
        if name in self._variables or name in FIGURES or self._is_thing(name) or self._is_room(name):
            return node
        if name in ("true", "false"):  # as TOML spells them
            return ast.Constant(name == "true")
        raise Invalid(suggest(nothing_called(name), name, [*self._variables, *self._things, *self._rooms]))


def _parsed(parse: Callable[[str], T], source: str, *more: tuple[str, str]) -> T:
    """Where the syntax is wrong, say what to write in this format, and not what Python expected."""
    try:
        return parse(source)
    except Invalid as error:
        if "reason" not in error.message.args:
            raise
    better = source[:_LONGEST_REWORDED]
    for pattern, replacement in (*_REWORDINGS, *more):
        better = re.sub(pattern, replacement, better)
    try:
        parse(better if len(source) <= _LONGEST_REWORDED else source)
    except Invalid:
        raise _unreadable(source) from None
    raise Invalid(message("write `{code}`", code=better))


def _unreadable(code: str) -> Invalid:
    return Invalid(
        message(
            "`{code}` cannot be read; write such as `door is open`, `key in box` or `tries > 1`",
            code=code.partition("\n")[0][:60],
        )
    )


def _checked(tree: ast.expr) -> Expression:
    try:
        return checked(tree)
    except Invalid as error:  # whose advice may be for a story
        if "limit" in error.message.args:
            raise
        raise _unreadable(excerpt(tree)) from None


def nothing_called(name: str) -> Message:
    return message("nothing is called {name}", name=name[:40])


def no_room_called(name: str) -> Message:
    return message("there is no room called {name}", name=name[:40])

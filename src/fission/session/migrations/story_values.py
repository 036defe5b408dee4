"""Rewrites the Python of a script of release 0.2.0, so that it means today what it meant then.

No value changed in place: `append`, `+=` and the setting of an item each stored a changed copy.
Tuples and sets were lists.
"""

import ast
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import reduce

from fission.core.expressions import dotted, parse_tree, variable
from fission.core.problems import Invalid
from fission.story.text import field_parts, written_fields

_CHANGES = ("append", "extend", "insert", "remove", "pop", "clear", "sort", "reverse", "add", "discard")
_SHUFFLES = ("random.shuffle", "renpy.random.shuffle")
SETTINGS = re.compile(r"(config|gui|build|style|_?preferences|layout|theme|bubble|achievement)\.")
#: The calls whose arguments were values. Any other made a character, a position or the like.
_OF_VALUES = re.compile(
    r"min|max|int|float|str|bool|len|abs|sum|any|all|sorted|list|set|range|round|__?"
    r"|renpy\.(random\.\w+|input|notify|call|jump)|(?!renpy\.|im\.|anim\.).*\.\w+|"
)
#: The calls that did nothing.
_IDLE = re.compile(
    r"renpy\.((music|sound)\.(?!(play|queue|stop)$)\w+|audio\.\w+|show|hide|scene|transition|with_statement"
    r"|play|(start|stop)_predict\w*|clear_\w+|set_\w+|log)|nvl_\w+|print"
)
_COMMON = """\
_old_lists = (type([]), type(()), type({0}))
_old_tables = type({})
def _old_list(_value):
    return [*_value] if isinstance(_value, _old_lists) else _value
def _old_set(_items=()):
    return [*{_each: 0 for _each in _items}]
def _old_is(_left, _right):
    return _left == _right if isinstance(_left, (_old_lists, _old_tables)) else _left is _right
def _old_put(_value, _whole, _key):
    _whole = _whole.copy()
    _whole[_key] = _value
    return _whole"""


def _call(name: str, *args: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name), list(args), [])


class Rewriter(ast.NodeTransformer):
    """Its methods change the tree that they are given. What they make needs the functions of `prelude`."""

    def __init__(self, relisted: Collection[str]) -> None:
        """The `relisted` variables may hold a tuple, a set, or a list that a menu adds to."""
        self._relisted = relisted
        self._functions: dict[str, str] = {}  # names, by all that follows the name
        self._stores = True

    def prelude(self) -> list[str]:
        made = (f"def {name}{rest}" for rest, name in self._functions.items())
        return "\n".join([_COMMON, *made]).split("\n")

    def value(self, node: ast.expr, *, stores: bool = True) -> ast.expr:
        """A text or a constant never stored what its calls changed."""
        before, self._stores = self._stores, stores
        result: ast.expr = self.visit(node)
        self._stores = before
        return result

    def statement(self, node: ast.stmt, *, at_init: bool = False) -> str:
        """As one line, which is as many of the story's statements as it was."""
        match node:
            case ast.Assign([target]) | ast.AugAssign(target) if SETTINGS.match(_dotted(target)):
                return ast.unparse(node) if at_init else "pass"
            case ast.Assign(targets, value):
                return self._assignment(targets, self.value(value, stores=not at_init))
            case _ if at_init:
                pass
            case ast.AugAssign(ast.Name(), ast.Add() | ast.Sub(), ast.Constant(int() | float())):
                pass
            case ast.AugAssign(target, operator, value):
                return self._assignment([target], self.value(ast.BinOp(_read(target), operator, value)))
            case ast.Expr(ast.Call(function)) if _IDLE.fullmatch(dotted(function)):
                return "pass"
            case ast.Expr(ast.Call(function)) if dotted(function) in ("renpy.quit", "renpy.full_restart"):
                return "renpy.full_restart()"  # which plays no `label quit`
            case ast.Expr(value):
                return ast.unparse(self.value(value))
            case ast.If(test, body, []):
                return f"if {ast.unparse(self.value(test))}: {'; '.join(map(self.statement, body))}"
        return ast.unparse(node)

    def unless_set(self, name: str, value: ast.expr) -> str:
        """A call that gives a variable a value if it has none."""
        test = ["try:", f"    _value = {name}", f"    del {name}", "except NameError:"]
        body = [*test, f"    _value = {ast.unparse(value)}", f"{name} = _value"]
        return self._function("", [f"global {name}", *body]) + "()"

    def fields(self, text: str, *, stores: bool) -> Iterator[tuple[str, str]]:
        """Each `[value]` that changes, with what stands in for it."""
        for written in written_fields(text):
            old = field_parts(written).code
            with suppress(Invalid, ValueError):
                if ast.unparse(Rewriter(()).value(parse_tree(old))) != ast.unparse(parse_tree(old)):
                    new = ast.unparse(self.value(parse_tree(old), stores=stores))
                    yield f"[{written}]", f"[{new}{written[len(old) :]}]"

    def text(self, text: str, *, stores: bool) -> str:
        return reduce(lambda whole, pair: whole.replace(*pair), self.fields(text, stores=stores), text)

    def _assignment(self, targets: list[ast.expr], value: ast.expr) -> str:
        if any(variable(each) in self._relisted for each in targets):
            value = _call("_old_list", value)
        if not any(isinstance(node, ast.Subscript) for each in targets for node in ast.walk(each)):
            return " = ".join(map(ast.unparse, [*targets, value]))
        body = [line for each in targets for line in self._storing(each, "_value")]
        return ast.unparse(_call(self._function("_value", body), value))

    def _storing(self, target: ast.expr, value: str) -> list[str]:
        if isinstance(target, ast.Subscript):
            whole, key = (ast.unparse(self.visit(_read(each))) for each in (target.value, target.slice))
            return self._storing(target.value, f"_old_put({value}, {whole}, {key})")
        if isinstance(target, ast.Tuple | ast.List):
            parts = {f"{value}_{at}": each for at, each in enumerate(target.elts)}
            each_part = (line for name, each in parts.items() for line in self._storing(each, name))
            return [f"[{', '.join(parts)}] = {value}", *each_part]
        name = variable(target)
        return [f"global {name}"] * bool(name and "." not in name) + [f"{name or '_whole'} = {value}"]

    def _function(self, parameters: str, body: list[str]) -> str:
        declared = dict.fromkeys(line for line in body if line.startswith("global "))
        lines = [*declared, *(line for line in body if line not in declared)]
        rest = "\n    ".join([f"({parameters}):", *lines])
        return self._functions.setdefault(rest, f"_old_{len(self._functions)}")

    def _change(self, target: ast.expr, call: str, args: list[ast.expr]) -> ast.expr:
        storing = self._storing(target, "_whole") if self._stores else []
        body = ["_whole = [*_whole]", f"_result = {call}", *storing, "return _result"]
        return _call(self._function("_whole, *_given", body), *map(self.visit, [target, *args]))

    def visit_Call(self, node: ast.Call) -> ast.expr:
        name = dotted(node.func)
        match node:
            case _ if SETTINGS.match(name) or not _OF_VALUES.fullmatch(name):
                return node
            case ast.Call(_, [items]) if name in _SHUFFLES:
                return self._change(items, "renpy.random.shuffle(_whole)", [])
            case ast.Call(ast.Attribute(whole, method), args) if method in _CHANGES:
                return self._change(whole, f"_whole.{method}(*_given)", args)
            case ast.Call(ast.Attribute() as method) if not name.startswith(("renpy.", "random.")):
                method.value = self.visit(method.value)
        given = (*node.args, *(each.value for each in node.keywords))
        for part in ast.walk(given[0]) if given and name in ("renpy.notify", "renpy.input") else ():
            if isinstance(part, ast.Constant) and isinstance(part.value, str):
                part.value = self.text(part.value, stores=name == "renpy.notify")
        node.args = list(map(self.visit, node.args))
        for keyword in node.keywords:
            keyword.value = self.visit(keyword.value)
        return _call("_old_set", *node.args) if name == "set" else node

    def visit_Name(self, node: ast.Name | ast.Attribute) -> ast.expr:
        return _call("_old_list", node) if variable(node) in self._relisted else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        return self.visit_Name(node)

    def visit_Tuple(self, node: ast.Tuple | ast.Set) -> ast.expr:
        return ast.List(list(map(self.visit, node.elts)), ast.Load())

    def visit_Set(self, node: ast.Set) -> ast.expr:
        return _call("_old_set", self.visit_Tuple(node))

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        match node:
            case ast.Compare(left, [ast.Is() | ast.IsNot() as operator], [right]) if not isinstance(
                right, ast.Constant
            ):
                same = _call("_old_is", left, right)
                return same if isinstance(operator, ast.Is) else ast.UnaryOp(ast.Not(), same)
        return node


def _dotted(node: ast.expr) -> str:
    return _dotted(node.value) if isinstance(node, ast.Subscript) else dotted(node)


def _read(node: ast.expr) -> ast.expr:
    """A copy, for a part that is worked out a second time."""
    return ast.parse(ast.unparse(node), mode="eval").body

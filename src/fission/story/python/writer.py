"""Writes the steps of expressions, and of the targets that they are assigned to. Raises `Invalid`."""

import ast
from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

from fission.core.expressions import dotted
from fission.core.values import Value
from fission.story.python import names
from fission.story.python.code import Code, Origin, Place, Signature, Target
from fission.story.python.syntax import not_allowed

#: The parameter of a comprehension, which is its first iterator.
_SOURCE = "<source>"


class Writer:
    def __init__(self, code: Code, node: ast.AST, outer: Self | None = None) -> None:
        self._code = code
        self._node: ast.AST = outer._node if outer and not isinstance(node, ast.FunctionDef) else node
        self._handler: Target | None = None
        self._slots = 0
        self._global = names.declared(node, ast.Global) if isinstance(node, ast.FunctionDef) else set()
        #: For each local name, how many scopes further out it is.
        self._local: dict[str, int] = {}
        if outer:
            self._local |= {
                name: depth + 1 for name, depth in outer._local.items() if name not in self._global
            }
            self._local |= dict.fromkeys(names.locals_of(node), 0)

    def emit(self, step: str, argument: Value = None) -> None:
        self._code.steps.append((step, argument))
        self._code.origins.append(Origin(self._node, self._handler))

    def finish(self) -> Code:
        self.emit("return")
        return self._code

    def _land(self, target: Target) -> Target:
        target.at = len(self._code.steps)
        return target

    def _slot(self) -> int:
        self._slots += 1
        return self._slots

    def _either(self, test: ast.expr, then: Callable[[], None], otherwise: Callable[[], None]) -> None:
        self.value(test)
        self.emit("jump_unless", other := Target())
        then()
        self.emit("jump", end := Target())
        self._land(other)
        otherwise()
        self._land(end)

    def _each(self, source: ast.expr, target: ast.expr, again: Target, done: Target) -> None:
        self.value(source)
        self.emit("iterate")
        self.emit("keep", slot := self._slot())
        self._land(again)
        self.emit("next", (slot, done))
        self._store(target)

    # Names and targets

    def _name(self, node: ast.expr) -> Place | None:
        if isinstance(node, ast.Name):
            where = self._local.get(node.id, "far" if node.id in self._global else "near")
            return names.whole_name(node), where
        name = names.whole_name(node)
        return (name, "far") if name and dotted(node).partition(".")[0] not in self._local else None

    def _store(self, target: ast.expr) -> None:
        match target:
            case _ if named := self._name(target):
                self.emit("write", named)
            case ast.Subscript(whole, index):
                self.value(whole)
                self._index(index)
                self.emit("set_item")
            case ast.Attribute(whole, name):
                self.value(whole)
                self.emit("set_attribute", name)
            case ast.Tuple(parts) | ast.List(parts):
                stars = [at for at, each in enumerate(parts) if isinstance(each, ast.Starred)]
                self.emit("unpack", (len(parts), stars[0] if stars else None))
                for at, each in enumerate(parts):
                    self._store(each.value if isinstance(each, ast.Starred) and at == stars[0] else each)
            case _:
                raise not_allowed(target)

    def _index(self, node: ast.expr) -> None:
        if not isinstance(node, ast.Slice):
            return self.value(node)
        for bound in (node.lower, node.upper, node.step):
            self.value(bound or ast.Constant(None))
        return self.emit("slice")

    # Expressions

    def value(self, node: ast.expr) -> None:
        match node:
            case ast.Constant(value):
                self.emit("constant", value)
            case ast.Name() | ast.Attribute() if named := self._name(node):
                self.emit("read", named)
            case ast.Attribute(whole, name):
                self.value(whole)
                self.emit("attribute", name)
            case ast.BinOp(left, op, right):
                self.value(left)
                self.value(right)
                self.emit("binary", type(op).__name__)
            case ast.UnaryOp(op, operand):
                self.value(operand)
                self.emit("unary", type(op).__name__)
            case ast.BoolOp(op, [*others, last]):
                end = Target()
                for each in others:
                    self.value(each)
                    self.emit("settle", (isinstance(op, ast.Or), end))
                self.value(last)
                self._land(end)
            case ast.Compare():
                self._compare(node)
            case ast.IfExp(test, body, otherwise):
                self._either(test, partial(self.value, body), partial(self.value, otherwise))
            case ast.Call():
                self._call(node)
            case ast.Subscript(whole, index):
                self.value(whole)
                self._index(index)
                self.emit("item")
            case ast.NamedExpr(target, value):
                self.value(value)
                self.emit("copy", 1)
                self._store(target)
            case ast.Lambda():
                self._function(node, "<lambda>")
            case _:
                self._collection(node)

    def _compare(self, node: ast.Compare) -> None:
        end = Target()
        self.value(node.left)
        for op, operand in zip(node.ops[:-1], node.comparators, strict=False):
            self.value(operand)
            self.emit("chain", (type(op).__name__, end))
        self.value(node.comparators[-1])
        self.emit("compare", type(node.ops[-1]).__name__)
        self._land(end)

    def _call(self, node: ast.Call) -> None:
        if named := self._name(node.func):
            self.emit("read_function", named)
        else:
            self.value(node.func)
        self._list(node.args)
        if node.keywords:
            keys = [ast.Constant(each.arg) if each.arg else None for each in node.keywords]
            self._dict(keys, [each.value for each in node.keywords], once=True)
        self.emit("call", bool(node.keywords))

    def _list(self, items: Sequence[ast.expr]) -> None:
        plain = next((at for at, each in enumerate(items) if isinstance(each, ast.Starred)), len(items))
        for each in items[:plain]:
            self.value(each)
        self.emit("list", plain)
        for each in items[plain:]:
            self.value(each.value if isinstance(each, ast.Starred) else each)
            self.emit("gather", "extend" if isinstance(each, ast.Starred) else "append")

    def _dict(
        self, keys: Sequence[ast.expr | None], values: Sequence[ast.expr], *, once: bool = False
    ) -> None:
        self.emit("dict")
        for key, value in zip(keys, values, strict=True):
            if key:
                self.value(key)
            self.value(value)
            self.emit("put" if key else "merge", once)

    def _collection(self, node: ast.expr) -> None:
        match node:
            case ast.List(items):
                self._list(items)
            case ast.Tuple(items) | ast.Set(items):
                self._list(items)
                self.emit("convert", "tuple" if isinstance(node, ast.Tuple) else "set")
            case ast.Dict(keys, values):
                self._dict(keys, values)
            case ast.JoinedStr(parts):
                self._list(
                    [each for each in parts if not (isinstance(each, ast.Constant) and not each.value)]
                )
                self.emit("join")
            case ast.FormattedValue(value, conversion, layout):
                self.value(value)
                self.value(layout or ast.Constant(""))
                self.emit("format", chr(conversion) if conversion > 0 else "")
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                inner = Writer(Code("<comprehension>", Signature((_SOURCE,)), has_lines=False), node, self)
                self.emit("dict")
                self.emit("function", inner._comprehension(node))
                self.value(node.generators[0].iter)
                self.emit("iterate")
                self.emit("list", 1)
                self.emit("generator" if isinstance(node, ast.GeneratorExp) else "call", False)
            case _:
                raise not_allowed(node)

    def _comprehension(self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp) -> Code:
        self.emit("dict" if isinstance(node, ast.DictComp) else "list", 0)
        again = end = Target()
        for at, loop in enumerate(node.generators):
            done, again = again, Target()
            self._each(loop.iter if at else ast.Name(_SOURCE), loop.target, again, done)
            for test in loop.ifs:
                self.value(test)
                self.emit("jump_unless", again)
        for each in (node.key, node.value) if isinstance(node, ast.DictComp) else (node.elt,):
            self.value(each)
        if isinstance(node, ast.GeneratorExp):
            self.emit("yield")
        else:
            self.emit(*(("put", False) if isinstance(node, ast.DictComp) else ("gather", "append")))
        self.emit("jump", again)
        self._land(end)
        if isinstance(node, ast.SetComp):
            self.emit("convert", "set")
        return self.finish()

    def _function(self, node: names.Function, name: str) -> None:
        given = node.args
        positional = tuple(each.arg for each in (*given.posonlyargs, *given.args))
        by_name = tuple(each.arg for each in given.kwonlyargs)
        rests = (each.arg if each else "" for each in (given.vararg, given.kwarg))
        defaults = dict(zip(positional[len(positional) - len(given.defaults) :], given.defaults, strict=True))
        defaults |= {key: value for key, value in zip(by_name, given.kw_defaults, strict=True) if value}
        self._dict(list(map(ast.Constant, defaults)), list(defaults.values()))
        has_lines = self._code.has_lines and isinstance(node, ast.FunctionDef)
        inner = type(self)(
            Code(name, Signature(positional, by_name, *rests), has_lines=has_lines), node, self
        )
        inner._body(node)
        self.emit("function", inner.finish())

    def _body(self, node: names.Function) -> None:
        self.value(node.body if isinstance(node, ast.Lambda) else ast.Constant(None))

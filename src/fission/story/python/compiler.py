"""Turns checked syntax into steps for the machine. Raises `Invalid`.

Between two statements the stack is empty. What a loop or a `try` must keep is in a numbered slot.
"""

import ast
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from hashlib import blake2b
from typing import NamedTuple

from fission.core.expressions import dotted
from fission.core.values import Value
from fission.story.python import names
from fission.story.python.syntax import not_allowed

#: The parameter of a comprehension, which is its first iterator.
_SOURCE = "<source>"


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
    has_finally: bool  # still to run


class Code:
    """A function's body, a block or an expression."""

    def __init__(self, name: str, signature: Signature, *, has_lines: bool) -> None:
        self.name = name
        self.signature = signature
        self.has_lines = has_lines  # whether its nodes' lines are those of the script
        self.steps: list[tuple[str, Value]] = []
        self.origins: list[Origin] = []  # of each step
        self._key = ""

    def __repr__(self) -> str:
        return self.key

    @property
    def key(self) -> str:
        """What a save calls it. Any change to the code changes that."""
        if not self._key:
            written = ascii((self.name, self.signature, self.steps))
            self._key = blake2b(written.encode(), digest_size=8).hexdigest()
        return self._key

    def within(self) -> Iterator["Code"]:
        """The functions and comprehensions in it, at any depth."""
        for _, inner in self.steps:
            if isinstance(inner, Code):
                yield inner
                yield from inner.within()


@lru_cache(maxsize=16384)
def compiled(tree: ast.expr) -> Code:
    writer = _Writer(Code("", Signature(), has_lines=False), tree)
    writer.value(tree)
    return writer.finish()


def compiled_block(statements: Sequence[ast.stmt], *, has_lines: bool) -> Code:
    writer = _Writer(Code("", Signature(), has_lines=has_lines), ast.Pass())
    writer.block(statements)
    writer.emit("constant", None)
    return writer.finish()


class _Loop(NamedTuple):
    again: Target
    out: Target


class _Finally(NamedTuple):
    body: Target
    slot: int  # of the place to go on at


class _Writer:
    def __init__(self, code: Code, node: ast.AST, outer: "_Writer | None" = None) -> None:
        self._code = code
        self._node: ast.AST = outer._node if outer and not isinstance(node, ast.FunctionDef) else node
        self._handler: Target | None = None
        self._around: list[_Loop | _Finally] = []
        self._caught: list[int] = []  # the slots of the errors that are being handled
        self._slots = 0
        self._is_function = bool(outer)
        self._own = names.locals_of(node) if outer else set()
        self._global = names.declared(node, ast.Global) if isinstance(node, ast.FunctionDef) else set()
        self._local: set[str] = self._own | (outer._local - self._global if outer else set())

    def emit(self, step: str, argument: Value = None) -> None:
        has_finally = any(isinstance(each, _Finally) for each in self._around)
        self._code.steps.append((step, argument))
        self._code.origins.append(Origin(self._node, self._handler, has_finally))

    def finish(self) -> Code:
        self.emit("return")
        return self._code

    def _land(self, target: Target) -> Target:
        target.at = len(self._code.steps)
        return target

    def _slot(self) -> int:
        self._slots += 1
        return self._slots

    # Statements

    def block(self, statements: Iterable[ast.stmt]) -> None:
        outer = self._node
        for self._node in statements:
            self._statement(self._node)
        self._node = outer

    def _statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Expr(value):
                self.value(value)
                self.emit("drop")
            case ast.Assign(targets, value):
                self.value(value)
                for target in targets:
                    self.emit("copy", 1)
                    self._store(target)
                self.emit("drop")
            case ast.AugAssign():
                self._augmented(node)
            case ast.Delete(targets):
                for target in targets:
                    self._delete(target)
            case ast.FunctionDef(name):
                self._function(node, name)
                self._store(ast.Name(name))
            case ast.If(test, body, otherwise):
                self._either(test, partial(self.block, body), partial(self.block, otherwise))
            case ast.Assert(test, text):
                error = ast.Call(ast.Name("AssertionError"), [text] if text else [], [])
                self._either(test, lambda: None, partial(self._statement, ast.Raise(error, None)))
            case ast.Try():
                self._try(node)
            case ast.For() | ast.While():
                self._loop(node)
            case ast.Break() | ast.Continue() | ast.Return() | ast.Raise():
                self._leave(node)

    def _either(self, test: ast.expr, then: Callable[[], None], otherwise: Callable[[], None]) -> None:
        self.value(test)
        self.emit("jump_unless", other := Target())
        then()
        self.emit("jump", end := Target())
        self._land(other)
        otherwise()
        self._land(end)

    def _augmented(self, node: ast.AugAssign) -> None:
        target = node.target
        if isinstance(target, ast.Subscript):
            self.value(target.value)
            self._index(target.slice)
            self.emit("copy", 2)
            self.emit("item")
        else:
            self.value(target)
        self.value(node.value)
        self.emit("in_place", type(node.op).__name__)
        if isinstance(target, ast.Subscript):
            self.emit("bury", 2)
            self.emit("set_item")
        else:
            self._store(target)

    def _loop(self, node: ast.For | ast.While) -> None:
        loop, done = _Loop(Target(), Target()), Target()
        if isinstance(node, ast.For):
            self._each(node.iter, node.target, loop.again, done)
        else:
            self._land(loop.again)
            self.value(node.test)
            self.emit("jump_unless", done)
        self._around.append(loop)
        self.block(node.body)
        self._around.pop()
        self.emit("jump", loop.again)
        self._land(done)
        self.block(node.orelse)
        self._land(loop.out)

    def _each(self, source: ast.expr, target: ast.expr, again: Target, done: Target) -> None:
        self.value(source)
        self.emit("iterate")
        self.emit("keep", slot := self._slot())
        self._land(again)
        self.emit("next", (slot, done))
        self._store(target)

    def _leave(self, node: ast.Break | ast.Continue | ast.Return | ast.Raise) -> None:
        if isinstance(node, ast.Raise):
            if node.exc:
                self.value(node.exc)
            elif self._caught:
                self.emit("fetch", self._caught[-1])
            else:
                raise not_allowed(node)
            return self.emit("raise")
        if isinstance(node, ast.Return):
            self.value(node.value or ast.Constant(None))
            self.emit("keep", slot := self._slot())
        for around in reversed(self._around):
            if isinstance(around, _Finally):
                self.emit("visit", around)
            elif not isinstance(node, ast.Return):
                return self.emit("jump", around.out if isinstance(node, ast.Break) else around.again)
        if not (isinstance(node, ast.Return) and self._is_function):
            raise not_allowed(node)
        self.emit("fetch", slot)
        return self.emit("return")

    def _try(self, node: ast.Try) -> None:
        if not node.finalbody:
            return self._catch(node)
        final, failed, end, outer = _Finally(Target(), self._slot()), Target(), Target(), self._handler
        self._handler = failed
        self._around.append(final)
        self._catch(node)
        self._around.pop()
        self._handler = outer
        self.emit("visit", final)
        self.emit("jump", end)
        self._land(failed)
        self.emit("keep", error := self._slot())
        self.emit("visit", final)
        self.emit("fetch", error)
        self.emit("raise")
        self._land(final.body)
        self.block(node.finalbody)
        self.emit("go_back", final.slot)
        self._land(end)
        return None

    def _catch(self, node: ast.Try) -> None:
        failed, end, outer = Target(), Target(), self._handler
        self._handler = failed
        self.block(node.body)
        self._handler = outer
        self.block(node.orelse)
        self.emit("jump", end)
        self._land(failed)
        self.emit("keep", error := self._slot())
        self._caught.append(error)
        for handler in node.handlers:
            other = Target()
            if handler.type:
                self.emit("fetch", error)
                self.value(handler.type)
                self.emit("matches")
                self.emit("jump_unless", other)
            if handler.name:
                self.emit("fetch", error)
                self._store(ast.Name(handler.name))
            self.block(handler.body)
            if handler.name:
                self._delete(ast.Name(handler.name))
            self.emit("jump", end)
            self._land(other)
        self.emit("fetch", self._caught.pop())
        self.emit("raise")
        self._land(end)

    # Names and targets

    def _name(self, node: ast.expr) -> tuple[str, str] | None:
        """The name that a node stands for, and where it is: `own`, `near` in any scope, or `far`."""
        if isinstance(node, ast.Name):
            return node.id, "own" if node.id in self._own else "far" if node.id in self._global else "near"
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

    def _delete(self, target: ast.expr) -> None:
        match target:
            case _ if named := self._name(target):
                self.emit("forget", named)
            case ast.Subscript(whole, index):
                self.value(whole)
                self._index(index)
                self.emit("delete_item")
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
                inner = _Writer(Code("<comprehension>", Signature((_SOURCE,)), has_lines=False), node, self)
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
        inner = _Writer(Code(name, Signature(positional, by_name, *rests), has_lines=has_lines), node, self)
        if isinstance(node.body, list):
            inner.block(node.body)
        inner.value(ast.Constant(None) if isinstance(node.body, list) else node.body)
        self.emit("function", inner.finish())

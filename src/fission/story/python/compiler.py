"""Turns checked syntax into steps for the machine. Raises `Invalid`.

Between two statements the stack is empty. What a loop or a `try` must keep is in a numbered slot.
"""

import ast
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple, Self

from fission.story.python import names
from fission.story.python.code import Code, Signature, Target
from fission.story.python.syntax import not_allowed
from fission.story.python.writer import Writer

__all__ = ["Code", "compiled", "compiled_block"]


@lru_cache(maxsize=16384)
def compiled(tree: ast.expr) -> Code:
    writer = Writer(Code("", Signature(), has_lines=False), tree)
    writer.value(tree)
    return writer.finish()


def compiled_block(statements: Sequence[ast.stmt], *, has_lines: bool) -> Code:
    writer = _BlockWriter(Code("", Signature(), has_lines=has_lines), ast.Pass())
    writer.block(statements)
    writer.emit("constant", None)
    return writer.finish()


class _Loop(NamedTuple):
    again: Target
    out: Target


class _Finally(NamedTuple):
    body: Target
    slot: int  # of the place to go on at


class _BlockWriter(Writer):
    def __init__(self, code: Code, node: ast.AST, outer: Self | None = None) -> None:
        super().__init__(code, node, outer)
        self._around: list[_Loop | _Finally] = []
        self._caught: list[int] = []  # the slots of the errors that are being handled
        self._is_function = bool(outer)

    def _body(self, node: names.Function) -> None:
        self.block(node.body if isinstance(node, ast.FunctionDef) else ())
        super()._body(node)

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

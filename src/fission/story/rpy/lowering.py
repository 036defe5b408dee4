"""Brings a script's Python down to what the machine runs. Raises `Invalid`.

A call such as `renpy.show(...)` is read as it would be on a `$` line, into statements. In its place stands
a request that the story carry those out.
"""

import ast
from collections.abc import Callable
from copy import deepcopy
from hashlib import blake2b
from typing import TypeVar, cast

from fission.core.expressions import dotted
from fission.core.problems import Invalid
from fission.story.python.names import bound, whole_name
from fission.story.python.registry import is_ours
from fission.story.python.syntax import not_allowed
from fission.story.rpy.draft import Draft, text_in
from fission.story.statements import RETURNED, Call, Skip
from fission.story.waiting import PERFORM

_N = TypeVar("_N", bound=ast.AST)
#: Of the calls that become statements, these have a value worth using.
_VALUED = {"renpy.call_screen": RETURNED, "renpy.pause": "", "ui.interact": RETURNED}
_VALUED["renpy.call_in_new_context"] = _VALUED["renpy.confirm"] = RETURNED
_SPEAKING = ("renpy.say", "renpy.input", "renpy.display_menu", "menu", "narrator", "extend", "centered")

#: Reads a call into statements, or returns False.
Commander = Callable[[Draft, str, ast.Call], bool]
#: The expression that stands for a call which makes something, such as a character, or None.
Maker = Callable[[Draft, ast.expr], ast.expr | None]


class Lowering(ast.NodeTransformer):
    def __init__(self, draft: Draft, command: Commander, made: Maker) -> None:
        self._draft, self._command, self._made = draft, command, made

    def __call__(self, tree: _N) -> _N:
        """The tree that was given stays as it is."""
        if not any(map(self._may_change, ast.walk(tree))):
            return tree
        line = self._draft.line
        try:
            lowered = cast(_N, self.visit(deepcopy(tree)))
        finally:
            self._draft.line = line
        return lowered

    def _may_change(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Call):
            return not is_ours(name := whole_name(node.func)) or name in _SPEAKING
        return isinstance(node, ast.FunctionDef | ast.AnnAssign | ast.NamedExpr | ast.Import | ast.ImportFrom)

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.stmt):
            self._draft.line = max(self._draft.line, getattr(node, "lineno", 0))
        line = self._draft.line
        try:
            visited: ast.AST = super().visit(node)
        except Invalid as error:
            error.line = error.line or line
            raise
        return ast.copy_location(visited, node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return self.generic_visit(ast.Assign([node.target], node.value)) if node.value else ast.Pass()

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        self._draft.script.sets.setdefault(node.target.id, self._draft.line)
        return self.generic_visit(node)

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> ast.AST:
        """What is ours gets its name. Any other import is an error only where its name is used."""
        module = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
        steps: list[ast.stmt] = []
        for alias in node.names:
            [name], whole = bound([alias]), (module + alias.name).removeprefix("store.")
            whole = {"renpy.exports": "renpy", "renpy.store": "store"}.get(whole, whole)
            if whole == name and (is_ours(whole) or module):
                continue
            if is_ours(whole):
                steps.append(ast.Assign([ast.Name(name, ast.Store())], ast.Name(whole)))
            else:
                self._draft.imports.setdefault(name, (self._draft.line, not_allowed(node).message))
        return (
            ast.If(ast.Constant(1), [ast.copy_location(each, node) for each in steps], [])
            if steps
            else ast.Pass()
        )

    visit_ImportFrom = visit_Import  # noqa: N815

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        node.value = self._performed(node.value) or self.visit(node.value)  # type: ignore[assignment]
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node.args)
        node.body = self._performed(node.body) or self.visit(node.body)  # type: ignore[assignment]
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        leaves = isinstance(node.value, ast.Call) and dotted(node.value.func) in ("renpy.jump", "renpy.call")
        return ast.Return(self._performed(node.value)) if leaves and node.value else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if (name := dotted(node.func)) in _VALUED and (performed := self._performed(node)):
            return performed
        if name in _SPEAKING or name in self._draft.script.characters:
            self._note_words(node.args[name == "renpy.say" :][:1])
        return self._made(self._draft, node) or self.generic_visit(node)

    def _note_words(self, nodes: list[ast.expr]) -> None:
        """A line, a question or options that are spelt out go into the catalog."""
        for node in nodes:
            if text := text_in(node):
                self._draft.phrase(text)
            elif isinstance(node, ast.List):
                self._note_words(
                    [each.elts[0] for each in node.elts if isinstance(each, ast.Tuple) and each.elts]
                )

    def _performed(self, call: ast.expr) -> ast.expr | None:
        if not isinstance(call, ast.Call) or is_ours(name := dotted(call.func)):
            return None
        with self._draft.aside() as (statements, reads):
            if not self._command(self._draft, name, call):
                return None
        if any(isinstance(each, Skip | Call) for _, each in statements[:-1]):  # which lead to the others
            return None
        key = blake2b(ascii(list(map(_spelling, ast.walk(call)))).encode(), digest_size=8).hexdigest()
        self._draft.script.inner.setdefault(key, statements)
        steps: list[ast.expr] = [
            ast.Call(ast.Name(PERFORM), [ast.Constant(key), ast.Constant(place)], [])
            for place in range(len(statements))
        ]
        result = ast.Name(_VALUED[name]) if _VALUED.get(name) else ast.Constant(None)
        # The branch that is never taken names what the statements read, for those who survey the tree.
        performed = ast.BoolOp(ast.Or(), [*steps, result]) if steps else result
        return ast.IfExp(ast.Constant(1), performed, ast.List([ast.Name(each) for each in sorted(reads)]))


def _spelling(node: ast.AST) -> list[object]:
    """What tells a node from others, in any version of Python."""
    words = (getattr(node, field, None) for field in ("id", "attr", "arg"))
    return [type(node).__name__, *words, node.value if isinstance(node, ast.Constant) else None]

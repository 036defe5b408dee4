"""Which names a piece of Python reads and sets, told from its syntax."""

import ast
from collections.abc import Iterable, Iterator

from fission.core.expressions import dotted
from fission.story.python import methods
from fission.story.python.registry import BUILTINS, SPACES

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
#: Stands among the names that are set for those that are worked out in play.
ANY_NAME = "<any>"
Function = ast.FunctionDef | ast.Lambda


def whole_name(node: ast.AST) -> str:
    """The one name that a node stands for, such as `gold` for `store.gold`, or `persistent.seen`."""
    if isinstance(node, ast.Name):
        return node.id[1:] if f"{node.id}.".startswith("_preferences.") else node.id
    if not isinstance(node, ast.Attribute):
        return ""
    space = whole_name(node.value)
    if space in ("store", "renpy.store"):
        return node.attr
    if space in ("journey", "random", "audio", "preferences") and node.attr in methods.NAMES:
        return ""  # a variable may well have such a name
    if f"{space}.{node.attr}" in (
        "renpy.store",
        "renpy.config",
        "renpy.game.preferences",
        "renpy.game.persistent",
    ):
        return node.attr
    return f"{space}.{node.attr}" if space in SPACES or space.startswith("renpy.") else ""


def is_method(name: str) -> bool:
    """Or one of the functions of `random`, which a script may hold under any name."""
    return name in methods.NAMES or f"random.{name}" in BUILTINS


def root_of(node: ast.AST) -> str:
    """The name that an item or an attribute belongs to, as `bag` in `bag["keys"][0]`."""
    while not (name := whole_name(node)) and isinstance(node, ast.Subscript | ast.Attribute | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return name


def parameters(function: Function) -> list[str]:
    given = function.args
    every = (*given.posonlyargs, *given.args, *given.kwonlyargs, given.vararg, given.kwarg)
    return [each.arg for each in every if each]


def _in_scope(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    for node in nodes:
        yield node
        if not isinstance(node, (ast.FunctionDef, ast.Lambda, ast.ClassDef, *COMPREHENSIONS)):
            yield from _in_scope(ast.iter_child_nodes(node))


def bound(nodes: Iterable[ast.AST]) -> set[str]:
    """The plain names that these statements assign to, outside any function within them."""
    found = set()
    for node in _in_scope(nodes):
        match node:
            case _ if isinstance(node, COMPREHENSIONS):
                found |= _named_in(node)
            case ast.Name(name, ast.Store() | ast.Del()) | ast.ExceptHandler(name=str(name)):
                found.add(name)
            case ast.FunctionDef(name) | ast.ClassDef(name):
                found.add(name)
            case ast.alias(name, other):
                found.add(other or name.partition(".")[0])
    return found


def _named_in(node: ast.AST) -> set[str]:
    """What `:=` sets in a comprehension, which belongs to the function around it."""
    inner = () if isinstance(node, ast.Lambda) else map(_named_in, ast.iter_child_nodes(node))
    return set([node.target.id] if isinstance(node, ast.NamedExpr) else []).union(*inner)


def declared(function: Function, kind: type[ast.Global | ast.Nonlocal]) -> set[str]:
    body = function.body if isinstance(function.body, list) else []
    return {name for node in _in_scope(body) if isinstance(node, kind) for name in node.names}


def locals_of(node: ast.AST) -> set[str]:
    """The names of a function's or a comprehension's own."""
    if isinstance(node, COMPREHENSIONS):
        return bound(each.target for each in node.generators)
    assert isinstance(node, Function)
    assigned = bound(node.body if isinstance(node.body, list) else [node.body])
    return {*parameters(node), *assigned} - declared(node, ast.Global) - declared(node, ast.Nonlocal)


class Uses:
    """What some Python, with the functions in it, does with the names of the store."""

    def __init__(self, nodes: Iterable[ast.AST], local: Iterable[str] = ()) -> None:
        self.read: set[str] = set()
        self.called: set[str] = set()
        self.set: set[str] = set()
        self.changed: set[str] = set()  # in place
        self.attributes: set[str] = set()  # such as `hero.hp`, that are no methods
        self.methods: set[str] = set()
        #: Whether it changes something in place under a local name, which may be any that it reads.
        self.changes_unnamed = False
        for node in nodes:
            self._visit(node, frozenset(local))

    def _visit(self, node: ast.AST, local: frozenset[str]) -> None:
        if name := whole_name(node):
            if dotted(node).partition(".")[0] not in local:  # type: ignore[arg-type]
                (self.set if _is_target(node) else self.read).add(name)
            return
        self._note(node, local)
        outer: list[ast.AST] = []
        if isinstance(node, (ast.FunctionDef, ast.Lambda, *COMPREHENSIONS)):
            outer = [node.args] if isinstance(node, Function) else [node.generators[0].iter]
            for each in outer:
                self._visit(each, local)
            local = local - (declared(node, ast.Global) if isinstance(node, Function) else set())
            local |= locals_of(node)
        for child in ast.iter_child_nodes(node):
            if child not in outer:
                self._visit(child, local)

    def _note(self, node: ast.AST, local: frozenset[str]) -> None:
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.ExceptHandler(name=str(name)):
                self.set |= {name} - local
            case ast.alias():
                self.set |= bound([node]) - local
            case ast.AugAssign(target) if name := whole_name(target):
                self.read |= {name} - local
            case ast.Subscript(ast.Call(ast.Name("globals")), key) if _is_target(node):
                self.set.add(str(key.value) if isinstance(key, ast.Constant) else ANY_NAME)
            case ast.Subscript() | ast.Attribute() if _is_target(node):
                self._change(node, local)
            case ast.Call():
                self._call(node, local)
        if isinstance(node, ast.Attribute) and not is_method(node.attr):
            self.attributes.add(f"{whole_name(node.value)}.{node.attr}")

    def _call(self, call: ast.Call, local: frozenset[str]) -> None:
        if name := whole_name(call.func):
            self.called |= {name} - local
        elif isinstance(call.func, ast.Attribute):
            self.methods.add(call.func.attr)
            if call.func.attr in methods.CHANGES and root_of(call.func) == "globals":
                self.set.add(ANY_NAME)
            elif call.func.attr in methods.CHANGES:
                self._change(call.func, local)
        match name, call.args:
            case "setattr", [space, ast.Constant(str(member)), _]:
                self.set.add(whole_name(ast.Attribute(space, member)))
            case "setattr", [space, *_]:
                self.set |= {ANY_NAME} if whole_name(space) != "persistent" else set()
            case "random.shuffle" | "renpy.random.shuffle", [items]:
                self._change(items, local)

    def _change(self, node: ast.AST, local: frozenset[str]) -> None:
        name = root_of(node)
        self.changed |= {name} - local - {""}
        self.changes_unnamed |= name in local and name != "self"


def _is_target(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)

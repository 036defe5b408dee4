"""The part of Python's syntax that a script may use. These functions raise `Invalid`."""

import ast
from functools import lru_cache

from fission.core.expressions import Expression, dotted, excerpt, parse_tree
from fission.core.problems import Invalid, Message, message, suggest
from fission.story.python import builtins, operators  # noqa: F401 (which registers itself)
from fission.story.python.formatting import no_objects
from fission.story.python.names import COMPREHENSIONS, is_method, whole_name
from fission.story.python.registry import BUILTINS, DEVICES, FUNCTIONS, is_ours
from fission.story.python.values import check_plain

_ALLOWED = (
    *(ast.Name, ast.BoolOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.Lambda, ast.NamedExpr),
    *(ast.JoinedStr, ast.FormattedValue),
    *(ast.List, ast.Tuple, ast.Set, ast.Dict, ast.Subscript, ast.Slice, ast.Starred, *COMPREHENSIONS),
    *(ast.Assign, ast.Delete, ast.Expr, ast.If, ast.For, ast.While, ast.Break, ast.Continue, ast.Return),
    *(ast.Try, ast.Raise, ast.Assert, ast.Global, ast.Nonlocal, ast.Pass),
)


def not_allowed(node: ast.AST) -> Invalid:
    return Invalid(message("`{code}` is Python that a script cannot run", code=excerpt(node)))


def cannot_call(name: str) -> Message:
    unknown = message("{name}() is not one of the functions that a script can call", name=name[:60])
    return suggest(unknown, name, {*BUILTINS, *FUNCTIONS} - {name})


@lru_cache(maxsize=1024)
def parse_expression(source: str) -> Expression:
    return checked(parse_tree(source))


def checked(tree: ast.expr) -> Expression:
    check(tree)
    return Expression(tree)


def plain_names(tree: ast.expr) -> list[ast.Name] | None:
    """The names in an expression of only names, whole numbers and operators, as most are. Else None."""
    names, pending = [], [tree]
    for node in pending:  # which grows meanwhile
        if isinstance(node, ast.Name):
            names.append(node)
        elif isinstance(node, ast.Constant) and isinstance(node.value, int):
            check_plain(node.value)
        elif isinstance(node, ast.Compare):
            pending += node.left, *node.comparators
        elif isinstance(node, ast.BoolOp):
            pending += node.values
        elif isinstance(node, ast.UnaryOp):
            pending.append(node.operand)
        elif isinstance(node, ast.BinOp) and not isinstance(node.op, ast.MatMult):
            pending += node.left, node.right
        else:
            return None
    return names


def check(tree: ast.AST, *, has_lines: bool = False) -> None:
    """Refuse the first thing in a tree that a script may not use."""
    try:
        if isinstance(tree, ast.expr | ast.stmt):
            _check(tree)
        for child in () if whole_name(tree) else ast.iter_child_nodes(tree):
            if not _is_table_of_names(child, tree):
                check(child, has_lines=has_lines)
    except Invalid as error:
        if has_lines and isinstance(tree, ast.stmt):
            error.line = error.line or getattr(tree, "lineno", 0)
        raise


def _is_table_of_names(node: ast.AST, parent: ast.AST) -> bool:
    """Whether it is `globals()`, in one of the ways that it can be used."""
    if not (isinstance(node, ast.Call) and whole_name(node.func) == "globals" and not node.args):
        return False
    match parent:
        case ast.Subscript(whole) | ast.Attribute(whole, "get" | "setdefault" | "update" | "pop"):
            return whole is node
        case ast.Compare(_, [ast.In() | ast.NotIn()], [whole]):
            return whole is node
    return False


def _check(node: ast.expr | ast.stmt) -> None:
    match node:
        case ast.Constant(None):
            pass
        case ast.Constant(int() | float() | str() as value):
            check_plain(value)
        case ast.BinOp(op=op) | ast.AugAssign(op=op) if type(op).__name__ in operators.BINARY:
            pass
        case ast.FunctionDef(decorator_list=[]):
            pass
        case ast.Call(ast.Name("globals")):
            raise Invalid(message("write this as: {form}", form="globals()[NAME]"))
        case ast.Call(function):
            name = whole_name(function)
            unknown = isinstance(function, ast.Attribute) and not (name or is_method(function.attr))
            if unknown or ("." in name and not (is_ours(name) or name.startswith("persistent."))):
                raise Invalid(cannot_call(dotted(function) or excerpt(function)))
        case ast.Attribute(attr=name):
            whole = whole_name(node)
            is_known = is_ours(whole) or whole in DEVICES
            if name.startswith("__") or (whole.startswith(("renpy.", "random.")) and not is_known):
                raise no_objects(name)
        case _ if not isinstance(node, _ALLOWED):
            raise not_allowed(node)

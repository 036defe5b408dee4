"""Works out the figures, colours and names that are plain before a story starts, as its look needs them."""

import ast
import operator
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from fission.core.expressions import dotted, parse_tree
from fission.core.problems import Invalid
from fission.core.values import Value
from fission.story.depiction import paint_of
from fission.story.rpy.draft import Draft, text_in
from fission.story.script import STAGE
from fission.story.stage import FARTHEST

#: A `define` on one line, or a setting that stands directly in an `init python` block.
_DEFINITION = re.compile(
    r"^(?:[ \t]*+define ++(?:[-+]?\d++ ++)?| {1,4}(?=config\.|gui\.))([\w.]++) *+= *+(.{1,500})$",
    re.MULTILINE,
)
_ARITHMETIC: dict[type[ast.operator], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
}
_LONGEST_TUPLE = 20


def read_figures(draft: Draft, texts: Iterable[str]) -> None:
    """Fill `Script.settings` and `Draft.figures`. One definition may need another that comes later."""
    size = draft.script.stage or STAGE
    draft.script.settings |= {"config.screen_width": size.x, "config.screen_height": size.y}
    trees = []
    for name, code in (each for text in texts for each in _DEFINITION.findall(text)):
        with suppress(Invalid):
            trees += [] if "Character(" in code else [(name, parse_tree(code))]
    for name, tree in 2 * trees:
        if (value := constant(draft, tree)) is not None:
            (draft.script.settings if name.startswith(("gui.", "config.")) else draft.figures)[name] = value


def constant(draft: Draft, node: ast.expr | None, given: Mapping[str, Value] | None = None) -> Value:
    """A number, a text or a tuple of them, or None if it is known only in play. `given` has more names."""

    def plain(inner: ast.expr) -> Value:
        return constant(draft, inner, given)

    match node:
        case ast.Constant(int() | float() as number):
            return number if abs(number) <= FARTHEST else None
        case ast.Name(name) if given and name in given:
            return given[name]
        case ast.Attribute(owner, "padding"):
            return plain(owner)
        case ast.Name() | ast.Attribute():
            return draft.script.settings.get(name := dotted(node), draft.figures.get(name))
        case ast.Tuple(items) | ast.List(items) if len(items) <= _LONGEST_TUPLE:
            values = tuple(map(plain, items))
            return None if None in values or _depth(values) > 2 else values
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            return _sum(ast.Sub if isinstance(sign, ast.USub) else ast.Add, 0, plain(operand))
        case ast.BinOp(left, op, right):
            return _sum(type(op), plain(left), plain(right))
        case ast.Call(function, [_, *_] as passed) if text_in(node) is None:
            return _made(dotted(function), list(map(plain, passed)))
    return text_in(node)


def _depth(value: Value) -> int:
    return 1 + max(map(_depth, value), default=0) if isinstance(value, tuple) else 0


def _sum(op: type[ast.operator], left: Value, right: Value) -> Value:
    if op is ast.Add and isinstance(left, str) and isinstance(right, str):
        return (left + right)[:500]
    with suppress(ArithmeticError):
        if op in _ARITHMETIC and is_number(left) and is_number(right):
            return result if abs(result := _ARITHMETIC[op](left, right)) <= FARTHEST else None
    return None


def _made(maker: str, values: list[Value]) -> Value:
    match maker, values:
        case "Borders", [_, _, _, _, *_] if all(map(is_number, values)):
            return tuple(values[:4])
        case "gui.preference", [_, default]:
            return default
        case "gui.scale" | "int" | "absolute" | "round", [int() | float() as number]:
            return int(number)
        case "Color", [colour]:
            return paint_of(colour) or None
    return None


def is_number(value: Value) -> bool:
    return isinstance(value, int | float)

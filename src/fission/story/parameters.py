"""The parameters of a label or a screen. A default is an expression, which is worked out at each call."""

import ast
from collections.abc import Callable, Mapping, Sequence
from inspect import Parameter, Signature
from typing import Any

from fission.core.expressions import Expression, parse_tree
from fission.core.values import Value

NO_PARAMETERS = Signature()
_EMPTY = {Parameter.VAR_POSITIONAL: "()", Parameter.VAR_KEYWORD: "{}"}
_GATHERED: dict[Any, Expression] = {kind: Expression(parse_tree(code)) for kind, code in _EMPTY.items()}


def signature_of(code: str, read: Callable[[ast.expr], Expression]) -> Signature | None:
    """From what stands between the brackets, if that is a list of parameters. Raises `Invalid`."""
    if not isinstance(tree := parse_tree(f"lambda {code}\n: 0"), ast.Lambda):
        return None
    given = tree.args
    groups: dict[Any, Sequence[ast.arg | None]] = {
        Parameter.POSITIONAL_ONLY: given.posonlyargs,
        Parameter.POSITIONAL_OR_KEYWORD: given.args,
        Parameter.VAR_POSITIONAL: [given.vararg],
        Parameter.KEYWORD_ONLY: given.kwonlyargs,
        Parameter.VAR_KEYWORD: [given.kwarg],
    }
    trees = [
        *zip([*given.posonlyargs, *given.args][::-1], given.defaults[::-1], strict=False),
        *zip(given.kwonlyargs, given.kw_defaults, strict=True),
    ]
    defaults = {name: read(each) for name, each in trees if each}
    try:
        return Signature(
            [
                Parameter(name.arg, kind, default=defaults.get(name, Parameter.empty))
                for kind, names in groups.items()
                for name in filter(None, names)
            ]
        )
    except ValueError:  # a name is there twice
        return None


def listed(signature: Signature) -> str:
    """Its names, for a message."""
    return ", ".join(str(each.replace(default=each.empty)) for each in signature.parameters.values())


def matched(
    signature: Signature, values: Sequence[Value], named: Mapping[str, Value]
) -> dict[str, Value] | None:
    """The value of each parameter that these arguments give one, or None if they do not fit."""
    try:
        return dict(signature.bind(*values, **named).arguments)
    except TypeError:
        return None


def defaults_of(signature: Signature) -> dict[str, Expression]:
    """Of the parameters that a call may leave out."""
    found = {name: _GATHERED.get(each.kind, each.default) for name, each in signature.parameters.items()}
    return {name: each for name, each in found.items() if each is not Parameter.empty}

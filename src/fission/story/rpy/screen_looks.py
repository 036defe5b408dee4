"""Reads the properties that only place or colour a widget."""

import ast

from fission.core.expressions import Expression
from fission.story.rpy.draft import Draft
from fission.story.screens.tree import Looks


def read_looks(draft: Draft, given: dict[str, ast.expr]) -> tuple[Looks, dict[str, Expression]]:
    return {}, {}

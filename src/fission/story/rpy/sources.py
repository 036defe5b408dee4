"""Python as a `.rpy` file holds it: in blocks of lines, and in a file called `NAME_ren.py`."""

import ast
import re
from collections.abc import Iterator

from fission.core.expressions import parse_statements
from fission.story.rpy.lines import Line

PYTHON_SUFFIX = "_ren.py"
_LEAVES = re.compile(r"(^|[:;]\s*)(break|continue)\s*($|;)")
_GOES_ON = re.compile(r"(elif|else|except|finally)\b")


def whole_statements(lines: list[Line]) -> Iterator[list[Line]]:
    """The lines of each statement. An `else` belongs to its `if`, and a decorator to its function."""
    group: list[Line] = []
    for line in lines:
        if group and not (_GOES_ON.match(line.text) or group[-1].text.startswith("@")):
            yield group
            group = []
        group.append(line)
    yield from filter(None, [group])


def folded(lines: list[Line]) -> Iterator[Line]:
    """The lines of a `python` block. Each statement that the machine must run whole is under an empty line.

    An `if` or a plain `while` stays as it is, since it is made of the script's own statements.
    """
    for group in whole_statements(lines):
        first = group[0]
        is_branch = re.match(r"if\b", first.text) or (len(group) == 1 and re.match(r"while\b", first.text))
        leaves = any(_LEAVES.search(each.text) for line in group for each in line.walk())
        if all(each.block for each in group) and is_branch and not leaves:
            yield from group
        else:
            yield Line(first.number, "", group) if first.block or group[1:] else first


def parsed(lines: list[Line]) -> list[ast.stmt]:
    """Their syntax, with the script's numbers for its lines. Raises `Invalid`."""
    rows: list[str] = []

    def write(block: list[Line], depth: int) -> None:
        for line in block:
            rows.extend([""] * (line.number - lines[0].number - len(rows)))
            rows.extend((" " * depth + line.text).split("\n"))
            write(line.block, depth + 1)

    write(lines, 0)
    statements = parse_statements("\n".join(rows), first_line=lines[0].number)
    return [ast.increment_lineno(each, lines[0].number - 1) for each in statements]


def hidden(head: Line) -> list[ast.stmt]:
    """The block of `python hide`, whose names are its own. Raises `Invalid`."""
    [function] = parsed([Line(head.number, "def _hidden():", head.block)])
    steps = ast.increment_lineno(ast.parse("_hidden(); del _hidden"), head.number - 1).body
    return [ast.copy_location(ast.If(ast.Constant(1), [function, *steps], []), function)]


def as_rpy(text: str) -> str:
    """A `NAME_ren.py` file, line for line. Each of its `renpy` strings heads the Python below it."""
    rows, margin, in_head = [], None, False
    for row in text.split("\n"):
        if row.rstrip() == ('"""' if in_head else '"""renpy'):
            in_head, margin, row = not in_head, margin or "", ""
        elif in_head and row.strip() and not row.lstrip().startswith("#"):
            margin = row[: len(row) - len(row.lstrip())] + "    " * row.partition("#")[0].rstrip().endswith(
                ":"
            )
        elif not in_head:
            row = "" if margin is None else margin + row
        rows.append(row)
    return "\n".join(rows)

"""Finds what a script says of each style, for its own screens and for Ren'Py's alike."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from fission.core.problems import Invalid
from fission.story.rpy.lines import Line
from fission.story.rpy.screen_words import Words
from fission.story.screens.tree import VARIANTS

_STYLE = re.compile(r"style\s+(\w+)(.*)", re.DOTALL)
_SET = re.compile(r"\$?\s*style\.(\w+)\.(\w+)\s*=(.+)", re.DOTALL)
_VARIANT = re.compile(rf"(?:^|^(?:style|screen)\s.*\s)variant\s*+[\"'(\[](?!.*({'|'.join(VARIANTS)}))")


class Stated(NamedTuple):
    """A property, or under the name `is` the style's parent."""

    line: int
    name: str
    value: ast.expr


def is_for_phones(line: Line) -> bool:
    """Whether a screen or a style is a variant that a computer does not use."""
    return any(_VARIANT.search(each.text) for each in (line, *line.block))


def stated_in(lines: Iterable[Line]) -> Iterator[Stated]:
    """The properties on these lines, as far as each can be made out."""
    for line in lines:
        words = Words(line.text)
        with suppress(Invalid):
            while words.rest:
                if (name := words.name()) in ("is", "take"):
                    yield Stated(line.number, "is", ast.Name(words.name()))
                elif name == "variant":
                    words.value()
                elif name != "clear":
                    yield Stated(line.number, name, words.value())


class Styles:
    """Only those that are asked for are read."""

    def __init__(self, parts: Iterable[list[Line]]) -> None:
        self._written: dict[str, list[Line]] = defaultdict(list)
        for lines in parts:
            self._gather(lines)

    def _gather(self, lines: list[Line]) -> None:
        for line in lines:
            if line.text.startswith(("init", "python")):
                self._gather(line.block)
            elif (style := _STYLE.match(line.text)) and not is_for_phones(line):
                self._written[style[1]] += [Line(line.number, style[2]), *line.block]
            elif setting := _SET.match(line.text):
                self._written[setting[1]].append(Line(line.number, f"{setting[2]} {setting[3]}"))

    def __contains__(self, name: str) -> bool:
        return name in self._written

    def of(self, name: str) -> Iterator[Stated]:
        """In the order in which they take effect."""
        return stated_in(self._written.get(name, ()))

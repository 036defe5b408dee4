"""Cuts a line of a screen or a style into its names and values, which only spaces keep apart."""

import ast
import re

from fission.core.expressions import parse_tree
from fission.core.problems import Invalid, message
from fission.story.rpy.lines import STRING

_NAME = re.compile(r"\s*+([^\W\d]\w*+)")
_ATOM = re.compile(
    rf"\s*+(?:[urfURF]{{0,2}}(?:{STRING})|[^\W\d]\w*+|(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?)"
)
_MORE = re.compile(rf"\s*+\.\s*+[^\W\d]\w*+|\s*+(?:{STRING})")
_OPENING = re.compile(r"\s*+[(\[{]")
_BRACKET = re.compile(rf"{STRING}|(?P<open>[(\[{{])|(?P<close>[)\]}}])")
_OPERATORS = re.compile(r"(?:\s*+(?:[-+*/%<>|^&~]|[=!<>]=|(?:or|and|not|in|is)\b)=?)++")
_COMMA = re.compile(r"\s*+,")


class Words:
    """Its methods take from the front of the line, and raise `Invalid`."""

    def __init__(self, code: str) -> None:
        self._code = code.removesuffix(":").rstrip()
        self._at = 0

    @property
    def rest(self) -> str:
        return self._code[self._at :].strip()

    def _take(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self._code, self._at)
        self._at = found.end() if found else self._at
        return found[0].strip() if found else ""

    def name(self) -> str:
        if not (name := self._take(_NAME)):
            raise Invalid(message("a name is missing before `{code}`", code=self.rest[:40]))
        return name

    def takes(self, word: str) -> bool:
        """Take this word, if it comes next."""
        found = _NAME.match(self._code, self._at)
        return bool(found and found[1] == word and self.name())

    def brackets(self) -> str:
        """A pair of brackets with all that is between them, if one comes next."""
        if not _OPENING.match(self._code, self._at):
            return ""
        start, depth = self._at, 0
        for piece in _BRACKET.finditer(self._code, start):
            if not (depth := depth + bool(piece["open"]) - bool(piece["close"])):
                self._at = piece.end()
                return self._code[start : self._at].strip()
        raise Invalid(message("a bracket is never closed"))

    def value(self) -> ast.expr:
        """As much as makes one expression. Several with commas between them are a tuple."""
        start = self._at
        self._take(_OPERATORS)
        while self._take(_ATOM) or self.brackets():
            while self._take(_MORE) or self.brackets():
                pass
            if not any([self._take(_COMMA), self._take(_OPERATORS)]):
                break
        return parse_tree(self._code[start : self._at])

    def properties(self) -> dict[str, ast.expr]:
        """All that is left, as names that each have a value."""
        found = {}
        while self.rest:
            name = self.name()
            found[name] = self.value()
        return found

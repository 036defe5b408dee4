"""Takes apart a line of properties, as in `linear 1 xpos x + 10 pos (0, 0)`, where only spaces part them."""

import re

from fission.story.rpy.lines import STRING

_WORD = re.compile(r"\s*+([\w-]++)")
_OPERAND = re.compile(rf"\s*+[-+]?\s*+(?:[ru]?(?:{STRING})|[\w.]++|(?=[(\[]))")
_OPERATOR = re.compile(r"\s*+(?:\*\*?|//?|[-+%]|(?=\.[^\W\d]))")
_OPENING = re.compile(r"\s*+[(\[]")
_BRACKET = re.compile(rf"{STRING}|[(\[{{)\]}}]")


class Properties:
    def __init__(self, code: str) -> None:
        self._code = code.strip().removesuffix(":")
        self._at = 0

    @property
    def rest(self) -> str:
        return self._code[self._at :].strip()

    def peek(self) -> str:
        """The next word, if a word comes next."""
        return found[1] if (found := _WORD.match(self._code, self._at)) else ""

    def word(self) -> str:
        word = self.peek()
        self._at = self._code.index(word, self._at) + len(word)
        return word

    def value(self) -> str:
        """The next expression, or nothing if none comes next."""
        start = self._at
        while self._pass(_OPERAND):
            while _OPENING.match(self._code, self._at):
                self._pass_brackets()
            if not self._pass(_OPERATOR):
                break
        return self._code[start : self._at].strip()

    def values(self) -> list[str]:
        """Expressions with commas between them."""
        found = [self.value()]
        while self.rest.startswith(","):
            self._at = self._code.index(",", self._at) + 1
            found.append(self.value())
        return found

    def _pass(self, pattern: re.Pattern[str]) -> bool:
        found = pattern.match(self._code, self._at)
        self._at = found.end() if found else self._at
        return bool(found)

    def _pass_brackets(self) -> None:
        depth = 0
        for piece in _BRACKET.finditer(self._code, self._at):
            if not (depth := depth + (piece[0] in "([{") - (piece[0] in ")]}")):
                self._at = piece.end()
                return
        self._at = len(self._code)

"""A line that is being typed, with its history."""

from collections.abc import Callable
from os.path import commonprefix

from rich.cells import cell_len

from fission.core.text import printable
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Span

_LONGEST = 1000


class InputLine:
    def __init__(self, candidates: Callable[[], list[str]]) -> None:
        self.text = ""
        self._at = 0
        self._candidates = candidates
        self._history: list[str] = []
        self._back = 0

    def insert(self, text: str) -> None:
        text = printable(text)[: _LONGEST - len(self.text)]
        self.text = self.text[: self._at] + text + self.text[self._at :]
        self._at += len(text)

    def press(self, key: str) -> None:
        moves = {
            "left": self._at - 1,
            "right": self._at + 1,
            "home": 0,
            "ctrl+a": 0,
            "end": _LONGEST,
            "ctrl+e": _LONGEST,
        }
        word = len(self.text[: self._at].rstrip().rpartition(" ")[0])
        cuts = {"backspace": (self._at - 1, self._at), "delete": (self._at, self._at + 1)}
        cuts |= {"ctrl+u": (0, self._at), "ctrl+w": (word + bool(word), self._at)}
        if len(key) == 1:
            self.insert(key)
        elif key in moves:
            self._at = max(0, min(len(self.text), moves[key]))
        elif key in cuts:
            self._at = max(0, cuts[key][0])
            self.text = self.text[: self._at] + self.text[cuts[key][1] :]
        elif key in ("up", "down"):
            self._back = max(0, min(len(self._history), self._back + (1 if key == "up" else -1)))
            self._set(self._history[-self._back] if self._back else "")
        elif key == "tab":
            self._set(self.text + self._completion())

    def submit(self) -> str:
        text, self._back = self.text.strip(), 0
        if text and self._history[-1:] != [text]:
            self._history.append(text)
        self._set("")
        return text

    def _set(self, text: str) -> None:
        self.text, self._at = text, len(text)

    def _completion(self) -> str:
        """What all the ways to finish the last word have in common."""
        typed = self.text.casefold().split(" ")
        for start in range(len(typed)):
            begun = " ".join(typed[start:])
            if begun and (whole := [each for each in self._candidates() if each.startswith(begun)]):
                return commonprefix(whole).removeprefix(begun)  # noqa: RUF071 (these are words, not paths)
        return ""

    def line(self, width: int) -> Line:
        before, after = self.text[: self._at], self.text[self._at :]
        while cell_len(before) > width - 4:
            before = before[1:]
        rest, ink = (after, palette.STRONG) if after else (self._completion(), palette.PAST)
        return [
            Span("> ", palette.KEY),
            Span(before, palette.STRONG),
            Span(rest[:1] or " ", "reverse"),
            Span(rest[1:], ink),
        ]

"""The foot of the screen: a line of the keys that work now."""

from collections.abc import Sequence
from typing import NamedTuple

from fission.ui.controls.actions import Input
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Span, width_of


class Hint(NamedTuple):
    """A hint with an action can be clicked."""

    key: str
    text: str
    action: Input | None = None

    def spans(self) -> Line:
        return [
            Span(f" {self.key}", palette.KEY, self.action),
            Span(f" {self.text} ", palette.PAST, self.action),
        ]


def key_line(hints: Sequence[Hint], width: int) -> Line:
    """The hints on one line. Where room is short, those before the last two give way."""
    parts = [hint.spans() for hint in hints]
    while len(parts) > 2 and sum(map(width_of, parts)) > width + 1:
        del parts[-3]
    return [span for part in parts for span in part]

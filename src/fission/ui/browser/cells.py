"""Turns lines of spans into runs of text that keep to the grid in any font."""

from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len
from rich.style import Style

from fission.core.text import printable
from fission.ui.browser.messages import Run
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line

_BASE = Style(color=palette.TEXT, bgcolor=palette.BACKGROUND)
_PAINTED = {"█": "full", "▀": "upper", "▄": "lower", "─": "rule", "│": "side", "░": "shade"}
#: From here on, signs come from whichever font has them, and may be of any width.
_FIRST_SIGN = "\u2190"


def runs_of(line: Line) -> list[Run]:
    return [run for span in line for run in _runs(span.text, span.ink, span.action is not None)]


@lru_cache(maxsize=8192)
def _runs(text: str, ink: str, linked: bool) -> list[Run]:
    runs: list[Run] = []
    for kind, letters in groupby(printable(text), _kind):
        for piece in letters if kind == "sign" else ["".join(letters)]:
            runs.append((piece, cell_len(piece), f"{kind} link" if linked else kind, _css(ink)))
    return runs


@lru_cache(maxsize=8192)
def _kind(letter: str) -> str:
    if letter in _PAINTED:
        return f"block {_PAINTED[letter]}"
    if letter < _FIRST_SIGN or not cell_len(letter):
        return ""
    return "wide" if cell_len(letter) == 2 and letter.isalpha() else "sign"


@lru_cache(maxsize=1024)
def _css(ink: str) -> str:
    """The page's own background is left to show through."""
    return (_BASE + Style.parse(ink)).get_html_style().replace(f"background-color: {palette.BACKGROUND}", "")

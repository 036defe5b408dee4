"""Colours, each with one purpose, and the two sets of glyphs. Nothing is told by colour alone."""

from typing import NamedTuple

from fission.ui.screens.drawing import Line, Span, fit, width_of

BACKGROUND = "#11120f"
TEXT = "#ddd8c4"
STRONG = "bold #fff8e0"
PAST = "#96927f"  # what has been read, and what is of less use just now
FAINT = "#5a584c"  # borders and ground
KEY = "bold #f2c14e"  # keys, the selection and the way forward
DANGER = "bold #ff6b57"
WARNING = "#f29e4c"
GOOD = "#9bd46a"
ADVICE = "#7cc7e8"
PLAYER = "bold reverse #8cc8ff"
AMY = "#ffb078"


class Glyphs(NamedTuple):
    ascii: bool
    rule: str
    side: str
    full: str
    empty: str
    pointer: str
    more: str
    ground: str
    wall: str
    arrows: tuple[str, ...]  # clockwise from north

    def heading(self, title: Line, width: int, aside: Line | None = None) -> Line:
        """A rule across the screen, with a title set into its left end, and an aside into its right."""
        start = [Span(self.rule * 2 + " ", FAINT), *title, Span(" ")] if title else []
        end = [*aside, Span(self.rule * 2, FAINT)] if aside else []
        return fit([*start, Span(self.rule * (width - width_of(start + end)), FAINT), *end], width)

    def bar(self, percent: float, width: int, ink: str) -> Line:
        """Only 0 looks empty."""
        filled = max(round(percent * width / 100), percent > 0)
        return [Span(self.full * filled, ink), Span(self.empty * (width - filled), FAINT)]


UNICODE = Glyphs(False, "─", "│", "█", "░", "►", "▼", "·", "█", tuple(2 * arrow for arrow in "↑↗→↘↓↙←↖"))
ASCII = Glyphs(True, "-", "|", "#", "-", ">", "v", ".", "#", ("^^", "NE", ">>", "SE", "vv", "SW", "<<", "NW"))

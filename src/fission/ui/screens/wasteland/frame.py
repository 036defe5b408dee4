"""The frame around the map or a classic battle: the status and place above, the warnings and log below."""

from fission.ui.controls.actions import Action
from fission.ui.present.wasteland.header import Header
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, indent, to_height
from fission.ui.screens.hints import Hint
from fission.ui.screens.messages import log_lines
from fission.ui.screens.panel import Panel
from fission.ui.screens.wasteland.status import header_line, warning_labels
from fission.ui.text.i18n import _

#: The rows above the main panel.
TOP = 2


def main_height(size: Size) -> int:
    """The rows that the status and the log leave for the main panel."""
    return size.height - TOP - 1 - min(8, 5 + (size.height - 23) // 8)


def framed(panel: Panel, header: Header, main: list[Line], size: Size) -> list[Line]:
    """The whole screen of a panel, around its main lines."""
    shell, log, height = panel.shell, panel.session.log, main_height(size)
    told = log_lines(reversed(log.turns), size.width - 2, size.height - TOP - height - 1, bright=log.news)
    return [
        header_line(header, shell.glyphs, size.width),
        place_heading(panel, header, size.width),
        *to_height(main, height),
        shell.glyphs.heading(warning_labels(header, size.width), size.width),
        *indent(told, 1),
    ]


def place_heading(panel: Panel, header: Header, width: int, *more: Hint) -> Line:
    """The heading that names the place, with the keys for which the hint line has no room."""
    shell = panel.shell
    hints = [*more, shell.hint(Action.JOURNAL, _("journal")), shell.hint(Action.CHART, _("map"))]
    keys = [] if panel.captures_keys else [span for hint in hints for span in hint.spans()]
    place = [Span(header.place, palette.WARNING if header.in_maze else palette.PAST)] if header.place else []
    return shell.glyphs.heading(place, width, keys)

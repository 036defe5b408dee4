"""Draws the status line, and the warnings under the main panel."""

from fission.ui.present.wasteland.header import Header, header_of
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Span, gap, width_of
from fission.ui.screens.messages import ink_of
from fission.wasteland.view import Status

_INKS = {"hp": palette.GOOD, "sp": palette.ADVICE}


def status_line(status: Status, glyphs: palette.Glyphs, width: int) -> Line:
    return header_line(header_of(status), glyphs, width)


def header_line(header: Header, glyphs: palette.Glyphs, width: int) -> Line:
    attack = (
        [Span(f"{header.attack[0]} ", palette.PAST), Span(f"{header.attack[1]}  ")] if header.attack else []
    )
    tail = [*attack, Span(header.when)]
    labels = {name: Span(f" {gauge.label} ", palette.PAST) for name, gauge in header.gauges.items()}
    bar = max(0, min(20, (width - width_of([*tail, *labels.values()]) - 2) // len(labels) - len(" 100%")))
    line: Line = []
    for name, gauge in header.gauges.items():
        ink = palette.DANGER if gauge.danger else _INKS.get(name, palette.WARNING)
        line += [labels[name], *glyphs.bar(gauge.percent, bar, ink), Span(f" {gauge.percent}%".ljust(5))]
    return [*line, gap(width - width_of(line + tail) - 1), *tail]


def warning_labels(header: Header, width: int) -> Line:
    """The warnings that fit. The first give way, since the gauges show those."""
    labels = [[Span("  "), Span(f"! {text}", ink_of(each))] for each, text in header.warnings.items()]
    while sum(map(width_of, labels)) > width - 1:
        del labels[0]
    return [span for label in labels for span in label][1:]

"""The status line, and the warnings under the main panel."""

from math import ceil

from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, gap, width_of
from fission.ui.screens.messages import ink_of
from fission.ui.text.i18n import N_, _
from fission.ui.text.names import capital, clock
from fission.wasteland.view import Status

#: With less than this width, the line holds only the gauges.
_WIDE = 60
_WARNINGS = {
    "low_hp": N_("Low HP"),
    "low_sp": N_("Low SP"),
    "hungry": N_("Hungry"),
    "starving": N_("Starving"),
    "amy_hungry": N_("Amy is hungry"),
    "amy_starving": N_("Amy is starving"),
}


def status_line(status: Status, glyphs: palette.Glyphs, width: int) -> Line:
    # HP is rounded up, so that 0 means dead, and the others down, so that 100 means starving.
    gauges = [
        (_("HP"), ceil(status.hp), palette.DANGER if "low_hp" in status.warnings else palette.GOOD),
        (_("SP"), int(status.sp), palette.DANGER if "low_sp" in status.warnings else palette.ADVICE),
        (
            capital(_("hunger")),
            int(status.hunger),
            palette.DANGER if status.hunger >= 70 else palette.WARNING,
        ),
    ]
    if width < _WIDE:
        return _gauges(gauges, glyphs, width, [])
    attack = [] if status.weapons else [Span(_("Attack") + " ", palette.PAST), Span(f"{status.attack}  ")]
    return _gauges(gauges, glyphs, width, [*attack, Span(_when(status))])


def _gauges(gauges: list[tuple[str, int, str]], glyphs: palette.Glyphs, width: int, tail: Line) -> Line:
    labels = [Span(f" {name} ", palette.PAST) for name, _percent, _ink in gauges]
    bar = max(0, min(20, (width - width_of(tail + labels) - 2) // 3 - len(" 100%")))
    line: Line = []
    for label, (_name, percent, ink) in zip(labels, gauges, strict=True):
        line += [label, *glyphs.bar(percent, bar, ink), Span(f" {percent}%".ljust(5))]
    return [*line, gap(width - width_of(line + tail) - 1), *tail]


def status_lines(status: Status, glyphs: palette.Glyphs, size: Size) -> list[Line]:
    """A narrow screen has the time on a line of its own."""
    line = status_line(status, glyphs, size.width)
    return [line, [gap(1), Span(_when(status), palette.PAST)]] if size.narrow else [line]


def _when(status: Status) -> str:
    return _("Day {day} {clock}").format(day=status.day, clock=clock(status.minutes))


def warning_labels(status: Status, width: int) -> Line:
    """Where room is short the first give way, since the gauges show those."""
    labels = [[Span("  "), Span(f"! {_(_WARNINGS[each])}", ink_of(each))] for each in status.warnings]
    while sum(map(width_of, labels)) > width - 1:
        del labels[0]
    return [span for label in labels for span in label][1:]

"""Turns the text of either format into a `Script`."""

from fission.core.problems import Report, bad_input, message
from fission.core.text import printable
from fission.story.classic import HEADER, read_classic
from fission.story.script import Script
from fission.story.simrenpy import PLOT_START, read_simrenpy

MOST_LINES = 2_000_000
LONGEST_LINE = 20_000


def draft_script(text: str, report: Report) -> Script:
    """As much of the script as can be read. It must not be played if the report has errors."""
    file = report.file
    if text.count("\n") > MOST_LINES:
        raise bad_input(file, MOST_LINES + 1, message("the limit is {limit} lines", limit=MOST_LINES))
    lines = [printable(line).strip() for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise bad_input(
                file, number, message("the limit is {limit} characters a line", limit=LONGEST_LINE)
            )
    opener = next((line for line in lines if HEADER.fullmatch(line) or PLOT_START.match(line)), "")
    script = (read_classic if HEADER.fullmatch(opener) else read_simrenpy)(lines, report)
    script.check_jumps(report)
    script.warnings = report.warnings
    return script

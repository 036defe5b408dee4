"""Standard error, and standard output when its reader may leave."""

import sys
from collections.abc import Iterable
from contextlib import suppress

from fission.core.problems import Problem
from fission.ui.text.i18n import _, explain

#: Ends a block quietly if the pipe that reads our output closes.
until_pipe_closes = suppress(BrokenPipeError)


def remark(lines: Iterable[str]) -> None:
    with suppress(OSError):
        for line in lines:
            print(line, file=sys.stderr)


def complain(problems: Iterable[Problem]) -> None:
    remark(map(explain, problems))


def warn(problems: Iterable[Problem]) -> None:
    remark(_("{problem} (warning)").format(problem=explain(problem)) for problem in problems)

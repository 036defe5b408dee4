"""Standard error, and standard output when its reader may leave."""

import errno
import sys
from collections.abc import Iterable
from contextlib import suppress

from fission.core.problems import Problem
from fission.ui.plain.lines import say, send
from fission.ui.text.i18n import _, explain


class _UntilPipeCloses:
    """Ends a block quietly if the pipe that reads our output closes. Windows reports that as EINVAL."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        return (
            isinstance(error, OSError) and error.errno in (errno.EPIPE, errno.EINVAL) and not error.filename
        )


until_pipe_closes = _UntilPipeCloses()


def print_result(data: object, lines: Iterable[str], *, as_json: bool) -> None:
    """Print what a command has found: the data for a program, or else the lines for a person."""
    with until_pipe_closes:
        if as_json:
            send(data)
        else:
            say(*lines)


def remark(lines: Iterable[str]) -> None:
    with suppress(OSError):
        for line in lines:
            print(line, file=sys.stderr)


def complain(problems: Iterable[Problem]) -> None:
    remark(map(explain, problems))


def warn(problems: Iterable[Problem]) -> None:
    remark(_("{problem} (warning)").format(problem=explain(problem)) for problem in problems)

"""The command line. It only wires things together, and imports each of them when it is needed."""

import os
import sys
from contextlib import suppress

from fission.cli.app import app
from fission.cli.console import prepare_console
from fission.cli.output import complain
from fission.core.problems import BadInput


def main() -> None:
    prepare_console()
    try:
        app(prog_name="fission")
    except BadInput as error:
        complain(error.problems)
        sys.exit(1)
    except Exception as error:
        from fission.cli.crash import report_crash

        report_crash(error)
        sys.exit(1)
    finally:
        _close_quietly()


def _close_quietly() -> None:
    """If whoever read our output has gone, drop the rest of it rather than have Python report that."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

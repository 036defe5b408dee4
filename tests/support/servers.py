"""Starts our own servers, as processes on loopback."""

import subprocess
from contextlib import contextmanager

from tests.support.program import FISSION


@contextmanager
def serving(*args):
    """Yields the process and its URL."""
    command = [*FISSION, *map(str, args), *([] if "--port" in args else ["--port", "0"])]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.terminate()

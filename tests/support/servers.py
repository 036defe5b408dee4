"""Starts our own servers, as processes on loopback."""

import os
from contextlib import contextmanager
from pathlib import Path

from tests.support.forks import Fork
from tests.support.program import PATIENCE

_IMPORTED = ("fission.cli", "fission.ui.server.score_server", "uvicorn")


@contextmanager
def serving(*args):
    """Yields the process and its URL."""
    args = [*args, *([] if "--port" in args else ["--port", "0"])]
    reading, writing = os.pipe()
    with Path(os.devnull).open() as nothing, os.fdopen(reading) as output:
        process = Fork(_IMPORTED, args, [nothing.fileno(), writing, 2], os.environ)
        os.close(writing)
        try:
            yield process, output.readline().split()[-1]
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE)
            finally:
                process.kill()

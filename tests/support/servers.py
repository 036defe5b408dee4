"""Starts our own servers, as processes on loopback."""

from contextlib import contextmanager

from tests.support.program import PATIENCE, started


@contextmanager
def serving(*args):
    """Yields the process and its URL."""
    with started(*args, *([] if "--port" in args else ["--port", "0"])) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.terminate()
            process.wait(PATIENCE)

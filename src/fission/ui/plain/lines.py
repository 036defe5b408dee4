"""Reads commands from standard input until it is told to stop, and prints lines, JSON and tables."""

import json
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fission.core.signals import on_stop
from fission.core.text import printable
from fission.session.timing import IDLE_SECONDS

#: So much of a line is kept. That is past the longest command, so that a line which was cut is refused.
LONGEST_LINE = 2000


class _Interrupted(Exception):
    pass


class Lines:
    """The lines of standard input, until it ends or a signal comes.

    A signal never cuts a command in half: it takes effect while waiting for the next line.
    """

    def __init__(self, idle: Callable[[], None]) -> None:
        """`idle` is called every few seconds while a line is awaited, and never during a command."""
        self._idle = idle
        self._busy = threading.Lock()
        self._over = threading.Event()
        self._waiting = False
        self._stopped = False

    @contextmanager
    def reading(self) -> Iterator[Iterator[str]]:
        with self._busy, on_stop(self._stop):
            threading.Thread(target=self._keep_time, daemon=True).start()
            try:
                yield iter(self._read, None)
            finally:
                self._over.set()

    def _keep_time(self) -> None:
        while not self._over.wait(IDLE_SECONDS):
            with self._busy:
                if not self._over.is_set():
                    self._idle()

    def _stop(self) -> None:
        self._stopped = True
        if self._waiting:
            self._waiting = False
            raise _Interrupted

    def _read(self) -> str | None:
        self._busy.release()
        try:
            self._waiting = True
            line = rest = "" if self._stopped or not sys.stdin else sys.stdin.readline(LONGEST_LINE)
            while len(rest) == LONGEST_LINE and not rest.endswith("\n"):
                rest = sys.stdin.readline(LONGEST_LINE)
            self._waiting = False
        except (_Interrupted, OSError):
            self._waiting = False
            return None
        finally:
            self._busy.acquire()
        return printable(line).strip() if line else None


def say(*lines: str) -> None:
    for line in lines:
        print(printable(line))
    sys.stdout.flush()


def send(data: object) -> None:
    """Print one line of JSON, in ASCII only so that no encoding on the way can spoil it."""
    print(json.dumps(data), flush=True)


def columns(rows: list[list[str]]) -> list[str]:
    from rich.cells import cell_len

    rows = [list(map(printable, row)) for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    ]


@contextmanager
def progress_bar(done: int, total: int) -> Iterator[Callable[[], None]]:
    """On standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=total, completed=done)
        yield lambda: bar.advance(task)

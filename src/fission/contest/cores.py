"""Keeps a bot on its runner's core at first, and measures how long it was kept waiting for one.

The two take turns at every step. On one core each simply follows the other, where on two each must first wake
a core that has gone to sleep, which takes longer than the step.
"""

import ctypes
import os
import sys
import threading
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import psutil


def usable() -> list[int]:
    """The cores that this process may use."""
    return sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else [*range(os.cpu_count() or 1)]


class SharedCore:
    """Made by the thread that will start the bot. It does nothing but on Linux."""

    def __init__(self) -> None:
        self._runner = threading.get_native_id()
        self._all = usable()
        self._core: int | None = None
        self._waited_before = _wait_of(self._runner)

    def take(self, among: Collection[int]) -> None:
        """Stay where the system has put us, since that core was free, and pass it on to the bot."""
        if sys.platform == "linux":
            with suppress(OSError):
                os.sched_setaffinity(0, among or self._all)
                self._core = ctypes.CDLL(None).sched_getcpu()
                os.sched_setaffinity(0, [self._core])

    def free_thread(self, thread: int) -> None:
        """Give a thread every core again, unless it has chosen its own."""
        if sys.platform == "linux":
            with suppress(OSError):
                if os.sched_getaffinity(thread) == {self._core}:
                    os.sched_setaffinity(thread, self._all)

    def free(self, processes: Iterable[psutil.Process] = ()) -> None:
        for thread in (self._runner, *_threads_of(processes)):
            self.free_thread(thread)

    def seconds_waited(self, processes: Iterable[psutil.Process]) -> float:
        """How long the runner and the bot were ready to go on, and had no core."""
        longest = max(map(_wait_of, _threads_of(processes)), default=0)
        return _wait_of(self._runner) - self._waited_before + longest


def _threads_of(processes: Iterable[psutil.Process]) -> Iterator[int]:
    for process in processes:
        with suppress(psutil.Error):
            yield from (each.id for each in process.threads())


def _wait_of(thread: int) -> float:
    with suppress(OSError):
        return int(Path(f"/proc/{thread}/schedstat").read_bytes().split()[1]) / 1e9
    return 0

"""Starts a bot's process, holds it to its limits, and leaves nothing of it behind.

This keeps an honest mistake from spoiling a contest. It is not a sandbox.
"""

import ctypes
import os
import secrets
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Self

import psutil
from msgspec import Struct

from fission.core.problems import Message, message

MOST_OUTPUT, LOG_KEPT = 16 * 2**20, 2**20

_LOOK_SECONDS = 0.05
_MARK = "FISSION_RUN"
_PR_SET_PDEATHSIG = 1


class Limits(Struct, frozen=True):
    seconds: float = 10
    megabytes: int = 512
    wrap: list[str] = []  # a command to run each bot under


def _tie_to_parent() -> Callable[[], object] | None:
    """On Linux a bot dies with its runner, even one that is killed outright."""
    if sys.platform != "linux":
        return None
    prctl = ctypes.CDLL(None).prctl
    return lambda: prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))


class Guard:
    def __init__(self, command: list[str], limits: Limits) -> None:
        """Raises `OSError`."""
        self.fault: Message | None = None
        self.writing = False
        self.log = b""
        self._limits = limits
        self._mark = secrets.token_hex(8)
        self._older = set(psutil.pids())
        self._output = tempfile.TemporaryFile()  # noqa: SIM115
        self._done = threading.Event()
        environment = {key: value for key, value in os.environ.items() if not key.startswith("FISSION_")}
        self.process = subprocess.Popen(
            [*limits.wrap, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._output,
            env=environment | {_MARK: self._mark, "PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"},
            start_new_session=True,
            preexec_fn=_tie_to_parent(),
        )
        self._deadline = time.monotonic() + limits.seconds
        self._watcher = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        self._watcher.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()
        self._kill()
        self._watcher.join()
        self.process.wait()
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            with suppress(OSError):
                pipe.close()
        with self._output:
            self._output.seek(max(0, self._output.seek(0, os.SEEK_END) - LOG_KEPT))
            self.log = self._output.read(LOG_KEPT)

    def _watch(self) -> None:
        while not self._done.wait(_LOOK_SECONDS):
            if late := time.monotonic() > self._deadline:
                slow = message("it ran past the time limit of {seconds:g} s", seconds=self._limits.seconds)
                self.fault = self.fault or (message("it does not read its input") if self.writing else slow)
            if self.inspect() or late:
                self._kill()

    def inspect(self) -> Message | None:
        """Note the first limit, other than time, that the bot has passed."""
        family, memory, parents = self._family(), 0, list[int]()
        for process in family:
            with suppress(psutil.Error):
                memory += process.memory_info().rss
                parents.append(process.ppid())
        # A wrapper may put a chain of processes between us and the bot, so there only a fork in it counts.
        forked = len(set(parents)) < len(parents)
        if forked if self._limits.wrap else any(each.pid != self.process.pid for each in family):
            self.fault = self.fault or message("it started a child process")
        elif memory > self._limits.megabytes * 2**20:
            self.fault = self.fault or message(
                "it took more than {limit} MiB of memory", limit=self._limits.megabytes
            )
        elif os.fstat(self._output.fileno()).st_size > MOST_OUTPUT:
            self.fault = self.fault or message(
                "it printed more than {limit} MiB of output", limit=MOST_OUTPUT >> 20
            )
        return self.fault

    def _family(self) -> list[psutil.Process]:
        """The bot and all that it has started, even in a session of their own."""
        found: dict[int, psutil.Process] = {}
        for pid in sorted(set(psutil.pids()) - self._older):
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                kin = (
                    pid == self.process.pid
                    or process.ppid() in found
                    or process.environ().get(_MARK) == self._mark
                )
                if kin and process.status() != psutil.STATUS_ZOMBIE:
                    found[pid] = process
        return list(found.values())

    def _kill(self) -> None:
        family = self._family()
        with suppress(OSError, AttributeError):  # Windows has no process groups of this kind
            os.killpg(self.process.pid, signal.SIGKILL)
        for process in family:
            with suppress(psutil.Error):
                process.kill()

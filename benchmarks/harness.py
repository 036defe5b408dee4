"""What the benchmarks share: a result, and a program in a pseudo-terminal."""

import fcntl
import gc
import os
import pty
import select
import struct
import subprocess
import termios
import time
from collections.abc import Callable
from timeit import timeit
from typing import NamedTuple

import psutil

#: A program that is told that the terminal has synchronised output ends each frame with this.
END_OF_FRAME = b"\x1b[?2026l"
_SYNCHRONISED_OUTPUT = b"\x1b[?2026;2$y"

#: The rules of a walk that nothing interrupts.
CAREFREE = 'edition = 2\nbase = "normal"\nmap = {monsters = 0, mazes = 0}\nstep = {sp = 0, hunger = 0}\n'


class Result(NamedTuple):
    name: str
    figure: float
    limit: float
    detail: str
    at_least: bool = False

    @classmethod
    def of(cls, name: str, seconds: float, yardstick: float, limit: float) -> "Result":
        return cls(
            name, seconds / yardstick, limit, f"{seconds * 1000:.4g} ms against {yardstick * 1000:.4g} ms"
        )


def quickest(*tasks: Callable[[], object], rounds: int = 5) -> list[float]:
    """The best time of each. They take turns, to share any noise."""
    times = [[timeit(task, gc.enable, number=1) for task in tasks] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


class Program:
    def __init__(self, command: list[str]) -> None:
        self._master, slave = pty.openpty()
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        environment = os.environ | {
            "TERM": "xterm-256color",
            "COLORTERM": "truecolor",
            "COLUMNS": "80",
            "LINES": "24",
        }
        self.started = time.perf_counter()
        self.process = subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave, env=environment)
        os.close(slave)

    def __enter__(self) -> "Program":
        return self

    def __exit__(self, *error: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._master)

    def read_until(self, marker: bytes, patience: float = 30) -> float:
        """The time at which the marker appears."""
        output = b""
        while marker not in output:
            if not select.select([self._master], [], [], patience)[0]:
                raise TimeoutError(f"waited for {marker!r}, and saw {output[-300:]!r}")
            output += os.read(self._master, 1 << 16)
        return time.perf_counter()

    def drain(self, quiet: float) -> None:
        """Read until there has been no output for so many seconds."""
        while select.select([self._master], [], [], quiet)[0]:
            os.read(self._master, 1 << 16)

    def mark_frames(self) -> None:
        self.send(_SYNCHRONISED_OUTPUT)
        self.drain(0.5)

    def send(self, keys: bytes) -> float:
        os.write(self._master, keys)
        return time.perf_counter()

    def share_of_a_core(self, seconds: float) -> float:
        """The processor time that the program uses in so many seconds, as a share of them."""
        process, start = psutil.Process(self.process.pid), time.perf_counter()
        before = sum(process.cpu_times()[:2])
        while (left := start + seconds - time.perf_counter()) > 0:
            if select.select([self._master], [], [], left)[0]:
                os.read(self._master, 1 << 16)
        return (sum(process.cpu_times()[:2]) - before) / (time.perf_counter() - start)

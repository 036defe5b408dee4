"""Holds a bot to its limits of time, memory, output and disk, and leaves nothing of it behind."""

import os
import re
import select
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Collection, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

import psutil
from msgspec import Struct

from fission.contest.bots import Launch
from fission.contest.cores import SharedCore
from fission.contest.process_tree import Member, ProcessTree
from fission.contest.sandbox.trials import check_confinement
from fission.core.problems import Message, message
from fission.files.text import is_file

MOST_OUTPUT, LOG_KEPT = 16 * 2**20, 2**20
MOST_SCRATCH, MOST_SCRATCH_FILES = 64 * 2**20, 10_000

_LOOK_SECONDS = 0.05
#: Of a longer time between two looks, the rest is not the bot's: the contest was suspended.
_LONGEST_LOOK = 1
#: A bot that is still running after so long is thinking more than talking, and gets every core.
_SHARED_SECONDS = 0.5
#: However busy the machine is, a run ends after so many times its limit.
_MOST_STRETCH = 10
#: Before it becomes the bot, a launcher may run so many processes at once, for so long.
_LAUNCH_PROCESSES, _LAUNCH_SECONDS = 8, 1
_JAVA_GREETING = re.compile(rb"Picked up JAVA_TOOL_OPTIONS: .*\n")


class Limits(Struct, frozen=True):
    seconds: float = 10
    megabytes: int = 512
    wrap: list[str] = []  # a command to run each bot under


class Guard:
    def __init__(
        self, launch: Launch, limits: Limits, *, may_be_launcher: bool, cores: Collection[int] = ()
    ) -> None:
        """Start the bot, on one of `cores` if any are given.

        Raises `OSError` if it does not start, and `BadInput` if it cannot be confined.
        """
        self.fault: Message | None = None
        self.writing = False  # set by whoever is sending the bot a line
        self.log = b""
        self._limits = limits
        self._may_hold_back = not launch.flushes  # until its first command is heard
        self._launching = may_be_launcher or bool(limits.wrap)
        self._work_of_launcher = 0
        self._output = tempfile.TemporaryFile()  # noqa: SIM115
        self._done = threading.Event()
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        wrap = [
            str(Path(word).absolute()) if launch.folder and is_file(word) else word for word in limits.wrap
        ]
        if launch.rights:
            check_confinement(*wrap)
        settings = _runtime_settings(limits, {} if launch.rights else os.environ)
        self._core = SharedCore()
        with ExitStack() as exits:
            exits.callback(self._core.free)
            if not wrap:  # which may have its own plans for the cores
                self._core.take(cores)
            self._tree = ProcessTree(wrap, launch, settings, self._output, exits)
            self._exits = exits.pop_all()
        self._started = time.monotonic()
        self.process = self._tree.head

    def __enter__(self) -> Self:
        self._watcher.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()
        self._tree.kill()
        self._watcher.join()
        self._exits.close()
        with self._output:
            self._output.seek(max(0, self._output.seek(0, os.SEEK_END) - LOG_KEPT))
            self.log = _JAVA_GREETING.sub(b"", self._output.read(LOG_KEPT), count=1)

    def launched(self) -> None:
        """The bot has spoken or gone, so that any child process from now on is its own."""
        self._may_hold_back = False
        if self._launching:
            self._work_of_launcher = self._tree.work_of_past_children(self._tree.members())
            self._launching = False

    def wait_for_exit(self, seconds: float) -> None:
        """`Popen.wait` alone would sleep ever longer between its looks."""
        if sys.platform == "linux":
            with (
                suppress(OSError, AttributeError),
                os.fdopen(os.pidfd_open(self.process.pid), "rb", 0) as ended,
            ):
                (watch := select.poll()).register(ended, select.POLLIN)
                watch.poll(seconds * 1000)
                return
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(seconds)

    def inspect(self) -> None:
        """Note the first limit that the bot has passed."""
        members = self._tree.members()
        if self._has_children(members):
            self._blame(message("it started a child process"))
        elif _memory_of(members) > self._limits.megabytes * 2**20:
            self._blame(message("it took more than {limit} MiB of memory", limit=self._limits.megabytes))
        elif os.fstat(self._output.fileno()).st_size > MOST_OUTPUT:
            self._blame(message("it printed more than {limit} MiB of output", limit=MOST_OUTPUT >> 20))
        elif self._tree.scratch and _is_overfull(self._tree.scratch):
            limits = {"count": MOST_SCRATCH_FILES, "size": MOST_SCRATCH >> 20}
            self._blame(message("it wrote more than {count} files or {size} MiB", **limits))

    def _watch(self) -> None:
        self._core.free_thread(threading.get_native_id())
        elapsed, looked, is_sharing = 0.0, self._started, True
        while not self._done.wait(_LOOK_SECONDS):
            self.inspect()
            before, looked = looked, time.monotonic()
            elapsed += min(looked - before, _LONGEST_LOOK)
            if is_sharing and elapsed > min(_SHARED_SECONDS, self._limits.seconds / 10):
                self._core.free(each.process for each in self._tree.members())
                is_sharing = False
            if elapsed > self._limits.seconds and not self._was_held_up(elapsed):
                self._blame(self._why_late())
            if self.fault:
                self._tree.kill()

    def _was_held_up(self, elapsed: float) -> bool:
        """Whether the bot is late only because the machine was busy with other things."""
        processes, limit, worked = [each.process for each in self._tree.members()], self._limits.seconds, 0.0
        for process in processes:
            with suppress(psutil.Error):
                worked += sum(process.cpu_times()[:2])
        return max(worked, elapsed - self._core.seconds_waited(processes), elapsed / _MOST_STRETCH) <= limit

    def _why_late(self) -> Message:
        seconds = self._limits.seconds
        if self.writing:
            return message("it does not read its input")
        if self._may_hold_back:
            return message(
                "it never sent a command: flush each line (the time limit is {seconds:g} s)", seconds=seconds
            )
        return message("it ran past the time limit of {seconds:g} s", seconds=seconds)

    def _blame(self, fault: Message) -> None:
        self.fault = self.fault or fault

    def _has_children(self, members: list[Member]) -> bool:
        tree = self._tree
        if not self._launching:
            return tree.has_children(members) or tree.work_of_past_children(members) > self._work_of_launcher
        excused = time.monotonic() - self._started < _LAUNCH_SECONDS and len(members) <= _LAUNCH_PROCESSES
        return not excused and tree.has_children(members)


def _runtime_settings(limits: Limits, inherited: Mapping[str, str]) -> dict[str, str]:
    """Left alone, Java and Node size their heaps by the machine, and let garbage pile up past the limit."""
    heap = limits.megabytes * 6 // 10
    ours = {
        "JAVA_TOOL_OPTIONS": f"-Xmx{heap}m -XX:ActiveProcessorCount=1 -XX:-UsePerfData",
        "NODE_OPTIONS": f"--max-old-space-size={heap}",
    }
    return {name: f"{flags} {inherited.get(name, '')}".strip() for name, flags in ours.items()}


def _is_overfull(scratch: Path) -> bool:
    """Measure without recursion, since a bot can nest folders to any depth."""
    folders, count, size = [str(scratch)], 0, 0
    while folders and count <= MOST_SCRATCH_FILES:
        with suppress(OSError), os.scandir(folders.pop()) as entries:
            for each in entries:
                count += 1
                if each.is_dir(follow_symlinks=False):
                    folders.append(each.path)
                elif not each.is_symlink():
                    size += each.stat(follow_symlinks=False).st_size
    return count > MOST_SCRATCH_FILES or size > MOST_SCRATCH


def _memory_of(members: list[Member]) -> int:
    total = 0
    for member in members:
        with suppress(psutil.Error):
            total += member.process.memory_info().rss
    return total

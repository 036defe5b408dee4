"""Runs the program: in this process, through pipes, or in a pseudo-terminal with a screen to read."""

import fcntl
import io
import json
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from collections import deque
from contextlib import chdir, contextmanager
from contextvars import copy_context
from unittest.mock import patch

import pyte

from fission.cli import main
from fission.files import stored
from fission.session.session import Session
from fission.ui.text import i18n, names
from tests.support.forks import Fork

FISSION = [sys.executable, "-m", "fission"]
PATIENCE = int(os.environ.get("TEST_PATIENCE", "60"))  # seconds
_EVERY_TERMINAL_IMPORTS = ("fission.cli", "fission.ui.screens.pages.playing", "fission.ui.terminal.app")


def run(*args, typed="", cwd=".", process=False, **options):
    """Run the command line in this process, or with `process` or an option of `subprocess` in a new one."""
    command = [*FISSION, *map(str, args)]
    if process or options:
        return subprocess.run(
            command, input=typed, capture_output=True, encoding="utf-8", timeout=PATIENCE, cwd=cwd, **options
        )
    streams = {"stdin": typed.encode(), "stdout": b"", "stderr": b""}
    streams = {name: io.TextIOWrapper(io.BytesIO(data), "utf-8") for name, data in streams.items()}
    with patch.multiple(sys, argv=command[2:], **streams), chdir(cwd), _as_a_new_process():
        try:
            copy_context().run(main)
            status = 0
        except SystemExit as leaving:
            status = leaving.code or 0
    for stream in streams.values():
        stream.seek(0)
    return subprocess.CompletedProcess(command, status, streams["stdout"].read(), streams["stderr"].read())


@contextmanager
def _as_a_new_process():
    """Keep what the program holds for the life of a process apart from the test's own."""
    language = {name: value for name, value in vars(i18n).items() if name.startswith("_") and name != "_"}
    with (
        patch.multiple(stored, _reported=set(), _untold=deque(), _waiting={}),
        patch.object(Session, "last_played", None),
        patch.dict(names._given_names, clear=True),
    ):
        i18n.use_content([])
        try:
            yield
        finally:
            vars(i18n).update(language)


@contextmanager
def started(*args, **options):
    """Yields the process, and kills it at the end. `Popen` alone would wait for ever for one that hangs."""
    command = [*FISSION, *map(str, args)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def until(holds, longest_pause=0.02):
    """The longer the wait has been, the less often it looks."""
    began = time.monotonic()
    while not holds():
        waited = time.monotonic() - began
        assert waited < PATIENCE
        time.sleep(min(0.02 + waited / 5, longest_pause))


def turns(*args, typed="", **options):
    result = run(*args, "--json", typed=typed, **options)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


class Terminal:
    def __init__(self, *args, command=None, size=(80, 24), cwd=None, **environment):
        """With a `command` or an `environment` the program starts afresh, and otherwise as a `Fork`."""
        self._master, self._slave = pty.openpty()
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self._text = ""
        self.output = b""
        self.resize(*size)
        self.modes_before = self.modes()
        env = {key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES")}
        env |= {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | environment
        if command or environment:
            self.process = subprocess.Popen(
                [*(command or FISSION), *map(str, args)],
                **dict.fromkeys(("stdin", "stdout", "stderr"), self._slave),
                cwd=cwd,
                env=env,
                start_new_session=True,
                preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            )
        else:
            self.process = Fork(_EVERY_TERMINAL_IMPORTS, args, [self._slave] * 3, env, cwd)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        for descriptor in filter(None, (self._master, self._slave)):
            os.close(descriptor)
        self._master = self._slave = None

    def modes(self):
        return termios.tcgetattr(self._master)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def send(self, keys):
        os.write(self._master, keys.encode())

    def read(self, seconds=0.05):
        """Take in output until there has been none for so long."""
        while select.select([self._master], [], [], seconds)[0]:
            data = os.read(self._master, 65536)
            self.output += data
            self._stream.feed(data)
            seconds = min(seconds, 0.01)

    @property
    def text(self):
        if self.screen.dirty:
            self._text = "\n".join(self.screen.display)
            self.screen.dirty.clear()
        return self._text

    def wait_until(self, holds):
        deadline = time.monotonic() + PATIENCE
        while not holds(self.text):
            assert time.monotonic() < deadline, self.text
            self.read()
        return self.text

    def wait_for(self, text):
        return self.wait_until(lambda screen: text in screen)

    def finish(self):
        """The exit status."""
        self.wait_until(lambda screen: self.process.poll() is not None)
        self.read()
        return self.process.returncode

"""Runs the real program: through pipes, or in a pseudo-terminal with a screen to read."""

import fcntl
import json
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from contextlib import contextmanager

import pyte

FISSION = [sys.executable, "-m", "fission"]
PATIENCE = int(os.environ.get("TEST_PATIENCE", "60"))  # seconds


def run(*args, typed="", **options):
    command = [*FISSION, *map(str, args)]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", timeout=PATIENCE, **options
    )


@contextmanager
def started(*args, **options):
    """Yields the process, and kills it at the end. `Popen` alone would wait for ever for one that hangs."""
    command = [*FISSION, *map(str, args)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def until(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def turns(*args, typed=""):
    result = run(*args, "--json", typed=typed)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


class Terminal:
    def __init__(self, *args, command=FISSION, size=(80, 24), cwd=None, **environment):
        self._master, self._slave = pty.openpty()
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.resize(*size)
        self.modes_before = self.modes()
        self.process = subprocess.Popen(
            [*command, *map(str, args)],
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            cwd=cwd,
            env={key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES")}
            | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
            | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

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
        return "\n".join(self.screen.display)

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

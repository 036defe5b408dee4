"""Starts the program in a process of its own, forked from one that has already done its slowest imports.

Run as a script, this file is that parent. Its arguments are the modules to import, and its input is a socket.
"""

import atexit
import fcntl
import gc
import importlib
import json
import os
import runpy
import signal
import socket
import subprocess
import sys
import termios
import time
from functools import cache


class Fork:
    """As much of `subprocess.Popen` as the tests use. `streams` are the three standard descriptors."""

    def __init__(self, imported, args, streams, env, cwd=None):
        self._parent = _parent(imported)
        self.returncode = None
        start = {"args": list(map(str, args)), "env": dict(env), "cwd": os.path.realpath(cwd or ".")}
        self.pid = self._ask(start, streams)

    def _ask(self, request, descriptors=()):
        socket.send_fds(self._parent, [json.dumps(request).encode()], descriptors)
        return json.loads(self._parent.recv(99))

    def poll(self):
        if self.returncode is None:
            self.returncode = self._ask({"poll": self.pid})
        return self.returncode

    def wait(self, seconds=60):
        deadline = time.monotonic() + seconds
        while self.poll() is None:
            assert time.monotonic() < deadline, "the program does not end"
            time.sleep(0.02)
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:  # so it has not been reaped, and the id is still its own
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


@cache
def _parent(imported):
    ours, theirs = socket.socketpair()
    with theirs:
        pipes = {"stdin": theirs, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = subprocess.Popen([sys.executable, "-P", __file__, *imported], **pipes)
    atexit.register(process.communicate)
    atexit.register(ours.shutdown, socket.SHUT_RDWR)
    assert ours.recv(1), process.stderr.read().decode()
    return ours


def _answer_until_forked():
    """Returns only in a child, with its request and its streams."""
    with socket.socket(fileno=os.dup(0)) as tests:
        tests.send(b".")  # ready
        while True:
            data, streams, *_ = socket.recv_fds(tests, 2**20, 3)
            if not data:
                sys.exit()
            if "poll" in (request := json.loads(data)):
                ended, status = os.waitpid(request["poll"], os.WNOHANG)
                answer = os.waitstatus_to_exitcode(status) if ended else None
            elif not (answer := os.fork()):
                return request, streams
            for stream in streams:
                os.close(stream)
            tests.send(json.dumps(answer).encode())


def _become_the_program(request, streams):
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    if os.isatty(0):
        os.setsid()
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
        sys.stdout.reconfigure(line_buffering=True)
    os.chdir(request["cwd"])
    os.environ.clear()
    os.environ.update(request["env"])
    sys.argv[1:] = request["args"]
    runpy.run_module("fission", run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    gc.disable()
    for name in sys.argv[1:]:
        importlib.import_module(name)
    gc.freeze()
    gc.enable()
    _become_the_program(*_answer_until_forked())

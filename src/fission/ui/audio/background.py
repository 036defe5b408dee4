"""A speaker in a process of its own, so that the terminal never waits for pygame, a device or a decoder.

A thread would not do: sound libraries write to standard error, on which the terminal is drawn.
"""

import os
import pickle
import queue
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from fission.core.sounds import Play
from fission.ui.audio.clips import Clip
from fission.ui.audio.volumes import Volumes

#: A method of `Speaker` with its arguments. None is the end.
_Calls = queue.SimpleQueue[tuple[str, tuple[object, ...]] | None]
_PUMP_SECONDS = 0.01


class BackgroundSpeaker:
    """The process ends with this one, or at once if there is no device."""

    def __init__(self, volumes: Volumes) -> None:
        self._calls = _Calls()
        self._listening = os.environ.get("SDL_AUDIODRIVER") != "dummy"  # which is how SDL is silenced
        self.set_volume(volumes)
        if self._listening:
            threading.Thread(target=self._send, daemon=True).start()

    def _send(self) -> None:
        command, nowhere = [sys.executable, "-P", "-m", __name__], subprocess.DEVNULL
        with (
            suppress(OSError),
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere) as process,
        ):
            assert process.stdin
            for call in iter(self._calls.get, None):
                pickle.dump(call, process.stdin)
                process.stdin.flush()
        self._listening = False

    def _call(self, method: str, *arguments: object) -> None:
        if self._listening:
            self._calls.put((method, arguments))

    def set_volume(self, volumes: Volumes) -> None:
        self._call("set_volume", volumes)

    def play(self, order: Play, clips: list[Clip]) -> list[Path]:
        self._call("play", order, clips)
        return []

    def pump(self) -> bool:
        return False  # the process does that

    def stop(self) -> None:
        self._call("stop")

    def blip(self) -> None:
        self._call("blip")


def _receive(calls: _Calls) -> None:
    """The input is a pipe from the game that started this process."""
    try:
        with open(0, "rb", closefd=False) as pipe, suppress(EOFError):  # Python wants sys.stdin as it exits
            while True:
                calls.put(pickle.load(pipe))
    finally:
        calls.put(None)


def _main() -> None:
    from fission.ui.audio.speaker import Speaker  # which loads pygame

    calls, speaker = _Calls(), Speaker(Volumes(0))
    threading.Thread(target=_receive, args=[calls], daemon=True).start()
    while speaker.works:
        with suppress(queue.Empty):
            if not (call := calls.get(timeout=_PUMP_SECONDS if speaker.pump() else None)):
                return
            getattr(speaker, call[0])(*call[1])


if __name__ == "__main__":
    _main()

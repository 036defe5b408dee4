"""Runs the page's game in a process of its own: a request on each line of the input, and a frame for each."""

import queue
import sys
import threading
import time
from contextlib import suppress

import msgspec

from fission.core.signals import on_stop
from fission.session.timing import IDLE_SECONDS
from fission.ui.browser.app import App
from fission.ui.browser.messages import Idled, Request, Ticked


def run(app: App) -> None:
    """Answer requests until the input ends or a signal comes, and then save the game."""
    requests: queue.SimpleQueue[Request | None] = queue.SimpleQueue()
    threading.Thread(target=_read, args=[requests], daemon=True).start()
    interval, next_tick, next_idle = None, 0.0, time.monotonic() + IDLE_SECONDS
    try:
        with on_stop(lambda: requests.put(None)):
            while True:
                due = min(next_tick, next_idle) if interval else next_idle
                try:
                    request = requests.get(timeout=max(0, due - time.monotonic()))
                except queue.Empty:
                    request = Idled() if due == next_idle else Ticked()
                if request is None:
                    return
                frame, now = app.handle(request), time.monotonic()
                sys.stdout.buffer.write(msgspec.json.encode(frame) + b"\n")
                sys.stdout.buffer.flush()
                if isinstance(request, Idled):
                    next_idle = now + IDLE_SECONDS
                if frame.interval and frame.interval != interval:
                    next_tick = now + frame.interval
                elif frame.interval and isinstance(request, Ticked):
                    next_tick = max(now, next_tick + frame.interval)
                interval = frame.interval
    finally:
        app.tab.unwind()


def _read(requests: "queue.SimpleQueue[Request | None]") -> None:
    """Queue each line of the input. The lines come from a stranger's browser, so nonsense is dropped."""
    decoder = msgspec.json.Decoder(Request)
    with open(0, "rb", closefd=False) as lines:  # not sys.stdin, whose lock Python wants as it exits
        for line in lines:
            with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
                requests.put(decoder.decode(line))
    requests.put(None)

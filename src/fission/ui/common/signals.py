"""The signals that ask the program to stop: Ctrl-C, a polite kill, and a terminal that has closed."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_STOPPING = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def on_stop(stop: Callable[[], None]) -> Iterator[None]:
    """Within the block, each of them calls `stop`, between any two steps of the main thread."""
    with ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            for number in _STOPPING:
                undo.callback(signal.signal, number, signal.signal(number, lambda *_: stop()))
        yield

"""The signals that ask the program to stop: Ctrl-C, a polite kill, and a terminal that has closed."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from fission.core.signals import ENDING_SIGNALS


@contextmanager
def on_stop(stop: Callable[[], None]) -> Iterator[None]:
    """Within the block, each of them calls `stop`, between any two steps of the main thread."""
    with ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, *ENDING_SIGNALS):
                undo.callback(signal.signal, number, signal.signal(number, lambda *_: stop()))
        yield

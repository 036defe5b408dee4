"""The signals other than Ctrl-C that ask a process to end: a polite kill, and a terminal that has closed."""

import signal

#: Windows has no SIGHUP.
ENDING_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]

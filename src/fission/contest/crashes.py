"""Says why a bot stopped, from its exit status and the end of its log."""

import re
import signal

from fission.core.problems import Message, message

_END = 8000  # bytes
#: How Java and Node name an error. Python's is the last line.
_CAUSE = re.compile(r'^Exception in thread "[^"\n]*" (.+)|^(\w*Error\b.*)(?=\n +at )', re.MULTILINE)
_PYTHON_FRAME = re.compile(r'^ +File "(?!<|.*/lib/python)(?:.*/)?(.+)", line (\d+)', re.MULTILINE)
_OTHER_FRAME = re.compile(r"^(?!\s+at java\.).*?[(/]([^(/\n]+\.(?:java|[cm]?js)):(\d+)", re.MULTILINE)
_CLIENTS = ("client.py", "cave.js", "Cave.java")


def why_it_stopped(status: int | None, log: bytes) -> Message:
    if not status:
        return message("it stopped without leaving")
    crashed = message("it crashed with status {status}", status=status)
    end = log[-_END:].decode(errors="replace").rstrip()
    named = ["".join(each) for each in _CAUSE.findall(end)]
    last_words = (named[-1] if named else end.rpartition("\n")[2]).strip()[:200]
    # An abort says why in the log. After any other signal, the log's last line is only what came before.
    if -status in signal.valid_signals() and not (-status == signal.SIGABRT and last_words):
        cause = signal.strsignal(-status)
    else:
        frames = [*reversed(_PYTHON_FRAME.findall(end)), *_OTHER_FRAME.findall(end)]
        cause = last_words + next((f" ({file}:{line})" for file, line in frames if file not in _CLIENTS), "")
    return message("{key}: {trouble}", key=crashed, trouble=cause) if cause else crashed

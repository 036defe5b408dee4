"""Textual's driver for Linux and macOS, with two changes."""

import sys
from typing import Any

from textual.drivers.linux_driver import LinuxDriver


class PosixDriver(LinuxDriver):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._file = sys.__stdout__  # and not standard error, which may have been sent to a log
        self._holds_terminal = False

    def start_application_mode(self) -> None:
        """SIGSTOP cannot be caught, so a process that it stopped goes on without having let go."""
        if self._holds_terminal:
            self.suspend_application_mode()
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self._holds_terminal = True

    def stop_application_mode(self) -> None:
        self._holds_terminal = False
        super().stop_application_mode()

"""Tells the machine's faults from an entrant's. The first stop a contest, and only the second score 0."""

import errno
import os
import shutil
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from msgspec.structs import replace

from fission.contest.bots import Bot, Launch
from fission.contest.compiler import BrokenEntry, failed_trial
from fission.contest.guard import Guard, Limits
from fission.contest.sources import Kind
from fission.core.problems import BadInput, bad_input, message
from fission.core.signals import signals_held
from fission.files.folders import cache_folder

_TRIAL_SECONDS = 60
_LEAST_ROOM = 2**20
#: Why the system may refuse to start a file, where the file is to blame.
_BAD_PROGRAM = (errno.ENOEXEC, errno.ENOENT, errno.EACCES, errno.ENOTDIR, errno.ELOOP, errno.ENAMETOOLONG)
_EMPTY_JAVA = b"class Trial { public static void main(String[] words) {} }"
#: What a runtime is given, to start and do nothing.
_IDLE: dict[Kind, list[str]] = {"python": ["-c", ""], "javascript": ["-e", "0"], "jar": ["-version"]}

_passed: set[tuple[str, ...]] = set()


def trouble(bot: Bot, reason: object) -> BadInput:
    return bad_input(bot.name, None, message("this machine could not run it: {reason}", reason=reason))


def check_refusal(bot: Bot, launch: Launch, error: OSError) -> None:
    """Raise `BadInput` unless the entrant's own program is why a bot did not start."""
    program = launch.words[0]
    if bot.kind != "command" or error.filename != program or error.errno not in _BAD_PROGRAM:
        raise trouble(bot, error) from None
    with suppress(OSError, AttributeError):  # only Linux has the flag
        if os.statvfs(program).f_flag & os.ST_NOEXEC:
            raise trouble(bot, error) from None


def check_room(bot: Bot) -> None:
    """Raise `BadInput` if a bot that has gone had no room for its log or its files."""
    for folder in (tempfile.gettempdir(), cache_folder()):
        with suppress(OSError):
            if shutil.disk_usage(folder).free < _LEAST_ROOM:
                raise trouble(bot, f"{folder}: {os.strerror(errno.ENOSPC)}")


def kills_for_memory() -> int:
    """How many processes Linux has killed because memory ran out."""
    with suppress(OSError, IndexError):
        return int(Path("/proc/vmstat").read_bytes().split(b"\noom_kill ")[1].split()[0])
    return 0


def check_runtime(bot: Bot, launch: Launch, limits: Limits) -> None:
    """Raise `BadInput` if a program that does nothing fails too, in this bot's language and limits."""
    if bot.kind == "java":
        files = {"Trial.java": _EMPTY_JAVA}
        idle = replace(bot, words=[*files], files=files, places={"Trial.java": "Trial.java"}, extras={})
        try:
            launch = replace(idle, home=".", shipped=True).launch()
        except BrokenEntry as error:
            raise failed_trial(bot.name, "javac", str(error)) from None
    elif bot.kind in _IDLE:
        launch = launch._replace(words=[launch.words[0], *_IDLE[bot.kind]])
    elif limits.wrap:
        launch = launch._replace(words=["/bin/sh", "-c", ":"])
    else:
        return
    if (terms := (*launch.words, repr(limits), repr(bool(launch.rights)))) in _passed:
        return
    with ExitStack() as running:
        with signals_held():
            guard = running.enter_context(
                Guard(launch, replace(limits, seconds=_TRIAL_SECONDS), may_be_launcher=True)
            )
        said = guard.process.communicate()[0]
        with signals_held():
            running.close()
    if guard.process.returncode:
        output = guard.fault.render() if guard.fault else (said + guard.log).decode(errors="replace")
        raise failed_trial(bot.name, [*limits.wrap, *launch.words][0], output)
    _passed.add(terms)

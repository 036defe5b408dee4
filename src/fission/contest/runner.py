"""One bot in one cave."""

import signal
import subprocess
from collections.abc import Callable
from contextlib import ExitStack, suppress

from msgspec import Struct
from msgspec.structs import asdict, replace

from fission.cave.game import Score
from fission.contest.bots import Bot
from fission.contest.compiler import DoesNotCompile
from fission.contest.guard import Guard, Limits
from fission.contest.protocol import Referee
from fission.core.problems import Message, message
from fission.core.signals import signals_held
from fission.core.text import printable
from fission.modes.cave.descriptor import CaveSetup
from fission.session.replays import replay_of

_LONGEST_LINE = 200
#: After the run, a bot has so many seconds to write the end of its log.
_LAST_WORDS = 0.2
#: One that has closed its output has so many to end, so that a crash is told as one on a busy machine too.
_EXIT_SECONDS = 1


class Result(Score, frozen=True):
    fault: str | None


class Run(Struct, frozen=True):
    result: Result
    log: bytes
    replay: bytes


def run_bot(bot: Bot, setup: CaveSetup, limits: Limits, translate: Callable[[str], str] = str) -> Run:
    """Whatever the bot does, this returns. Raises `BadInput` if this machine is not fit to run it."""
    referee = Referee(setup.start())
    try:
        fault, log = _supervise(bot, referee, limits)
    except DoesNotCompile as error:
        fault, log = message("{trouble}", trouble=error.problems[0].render(translate)), str(error).encode()
    except OSError as error:
        fault, log = message("it could not be started: {reason}", reason=error.strerror or error), b""
    score = replace(referee.game.score(), score=0, raw_score=0.0) if fault else referee.game.score()
    result = Result(**asdict(score), fault=printable(fault.render(translate)) if fault else None)
    return Run(result, log, replay_of(setup, referee.commands, referee.game))


def _supervise(bot: Bot, referee: Referee, limits: Limits) -> tuple[Message | None, bytes]:
    """Returns the bot's fault, and its log. Ctrl-C waits while the bot is being started or cleared away."""
    command = bot.command()
    with ExitStack() as running:
        with signals_held():
            guard = running.enter_context(Guard(command, limits, may_be_launcher=bot.kind == "command"))
        _converse(guard, referee)
        guard.inspect()
        fault = referee.fault or guard.fault
        _dismiss(guard, referee)
        with signals_held(), running:
            if not fault:
                with suppress(subprocess.TimeoutExpired):
                    guard.process.wait(_LAST_WORDS if referee.game.outcome else _EXIT_SECONDS)
            status = None if guard.fault else guard.process.poll()
    if not (fault or referee.game.outcome):
        fault = _why_it_stopped(status, guard.log)
    return fault, guard.log


def _converse(guard: Guard, referee: Referee) -> None:
    """The guard ends any wait by killing the bot."""
    replies, commands = guard.process.stdin, guard.process.stdout
    assert replies
    assert commands
    while not (referee.game.outcome or referee.fault):
        guard.writing = True
        with suppress(OSError):  # it has gone, but what it wrote before that still counts
            replies.write(referee.line().encode())
            replies.flush()
        guard.writing = False
        line = commands.readline(_LONGEST_LINE)
        guard.launched()
        if not line or guard.fault:
            return
        referee.hear(line.decode(errors="replace"))


def _dismiss(guard: Guard, referee: Referee) -> None:
    replies = guard.process.stdin
    assert replies
    with suppress(OSError):
        if referee.game.score().alive:
            replies.write(referee.line().encode())
        replies.close()


def _why_it_stopped(status: int | None, log: bytes) -> Message:
    if not status:
        return message("it stopped without leaving")
    crashed = message("it crashed with status {status}", status=status)
    last_line = log.decode(errors="replace").rstrip().rpartition("\n")[2].strip()[:200]
    # An abort says why in the log. After any other signal, the log's last line is only what came before.
    by_signal = -status in signal.valid_signals() and not (-status == signal.SIGABRT and last_line)
    cause = signal.strsignal(-status) if by_signal else last_line
    return message("{key}: {trouble}", key=crashed, trouble=cause) if cause else crashed

"""One bot in one cave."""

import subprocess
from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import asdict, replace

from fission.cave.game import Score
from fission.contest.bots import Bot
from fission.contest.guard import Guard, Limits
from fission.contest.protocol import Referee
from fission.core.problems import BadInput, Message, message
from fission.core.text import printable
from fission.storage.replays import replay_of
from fission.storage.setups import CaveSetup

_LONGEST_LINE = 200
#: After the run, a bot has so many seconds to write the end of its log.
_LAST_WORDS = 0.2


class Result(Score, frozen=True):
    fault: str | None


class Run(Struct, frozen=True):
    result: Result
    log: bytes
    replay: bytes


def run_bot(bot: Bot, setup: CaveSetup, limits: Limits, translate: Callable[[str], str] = str) -> Run:
    """Whatever the bot does, this returns."""
    referee, log = Referee(setup.start()), b""
    try:
        with Guard(bot.command(), limits) as guard:
            _converse(guard, referee)
            guard.inspect()
            _dismiss(guard, referee)
            fault = referee.fault or guard.fault
            if not fault:
                with suppress(subprocess.TimeoutExpired):
                    guard.process.wait(_LAST_WORDS)
            status = guard.process.poll()
        log = guard.log
        if not (fault or referee.game.outcome):
            fault = _why_it_stopped(status, log)
    except BadInput as error:
        log = str(error).encode()
        fault = message("{trouble}", trouble=error.problems[0].render(translate))
    except OSError as error:
        fault = message("it could not be started: {reason}", reason=error.strerror or error)
    score = replace(referee.game.score(), score=0, raw_score=0.0) if fault else referee.game.score()
    result = Result(**asdict(score), fault=printable(fault.render(translate)) if fault else None)
    return Run(result, log, replay_of(setup, referee.commands, referee.game))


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
        if not (line := commands.readline(_LONGEST_LINE)) or guard.fault:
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
    last = log.decode(errors="replace").strip().rpartition("\n")[2][:200]
    crashed = message("it crashed with status {status}", status=status)
    return message("{key}: {trouble}", key=crashed, trouble=last) if last else crashed

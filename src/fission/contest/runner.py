"""One bot in one cave."""

import os
from collections.abc import Callable, Collection
from contextlib import ExitStack, suppress
from errno import ENOMEM
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from fission.cave.game import FellInHole, Score
from fission.contest import machine
from fission.contest.bots import Bot, Launch
from fission.contest.compiler import BrokenEntry
from fission.contest.crashes import why_it_stopped
from fission.contest.guard import Guard, Limits
from fission.contest.protocol import Referee
from fission.contest.tracks import Track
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
_KILLED = -9


class Result(Score, frozen=True):
    fault: str | None
    #: A step without air, or a fall without enough to climb out. Older journals do not say.
    death: Literal["air", "fall"] | None = None


class Run(Struct, frozen=True):
    result: Result
    log: bytes
    replay: bytes
    track: str


def run_bot(
    bot: Bot,
    setup: CaveSetup,
    limits: Limits,
    translate: Callable[[str], str] = str,
    cores: Collection[int] = (),
) -> Run:
    """Play one cave. A bot's failure is a fault in the result. Raises `BadInput` if this machine is unfit."""
    referee = Referee(setup.start())
    track = Track(referee.game)
    try:
        fault, log = _supervise(bot, referee, limits, cores)
    except BrokenEntry as error:
        fault = message("{trouble}", trouble=error.problems[0].render(translate))
        log = str(error).encode(errors="replace")
    score = replace(referee.game.score(), score=0, raw_score=0.0) if fault else referee.game.score()
    fell = any(isinstance(each, FellInHole) for each in referee.last_events)
    result = Result(
        **asdict(score),
        fault=printable(fault.render(translate)) if fault else None,
        death=None if score.alive else "fall" if fell else "air",
    )
    return Run(result, log, replay_of(setup, referee.commands, referee.game), track.packed(log))


def _supervise(
    bot: Bot, referee: Referee, limits: Limits, cores: Collection[int]
) -> tuple[Message | None, bytes]:
    """Returns the bot's fault, and its log. Raises `BadInput` if the fault is the machine's."""
    launch = bot.launch()
    try:
        fault, log = _play(bot, launch, referee, limits, cores)
        if fault and not referee.has_heard:
            machine.check_runtime(bot, launch, limits)
    except OSError as error:
        machine.check_refusal(bot, launch, error)
        return message("it could not be started: {reason}", reason=error.strerror or error), b""
    return fault, log


def _play(
    bot: Bot, launch: Launch, referee: Referee, limits: Limits, cores: Collection[int]
) -> tuple[Message | None, bytes]:
    """Ctrl-C waits while the bot is being started or cleared away."""
    kills = machine.kills_for_memory()
    with ExitStack() as running:
        with signals_held():
            guard = running.enter_context(
                Guard(launch, limits, may_be_launcher=bot.kind == "command", cores=cores)
            )
        _converse(guard, referee)
        guard.inspect()
        fault = referee.fault or guard.fault
        _dismiss(guard, referee)
        with signals_held(), running:
            if not fault:
                guard.wait_for_exit(_LAST_WORDS if referee.game.outcome else _EXIT_SECONDS)
            status = None if guard.fault else guard.process.poll()
    if not (fault or referee.game.outcome):
        if status == _KILLED and machine.kills_for_memory() > kills:
            raise machine.trouble(bot, os.strerror(ENOMEM))
        machine.check_room(bot)
        fault = why_it_stopped(status, guard.log)
    return fault, guard.log


def _converse(guard: Guard, referee: Referee) -> None:
    """Trade lines with the bot until its run is over. The guard ends any wait by killing the bot."""
    replies, commands = guard.process.stdin, guard.process.stdout
    assert replies
    assert commands
    while not (referee.game.outcome or referee.fault):
        guard.writing = True
        try:  # noqa: SIM105 (`suppress` is slow for every step)
            os.write(replies.fileno(), referee.line().encode())
        except OSError:
            pass  # it has gone, but what it wrote before that still counts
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

"""`fission cave` and its commands."""

import math
import os
import shlex
import shutil
import signal
import sys
from functools import partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fission.cli import options
from fission.cli.launch import launch, watch_replay
from fission.cli.output import remark, until_pipe_closes
from fission.ui.common.i18n import _

if TYPE_CHECKING:
    from fission.contest.guard import Limits
    from fission.storage.caves import CavePlan


def _positive(context: click.Context, option: click.Parameter, value: float) -> float:
    most = 100 if option.name == "oxygen" else 86_400
    if not (math.isfinite(value) and 0 < value <= most):
        raise click.BadParameter(f"it must be above 0, and {most} at most")
    return value


def planned(command: options.Callback) -> options.Callback:
    """Adds the options that describe a cave. The command gets the result as `plan`."""

    @click.option(
        "--size",
        type=click.Choice(["small", "medium", "large", "extra-large"]),
        default="medium",
        show_default=True,
    )
    @click.option(
        "--complexity",
        type=click.Choice(["simple", "fair", "complex", "extra-complex"]),
        default="fair",
        show_default=True,
    )
    @click.option(
        "--oxygen", type=float, default=1, callback=_positive, metavar="FACTOR", help="Scales the oxygen."
    )
    @click.option("--map", "drawn", type=Path, metavar="FILE", help="A cave as `show` prints it.")
    @wraps(command)
    def with_plan(size: Any, complexity: Any, oxygen: float, drawn: Path | None, **others: Any) -> None:
        from fission.storage.caves import CavePlan, Factor, read_map

        command(
            plan=CavePlan(
                size, complexity, Factor(round(oxygen * Factor.PARTS)), read_map(drawn) if drawn else None
            ),
            **others,
        )

    return with_plan


def limited(command: options.Callback) -> options.Callback:
    """Adds the options that hold a bot in check. The command gets the result as `limits`."""

    @click.option(
        "--time-limit",
        type=float,
        default=10,
        callback=_positive,
        metavar="SECONDS",
        help="For each run; 10 by default.",
    )
    @click.option(
        "--memory-limit", type=click.IntRange(16), default=512, metavar="MIB", help="512 by default."
    )
    @click.option(
        "--wrap", default="", metavar="CMD", help="Run each bot under this command, such as a sandbox."
    )
    @wraps(command)
    def with_limits(time_limit: float, memory_limit: int, wrap: str, **others: Any) -> None:
        from fission.contest.guard import Limits

        try:
            words = shlex.split(wrap)
        except ValueError as error:
            raise click.BadParameter(str(error), param_hint="--wrap") from None
        if words and not others.get("scheduler") and not shutil.which(words[0]):
            raise click.BadParameter(f"there is no command {words[0]}", param_hint="--wrap")
        for name in ("SIGTERM", "SIGHUP"):  # so that the bots are cleared away as after Ctrl-C
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), signal.default_int_handler)
        command(limits=Limits(time_limit, memory_limit, words), **others)

    return with_limits


@click.group(epilog="Example: fission cave run frontier --watch")
def cave() -> None:
    """Explore a cave by hand or by bot, and run contests."""


@cave.command(epilog="Example: fission cave play --size small")
@planned
@options.played
def play(plan: "CavePlan", seed: int | None, record: Path | None, display: options.Display) -> None:
    """Explore by hand."""
    from fission.storage.setups import CaveSetup
    from fission.storage.sitting import Sitting

    launch(Sitting.new(CaveSetup.choose(seed, plan)), display, record)


@cave.command(epilog="Example: fission cave show --seed 7 > seven.txt")
@planned
@options.seed
@options.lang
@options.as_json
def show(plan: "CavePlan", seed: int | None, lang: str | None, as_json: bool) -> None:
    """Print the private view: the whole cave, with its gold."""
    from fission.cave.private_view import draw
    from fission.storage.setups import CaveSetup
    from fission.ui.plain.lines import say
    from fission.ui.plain.protocol import send

    options.speak(lang)
    game = (setup := CaveSetup.choose(seed, plan)).start()
    rows, whole = draw(game.cave, game.cave.start), game.cave
    with until_pipe_closes:
        if as_json:
            figures = {
                "rows": whole.rows,
                "columns": whole.columns,
                "total_gold": len(whole.gold),
                "oxygen": game.full,
            }
            send({"seed": setup.seed, **figures, "entrance": whole.entrance, "map": rows})
        else:
            say(*rows)


@cave.command(epilog="Example: fission cave run bot.py --seed 7 --watch")
@click.argument("bot")
@click.option("--watch", is_flag=True, help="Show the run, with the pad beside the private view.")
@click.option(
    "--log", type=Path, metavar="FILE", help="Write what the bot prints here, and not to standard error."
)
@planned
@limited
@options.played
def run(
    bot: str,
    watch: bool,
    log: Path | None,
    plan: "CavePlan",
    limits: "Limits",
    seed: int | None,
    record: Path | None,
    display: options.Display,
) -> None:
    """Run one bot: random, thread, frontier, a .py, .cpp or .h file, or any command."""
    from msgspec.structs import asdict

    from fission.contest.bots import Bot
    from fission.contest.runner import run_bot
    from fission.core.text import printable
    from fission.storage.files import write_atomically
    from fission.storage.replays import Replay, write_replay
    from fission.storage.setups import CaveSetup
    from fission.ui.common.cave_words import score_line
    from fission.ui.plain.lines import say
    from fission.ui.plain.protocol import send

    entrant, setup = Bot.named(bot), CaveSetup.choose(seed, plan)
    entrant.command()  # so that a compile error is told in full
    done = run_bot(entrant, setup, limits, _)
    if record:
        write_replay(record, done.replay)
    if watch and display.form == "terminal":
        watch_replay(Replay(Path(bot), done.replay.decode()), display)
    if log:
        write_atomically(log, done.log, keep_previous=False)
    else:
        remark(map(printable, done.log.decode(errors="replace").splitlines()[-200:]))
    result = done.result
    with until_pipe_closes:
        if display.form == "json":
            send(asdict(result) | {"seed": setup.seed})
        else:
            fate = [_("Fault: {reason}").format(reason=result.fault)] if result.fault else []
            say(
                *fate,
                *([] if result.alive else [_("There is no air left.")]),
                score_line(result),
                _("seed {seed}").format(seed=setup.seed),
            )


@cave.command(epilog="Example: fission cave contest frontier entries/*.py --caves 200 --out results")
@click.argument("bots", metavar="BOT...", nargs=-1, required=True)
@click.option("--caves", type=click.IntRange(1, 100_000), default=50, metavar="N", help="50 by default.")
@click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Local processes; one for each core by default."
)
@click.option("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster at this address.")
@click.option("--out", type=Path, metavar="DIR", help="Write the reports, logs and replays here.")
@planned
@limited
@options.seed
@options.lang
@options.as_json
def contest(
    bots: tuple[str, ...],
    caves: int,
    jobs: int | None,
    scheduler: str | None,
    out: Path | None,
    plan: "CavePlan",
    limits: "Limits",
    seed: int | None,
    lang: str | None,
    as_json: bool,
) -> None:
    """Rank bots on the same caves. The same command resumes an interrupted contest."""
    from fission.contest import pools
    from fission.contest.bots import Bot
    from fission.contest.tournament import Contest, Pool
    from fission.ui.plain import contest as reports
    from fission.ui.plain.lines import progress_bar
    from fission.ui.plain.protocol import send

    if jobs and scheduler:
        raise click.UsageError("choose one of --jobs and --scheduler")
    options.speak(lang)
    pool: Pool = partial(pools.locally, jobs=jobs or os.cpu_count() or 1)
    if scheduler:
        options.need_extra("cluster", "distributed")
        pool = partial(pools.on_cluster, address=scheduler)
    held = Contest([Bot.named(name) for name in bots], plan, caves, limits, seed, out)
    if done := held.total - len(held.tasks):
        remark([_("Resuming: {done} of {total} runs are done.").format(done=done, total=held.total)])
    try:
        with progress_bar(done, held.total) as advance:
            finish = held.run(pool, advance)
    except KeyboardInterrupt:
        remark([_("Interrupted. The same command resumes the contest.")])
        sys.exit(130)
    if out:
        reports.write_reports(finish, out)
    with until_pipe_closes:
        send(reports.as_data(finish)) if as_json else reports.tell_standings(finish)

"""`fission cave` and its commands."""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from fission.cli import options
from fission.cli.cave_options import bot_options, cave_options
from fission.cli.launch import launch, open_terminal
from fission.cli.output import print_result, remark, until_pipe_closes
from fission.ui.plain.lines import send
from fission.ui.text.i18n import _

if TYPE_CHECKING:
    from fission.contest.guard import Limits
    from fission.contest.ownership import Confinement
    from fission.contest.tournament import Pool
    from fission.modes.cave.mines import CavePlan

_LOG_LINES = 200


@click.group(epilog="Example: fission cave run frontier --watch")
def cave() -> None:
    """Explore a cave by hand or by bot, and run contests."""


@cave.command(epilog="Example: fission cave play --size small")
@cave_options
@options.played
def play(plan: "CavePlan", seed: int | None, display: options.Display) -> None:
    """Explore by hand."""
    from fission.modes.cave.descriptor import CaveSetup
    from fission.session.session import Session

    launch(Session.new(CaveSetup.choose(seed, plan)), display)


@cave.command(epilog="Example: fission cave show --seed 7 > seven.txt")
@cave_options
@options.seed
@options.in_language
@options.as_json
def show(plan: "CavePlan", seed: int | None, as_json: bool) -> None:
    """Print the private view: the whole cave, with its gold."""
    from fission.cave.private_view import draw
    from fission.modes.cave.descriptor import CaveSetup

    setup = CaveSetup.choose(seed, plan)
    cave = plan.cave(setup.seed)
    rows = draw(cave, cave.start)
    figures = {
        "seed": setup.seed,
        "rows": cave.rows,
        "columns": cave.columns,
        "total_gold": len(cave.gold),
        "oxygen": plan.oxygen_in(cave),
        "entrance": cave.entrance,
    }
    print_result(figures | {"map": rows}, rows, as_json=as_json)


@cave.command(epilog="Example: fission cave run bot.py --seed 7 --watch")
@click.argument("bot")
@click.option("--watch", is_flag=True, help="Show the run, with the pad beside the private view.")
@click.option(
    "--log", type=Path, metavar="FILE", help="Write what the bot prints here, and not to standard error."
)
@cave_options
@bot_options
@options.played
def run(
    bot: str,
    watch: bool,
    log: Path | None,
    plan: "CavePlan",
    limits: "Limits",
    confinement: "Confinement | None",
    seed: int | None,
    display: options.Display,
) -> None:
    """Run one bot: a built-in such as frontier or planner, an entry, or any command."""
    from msgspec.structs import asdict

    from fission.contest.bots import Bot
    from fission.contest.runner import run_bot
    from fission.files.inputs import guard_outputs, note_inputs
    from fission.files.writing import write_output
    from fission.modes.cave.descriptor import CaveSetup
    from fission.session.replays import Replay, write_replay
    from fission.ui.plain.contest import result_lines, withheld_from
    from fission.ui.plain.reports import show_replay

    entrant, setup = Bot.named(bot, confinement), CaveSetup.choose(seed, plan)
    note_inputs(map(Path, [*entrant.inputs, *limits.wrap]))
    guard_outputs(log, display.record)
    remark(withheld_from(entrant))
    entrant.launch()  # so that what is broken is told in full
    done = run_bot(entrant, setup, limits, _)
    if display.record:
        write_replay(display.record, done.replay)
    if log:
        write_output(log, done.log)
    with until_pipe_closes:
        if watch and display.form == "terminal":
            from fission.ui.screens.cave_run import RunPage

            replay = Replay(Path(bot), done.replay.decode())
            open_terminal(display, lambda shell: shell.push(RunPage(shell, replay, done.result.fault)))
        elif watch and display.form == "plain":
            show_replay(Replay(Path(bot), done.replay.decode()), as_json=False)
        if not log:
            remark(_end_of(done.log))
        data = asdict(done.result) | {"seed": setup.seed}
        print_result(data, result_lines(done.result, setup.seed), as_json=display.form == "json")


def _end_of(log: bytes) -> list[str]:
    from fission.core.text import printable

    lines = [printable(line) for line in log.decode(errors="replace").splitlines()]
    if len(lines) <= _LOG_LINES:
        return lines
    note = _("These are the last {count} lines that the bot printed. --log FILE keeps more.")
    return [*lines[-_LOG_LINES:], note.format(count=_LOG_LINES)]


@cave.command(epilog="Example: fission cave check entries --variant deep")
@click.argument("bots", metavar="BOT...", nargs=-1, required=True)
@cave_options
@bot_options
@options.seed
@options.in_language
@options.as_json
def check(
    bots: tuple[str, ...],
    plan: "CavePlan",
    limits: "Limits",
    confinement: "Confinement | None",
    seed: int | None,
    as_json: bool,
) -> None:
    """Try each entry in one cave, and say what its entrant must mend."""
    from msgspec.structs import asdict

    from fission.contest.entries import field_of, try_out
    from fission.modes.cave.descriptor import CaveSetup
    from fission.ui.plain.contest import left_out_of, tell_trial

    field, setup, trials = field_of(bots, confinement), CaveSetup(1 if seed is None else seed, plan), []
    remark(left_out_of(field))
    with until_pipe_closes:
        for bot in field.bots:
            trials.append(try_out(bot, setup, limits, _))
            if not as_json:
                tell_trial(trials[-1])
        if as_json:
            entries = [{"bot": each.bot, "problems": each.problems, **asdict(each.result)} for each in trials]
            send({"seed": setup.seed, "entries": entries, "left_out": field.left_out})
    if any(each.problems for each in trials):
        sys.exit(1)


@cave.command(
    epilog="Example: fission cave contest frontier entries --variant deep --caves 200 --out results"
)
@click.argument("bots", metavar="BOT...", nargs=-1, required=True)
@click.option("--caves", type=click.IntRange(1, 100_000), default=50, metavar="N", help="50 by default.")
@click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Local processes; one for each core by default."
)
@click.option("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster at this address.")
@click.option("--out", type=Path, metavar="DIR", help="Write the reports, logs and replays here.")
@cave_options
@bot_options
@options.seed
@options.in_language
@options.as_json
def contest(
    bots: tuple[str, ...],
    caves: int,
    jobs: int | None,
    scheduler: str | None,
    out: Path | None,
    plan: "CavePlan",
    limits: "Limits",
    confinement: "Confinement | None",
    seed: int | None,
    as_json: bool,
) -> None:
    """Rank bots, or a folder of entries, on the same caves. The same command resumes a stopped contest."""
    from fission.contest.entries import field_of
    from fission.contest.tournament import Contest
    from fission.files.inputs import note_inputs
    from fission.ui.plain.contest import as_data, remarks_on, standings_lines
    from fission.ui.plain.contest_files import write_reports
    from fission.ui.plain.lines import progress_bar

    pool = _pool(jobs, scheduler)
    field = field_of(bots, confinement)
    note_inputs(Path(name) for names in (limits.wrap, *(bot.inputs for bot in field.bots)) for name in names)
    remark(remarks_on(field))
    held = Contest(field.bots, plan, caves, limits, seed, out)
    if done := held.total - len(held.tasks):
        remark([_("Resuming: {done} of {total} runs are done.").format(done=done, total=held.total)])
    try:
        with progress_bar(done, held.total) as advance:
            finish = held.run(pool, advance)
    except KeyboardInterrupt:
        remark([_("Interrupted. The same command resumes the contest.")])
        sys.exit(130)
    if out:
        write_reports(finish, out)
    print_result(as_data(finish), standings_lines(finish), as_json=as_json)


def _pool(jobs: int | None, scheduler: str | None) -> "Pool":
    from fission.contest import cores, pools

    if not scheduler:
        return partial(pools.locally, jobs=jobs or len(cores.usable()))
    if jobs:
        raise click.UsageError("choose one of --jobs and --scheduler")
    options.need_extra("cluster", "distributed")
    waiting = _("The cluster has no workers yet. Start one with: dask worker {address}")
    on_empty = partial(remark, [waiting.format(address=scheduler)])
    return partial(pools.on_cluster, address=scheduler, on_empty=on_empty)

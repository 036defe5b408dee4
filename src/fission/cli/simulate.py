"""`fission simulate`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from fission.cli import options
from fission.cli.output import print_result

if TYPE_CHECKING:
    from fission.balance.habits import Build, Choices, Skill


@click.command(epilog="Example: fission simulate --runs 300 --seed 1 --rules easy --player careless")
@click.option("--runs", type=click.IntRange(1, 1_000_000), default=100, metavar="N", show_default=True)
@click.option("--rules", metavar="easy|normal|classic|FILE", help="normal by default.")
@click.option("--story", metavar="FILE", help="A script to play as the journey.")
@click.option("--start", metavar="NAME", help="The first of the rules' starts by default.")
@click.option("--grade", type=click.IntRange(0), default=0, metavar="N", show_default=True)
@click.option(
    "--player",
    type=click.Choice(["careful", "careless", "follower", "expert"]),
    default="careful",
    show_default=True,
)
@click.option(
    "--build",
    type=click.Choice(["seating", "kitchen", "company", "getting_there"]),
    help="A section of the Guide, whose notes and weapons the player prefers.",
)
@click.option(
    "--without",
    type=click.Choice(["forage", "camp", "trade", "gear", "lookahead", "notes"]),
    multiple=True,
    help="A habit that the player lacks, or notes, which then do nothing. It can be repeated.",
)
@click.option(
    "--choices",
    type=click.Choice(["own", "first", "last"]),
    default="own",
    help="Always take the first or the last option of a scene.",
)
@click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Processes; one for each core by default."
)
@click.option("--plot", type=Path, metavar="FILE.svg", help="Draw the endings and deaths.")
@options.seed
@options.in_language
@options.as_json
def simulate(
    runs: int,
    rules: str | None,
    story: str | None,
    start: str | None,
    grade: int,
    player: "Skill",
    build: "Build",
    without: tuple[str, ...],
    choices: "Choices",
    jobs: int | None,
    plot: Path | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Report how a simulated player fares on whole journeys."""
    from fission.balance import simulation
    from fission.balance.habits import Habit, Style
    from fission.core import codec
    from fission.core.editions import FIRST_EDITION
    from fission.files.inputs import guard_outputs, note_inputs
    from fission.files.writing import write_output
    from fission.modes.wasteland.setup import journey_setup
    from fission.ui.plain.lines import progress_bar
    from fission.ui.plain.simulation import draw_summary, summary_lines

    if plot and plot.suffix.casefold() != ".svg":
        raise click.BadParameter("the name must end in .svg", param_hint="--plot")
    setup = journey_setup(seed, rules, story, start=start, grade=grade)
    setup.start()  # so that a bad file is told once, here
    if plot:
        note_inputs(setup.files())
        guard_outputs(plot)
    if (without or build or player in ("follower", "expert")) and setup.rules.edition == FIRST_EDITION:
        raise click.UsageError(
            "--without, --build, and --player expert or follower need the rules of edition 2, such as normal"
        )
    if "notes" in without:
        setup = simulation.without_notes(setup)
    style = Style(player, frozenset(Habit(each) for each in without if each != "notes"), choices, build)
    with progress_bar(0, runs) as advance:
        summary = simulation.simulate(setup, style, runs, jobs or os.cpu_count() or 1, advance)
    if plot:
        write_output(plot, draw_summary(summary))
    print_result(codec.dump(summary) | {"seed": setup.seed}, summary_lines(summary), as_json=as_json)

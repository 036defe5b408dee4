"""`fission play`."""

import click

from fission.cli import options
from fission.cli.launch import launch, launch_new, saves_of
from fission.cli.output import remark
from fission.ui.text.i18n import _


@click.command(epilog="Example: fission play --rules easy --seed 7")
@click.argument("project", required=False)
@click.option(
    "--rules", metavar="easy|normal|classic|FILE", help="The figures to play by; normal by default."
)
@click.option("--story", metavar="FILE", help="A script to play as the journey.")
@click.option(
    "--start", metavar="NAME", help="front_door, loading_bay, canteen or animal_house; the first by default."
)
@click.option("--grade", type=int, metavar="N", help="From 0, the default, to 10. Each adds a rule.")
@click.option("--load", metavar="NAME|FILE", help="A save to go on from. `autosave` is the latest autosave.")
@click.option(
    "--own-copy", is_flag=True, help="Play the script that the save holds, and not the file as it is now."
)
@click.option(
    "--daily", is_flag=True, help="Today's journey, which is the same for everyone and has a board."
)
@options.window
@options.played
def play(
    project: str | None,
    rules: str | None,
    story: str | None,
    start: str | None,
    grade: int | None,
    load: str | None,
    own_copy: bool,
    daily: bool,
    window: bool,
    seed: int | None,
    display: options.Display,
) -> None:
    """Play the journey, or that of PROJECT: a folder with scripts and a project.toml."""
    from fission.modes.setup import LoadOptions
    from fission.modes.story.scripts import ScriptSource
    from fission.modes.wasteland.rulesets import load_rules
    from fission.modes.wasteland.setup import JourneySetup, daily_setup, start_id_of, today
    from fission.session.journeys import next_journey
    from fission.session.saves import find_save
    from fission.session.session import open_save

    if project and story:
        raise click.UsageError("name either a PROJECT or a --story")
    story = story or project
    if daily and (rules or story or load or start is not None or grade is not None or seed is not None):
        raise click.UsageError(
            "--daily goes with none of --rules, --story, --start, --grade, --load and --seed"
        )
    if own_copy and (story or not load):
        raise click.UsageError("--own-copy goes with --load, and not with --story")
    if load is None:
        setup = (
            daily_setup(today()) if daily else next_journey(seed, rules, story, start=start, grade=grade or 0)
        )
        with saves_of(setup.script):
            return launch_new(setup, display, window=window)
    with saves_of(ScriptSource.read(story) if story else None):
        session = open_save(find_save(load), LoadOptions(seed, rules, story), own_copy=own_copy)
        other_rules = rules and load_rules(rules) != (session.journey and session.journey.wasteland.rules)
        if other_rules or seed not in (None, session.setup.seed):
            remark([_("A save keeps its own seed and rules, so --seed and --rules have no effect here.")])
        own = session.setup
        own_start, own_grade = (own.start_id, own.grade) if isinstance(own, JourneySetup) else ("", 0)
        if (start and start_id_of(start) != own_start) or grade not in (None, own_grade):
            remark([_("A save keeps its own start and grade, so --start and --grade have no effect here.")])
        return launch(session, display, window=window)

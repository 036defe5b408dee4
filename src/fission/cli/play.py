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
    from fission.modes.wasteland.setup import daily_setup, journey_setup, today
    from fission.session.saves import find_save
    from fission.session.session import open_save

    if project and story:
        raise click.UsageError("name either a PROJECT or a --story")
    story = story or project
    if daily and (rules or story or load or seed is not None):
        raise click.UsageError("--daily goes with none of --rules, --story, --load and --seed")
    if own_copy and (story or not load):
        raise click.UsageError("--own-copy goes with --load, and not with --story")
    if load is None:
        setup = daily_setup(today()) if daily else journey_setup(seed, rules, story)
        with saves_of(setup.script):
            return launch_new(setup, display, window=window)
    with saves_of(ScriptSource.read(story) if story else None):
        session = open_save(find_save(load), LoadOptions(seed, rules, story), own_copy=own_copy)
        other_rules = rules and load_rules(rules) != (session.journey and session.journey.wasteland.rules)
        if other_rules or seed not in (None, session.setup.seed):
            remark([_("A save keeps its own seed and rules, so --seed and --rules have no effect here.")])
        return launch(session, display, window=window)

"""`fission play`."""

from pathlib import Path

import click

from fission.cli import options
from fission.cli.launch import launch
from fission.cli.output import remark
from fission.ui.common.i18n import _


@click.command(epilog="Example: fission play --rules easy --seed 7")
@click.option(
    "--rules", metavar="easy|normal|classic|FILE", help="The figures to play by; normal by default."
)
@click.option("--story", metavar="FILE", help="A script to play as the journey.")
@click.option("--load", metavar="NAME|FILE", help="A save to go on from. `autosave` is the latest autosave.")
@click.option(
    "--daily", is_flag=True, help="Today's journey, which is the same for everyone and has a board."
)
@options.window
@options.played
def play(
    rules: str | None,
    story: str | None,
    load: str | None,
    daily: bool,
    window: bool,
    seed: int | None,
    record: Path | None,
    display: options.Display,
) -> None:
    """Play the journey."""
    from fission.storage.daily import daily_setup, today
    from fission.storage.loading import journey_setup, open_save
    from fission.storage.rulesets import load_rules
    from fission.storage.saves import find_save
    from fission.storage.sitting import Sitting

    if daily and (rules or story or load or seed is not None):
        raise click.UsageError("--daily goes with none of --rules, --story, --load and --seed")
    if daily:
        sitting = Sitting.new(daily_setup(today()))
    elif load is None:
        sitting = Sitting.new(journey_setup(seed, rules, story))
    else:
        sitting = open_save(find_save(load), seed, rules, story)
        other_rules = rules and load_rules(rules) != getattr(sitting.setup, "rules", None)
        if other_rules or seed not in (None, sitting.setup.seed):
            remark([_("A save keeps its own seed and rules, so --seed and --rules have no effect here.")])
    launch(sitting, display, record, window=window)

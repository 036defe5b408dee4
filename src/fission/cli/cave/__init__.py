"""`fission cave`, and the list of its commands."""

import click

from fission.cli.cave import check, contest, play, run, show


@click.group(
    commands=[play.play, show.show, run.run, check.check, contest.contest],
    epilog="Example: fission cave run frontier --watch",
)
def cave() -> None:
    """Explore a cave by hand or by bot, and run contests."""

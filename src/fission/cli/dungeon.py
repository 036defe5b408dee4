"""`fission dungeon`."""

import click

from fission.cli import options
from fission.cli.launch import launch


@click.command(epilog="Example: fission dungeon --rooms 10 --seed 7")
@click.argument("folder", metavar="[DIR]", required=False)
@click.option("--rooms", type=click.IntRange(1, 1_000_000), metavar="N", help="Generate so many rooms.")
@options.played
def dungeon(folder: str | None, rooms: int | None, seed: int | None, display: options.Display) -> None:
    """Play a dungeon: the built-in three rooms, a folder, or generated rooms."""
    from fission.modes.dungeon.descriptor import DungeonSetup
    from fission.session.session import Session

    launch(Session.new(DungeonSetup.choose(seed, folder, rooms)), display)

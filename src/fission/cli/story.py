"""`fission story`."""

from pathlib import Path

import click

from fission.cli import options
from fission.cli.launch import launch


@click.command(epilog="Example: fission story examples/well.txt")
@click.argument("file")
@options.played
def story(file: str, seed: int | None, record: Path | None, display: options.Display) -> None:
    """Play a script by itself, in SimRen'Py or the classic format."""
    from fission.storage.scripts import ScriptSource
    from fission.storage.setups import StorySetup
    from fission.storage.sitting import Sitting

    launch(Sitting.new(StorySetup(seed or 0, ScriptSource.read(file))), display, record)

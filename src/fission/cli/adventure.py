"""`fission adventure`."""

from pathlib import Path

import click

from fission.cli import options
from fission.cli.launch import launch
from fission.cli.output import until_pipe_closes


@click.command(epilog="Example: fission adventure my-game --load cellar")
@click.argument("folder", metavar="[DIR]", required=False)
@click.option("--load", metavar="NAME|FILE", help="A save of ours, or a game_save.json of Adventure Engine.")
@click.option("--schema", is_flag=True, help="Print the JSON Schema of a game's files, for editors.")
@options.played
def adventure(
    folder: str | None,
    load: str | None,
    schema: bool,
    seed: int | None,
    record: Path | None,
    display: options.Display,
) -> None:
    """Play a text adventure: a folder, or the laboratory."""
    import json

    from fission.adventure import schema as described
    from fission.storage.loading import open_adventure

    if schema:
        with until_pipe_closes:
            print(json.dumps(described.schema(), indent=1), flush=True)
    else:
        launch(open_adventure(folder, load, seed), display, record)

"""`fission adventure`."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from fission.cli import options
from fission.cli.launch import launch
from fission.cli.output import until_pipe_closes
from fission.core.problems import BadInput

if TYPE_CHECKING:
    from fission.session.session import Session


@click.command(epilog="Example: fission adventure my-game --load cellar")
@click.argument("folder", metavar="[FILE.toml|DIR]", required=False)
@click.option("--load", metavar="NAME|FILE", help="A save of ours, or a game_save.json of Adventure Engine.")
@click.option("--schema", is_flag=True, help="Print the JSON Schema of a game's files, for editors.")
@click.option("--watch", is_flag=True, help="Reload a one-file game on each edit, and keep the place.")
@options.played
def adventure(
    folder: str | None,
    load: str | None,
    schema: bool,
    watch: bool,
    seed: int | None,
    display: options.Display,
) -> None:
    """Play a text adventure: one TOML file, a folder, or the laboratory."""
    import json

    from fission.adventure.staged import schema as described

    if schema:
        with until_pipe_closes:
            print(json.dumps(described.schema(), indent=1), flush=True)
        return
    session = _open(folder, load, seed)
    if watch:
        session.watch()
        if not session.watching:
            raise click.UsageError("--watch needs a game in one TOML file.")
    launch(session, display)


def _open(folder: str | None, load: str | None, seed: int | None) -> "Session":
    """A new game, one of our saves, or Adventure Engine's save for this game."""
    from fission.files.text import read_text
    from fission.modes.adventure.descriptor import AdventureSetup, is_engine_save
    from fission.modes.setup import LoadOptions
    from fission.session.saves import find_save
    from fission.session.session import Session, open_save

    if not load:
        return Session.new(AdventureSetup.choose(seed, folder))
    path = (own := _save_of_adventure(load, folder)) or find_save(load)
    if not is_engine_save(text := read_text(path)):
        return open_save(path, LoadOptions(story=folder if own else None))
    setup = AdventureSetup.choose(seed, folder)
    return Session(setup, setup.take_over(text, str(path)), resumed=True)


def _save_of_adventure(name: str, folder: str | None) -> Path | None:
    """The save of this name that is an adventure's, and this one's if several games have used the name."""
    from fission.modes.adventure.descriptor import AdventureSetup
    from fission.session.session import Session
    from fission.ui.text.narration import NARRATOR

    with suppress(BadInput):  # a save holds its own copy of the game, and opens without the folder
        (fresh := Session.new(AdventureSetup.choose(0, folder))).begin(NARRATOR)
        return fresh.save_named(name)
    return None

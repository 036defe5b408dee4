"""`fission story`."""

import click

from fission.cli import options
from fission.cli.launch import launch, launch_new, saves_of


@click.command(epilog="Example: fission story examples/well.txt")
@click.argument("file")
@click.option("--from", "label", metavar="LABEL", default="", help="Start at this label.")
@click.option("--watch", is_flag=True, help="Reload the script on each edit, and keep the place.")
@options.window
@options.played
def story(
    file: str,
    label: str,
    watch: bool,
    window: bool,
    seed: int | None,
    display: options.Display,
) -> None:
    """Play a script by itself: Ren'Py's .rpy, SimRen'Py or the classic format.

    FILE may also be a Ren'Py project, a folder that holds a story.txt, or a zip of either.
    """
    from fission.modes.story.scripts import ScriptSource, script_in
    from fission.modes.story.setup import story_setup
    from fission.session.session import Session

    setup = story_setup(ScriptSource.read(script_in(file)), seed, label)
    with saves_of(setup.script):
        if not (watch or label):
            return launch_new(setup, display, window=window)
        session = Session.new(setup.remembering())
        if watch:
            session.watch()
        return launch(session, display, window=window)

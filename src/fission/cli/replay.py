"""`fission replay`."""

from pathlib import Path

import click

from fission.cli import options
from fission.cli.launch import open_terminal
from fission.cli.output import until_pipe_closes


@click.command(epilog="Example: fission replay run.replay --verify")
@click.argument("file", type=Path)
@click.option("--verify", is_flag=True, help="Check the replay without showing it.")
@options.shown
def replay(file: Path, verify: bool, display: options.Display) -> None:
    """Show a file that --record wrote, or check it."""
    from fission.session.replays import Replay
    from fission.ui.plain import reports

    with until_pipe_closes:
        if verify:
            reports.verify_replay(file, as_json=display.form == "json")
        elif display.form == "terminal":
            from fission.ui.screens.pages.watching import ReplayPage

            open_terminal(display, lambda shell: shell.push(ReplayPage(shell, Replay(file))))
        else:
            reports.show_replay(Replay(file), as_json=display.form == "json")

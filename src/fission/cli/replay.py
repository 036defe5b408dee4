"""`fission replay`."""

from pathlib import Path
from typing import Annotated

import typer

from fission.cli.launch import open_terminal
from fission.cli.options import Ascii, Json, Lang, Plain, choose_display
from fission.cli.output import until_pipe_closes


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that --record wrote.")],
    verify: Annotated[bool, typer.Option("--verify", help="Check the replay without showing it.")] = False,
    lang: Lang = None,
    plain: Plain = False,
    json: Json = False,
    ascii: Ascii = False,
) -> None:
    """Show a replay, or check it.

    Example: fission replay run.replay --verify
    """
    from fission.storage.replays import Replay
    from fission.ui.plain import reports

    display = choose_display(lang, plain, json, ascii)
    with until_pipe_closes:
        if verify:
            reports.verify_replay(file, as_json=json)
        elif display.form == "terminal":
            from fission.ui.terminal.pages.watching import ReplayPage

            open_terminal(display, lambda shell: shell.push(ReplayPage(shell, Replay(file))))
        else:
            reports.show_replay(Replay(file), as_json=json)

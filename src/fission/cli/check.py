"""`fission check`."""

from typing import Annotated

import typer

from fission.cli.options import Json, Lang, choose_display
from fission.cli.output import complain, until_pipe_closes, warn


def check(
    path: Annotated[str, typer.Argument(metavar="PATH", help="A file, or `journey` for the built-in story.")],
    lang: Lang = None,
    json: Json = False,
) -> None:
    """List every problem in a script, rules file, save or replay.

    Example: fission check examples/well.txt
    """
    from fission.storage import checks
    from fission.ui.plain import reports

    choose_display(lang)
    findings = checks.check(path)
    with until_pipe_closes:
        if json:
            reports.send_findings(findings)
        else:
            complain(findings.errors)
            warn(findings.warnings)
            reports.tell_findings(path, findings)
    raise typer.Exit(1 if findings.errors else 0)

"""`fission check`."""

import sys

import click

from fission.cli import options
from fission.cli.output import complain, until_pipe_closes, warn


@click.command(epilog="Example: fission check examples/well.txt")
@click.argument("path")
@options.lang
@options.as_json
def check(path: str, lang: str | None, as_json: bool) -> None:
    """List every problem in a file.

    PATH is a script, a pack's folder, a rules file, a save or a replay, or `journey` for the built-in story.
    """
    from fission.storage import checks
    from fission.ui.plain import reports

    options.speak(lang)
    findings = checks.check(path)
    with until_pipe_closes:
        if as_json:
            reports.send_findings(findings)
        else:
            complain(findings.errors)
            warn(findings.warnings)
            reports.tell_findings(path, findings)
    sys.exit(1 if findings.errors else 0)

"""Lists the problems of any kind of file or pack."""

from pathlib import Path

from msgspec import Struct

from fission.authoring.kinds import format_of, guess_format, owner_of
from fission.core.problems import BadInput, Problem, Progress, Report, in_order, unshown
from fission.modes.descriptor import Format, Summary


class Findings(Struct):
    kind: str
    errors: list[Problem] = []
    warnings: list[Problem] = []
    summary: Summary = {}


def check(name: str, stated: Format | None = None, progress: Progress = unshown) -> Findings:
    """A `stated` format is taken on trust, unless the path is a folder of some other kind."""
    name = name if stated else owner_of(name)
    findings, report = Findings(guess_format(name).kind), Report(name, progress)
    try:
        found = stated if stated and (stated.claims(name) or not Path(name).is_dir()) else format_of(name)
        findings.kind = found.kind
        findings.summary = found.check(name, report)
        report.raise_errors()
    except BadInput as error:
        findings.errors = list(error.problems)
    findings.warnings = in_order(report.warnings)
    return findings

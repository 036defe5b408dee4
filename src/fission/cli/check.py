"""`fission check`."""

import sys
from pathlib import Path

import click

from fission.cli import options
from fission.cli.output import complain, print_result, warn


@click.command(epilog="Example: fission check examples/well.txt")
@click.argument("path")
@click.option("--graph", type=Path, metavar="FILE.svg", help="Draw the branches of a script.")
@click.option("--bpm", type=float, metavar="N", help="The tempo of a chart of rows.")
@click.option("--rules", metavar="easy|normal|classic|FILE", help="The rules to check a story against.")
@options.in_language
@options.as_json
def check(path: str, graph: Path | None, bpm: float | None, rules: str | None, as_json: bool) -> None:
    """List every problem in a file.

    PATH is a script, a Ren'Py project, a pack's folder, a chart, a folder of songs, waves, a map, a rules
    file, a save or a replay. `journey` is the built-in story.
    """
    from fission.authoring import checks
    from fission.authoring.kinds import guess_format, owner_of
    from fission.files.inputs import note_inputs
    from fission.files.writing import write_output
    from fission.modes.siege.descriptor import chart_format
    from fission.modes.story.descriptor import SCRIPT, under_rules
    from fission.modes.story.scripts import ScriptSource, script_in
    from fission.modes.story.setup import story_setup
    from fission.ui.plain import reports
    from fission.ui.plain.graph import draw_graph
    from fission.ui.plain.lines import progress_bar

    if bpm is not None and not 20 <= bpm <= 1000:
        raise click.BadParameter("it must be from 20 to 1000", param_hint="--bpm")
    if rules and (bpm is not None or guess_format(path := owner_of(path)) is not SCRIPT):
        raise click.UsageError("--rules goes with a story")
    stated = None if bpm is None else chart_format(round(1000 * bpm))
    findings = checks.check(path, under_rules(rules) if rules else stated, progress_bar)
    if graph and findings.kind != SCRIPT.kind:
        raise click.UsageError("--graph draws a script")
    if graph and graph.suffix.casefold() != ".svg":
        raise click.BadParameter("the name must end in .svg", param_hint="--graph")
    if graph and not findings.errors:
        source = ScriptSource.read(script_in(path))
        note_inputs(story_setup(source, 0).files())
        write_output(graph, draw_graph(source.compile()))
    if not as_json:
        complain(findings.errors)
        warn(findings.warnings)
    print_result(reports.findings_data(findings), reports.findings_lines(path, findings), as_json=as_json)
    sys.exit(1 if findings.errors else 0)

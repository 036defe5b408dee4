"""`fission export`."""

from pathlib import Path

import click

from fission.cli import options
from fission.cli.output import remark, warn
from fission.ui.text.i18n import _


@click.command(epilog="Example: fission export my-story --out my-story.zip")
@click.argument("path", required=False)
@click.option("--out", type=Path, required=True, metavar="DIR|FILE.zip", help="Where to write the site.")
@click.option("--title", metavar="TEXT", help="The work's name. A visitor's saves are kept under it.")
@click.option("--scores", metavar="URL", default="", help="A score server for the site to use.")
@click.option(
    "--runtime", metavar="DIR|URL", help="Take Pyodide and the wheels from here, not from npm and pip."
)
@options.lang
def export(
    path: str | None, out: Path, title: str | None, scores: str, runtime: str | None, lang: str | None
) -> None:
    """Write a static site that plays in a browser.

    PATH is a story, a journey, an adventure or a dungeon. Without it, the site is the whole game.
    """
    from fission.authoring.export.runtime import Runtime
    from fission.authoring.export.site import choose, gather
    from fission.authoring.export.writing import write_site
    from fission.files.folders import cache_folder
    from fission.ui.browser.page import site_files

    options.speak(lang)
    if title is not None and not (path and title.strip()):
        raise click.UsageError("--title names the work at PATH")
    if scores and not scores.startswith(("http://", "https://")):
        raise click.BadParameter("it must begin with https:// or http://", param_hint="--scores")
    chosen = choose(path, title) if path is not None else None
    warn(chosen.warnings if chosen else [])
    source = Runtime(
        cache_folder() / "runtime", runtime, lambda file: remark([_("Fetching {file}").format(file=file)])
    )
    files = site_files(gather(chosen, source, scores))
    write_site(out, files)
    size = sum(map(len, files.values())) / 1e6
    remark([_("Wrote {path}: {count} files, {size:.1f} MB.").format(path=out, count=len(files), size=size)])
    if out.is_dir():
        remark([_("To try it: {command}").format(command=f"python -m http.server --bind 127.0.0.1 -d {out}")])

"""`fission export`."""

from pathlib import Path

import click

from fission.cli import options
from fission.cli.output import remark, warn
from fission.core.text import printable
from fission.ui.text.i18n import _


@click.command(epilog="Example: fission export my-story --out my-story.zip")
@click.argument("path", required=False)
@click.option("--out", type=Path, required=True, metavar="DIR|FILE.zip", help="Where to write the site.")
@click.option("--title", metavar="TEXT", help="The work's name, in place of the one that it states.")
@click.option("--scores", metavar="URL", default="", help="A score server for the site to use.")
@click.option(
    "--runtime", metavar="DIR|URL", help="Take Pyodide and the wheels from here, not from npm and pip."
)
@options.in_language
def export(path: str | None, out: Path, title: str | None, scores: str, runtime: str | None) -> None:
    """Write a static site that plays in a browser.

    PATH is a story, a journey, an adventure or a dungeon. Without it, the site is the whole game.
    """
    from fission.authoring.export.runtime import Runtime
    from fission.authoring.export.site import gather
    from fission.authoring.export.work import choose
    from fission.authoring.export.writing import last_export, write_site
    from fission.files.folders import cache_folder
    from fission.ui.audio.songs import with_songs
    from fission.ui.browser.page import site_files
    from fission.ui.plain.lines import progress_bar

    if title is not None and not (path and title.strip()):
        raise click.UsageError("--title names the work at PATH")
    if scores and not scores.startswith(("http://", "https://")):
        raise click.BadParameter("it must begin with https:// or http://", param_hint="--scores")
    replaced = last_export(out)
    chosen = with_songs(choose(path, title, replaced, progress_bar)) if path is not None else None
    warn(chosen.warnings if chosen else [])
    source = Runtime(
        cache_folder() / "runtime", runtime, lambda file: remark([_("Fetching {file}").format(file=file)])
    )
    files = site_files(parts := gather(chosen, source, scores))
    warn(write_site(out, files, parts.title, parts.work_id))
    _list_left_out(chosen.left_out if chosen else {}, out)
    wrote = _('Wrote "{title}" to {path}: {count} files, {size:.1f} MB.')
    size = sum(map(len, files.values())) / 1e6
    remark([wrote.format(title=printable(parts.title), path=out, count=len(files) + 1, size=size)])
    if out.is_dir():
        remark([_("To try it: {command}").format(command=f"python -m http.server --bind 127.0.0.1 -d {out}")])


def _list_left_out(left_out: dict[Path, int], out: Path) -> None:
    """Name the files that were not published, but for those of the export itself."""
    lines, here = [], Path.cwd()
    for path, count in left_out.items():
        name = printable(str(path.relative_to(here) if path.is_relative_to(here) else path))
        if not path.is_relative_to(out.resolve()):
            lines.append(
                _("{folder} ({count} files)").format(folder=name, count=count) if count > 1 else name
            )
    if lines:
        remark([_("Left out, because the site cannot show or play them:"), *(f"  {line}" for line in lines)])

"""`fission new`."""

from pathlib import Path

import click

from fission.cli import options
from fission.cli.output import until_pipe_closes
from fission.ui.common.i18n import _

#: How to try each kind of example.
_TRY = {
    "stage": "fission siege {}",
    "bot": "fission cave run {}/bot.py --watch",
    "story": "fission story {}/story.txt --window",
    "dungeon": "fission dungeon {}",
    "adventure": "fission adventure {}",
}


@click.command(epilog="Example: fission new dungeon crypt")
@click.argument("kind", type=click.Choice(list(_TRY)))
@click.argument("folder", metavar="DIR", type=Path)
@options.lang
@options.as_json
def new(kind: str, folder: Path, lang: str | None, as_json: bool) -> None:
    """Write a small working example to start from. A bot comes in both Python and C++."""
    import shlex

    from fission.storage.templates import write_template
    from fission.ui.plain.lines import say
    from fission.ui.plain.protocol import send

    options.speak(lang)
    files = [str(path) for path in write_template(kind, folder)]
    command = _TRY[kind].format(shlex.quote(str(folder)))
    with until_pipe_closes:
        if as_json:
            send({"kind": kind, "files": files, "try": command})
        else:
            say(*files, _("Try it: {command}").format(command=command))

"""`fission new`."""

from collections.abc import Sequence
from pathlib import Path

import click

from fission.cli import options
from fission.cli.output import until_pipe_closes
from fission.ui.text.i18n import _


class _Kinds(click.Choice[str]):
    """The modes are asked for their templates only when the choices are needed."""

    def __init__(self) -> None:
        self.case_sensitive = True

    @property
    def choices(self) -> Sequence[str]:  # type: ignore[override]
        from fission.authoring.templates import templates

        return list(templates())


@click.command(epilog="Example: fission new dungeon crypt")
@click.argument("kind", type=_Kinds())
@click.argument("folder", metavar="DIR", type=Path)
@click.option("--rpy", is_flag=True, help="Write a story in Ren'Py's language, as a project.")
@options.lang
@options.as_json
def new(kind: str, folder: Path, rpy: bool, lang: str | None, as_json: bool) -> None:
    """Write a small working example to start from. A bot comes in both Python and C++."""
    import shlex

    from fission.authoring.templates import templates, write_template
    from fission.ui.plain.lines import say
    from fission.ui.plain.protocol import send

    options.speak(lang)
    if kind not in templates(flag := "rpy" if rpy else ""):
        raise click.UsageError("--rpy goes with the kind story")
    files = [str(path) for path in write_template(kind, folder, flag)]
    command = templates(flag)[kind].command.format(shlex.quote(str(folder)))
    with until_pipe_closes:
        if as_json:
            send({"kind": kind, "files": files, "try": command})
        else:
            say(*files, _("Try it: {command}").format(command=command))

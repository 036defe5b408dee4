"""`fission new`."""

from collections.abc import Sequence
from pathlib import Path

import click

from fission.cli import options
from fission.cli.output import print_result
from fission.ui.text.i18n import _

_SHORT_NAMES = {"py": "python", "cpp": "c++", "js": "javascript"}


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
@click.option(
    "--language", metavar="NAME", help="For a bot: python, c++, javascript or java, with its client."
)
@click.option("--rpy", is_flag=True, help="For a story: a project in Ren'Py's language.")
@click.option("--toml", is_flag=True, help="For an adventure: a game in one file.")
@options.in_language
@options.as_json
def new(kind: str, folder: Path, language: str | None, rpy: bool, toml: bool, as_json: bool) -> None:
    """Write a small working example to start from. By default a bot comes in both Python and C++."""
    import shlex

    from fission.authoring.templates import templates, write_template

    template = templates()[kind]
    if rpy or toml:
        language = "rpy" if rpy else "toml"
    elif language:
        language = _SHORT_NAMES.get(language.casefold(), language.casefold())
    if language and language not in template.languages:
        known = ", ".join(template.languages)
        trouble = f"choose one of {known}" if known else f"a {kind} has no choice of language"
        raise click.BadParameter(trouble, param_hint="--language")
    files = [str(path) for path in write_template(kind, folder, language)]
    starter = template.languages[language] if language else template
    command = starter.command.format(shlex.quote(str(folder)))
    lines = [*files, _("Try it: {command}").format(command=command)]
    print_result({"kind": kind, "files": files, "try": command}, lines, as_json=as_json)

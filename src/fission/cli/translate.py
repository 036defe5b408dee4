"""`fission translate`."""

import click

from fission.cli import options
from fission.cli.output import print_result
from fission.ui.text.i18n import _


@click.command(epilog="Example: fission translate well.txt zh")
@click.argument("path")
@click.argument("language")
@options.in_language
@options.as_json
def translate(path: str, language: str, as_json: bool) -> None:
    """Write or refresh the catalog of a script or an adventure.

    LANGUAGE is a code such as zh, fr or pt_BR. Translations that are already there are kept.
    """
    from fission.authoring.translation import extract
    from fission.files import catalogs

    if not catalogs.LANGUAGE.fullmatch(language):
        raise click.BadParameter("give a code such as zh, fil or pt_BR", param_hint="LANGUAGE")
    catalog, left = extract(path, language)
    line = _("{file}: {count} to translate").format(file=catalog, count=left)
    print_result({"catalog": str(catalog), "untranslated": left}, [line], as_json=as_json)

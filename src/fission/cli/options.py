"""The options that several commands share."""

import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from fission.storage.settings import SettingsFile
from fission.ui.common.i18n import use_language


class Language(StrEnum):
    EN = "en"
    ZH = "zh"


Seed = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        min=-(2**63),
        max=2**64 - 1,
        help="The same seed gives the same game.",
        show_default=False,
    ),
]
Lang = Annotated[Language | None, typer.Option(help="The language of the interface.", case_sensitive=False)]
Record = Annotated[Path | None, typer.Option(metavar="FILE", help="Write a replay to this file.")]
Plain = Annotated[bool, typer.Option("--plain", help="Lines of prose, for screen readers and pipes.")]
Json = Annotated[bool, typer.Option("--json", help="JSON on standard output, for programs.")]
Ascii = Annotated[bool, typer.Option("--ascii", help="Draw with ASCII characters only.")]


class Display(NamedTuple):
    """How a game is to be shown."""

    settings: SettingsFile
    form: str  # terminal, plain or json
    ascii_only: bool


def choose_display(
    lang: Language | None, plain: bool = False, json: bool = False, ascii_only: bool = False
) -> Display:
    """Read the settings, set the language, and pick the front end."""
    if plain and json:
        raise typer.BadParameter("choose one of --plain and --json")
    settings = SettingsFile()
    use_language(lang or settings.values.language)
    on_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    line_by_line = plain or not on_terminal or os.environ.get("TERM") == "dumb"
    return Display(settings, "json" if json else "plain" if line_by_line else "terminal", ascii_only)

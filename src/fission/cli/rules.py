"""`fission rules`."""

from enum import StrEnum
from typing import Annotated

import typer

from fission.cli.options import Json
from fission.cli.output import until_pipe_closes


class BuiltIn(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    CLASSIC = "classic"


def rules(
    name: Annotated[BuiltIn, typer.Argument(help="Which rule set.")] = BuiltIn.NORMAL, json: Json = False
) -> None:
    """Print a built-in rules file, to copy and edit.

    Example: fission rules normal > mine.toml
    """
    from fission.core import codec
    from fission.storage.files import read_text
    from fission.storage.rulesets import load_rules, rules_path
    from fission.ui.plain.protocol import send

    with until_pipe_closes:
        if json:
            send(codec.dump(load_rules(name)))
        else:
            print(read_text(rules_path(name)), end="", flush=True)

"""`fission story`."""

from typing import Annotated

import typer

from fission.cli.launch import launch
from fission.cli.options import Ascii, Json, Lang, Plain, Record, Seed, choose_display


def story(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A script, in SimRen'Py or the classic format.")
    ],
    seed: Seed = None,
    lang: Lang = None,
    record: Record = None,
    plain: Plain = False,
    json: Json = False,
    ascii: Ascii = False,
) -> None:
    """Play a script by itself.

    Example: fission story examples/well.txt
    """
    from fission.storage.scripts import ScriptSource
    from fission.storage.setups import StorySetup
    from fission.storage.sitting import Sitting

    display = choose_display(lang, plain, json, ascii)
    launch(Sitting.new(StorySetup(seed or 0, ScriptSource.read(file))), display, record)

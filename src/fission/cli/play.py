"""`fission play`."""

from typing import Annotated

import typer

from fission.cli.launch import launch
from fission.cli.options import Ascii, Json, Lang, Plain, Record, Seed, choose_display
from fission.cli.output import remark
from fission.ui.common.i18n import _


def play(
    seed: Seed = None,
    rules: Annotated[
        str | None,
        typer.Option(
            metavar="easy|normal|classic|FILE", help="The figures to play by. The default is normal."
        ),
    ] = None,
    story: Annotated[
        str | None, typer.Option(metavar="FILE", help="A script to play as the journey.")
    ] = None,
    load: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help="A save to go on from. `autosave` is the latest autosave."),
    ] = None,
    lang: Lang = None,
    record: Record = None,
    plain: Plain = False,
    json: Json = False,
    ascii: Ascii = False,
) -> None:
    """Play the journey.

    Example: fission play --rules easy --seed 7
    """
    from fission.storage.loading import journey_setup, open_save
    from fission.storage.rulesets import load_rules
    from fission.storage.saves import find_save
    from fission.storage.sitting import Sitting

    display = choose_display(lang, plain, json, ascii)
    if load is None:
        sitting = Sitting.new(journey_setup(seed, rules, story))
    else:
        sitting = open_save(find_save(load), seed, rules, story)
        other_rules = rules and load_rules(rules) != getattr(sitting.setup, "rules", None)
        if other_rules or seed not in (None, sitting.setup.seed):
            remark([_("A save keeps its own seed and rules, so --seed and --rules have no effect here.")])
    launch(sitting, display, record)

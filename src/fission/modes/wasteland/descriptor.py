"""The journey, as the rows above see it."""

import re
from pathlib import Path

from fission.campaign.profile import looks_like_profile, read_profile, resume_profile
from fission.core.editions import FIRST_EDITION
from fission.core.game import Game
from fission.core.problems import Report
from fission.modes.descriptor import Descriptor, Format, Summary
from fission.modes.setup import LoadOptions, Setup
from fission.modes.wasteland.rulesets import BUILT_IN, DEFAULT, load_rules, rules_path
from fission.modes.wasteland.setup import JourneySetup, journey_setup


def _check(name: str, report: Report) -> Summary:
    rules = load_rules(name, report)
    return {"name": rules.name, "items": rules.item_ids(), "edition": rules.edition}


def _import_profile(text: str, file: str, options: LoadOptions) -> tuple[Setup, Game] | None:
    """A classic profile holds no seed, rules or story, and takes those that are wished for."""
    if not looks_like_profile(text):
        return None
    rules = rules_path(options.rules or DEFAULT, FIRST_EDITION)  # whose battle has a use for its attack
    profile, setup = read_profile(text, file), journey_setup(options.seed, str(rules), options.story)
    return setup, resume_profile(profile, setup.content(), setup.seed)


DESCRIPTOR = Descriptor(
    setup=JourneySetup,
    example=journey_setup,
    formats=[
        Format(
            kind="rules",
            check=_check,
            suffixes=[".toml"],
            claims=lambda name: name in BUILT_IN and not Path(name).is_dir(),
            looks_like=lambda text: bool(
                re.search(r"^(base\s*=|\[(start|map|battle)\])", text, re.MULTILINE)
            ),
        )
    ],
    import_save=_import_profile,
)

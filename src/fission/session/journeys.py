"""Makes a player's next journey from their progress."""

from msgspec.structs import replace

from fission.modes.story.scripts import JOURNEY
from fission.modes.wasteland.editions import RoadRulesFile
from fission.modes.wasteland.seeds import next_seed
from fission.modes.wasteland.setup import JourneySetup, journey_setup
from fission.session.progress import progress


def next_journey(
    seed: int | None = None,
    rules: str | None = None,
    story: str | None = None,
    *,
    start: str | None = None,
    grade: int = 0,
) -> JourneySetup:
    """A journey that knows the player's deeds. With no seed, it favours new cards. Raises `BadInput`."""
    known = progress()
    career = known.career_so_far()
    setup = journey_setup(seed, rules, story, start=start, grade=grade, deeds=list(career.deeds))
    if seed is not None or setup.script.name != JOURNEY or not isinstance(setup.rules, RoadRulesFile):
        return setup
    chosen = next_seed(setup, len(career.journeys), known.cards)
    return replace(setup, seed=chosen, seen=() if setup.rules.deck else tuple(known.cards))

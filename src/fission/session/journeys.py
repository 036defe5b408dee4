"""Makes a player's next journey from their progress, and tells what their journeys have opened."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from fission.modes.story.scripts import JOURNEY
from fission.modes.wasteland.editions import RoadRulesFile
from fission.modes.wasteland.rulesets import load_rules
from fission.modes.wasteland.seeds import next_seed
from fission.modes.wasteland.setup import JourneySetup, journey_setup, printing_after
from fission.session.career import Career
from fission.session.progress import progress
from fission.wasteland.road.notes import PRINTINGS, Note
from fission.wasteland.road.variants import Departure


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


@cache
def openable() -> RoadRulesFile:
    """The rules whose starts, grades and notes are opened by play."""
    rules = load_rules()
    assert isinstance(rules, RoadRulesFile)
    return rules


class Opened(NamedTuple):
    """What one journey has opened."""

    starts: list[Departure]
    grade: int | None
    notes: list[Note]


def opened_by(career: Career, playthrough: str) -> Opened:
    rules, grade = openable(), career.highest_grade
    starts = [each for each in rules.starts.values() if career.earners(each.earned_by) == {playthrough}]
    opens_grade = career.grades.get(grade - 1) == playthrough and grade <= len(rules.grades)
    number = career.journeys.index(playthrough) + 1 if playthrough in career.journeys else 0
    return Opened(starts, grade if opens_grade else None, notes_opened_by(number))


def notes_opened_by(number: int) -> list[Note]:
    """The notes that are first offered after a player's journey of this number, counted from 1."""
    notes = openable().notes.values() if 0 < number < PRINTINGS else ()
    return [each for each in notes if each.stars and each.printing == printing_after(number)]


def closed_starts(career: Career) -> list[Departure]:
    return [each for each in openable().starts.values() if not career.has_earned(each.earned_by)]

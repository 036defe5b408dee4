"""The built-in story, played to each of its endings."""

from functools import partial

import pytest

from fission.storage.checks import check
from fission.storage.loading import journey_setup
from fission.storage.setups import JourneySetup
from tests.support.builders import EMPTY, rules_with
from tests.support.players import careful, play_out

#: The seed on the normal rules, and the options that differ from taking the first.
WALKTHROUGHS = {
    "five_stars": (1, ["Offer to free"]),
    "open_late": (1, ["Go and look at the pump"]),
    "table_for_two": (1, ["Keep the food", "Say that the house", "Let her have"]),
    "the_guide": (2, ["Turn out his pockets"]),
    "night_round": (2, ["Turn out his pockets", "Turn round"]),
}


def test_the_story_is_whole():
    findings = check("journey")
    assert (findings.errors, findings.warnings) == ([], [])
    assert findings.summary["words"] >= 3000
    assert set(findings.summary["endings"]) == set(WALKTHROUGHS)


@pytest.mark.parametrize("ending", WALKTHROUGHS)
def test_a_walkthrough_reaches_each_ending(ending):
    seed, prefer = WALKTHROUGHS[ending]
    journey = journey_setup(seed).start()
    _, events = play_out(journey, partial(careful, prefer=prefer))
    assert journey.outcome.ending == ending
    assert sum(happened.type == "middle" for happened in [*journey.opening, *events]) >= 12


def barren_journey():
    """No food is to be found on the road, so the story's own accounts decide."""
    rules = rules_with("easy", map=EMPTY, step={"hunger": 0}, rest={"hunger": 0}, start={"attack": 500})
    return JourneySetup(1, journey_setup().script, rules).start()


@pytest.mark.parametrize(
    ("prefer", "amy_lives", "thief_lives"),
    [
        (["Turn out", "Pay with all"], False, True),
        (["Turn out", "Keep the food"], True, False),
        (["Turn out", "Offer to free"], True, True),
        (["Let him keep", "Pay with all"], True, True),
    ],
)
def test_the_thiefs_rescue_can_cost_all_the_food_and_so_amys_life(prefer, amy_lives, thief_lives):
    journey = barren_journey()
    play_out(journey, partial(careful, prefer=prefer))
    assert journey.wasteland.state.amy.alive == amy_lives
    assert bool(journey.story.state.variables.get("wick")) == thief_lives


@pytest.mark.parametrize("scenes", range(12))
def test_wherever_amy_starves_she_never_speaks_again(scenes):
    journey = barren_journey()
    state = journey.wasteland.state
    while not (state.scenes == scenes and state.target):
        journey.apply(careful(journey))
    state.amy.alive = False
    _, events = play_out(journey)
    assert journey.outcome.ending == "the_guide"
    assert "Amy" not in {happened.args.get("speaker") for happened in events}

"""The built-in journey of edition 2."""

import json

import pytest

from fission.modes.wasteland.setup import built_in_story
from fission.story.survey import summarise
from scripts.record_walkthroughs import RECORDED
from tests.support.players import play_out
from tests.support.road import Walker, barren_setup

WALKTHROUGHS = json.loads(RECORDED.read_text())


def test_every_ending_has_a_walkthrough_and_the_story_is_long_enough():
    story = summarise(built_in_story().compile())
    assert list(WALKTHROUGHS) == list(story.endings)
    assert story.words >= 24_000


@pytest.mark.parametrize("ending", WALKTHROUGHS)
def test_a_walkthrough_reaches_its_ending(ending):
    recorded = WALKTHROUGHS[ending]
    journey, decisions = barren_setup(recorded["seed"]).start(), map(int, recorded["decisions"])
    play_out(journey, Walker(journey, lambda count: next(decisions), recorded["defends"]))
    assert (journey.outcome.ending, list(decisions)) == (ending, [])

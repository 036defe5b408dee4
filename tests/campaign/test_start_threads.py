"""Each start's opening and thread of cards, played from the built-in scripts on a shortened spine."""

import pytest
from msgspec.structs import replace

from fission.core.modes import Mode
from fission.modes.wasteland.setup import JourneySetup, built_in_story
from tests.support.players import play_out
from tests.support.road import FREE, Walker, road_rules

#: A start, a seed of the right printing, the thread's cards, and words from the friend's arrival.
THREADS = [
    ("front_door", 10, ["a_man_in_front", "all_spare", "after_you"], "flour cart"),
    ("front_door", 11, ["soft_music", "in_her_own_words", "the_nurse_is_in"], "two real doctors"),
    ("loading_bay", 10, ["knocking_through", "piecework", "ways_out"], "pinned to her hod"),
    ("canteen", 10, ["next_please", "the_lunch_rush", "is_anyone_sitting_here"], "sentries"),
    ("animal_house", 10, ["order_of_size", "sold_separately", "enrichment"], "girders"),
]
SPINE = """label start:
    call opening
    amy joins
    deal 1
    deal 3
    if "lost_amy" in journey.deeds:
        amy dies
    deal 4
    call starts_at_highwater
    ending home

label whole_journey:"""


@pytest.fixture(scope="module")
def story():
    whole = built_in_story()
    files = {name: text.replace("label start:", SPINE) for name, text in whole.files.items()}
    return replace(whole, files=files)


@pytest.mark.parametrize(("kind", "alone"), [(True, False), (True, True), (False, False)])
@pytest.mark.parametrize(("start", "seed", "cards", "arrival"), THREADS)
def test_a_thread_is_always_offered_and_only_kindness_brings_the_friend(
    story, start, seed, cards, arrival, kind, alone
):
    rules = road_rules(**FREE, tactics={"ferocity": 0}, map={"roadside": 0})
    journey = JourneySetup(seed, story, rules, start_id=start, deeds=("lost_amy",) * alone).start()
    road, lines = journey.wasteland.state.road, []

    def decide(count):
        if journey.mode is Mode.STORY:  # the last card's first option is kind, and its last is not
            return 1 if kind else count
        return 1 + [route.way.card for route in road.routes].index(cards[len(road.played)])

    def read_and_walk(journey):
        if journey.mode is Mode.STORY:
            lines.append(journey.view().text)
        return walker(journey)

    walker = Walker(journey, decide, defends=False)
    play_out(journey, read_and_walk)
    assert road.played == cards
    assert any(arrival in line for line in lines) == kind

"""Reviews, the stars that they spend, and the notes that they offer."""

import pytest
from msgspec.structs import replace

from fission.core import codec
from fission.core.events import Refused
from fission.wasteland.road.notes import Note
from tests.support.road import FREE, NOTES, arrive, road_setup


def setup_of(*stars, stock=20, notes=NOTES, seed=1, then='"Done."'):
    reviews = [f'$ stars = {each}\nreview "Place {number}" "Good."' for number, each in enumerate(stars)]
    setup = road_setup("\n".join([*reviews, then]), seed=seed, guide={"stars": stock}, **FREE)
    rules = replace(setup.rules, notes=codec.load(notes, dict[str, Note]), starts={}, grades=[])
    return replace(setup, rules=rules)


def held(journey):
    return journey.wasteland.status().notes


@pytest.mark.parametrize(("stars", "word"), enumerate(["one", "two", "three", "four", "four"], 1))
def test_a_review_offers_three_notes_of_its_stars_and_the_story_waits_for_the_pick(stars, word):
    setup = setup_of(stars)
    journey = setup.restore(setup.start().snapshot())
    view = journey.view()
    assert sorted(view.offer) == [f"{word}_{letter}" for letter in "abc"]
    assert view.choices == [each.replace("_", " ") for each in view.offer]
    assert journey.commands() == ["choose 1", "choose 2", "choose 3"]
    with pytest.raises(Refused):
        journey.apply("next")
    journey.apply("choose 2")
    assert (held(journey), journey.view().text, journey.view().offer) == ([view.offer[1]], "Done.", None)


def test_stars_that_are_not_there_bring_no_better_note_and_each_scene_brings_one():
    journey = setup_of(4, 4, stock=2, then='travel\n"There."').start()
    for word in ("two", "one"):
        assert {each.partition("_")[0] for each in journey.view().offer} == {word}
        journey.apply("choose 1")
    assert (journey.wasteland.status().stars, [each.stars for each in journey.guide]) == (0, [4, 4])
    arrive(journey)
    assert journey.wasteland.status().stars == 1


def test_a_sixth_note_costs_one_of_the_six():
    setup = setup_of(4, 4, 3, 3, 2, 2)
    journey = setup.start()
    for _ in range(6):
        assert set(journey.view().offer).isdisjoint(held(journey))
        journey.apply("choose 1")
    journey = setup.restore(journey.snapshot())
    six = journey.view().offer
    journey.apply("choose 3")
    assert (len(six), held(journey), journey.view().text) == (6, six[:2] + six[3:], "Done.")


def test_weaker_notes_make_up_an_offer_and_with_none_left_the_story_goes_on():
    journey = setup_of(
        2, 2, 1, 1, 1, 1, notes={name: NOTES[name] for name in ("one_a", "two_a", "four_a")}
    ).start()
    for offer in (["two_a", "one_a"], ["one_a"]):
        assert journey.view().offer == offer
        journey.apply("choose 1")
    assert journey.view().text == "Done."


@pytest.mark.parametrize("again", ['review "Place 0" "Better."', 'review "Home" "Toast." final'])
def test_a_second_review_of_a_place_and_a_final_one_cost_and_offer_nothing(again):
    journey = setup_of(3, then=f'{again}\n"Done."').start()
    journey.apply("choose 1")
    assert (journey.view().text, journey.wasteland.status().stars) == ("Done.", 17)


@pytest.mark.parametrize(("seed", "offer"), [(120, ["one_a"]), (121, ["one_a"]), (122, ["late", "one_a"])])
def test_the_last_digit_of_the_seed_says_which_notes_have_been_printed(seed, offer):
    notes = {"one_a": NOTES["one_a"], "late": NOTES["one_b"] | {"printing": 2}}
    assert sorted(setup_of(1, notes=notes, seed=seed).start().view().offer) == offer


def test_a_script_reads_the_facts_of_its_journey():
    line = '"[journey.start] [journey.grade] [journey.printing] [journey.stars] [journey.deeds]"'
    setup = replace(road_setup(f"deed Swam\n{line}", seed=47), start_id="canteen", deeds=("ran",))
    journey = setup.start()
    assert (journey.view().text, journey.deeds) == ("canteen 0 7 2 ['ran']", ["swam"])

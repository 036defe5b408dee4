import pytest

from fission.campaign.journey import COUNT_RETRY
from fission.core.events import Refused
from tests.support.builders import types
from tests.support.road import NOTES, arrive, road_setup

HURT = 'travel\n"First."\nhurt 80\neat -100\neat 6\ntravel\n"Second."\ntravel\n"Third."'
#: A walk costs nothing, and each half hour of rest is deadly.
DEADLY_REST = {"step": {"sp": 0, "hunger": 0}, "rest": {"hp": -100}, "regions": {}}


def at_second_scene(body=HURT, notes=(), **tables):
    setup = road_setup(body, **DEADLY_REST | tables, notes=NOTES)
    journey = setup.start()
    journey.wasteland.state.road.notes = list(notes)
    arrive(journey)
    journey.apply("next")
    arrive(journey)
    return setup, journey


def die(journey):
    while not journey.outcome:
        journey.apply("next" if journey.commands() == ["next"] else "rest")
    return journey


def figures(journey):
    state = journey.wasteland.state
    return state.player, state.amy, state.minutes, state.position


def test_a_retry_gives_back_nothing_that_the_scene_began_without():
    setup, journey = at_second_scene()
    began = setup.restore(journey.snapshot())
    assert began.wasteland.status().hp <= 20
    assert figures(die(journey).retry()) == figures(began)


def test_three_retries_each_tear_out_the_best_note_and_then_the_journey_is_over():
    setup, journey = at_second_scene(
        HURT.replace("hurt 80\neat -100\n", ""), ["one_a", "four_a", "two_a", "three_a"]
    )
    held = []
    for _ in range(3):
        journey = setup.restore(die(journey).snapshot()).retry()
        held.append((journey.wasteland.status().retries, journey.wasteland.status().notes))
    assert held == [(2, ["one_a", "two_a", "three_a"]), (1, ["one_a", "two_a"]), (0, ["one_a"])]
    assert not die(journey).can_retry
    with pytest.raises(Refused):
        journey.retry()


def test_a_second_failure_from_a_bad_way_goes_a_scene_further_back_and_torn_notes_stay_torn():
    setup, journey = at_second_scene(notes=["one_a", "two_a", "three_a"])
    journey = die(journey).retry()
    assert journey.view().text == "Second."
    journey = setup.restore(die(journey).snapshot()).retry()
    assert (journey.view().text, journey.wasteland.status().notes) == ("First.", ["one_a"])
    assert "retried_earlier" in types(journey.opening)


def test_a_scene_from_which_the_player_would_starve_is_passed_over_at_once():
    body = 'travel\n"First."\ntravel\n"Second."\ntravel'
    journey = road_setup(body, step={"sp": 0}, start={"bag": {}}).start()
    arrive(journey)
    journey.apply("next")
    while journey.wasteland.state.position.steps_to(journey.wasteland.state.target) > 1:
        journey.apply("toward")
    journey.wasteland.state.player.hp, journey.wasteland.state.player.hunger = 100, 1000
    arrive(journey)
    journey.apply("next")
    while not journey.outcome:
        journey.apply("travel")
    assert journey.retry().view().text == "First."


def test_a_death_that_is_counted_in_a_loaded_daily_costs_what_a_retry_does():
    _setup, journey = at_second_scene(notes=["one_a", "two_a"])
    journey.apply(COUNT_RETRY)
    assert (journey.wasteland.status().retries, journey.wasteland.status().notes) == (2, ["one_a"])


def test_free_retries_have_no_limit_and_cost_no_note():
    _setup, journey = at_second_scene(notes=["two_a"], hardship={"retries": 0, "retry_notes": 0})
    for _ in range(5):
        journey = die(journey).retry()
    assert (journey.wasteland.status().retries, journey.wasteland.status().notes) == (None, ["two_a"])

"""The HP that a route is said to cost."""

from functools import partial

import pytest

from fission.core.grid import Point
from fission.ui.text.narration import narrate
from tests.support.road import road_journey, road_setup

ROUTES = """
route ruins 6 km "Near."
route desert 14 km "Dry."
route fallout 11 km "Hot."
reach ruins night
"There."
"""
#: Buildings draw a walk aside, and monsters in sight stand in its way.
CROWDED = {"buildings": 6, "monsters": 4, "visible_monsters": 100}


def walk(journey):
    """Go to the scene, resting only when no step can be taken."""
    wasteland = journey.wasteland
    while wasteland.state.target and not journey.outcome:
        journey.apply("rest" if wasteland.refusal("toward") else "toward")


@pytest.mark.parametrize("seed", range(1, 5))
@pytest.mark.parametrize("number", [1, 2, 3])
@pytest.mark.parametrize("start", [{"hunger": 60}, {"hunger": 65, "sp": 5}, {"hunger": 99, "hp": 20}])
def test_a_route_costs_what_it_says(seed, number, start):
    journey = road_journey(ROUTES, seed=seed, start=start, map=CROWDED)
    player, saved = journey.wasteland.state.player, journey.snapshot()
    before, toll = player.hp, journey.wasteland.land.tolls()[number - 1]
    assert journey.snapshot() == saved
    journey.apply(f"aim {number}")
    walk(journey)
    assert toll == round((before - player.hp) / 10) > 0


def test_fallout_has_a_toll_for_the_fed_and_other_ground_has_none():
    journey = road_journey(ROUTES.replace(" night", ""), start={"hunger": 0})
    near, _dry, hot = map(narrate, journey.opening[-3:])
    journey.apply("aim 3")
    walk(journey)
    assert near == "1. Near. (6 km, ruins)"
    assert hot == f"3. Hot. (11 km, fallout, HP -{round(100 - journey.wasteland.status().hp)})"


def test_a_maze_and_a_distant_end_are_not_priced():
    body = 'route maze "In."\nroute ruins 20 km "Round."\nroute ruins 30 km "Far."\nreach ruins'
    through, around, far = road_journey(body, start={"hunger": 100}).wasteland.land.tolls()
    assert through == far == 0 < around


@pytest.mark.parametrize("seed", range(1, 5))
def test_remembered_paths_are_those_that_a_fresh_search_finds(seed):
    setup = road_setup(ROUTES, seed=seed, map=CROWDED | {"buildings": 20}, detours={"first": 100})
    journey = setup.start()
    kept, world = journey.wasteland.land, journey.wasteland.world
    moves = [partial(journey.apply, each) for each in ["aim 2", "toward", "toward", "aim 3", "toward"]]
    for change in [*moves, partial(world.empty_buildings, Point(0, 0), 20)]:
        change()
        fresh = setup.restore(journey.snapshot()).wasteland.land
        assert list(map(kept.forecast, kept.road.routes)) == list(map(fresh.forecast, fresh.road.routes))

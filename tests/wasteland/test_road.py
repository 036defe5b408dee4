"""The bag, hunger and the land of edition 2."""

import pytest

from fission.core.grid import Point
from fission.modes.wasteland.rulesets import load_rules
from fission.ui.text.narration import narrate
from fission.wasteland.hours import Hour
from fission.wasteland.road.state import Way
from fission.wasteland.tiles import PLACES, REGIONS, Tile
from tests.support.builders import problems_of, refusal, types, wasteland_from
from tests.support.road import FREE, arrive, road_journey, road_rules


def with_bag(body, bag, **tables):
    return road_journey(body, start={"bag": bag} | tables.pop("start", {}), **tables)


def test_what_does_not_fit_is_left_and_told_and_may_be_swapped():
    journey = with_bag("give tin 3\ntravel", {"bandage": 3, "spade": 1}, hardship={"capacity": 4})
    assert ("left_behind", {"item": "tin", "count": 2}) in [
        (each.type, each.args) for each in journey.opening
    ]
    assert (journey.view().load, journey.view().capacity, journey.view().left) == (4, 4, {"tin": 2})
    assert refusal(journey, "take tin") == "bag_full"
    assert refusal(journey, "drop spade") == "takes_no_room"
    for command in ("drop bandage", "take tin", "use tin"):
        journey.apply(command)
    assert (journey.view().bag["tin"], journey.view().left) == (2, {"bandage": 1})
    journey.apply("east")
    assert refusal(journey, "take bandage") == "not_lying_here"


def test_a_rucksack_gives_room_and_takes_none():
    view = with_bag("give rucksack 1\ntravel", {"tin": 2}, hardship={"capacity": 2}).view()
    assert (view.load, view.capacity, view.left) == (2, 4, {})


def test_raw_meat_is_announced_and_spoils_even_if_it_is_put_down_and_taken_again():
    journey, told = with_bag("give meat 1\ntravel", {}, rest={"hunger": 0}), []
    for turn in range(1, 73):
        journey.apply("drop meat")
        journey.apply("take meat")
        told += [(turn, each) for each in types(journey.apply("rest")) if each.startswith("spoil")]
    assert told == [(56, "spoiling"), (72, "spoiled")]
    assert journey.view().meals == 0


def test_the_oldest_meat_is_eaten_first_and_smoked_meat_keeps():
    journey = with_bag("give meat 1\nwait 30\ngive meat 2\ntravel", {}, **FREE)
    assert journey.view().spoils_in == {"meat": 6}
    journey.apply("use meat")
    assert journey.view().spoils_in == {"meat": 36}
    for command in ("camp", "cook meat", "cook meat"):
        journey.apply(command)
    assert (journey.view().spoils_in, journey.view().bag["smoked_meat"]) == ({}, 2)


def test_a_story_takes_the_meals_that_spoil_first_and_never_water():
    bag = {"tin": 1, "meat": 1, "radiated_cake": 1, "pure_water": 1}
    view = with_bag("take meals 2\ntravel", bag).view()
    assert {item for item, count in view.bag.items() if count} == {"tin", "pure_water"}


def test_wounds_do_not_heal_on_an_empty_stomach():
    journey = with_bag("travel", {"tin": 1}, start={"hp": 50, "hunger": 80})
    journey.apply("rest")
    assert (journey.view().hp, refusal(journey, "recover")) == (50, "too_hungry_to_heal")
    journey.apply("use tin")
    journey.apply("rest")
    assert journey.view().hp == 51


def test_amys_death_is_announced_and_a_sip_of_water_does_not_restart_her_clock():
    journey = with_bag("amy joins\namy hunger 100\ntravel", {"pure_water": 1}, hardship={"amy_lasts": 9})
    assert journey.opening[-2].args == {"hours": 9}
    for _ in range(12):
        journey.apply("rest")
    journey.apply("feed pure_water")
    hours = []
    while journey.view().amy.alive:
        hours += [each.args["hours"] for each in journey.apply("rest") if each.type == "amy_fading"]
    assert hours == [3, 1]


def test_time_in_a_scene_costs_hunger_and_kills_no_one():
    view = road_journey("amy joins\nwait 500\nhurt 100\ntravel").view()
    assert (view.hunger, view.hp, view.amy.hunger, view.amy.alive) == (100, 1, 100, True)


@pytest.mark.parametrize("seed", range(12))
def test_each_route_has_its_length_its_ground_and_its_region(seed):
    road = wasteland_from(road_rules(**FREE), seed)
    for leg in range(4):
        grounds = [REGIONS[(seed + leg + n) % 4] for n in range(3)]
        ways = [Way("x", 6 + (seed + 3 * n) % 8, ground, ground) for n, ground in enumerate(grounds)]
        road.land.offer(ways)
        routes = road.status().routes
        assert [route.distance for route in routes] == [way.km for way in ways]
        assert [road.world.region(*route.position) for route in routes] == grounds
        road.apply(f"aim {leg % 3 + 1}")
        while road.state.target:
            road.apply("travel")
        assert (road.state.position, road.status().routes) == (routes[leg % 3].position, [])


@pytest.mark.parametrize("seed", range(8))
def test_the_maze_is_a_short_cut_with_finds_and_no_monsters(seed):
    body = 'route ruins 18 km "Round."\nroute maze "Through."\nreach ruins\n"Way [way]."'
    journey = road_journey(body, seed=seed, **FREE)
    world = journey.wasteland.world
    inside = [world.at(Point(x, y)) for x in range(3, 8) for y in range(-4, 5)]
    assert Tile.FOOD_STORE in inside
    assert journey.wasteland.known(Point(5, 2)) is Tile.UNSEEN
    journey.apply("aim 2")
    arrive(journey)
    assert journey.view().text == "Way 2."
    assert 12 <= journey.wasteland.state.distance <= 28


def test_a_scene_waits_for_its_hour_and_the_opening_sets_the_clock():
    journey = road_journey(
        'setting desert night\n"[hour]"\nroute ruins 6 km "On."\nreach fallout dusk\n"[hour]"'
    )
    assert (journey.view().text, journey.wasteland.status().region) == ("21", Tile.DESERT)
    journey.apply("next")
    assert "waited" in types(arrive(journey))
    assert (journey.view().text, journey.wasteland.status().region) == ("18", Tile.FALLOUT)
    assert [Hour.at(60 * hour) for hour in (4, 5, 7, 18, 21)] == ["night", "dawn", "day", "dusk", "night"]


def test_travel_passes_minor_finds_and_tells_them():
    buildings = {
        name: {"share": 100 * (name == "food_store"), "gives": {"tin": 100}}
        for name in load_rules().buildings
    }
    tables = FREE | {"hardship": {"capacity": 99}}
    script = 'route ruins 9 km "Shops."\nreach ruins\n"There."'
    journey = road_journey(script, map={"buildings": 100}, buildings=buildings, **tables)
    told = types(journey.apply("travel"))
    assert told.count("found") > 1
    assert "arrived" in told


def test_places_are_rare_and_the_land_has_shapes():
    road = wasteland_from(load_rules(), 1)
    road.state.marks.seen.add_row(-150, 0, 300)
    tiles = [tile for y in range(-60, 60, 4) for tile in road.world.terrain.row(-150, y, 300)]
    assert 0.005 < sum(tile in PLACES for tile in tiles) / len(tiles) < 0.03
    assert {Tile.RUBBLE, Tile.TREES, Tile.DUNES, Tile.CRATER, Tile.ROAD} <= set(tiles)


def test_edition_1_refuses_what_it_would_ignore(write):
    path = write("old.toml", 'base = "normal"\n[items]\nmeat = { hunger = -50, keeps = 3 }\n')
    assert problems_of(load_rules, path) == [
        (3, "items.meat: this belongs to edition 2; add edition = 2 at the top of the file")
    ]


@pytest.mark.parametrize(
    ("hunger", "hours", "starves", "hp"),
    [
        (100, 2, True, 88.8),
        (97.6, 2, True, 94.4),
        (50, 8, True, 100),
        (100, 99, True, 1),
        (100, 8, False, 100),
    ],
)
def test_waiting_starves_as_walking_does_but_never_kills(hunger, hours, starves, hp):
    journey = road_journey(
        f"wait {hours}\ntravel", start={"hunger": hunger}, hardship={"waiting_starves": starves}
    )
    assert journey.view().hp == hp
    assert ("starved" in types(journey.opening)) == (hp < 100)


@pytest.mark.parametrize(("hours", "left"), [(5, 13), (99, 1)])
def test_amys_clock_runs_while_she_waits_and_does_not_run_out(hours, left):
    assert road_journey(f"amy joins\namy hunger 100\nwait {hours}\ntravel").view().amy.hours_left == left


def test_a_route_tells_its_wait_and_the_wait_starves():
    journey = road_journey('route ruins 6 km "On."\nreach ruins night\n"[hp]"', start={"hunger": 79.6})
    assert narrate(journey.opening[-1]) == "1. On. (6 km, ruins, 9 h wait, HP -50)"
    assert "You wait 9 hours for dark." in map(narrate, arrive(journey))
    assert int(journey.view().text) == 50
    by_day = road_journey('route ruins 6 km "On."\nreach ruins day')
    assert narrate(by_day.opening[-1]) == "1. On. (6 km, ruins)"


def test_no_notice_breaks_into_a_scene_and_the_next_walk_begins_with_the_warnings():
    journey = road_journey('amy joins\namy hunger 30\n"Before."\nwait 30\n"After."\ntravel')
    assert types(journey.apply("next")) == types(road_journey('"Before."\n"After."').apply("next"))
    assert {"You are hungry.", "Amy is hungry."} <= set(map(narrate, journey.apply("next")))


def test_amy_asks_seldom_in_new_words_and_not_while_she_is_hushed():
    road = road_journey("amy joins\ntravel").wasteland

    def asking(hours_later):
        road.state.minutes += 60 * hours_later
        road.state.amy.set_hunger(69)
        road.state.player.hunger = 0
        return next(narrate(each) for each in road.apply("rest") if each.type == "amy_hungry")

    assert len({asking(36) for _ in range(12)} - {"Amy is hungry."}) == 12
    assert asking(5) == "Amy is hungry."
    road.land.needs.hush(72)
    assert asking(48) == "Amy is hungry."


LONG_WALK = 'route desert 12 km "On."\nreach fallout\n"There."'


@pytest.mark.parametrize(
    ("start", "tables", "stop"),
    [
        ({"hour": 19}, {}, "arrived"),
        ({"hour": 19}, {"travel": None}, "dusk"),
        ({"hour": 19, "hp": 60}, {}, "could_sleep"),
        ({"hunger": 60, "bag": {}}, {"step": {"hunger": 1}}, "arrived"),
        ({"hunger": 60}, {}, "hungry"),
    ],
)
def test_travel_stops_for_a_decision_and_not_for_a_notice(start, tables, stop):
    journey = road_journey(LONG_WALK, start=start, **tables)
    told = types(journey.apply("travel"))
    assert stop in told
    assert ("arrived" in told) == (stop == "arrived")
    assert "dusk" in told or "hour" not in start

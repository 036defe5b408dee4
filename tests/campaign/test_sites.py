import json

from fission.balance.dungeon import Delver
from fission.core.modes import Mode
from fission.modes.story.scripts import ScriptSource
from fission.modes.wasteland.setup import JourneySetup
from tests.support.builders import EMPTY, refusal, rules_with, types
from tests.support.players import careful


def beside(site, seed=1):
    rules = rules_with(map=EMPTY | {site: 100}, start={"hp": 80, "bag": {}})
    setup = JourneySetup(seed, ScriptSource("absent.txt", "Plot_Start:\ntravel"), rules)
    return setup, setup.start()


def test_a_bunker_is_optional_and_turning_back_costs_only_time():
    _, journey = beside("bunkers")
    assert types(journey.apply("east")) == ["walked", "site"]
    assert journey.mode is Mode.WASTELAND
    journey.apply("enter")
    journey.apply("leave")
    view = journey.view()
    assert (view.hp, view.minutes) == (80, 600)
    assert refusal(journey, "enter") == "nothing_to_enter"


def test_wounds_time_and_loot_carry_back_from_a_bunker_and_a_save_restores_inside():
    setup, journey = beside("bunkers")
    journey.apply("east")
    journey.apply("enter")
    delver = Delver()
    for _ in range(50):
        journey.apply(delver.decide(journey.view()))
    journey = setup.restore(json.loads(json.dumps(journey.snapshot())))
    inside = journey.active
    while journey.mode is Mode.DUNGEON:
        journey.apply(delver.decide(journey.view()))
    view, hero = journey.view(), inside.state.hero
    assert view.hp == -(-100 * hero.hp // hero.max_hp) != 80
    assert view.minutes == 570 + 90 + 2 * inside.state.turns
    assert {item: count for item, count in view.bag.items() if count} == inside.state.loot != {}


def test_an_interior_is_played_once_in_a_journey():
    _, journey = beside("interiors")
    site = journey.apply("east")[1].args["site"]
    journey.apply("enter")
    assert journey.mode is Mode.ADVENTURE
    journey.apply("skip")
    assert {tile for row in journey.view().tiles for tile in row} & {"clinic", "station"} == {
        "clinic",
        "station",
    } - {site}


def test_the_gold_of_a_mine_buys_supplies():
    _, journey = beside("mines")
    journey.apply("east")
    journey.apply("enter")
    mine = journey.active
    while journey.mode is Mode.CAVE:
        journey.apply(careful(journey))
    assert journey.view().bag["meat"] == mine.gold // 2 > 0
    assert journey.story.state.variables == {"gold": mine.gold}

"""The road in the page: a tap names and prices, a second spends, and the land is what has been seen."""

from itertools import groupby

import pytest
from msgspec.structs import replace

from fission.core.grid import Point
from fission.session.session import Session
from fission.ui.browser import messages as told
from fission.wasteland.tiles import Tile
from tests.support.browsers import PHONE, SIZES, Visitor
from tests.support.builders import rules_with
from tests.support.pages import Page, showing
from tests.support.program import until
from tests.support.road import road_setup

FORK = 'route ruins 6 km "Near."\nroute desert 12 km "Dry."\nreach ruins\n"There."'
CROWDED = {"buildings": 6, "monsters": 4, "visible_monsters": 100}
DETOURS = {"first": 100, "second": 100}


def playing(setup):
    page, session = Page(), Session.new(setup)
    return page.play(session), session.game.wasteland


def on_the_road(**tables):
    return playing(road_setup(FORK, **tables))


def in_the_classic_land(**figures):
    return playing(replace(road_setup('travel\n"There."'), rules=rules_with("classic", map=figures)))


def ticket(page):
    party = page.view["party"]
    return party["tickets"][party["shown"]]


def price(page):
    return {each["kind"]: each["text"] for each in ticket(page)["facts"]}


def walk_on(page):
    while page.frame.interval and page.screen.kind == "road":
        page.send(told.Ticked())


def press(page, *keys):
    for key in keys:
        page.send(told.Pressed(key))


@pytest.mark.parametrize("start", [on_the_road, in_the_classic_land])
def test_a_cell_costs_nothing_at_the_first_tap_and_what_was_said_at_the_second(start):
    page, wasteland = start() if start is on_the_road else start(monsters=0, buildings=0, mazes=0)
    before, saved = wasteland.status(), wasteland.snapshot()
    page.act("look -3 2")
    said = price(page)
    assert wasteland.snapshot() == saved
    page.act("look -3 2")
    walk_on(page)
    after = wasteland.status()
    assert (after.position, after.minutes - before.minutes) == ((-3, 2), 150)
    assert said == {"km": "5 km", "time": "2.5 h", "hunger": f"hunger +{round(after.hunger - before.hunger)}"}


def test_a_route_is_aimed_at_by_one_tap_and_costs_what_its_ticket_says():
    page, wasteland = on_the_road(start={"hunger": 70})
    page.act("look {} {}".format(*wasteland.land.scenes()[1]))
    said, end = price(page), Point(*ticket(page)["position"])
    assert (ticket(page)["label"], wasteland.state.target, wasteland.state.distance) == ("Dry.", end, 0)
    page.act("pick 2")
    while page.screen.kind == "road":
        walk_on(page)
        press(page, "t")
    assert wasteland.state.position == end
    assert (said["km"], said["hp"]) == ("12 km", f"HP {round(wasteland.status().hp - 100)}")


def test_a_fork_stands_open_until_a_route_is_chosen():
    page, _ = on_the_road()
    forks = []
    for action in ("read", "look 1 1", "close", "pick 2", "close"):
        page.act(action)
        forks.append(page.view["party"]["at_fork"])
    assert forks == [True, False, True, False, False]


def test_a_ticket_tells_of_a_wait_that_only_the_rests_on_the_way_bring_about():
    page, wasteland = playing(road_setup('route ruins 6 km "A."\nreach ruins day\n"B."', start={"sp": 0}))
    wasteland.state.minutes = 17 * 60  # six steps would end at 20:00, and three rests make that 21:30
    page.act("pick 1")
    assert price(page)["time"] == "14 h (9.5 of them waiting)"


@pytest.mark.parametrize("sp", [0, 1, 2, 3])
def test_a_route_offers_rest_just_when_its_first_step_would_be_refused(sp):
    page, wasteland = on_the_road(start={"sp": sp})
    page.act("pick 1")
    assert ticket(page)["options"][0]["action"] == ("look rest" if wasteland.refusal("travel") else "travel")
    assert bool(wasteland.refusal("travel")) == (sp < 2)


def test_a_walk_that_would_kill_says_so():
    page, _ = on_the_road(start={"hunger": 100, "hp": 10})
    page.act("look -2 0")
    assert price(page)["hp"] == "HP -6"
    page.act("look -4 0")
    assert price(page) == {"km": "4 km", "hp": "would kill you"}


def test_a_detour_is_named_before_it_is_taken():
    page, wasteland = on_the_road(detours=DETOURS)
    page.act("pick 3")
    named = ticket(page)
    assert (named["kind"], wasteland.state.distance) == ("detour", 0)
    page.act("pick 3")
    assert wasteland.land.errand() == Point(*named["position"])
    walk_on(page)
    assert Point(*named["position"]) in wasteland.state.marks.touched


@pytest.mark.parametrize("tap", ["stop", "close", "look 1 1", "travel", "rest"])
def test_any_tap_stops_a_walk_and_spends_nothing(tap):
    page, wasteland = on_the_road()
    page.act("travel")
    page.send(told.Ticked())
    saved = wasteland.snapshot()
    page.act(tap)
    page.send(told.Ticked())
    assert (page.frame.interval, wasteland.snapshot(), wasteland.state.distance) == (None, saved, 2)


@pytest.mark.parametrize("halt", ["rest", "camp"])
def test_a_halt_shows_its_price_and_a_repeated_tap_pays_it_once(halt):
    page, wasteland = on_the_road(start={"sp": 50})
    before = wasteland.status()
    page.act(f"look {halt}")
    said, tap = price(page), told.Acted(halt, page.screen.id, page.frame.turn)
    page.send(tap)
    page.send(tap)
    after = wasteland.status()
    assert (after.minutes - before.minutes, said["time"]) == (30, "0.5 h")
    assert said["hunger"] == f"hunger +{round(after.hunger - before.hunger)}"


def test_monsters_are_walked_up_to_and_fought_only_when_asked():
    page, wasteland = on_the_road(map={"monsters": 4, "visible_monsters": 100})
    look = "look {} {}".format(*wasteland.status().lairs[0].position)
    page.act(look, look)
    walk_on(page)
    assert not wasteland.battle
    page.tap("fight")
    assert wasteland.battle


def test_the_map_does_not_retell_the_blows_of_a_fight():
    page, wasteland = on_the_road(map={"monsters": 4, "visible_monsters": 100})
    look = "look {} {}".format(*wasteland.status().lairs[0].position)
    page.act(look, look)
    walk_on(page)
    page.tap("fight")
    field = wasteland.state.fight.field
    del field.monsters[1:]
    field.monsters[0].hp, field.monsters[0].position = 1, field.player.position.plus(Point(1, 0))
    page.send(told.Ticked())
    page.act("pick attack", "confirm")
    assert page.view["said"][0]["text"] == "It is over."


@pytest.mark.parametrize(
    "action", ["", "look", "look x y", "look 9999 0", "pick 9", "pick", "look 0 0", "tick"]
)
def test_nonsense_does_nothing(action):
    page, wasteland = on_the_road()
    saved, view = wasteland.snapshot(), page.view["party"]["tickets"]
    page.act(action, action)
    assert (wasteland.snapshot(), page.view["party"]["tickets"]) == (saved, view)


def test_back_answers_the_bags_question_and_then_closes_it():
    page, wasteland = on_the_road(start={"hunger": 0})
    wasteland.state.player.bag = {"tin": 1}
    press(page, "b", "enter")
    assert page.view["party"]["bag"]["question"]
    page.act("close")
    assert (page.screen.closable, page.view["party"]["bag"]["question"]) == (True, None)
    page.act("close")
    assert (page.screen.closable, wasteland.state.player.bag) == (False, {"tin": 1})


def test_all_that_a_walk_tells_can_be_read_at_its_end():
    page, _ = on_the_road(map={"buildings": 60})
    log = page.app.tab.pages[-1].session.log
    log.turns.clear()
    page.act("look -5 0", "look -5 0")
    walk_on(page)
    logged = [note.text for turn in log.turns for note in turn]
    assert len(log.turns) > 1
    assert [each["text"].partition(" (×")[0] for each in page.view["said"]] == [
        text for text, _ in groupby(logged)
    ]


def test_what_was_read_in_the_bag_is_not_told_again_on_the_map():
    page, wasteland = on_the_road()
    wasteland.state.player.bag = {"tin": 1}
    page.act("bag", "drop tin")
    assert page.view["said"]
    page.act("close")
    assert page.view["said"] == []


def test_a_long_rest_is_told_once():
    page, wasteland = on_the_road(start={"sp": 60, "hunger": 0})
    before, page.settings.tips = wasteland.state.minutes, False
    page.act("recover")
    walk_on(page)
    turns = (wasteland.state.minutes - before) // 30
    assert page.view["said"][0]["text"] == f"You rest for 30 minutes. (×{turns})"


def test_a_save_is_confirmed():
    page, _ = on_the_road()
    page.act("game save", "name", "answer Mine")
    assert [each["text"] for each in page.view["said"]] == ["Saved as Mine."]


def spelt(land):
    left, top = land["origin"]
    cells = {
        Point(left + x, top + y): land["tiles"][ord(letter) - ord("A")]
        for y, row in enumerate(land["rows"])
        for x, letter in enumerate(row[2::3])
    }
    return {cell: tile for cell, tile in cells.items() if tile != Tile.UNSEEN}


@pytest.mark.parametrize("start", [lambda: on_the_road(map=CROWDED), lambda: in_the_classic_land(mazes=20)])
def test_the_land_and_the_chart_are_just_what_has_been_seen(start):
    page, wasteland = start()
    for key in "aawaawaasa":
        if page.screen.kind == "road":
            known = {cell: wasteland.world.known(cell) for cell in Point(0, 0).square(24)}
            seen = {cell: tile for cell, tile in known.items() if tile is not Tile.UNSEEN}
            assert spelt(page.view["land"]) == seen
            press(page, "v")
            assert (page.screen.kind, spelt(page.view["survey"]["land"])) == ("chart", seen)
            press(page, "v", key)
    assert wasteland.state.distance > 1


def test_a_leg_is_played_by_taps_at_each_size(browser):
    page, wasteland = on_the_road(map={"buildings": 2}, detours=DETOURS)
    with showing(page) as url:
        visitor = Visitor(browser, PHONE, touch=True)
        browser.get(url)
        visitor.tap(selector=".pin[data-act='pick 2']")
        for size in reversed(SIZES):
            visitor.resize(*size)
            until(lambda: visitor.misfits() == [])
        assert (visitor.barriers(), wasteland.state.distance) == ([], 0)
        visitor.tap(selector="[data-act=bag]")
        until(lambda: visitor.place_of(selector=".sheet.bag"))
        assert visitor.misfits() == visitor.barriers() == []
        browser.back()
        visitor.tap(selector=".pin[data-act='pick 1']").tap(selector=".pin[data-act='pick 1']")
        until(lambda: wasteland.state.distance > 1)
        assert visitor.errors() == []

"""The screen of edition 2's road."""

import json

import pytest
from msgspec.structs import replace

from fission.core.grid import Point
from fission.session.session import Session
from fission.ui.plain.protocol import play_json
from fission.ui.plain.wasteland import WastelandVoice
from fission.ui.present.wasteland.presenter import MapPresenter
from fission.ui.present.wasteland.signposts import places_of
from fission.ui.screens import palette
from fission.ui.screens.wasteland.signs import tile_set
from fission.ui.text import road_words
from fission.ui.text.detour_words import detour_price
from fission.wasteland.tiles import Tile
from fission.wasteland.view import LairView
from tests.support.road import FREE, road_setup
from tests.support.screens import Screen

FORK = 'route ruins 9 km "A pharmacy. Dogs."\nroute desert 7 km "A boat."\nreach ruins\n"Way [way]."'


def showing(body, size=(80, 24), **tables):
    return Screen(size).play(Session.new(road_setup(body, **tables)))


def test_a_digit_aims_and_travel_walks_there():
    screen = showing(FORK, **FREE)
    assert "1 A pharmacy. Dogs. 9 km, ruins" in " ".join(screen.text.split())
    screen.press("2", "t")
    assert "Way 2." in screen.wait()


def test_the_mouse_alone_plays_it():
    screen = showing("amy joins\namy hunger 60\n" + FORK, **FREE)
    for text in ("Amy's hunger", "Tin", "feed Amy", "A boat.", "travel"):
        screen.click(text)
    assert screen.state.amy.hunger == 200
    assert "Way 2." in screen.wait()


@pytest.mark.parametrize("edition", [1, 2])
def test_walking_with_the_keypad_spends_nothing(edition):
    screen = showing(FORK) if edition == 2 else Screen().journey()
    screen.state.player.hunger, screen.state.player.sp, bag = 900, 100, dict(screen.state.player.bag)
    screen.press(*"6622884499")
    assert screen.state.player.bag == bag


def test_it_asks_before_an_item_is_wasted():
    screen = showing(FORK, start={"bag": {"tin": 1}})
    assert "Most of the tin would be wasted" in screen.press("b", "enter")
    screen.press("enter")
    assert screen.state.player.bag["tin"] == 1
    screen.press("enter", "y")
    assert screen.state.player.bag["tin"] == 0


def test_food_for_amy_does_not_threaten_her_with_radiation():
    screen = showing("amy joins\n" + FORK, start={"bag": {"radiated_meat": 1}})
    assert "HP -" in screen.press("b")
    screen.press("escape", "f")
    assert ("hunger -" in screen.text, "HP -" in screen.text) == (True, False)


def test_the_bag_gives_in_full_what_is_too_long_for_its_row():
    screen = showing(FORK, start={"bag": {"curtain_pole": 1}})
    assert "two cells away" in " ".join(screen.press("b", "end").split())


def test_a_find_of_amys_does_not_deny_the_players_own():
    told = road_words.EVENTS["amy_found"].words(building=Tile.FOOD_STORE, item="tin")
    assert told == "Amy, who looks behind things, finds a tin at the food store."


def test_the_sidebar_has_room_for_a_long_name():
    assert "Radiated water" in showing(FORK, start={"bag": {"radiated_water": 1}}).text


def test_the_vi_keys_can_be_chosen():
    screen = showing(FORK)
    screen.press("o")
    screen.click("Keys")
    screen.press("end", "up", "enter", "escape", "escape", *"kkhjl", "l")
    assert screen.state.position == (1, -1)


def test_what_is_left_is_swapped_in_the_bag():
    screen = showing("give tin 1\n" + FORK, start={"bag": {"iodophor": 1}}, hardship={"capacity": 1})
    assert "At your feet: tin x1." in screen.text
    screen.press("b", "down", "-", "home", "-")
    assert (screen.state.player.bag["tin"], screen.state.road.left) == (1, {"iodophor": 1})


def test_the_guide_opens_and_is_the_closing_screen():
    screen = showing('$ stars = 2\nreview "The Shed" "Damp." final\ntravel\nending home', **FREE)
    assert "★★☆☆☆ The Shed" in screen.press("i")
    screen.press("escape", "t")
    assert all(text in screen.wait() for text in ("The Guide", "Ending: Home", "★★☆☆☆ The Shed", "Damp."))


@pytest.mark.parametrize("glyphs", [palette.UNICODE, palette.ASCII])
def test_no_two_tiles_look_alike(glyphs):
    signs = [span.text for span in tile_set(glyphs, shaped=True).values()]
    assert len(set(signs)) == len(signs)
    assert not glyphs.ascii or "".join(signs).isascii()


def test_a_large_terminal_gets_a_larger_map():
    assert showing(FORK, (160, 50)).text.count("@ @ ") == 2


VAN = {"places": {"van": {"name": "Van", "km": 2, "hours": 1, "gives": {"tin": 2}}}}


@pytest.mark.parametrize("clicked", ["", "Van", "?3"])
def test_one_key_or_click_takes_a_detour_and_walks_on_even_with_tips(clicked):
    screen = Screen(tips=True).play(Session.new(road_setup(FORK, detours=VAN, **FREE)))
    assert ("Van: tin x2" in screen.text, "?3" in screen.text) == (True, True)
    screen.click(clicked) if clicked else screen.press("3")
    assert "Way 1." in screen.wait()
    assert screen.state.player.bag["tin"] == 4


def test_the_map_shows_the_pursuer_the_notes_the_stars_and_the_retries():
    screen = showing(FORK, detours=VAN)
    land = screen.session.game.wasteland.land
    land.road.notes = ["tenderised", "set_menu"]
    land.pursuer.follow(True)
    for text in ("Mr Tarry is 6 h behind", "★2", "3 retries", "Tenderised"):
        assert text in screen.text


def test_amy_is_offered_the_radiated_meat_first():
    screen = showing("amy joins\namy hunger 60\n" + FORK, start={"bag": {"tin": 1, "radiated_meat": 1}})
    screen.press("f", "enter")
    assert (screen.state.player.bag["tin"], screen.state.player.bag["radiated_meat"]) == (1, 0)


@pytest.mark.parametrize(("gear", "is_told"), [("rucksack", False), ("boots", True)])
def test_only_equipment_that_must_be_worn_brings_the_tip_that_says_so(gear, is_told):
    screen = Screen(tips=True).play(Session.new(road_setup(FORK, start={"bag": {gear: 1}}, **FREE)))
    assert any("equipment does nothing" in screen.press("l") for _ in range(4)) == is_told


@pytest.mark.parametrize(
    ("setting", "layers"), [("ruins day", ["day", "ruins"]), ("dead_forest night", ["moon", "dead_forest"])]
)
def test_the_camps_picture_has_the_land_and_the_sky_of_the_moment(setting, layers):
    session = Session.new(road_setup(f"setting {setting}\ntravel"))
    (presenter := MapPresenter(session)).act("camp")
    assert presenter.view().stop.scenery == [*layers, "player", "fire"]


def followed():
    session = Session.new(replace(road_setup(FORK, detours=VAN), start_id="front_door", grade=1))
    session.game.wasteland.land.pursuer.follow(True)
    return session


def test_plain_lines_give_the_pursuer_and_each_detour_with_its_price():
    *_rest, pursuer, detour, _scene = WastelandVoice(session := followed()).describe()
    [van] = session.game.view().detours
    assert pursuer == f"Mr Tarry is {session.game.view().pursuer.hours} h behind."
    assert detour.startswith(f"detour 1: Van: tin x2. +{van.km} km, +{van.hours:g} h, hunger +{van.hunger}")


def test_a_program_is_told_the_build_the_pursuer_and_the_detours(capsys):
    play_json(session := followed(), [])
    view, status = json.loads(capsys.readouterr().out)["view"], session.game.view()
    told = [view[name] for name in ("notes", "start", "grade", "retries", "tarry")]
    assert told == [["front_door"], "front_door", 1, 3, list(status.pursuer.position)]
    assert [(each["position"], each["km"], each["about"]) for each in view["detours"]] == [
        (list(status.detours[0].position), status.detours[0].km, "Van: tin x2")
    ]


def test_a_prize_on_the_map_says_that_it_must_be_fought_for():
    status = followed().game.wasteland.status()
    lair = LairView(status.position.plus(Point(3, 0)), ["hound"], {"tin": 1})
    assert [each.label for each in places_of(replace(status, places=[], lairs=[lair]))] == ["fight: tin"]


def test_a_tip_is_shown_whole():
    screen = Screen(tips=True).play(Session.new(road_setup(FORK, detours=VAN)))
    assert screen.session.log.turns[-1][-1].text in " ".join(screen.text.split())
    assert "Tip: a rumour" in screen.text


def test_a_detour_that_shortens_the_wait_has_one_sign():
    status = followed().game.wasteland.status()
    assert ", -2 h, " in detour_price(replace(status.detours[0], hours=-2.0, adds_wait=False), status)

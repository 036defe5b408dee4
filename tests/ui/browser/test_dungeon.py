"""The dungeon in the page."""

import pytest

from fission.modes.dungeon.descriptor import DungeonSetup
from fission.ui.browser import messages as told
from tests.support.browsers import PHONE, SIZES, Visitor
from tests.support.dungeons import dungeon_files
from tests.support.pages import Page, showing
from tests.support.road import road_setup

OWN = """
[enemies.imp]
mark = "i"
glyph = "Im"
color = "#102030"
hp = 1
damage = 0
portrait = "r.? .r."

[tiles.lava]
mark = "%"
glyph = "%%"
color = "#f28f3b"
walkable = false

[player]
hp = 200
damage = 60
"""


@pytest.fixture
def playing(folder):
    return lambda *rooms, more=OWN: Page().play(
        DungeonSetup.choose(1, folder(dungeon_files(*rooms, more=more)))
    )


def after(page, action, frames=40):
    page.act(action)
    for _ in range(frames):
        page.send(told.Ticked())
    floor = page.view["floor"]
    return floor and (floor["number"], *floor["position"])


def test_a_tap_walks_a_swipe_runs_and_a_key_steps(playing):
    page = playing("@..% ..>", "#D .>")
    assert after(page, "east") == (0, 2, 0)
    assert after(page, "go 0 1") == (0, 0, 1)
    assert after(page, "go x") == after(page, "attack") == after(page, "leave") == (0, 0, 1)
    page.send(told.Pressed("d"))
    assert after(page, "") == (0, 1, 1)
    assert after(page, "east") == (1, 0, 1)
    assert after(page, "onward") is None
    assert page.view["fight"]["enemy"]["name"] == "Dragon"


def test_time_stands_still_after_the_menu_until_the_player_goes_on(playing):
    page = playing("@..D")
    page.act("go 2 0", "game menu", "close")
    assert (page.frame.interval, page.view["ways"]) == (None, ["Way to the dragon: 3 east."])
    assert after(page, "go 1 0") == (0, 0, 0)
    page.act("resume")
    assert after(page, "go 1 0") == (0, 1, 0)


def test_an_authors_kinds_are_drawn_from_what_they_gave(playing):
    floor = playing("@.%iD .....").view["floor"]
    assert floor["enemy_kinds"] == {
        "imp": ["imp", {"pixels": ["r.?", ".r."], "palette": {"?": "#102030", "r": "#d9482f"}}],
        "dragon": ["dragon", {"glyph": "Dn", "colour": "#ddd8c4", "is_boss": True}],
    }
    assert floor["tiles"]["%"] == {"glyph": "%%", "colour": "#f28f3b", "is_solid": True}


def test_each_turn_of_a_battle_takes_one_tap_and_its_end_stays_on_show(playing):
    page = playing("@D", more="")
    after(page, "onward")
    force = page.view["fight"]["moves"][1]
    assert (force["deals"], force["takes"], force["may_die"]) == ("you deal 2–8", "you take 0–12", "")
    stale = told.Acted("force", page.screen.id, page.frame.turn)
    page.act("force")
    page.send(stale)
    assert page.view["fight"]["last"]["turn"] == 1
    while page.view["fight"]["moves"]:
        may_die = page.view["fight"]["moves"][3]["may_die"]
        page.send(told.Pressed("4" if page.view["fight"]["player"]["hp"] < 9 else "2"))
    assert (page.view["fight"]["player"]["hp"], may_die) == (0, "may kill you")
    page.tap("Go on")
    assert page.screen.kind == "closing"


def test_a_journey_is_turned_back_from_at_a_pause_and_fights_in_its_own_battle():
    left, fought = (Page().play(road_setup('enter dungeon shelter\n"Outside."')) for _ in range(2))
    left.tap("Pause", "Turn back")
    assert "Outside." in left.text
    for _ in range(400):
        if fought.screen.kind == "dungeon":
            fought.act("onward")
            fought.send(told.Ticked())
    assert fought.screen.kind == "battle"


def test_a_frame_of_a_generated_room_is_small():
    page = Page().play(DungeonSetup.choose(1, rooms=10))
    assert len(page.screen.view) < 2500


def test_in_chromium_a_swipe_runs_into_a_battle_and_a_tap_walks_on(playing, browser):
    def is_sound():
        for size in SIZES[::-1]:
            visitor.resize(*size)
            assert visitor.misfits() == []
        assert visitor.barriers() == visitor.errors() == []

    with showing(playing("@.i.D%")) as url:
        visitor = Visitor(browser, PHONE, touch=True)
        browser.get(url)
        visitor.sees("swipe to run").swipe((100, 300), (160, 305)).sees("The imp is upon you!")
        is_sound()
        visitor.tap("Attack", "Go on").sees("To the dragon")
        is_sound()
        visitor.tap(selector=".placed.boss").sees("The dragon is upon you!")

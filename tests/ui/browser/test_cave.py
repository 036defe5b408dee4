"""The cave in the page."""

from fission.cave import private_view
from fission.cave.game import Expedition
from fission.core.game import Loadout
from fission.core.problems import Report
from fission.modes.cave.descriptor import CaveSetup
from fission.session.session import Session
from fission.ui.browser import messages as told
from tests.support.browsers import PHONE, SIZES, Visitor
from tests.support.pages import Page, showing

PASSAGE = "#@#######\n#    0  #\n#########"
HOLED = "#@#######\n#   U 0 #\n#     ###\n#########"


def playing(text, oxygen=50, prices=None, *, deep=False):
    cave = private_view.read(text, Report("map"), deep=deep)
    game = Expedition(cave, oxygen, prices and Loadout(100, 10, {}, {}), prices or {}, deep=deep)
    return Page().play(Session(CaveSetup(1), game))


def walk(page, *actions):
    for action in actions:
        page.act(action)
        while page.frame.interval:
            page.send(told.Ticked())
    return page.view["pad"]["position"] if page.screen.kind == "cave" else None


def test_caves_that_differ_only_in_the_dark_look_the_same():
    pages = [
        playing(each, deep=True) for each in ("#@#######\n#          0#\n###", "#@#######\n#    U 0 0#\n###")
    ]
    assert [walk(each, "east") for each in pages] == [[1, 0]] * 2
    assert pages[0].view == pages[1].view


def test_a_tap_in_the_dark_walks_until_there_is_news_and_the_thread_follows():
    page = playing(PASSAGE)
    assert walk(page, "thread", "go 30 0") == [4, 0]
    assert (page.view["gold"]["value"], page.view["pad"]["thread"]) == (1, [[x, 0] for x in range(5)])
    assert walk(page, "go 30 0") == [6, 0]
    assert walk(page, "go x 0", "go 1", "stop", "buy tin", "") == [6, 0]
    assert walk(page, "thread") == [0, 0]


def test_a_walk_stops_when_it_is_time_to_turn_back():
    page = playing(PASSAGE, oxygen=14)
    assert (walk(page, "go 30 0"), page.view["warning"]) == ([2, 0], "Turn back")
    assert page.view["pad"]["home"] == [[2, 0], [1, 0], [0, 0]]


def test_only_a_tap_from_beside_it_risks_a_hole():
    page = playing(HOLED, deep=True)
    assert walk(page, "go 2 0", "go 2 0", "go 9 0", "go 9 0") == [2, 0]
    assert [each["reading"] for each in page.view["senses"][:2]] == ["gold 3 steps off", "1 hole nearby"]
    assert (walk(page, "go 3 0"), page.view["air"]["value"]) == ([3, 0], 37)


def test_going_home_is_asked_about_and_ends_at_the_stall():
    page = playing(PASSAGE, prices={"meat": 1})
    walk(page, "explore")
    page.tap("Go home")
    assert (walk(page, "west"), page.screen.closable) == ([4, 0], True)
    walk(page, "home", "buy meat")
    assert [each.get("about") for each in page.view["sheet"]["options"]] == ["x1", None]


def test_the_last_breath_stays_on_show():
    page = playing(PASSAGE, oxygen=1)
    for key in ("d", "right", "d"):
        page.send(told.Pressed(key))
    assert "There is no air left." in page.text
    page.tap("Go on")
    assert page.screen.kind == "closing"


def test_in_chromium_a_swipe_and_a_tap_walk(browser):
    with showing(playing(HOLED, deep=True)) as url:
        visitor = Visitor(browser, PHONE, touch=True)
        browser.get(url)
        visitor.sees("Way home 0").swipe((100, 300), (160, 305)).sees("Way home 1")
        x, y = visitor.place_of(selector=".placed.explorer")
        visitor.tap_at(x + 34, y)
        visitor.sees("1 hole nearby")
        for size in SIZES:
            visitor.resize(*size)
            assert visitor.misfits() == []
        assert visitor.barriers() == visitor.errors() == []

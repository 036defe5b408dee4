"""The page's game, driven by its requests, without a browser."""

import pytest

from fission.files.bundles import Work
from fission.files.folders import PACKAGE, save_files
from fission.session.replays import Replay
from fission.ui.browser import messages as told
from tests.support.pages import Page

TALE = Work("A tale", "story", "fission/content/templates/story/story.txt")


def choices(page):
    return [each["label"] for each in page.options() if each["action"].startswith("choose")]


def at_a_choice():
    page = Page(TALE)
    page.tap("Begin")
    page.act("skip")
    assert choices(page)
    return page


def test_a_save_and_a_replay_leave_the_browser_and_the_save_comes_back(tmp_path):
    place = choices(page := at_a_choice())
    page.act("game save", "replay", "game save", "save")
    replay, save = (each for each in page.effects if isinstance(each, told.Download))
    assert list(Replay(tmp_path, replay.data.decode()).steps())
    for path in save_files():
        path.unlink()
    other = Page(TALE)
    other.tap("Load", "Open a file")
    assert "Something is wrong" in other.send(told.Opened("../junk.json", b"{"))
    other.tap("OK", "Open a file")
    other.send(told.Opened(save.name, save.data.replace(bytes(PACKAGE.parent), b"/elsewhere")))
    assert choices(other) == place
    assert other.app.tab.pages[-1].session.setup.watched_script().exists()
    (third := Page(TALE)).tap("Continue")  # the other tab was closed without another word
    assert choices(third) == place


def test_a_journey_is_kept_as_it_begins_since_a_tab_closes_without_warning():
    journey = Work("The road", "story", "journey")
    Page(journey).tap("Begin")
    assert "Continue" in Page(journey).text


def test_a_tap_that_was_meant_for_another_screen_or_an_earlier_turn_does_nothing():
    page = Page()
    title, turn = page.screen.id, page.frame.turn
    page.tap("New journey")
    for screen, when in ((title, turn), (title, None), (page.screen.id, turn)):
        page.send(told.Acted("begin", screen, when))
        assert page.view["kind"] == "new_journey"
    page.send(told.Acted("close", page.screen.id))
    assert page.screen.kind == "title"


def test_a_view_is_sent_again_only_when_it_has_changed_or_a_page_has_joined():
    page = Page()
    page.tap("Settings")
    sent = {}
    for name, request in {
        "idle": told.Idled(),
        "change": told.Acted("tips", page.screen.id),
        "join": told.Joined(),
    }.items():
        page.send(request)
        sent[name] = [each.kind for each in page.frame.screens if each.view]
    assert sent == {"idle": [], "change": ["menu"], "join": ["title", "menu"]}


@pytest.mark.parametrize("key", ["escape", "q"])
def test_keys_open_and_close_menus_and_never_the_title(key):
    page = Page()
    assert "Text speed" in page.send(told.Pressed("ｏ"))
    for _ in range(2):
        page.send(told.Pressed(key))
        assert page.screen.kind == "title"


def test_the_plain_form_reaches_every_game_is_remembered_and_hands_back():
    assert "3. Other games" in Page().send(told.Switched())
    page = Page()
    assert "3. Text adventure" in page.send(told.Entered("3"))
    assert "Type help" in page.send(told.Entered("3"))
    said = page.send(told.Entered("look lid"))
    assert said.split()[-1].strip(".") in page.send(told.Switched())
    page.send(told.Switched())
    assert "1. Continue" in page.send(told.Entered("quit"))


def test_a_damaged_stored_file_is_named_at_the_start(write):
    write("home/progress.json", "{")
    assert "left as it is" in Page().text


def test_an_error_saves_the_game_and_offers_a_report(monkeypatch):
    page = at_a_choice()
    monkeypatch.setattr(type(page.app.tab.pages[-1]), "press", lambda *_: 1 / 0)
    assert "Something went wrong" in page.send(told.Pressed("x"))
    assert "Continue" in page.tap("Download a report")
    assert b"ZeroDivisionError" in page.effects[-1].data

import re
import shutil

import pytest

from fission.files.packs import Pack
from fission.modes.siege.setup import SiegeSetup
from fission.session.session import Session
from fission.ui.plain.siege import SiegeVoice
from fission.ui.present.siege import reports
from fission.ui.screens import palette
from fission.ui.screens.pages.songs import SongsPage
from fission.ui.text.narration import NARRATOR
from tests.support.road import road_rules, road_setup
from tests.support.screens import Screen
from tests.support.sieges import song_list


def playing(size=(80, 24), **options):
    return Screen(size).play(Session.new(SiegeSetup.choose(1, 1, computer=["rhythm"], **options)))


def test_building_by_keys_while_the_computer_drums():
    screen = playing()
    assert "(L)" in screen.press("2", "enter")
    assert "(L2" in screen.press("enter")
    screen.press("escape")
    assert "plane x3 (gun)" in screen.wait(ticks=150)
    assert screen.session.game.view().score > 0
    assert "sold for $142" in screen.press("e")
    screen.session.game.state.turbines.charge = 1000
    assert "surge strikes at 5 3" in screen.press("k")


def test_following_the_advice_alone_wins():
    screen = playing()
    game = screen.session.game
    while not game.outcome:
        if game.advice():
            screen.shell.press("n")
            screen.shell.press("enter")
        screen.session.do("advance 2000")
    told = {note.type for turn in screen.session.log.turns for note in turn}
    assert {"built", "upgraded", "surged", "siege_won"} <= told
    assert not told & {"cuts_the_way", "tile_taken", "too_poor"}


def test_in_edition_1_enter_sells():
    assert "sold for $75" in playing(edition=1).press("2", "enter", "enter")


def test_the_mouse_alone_builds():
    screen = playing()
    screen.click("Gun")
    assert "gun stands at 5 3" in screen.click("Enter")
    screen.click("advice")
    screen.click("resume")
    assert "Power" in screen.wait(ticks=3)
    assert screen.session.game.view().time_ms > 0


def test_a_large_terminal_gets_a_larger_field():
    assert ">>>>>" in playing((130, 40)).text


def test_a_journeys_siege_is_briefed_and_a_leftover_enter_does_nothing(tmp_path, monkeypatch):
    shutil.copytree(Pack.built_in("siege", "dam").folder, tmp_path / "dam")
    monkeypatch.chdir(tmp_path)
    screen = Screen().journey('set wick\nset lacey\nset dog\nenter siege dam\nNULL "Overrun."')
    read = first = screen.text
    assert screen.press("enter", " ", "enter") == first
    while "Read on" in screen.text:
        read += screen.click("Read on")
    assert all(each in read for each in ("Wick runs the messages", "200 scrap", "surge"))
    screen.click("Place the towers")
    view = screen.session.game.view()
    assert (view.money, view.lives, view.towers) == (500, 15, [])
    assert "Overrun." in screen.press("<")


@pytest.mark.parametrize(
    ("company", "role"), [("amy joins", "Amy keeps time"), ("set alone", "your hands keep time")]
)
def test_a_journeys_siege_is_dressed_for_the_story(company, role):
    screen = Screen((80, 40)).journey(f"{company}\nset lacey\nset loose\nenter siege dam", road_rules())
    inks = {
        span.text.split()[0]: span.ink
        for line in screen.shell.draw(screen.size)
        for span in line
        if span.text.strip()
    }
    assert (inks["Lacey"], inks["Nether"]) == (palette.GOOD, palette.WARNING)
    read = screen.text
    assert role in read
    read += screen.press("1", "enter") + screen.press("4", "right", "enter", "enter") + screen.press("escape")
    read += screen.wait(100) + repr(reports.chapters(game := screen.session.game.active))
    read += repr([reports.situation(game), reports.results(game), screen.session.log.turns])
    assert [
        each for each in ("Scrap 400", "crow x5 (gun)", "lorry", "That costs 225 scrap.") if each not in read
    ] == []
    assert not re.search(r"\$|money|plane|\btanks?\b|soldier|computer", read, re.IGNORECASE)
    assert "Money $300" in playing().text


def test_a_journey_with_a_display_offers_the_window():
    class Windows:
        def available(self):
            return True

        def siege(self, play):
            assert play.game.active.state.computer == ["defence"]
            play.do("advance 900000")

    screen = Screen()
    screen.shell.windows = Windows()
    assert "in a window" in screen.journey('enter siege road\nNULL "After."').text
    assert "After." in screen.press("down", "enter")


def test_the_song_list_searches_and_names_a_bad_file(tmp_path):
    songs, screen = song_list(tmp_path / "songs"), Screen()
    songs.read_songs()
    screen.shell.push(SongsPage(screen.shell, songs))
    assert "seven.osu" in screen.press("delete").replace("\n", "").replace(" ", "")
    assert "Ebb" not in screen.press("escape", *"tide")
    assert "Tide: high [Calm]. Hold the line" in screen.press("enter")


def test_plain_lines_say_who_keeps_time_in_a_journey():
    (session := Session.new(road_setup("amy joins\nenter siege dam"))).begin(NARRATOR)
    told = " ".join(SiegeVoice(session).describe())
    assert all(each in told for each in ("Amy keeps time.", "Scrap 300", "raider x6"))
    assert not re.search(r"\$|computer|press LANE", told)

import shutil

import httpx
import pytest

from fission.authoring.export.work import choose
from fission.files.folders import CONTENT, PACKAGE
from fission.modes.siege.setup import SiegeSetup
from fission.session.progress import progress
from fission.siege.partners import drumming
from fission.ui.audio import recordings
from fission.ui.audio.songs import with_songs
from fission.ui.browser import messages as told
from tests.support.browsers import PHONE, SIZES, Visitor
from tests.support.pages import Page, media, showing
from tests.support.program import run, until
from tests.support.road import road_setup
from tests.support.servers import serving
from tests.support.songs import QUA, archive, osu, silence


def begun(computer=(), page=None, **choices):
    page = (page or Page()).play(SiegeSetup.choose(1, 1, computer=computer, **choices))
    page.act("begin", "start")
    return page, page.app.tab.pages[-1].session.game


def drum(page, game, late=0, step=0):
    """Play every note, and report the time between the strokes if there is a `step`."""
    for time, presses, lane in drumming(game.stage.chart, 1, 100):
        for ms in range(game.state.ms, time, step) if step else ():
            page.act(f"until {ms}")
        page.act(f"{'press' if presses else 'release'} {lane} {time + late}")
        if presses and game.state.rhythm.held[lane] is None:
            page.act(f"release {lane} {time + late}")
    page.act(*(f"until {ms}" for ms in range(game.state.ms, 300_000, 50_000)))


def at_the_map():
    page = Page()
    assert "For one player or two" in page.tap("Other games")
    page.tap("Siege")
    return page


def read_through(page):
    for _ in range(20):
        if page.screen.kind == "story":
            session = page.app.tab.pages[-1].session
            while not session.game.outcome:
                session.do(session.game.commands()[0])
            page.act("")


@pytest.mark.parametrize("edition", [1, 2])
def test_how_often_the_page_tells_the_time_changes_nothing(edition):
    ends = []
    for step in (0, 700):
        page, game = begun(["defence"], edition=edition)
        drum(page, game, step=step)
        ends.append(game.fingerprint())
    assert (ends[0], game.state.rhythm.good, game.state.rhythm.missed) == (ends[1], 0, 0)
    assert "The line held" in page.text


def test_from_the_map_through_the_scenes_to_a_replay_and_the_boards(tmp_path):
    page = at_the_map()
    assert [bool(each["option"]) for each in page.view["stops"]] == [True, False, False]
    page.tap("Keep time", "Play The Last Mile")
    read_through(page)
    page.tap("Begin")
    drum(page, page.app.tab.pages[-1].session.game, late=20)
    page.tap("Set offset to +20 ms", "Download the replay")
    (replay := tmp_path / "won.replay").write_bytes(page.effects[-1].data)
    assert (run("replay", "--verify", replay).returncode, page.settings.offset_ms) == (0, 20)
    with serving("scores", "serve", "--db", tmp_path / "db") as (_process, url):
        sent = httpx.post(f"{url.rstrip('/')}/api/scores", json={"name": "Amy", "replay": replay.read_text()})
    assert sent.is_success, sent.text
    page.tap("Enter a name")
    assert "Amy & me" in page.act("answer Amy & me")
    page.act("close", "done")
    assert page.screen.kind == "story"
    read_through(page)
    assert (progress().stages, page.view["options"][0]["label"]) == ([1], "Play The Spillway")


def test_a_finger_builds_upgrades_and_sells_and_a_second_tap_spends_nothing():
    page, game = begun(["rhythm"])
    page.act("tap 3 3", "tap 3 3")
    assert game.state.towers == []
    page.act("choose gun", "choose gun", "tap 3 3", "upgrade", "upgrade")
    assert ([each.level for each in game.state.towers], game.state.money) == ([2], 110)
    page.act("tap 3 3", "sell")
    assert game.state.towers == []
    assert "cut off the way" in page.act("tap 3 1", "choose gun")


def test_a_hit_flashes_once_and_letting_go_of_it_sends_no_view():
    page, _game = begun(["defence"])
    page.act("press 0 1000")
    assert page.view["flashes"][-1] == {"type": "perfect", "lane": 0, "error": 0}
    page.act("release 0 1040")
    assert page.screen.view is None
    page.act("until 1100")
    assert page.view["flashes"] == []


def test_a_mouse_and_the_keys_build():
    page = Page()
    page.send(told.Resized(1200, 800, "desktop", False))
    page, game = begun([], page)
    page.act("choose gun", "tap 3 3")
    for key in ("right", "2", "enter"):
        page.send(told.Pressed(key))
    assert [(each.kind, *each.position) for each in game.state.towers] == [("gun", 3, 3), ("laser", 4, 3)]
    page.act("dismiss")
    assert len(game.state.towers) == 1


def test_no_time_passes_in_a_pause_and_the_countdown_after_it_is_not_judged():
    page, game = begun(["defence"])
    page.act("until 2000", "game settings", "close", "until 9000")
    assert (page.view["card"]["title"], game.state.ms) == ("Paused", 2000)
    page.act("begin", "until -1000", "press 0 1850", "release 0 1890")
    assert (page.view["clock"]["run"], game.state.rhythm.strays) == (2, 0)


def test_no_times_that_a_page_sends_make_the_game_grow_without_end():
    page, game = begun(["defence"])
    commands = page.app.tab.pages[-1].session.command_log.commands
    page.act("until 500", "until nan", "press 0 999999999", "release 0 999999999", "press 9 600", "")
    page.act(*["press 1 450", "release 1 450", "until 500", f"point {'9' * 5000} 1"] * 50)
    assert (game.state.ms, len(commands)) == (500, 2)
    page.act("until 999999999")
    assert game.state.ms <= 60_500


def test_over_a_slow_link_the_computer_takes_the_rhythm_and_no_song_is_offered():
    page, _game = begun(["defence"])
    assert "too slow" not in page.act("slow")
    page.app.tab.transfers = None
    assert "too slow for the rhythm" in page.act("slow")
    page.tap("Continue")
    assert (page.view["drumming"], page.view["building"]) == (False, True)
    page.act("game quit")
    assert "Your own song" not in page.tap("Other games", "Siege")


def test_a_song_from_the_players_disk_plays_and_keeps_its_best(tmp_path):
    page, members = at_the_map(), {"a.osu": osu(), "b.qua": QUA, "c.osu": osu(keys=7), "song.wav": silence()}
    archive(path := tmp_path / "ebb.osz", members)
    page.tap("Keep time", "Your own song")
    assert "\nebb.osz/c.osu" in page.send(told.Opened("ebb.osz", path.read_bytes()))
    page.tap("Ebb [Easy]")
    assert page.view["scene"]["song"]["data"].startswith("UklGR")
    page.act("decoded")
    assert page.view["scene"]["song"]["data"] is None
    page.tap("Begin")
    drum(page, page.app.tab.pages[-1].session.game)
    assert "A new best!" in page.text
    assert "SS 100.0%" in page.tap("Continue")


@pytest.mark.parametrize(
    ("name", "told_of"),
    [
        ("a.mp3", "a.mp3: this is not a song"),
        ("a.osz", "a.osz: this is not a whole zip"),
        ("a.bms", "BMS"),
    ],
)
def test_a_file_that_does_not_play_is_named_with_its_trouble(name, told_of):
    page = at_the_map()
    page.tap("Your own song")
    assert told_of in page.send(told.Opened(name, b"junk"))
    page.act("close")
    assert page.screen.kind == "siege_map"


def test_the_plain_form_goes_from_the_map_through_a_scene_to_its_stage():
    page = at_the_map()
    assert "Build: chosen" in page.send(told.Switched())
    said = page.send(told.Entered("1"))
    for line in ["", "1"] * 100:
        if "Enemies to come" not in said:
            said = page.send(told.Entered(line))
    assert "Enemies to come" in said


def test_calibration_is_kept():
    page = at_the_map()
    page.tap("Settings", "Calibrate")
    page.act(*(f"tap {675 * beat}" for beat in range(16)))
    assert page.view["keep"] is None
    page.act(*(f"tap {600 * beat + 40}" for beat in range(16)), "keep")
    assert type(page.app.tab.settings)().values.offset_ms == 40


def test_a_journey_offers_the_roles_and_goes_on_after_the_results():
    page = Page(listed=media()[0]).play(road_setup('enter siege road\n"It is over."\ntravel'))
    game = page.app.tab.pages[-1].session.game.active
    assert page.view["scene"]["song"]["url"] in media()[1]
    assert page.view["scene"]["breeds"]["plane"]["looks"][0] == "crow"
    page.tap("Keep time")
    page.act("until 3000", "pause")
    page.tap("Change roles", "Place the towers")
    assert (game.state.computer, page.view["start"]["label"]) == (["rhythm"], "Let them come")
    page.tap("Pause", "Give up", "Give up")
    assert "The line broke" in page.text
    assert "It is over." in page.tap("Continue")


def test_an_authors_own_score_is_recorded_for_the_site(write, tmp_path):
    shutil.copytree(CONTENT / "templates/stage", tmp_path / "trip/wall")
    write("trip/story.txt", "Plot_Start:\nenter siege wall\ntravel\n")
    chosen = with_songs(choose(str(tmp_path / "trip")))
    ((name, path),) = chosen.media.items()
    assert (PACKAGE.parent / name, path.stat().st_size > 10_000) == (recordings.song(*chosen.scores[0]), True)


#: Presses a lane long before its note comes, but with the note's time as the event's.
_STAMPED = """const [lane, ms] = arguments, home = document.querySelector("script[src]").src;
return import(new URL("screens/siege/clock.js", home)).then(({clock}) => {
  const event = Object.defineProperty(new Event("pointerdown"), "timeStamp", {value: clock.origin + ms});
  document.querySelectorAll(".lane")[lane].dispatchEvent(event) })"""


def test_both_halves_are_played_by_taps_at_each_size(browser):
    page = Page(listed=media()[0]).play(road_setup("enter siege road"))
    game = page.app.tab.pages[-1].session.game.active

    def fits():
        for size in reversed(SIZES):
            visitor.resize(*size)
            until(lambda: visitor.misfits() == [])

    with showing(page) as url:
        visitor = Visitor(browser, PHONE, touch=True)
        browser.get(url)
        visitor.tap("Place the towers").sees("Let them come")
        x, y = visitor.place_of(selector=".frame")
        visitor.tap_at(x, y - 10)
        visitor.tap("Gun")
        until(lambda: game.state.towers)
        assert game.state.towers[0].position == (9, 6)
        fits()
        assert visitor.barriers() == []
        visitor.tap("Pause", "Change roles", "Keep time").sees("Combo")
        note = game.stage.chart.notes()[0]
        visitor.js(_STAMPED, note.lane, note.time)
        until(lambda: game.state.rhythm.perfect == 1)
        fits()
        visitor.js("document.dispatchEvent(new Event('visibilitychange'))")
        assert visitor.sees("Paused").errors() == []


def test_a_finger_chooses_a_last_upgrade_that_is_explained():
    page, game = begun(["rhythm"])
    game.state.money = 520
    page.act("tap 3 3", "choose gun", "tap 3 3", "upgrade", "tap 3 3", "upgrade", "upgrade flak")
    assert "Piercer: also beats armour, +25% damage." in page.act("tap 3 3")
    page.act("upgrade piercer")
    assert (game.state.towers[0].speciality, game.state.money) == ("piercer", 0)

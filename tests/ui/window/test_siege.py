import pygame
import pytest

from fission.authoring.checks import check
from fission.files.folders import CONTENT
from fission.modes.siege.setup import SiegeSetup
from fission.scores.boards import Board, Boards, Results
from fission.session.progress import progress
from fission.session.session import Session
from fission.siege.partners import drumming
from fission.siege.practice import sections
from fission.ui.present.siege.timing import suggested_offset
from fission.ui.text.narration import NARRATOR
from fission.ui.window import keys
from fission.ui.window.canvas import RED
from fission.ui.window.siege.flow import play_stage
from fission.ui.window.siege.playing import SiegeScreen
from fission.ui.window.siege.scoreboards import Scoreboards
from fission.ui.window.siege.settings import Calibration, siege_settings
from fission.ui.window.siege.song_list import SongList
from fission.ui.window.siege.sprites import enemy_sprite
from fission.ui.window.siege.story_map import StoryMap
from fission.ui.window.window import Key
from tests.support.road import road_setup
from tests.support.sieges import song_list


@pytest.fixture(autouse=True)
def silence(monkeypatch):
    """The dummy sound card keeps its own time, and these tests hold the clock."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    pygame.mixer.quit()


def begin(driver, **options):
    play_stage(driver.window, Session.new(SiegeSetup.choose(1, 1, **options)))
    driver.window.step()
    return driver.window.screens[-1]


def test_the_same_keys_give_the_same_result_at_30_60_and_240_frames(driver):
    results = []
    for rate in (30, 60, 240):
        screen, start = begin(driver), driver.now + 2
        driver.click((420, 160))
        strokes = [each for each in drumming(screen.game.stage.chart, 1, 90) if each.time < 14_000]
        frames = [(1000 * n / rate, None, None) for n in range(-2 * rate, 14 * rate + 1)]
        for ms, presses, lane in sorted([*strokes, *frames, (14_005, None, None)], key=lambda each: each[0]):
            driver.now = start + ms / 1000
            if lane is None:
                screen.tick()
            else:
                name = "dfjk"[lane]
                fields = {"key": ord("вапр"[lane]), "scancode": getattr(pygame, f"KSCAN_{name.upper()}")}
                pygame.event.post(pygame.Event(pygame.KEYDOWN if presses else pygame.KEYUP, fields))
                driver.window.poll()
                driver.window.deliver()
        results.append(screen.game.snapshot())
        driver.window.unwind()
    assert results[0] == results[1] == results[2]
    assert results[0]["rhythm"]["perfect"] > 10


def test_the_mouse_builds_upgrades_and_sells(driver):
    game = begin(driver).game
    driver.press("q")
    assert "cut off the way" in (driver.click((330, 70)) and driver.wait(0.1))
    driver.click((500, 200))
    assert (game.view().money, game.view().towers[0].position) == (200, (2, 3))
    driver.click((500, 200))
    assert (game.view().money, game.view().towers[0].level) == (110, 2)
    driver.click((500, 200), button=3)
    assert (game.view().money, game.view().towers) == (205, [])


def test_the_surge_strikes_under_the_mouse_by_its_key_or_its_button(driver):
    game = begin(driver, computer=["rhythm"]).game
    driver.send(pygame.MOUSEMOTION, pos=(500, 200))
    driver.press("space")
    assert "not charged" in driver.wait(0.1)
    for strike in (lambda: driver.press("space"), lambda: (driver.click("Surge"), driver.click((500, 200)))):
        game.state.turbines.charge = 1000
        strike()
        assert (game.view().charge, game.view().towers) == (0, [])


def drum(driver, screen, until, late=0, game=None):
    """Every note of the chart until this time, on the player's own keys."""
    start = driver.now - screen._song_ms() / 1000
    for ms, presses, lane in drumming((game or screen.game).stage.chart, 1, 100):
        if ms < until:
            driver.now = start + (ms + late) / 1000
            screen.tick()
            (screen.press if presses else screen.release)(Key("dfjk"[lane], "dfjk"[lane], driver.now))


def test_the_first_stage_teaches_both_roles_and_shows_the_next_wave(driver):
    screen = begin(driver)
    assert "Press D F J K as each note" in driver.text.replace("\n", " ").replace("  ", " ")
    assert "Pick a tower with Q W E R" in driver.text
    driver.press("w")
    driver.click((500, 200))
    drum(driver, screen, 12_000, late=30)
    shown = driver.wait(0.04)
    assert all(each in shown for each in ("Build a gun", "3 × plane", "late 30 ms"))


def test_the_results_offer_the_offset_that_would_centre_the_hits(driver):
    drum(driver, screen := begin(driver), 20_000, late=30)
    while not screen.game.outcome:
        driver.wait(20, 0.1)
    assert "Mean error +30 ms" in driver.wait(4, 1)
    assert "Offset is now +30 ms" in driver.click("Set offset to +30 ms")
    assert type(driver.window.settings)().values.offset_ms == 30


def test_presses_at_random_suggest_no_offset():
    assert suggested_offset([*range(-100, 100, 8), *[-96] * 8], 0) is None
    assert suggested_offset(range(-70, 10, 2), 5) == -26


def test_the_widest_notice_of_a_wave_hides_none_of_the_bosss_bar(driver, tmp_path):
    def bar():
        row = pygame.display.get_surface().subsurface(320, 18, 1280, 1)
        return pygame.mask.from_threshold(row, RED, (1, 1, 1)).count()

    files = {
        "stage.toml": 'edition = 2\ntitle = "t"\nbpm = 60\nchart = "c"\nmap = "m"\nwaves = "w"',
        "c": "1 0 0 0 60",
        "m": "00000000000000000000\n" * 13,
        "w": "5 1 1\n1 30 1\n2 1 1\n3 1 1\n7 1 1",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    play_stage(driver.window, Session.new(SiegeSetup.choose(1, str(tmp_path))))
    assert driver.wait(8, 1).count("1 × ") == 4
    covered = bar()
    driver.send(pygame.MOUSEMOTION, pos=(1500, 30))
    driver.wait(0.1)
    assert covered == bar() > 200


def test_after_an_early_win_in_edition_1_the_song_plays_on_under_the_results(driver):
    screen = begin(driver, edition=1, computer=["rhythm"])
    screen.game.state.spawned = len(screen.game.stage.spawns)
    driver.wait(6, 1)
    before = screen.clock.ms()
    driver.press("escape")
    assert "The line held" in driver.wait(2, 1)
    assert screen.clock.ms() == pytest.approx(before + 2000)
    driver.press("escape")
    driver.now += 5
    assert screen.clock.ms() == pytest.approx(before + 2000)


def test_the_scenes_are_long_and_whole_in_both_languages():
    found = check(str(CONTENT / "scenes" / "siege.txt"))
    assert (found.errors, found.warnings, found.summary["words"] >= 5000) == ([], [], True)


def test_practice_loops_a_section_at_a_slower_rate(driver):
    driver.open(StoryMap(driver.window, 1))
    driver.press("r", "right", "down", "down")
    screen, whole = driver.window.screens[-1], SiegeSetup.choose(1, 1).start().stage.chart
    notes, own = screen.presenter.game.stage.chart.notes(), sections(whole)[1].notes
    assert notes[-1].time - notes[0].time == 2 * (own[-1].time - own[0].time)
    drum(driver, screen, 10**6, game=screen.presenter.game)
    driver.wait(40, 0.5)
    assert screen.presenter.view().loops[:-1] == [100, 0]
    assert "Loop 3" in driver.wait(0.1)


def test_the_song_list_searches_names_a_bad_file_and_keeps_the_best(driver, tmp_path):
    driver.open(SongList(driver.window, song_list(tmp_path / "songs")))
    assert all(each in driver.wait(0.2) for each in ("Charts: 3", "Not played yet"))
    driver.click("1 not playable")
    assert "7 keys" in " ".join(driver.click("seven.osu").split())  # wherever the path makes it wrap
    driver.press("escape", "escape")
    assert "Charts: 1" in driver.send(pygame.TEXTINPUT, text="TIDE")
    driver.press("return")
    driver.wait(0.1)
    drum(driver, driver.window.screens[-1], 10**6)
    assert "A new best!" in driver.wait(200, 0.1)
    assert "SS 100.0%" in driver.press("escape")


def test_an_input_method_has_the_keys_until_its_text_is_finished(driver, tmp_path):
    driver.open(SongList(driver.window, song_list(tmp_path / "songs")))
    driver.wait(0.2)
    assert "chao_" in driver.send(pygame.TEXTEDITING, text="chao")
    assert "chao_" in driver.press("escape")
    assert "潮_" in driver.send(pygame.TEXTINPUT, text="潮")
    assert "Type to search" in driver.press("escape")


def test_the_keys_beside_the_letters_can_be_bound_and_show_the_players_own_labels(driver, monkeypatch):
    monkeypatch.setattr(keys, "_printed", lambda: {"'": "ä", "[": "ü", "z": "y"})
    driver.open(siege_settings(driver.window))
    driver.click("Lane keys")
    for letter, place in (("y", "Z"), ("x", "X"), ("ä", "APOSTROPHE"), ("ü", "LEFTBRACKET")):
        driver.send(pygame.KEYDOWN, key=ord(letter), scancode=getattr(pygame, f"KSCAN_{place}"))
    assert driver.settings.lane_keys == ["z", "x", "'", "["]
    assert "Y X Ä Ü" in driver.text


def test_a_pause_counts_down_and_a_retry_is_instant(driver):
    game = begin(driver).game
    driver.wait(3, 10)
    before = game.state.ms
    assert "Paused" in driver.press("escape")
    driver.wait(5, 1)
    driver.press("escape")
    assert "2" in driver.wait(1.5, 2).split("\n")
    assert game.state.ms == before
    driver.wait(2, 10)
    assert before < game.state.ms <= before + 600
    driver.press("`")
    assert [screen.game.state.ms for screen in driver.window.screens] == [0]


def skip_scene(driver):
    scene = driver.window.screens[-1]
    for key in ["tab", "tab", "1"] * 3:
        if driver.window.screens[-1] is scene:
            driver.press(key)
            driver.wait(0.2)


def test_from_the_map_through_a_stage_to_the_boards_and_the_next_stage(driver):
    driver.open(StoryMap(driver.window, 1, computer=["rhythm"]))
    assert driver.text.count("Locked") == 2
    assert "The Last Mile" in driver.press("right", "return")
    skip_scene(driver)
    driver.window.screens[-1].game.state.computer.append("defence")
    assert "Your names" in driver.wait(160, 0.2)
    driver.send(pygame.TEXTINPUT, text="Amy & me")
    assert "The line held" in driver.press("return")
    assert "Amy & me" in driver.click("Scoreboards")
    driver.press("escape")
    assert "Amy" in driver.click("Continue")
    skip_scene(driver)
    assert (driver.wait(0.2).count("Locked"), progress().stages) == (1, [1])
    assert "Next wave" in driver.press("left", "return")


def test_a_scene_is_left_for_the_map_and_the_guns_key_does_not_close_the_window(driver):
    story_map = driver.open(StoryMap(driver.window, 1))
    driver.press("return", "q")
    driver.click("Story map")
    assert driver.window.screens == [story_map]


def test_the_boards_switch_and_scroll(driver):
    for n in range(25):
        Boards().add(f"P{n}", Results(str(n), [(Board("stage-2-lives"), n)]))
    driver.open(Scoreboards(driver.window, Board("stage-1-money")))
    assert "P24" in driver.press("right", "right", "right")
    assert "16-25 / 25" in driver.wheel(99)
    assert "Nobody" in driver.press("a")


def test_calibration_and_rebinding_are_kept(driver):
    driver.open(Calibration(driver.window))
    for beat in range(10):
        driver.now = 1.04 + 0.6 * beat
        driver.press("space")
    driver.press("return")
    driver.open(siege_settings(driver.window))
    driver.click("Lane keys")
    driver.press("q", "s", "k", "l")
    kept = type(driver.window.settings)().values
    assert (kept.offset_ms, kept.lane_keys, kept.tower_keys) == (40, list("qskl"), list("dwer"))


def test_a_journeys_siege_has_scrap_and_its_own_pictures(driver):
    def pictures():
        kinds = session.game.active.stage.enemies
        return [
            pygame.image.tobytes(enemy_sprite(name, kinds[name]), "RGBA")
            for name in ("plane", "tank", "flame_tank")
        ]

    session = Session.new(road_setup("enter siege dam"))
    army = pictures()
    session.begin(NARRATOR)
    driver.open(SiegeScreen(driver.window, session, lambda played: None, None))
    assert all(each in driver.text for each in ("300 scrap", "6 × raider"))
    assert "$" not in driver.text
    assert len({*army, *pictures()}) == 6


@pytest.mark.parametrize("choose", [lambda it: it.press("w"), lambda it: it.click("Piercer")])
def test_a_last_upgrade_is_chosen_by_its_key_or_its_button(driver, choose):
    game = begin(driver).game
    game.state.money = 1000
    driver.press("q")
    for at in [(500, 200)] * 4 + [(900, 350), (500, 200)]:  # a click elsewhere only closes the choice
        driver.click(at)
    choose(driver)
    assert ([each.speciality for each in game.state.towers], game.state.money) == (["piercer"], 480)


def test_each_stage_is_drawn_in_its_landscape_and_a_lone_drummers_lanes_are_wider(driver):
    grounds, widths = set(), []
    for number, computer in ((1, []), (2, []), (3, []), (1, ["defence"])):
        play_stage(driver.window, Session.new(SiegeSetup.choose(1, number, computer=computer)))
        driver.window.step()
        widths.append(driver.window.screens[-1].lanes.area.width)
        ground = pygame.transform.average_color(pygame.display.get_surface(), (600, 100, 900, 600))
        grounds.add(max(range(3), key=ground.__getitem__))
        driver.window.unwind()
    assert (grounds, widths) == ({0, 1, 2}, [320, 320, 320, 480])  # dust, moss and night

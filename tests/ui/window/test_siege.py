import pygame
import pytest

from fission.modes.siege.setup import SiegeSetup
from fission.scores.boards import Board, Boards, Results
from fission.session.progress import progress
from fission.session.session import Session
from fission.siege.partners import drumming
from fission.ui.window.siege.flow import play_stage
from fission.ui.window.siege.scoreboards import Scoreboards
from fission.ui.window.siege.settings import Calibration, siege_settings
from fission.ui.window.siege.story_map import StoryMap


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


def test_the_mouse_builds_and_sells(driver):
    game = begin(driver).game
    driver.press("q")
    assert "cut off the way" in (driver.click((330, 70)) and driver.wait(0.1))
    driver.click((500, 200))
    assert (game.view().money, game.view().towers[0].position) == (50, (2, 3))
    driver.click((500, 200), button=3)
    assert (game.view().money, game.view().towers) == (100, [])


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


def test_from_the_map_through_a_stage_to_the_boards_and_the_next_stage(driver):
    driver.open(StoryMap(driver.window, 1, computer=["rhythm"]))
    assert driver.text.count("Locked") == 2
    assert "The Last Mile" in driver.press("right", "return")
    driver.press("tab")
    driver.wait(0.2)
    driver.window.screens[-1].game.state.computer.append("defence")
    assert "Your names" in driver.wait(160, 0.2)
    driver.send(pygame.TEXTINPUT, text="Amy & me")
    assert "The line held" in driver.press("return")
    assert "Amy & me" in driver.click("Scoreboards")
    driver.press("escape")
    assert "Amy" in driver.click("Continue")
    driver.press("tab")
    assert (driver.wait(0.2).count("Locked"), progress().stages) == (1, [1])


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

"""Random play. `scripts/monkey.py` runs the same for far longer."""

import random

import pygame
import pytest

from fission.authoring.templates import write_template
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.session.session import Session
from fission.ui.window.siege.story_map import StoryMap
from fission.ui.window.story.screen import StoryScreen
from scripts.monkey import EDITION_1, MODES, play
from tests.support.program import Terminal
from tests.support.windows import Driver

KEYS = [
    *"wasdtrRbfklnejvcphumo<>0123456789xz 你",
    *"\r\r\r\t\t",
    "\x1b",
    "\x1b[A",
    "\x1b[B",
    "\x1b[C",
    "\x1b[D",
    "\x1b[5~",
    "\x7f",
]
NAMES = [
    *"dfjkwerahslop123`",
    "tab",
    "tab",
    "return",
    "return",
    "escape",
    "up",
    "down",
    "left",
    "right",
    "page up",
    "space",
]


@pytest.mark.parametrize("mode", MODES)
def test_random_commands(mode):
    assert play(mode, 800) >= 1


@pytest.mark.parametrize("mode", EDITION_1)
def test_random_commands_under_edition_1(mode):
    assert play(mode, 500, EDITION_1) >= 1


@pytest.mark.parametrize(
    "command",
    [
        "play --seed 1",
        "dungeon --rooms 3 --seed 1",
        "adventure --seed 1",
        "cave play --seed 1",
        "siege --terminal --seed 1",
        "story journey --seed 1",
    ],
)
def test_random_keys_clicks_and_resizes_in_the_real_terminal(command, home):
    dice = random.Random(command)
    with Terminal(*command.split()) as terminal:
        terminal.wait_until(str.strip)
        for _ in range(40):
            click = "\x1b[<{0};{1};{2}M\x1b[<{0};{1};{2}m".format(
                dice.choice([0, 0, 64, 65]), dice.randint(1, 80), dice.randint(1, 22)
            )
            if terminal.process.poll() is None:
                terminal.send("".join(dice.choices(KEYS, k=12)) + click)
                terminal.read(0.01)
            if dice.random() < 0.15:
                terminal.resize(*dice.choice([(80, 24), (80, 24), (2, 2), (200, 60), (81, 25)]))
        terminal.process.terminate()
        assert terminal.finish() in (0, -15), terminal.output[-500:]
    assert not (home / "crashes").exists()


@pytest.mark.parametrize("game", ["story", "siege"])
def test_random_keys_clicks_and_resizes_in_the_window(game, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    write_template("story", tmp_path / "tale")
    setup, driver, dice, seen = (
        StorySetup(0, ScriptSource.read(str(tmp_path / "tale" / "story.txt"))),
        Driver(),
        random.Random(game),
        set(),
    )
    for _ in range(500):
        if not driver.window.screens:
            driver.open(
                StoryMap(driver.window) if game == "siege" else StoryScreen(driver.window, Session.new(setup))
            )
        seen.add(type(driver.window.screens[-1]))
        roll = dice.random()
        if roll < 0.02:
            driver.resize(*dice.choice([(1, 1), (640, 480), (1600, 832), (1600, 832)]))
        elif roll < 0.25:
            driver.click((dice.randrange(1600), dice.randrange(832)), dice.choice([1, 1, 3]))
        elif roll < 0.3:
            driver.wheel(dice.choice([-1, 1]))
        else:
            driver.press(dice.choice(NAMES))
        driver.wait(0.5, 2)
    driver.window.unwind()
    pygame.display.quit()
    assert len(seen) >= 4

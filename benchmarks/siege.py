"""A crowded frame beside a bare loop of blits, and how long a key waits for its timestamp meanwhile."""

import os
import random
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, quantiles

from harness import Result

from fission.modes.siege.setup import SiegeSetup
from fission.session.session import Session
from fission.session.settings import SettingsFile
from fission.siege.field import CELLS, route
from fission.siege.state import Enemy
from fission.ui.text.narration import NARRATOR
from fission.ui.window.canvas import SIZE
from fission.ui.window.siege.playing import SiegeScreen
from fission.ui.window.siege.sprites import sprite
from fission.ui.window.window import Window

import pygame  # isort: skip (after fission.ui, which keeps it from printing a greeting)

ENEMIES, TOWERS, FRAMES, KEYS = 300, 60, 600, 400


def _crowded(window: Window) -> SiegeScreen:
    """Sturdy, wounded enemies all along the road, and a song that the computer plays."""
    session = Session.new(SiegeSetup.choose(1, 3, "hard", ["rhythm"]))
    game, dice = session.game, random.Random(1)
    game.state.money = game.state.lives = 10**6
    game.apply("advance 15000")
    for n, cell in enumerate(dice.sample([cell for cell in CELLS if cell not in game.stage.path], TOWERS)):
        game.defence.build(list(game.stage.towers)[n % 4], cell)
    road = route(game.defence.steps)
    for n in range(ENEMIES):
        at = dice.randrange(len(road) - 15)
        game.state.enemies[-n - 1] = Enemy(
            "tank", 10**9, 0, *road[at : at + 2], dice.randrange(64_000), full=10**9 * (1 + (at < 25))
        )
    game.opening = []
    window.unwind()
    session.begin(NARRATOR)
    window.push(screen := SiegeScreen(window, session, lambda played: None, None))
    return screen


def measure(scratch: Path) -> Iterator[Result]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none")
    now = [0.0]
    window = Window(SettingsFile(), lambda: now[0])
    surface = pygame.display.set_mode(SIZE)
    screen, background, dice = _crowded(window), surface.copy(), random.Random(2)
    now[0] += 3
    places = [(dice.randrange(1536), dice.randrange(768)) for _ in range(ENEMIES + TOWERS)]
    ours, bare, crowd = [], [], []
    for _ in range(FRAMES):
        now[0] += 1 / 60
        start = time.perf_counter()
        window.step()
        middle = time.perf_counter()
        surface.blit(background)
        image = sprite("tank")
        for place in places:
            surface.blit(image, place)
        pygame.display.flip()
        ours.append(middle - start)
        bare.append(time.perf_counter() - middle)
        crowd.append(len(screen.game.state.enemies))
    assert min(crowd) >= ENEMIES * 0.95
    yield Result.of("A frame of 300 enemies and 60 towers", mean(ours), mean(bare), 2)

    window.clock = time.perf_counter
    screen, posted, stamped = _crowded(window), [], []
    screen.press = lambda key: stamped.append(key.at)

    def type_keys() -> None:
        time.sleep(3)
        for _ in range(KEYS):
            time.sleep(dice.uniform(0.005, 0.04))
            posted.append(time.perf_counter())
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_d))
        pygame.event.post(pygame.Event(pygame.QUIT))

    threading.Thread(target=type_keys).start()
    window.run()
    delay = 1000 * quantiles([late - early for early, late in zip(posted, stamped, strict=True)], n=20)[18]
    yield Result("Key to timestamp, 95th percentile, in ms", delay, 2, "in the same crowd")

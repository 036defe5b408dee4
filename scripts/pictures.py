"""Draws every screen in `docs/images` with the game itself. It needs no display, and DejaVu Sans Mono.

.venv/bin/python -m scripts.pictures [NAME...]
"""

import os
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from fission.balance import habits
from fission.balance.player import Player
from fission.contest.bots import Bot
from fission.contest.guard import Limits
from fission.contest.runner import run_bot
from fission.core.modes import Mode
from fission.core.streams import Stream
from fission.files.folders import CONTENT
from fission.modes.adventure.descriptor import AdventureSetup
from fission.modes.cave.descriptor import CaveSetup
from fission.modes.cave.mines import CavePlan
from fission.modes.dungeon.descriptor import DungeonSetup
from fission.modes.siege.setup import SiegeSetup
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.modes.wasteland.rulesets import load_rules
from fission.modes.wasteland.setup import journey_setup
from fission.session.replays import Replay
from fission.session.session import Session
from fission.ui.screens.pages.watching import ReplayPage
from fission.ui.text.i18n import use_content, use_language
from fission.ui.window.siege.flow import play_stage
from fission.ui.window.story.screen import StoryScreen
from scripts.cells import of_terminal
from scripts.film import film
from tests.support.screens import Screen
from tests.support.windows import Driver

IMAGES = Path(__file__).parents[1] / "docs" / "images"
WINDOW = (1200, 624)
FILM = "play"


def of_window(driver):
    driver.window.draw()
    picture = pygame.transform.smoothscale(pygame.display.get_surface(), WINDOW)
    driver.window.unwind()
    return picture


def journey_until(seed, holds):
    """The simulated player's journey, from the first moment at which the wasteland's view is as wanted."""
    screen = Screen().play(Session.new(journey_setup(seed)))
    page, game = screen.shell.top, screen.session.game
    player = Player(game.wasteland.rules, habits.Style(choices="last"), Stream(seed))
    while not game.outcome:
        view = game.view()
        if game.mode is Mode.WASTELAND and holds(view):
            page.follow_game()
            return screen
        screen.session.do(player.decide(view, game.commands()))
    sys.exit(f"The journey of seed {seed} no longer has this moment. Choose another seed.")


def title():
    return of_terminal(Screen().title())


def wasteland():
    def at_a_fork(view):
        varied = len({route.ground for route in view.routes}) > 1 and len(view.routes) == 3
        return varied and view.day > 1 and len(view.places) > 2 and not (view.night or view.battle)

    return of_terminal(journey_until(1, at_a_fork))


def notes():
    game = (session := Session.new(journey_setup(2))).game
    player = Player(game.wasteland.rules, habits.Style(), Stream(2))
    while not (game.mode is Mode.STORY and game.view().offer and len(game.wasteland.status().notes) == 3):
        session.do(player.move(game))
    return of_terminal(Screen().play(session))


def battle():
    screen = Screen().journey("amy joins\nbattle kiln", load_rules("normal"), seed=3)
    screen.session.game.wasteland.bag.receive("boat_hook", 1)
    screen.press("g", "tab")
    return of_terminal(screen)


def dungeon():
    screen = Screen().play(Session.new(DungeonSetup.choose(3, rooms=10)))
    for _ in range(3):
        screen.press("d")
        screen.wait(2)
    return of_terminal(screen)


def adventure():
    screen = Screen().play(Session.new(AdventureSetup.choose(0)))
    for line in ("x lid. pull handle. n. e. x pocket. w. w", "x mugs", "look in the fridge"):
        screen.press(*line, "enter")
    return of_terminal(screen)


def cave():
    run = run_bot(Bot.named("frontier"), CaveSetup.choose(1, CavePlan("small")), Limits(10, 512, []))
    screen = Screen()
    screen.shell.push(ReplayPage(screen.shell, Replay(Path("frontier"), run.replay.decode())))
    screen.wait(170)
    return of_terminal(screen)


def tale():
    return Session.new(StorySetup(0, ScriptSource.read(str(CONTENT / "templates" / "story" / "story.txt"))))


def story(language):
    use_language(language)
    driver = Driver()
    driver.settings.text_speed = "instant"
    driver.open(StoryScreen(driver.window, tale()))
    driver.press("return", "return")
    driver.wait(1)
    return of_window(driver)


def story_in_terminal():
    screen = Screen().play(tale())
    screen.press("enter", "enter")
    return of_terminal(screen)


def siege():
    driver = Driver()
    play_stage(driver.window, Session.new(SiegeSetup.choose(1, 3, "hard", ["rhythm", "defence"])))
    game = driver.window.screens[-1].game
    while game.state.ms < 81_000:
        driver.wait(1, rate=1)
    while not game.outcome and sum(game.state.ms - each.at < 60 for each in game.defence.traces) < 7:
        driver.wait(0.05, rate=60)
    return of_window(driver)


PICTURES = {
    "title": title,
    "wasteland": wasteland,
    "notes": notes,
    "battle": battle,
    "dungeon": dungeon,
    "adventure": adventure,
    "cave": cave,
    "story": partial(story, "en"),
    "story-zh": partial(story, "zh"),
    "story-terminal": story_in_terminal,
    "siege": siege,
}


def main(names):
    known = [*PICTURES, FILM]
    if unknown := set(names) - set(known):
        sys.exit(f"There is no picture {min(unknown)}. Choose from: {', '.join(known)}")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none")
    for name in ("NO_COLOR", "FISSION_SCORES_URL"):
        os.environ.pop(name, None)
    pygame.font.init()
    for name in names or known:
        with TemporaryDirectory() as home:
            os.environ["FISSION_HOME"] = home
            use_language("en")
            use_content([])
            if name == FILM:
                film(IMAGES / f"{name}.gif")
            else:
                pygame.image.save(PICTURES[name](), IMAGES / f"{name}.png")
        print(name)


if __name__ == "__main__":
    main(sys.argv[1:])

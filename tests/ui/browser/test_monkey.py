"""Random taps, keys and nonsense in the page's game."""

import random

import pytest

from fission.session.session import Session
from fission.ui.browser import messages as told
from scripts.monkey import EDITION_1, MODES
from tests.support.pages import Page, media
from tests.support.players import careful

KEYS = [*"wasdtrRbfklnexgycjvip-<>u0123 你", "enter", "escape", "up", "down", "left", "right", "backspace"]
ODD = ["", "-1", "0", "1", "2", "99999999999999999999", "1.5", "nan", "²", "<b>", "north", "\x1b"]
SIZES = [
    (375, 667, "upright", True),
    (667, 375, "sideways", True),
    (1200, 800, "desktop", False),
    (1, 1, "upright", True),
]
GAMES = {**MODES, **{f"classic {mode}": setup for mode, setup in EDITION_1.items()}}


def request_for(page, dice):
    actions = [each for each in page.actions() if each != "upload"] or ["close"]
    action = dice.choice(actions)
    requests = {
        told.Acted(action, page.screen.id): 10,
        told.Acted(
            " ".join([*action.split()[:1], *dice.choices(ODD, k=dice.randrange(3))]), page.screen.id
        ): 2,
        told.Acted("close", page.screen.id): 10 * page.screen.is_dialog,
        told.Pressed(dice.choice(KEYS)): 4,
        told.Ticked(): 6 * bool(page.frame.interval),
        told.Resized(*dice.choice(SIZES)): 0.3,
    }
    return dice.choices(list(requests), list(requests.values()))[0]


def wander(name, seed, count):
    """Returns the kinds of screen that were seen. A careful player moves the game on now and then."""
    dice, page, seen = random.Random(f"{name} {seed}"), Page(listed=media()[0]), set()
    page.settings.animations = bool(seed % 2)
    session = None
    for number in range(count):
        if len(page.app.tab.pages) == 1 or number % 500 == 0:
            page.app.tab.unwind(1)
            page.play(session := Session.new(GAMES[name](seed + number)))
        top = page.app.tab.pages[-1]
        if getattr(top, "session", None) is session and session.journey and dice.random() < 0.1:
            for _ in range(dice.randrange(40)):
                if not session.game.outcome:
                    session.do(careful(session.game))
            top.catch_up()
            page.send(told.Idled())
        request = request_for(page, dice)
        assert "went wrong in the game itself" not in page.send(request), request
        seen.add(page.screen.kind)
    return seen


@pytest.mark.parametrize("name", GAMES)
def test_nothing_crashes(name):
    assert len(wander(name, 1, 150 if "wasteland" in name else 60)) > 2

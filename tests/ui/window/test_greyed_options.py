"""Under `config.menu_include_disabled`, each front end shows an option that cannot be chosen."""

import pytest

from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.session.session import Session
from fission.ui.plain.story import StoryVoice
from fission.ui.window.story.screen import StoryScreen
from tests.support.screens import Screen

SCRIPT = """define config.menu_include_disabled = True
default done = ["Asked"]
menu:
    set done
    "Asked":
        pass
    "Knock":
        "Knocked."
    "Unlock" if False:
        "Unlocked."
    "Leave":
        "Left."
"""


@pytest.fixture
def session(write):
    return Session.new(StorySetup(0, ScriptSource.read(write("a.rpy", SCRIPT))))


def test_it_has_no_number_in_the_view_or_in_lines(session):
    view = session.game.view()
    assert (view.choices, view.disabled) == (["Knock", "Leave"], [(1, "Unlock")])
    assert session.game.commands() == ["choose 1", "choose 2"]
    assert StoryVoice(session).describe() == ["1. Knock", "-  Unlock (unavailable)", "2. Leave"]


def test_the_terminal_passes_over_it(session):
    screen = Screen().play(session)
    assert "1. Knock - Unlock 2. Leave" in " ".join(screen.click("Unlock").split())
    assert "Left." in screen.press("down", "enter")


def test_the_window_passes_over_it(driver, session):
    driver.settings.text_speed = "instant"
    driver.open(StoryScreen(driver.window, session))
    assert "1. Knock\nUnlock\n2. Leave" in driver.click("Unlock")
    assert "Left." in driver.press("down", "down", "return")

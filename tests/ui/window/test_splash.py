"""A project's splash screen comes before its title, in every front end that has one."""

from pathlib import Path

import pytest

from fission.files.bundles import Work
from fission.files.folders import save_files
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.ui.browser import messages as told
from fission.ui.present.menus.title import ProjectTitle
from fission.ui.screens.pages.title import WorkPage
from fission.ui.window.story.title import TitleScreen
from tests.support.pages import Page
from tests.support.screens import Screen

SCRIPT = """
default mood = "none"
label splashscreen:
    {}
    $ mood = "warned"
    $ persistent.warned = True
    scene black
    pause 1
    return
label start:
    $ persistent.begun = True
    "You are [mood]."
"""


@pytest.fixture
def project(folder):
    def project(line):
        path = folder({"project.toml": 'title = "Tea"', "script.rpy": SCRIPT.format(line)})
        return StorySetup(0, ScriptSource.read(path))

    return project


def test_the_terminal_plays_it_once_and_keeps_its_values_but_no_save(project):
    screen, setup = Screen(), project('"A warning."')
    WorkPage(screen.shell, ProjectTitle(screen.shell, setup)).open()
    assert "A warning." in screen.text
    assert "Begin" not in screen.press("enter")  # the pause
    assert "Begin" in screen.press("enter")
    assert (setup.remembering().script.persistent, save_files()) == ({"persistent.warned": True}, [])
    assert "You are warned." in screen.click("Begin")


def test_one_that_starts_the_game_itself_is_saved_as_a_game(project):
    screen = Screen()
    WorkPage(screen.shell, ProjectTitle(screen.shell, project('"A warning."\n    jump start'))).open()
    assert "You are none." in screen.press("enter")
    screen.shell.unwind(1)
    assert "Continue" in screen.text


@pytest.mark.parametrize("plain", [False, True])
def test_a_site_plays_it_as_it_opens(project, plain):
    folder = Path(project('"A warning."').script.name)
    page = Page(Work("Tea", "story", folder.name, project=True), root=folder.parent)
    if plain:
        assert "A warning." in page.send(told.Switched())
        assert "1. Begin" in page.send(told.Entered(""))
        assert "You are warned." in page.send(told.Entered("1"))
    else:
        assert "Begin" not in page.send(told.Ticked())
        assert "Begin" in page.act("next", "next")


def test_the_window_waits_out_its_pauses(driver, project):
    driver.settings.text_speed = "instant"
    TitleScreen(driver.window, project("pass")).open()
    assert "Begin" not in driver.wait(0.5, 10)
    assert "Begin" in driver.wait(1.5, 30)
    assert "You are warned." in driver.click("Begin")

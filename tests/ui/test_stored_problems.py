"""Every front end tells of a stored file that turns out to be damaged while it runs."""

from pathlib import Path

import pytest

from fission.session.progress import name_to_offer, note_progress
from fission.session.settings import SettingsFile
from fission.ui.browser import messages as told
from fission.ui.text.score_words import entered
from fission.ui.window.menus import notice
from tests.support.pages import Page
from tests.support.program import Terminal, turns
from tests.support.sieges import won_siege
from tests.support.windows import Driver

CUT = "the file is cut short"


def test_the_terminal(write):
    with Terminal("story", write("tale.rpy", '"One."\n$ persistent.seen = 1\n"Two."\n')) as terminal:
        terminal.wait_for("One.")
        write("home/works.json", "{")
        terminal.send(" ")
        terminal.wait_for("Two.")
        terminal.send(" ")
        terminal.wait_for("Something is wrong")


@pytest.mark.parametrize("plain", [False, True])
def test_the_browser(plain, write):
    page = Page()
    page.send(told.Switched() if plain else told.Idled())
    write("home/progress.json", "{")
    note_progress(stage=1)
    assert CUT in " ".join(page.send(told.Idled()).split())


def test_the_window(write, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    notice((driver := Driver()).window, "All is well.")
    write("home/progress.json", "{")
    note_progress(stage=1)
    assert CUT in " ".join(driver.wait(0.1).split())


def test_a_name_is_remembered_outside_the_settings(write):
    path = Path(write("home/settings.json", '{"name": "Jo"}'))
    entered(SettingsFile(), won_siege(), "Amy")
    assert (name_to_offer("Jo"), name_to_offer("Bo"), path.read_text()) == ("Amy", "Bo", '{"name": "Jo"}')


def test_no_part_of_a_line_that_is_too_long_is_done():
    _opening, turn = turns("adventure", typed="look. " * 400)
    assert (turn["accepted"], [each["type"] for each in turn["events"]]) == (False, ["command_too_long"])

"""The ways in which a player's progress was, or could be, lost."""

import os
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from fission.files.folders import save_files
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.modes.wasteland import rulesets
from fission.modes.wasteland.setup import daily_setup, journey_setup
from fission.session import saving
from fission.session.autosaves import lock_slot
from fission.session.replays import Replay
from fission.session.saves import find_save
from fission.session.session import Session, open_save
from fission.ui.plain import lines
from tests.support.players import careful
from tests.support.program import run, turns, until
from tests.support.screens import Screen

SCRIPT = "Plot_Start:\n" + "".join(f'NULL "Line {number}"\n' for number in range(20))


@pytest.fixture
def story(write):
    return Session.new(StorySetup(0, ScriptSource.read(write("well.txt", SCRIPT))))


def read_on(session, count):
    for _ in range(count):
        session.do("next")
    return session


def saved_lines():
    return sorted(open_save(path).game.view().text for path in save_files())


def test_two_games_that_continue_from_one_autosave_are_both_kept(story):
    read_on(story, 1).close()
    first, second = open_save(story.autosaved), open_save(story.autosaved)
    read_on(second, 7).close()
    read_on(first, 1).close()
    assert saved_lines() == ["Line 2", "Line 8"]
    read_on(open_save(find_save("autosave")), 1).close()
    assert saved_lines() == ["Line 3", "Line 8"]


@pytest.fixture
def no_wait(monkeypatch):
    def hurry():
        monkeypatch.setattr(saving, "AUTOSAVE_SECONDS", 0)
        monkeypatch.setattr(saving, "IDLE_SECONDS", 0)

    return hurry


def test_an_idle_game_is_saved_once_a_minute_even_behind_another_page(story, no_wait):
    screen = Screen().play(story)
    screen.press("enter", "h")
    screen.shell.idle()
    assert save_files() == []
    no_wait()
    screen.shell.idle()
    assert saved_lines() == ["Line 1"]


def test_a_game_of_lines_is_saved_while_it_waits_for_one(story, no_wait, monkeypatch):
    class Keyboard:
        def readline(self, most):
            until(save_files)
            return ""

    read_on(story, 2)
    no_wait()
    monkeypatch.setattr(lines, "IDLE_SECONDS", 0.01)
    monkeypatch.setattr(sys, "stdin", Keyboard())
    with lines.Lines(story.idle).reading() as typed:
        assert list(typed) == []
    assert saved_lines() == ["Line 2"]


@pytest.mark.parametrize("edit", ["", "Plot_Start:\njump nowhere\n"])
def test_a_save_whose_script_is_broken_offers_its_own_copy(story, write, edit):
    read_on(story, 3).save("tale")
    write("well.txt", edit)
    refused = run("play", "--load", "tale")
    assert (refused.returncode, "well.txt:" in refused.stderr, "--own-copy" in refused.stderr) == (
        1,
        True,
        True,
    )
    assert turns("play", "--load", "tale", "--own-copy")[0]["view"]["text"] == "Line 3"
    screen = Screen().title()
    assert "Play the save's own copy" in screen.press("c")
    assert "Line 3" in screen.press("enter")


@pytest.fixture
def crowd(story):
    """One named save, and then 210 autosaves."""
    story.save("first")
    first = find_save("first")
    os.utime(first, (1, 1))
    for number in range(210):
        os.utime(shutil.copy(first, first.with_name(f"autosave-{number:06x}.json")), (2 + number,) * 2)


def test_every_save_is_listed_with_its_story(crowd):
    text = Screen().title().press("l", "end")
    assert next(row for row in text.splitlines() if "first" in row).split()[1:3] == ["Story:", "well"]


def test_clearing_old_autosaves_spares_the_newest_the_named_and_the_running(crowd):
    running = lock_slot("autosave-000005")
    screen = Screen().title()
    assert "(200)" in screen.press("l", "tab")
    screen.press("up", "enter")
    running.release()
    newest = [f"autosave-{number:06x}" for number in range(209, 199, -1)]
    assert [path.stem for path in save_files()] == [*newest, "autosave-000005", "first"]


def test_what_a_killed_game_left_half_written_is_cleared_on_a_later_start(write, home):
    with subprocess.Popen([sys.executable, "-c", ""]) as dead:
        pass
    for name in (f".{dead.pid}.a.json.tmp", f".{os.getpid()}.a.json.tmp", ".mine.txt.tmp"):
        write(f"home/saves/{name}", "{")
    turns("cave", "play", "--seed", 1)
    assert {path.name for path in (home / "saves").iterdir()} == {
        f".{os.getpid()}.a.json.tmp",
        ".mine.txt.tmp",
    }


def test_a_death_in_the_daily_counts_as_a_retry_when_its_autosave_is_loaded(write):
    daily = Session.new(daily_setup(date(2026, 1, 1)))
    while not daily.game.outcome:
        assert daily.do("rest" if "rest" in daily.game.commands() else careful(daily.game)).accepted
    loaded = open_save(find_save("autosave"))  # as if the game had been killed on its closing page
    assert (loaded.game.outcome, loaded.game.wasteland.state.luck) == (None, 1)
    replay = Replay(Path(write("daily.replay", loaded.replay())))
    assert [command for command, _events in replay.steps()][-1] == "retry"


def test_an_item_that_is_added_to_the_built_in_rules_breaks_no_other_rules(
    write, tmp_path, monkeypatch, request
):
    script = write("road.txt", SCRIPT)
    Session.new(journey_setup(1, "easy", script)).save("old")
    shutil.copytree(rulesets.CONTENT / "rules", tmp_path / "rules")
    monkeypatch.setattr(rulesets, "CONTENT", tmp_path)
    rulesets.built_in_items.cache_clear()
    request.addfinalizer(rulesets.built_in_items.cache_clear)
    normal = rulesets.rules_path("normal")
    normal.write_text(normal.read_text().replace("\n[items]\n", "\n[items]\ntea = { key = 9, sp = 15 }\n"))
    write("road.txt", SCRIPT.replace('NULL "Line 1"', 'give tea 1\nNULL "Line 1"'))
    games = [
        open_save(find_save("old")),
        *(Session.new(journey_setup(1, name, script)) for name in ("classic", "normal")),
    ]
    assert [read_on(each, 1).game.wasteland.state.player.bag.get("tea") for each in games] == [None, None, 1]

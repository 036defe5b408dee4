"""Saves of several games lie side by side. Each is kept, says what it is, and is offered until it ends."""

import shutil
import subprocess
from datetime import date
from pathlib import Path

import pytest

from fission.core.modes import Mode
from fission.files.folders import save_files, saves_folder
from fission.modes.adventure.descriptor import AdventureSetup
from fission.modes.cave.descriptor import CaveSetup
from fission.modes.dungeon.descriptor import DungeonSetup
from fission.modes.registry import descriptor
from fission.modes.siege.setup import SiegeSetup
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.modes.wasteland.setup import daily_setup, journey_setup
from fission.session.save_list import list_saves, save_to_continue
from fission.session.saves import find_save
from fission.session.session import Session, open_save
from fission.ui.browser.pages.menu import follow
from fission.ui.present.menus.saves import LoadMenu, load
from fission.ui.present.menus.title import WorkTitle
from fission.ui.screens.pages.title import WorkPage
from fission.ui.text.i18n import use_language
from fission.ui.text.narration import NARRATOR
from fission.ui.text.save_words import save_game, save_place, save_title
from tests.support.pages import Page
from tests.support.players import careful
from tests.support.program import turns
from tests.support.screens import Screen

FORMATS = Path(__file__).parents[1] / "fixtures" / "formats"


def begun(setup):
    (session := Session.new(setup)).begin(NARRATOR)
    return session


def tale():
    return StorySetup(0, ScriptSource("absent.txt", 'Plot_Start:\nNULL "One."\nNULL "Two."\nNULL "Three."'))


def finish(session):
    while not session.game.outcome:
        session.do("next")
    return session


def modes_by_name():
    return {save.path.stem: save.about.mode for save in list_saves()}


# One name, several games


@pytest.mark.parametrize(("line", "name"), [("save one", "one"), ("save", "quicksave")])
def test_another_games_save_moves_aside_with_its_previous_copy(line, name):
    cave, journey = begun(CaveSetup.choose(1)), begun(journey_setup(1))
    assert [each.type for _ in range(2) for each in cave.do(line).events] == ["saved", "saved"]
    told = [(each.type, each.name) for each in journey.do(line).events]
    assert told == [("saved", name), ("save_moved", f"{name} (2)")]
    assert modes_by_name() == {name: Mode.WASTELAND, f"{name} (2)": Mode.CAVE}
    assert [path.name for path in saves_folder().glob("*.bak")] == [f"{name} (2).json.bak"]
    assert open_save(find_save(f"{name} (2)")).game.MODE is Mode.CAVE

    for session in (cave, journey, cave):
        session.do(line)
    assert sorted(mode.value for mode in modes_by_name().values()) == ["cave", "wasteland"]
    assert open_save(saves_folder() / f"{name}.json.bak").game.MODE is modes_by_name()[name] is Mode.CAVE


def test_a_second_playthrough_is_another_game_and_a_loaded_one_is_not():
    begun(tale()).save("one")
    open_save(find_save("one")).save("ONE")
    assert list(modes_by_name()) == ["one"]
    begun(tale()).save("ONE")
    assert sorted(modes_by_name()) == ["one", "one (2)"]


def test_a_save_that_cannot_be_read_moves_aside_too():
    begun(tale()).save("one")
    find_save("one").write_text("{")
    begun(tale()).save("one")
    assert find_save("one (2)").read_text() == "{"


def test_an_adventure_loads_its_own_save_of_a_shared_name():
    laboratory = begun(AdventureSetup.choose(0))
    laboratory.do("save one")
    room = laboratory.game.view().name
    for other in (AdventureSetup.choose(0, "station"), journey_setup(1)):
        begun(other).do("save one")
    for session in (laboratory, begun(AdventureSetup.choose(0))):
        assert session.do("load one").events[0].args == {"name": "one (2)"}
    assert turns("adventure", "--load", "one")[0]["view"]["name"] == room
    assert open_save(find_save("one")).game.MODE is Mode.WASTELAND


def test_loading_another_game_in_play_leaves_the_autosave_of_the_first():
    begun(AdventureSetup.choose(0, "station")).do("save halt")
    session = begun(AdventureSetup.choose(0))
    for line in ("wait", "load halt", "wait"):
        assert session.do(line).accepted
    session.close()
    assert sorted(save.about.title for save in list_saves()) == [
        "Nether Halt",
        "Nether Halt",
        "The Laboratory",
    ]


# Continue


def test_continue_passes_over_every_save_of_a_finished_game():
    begun(journey_setup(1)).close()
    (story := begun(tale())).do("next")
    story.save("early")
    story.close()
    assert "Continue: absent" in Screen().title().text
    finish(open_save(story.autosaved)).save("late")
    screen = Screen().title()
    assert "Continue: Journey" in screen.text
    screen.press("c")
    assert screen.shell.top.session.journey
    assert sorted(save_place(save) for save in list_saves() if save.finished) == [
        "Two. (game since finished)",
        "Two. (game since finished)",
        "finished",
    ]


def test_a_finished_game_is_offered_again_only_once_it_is_played_on_from_a_save():
    (story := begun(tale())).save("early")
    finish(story).close()
    screen = Screen()
    assert "Continue" not in screen.title().text
    screen.shell.push(WorkPage(screen.shell, WorkTitle(screen.shell, "Tale", tale)))
    assert "Continue" not in screen.text
    (again := open_save(find_save("early"))).do("next")
    again.close()
    assert save_to_continue().path == again.autosaved


@pytest.mark.parametrize(("rules", "offered"), [("normal", True), ("classic", False)])
def test_a_death_finishes_a_game_only_if_it_cannot_be_retried(rules, offered):
    (session := begun(journey_setup(1, rules))).autosave()
    while not session.game.outcome:
        session.apply("rest" if "rest" in session.game.commands() else careful(session.game))
    session.close()
    assert (session.game.outcome.result, bool(save_to_continue())) == ("lost", offered)


# What is kept


def test_a_journey_is_kept_from_its_first_line_and_a_glance_at_anything_else_is_not():
    begun(journey_setup(1)).close()
    [kept] = save_files()
    begun(CaveSetup.choose(1)).close()
    (session := begun(tale())).save("named")
    session.close()
    for keys in (["c"], ["l", "down", "enter"]):
        assert "New journey" in Screen().title().press(*keys, "q")
    assert sorted(save_files()) == [kept, find_save("named")]


def test_a_save_that_is_opened_from_a_file_is_kept_at_once(tmp_path):
    (picked := tmp_path / "picked.json").write_bytes(begun(tale()).saved_copy())
    page = Page()
    follow(page.app.tab, load(page.app.tab, picked), lambda step: page.play(step.session))
    assert [save.about.scene for save in list_saves()] == ["One."]


# The Load screen


@pytest.mark.parametrize(
    ("setup", "game", "place"),
    [
        (lambda: journey_setup(1), "Journey", "normal, The front door, grade 0, day 1, Cold Start"),
        (
            lambda: daily_setup(date(2026, 1, 1)),
            "Daily journey 2026-01-01",
            "normal, The front door, grade 0, day 1, Cold Start",
        ),
        (lambda: descriptor(Mode.STORY).example(0), "Story: The Night Watch", "The Night Watch"),
        (tale, "Story: absent", "One."),
        (lambda: AdventureSetup.choose(0), "Adventure: The Laboratory", "turn 0"),
        (lambda: DungeonSetup.choose(1, rooms=10), "Dungeon: The Bunker", "room 1 of 10"),
        (lambda: SiegeSetup.choose(1, 1), "Siege: The Last Mile", "0 s in, lives"),
        (lambda: CaveSetup.choose(1), "Cave", "gold 0, oxygen"),
    ],
)
def test_a_row_and_its_question_say_which_game_and_where(setup, game, place):
    begun(setup()).keep()
    screen = Screen().title()
    for text in (screen.press("l"), screen.press("delete")):
        assert all(part in " ".join(text.split()) for part in (game, place, "Autosaved")), text
        assert "autosave" not in text
    [entry] = LoadMenu(screen.shell).view().entries  # which the browser's plain form reads out
    assert (entry.label, place in entry.value) == (game, True)


def test_a_built_in_dungeon_and_stage_are_named_in_the_language_of_the_list():
    for setup in (DungeonSetup.choose(1), SiegeSetup.choose(1, 1)):
        begun(setup).keep()
    use_language("zh")
    assert {save_title(save) for save in list_saves()} == {"巨龙之穴", "最后一里"}


def test_saves_of_earlier_releases_get_the_same_rows(tmp_path, home):
    subprocess.run(["tar", "-xf", FORMATS / "data-folder-0.2.0.tar.xz"], cwd=tmp_path, check=True)
    for path in FORMATS.glob("*save-1.json"):
        shutil.copy(path, home / "saves")
    assert {save.path.stem: f"{save_game(save)} / {save_place(save)}" for save in list_saves()} == {
        "adventure-save-1": "Adventure: The Lighthouse / Lamp Room, turn 4",
        "adventure": "Adventure: The Laboratory / Corridor, turn 3",
        "cave-save-1": "Cave / gold 1, oxygen 12",
        "cave": "Cave / gold 0, oxygen 188",
        "dungeon-save-1": "Dungeon: crypt / room 1 of 1",
        "dungeon": "Dungeon: The Shelter / room 1 of 3",
        "journey": "Journey / normal, day 2, No Petting",
        "save-1": "Journey / normal, day 2, Two Stars",
        "siege-save-1": "Siege: Yard / 3 s in, lives 10",
        "siege": "Siege: The Last Mile / 10 s in, lives 10",
        "story-save-1": "Story: tale / 走吧。",
        "story": "Story / Black Christmas",
    }

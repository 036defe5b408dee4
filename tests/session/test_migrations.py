"""The chains that bring older saves and replays up to date, and the names of the built-in stories."""

import json
from pathlib import Path

import pytest

from fission.authoring.checks import check
from fission.core.modes import Mode
from fission.modes.story import memory
from fission.modes.story.scripts import ScriptSource
from fission.modes.wasteland.setup import journey_setup
from fission.session.migrations.chain import ModeSteps
from fission.session.migrations.games import migrate_game
from fission.session.save_list import listed_save
from fission.session.session import open_save
from tests.support.builders import problems_of
from tests.support.data_folders import unpack
from tests.support.program import turns

FORMATS = Path(__file__).parents[1] / "fixtures" / "formats"


def test_a_modes_steps_reach_every_part_of_a_journey_once_and_with_its_content():
    def part(name, **rest):
        return {"is": name, **rest}

    def scene(name):
        start = {"story": part(f"{name} start"), "around": part(f"{name} start")}
        return {"wasteland": part(name), "story": part(name, starts=[start])}

    def steps(mode):
        return ModeSteps(
            state=lambda state, content: met.append((mode, state["is"], content["is"])),
            content=lambda content: met.append((mode, content["is"])),
            setup=lambda setup: met.append((mode,)),
        )

    setup = {"mode": "journey", "rules": part("rules"), "script": part("script")}
    setup["packs"] = {"cave/mine": part("mine"), "siege/road": part("road")}
    visit = {"ticket": {"place": "cave/mine"}, "state": part("visit")}
    state, met = scene("now") | {"checkpoint": scene("then"), "visit": visit}, []
    migrate_game(setup, state, {mode.value: steps(mode.value) for mode in Mode})

    moments = ("now", "now start", "then", "then start")
    contents = [("wasteland", "rules"), ("story", "script"), ("cave", "mine"), ("siege", "road")]
    states = [(mode, moment, content) for mode, content in contents[:2] for moment in moments]
    assert sorted(met[:9]) == sorted([*states, ("cave", "visit", "mine")])
    assert met[9:] == [*contents, ("wasteland",)]


@pytest.mark.parametrize("damage", [{"state": {"story": {}}}, {"state": 5}, {"setup": []}, {"about": None}])
def test_a_damaged_older_save_is_reported_and_listed_as_such(damage, write):
    path = Path(write("old.json", json.dumps(json.loads((FORMATS / "save-1.json").read_bytes()) | damage)))
    assert "missing or out of range" in problems_of(open_save, path)[0][1]
    assert listed_save(path).about is None


def test_an_older_save_follows_the_built_in_story_that_it_began_in(tmp_path):
    first = open_save(FORMATS / "save-1.json")
    second = open_save(unpack("data-folder-0.2.0", tmp_path) / "home" / "saves" / "journey.json")
    assert [each.setup.script.name for each in (first, second)] == ["classic", "journey"]
    for story in (first.game.snapshot()["story"], second.game.snapshot()["story"]):
        assert set(story["scenes"]) <= set(story["passed"])


def test_the_lines_that_were_read_stay_with_their_built_in_story():
    for key in ("journey", "journey-2"):  # as release 0.2.0 named them
        memory.keep_read(key, [f"a line of {key}"])
    read = [memory.lines_read(ScriptSource.read(name).key) for name in ("classic", "journey")]
    assert read == [{"a line of journey"}, {"a line of journey-2"}]


def test_journey_is_the_built_in_story_of_the_rules_and_classic_also_names_rules():
    names = [journey_setup(1, rules, "journey").script.name for rules in ("normal", "classic")]
    assert (names, check("classic").kind) == (["journey", "classic"], "rules")


def test_a_users_own_story_called_classic_comes_first_but_not_for_a_classic_game(
    write, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    built_in = turns("story", "classic")[0]["view"]["text"]
    write("classic/story.txt", 'Plot_Start:\nNULL "Mine."')
    assert turns("story", "classic")[0]["view"]["text"] == "Mine."
    assert turns("play", "--rules", "classic")[0]["view"]["text"] == built_in
    assert open_save(FORMATS / "save-1.json").setup.script.name == "classic"

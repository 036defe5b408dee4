"""A journey's bunker, whose enemies are fought in the journey's own battle."""

import shutil

import pytest

from fission.core.events import event
from fission.core.modes import Mode
from fission.core.problems import BadInput
from fission.files.folders import CONTENT
from fission.modes.wasteland.setup import journey_setup
from fission.session.session import Session
from fission.ui.text import dress
from fission.ui.text.narration import narrate
from tests.support.road import road_setup, rpy
from tests.support.screens import Screen

BODY = 'enter dungeon shelter\n"[won] [hp] [tin]"'


def meet(journey, room, kind):
    bunker = journey.active
    bunker._enter(room, bunker.layout.start if room == 0 else next(iter(bunker.layout.room(room).exits)))
    enemy = next(each for each in bunker.occupants.enemies if each.kind == kind)
    enemy.position = bunker.state.position
    return (
        journey.apply("advance 100") if kind in ("warden", "fungus") else bunker._meet() + journey._settle()
    )


def win(journey):
    field = journey.wasteland.state.fight.field
    field.monsters, field.coming = [], ()
    return journey.apply("wait")


def test_meeting_an_enemy_starts_the_battle_with_the_kit_the_notes_and_what_has_been_found():
    setup = road_setup(BODY, start={"hp": 40, "bag": {"spade": 1}})
    journey = setup.start()
    journey.active.state.loot = {"bandage": 1}
    meet(journey, 1, "rat")
    journey = setup.restore(journey.snapshot())
    view = journey.view()
    assert (journey.mode, view.battle.encounter, list(view.weapons)) == (
        Mode.WASTELAND,
        "shelter_rat",
        ["spade"],
    )
    journey.apply("use bandage")
    win(journey)
    view = journey.view()
    assert (journey.mode, view.hp, [each.kind for each in view.enemies]) == (Mode.DUNGEON, 70, ["fungus"])
    journey.apply("leave")
    assert (journey.view().text, journey.wasteland.status().bag["bandage"]) == ("0 70 0", 0)


def test_beating_the_last_boss_clears_the_bunker():
    journey = road_setup(BODY).start()
    meet(journey, 2, "warden")
    win(journey)
    assert journey.view().text == "1 100 2"


def test_an_escape_leaves_the_bunker_with_what_was_found():
    journey = road_setup(BODY, tactics={"escape": 100}).start()
    journey.active.state.loot = {"tin": 1}
    meet(journey, 2, "warden")
    journey.apply("escape")
    assert journey.view().text == "0 100 3"


def test_a_death_in_the_bunker_ends_the_journey():
    setup = road_setup(f'"Down."\n{BODY}', start={"hp": 1})
    (journey := setup.start()).apply("next")
    meet(journey, 2, "warden")
    while not journey.outcome:
        journey.apply("wait")
    assert setup.restore(journey.snapshot()).retry().view().text == "Down."


def test_a_key_that_is_held_on_the_way_into_the_fight_spends_no_command():
    screen = Screen(animations=True).play(session := Session.new(road_setup(BODY)))
    screen.wait(1)
    bunker = session.game.active
    bunker.occupants.enemies[0].position = bunker.state.position._replace(x=bunker.state.position.x + 1)
    for _moment in ("the bunker stays on show", "the banner"):
        assert "attack" not in screen.press("right", "right", "right").casefold()
        screen.wait(1)
    assert session.game.view().battle.commands_left == 2
    assert "attack" in screen.text.casefold()


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('"shelter_rat"', '"shelter_rt"', "did you mean shelter_rat"),
        ('encounter = "shelter_rat"', "", "needs one"),
    ],
)
def test_an_authors_wrong_encounter_is_told_at_its_line(tmp_path, old, new, told):
    index = shutil.copytree(CONTENT / "dungeon" / "shelter", tmp_path / "crypt") / "dungeon.toml"
    text = index.read_text(encoding="utf-8")
    index.write_text(text.replace(old, new), encoding="utf-8")
    (script := tmp_path / "own.rpy").write_text(rpy("enter dungeon crypt\ntravel"), encoding="utf-8")
    with pytest.raises(BadInput, match=told) as caught:
        journey_setup(1, story=str(script)).start()
    assert caught.value.problems[0].line - text.split("\n").index("[enemies.rat]") in (1, 2)


@pytest.mark.parametrize(
    ("in_journey", "told"), [(True, "Nothing else stirs down here."), (False, "The dungeon is cleared.")]
)
def test_a_journey_does_not_call_its_bunker_a_dungeon(in_journey, told, monkeypatch):
    monkeypatch.setattr(dress, "_in_journey", in_journey)
    assert narrate(event("dungeon_cleared")) == told

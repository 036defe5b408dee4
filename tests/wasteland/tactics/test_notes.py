"""The built-in notes for battle."""

from collections import Counter

import pytest

from fission.balance.arena import fight, stage
from fission.ui.text.note_words import note_rule
from fission.wasteland.tactics.partners import needs_amy
from tests.support.fights import fight_from, hold, monsters_of, normal, play, seen

NOTES = {name: note for name, note in normal().notes.items() if note.battle}
BUILDS = ("seating", "kitchen", "company")


def test_each_build_has_notes_of_all_stars_from_the_first_printing():
    offered = [note for note in NOTES.values() if note.stars]
    counts = Counter((note.section, note.stars) for note in offered)
    first = {(note.section, note.stars) for note in offered if not note.printing}
    assert first == counts.keys() == {(build, stars) for build in BUILDS for stars in (1, 2, 3, 4)}
    assert set(counts.values()) == {2, 3}
    assert {note.printing for note in offered} == set(range(6))


@pytest.mark.parametrize("name", NOTES)
def test_a_note_fits_its_place_on_the_screen(name):
    note = NOTES[name]
    assert len(note.name) <= 20
    assert 0 < len(note.remark) <= 60
    assert len(note_rule(normal(), note)) <= 160


def test_the_notes_that_need_amy_are_known():
    assert [name for name, note in NOTES.items() if all(map(needs_amy, note.battle))] == [
        "plus_one",
        "sharp_pencil",
    ]


def test_a_monster_killed_by_another_gives_a_command_back():
    game = fight_from(". H . . . . S\n. @ B", notes=["split_the_bill"])
    play(game, "west", "south")
    assert (len(seen(game).monsters), seen(game).commands_left) == (2, 3)


def test_pulling_a_monster_moves_amy_out_of_a_blow():
    game = fight_from("@ . . S\n. . .\nH a .", "boat_hook", amy_hunger=90, notes=["plus_one"])
    before = seen(game)
    play(game, "attack east")
    assert before.forecast.amy > 0 == seen(game).forecast.amy
    assert seen(game).amy != before.amy


def test_a_shove_across_a_polished_floor_ends_in_a_stun():
    game = fight_from("@ B", notes=["polished_floor", "firm_seating"])
    play(game, "shove east")
    assert (monsters_of(game), seen(game).monsters[0].conditions) == (
        [((6, 0), 66 - 12 - 12)],
        {"stunned": 2},
    )


def test_a_chip_pan_goes_from_one_monster_to_the_next():
    game = fight_from("@ H . H . H", notes=["chip_pan"])
    for monster in game.state.fight.field.monsters:
        monster.hp = 10
    play(game, "attack")
    assert not game.state.fight


def test_a_finished_build_does_not_win_by_waiting():
    build = ["change_of_table", "polished_floor", "period_features", "firm_seating", "warm_plates"]
    games = [stage(normal(), name, 1) for name in ("crossroads", "wire", "kiln", "stampede", "roadblock")]
    for game in games:
        hold(game, build)
    bouts = [fight(game, lambda view, commands: "wait" if view.round < 15 else "escape") for game in games]
    assert sum(bout.won and bout.hp_lost < 20 for bout in bouts) <= 1

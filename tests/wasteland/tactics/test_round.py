"""The rules of a round. Each test starts from a picture."""

import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fission.balance.arena import stage
from fission.core.grid import Point
from fission.wasteland.tactics import rounds
from fission.wasteland.tactics.state import Body
from tests.support.builders import refusal, types, wasteland_from
from tests.support.fights import fight_from, monsters_of, normal, play, seen


def intent(game, index=0):
    return {(x, y): damage for x, y, damage in seen(game).monsters[index].intent}


@pytest.mark.parametrize(
    ("picture", "cells"),
    [
        (". . .\nS @ .", {(1, 0): 16, (1, 1): 16, (1, 2): 16}),
        ("H . @ .", {(1, 0): 10, (2, 0): 10}),
        ("P r @", {(2, 0): 12, (1, 0): 6, (3, 0): 6, (2, 1): 6}),
        ("N @ . r .", {(1, 0): 6, (2, 0): 6, (3, 0): 6}),
        ("R @", {(1, 0): 12, (0, 1): 12}),
        ("H r @", {}),
    ],
)
def test_a_monster_declares_the_cells_that_it_will_hit(picture, cells):
    assert intent(fight_from(picture)) == cells


def test_a_brute_hits_everyone_by_the_square_of_the_distance_and_then_rests():
    game = fight_from("B . @\n. S .")
    assert [intent(game)[cell] for cell in [(1, 0), (1, 1), (2, 0)]] == [32, 16, 8]
    play(game, "wait")
    assert (monsters_of(game)[1][1], intent(game)) == (40 - 16, {})
    play(game, "wait")
    assert intent(game)[1, 0] == 32


def test_blows_land_in_letter_order_so_one_can_prevent_another():
    game = fight_from("S H . .\n. @ . .")
    shambler, hound = game.state.fight.field.monsters
    shambler.aim, hound.hp = Point(1, 0), 16
    assert types(play(game, "wait")) == ["struck", "slain"]
    assert game.state.player.hp == 840


def test_a_blow_moves_with_its_monster():
    game = fight_from(". . . .\n@ S . .")
    play(game, "shove east")
    assert (intent(game), seen(game).forecast.player) == ({(1, 0): 16, (1, 1): 16, (1, 2): 16}, 0)


@pytest.mark.parametrize(
    ("picture", "after"),
    [
        ("S @", [((0, 0), 28)]),
        ("r S @", [((1, 0), 28)]),
        ("B S @", [((0, 0), 54), ((1, 0), 28)]),
        ("a S @", [((1, 0), 28)]),
    ],
)
def test_a_shove_against_anything_hurts_and_cancels_the_blow(picture, after):
    game = fight_from(picture)
    assert "blow_cancelled" in types(play(game, "shove west"))
    assert (monsters_of(game), intent(game, -1), game.state.amy.hunger) == (after, {}, 0)


def test_a_pit_swallows_a_monster_but_neither_a_boss_nor_the_player():
    assert types(play(fight_from("o S @"), "shove west"))[1:3] == ["fell_in", "victory"]
    boss = fight_from("o F @\n. . . a")
    play(boss, "shove west")
    assert monsters_of(boss) == [((1, 0), normal().tactics.monsters["foreman"].hp)]
    charged = fight_from("o @ . . C")
    play(charged, "wait")
    assert (seen(charged).position, charged.state.player.hp, monsters_of(charged)[0][0]) == (
        (1, 0),
        700,
        (2, 0),
    )


def test_a_charger_that_is_dodged_runs_into_the_pit():
    assert "fell_in" in types(play(fight_from("o @ . . C"), "south", "wait"))


def test_cover_halves_a_blast_and_a_drum_bursts():
    game = fight_from("@ r S\n. . .\nS . .")
    play(game, "attack")
    assert [hp for _, hp in monsters_of(game)] == [38, 35]
    game = fight_from("@ . d S\n. . H .", "boat_hook")
    play(game, "attack east")
    assert (monsters_of(game), seen(game).cover) == ([((3, 0), 20)], [])


def test_a_bloater_bursts_once_whether_by_itself_or_as_it_dies():
    for commands in (["wait"], ["attack"]):
        game = fight_from("@ O S . . . B")
        play(game, *commands)
        assert (game.state.player.hp, monsters_of(game)[0][0]) == (680, (2, 0))


def test_the_price_of_moving_and_attacking():
    game = fight_from("@ . B")
    spent = []
    for command in ("south", "north", "attack", "attack"):
        before = game.state.player.sp
        play(game, command)
        spent.append((before - game.state.player.sp) // 10)
    assert spent == [1, 1, 1, 4]
    game.state.player.sp = game.state.fight.field.sp = 0
    assert "south" in game.commands()
    play(game, "attack")
    assert refusal(game, "south") == "too_tired_to_dodge"
    assert refusal(game, "attack") == "too_tired_to_strike"


def test_wire_holds_for_one_round():
    game = fight_from("N . @")
    play(game, "wait")
    assert refusal(game, "south") == "held_fast"
    game.state.fight.field.monsters[0].aim = None
    play(game, "wait", "south")
    assert seen(game).position == (2, 1)


@pytest.mark.parametrize(("hunger", "at", "after"), [(69, (2, 1), 69), (70, (2, 0), 75)])
def test_amy_steps_clear_unless_she_is_too_hungry_and_a_blow_adds_to_her_hunger(hunger, at, after):
    game = fight_from("H . a r\n. . . . . . @", amy_hunger=hunger)
    play(game, "wait")
    assert (seen(game).amy, game.status().amy.hunger) == (at, after)


def test_a_blow_never_kills_amy_and_a_meal_in_the_fight_gets_her_moving():
    game = fight_from("H . a r\n. . . . . . @", amy_hunger=100)
    play(game, "wait")
    assert (game.state.amy.alive, seen(game).forecast.amy) == (True, 10)
    game.bag.receive("meat", 1)
    play(game, "feed meat")
    assert (seen(game).forecast.amy, seen(game).commands_left) == (0, 1)


def test_moving_onto_amy_changes_places():
    game = fight_from("@ a . . . . S")
    play(game, "east")
    assert (seen(game).position, seen(game).amy) == ((1, 0), (0, 0))


@pytest.mark.parametrize("command", ["south", "attack", "shove east", "use bandage", "feed meat"])
def test_undo_takes_back_the_first_command_whole(command):
    game = fight_from("@ H g . B\n. a", amy_hunger=50)
    game.state.player.hp = 500
    for item in ("bandage", "meat"):
        game.bag.receive(item, 1)
    before = game.view(), game.state.kills
    play(game, command, "undo")
    assert (game.view(), game.state.kills) == before
    assert refusal(game, "undo") == "nothing_to_undo"


def test_neither_an_escape_nor_a_whole_round_can_be_undone():
    game = fight_from("@ . B")
    assert types(play(game, "escape")) == ["escape_failed"]
    assert refusal(game, "undo") == "nothing_to_undo"
    play(game, "south")
    assert refusal(game, "undo") == "nothing_to_undo"


def test_each_aim_ends_the_fight():
    assert "victory" in types(play(fight_from("@ . . . . . B", aim="survive", rounds=2), "wait", "wait"))
    assert "victory" in types(play(fight_from("@ a * . . . B", aim="escort"), "wait"))
    assert "victory" in types(play(fight_from("@ * . . . . B", aim="reach"), "east"))
    assert "aim_missed" in types(play(fight_from("@ . . * . H", aim="reach", moving=True), "wait"))


def test_a_boss_takes_its_followers_with_it():
    game = fight_from("@ M . . . . B")
    mother = game.state.fight.field.monsters[0]
    mother.hp, mother.conditions = 1, {"nursing": 1}
    assert "victory" in types(play(game, "attack"))


WEAPONS = [name for name, item in normal().items.items() if item.weapon]
FIGHTS = given(
    st.sampled_from(sorted(normal().tactics.encounters)),
    st.integers(0, 10**6),
    st.permutations(WEAPONS),
    st.sampled_from([0, 65, 90]),
)


def at_random(game, seed, turns=12):
    dice = random.Random(seed)
    for _ in range(turns):
        if not game.state.fight or game.outcome:
            return
        yield dice.choice([each for each in game.commands() if each != "escape"])


@FIGHTS
def test_the_forecast_is_what_then_happens(encounter, seed, weapons, hunger):
    game = stage(normal(), encounter, seed, weapons[:2], hunger)
    for command in at_random(game, seed):
        forecast, twin = seen(game).forecast, wasteland_from(game.rules, game.seed, game.snapshot())
        amy = twin.state.fight.field.amy or Body("amy", Point(0, 0), 0)
        before = twin.state.player.hp, amy.harm
        twin.apply("wait")
        assert (before[0] - twin.state.player.hp, amy.harm - before[1]) == (
            min(before[0], 10 * forecast.player),
            forecast.amy,
        )
        game.apply(command)


@FIGHTS
def test_a_save_in_the_middle_of_a_round_resumes_exactly(encounter, seed, weapons, hunger):
    game = stage(normal(), encounter, seed, weapons[:2], hunger)
    for command in at_random(game, seed, turns=6):
        twin = wasteland_from(game.rules, game.seed, json.loads(json.dumps(game.snapshot())))
        assert (twin.commands(), seen(twin)) == (game.commands(), seen(game))
        assert (twin.apply(command), twin.snapshot()) == (game.apply(command), game.snapshot())


@FIGHTS
def test_the_view_hides_nothing(encounter, seed, weapons, hunger):
    """A field that is rebuilt from it plays the next round as the real one does."""
    game = stage(normal(), encounter, seed, weapons[:2], hunger)
    for command in at_random(game, seed, turns=4):
        game.apply(command)
    if game.state.fight and not game.outcome:
        rebuilt, real = seen(game).field(game.rules.tactics), game.battles.field()
        for field in (rebuilt, real):
            rounds.run(rounds.resolve(field))
            rounds.run(rounds.next_round(field))
        assert (rebuilt.events, rebuilt.state.result) == (real.events, real.state.result)


def test_flames_burn_out():
    game = fight_from("@ . . F", "blowtorch")
    play(game, "attack")
    stages = [seen(game).ground[0][1]]
    for _ in range(3):
        play(game, "wait")
        stages.append(seen(game).ground[0][1])
    assert stages == ["flames", "low_flames", "embers", ""]


def test_the_last_hound_of_a_pack_runs_and_a_lone_one_stays():
    assert types(play(fight_from("@ H\n. . . . . . H"), "attack", "wait"))[-2:] == ["routed", "victory"]
    assert "routed" not in types(play(fight_from("@\n. . . . . . H"), "wait"))

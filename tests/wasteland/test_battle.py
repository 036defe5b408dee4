import pytest
from hypothesis import given
from hypothesis import strategies as st

from fission.core.grid import Point
from fission.wasteland.events import Ambush
from tests.support.builders import battle_from, open_country, refusal, types


def damage(events, *kinds):
    return {each.args["monster"]: each.args["damage"] for each in events if each.type in kinds}


def test_an_attack_hits_every_monster_by_its_distance():
    game = battle_from("""
        . . . . . . d
        . @ a . b . .
        . . c . . . .
    """)
    assert [monster.takes for monster in game.view().battle.monsters] == [20, 2, 10, 0]
    assert damage(game.apply("attack"), "hit") == {"a": 20, "b": 2, "c": 10}


def test_an_attack_that_would_hurt_none_is_refused():
    assert refusal(battle_from("@ . . . . a"), "attack") == "out_of_reach"


def test_walls_monsters_and_exhaustion_refuse_a_move():
    game = battle_from("@ a")
    assert [refusal(game, way) for way in ("north", "west", "east")] == ["wall_in_the_way"] * 2 + [
        "monster_in_the_way"
    ]
    game.state.player.sp = 0
    assert refusal(game, "south") == "too_tired_to_dodge"
    assert refusal(game, "rest") == "in_battle"


def test_a_move_costs_one_sp_and_a_minute():
    game = battle_from("@ a")
    game.apply("south")
    view = game.view()
    assert (view.sp, view.minutes, view.battle.position, view.battle.commands_left) == (
        99,
        541,
        Point(0, 1),
        1,
    )


def test_after_two_commands_each_monster_has_two():
    game = battle_from(
        """
        b . . . . . .
        . @ a . . . .
        . . . . . . .
        . c . . . . .
    """,
        hp=99,
    )
    assert types(game.apply("use pure_water")) == ["used"]
    assert damage(game.apply("attack"), "struck") == {"a": 40, "b": 20, "c": 20}
    assert (game.view().hp, game.view().battle.commands_left) == (20, 2)


def test_monsters_chase():
    game = battle_from("@ . . . . . a")
    game.apply("use pure_water")
    game.apply("use pure_water")
    assert game.view().battle.monsters[0].position == Point(4, 0)


def test_a_blocked_monster_strikes_from_where_it_is_and_hurts_only_the_player():
    game = battle_from("@ a b")
    game.apply("use pure_water")
    assert damage(game.apply("use pure_water"), "struck") == {"a": 40, "b": 10}
    assert [monster.hp for monster in game.view().battle.monsters] == [50, 50]


def test_monsters_sometimes_act_at_random():
    def blows(seed):
        game = battle_from("@ a", whim=25, seed=seed)
        game.apply("use pure_water")
        game.apply("use pure_water")
        return 100 - game.view().hp

    assert {0, 20, 40} <= {blows(seed) for seed in range(100)}


@given(st.integers(0, 10**6), st.integers(1, 10))
def test_no_monster_deals_more_than_its_forecast(seed, size):
    game = open_country(seed=seed, battle={"monster_whim": 50})
    game.battles.open(Ambush, size)
    game.apply("use pure_water")
    worst = {monster.name: monster.worst for monster in game.view().battle.monsters}
    dealt = damage(game.apply("use pure_water"), "struck", "prowled")
    assert dealt
    assert all(blow <= worst[name] for name, blow in dealt.items())


@pytest.mark.parametrize(("picture", "meat"), [("@ a", 1), ("a @ b", 1), ("a @ b\n. c .", 2)])
def test_a_win_yields_a_meat_for_two_monsters_and_brings_the_terrain_back(picture, meat):
    game = battle_from(picture, attack=50)
    tiles = game.view().tiles
    assert game.apply("attack")[-1].args == {"meat": meat}
    assert (game.view().battle, game.view().tiles, game.view().bag["meat"]) == (None, tiles, 3 + meat)


def test_the_blow_that_kills_the_player_ends_the_round():
    game = battle_from("a @ b", bite=50, hp=99)
    game.apply("attack")
    assert types(game.apply("attack")) == ["hit", "hit", "struck", "died"]

from collections import Counter
from functools import cache

import pytest

from fission.dungeon.battle import ACTIONS, ENEMY_ACTIONS, blow
from tests.support.builders import assert_odds, refusal, types
from tests.support.dungeons import dungeon_from


def duel(answer=None, hp=20, enemy_hp=30):
    """A fight with the dragon, whose next action is `answer`."""
    for seed in range(50):
        game = dungeon_from("@D", seed=seed)
        game.apply("east")
        if answer in (None, type(game.state.dice)(game.state.dice.state).pick(ENEMY_ACTIONS)):
            game.state.hero.hp, game.state.battle.enemy.hp = hp, enemy_hp
            return game
    raise AssertionError(answer)


@pytest.mark.parametrize(
    ("action", "answer", "hp", "enemy_hp"),
    [
        ("attack", "attack", 10, 28),
        ("attack", "force", 7, 26),
        ("attack", "defend", 13, 29),
        ("force", "attack", 7, 26),
        ("force", "force", 1, 22),
        ("force", "defend", 13, 28),
        ("defend", "attack", 12, 30),
        ("defend", "force", 10, 30),
        ("defend", "defend", 13, 30),
        ("heal", "attack", 14, 30),
        ("heal", "force", 8, 30),
        ("heal", "defend", 20, 30),
    ],
)
def test_each_pair_of_actions(action, answer, hp, enemy_hp):
    game = duel(answer, hp=13)
    game.apply(action)
    view = game.view()
    assert (view.hp, view.battle.enemy_hp, view.battle.enemy_action) == (hp, enemy_hp, answer)


def test_a_turn_waits_to_be_read():
    game = duel()
    game.apply("defend")
    assert game.commands() == ["next"]
    assert refusal(game, "attack") == "read_the_turn"
    game.apply("next")
    assert game.commands() == list(ACTIONS)


def test_falling_together_is_a_loss():
    game = duel("attack", hp=3, enemy_hp=2)
    game.apply("attack")
    assert (game.outcome.result, game.view().battle.enemy_hp) == ("lost", 0)


def test_the_final_boss_clears_the_dungeon():
    game = duel("defend", enemy_hp=1)
    assert types(game.apply("attack")) == ["clashed", "beaten", "dungeon_cleared"]
    assert game.outcome.result == "won"


def test_enemies_pick_evenly():
    game, picks = duel(), Counter()
    for _ in range(3000):
        game.state.hero.hp = 20
        picks[game.apply("defend")[0].args["enemy_action"]] += 1
        game.apply("next")
    for answer in ENEMY_ACTIONS:
        assert_odds(picks[answer], 3000, 100 / 3)


def chance_against_the_dragon(actions):
    @cache
    def chance(hp, enemy_hp, turns):
        if hp <= 0 or enemy_hp <= 0 or not turns:
            return float(hp > 0 >= enemy_hp)
        return max(
            sum(
                chance(
                    min(20, hp + 8 * (action == "heal")) - blow(3, answer, action),
                    enemy_hp - blow(2, action, answer),
                    turns - 1,
                )
                for answer in ENEMY_ACTIONS
            )
            / 3
            for action in actions
        )

    return chance(20, 30, 80)


def test_the_best_play_beats_the_dragon_two_times_in_three_and_only_by_healing():
    assert chance_against_the_dragon(ACTIONS) == pytest.approx(0.65, abs=0.01)
    assert chance_against_the_dragon(["attack", "force"]) < 0.05


def test_a_retry_starts_at_the_door_and_the_beaten_stay_beaten():
    game = dungeon_from("@s.D", more="")
    game.apply("east")
    while not game.outcome:
        game.apply(next(each for each in ("next", "attack", "east") if each in game.commands()))
    again = game.retry().view()
    assert (again.hp, again.position) == (20, (0, 0))
    assert [(each.kind, each.hp) for each in again.enemies] == [("dragon", 30)]
    assert game.outcome.result == "lost"

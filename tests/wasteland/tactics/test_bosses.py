"""Each boss's trick, and that the trick is what wins."""

import pytest

from fission.balance.arena import fight, stage
from fission.balance.tactics import Follower, Planner
from fission.core.grid import Point
from fission.ui.text.narration import NARRATOR
from fission.wasteland.events import SetUpon
from fission.wasteland.road.game import road_wasteland
from fission.wasteland.tactics import rounds
from tests.support.builders import types
from tests.support.fights import fight_from, normal, play, seen

BOSSES = ("foreman", "mother", "lamplighter")


def staged(picture, weapon="curtain_pole", *, kinds=(), ground=()):
    """A picture's fight, in which these letters are other kinds and these cells other ground."""
    game = fight_from(picture, weapon)
    field = game.battles.field()
    for monster in field.state.monsters:
        monster.kind, monster.blows = dict(kinds).get(monster.name, monster.kind), 0
        monster.hp = field.kind_of(monster).hp
    for cell, name in dict(ground).items():
        field.set_ground(Point(*cell), name)
    rounds.run(rounds.declare(game.battles.field()))
    return game


def lost(game, letter="A"):
    [monster] = [each for each in seen(game).monsters if each.name == letter]
    return normal().tactics.monsters[monster.kind].hp - monster.hp


def told(events):
    return [text for each in events if (text := NARRATOR.logged(each))]


def test_the_foreman_is_hurt_only_once_his_ball_is_in_a_bus():
    game = staged(". . @ F", ground={(0, 0): "bus"})
    assert (told(play(game, "attack")), lost(game)) == (["The Foreman shrugs off 22."], 0)
    play(game, "south")
    [foreman] = seen(game).monsters
    assert (lost(game), foreman.guarded, foreman.intent) == (20, False, [])
    play(game, "attack")
    assert lost(game) == 20 + 11
    play(game, "wait")
    assert seen(game).monsters[0].guarded


@pytest.mark.parametrize(
    ("encounter", "before", "after"),
    [*((boss, 20, 250) for boss in BOSSES), ("mother", 600, 600), ("alley", 20, 20)],
)
def test_nobody_meets_a_boss_without_the_sp_to_step(encounter, before, after):
    game = road_wasteland(normal(), 1)
    game.state.player.sp = before
    events = game.battles.open(SetUpon, 1, [encounter])
    assert game.state.player.sp == after
    assert ("Fright gives you a second wind. You have 25 SP." in told(events)) == (after > before)


def test_a_ball_that_finds_no_bus_leaves_rubble_and_the_hat_on():
    game = staged(". . @ F")
    play(game, "south", "wait")
    assert (seen(game).ground[0][:4], seen(game).monsters[0].guarded) == (("rubble",) * 3 + ("",), True)


def test_the_foreman_without_his_hat_punishes_whoever_attacks_before_stepping():
    rash, careful = (staged("@ . F", kinds={"A": "foreman_hatless"}) for _ in range(2))
    play(rash, "attack", "east")
    play(careful, "east", "attack")
    assert (rash.state.player.hp, careful.state.player.hp, lost(careful)) == (840, 1000, 22)


def test_the_mother_stops_for_a_pup_that_she_is_made_to_bite():
    game = staged(". H\n@ M", kinds={"A": "pup"})
    play(game, "shove east", "wait")
    assert (lost(game), lost(game, "B"), seen(game).monsters[1].guarded) == (20, 20, False)


def test_hitting_a_pup_spares_the_mother_and_brings_another():
    game = staged("M @ H", kinds={"B": "pup"})
    play(game, "attack", "wait")
    assert ([each.kind for each in seen(game).monsters], lost(game)) == (["mother", "pup", "pup"], 0)


def test_the_listening_mother_is_led_by_a_step():
    deaf, listening = (staged("M @", kinds={"A": kind}) for kind in ("mother", "mother_listening"))
    for game in (deaf, listening):
        play(game, "south", "west")
    assert (deaf.state.player.hp, listening.state.player.hp) == (1000, 800)


def test_the_lamplighter_burns_the_dry_and_is_hurt_by_the_wet():
    dry, wet = (staged("@ . L", ground={(1, 0): "puddle"}) for _ in range(2))
    play(dry, "attack")
    assert (lost(dry), list(seen(dry).conditions)) == (0, ["burning"])
    play(wet, "east", "attack")
    assert (lost(wet), list(seen(wet).conditions)) == (22, ["wet"])


def test_the_lamplighter_can_be_put_in_a_puddle():
    game = staged("@ L", ground={(2, 0): "puddle"})
    play(game, "shove east")
    assert (lost(game), seen(game).monsters[0].guarded) == (20, False)


def test_a_phase_is_told_in_its_line_alone():
    game = staged("@ L", ground={(2, 0): "puddle"})
    game.state.met, game.state.fight.field.monsters[0].hp = ["lamplighter"], 121
    assert types(play(game, "shove east"))[-2:] == ["hit", "phase_began"]


@pytest.mark.parametrize("boss", BOSSES)
def test_reading_the_board_wins_and_following_the_list_does_not(boss):
    rules = normal()
    planned = fight(stage(rules, boss, 1), Planner(rules.tactics, 2).decide)
    followed = fight(stage(rules, boss, 1), Follower(rules.tactics).decide)
    assert (planned.won, followed.won) == (True, False)

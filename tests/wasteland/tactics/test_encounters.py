"""Which fight comes, who is in it, and what it gives and costs."""

from collections import Counter

import pytest
from msgspec.structs import replace

from fission.balance.arena import stage
from fission.core.grid import Point
from fission.ui.text.narration import NARRATOR
from fission.wasteland.events import Ambush, SetUpon
from fission.wasteland.tactics import orders
from fission.wasteland.tactics.orders import Deed
from tests.support.builders import types, wasteland_from
from tests.support.fights import fight_from, normal, play, seen


def with_figures(**figures):
    return replace(normal(), tactics=replace(normal().tactics, **figures))


def past_the_lessons(seed=1, rules=None):
    game = wasteland_from(rules or normal(), seed)
    game.state.battles, game.state.scenes = 2, 4
    return game


def win(game):
    field = game.state.fight.field
    field.monsters, field.coming = [], ()
    return play(game, "wait")


@pytest.mark.parametrize("fights_a_scene", [1, 2, 8])
def test_no_layout_comes_twice_in_a_journey(fights_a_scene):
    game, met = wasteland_from(normal(), 3), []
    for number in range(32):
        game.state.scenes = number // fights_a_scene
        game.battles.challenge(Point(number, 9)) if number % 3 else game.battles.open(Ambush)
        met.append(game.state.fight.encounter)
    assert len(set(met)) == 32


def test_an_encounter_that_has_been_met_gives_way_to_its_again():
    game, met = past_the_lessons(), []
    for _ in range(4):
        game.battles.open(SetUpon, 1, ["shelter_sentry"])
        met.append(game.state.fight.encounter)
    assert met == ["shelter_sentry", "shelter_corridor", "shelter_checkpoint", "shelter_checkpoint"]


def test_amy_stays_out_of_the_bunker():
    assert [bool(seen(stage(normal(), name, 1)).amy) for name in ("shelter_rat", "grotto")] == [False, True]


@pytest.mark.parametrize("seed", range(6))
def test_a_picked_fight_is_the_one_that_was_shown_and_gives_its_prize(seed):
    game, cell = past_the_lessons(seed), Point(seed, 5)
    game.state.player.bag = {}
    lair = game.battles.lair(cell)
    game.battles.challenge(cell)
    game = wasteland_from(game.rules, seed, game.snapshot())
    names = [game.rules.tactics.monsters[each.kind].name for each in seen(game).monsters]
    assert (seen(game).encounter, names[: len(lair.monsters)], seen(game).prize) == lair
    win(game)
    assert +Counter(game.state.player.bag) == lair.prize != {}


def test_a_lair_stays_the_same_through_a_fight_elsewhere():
    game, cell = past_the_lessons(), Point(4, 5)
    lair = game.battles.lair(cell)
    game.battles.open(SetUpon, 1, ["gym"])
    assert game.battles.lair(cell) == lair


def test_an_ambush_has_no_prize_and_a_detour_has_its_own():
    ambush, detour = past_the_lessons(), past_the_lessons(rules=with_figures(prizes=[]))
    ambush.battles.open(Ambush)
    assert detour.battles.lair(Point(1, 1)) is None
    detour.battles.challenge(Point(1, 1), {"tin": 2})
    assert (seen(ambush).prize, seen(detour).prize) == ({}, {"tin": 2})


def test_endless_newcomers_are_no_larder():
    game = fight_from("@ . S", rules=with_figures(meat=10_000), slain=30)
    assert [each.meat for each in win(game) if each.type == "victory"] == [4]


def test_getting_away_has_a_price():
    game = fight_from("@ . . S", rules=with_figures(escape=10_000))
    player, hunger = game.state.player, game.state.player.hunger
    play(game, "escape")
    assert (player.sp, player.hunger - hunger) == (850, 100)


@pytest.mark.parametrize(
    ("commands", "ending"), [(["wait"], "goal_lost"), (["shove east", "wait"], "victory")]
)
def test_a_goal_is_held_by_keeping_monsters_off_it(commands, ending):
    game = fight_from("@ S\n*", aim="hold", rounds=1)
    game.state.fight.field.goals = (Point(1, 0),)
    assert types(play(game, *commands))[-1] == ending


def test_standing_on_a_goal_does_not_end_a_hold_and_monsters_make_for_it():
    game = fight_from("* . . . . . S\n\n\n\n. . . . . . @", moving=True, aim="hold", rounds=3)
    [monster] = game.state.fight.field.monsters
    monster.kind, monster.position = "commuter", Point(3, 0)
    play(game, "wait")
    assert monster.position == (0, 0)
    assert "victory" not in types(play(fight_from("@ * . . S", aim="hold", rounds=2), "east"))


def test_a_monster_may_begin_with_a_condition():
    game = stage(normal(), "gym", 1)
    assert (seen(game).monsters[0].conditions, seen(game).forecast.player) == ({"busy": 0}, 0)


def test_a_proper_name_has_no_letter_and_no_second_article():
    game = stage(normal(), "grotto", 1)
    log = [NARRATOR.logged(each) for each in play(game, "attack")]
    assert "Father Christmas takes 11." in log


def test_a_second_copy_of_a_weapon_becomes_a_modification():
    game, old = (
        fight_from("@ . S", "spade", rules=rules) for rules in (normal(), with_figures(duplicates=[]))
    )
    events = [each for _ in range(2) for each in game.battles.arms.receive("spade", 1)]
    assert (game.state.player.modifications, types(events)[:2]) == (
        {"spade": ["taped", "tarred"]},
        ["weapon_stripped", "weapon_modified"],
    )
    assert old.battles.arms.receive("spade", 1) == []


def test_a_charger_s_line_is_marked_past_whoever_stops_it():
    [charger] = seen(fight_from("r . . @ . C")).monsters
    assert ([x for x, _y, _damage in charger.intent], [x for x, _y, _damage in charger.beyond]) == (
        [4, 3],
        [2, 1, 0],
    )


@pytest.mark.parametrize("encounter", ["stampede", "crossroads", "dog_run", "pig", "cookhouse", "weir"])
def test_no_step_brings_a_blow_onto_an_unmarked_cell(encounter):
    field = stage(normal(), encounter, 1).battles.field()
    marked = {cell for each in field.state.monsters for cell in field.intent(each) | field.beyond(each)}
    for step in (order for order in orders.allowed(field) if order.deed is Deed.MOVE):
        orders.obey(after := field.copy(), step)
        assert {cell for each in after.state.monsters for cell in after.intent(each)} <= marked


@pytest.mark.parametrize("ally", sorted(normal().tactics.allies))
def test_each_ally_changes_the_fight(ally):
    game = fight_from("S . a\n. @ . S\n. S", allies=(ally,))
    game.state.allies, game.state.player.hp, game.state.fight.field.wounds = [ally], 500, 50
    assert len(play(game, f"call {ally}")) > 1

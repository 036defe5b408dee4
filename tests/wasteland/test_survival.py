import pytest

from fission.core.grid import Point
from fission.wasteland.events import Ambush
from tests.support.builders import built_in, open_country, refusal, types


def figures(game):
    status = game.status()
    return status.hp, status.sp, status.hunger


def test_the_start():
    classic, normal = open_country("classic").status(), open_country().status()
    assert (classic.minutes, classic.hp, classic.sp, classic.hunger, classic.attack) == (540, 100, 100, 0, 15)
    assert list(classic.bag.values()) == [10] * 9
    assert normal.attack == 25
    assert {item: count for item, count in normal.bag.items() if count} == {
        "bandage": 3,
        "meat": 3,
        "pure_water": 2,
        "adrenaline": 1,
    }


@pytest.mark.parametrize(
    ("rules", "command", "after"),
    [
        ("classic", "north", (50, 47, 52.1)),
        ("classic", "rest", (50.5, 51.5, 51)),
        ("normal", "north", (50, 49, 51)),
        ("normal", "rest", (52, 56, 51)),
    ],
)
def test_a_turn_takes_half_an_hour(rules, command, after):
    game = open_country(rules, start={"hp": 50, "sp": 50, "hunger": 50})
    game.apply(command)
    assert figures(game) == after
    assert game.state.minutes == 570


def test_x_grows_east_and_y_grows_south():
    game = open_country()
    for command in ("east", "east", "SOUTH", "ｓｏｕｔｈ", " north "):
        game.apply(command)
    assert game.view().position == Point(2, 1)


def test_starving_wastes_and_rest_restores_nothing():
    game = open_country(start={"hp": 3, "sp": 50, "hunger": 99})
    assert "starving" in types(game.apply("rest"))
    assert figures(game) == (5, 56, 100)
    game.apply("rest")
    assert figures(game) == (3, 54, 100)
    game.apply("east")
    assert figures(game) == (1, 51, 100)
    assert game.apply("rest")[-1].args == {"cause": "starvation"}
    assert game.outcome.result == "lost"


def test_too_little_sp_for_a_step():
    game = open_country("classic", start={"sp": 5.9})
    game.apply("west")
    assert refusal(game, "west") == "too_tired"


@pytest.mark.parametrize(
    ("key", "item", "after"),
    [
        (0, "unknown_potion", (90, 40, 100)),
        (1, "bandage", (70, 40, 60)),
        (2, "meat", (60, 40, 10)),
        (3, "radiated_meat", (20, 40, 10)),
        (4, "radiated_cake", (25, 40, 30)),
        (5, "pure_water", (40, 40, 50)),
        (6, "adrenaline", (40, 100, 60)),
        (7, "radiated_water", (30, 70, 60)),
        (8, "iodophor", (40, 60, 60)),
    ],
)
@pytest.mark.parametrize("rules", ["easy", "normal", "classic"])
def test_the_nine_items(rules, key, item, after):
    game = open_country(rules, start={"hp": 40, "sp": 40, "hunger": 60, "bag": {item: 1}})
    game.apply(f"use {item.replace('_', ' ')}")
    assert figures(game) == after
    assert built_in(rules).items[item].key == key
    assert refusal(game, f"use {item}") == "none_left"


def test_bad_food_can_kill():
    game = open_country(start={"hp": 20, "bag": {"radiated_meat": 1}})
    game.apply("use radiated_meat")
    assert game.state.cause_of_death == "radiated_meat"


def test_a_warning_comes_once_when_its_trouble_begins():
    game = open_country(start={"sp": 22, "hunger": 67})
    assert [types(game.apply("east"))[1:] for _ in range(4)] == [[], ["low_sp"], ["hungry"], []]


def test_recover_rests_until_full_or_hungry():
    game = open_country(start={"hp": 90, "sp": 40})
    assert types(game.apply("recover")) == ["rested", "recovered"]
    assert figures(game) == (100, 100, 10)
    assert refusal(game, "recover") == "already_rested"
    game = open_country(start={"hp": 40, "hunger": 67})
    assert types(game.apply("recover")) == ["rested", "hungry"]
    assert figures(game) == (46, 100, 70)


def test_there_is_no_recovering_while_starving():
    assert refusal(open_country(start={"hp": 40, "hunger": 100}), "recover") == "too_hungry_to_recover"


def with_amy(base="normal", **tables):
    game = open_country(base, **tables)
    game.state.amy.following = True
    return game


def test_amy_grows_hungry_at_exactly_half_the_rate():
    game = with_amy("classic")
    for _ in range(10):
        game.apply("east")
    assert (game.view().hunger, game.view().amy.hunger) == (21, 10.5)


def test_amy_asks_at_70_and_dies_after_a_full_day_at_100():
    game = with_amy(starving={"hp": 0})
    turns = [types(game.apply("rest")) for _ in range(260)]
    first = {
        kind: next(n for n, turn in enumerate(turns, 1) if kind in turn)
        for kind in ("amy_hungry", "amy_starving", "amy_died")
    }
    assert first == {"amy_hungry": 140, "amy_starving": 200, "amy_died": 248}
    assert not game.view().amy.alive
    assert refusal(game, "feed meat") == "amy_absent"


def test_food_resets_her_day_of_starving():
    game = with_amy()
    game.state.amy.hunger, game.state.amy.minutes_starving = 2000, 1410
    game.apply("feed meat")
    assert (game.view().amy.hunger, game.view().bag["meat"], game.state.amy.minutes_starving) == (50, 2, 0)
    assert refusal(game, "feed bandage") == "not_food"
    game.battles.open(Ambush)
    assert refusal(game, "feed meat") == "amy_hiding"

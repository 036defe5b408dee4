from hashlib import sha256
from itertools import islice, product

import pytest

from fission.cave import deep, private_view
from fission.cave.caves import BRUSHES, SIZES, generate
from fission.cave.game import Expedition, raw_score
from fission.cave.rolls import by_chance, rolls_of
from fission.core.problems import Report
from fission.core.streams import Stream
from fission.files.text import decode
from fission.modes.cave.mines import read_map
from tests.support.builders import assert_odds, problems_of, refusal
from tests.support.variants import ORDINARY

LOOP = "+@+++\n+  0+\n+   +\n+++++\n"


def expedition(*commands, oxygen=10, picture=LOOP):
    game = Expedition(private_view.read(picture, Report("map")), oxygen)
    for command in commands:
        game.apply(command)
    return game


@pytest.mark.parametrize("complexity", BRUSHES)
@pytest.mark.parametrize("size", SIZES)
def test_every_kind_of_cave_is_half_floor_connected_and_off_the_edge(size, complexity):
    for seed in range(3):
        cave = generate(seed, size, complexity)
        reached = {cave.start}
        for cell in (queue := [cave.start]):
            queue += (fresh := set(filter(cave.floor.__contains__, cell.neighbours())) - reached)
            reached |= fresh
        assert reached == set(cave.floor) >= cave.gold
        assert 0.5 <= len(cave.floor) / (cave.rows * cave.columns) < 0.52
        assert all(2 <= x < cave.columns - 2 and 2 <= y < cave.rows - 2 for x, y in cave.floor)
        assert cave.entrance not in cave.floor
        assert cave.start not in cave.gold
        assert private_view.read("\n".join(private_view.draw(cave, cave.start)), Report("map")) == cave


def test_a_seed_gives_the_cave_that_it_gave_in_0_2_0():
    def facts(size, complexity, seed, odds):
        cave = deep.with_holes(generate(seed, size, complexity, odds), seed)
        return cave.floor.rows, sorted(cave.gold), cave.start, sorted(cave.holes), deep.den_of(cave)

    kinds = product(SIZES, BRUSHES, [(0, 300), (1, 0), (2**63, 5000)])
    caves = [facts(*kind, *dice) for *kind, dice in kinds]
    assert sha256(repr(caves).encode()).hexdigest()[:16] == "fd2df78e8e07721d"


@pytest.mark.parametrize("state", [0, 2**64 - 1])
def test_rolls_are_what_the_stream_would_draw(state):
    dice, rolls = Stream(state), rolls_of(Stream(state))
    assert list(islice(rolls, 300)) == [dice.below(2**64) for _ in range(300)]
    assert by_chance([*range(300)], 2500, rolls) == [each for each in range(300) if dice.chance(2500)]
    assert next(rolls) == dice.below(2**64)


def test_three_floor_cells_in_a_hundred_hold_gold():
    caves = [generate(seed) for seed in range(40)]
    assert_odds(sum(len(cave.gold) for cave in caves), sum(len(cave.floor) - 1 for cave in caves), 3)
    assert (caves[0].oxygen(), caves[0].oxygen(500_000)) == (1837, 918)


def test_walls_and_the_entrance_are_free_and_gold_is_taken_once():
    game = expedition("right", "right", "left", "right")
    assert [refusal(game, each) for each in ("up", "leave")] == ["blocked", "far_from_entrance"]
    assert (game.view().oxygen, game.view().gold) == (6, 1)
    assert refusal(expedition(), "up") == "at_entrance"


def test_the_last_breath_is_a_step_and_the_next_kills():
    assert expedition("right", "left", "leave", oxygen=2).outcome.result == "won"
    dead = expedition("right", "right", "left", oxygen=2).score()
    assert (dead.alive, dead.gold, dead.score) == (False, 1, 0)
    assert not expedition("place", "right", "right", "retrieve", oxygen=3).score().alive


def test_the_thread():
    game = expedition("place", "right", "right", "down", "left", oxygen=20)
    assert (game.thread_used, refusal(game, "place")) == (4, "thread_in_use")
    game.apply("up")
    assert game.thread_used == 1
    game.apply("retrieve 5")
    assert (game.thread_used, game.view().position, game.view().oxygen) == (0, (0, 0), 14)
    game.apply("retrieve")
    assert (game.thread_used, refusal(game, "retrieve")) == (-1, "no_thread")


def test_the_score():
    assert [raw_score(3, 8, left, 1000) for left in (99, 100, 999)] == [37.5, 50, 100]
    score = expedition("right", "right", "left", "left", "leave", oxygen=400).score()
    assert (score.score, score.raw_score) == (100, 300)


def test_the_pad_shows_only_what_was_looked_at():
    assert expedition().view().tiles == [
        ["unknown", "entrance", "unknown"],
        ["wall", "visited", "floor"],
        ["unknown", "floor", "unknown"],
    ]


@pytest.mark.parametrize("variant", ORDINARY)
def test_ordinary_maps_read_as_clean_ones(variant):
    assert expedition(picture=decode(ORDINARY[variant](LOOP), "map")).cave == expedition().cave


@pytest.mark.parametrize(
    ("picture", "line", "cause"),
    [
        ("+++\n+0+", 1, "no entrance"),
        ("+@+\n+ +", 1, "no gold"),
        ("+0+\n+@+", 2, "floor below"),
        ("+@+\n+ 0\n+@+", 3, "keep one"),
    ],
)
def test_a_bad_map_is_refused_with_its_line(picture, line, cause):
    [(at, said)] = problems_of(private_view.read, picture, Report("map"))
    assert (at, cause in said) == (line, True)


def test_a_cave_of_that_contest(compat):
    cave = private_view.read(read_map(compat / "cave" / "medium-fair.txt"), Report("map"))
    assert (cave.rows, cave.columns, len(cave.gold), cave.oxygen()) == (35, 75, 37, 1837)

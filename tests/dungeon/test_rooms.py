from itertools import pairwise

import pytest

from fission.core.grid import Point
from fission.dungeon.rooms import WIDTH
from fission.modes.dungeon.descriptor import DungeonSetup
from tests.support.builders import refusal, types
from tests.support.dungeons import dungeon_from, kind
from tests.support.players import play_out


@pytest.mark.parametrize(("mark", "walkable"), zip(".+w#^~", [True] * 3 + [False] * 3, strict=True))
def test_which_tiles_are_walkable(mark, walkable):
    assert ("east" in dungeon_from(f"@{mark} D").commands()) == walkable


def test_edges_lead_to_the_same_row_of_the_next_room_and_nowhere_else():
    game = dungeon_from("@> .>", "#.D .>")
    assert [refusal(game, way) for way in ("north", "west")] == ["blocked"] * 2
    for _ in range(34):
        game.apply("east")
    assert refusal(game, "east") == "blocked"
    game.apply("south")
    game.apply("east")
    assert (game.view().room, game.view().position) == (1, (0, 1))
    game.apply("west")
    assert (game.view().room, game.view().position, game.state.ms) == (0, (34, 1), 0)


def track(game, frames):
    places = []
    for _ in range(frames):
        game.apply("advance 100")
        places.append(next(each.position for each in game.view().enemies if each.kind != "dragon"))
    return places


def test_a_slime_takes_one_step_a_frame_on_walkable_tiles():
    places = track(dungeon_from("@D#s.w ###~.+"), 60)
    assert set(places) == {(3, 0), (4, 0), (5, 0), (4, 1), (5, 1)}
    assert {Point(*a).steps_to(b) for a, b in pairwise(places)} == {1}


def test_frames_do_not_depend_on_how_time_is_cut():
    whole, pieces = dungeon_from("@D#s..... ###......"), dungeon_from("@D#s..... ###......")
    whole.apply("advance 1050")
    for _ in range(35):
        pieces.apply("advance 30")
    assert whole.snapshot() == pieces.snapshot()


def test_still_patrolling_and_chasing():
    def columns(picture, *how):
        return [x for x, _ in track(dungeon_from(picture, more=kind(*how)), 6)]

    assert columns("@D#e..", "still") == [3] * 6
    assert columns("@D#e..", "patrolling") == [4, 5, 4, 3, 4, 5]
    assert columns("D@.....e", "chasing", 2) == [7, 6, 6, 5, 5, 4]
    assert columns("D@...........e", "chasing") == [13] * 6


def test_the_two_cannot_pass_each_other():
    game = dungeon_from("D@.e", more=kind("patrolling"))
    game.apply("east")
    assert types(game.apply("advance 5000")) == ["engaged"]
    assert game.state.ms == 100


def test_pickups_and_levels():
    more = kind("still") + 'xp = 9\n[pickups.gem]\nmark = "!"\nglyph = "!"\ndamage = 4\nmax_hp = 1\n'
    game = dungeon_from("@!eD", more=more + "[levels]\nxp = 4\nhp = 5\ndamage = 1")
    for command in ("east", "east", "attack"):
        game.apply(command)
    view = game.view()
    assert (view.level, view.hp, view.max_hp, view.damage, view.pickups) == (3, 31, 31, 8, [])


@pytest.mark.parametrize("seed", range(8))
def test_everything_in_a_generated_dungeon_can_be_reached(seed):
    layout = DungeonSetup.choose(seed, rooms=25).start().layout
    entrance = layout.start
    for number in range(25):
        room = layout.room(number)
        reached = room.distances([entrance])
        assert reached.keys() == room.exits.keys() >= {cell for _, cell in room.enemies + room.pickups}
        doors = [layout.beyond(number, Point(WIDTH, y)) for x, y in reached if x == WIDTH - 1]
        assert all(doors)
        assert bool(doors) == (number < 24)
        entrance = doors and doors[0][1]
    assert room.enemies[-1].kind == "warden"


def test_a_million_rooms_cost_nothing_until_they_are_entered():
    game = DungeonSetup.choose(1, rooms=1_000_000).start()
    assert game.layout.room.cache_info().currsize == 1


@pytest.mark.parametrize(("rooms", "runs"), [(1, 30), (3, 15), (10, 5)])
def test_a_sensible_player_wins_four_generated_dungeons_in_five(rooms, runs):
    games = [DungeonSetup.choose(seed, rooms=rooms).start() for seed in range(runs)]
    for game in games:
        play_out(game)
    assert sum(game.outcome.result == "won" for game in games) >= 0.8 * runs

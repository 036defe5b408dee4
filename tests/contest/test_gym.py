import pickle
from copy import deepcopy

import gymnasium
import numpy as np
import pytest
from gymnasium import wrappers
from gymnasium.utils.env_checker import check_env, data_equivalence

import fission.contest.gym  # noqa: F401
from fission.cave.game import MOVES, Expedition
from fission.core.events import Refused
from fission.core.grid import Point
from tests.support.cave import explored

OPTIONS = {"size": "small", "complexity": "complex", "oxygen": 0.15, "pool_size": 8, "gold_reward": 0.5}
CODES = {"wall": 1, "entrance": 2, "floor": 3, "visited": 4, "gold": 5, "hole": 6}


@pytest.mark.parametrize(("whole_pad", "variant"), [(False, "classic"), (True, "classic"), (True, "deep")])
def test_the_environment_passes_its_checker(whole_pad, variant):
    check_env(gymnasium.make("fission/Cave-v0", whole_pad=whole_pad, variant=variant).unwrapped)


def test_the_seed_of_the_pool_fixes_its_caves_in_both_environments():
    def caves(make, pool_seed):
        pool = make("fission/Cave-v0", size="small", pool_size=2, pool_seed=pool_seed).unwrapped.pool
        return {pool.cave(0), pool.cave(1)}

    assert caves(gymnasium.make, 7) == caves(gymnasium.make_vec, 7)
    assert len(caves(gymnasium.make, 7) | caves(gymnasium.make, 8)) == 4


class Rules:
    """What the rules themselves make of the same actions."""

    def __init__(self, pool, index):
        self.game, self.steps = Expedition(pool.cave(index), pool.oxygen, deep=pool.is_deep), 0

    def step(self, action):
        game, gold = self.game, self.game.gold
        self.steps += 1
        with pytest.raises(Refused) if [*MOVES, "leave"][action] not in game.commands() else np.errstate():
            game.apply([*MOVES, "leave"][action])
        over = bool(game.outcome)
        return (
            game.score().raw_score + 0.5 * (game.gold - gold),
            over,
            not over and self.steps == 4 * game.full,
        )

    def assert_sees(self, seen):
        game, pad = self.game, self.game.pad()
        pad |= dict.fromkeys(game.cave.holes.intersection(game.state.visited), "hole")
        assert list(seen["window"].flat) == [
            CODES.get(pad.get(cell), 0) for cell in game.state.position.square(4)
        ]
        if game.hazards:
            assert (*seen["draught"], *seen["glint"], *seen["deputy"]) == game.hazards.senses()
        assert (seen["oxygen"][0], seen["gold"][0]) == (game.state.oxygen, game.gold)
        assert Point(*seen["entrance"]) == game.cave.entrance.minus(game.state.position)


def test_one_environment_agrees_with_the_rules():
    env, dice, ends = gymnasium.make("fission/Cave-v0", **OPTIONS), np.random.default_rng(1), set()
    for episode in range(25):
        seen, info = env.reset(seed=episode)
        rules, result = Rules(env.unwrapped.pool, info["cave"]), (0, False, False)
        while not any(result[1:]):
            rules.assert_sees(seen)
            action = dice.integers(5) if episode else 2
            seen, *result, _ = env.step(action)
            assert tuple(result) == rules.step(action)
        ends.add(rules.game.outcome and rules.game.outcome.result)
    assert ends == {"won", "lost", None}


def test_the_vector_environment_agrees_with_the_rules():
    envs, dice = gymnasium.make_vec("fission/Cave-v0", 3, whole_pad=True, **OPTIONS), np.random.default_rng(2)
    seen, _ = envs.reset(seed=1)
    rules, over, earned = [Rules(envs.pool, index) for index in envs.caves], [False] * 3, 0
    for _ in range(600):
        actions = np.array([2, *dice.integers(5, size=2)])
        seen, *results, _ = envs.step(actions)
        assert seen in envs.observation_space
        for n, result in enumerate(zip(*results, strict=True)):
            rules[n] = Rules(envs.pool, envs.caves[n]) if over[n] else rules[n]
            assert result == ((0, False, False) if over[n] else rules[n].step(actions[n]))
            rules[n].assert_sees({key: value[n] for key, value in seen.items()})
            over[n], earned = any(result[1:]), earned + result[0]
    assert earned > 0


@pytest.mark.parametrize("vector", [False, True])
def test_a_deep_environment_agrees_with_the_rules(vector):
    """A bot that heeds no hazard meets them all."""
    env, shaped = started(vector, variant="deep", oxygen=1)
    pool, fined, fatal_falls = env.unwrapped.pool, 0, 0
    for seed in range(4):
        _, info = env.reset(seed=[seed, seed] if vector else seed)
        index = env.caves[1] if vector else info["cave"]
        walked, rules = Rules(pool, index).game, Rules(pool, index)
        explored(walked, "frontier", commands := [])
        for action in map([*MOVES, "leave"].index, commands):
            seen, *result, _ = env.step(shaped(action))
            assert tuple(each[1] if vector else each for each in result) == rules.step(action)
            rules.assert_sees({key: value[1] for key, value in seen.items()} if vector else seen)
        fined += walked.state.fined
        fatal_falls += not walked.score().alive and walked.state.position in walked.cave.holes
    assert min(fined, fatal_falls) > 0


def started(vector, **options):
    """An environment of either kind, and a function that gives an action the shape that it takes."""
    options = OPTIONS | options
    env = (
        gymnasium.make_vec("fission/Cave-v0", 2, **options)
        if vector
        else gymnasium.make("fission/Cave-v0", **options)
    )
    env.reset(seed=1)
    return env, lambda action: np.full(2, action) if vector else action


@pytest.mark.parametrize("vector", [False, True])
@pytest.mark.parametrize("copy", [deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_as_the_original_does(vector, copy):
    env, shaped = started(vector, render_mode="ansi")
    twin = copy(env)
    for action in (3, 3, 0, 1, 1):
        assert data_equivalence(twin.step(shaped(action)), env.step(shaped(action)), exact=True)
    assert twin.render() == env.render()
    assert str(env.render()).count("&") == 1 + vector


@pytest.mark.parametrize("vector", [False, True])
def test_an_unknown_action_is_refused_and_an_episode_can_be_cut_sooner(vector):
    env, shaped = started(vector, max_episode_steps=2)
    for action in (-1, 5):
        with pytest.raises(ValueError, match="0 to 4"):
            env.step(shaped(action))
    assert [np.all(env.step(shaped(2))[3]) for _ in range(2)] == [False, True]


def test_only_some_of_the_vector_can_be_reset():
    envs, _ = started(vector=True)
    envs.step(np.array([3, 3]))
    seen, _ = envs.reset(options={"reset_mask": np.array([True, False])})
    assert list(envs.pool.oxygen - seen["oxygen"][:, 0]) == [0, 1]


@pytest.mark.parametrize("seed", [5, [5, 9]])
def test_a_seeded_vector_is_as_gymnasiums_own(seed):
    """Nearly every other step draws a cave, so that each environment draws over a hundred."""
    envs, _ = started(vector=True)
    singles = gymnasium.make_vec("fission/Cave-v0", 2, "sync", **OPTIONS)

    def assert_same(call):
        assert data_equivalence(call(envs), call(singles), exact=True)

    assert_same(lambda each: each.reset(seed=seed))
    for actions in [(3, 4), (2, 4), (4, 0), (0, 1)] * 5 + [(4, 4)] * 200:
        assert_same(lambda each, actions=actions: each.step(np.array(actions)))
    assert_same(lambda each: each.reset(seed=77, options={"reset_mask": np.array([False, True])}))
    assert_same(lambda each: each.reset(seed=[None, 3]))
    assert_same(lambda each: each.reset())
    with pytest.raises(ValueError, match="one for each"):
        envs.reset(seed=[1])


@pytest.mark.parametrize("vector", [False, True])
def test_a_step_limit_of_minus_one_is_none(vector):
    env, shaped = started(vector, max_episode_steps=-1)
    assert not np.any(env.step(shaped(2))[3])


@pytest.mark.parametrize("variant", ["classic", "deep"])
def test_the_standard_wrappers(variant):
    env = wrappers.TimeAwareObservation(started(False, variant=variant)[0], flatten=False)
    assert env.max_timesteps == 4 * env.unwrapped.pool.oxygen
    env = wrappers.FrameStackObservation(wrappers.FlattenObservation(env), 2)
    envs = wrappers.vector.FlattenObservation(started(True, variant=variant)[0])
    for each, action in (
        (wrappers.RecordEpisodeStatistics(env), 4),
        (wrappers.vector.RecordEpisodeStatistics(envs), np.full(2, 4)),
    ):
        assert each.reset(seed=1)[0] in each.observation_space
        assert np.all(each.step(action)[4]["episode"]["l"] == 1)


@pytest.mark.parametrize("vector", [False, True])
def test_a_video_is_recorded(vector, tmp_path):
    env, shaped = started(vector, variant="deep", oxygen=1, render_mode="rgb_array")
    env = (wrappers.vector if vector else wrappers).RecordVideo(
        env, str(tmp_path / "films"), episode_trigger=lambda _: True
    )
    env.reset(seed=1)
    frames = []
    for action in (3, 2):
        env.step(shaped(action))
        frames.append(env.unwrapped.render()[0] if vector else env.unwrapped.render())
    env.close()
    assert (frames[0].shape, frames[0].dtype, np.array_equal(*frames)) == ((200, 360, 3), np.uint8, False)
    assert [path.stat().st_size > 500 for path in (tmp_path / "films").glob("*.mp4")] == [True]

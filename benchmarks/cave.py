"""The Gymnasium environments beside MiniGrid, and a contest on two jobs beside one."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import gymnasium
import minigrid  # noqa: F401
import numpy as np
from harness import Result, quickest

import fission.contest.gym  # noqa: F401

STEPS, ENVS, BATCHES = 5000, 1024, 500
#: For one environment, and for the vector.
LIMITS = {"classic": (35, 550), "deep": (20, 300)}


def _single(env: gymnasium.Env, steps: int) -> None:
    env.reset(seed=1)
    for action in np.random.default_rng(1).integers(env.action_space.n, size=steps):
        if any(env.step(action)[2:4]):
            env.reset()


def _vector(envs: gymnasium.vector.VectorEnv) -> None:
    envs.reset(seed=1)
    for actions in np.random.default_rng(1).integers(5, size=(BATCHES, ENVS)):
        envs.step(actions)


def _contest(jobs: int) -> None:
    command = f"-m fission cave contest frontier thread --caves 60 --seed 1 --jobs {jobs}"
    subprocess.run([sys.executable, *command.split()], check=True, capture_output=True)


def measure(scratch: Path) -> Iterator[Result]:
    tasks = [partial(_single, gymnasium.make("MiniGrid-Empty-16x16-v0"), STEPS)]
    for variant in LIMITS:
        tasks.append(partial(_single, gymnasium.make("fission/Cave-v0", variant=variant), 10 * STEPS))
        tasks.append(partial(_vector, gymnasium.make_vec("fission/Cave-v0", ENVS, variant=variant)))
    counts = [STEPS, *[10 * STEPS, ENVS * BATCHES] * len(LIMITS)]
    rates = (steps / time for steps, time in zip(counts, quickest(*tasks), strict=True))
    grid = next(rates)
    for variant, limits in LIMITS.items():
        for name, limit in zip(("One environment", f"{ENVS} environments"), limits, strict=True):
            detail = f"{(rate := next(rates)):,.0f} steps/s against {grid:,.0f}"
            yield Result(f"{name}, {variant}, against MiniGrid", rate / grid, limit, detail, True)
    one, two = quickest(partial(_contest, 1), partial(_contest, 2), rounds=2)
    yield Result(
        "A contest on two jobs, against one", one / two, 1.6, f"{two:.1f} s against {one:.1f} s", True
    )

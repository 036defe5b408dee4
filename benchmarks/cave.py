"""The Gymnasium environments beside MiniGrid, from a cold start."""

import subprocess
import sys
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from time import process_time

import gymnasium
import numpy as np
from harness import Result

OURS, GRID = "fission.contest.gym:fission/Cave-v0", "minigrid:MiniGrid-Empty-16x16-v0"
STEPS, ENVS, VECTOR_STEPS, ROUNDS = 200_000, 1024, 4_000_000, 5
#: For one environment, and for the vector.
LIMITS = {"classic": (12, 250), "deep": (8, 150)}


def _seconds(name: str, count: int, steps: int, **options: str) -> float:
    """From `make` to the last step, so that making the caves counts, and importing does not."""
    __import__(name.partition(":")[0])
    ways, dice = 7 if name == GRID else 5, np.random.default_rng(1)
    actions = dice.integers(ways, size=steps if count == 1 else (-(-steps // count), count))
    started = process_time()
    if count == 1:
        (env := gymnasium.make(name, **options)).reset(seed=1)
        for action in actions:
            _, _, ended, cut_off, _ = env.step(action)
            if ended or cut_off:
                env.reset()
    else:
        (envs := gymnasium.make_vec(name, count, **options)).reset(seed=1)
        for batch in actions:
            envs.step(batch)
    return process_time() - started


def _cold_rate(name: str, count: int, steps: int, **options: str) -> float:
    """Steps a second of processor time, in a new process."""
    code = f"from cave import _seconds; print(_seconds({name!r}, {count}, {steps}, **{options}))"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parent)
    return steps / float(printed.split()[-1])


def measure(scratch: Path) -> Iterator[Result]:
    kinds = {"One environment": (1, STEPS), f"{ENVS} environments": (ENVS, VECTOR_STEPS)}
    rows = [(variant, *each) for variant in LIMITS for each in zip(kinds, LIMITS[variant], strict=True)]
    rounds = [
        [
            _cold_rate(GRID, 1, STEPS),
            *(_cold_rate(OURS, *kinds[kind], variant=each) for each, kind, _ in rows),
        ]
        for _ in range(ROUNDS)
    ]
    grid, *rates = map(max, zip(*rounds, strict=True))
    for (variant, kind, limit), rate in zip(rows, rates, strict=True):
        detail = f"{rate:,.0f} steps/s against {grid:,.0f} of version {version('minigrid')}"
        yield Result(f"{kind}, {variant}, against MiniGrid", rate / grid, limit, detail, True)

"""How often the simulated players finish, over 300 journeys each."""

import os
from collections.abc import Iterator
from pathlib import Path

from harness import Result

from fission.balance.simulation import simulate
from fission.modes.wasteland.setup import journey_setup

RUNS, SEED = 300, 2026
TARGETS = [("normal", "careful", 0.7, 0.85), ("easy", "careless", 0.7, 1), ("normal", "careless", 0, 0.4)]


def measure(scratch: Path) -> Iterator[Result]:
    for rules, style, low, high in TARGETS:
        summary = simulate(journey_setup(SEED, rules), style, RUNS, os.cpu_count() or 1, lambda: None)
        name, detail = f"Finish rate, {style} on {rules}", f"median {summary.median_commands:g} commands"
        if low:
            yield Result(name, summary.finish_rate, low, detail, True)
        if high < 1:
            yield Result(name, summary.finish_rate, high, detail)

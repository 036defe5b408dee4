"""Runs the named benchmarks, or all, and prints each figure beside its limit. Exits with 1 on a miss."""

import compileall
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

BENCHMARKS = (
    "terminal",
    "browser",
    "dungeon",
    "adventure",
    "story",
    "cave",
    "cave_ladder",
    "contest",
    "siege",
    "browser_siege",
    "siege_pairs",
    "songs",
    "scores",
    "scaling",
    "battle",
    "battle_keys",
    "balance",
    "tricks",
    "long_walk",
)


def main() -> int:
    compileall.compile_dir(Path(__file__).parents[1] / "src", quiet=1)  # as installing does
    missed = False
    for name in sys.argv[1:] or BENCHMARKS:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["FISSION_HOME"] = scratch
            for title, figure, limit, detail, at_least in import_module(name).measure(Path(scratch)):
                met = figure >= limit if at_least else figure <= limit
                missed |= not met
                target = f"{'at least' if at_least else 'at most'} {limit:g}"
                print(
                    f"{title:<48}{figure:8.3f}  {target:<14}{'ok' if met else 'MISSED':<7}{detail}",
                    flush=True,
                )
    return missed


if __name__ == "__main__":
    sys.exit(main())

"""Runs the named benchmarks, or all, and prints each figure beside its limit. Exits with 1 on a miss."""

import compileall
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

BENCHMARKS = ("terminal", "dungeon", "adventure", "story", "long_walk")


def main() -> int:
    compileall.compile_dir(Path(__file__).parents[1] / "src", quiet=1)  # as installing does
    missed = False
    for name in sys.argv[1:] or BENCHMARKS:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["FISSION_HOME"] = scratch
            for title, figure, limit, detail in import_module(name).measure(Path(scratch)):
                missed |= figure > limit
                verdict = "ok" if figure <= limit else "MISSED"
                print(f"{title:<48}{figure:7.3f}  limit {limit:<5g} {verdict:<7}{detail}", flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())

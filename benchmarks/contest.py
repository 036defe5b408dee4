"""A confined contest on one job, beside release 0.2.0's unconfined one and beside two jobs."""

import compileall
import io
import os
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from harness import Result, quickest

ROOT = Path(__file__).parents[1]
RELEASE = "6f0737f"  # 0.2.0
CONTEST = "-m fission cave contest frontier thread --caves 60 --seed 1 --json"


def _contest(source: Path, jobs: int, standings: set[bytes]) -> None:
    command = [sys.executable, *CONTEST.split(), "--jobs", str(jobs)]
    standings.add(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(source)}))


def measure(scratch: Path) -> Iterator[Result]:
    packed = subprocess.check_output(["git", "archive", "--format=zip", RELEASE, "src"], cwd=ROOT)
    zipfile.ZipFile(io.BytesIO(packed)).extractall(release := scratch / "release")
    compileall.compile_dir(release, quiet=1)
    standings: set[bytes] = set()
    runs = [(release / "src", 1), (ROOT / "src", 1), (ROOT / "src", 2)]
    old, one, two = quickest(*(partial(_contest, *each, standings) for each in runs), rounds=2)
    if len(standings) != 1:
        raise ValueError(f"the standings differ: {standings}")
    yield Result(
        "A contest on one job, against 0.2.0", old / one, 2, f"{one:.1f} s against {old:.1f} s", True
    )
    yield Result(
        "A contest on two jobs, against one", one / two, 1.6, f"{two:.1f} s against {one:.1f} s", True
    )

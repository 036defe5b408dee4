"""A million steps in a straight line, through the same path as a player's commands, autosaves included."""

import resource
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from harness import CAREFREE, Result

from fission.modes.wasteland.setup import journey_setup
from fission.session.session import Session
from fission.ui.text.narration import NARRATOR

STEPS = 1_000_000
BATCH, BATCHES = 32, 30


def _peak_megabytes() -> float:
    """On Linux `ru_maxrss` starts at the parent's peak, which would hide the growth."""
    if sys.platform == "linux":
        return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def _walker(scratch: Path, direction: str, steps: int) -> Session:
    session = Session.new(journey_setup(1, str(scratch / "rules.toml"), str(scratch / "walk.txt")))
    session.begin(NARRATOR)
    for _ in range(steps):
        assert session.do(direction).accepted
    return session


def _batch(session: Session, direction: str) -> float:
    """The time of one step, with the view that a front end would ask for."""
    start = time.perf_counter()
    for _ in range(BATCH):
        session.do(direction)
        session.game.view()
    return (time.perf_counter() - start) / BATCH


def _walk(scratch: Path, direction: str) -> list[Result]:
    young = _walker(scratch, direction, 1000)
    before = _peak_megabytes()
    old = _walker(scratch, direction, STEPS)
    old.close()
    grown = _peak_megabytes() - before
    pairs = [(_batch(old, direction), _batch(young, direction)) for _ in range(BATCHES)]
    late, early = map(median, zip(*pairs, strict=True))
    detail = f"{late * 1e6:.0f} µs against {early * 1e6:.0f} µs"
    return [
        Result(f"Step 1,000,000 against step 1,000, {direction}", late / early, 1.2, detail),
        Result(
            f"Megabytes added by the walk, {direction}", grown, 50, "peak resident size, with the last save"
        ),
    ]


def measure(scratch: Path) -> Iterator[Result]:
    (scratch / "rules.toml").write_text(CAREFREE)
    (scratch / "walk.txt").write_text("Plot_Start:\nlabel road\ntravel\njump road\n")
    for direction in ("east", "north"):
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:  # so that each has its own peak
            yield from fresh.submit(_walk, scratch, direction).result()

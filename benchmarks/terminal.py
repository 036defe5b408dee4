"""Start-up and key-to-frame time, beside a bare Textual app. The two take turns, to share any noise."""

import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles

from harness import CAREFREE, END_OF_FRAME, Program, Result

GAME = [sys.executable, "-m", "fission"]
BARE = [sys.executable, str(Path(__file__).with_name("bare_app.py"))]
STARTS = 15
KEYS = 1000


def _start_up(command: list[str]) -> float:
    with Program(command) as program:
        return program.read_until(b"New journey") - program.started


def key_to_frame(program: Program, key: bytes, patience: float = 30) -> float:
    program.drain(0.02)  # longer than Textual's wait between frames
    sent = program.send(key)
    return program.read_until(END_OF_FRAME, patience) - sent


def endless_walk(folder: Path) -> list[str]:
    """Writes a journey that is all road, and gives the command that plays it."""
    (rules := folder / "rules.toml").write_text(CAREFREE)
    (story := folder / "story.txt").write_text("Plot_Start:\namy joins\nlabel road\ntravel\njump road\n")
    return [*GAME, "play", "--seed", "1", "--rules", str(rules), "--story", str(story)]


def measure(scratch: Path) -> Iterator[Result]:
    starts = [(_start_up(GAME), _start_up(BARE)) for _ in range(STARTS + 1)][1:]
    yield Result.of("Start-up", *map(median, zip(*starts, strict=True)), 1.25)

    with Program(endless_walk(scratch)) as game, Program(BARE) as bare:
        game.read_until(b"travel")
        bare.read_until(b"New journey")
        for program in (game, bare):
            program.mark_frames()
        keys = [b"ddddddwwww"[n % 10 :][:1] for n in range(KEYS)]  # always into new land
        times = list(zip(*[(key_to_frame(game, key), key_to_frame(bare, key)) for key in keys], strict=True))
    yield Result.of("Key to frame, median", *map(median, times), 1.25)
    yield Result.of("Key to frame, 99th percentile", *(quantiles(each, n=100)[98] for each in times), 1.15)

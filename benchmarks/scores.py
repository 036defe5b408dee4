"""The first page of a long board, and the check of a replay."""

import random
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from harness import Result, quickest

from fission.modes.siege.setup import SiegeSetup
from fission.scores.boards import Board, Boards
from fission.scores.checking import check_replay
from fission.session.session import Session
from fission.siege import partners


def _boards(path: Path, entries: int) -> Boards:
    boards, dice = Boards(path), random.Random(1)
    rows = (
        ("stage-1-money", "easy", 0, f"P{n}", dice.randrange(20_000), "2026-01-01", str(n))
        for n in range(entries)
    )
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, 1, 0)", rows)
    return boards


def _recording(path: Path) -> float:
    """Two players on the hardest stage, recorded frame by frame as the window does. Returns its seconds."""
    session = Session.new(SiegeSetup.choose(1, 3, "hard"))
    session.record_to(path)
    game = session.game
    strokes = partners.drumming(game.stage.chart, 1, 90)
    while not game.outcome:
        if strokes and strokes[0].time <= game.state.ms + 10:
            time, presses, lane = strokes.pop(0)
            session.apply(f"{'press' if presses else 'release'} {lane} {time}")
        elif game.state.ms % 500 == 0 and (advice := game.advice()):
            session.apply(advice)
        else:
            session.apply(f"advance {10 - game.state.ms % 10}")
    session.close()
    return game.state.ms / 1000


def measure(scratch: Path) -> Iterator[Result]:
    pages = (
        partial(_boards(scratch / f"{size}.sqlite", size).page, Board("stage-1-money"))
        for size in (10**6, 1000)
    )
    yield Result.of("First page of 1,000,000, against 1,000", *quickest(*pages, rounds=200), 2)
    played = _recording(scratch / "run")
    [checked] = quickest(partial(check_replay, (scratch / "run").read_text()))
    yield Result(
        "Playing a stage, against checking it",
        played / checked,
        50,
        f"{played:.0f} s against {checked:.2f} s",
        True,
    )

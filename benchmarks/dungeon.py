"""A room of 200 slimes in the real terminal: the processor time of a frame, and of a pause."""

import sys
from collections.abc import Iterator
from pathlib import Path

from harness import Program, Result

from fission.authoring.templates import write_template

SECONDS = 10


def measure(scratch: Path) -> Iterator[Result]:
    write_template("dungeon", scratch / "crowd")
    pen = ["#" * 35] + ["##" + "s.." * 11] * 18 + ["##" + "ss" + "." * 31]
    (scratch / "crowd" / "yard.txt").write_text("\n".join(["@D" + "#" * 33, *pen[1:]]))
    index = scratch / "crowd" / "dungeon.toml"
    index.write_text(index.read_text().replace(', "field.txt", "lair.txt"', ""))
    with Program([sys.executable, "-m", "fission", "dungeon", str(scratch / "crowd")]) as game:
        game.read_until(b"PL")
        busy = game.share_of_a_core(SECONDS)
        yield Result("200 slimes, share of the 100 ms frame", busy, 0.25, f"{busy * 100:.1f} ms a frame")
        game.send(b"\x1b")
        game.read_until(b"Paused")
        idle = game.share_of_a_core(SECONDS)
        yield Result("A paused dungeon, share of a core", idle, 0.01, f"{idle * 100:.2f}%")

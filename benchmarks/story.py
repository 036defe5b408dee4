"""Loading a long script, and what a window costs while the player reads."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from harness import Program, Result, quickest

from fission.authoring.templates import write_template
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup

SCENE = """label scene{0}
Amy "This is the first line of scene {0}, and it is of an ordinary length."
NULL "第 {0} 幕。"
add trust 1
jump scene{1} if trust > 5 and not hp
menu
option "Go on." -> scene{1}
option "Stay." -> scene{0} if trust < 3
# A comment.

"""


def _script(path: Path, lines: int) -> str:
    scenes = "".join(SCENE.format(n, n + 1) for n in range(lines // 10))
    path.write_text(f"Plot_Start:\n{scenes}label scene{lines // 10}\n")
    return str(path)


def measure(scratch: Path) -> Iterator[Result]:
    short, long = _script(scratch / "short.txt", 10_000), _script(scratch / "long.txt", 100_000)
    times = quickest(
        *(lambda file=file: StorySetup(0, ScriptSource.read(file)).start() for file in (long, short))
    )
    yield Result.of("100,000 lines, against 10,000", *times, 12)

    write_template("story", scratch / "tale")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with Program(
        [sys.executable, "-m", "fission", "story", str(scratch / "tale" / "story.txt"), "--window"]
    ) as game:
        game.share_of_a_core(4)
        idle = game.share_of_a_core(10)
        assert game.process.poll() is None
    yield Result("An idle window, share of a core", idle, 0.05, f"{idle * 100:.1f}%, with a sound looping")

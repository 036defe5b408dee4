"""Loading a long script, stepping back, and what a window costs in a transition and at rest."""

import os
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from timeit import timeit

import pygame
from harness import Program, Result, quickest

from fission.authoring.templates import write_template
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.session.session import Session
from fission.session.settings import SettingsFile
from fission.story.game import Story
from fission.ui.present.front_end import FrontEnd
from fission.ui.present.scene.reading import Reading
from fission.ui.window.canvas import SIZE
from fission.ui.window.story.screen import StoryScreen
from fission.ui.window.window import Window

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


#: The same scene.
RPY_SCENE = """label scene{0}:
    amy "This is the first line of scene {0}, and it is of an ordinary length."
    "第 {0} 幕。"
    $ trust += 1
    if trust > 5 and not hp:
        jump scene{1}
    menu:
        "Go on.":
            jump scene{1}
        "Stay." if trust < 3:
            jump scene{0}
    # A comment.

"""
_RPY_LINES = RPY_SCENE.count("\n")
_DIARY_SCENE = """label scene{0}:
    "It is day {0}."
    menu:
        "Write that down.":
            $ diary.append(diary.pop(0) + 100)
"""
_FRAMES = 60
_LONG_GAME, _STEPS = 20_000, 100


def _script(path: Path, scenes: int) -> Callable[[], object]:
    """Writes it, and returns what loads it. A comment keeps each load from being taken for the last."""
    head, scene, tail = "Plot_Start:\n", SCENE, f"label scene{scenes}\n"
    if path.suffix == ".rpy":
        head, scene = 'define amy = Character("Amy")\ndefault trust = 0\nlabel start:\n', RPY_SCENE
    text, loads = head + "".join(scene.format(n, n + 1) for n in range(scenes)) + tail, count()

    def load() -> object:
        path.write_text(f"{text}# {next(loads)}\n")
        return StorySetup(0, ScriptSource.read(str(path))).start()

    return load


def _peak(task: Callable[[], object]) -> int:
    tracemalloc.start()
    task()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _loading(scratch: Path) -> Iterator[Result]:
    times = quickest(_script(scratch / "long.txt", 10_000), _script(scratch / "short.txt", 1000))
    yield Result.of("100,000 lines, against 10,000", *times, 12)

    scenes = 100_000 // _RPY_LINES
    long, short = _script(scratch / "long.rpy", scenes), _script(scratch / "short.rpy", scenes // 10)
    times = quickest(long, short, _script(scratch / "same.txt", scenes))
    yield Result.of("100,000 lines of .rpy, against 10,000", *times[:2], 12)
    yield Result.of("100,000 lines of .rpy, against the same story in SimRen'Py", times[0], times[2], 3)
    much, little = _peak(long), _peak(short)
    detail = f"{much >> 10} KiB against {little >> 10} KiB"
    yield Result("100,000 lines of .rpy, against 10,000, in memory", much / little, 12, detail)


def _stepping_back(scratch: Path) -> Result:
    """Both games are of one script, in which each scene has a line and a choice, and changes a list."""
    scenes = "".join(_DIARY_SCENE.format(n) for n in range(_LONG_GAME // 2 + _STEPS))
    (path := scratch / "diary.rpy").write_text(f"default diary = list(range(100))\nlabel start:\n{scenes}")
    setup = StorySetup(0, ScriptSource.read(str(path)))

    def played(commands: int) -> tuple[Session, Reading]:
        session = Session.new(setup)
        session.autosaves = False
        for _ in range(commands):
            assert session.do(session.game.commands()[0]).accepted
        return session, Reading(session, FrontEnd(SettingsFile()), session.do, aloud=False)

    def back(session: Session, reading: Reading) -> float:
        """Until the page is laid out. The same steps are then taken again."""
        game = session.running(Story)
        day, began = game.state.variables["diary"][0], time.process_time()
        for _ in range(_STEPS):
            reading.act("back")
            reading.view()
        taken = time.process_time() - began
        assert game.state.variables["diary"][0] == day - _STEPS // 2
        for _ in range(_STEPS):
            session.do(game.commands()[0])
        return taken

    games = played(_LONG_GAME), played(_LONG_GAME // 100)
    long, short = map(min, zip(*([back(*each) for each in games] for _ in range(15)), strict=True))
    return Result.of("100 steps back after 20,000 commands, against after 200", long, short, 1.2)


def _transition(scratch: Path, effect: str) -> Result:
    """The frames that the window draws at full size, against a bare loop that blends two pictures."""
    write_template("story", folder := scratch / effect, "rpy")
    scenes = "    scene bg camp\n    with None\n    scene bg dawn\n    show amy calm\n"
    (folder / "script.rpy").write_text(f'label start:\n{scenes}    with {effect}\n    "Morning."\n')
    window = Window(SettingsFile(), lambda: 0)
    surface = pygame.display.set_mode(SIZE)
    window.push(screen := StoryScreen(window, Session.new(StorySetup(0, ScriptSource.read(str(folder))))))
    screen.reading.tick(0.3)
    assert screen.reading.beat
    under, over = (pygame.Surface(SIZE).convert() for _ in range(2))
    under.fill("navy")
    over.fill("gold")
    over.set_alpha(153)  # as the window has it by now. SDL has a short cut for exactly half

    def frames() -> None:
        for _ in range(_FRAMES):
            screen.tick()
            window.draw()

    def bare() -> None:
        for _ in range(_FRAMES):
            surface.blits([(under, (0, 0)), (over, (0, 0))])
            pygame.display.flip()

    rounds = [[timeit(task, timer=time.process_time, number=1) for task in (frames, bare)] for _ in range(7)]
    ours, yardstick = map(min, zip(*rounds, strict=True))
    window.unwind()
    detail = f"{_FRAMES / ours:.0f} frames a second, against {_FRAMES / yardstick:.0f}"
    return Result(f"A frame of a {effect}, against a bare blend", ours / yardstick, 1.5, detail)


def measure(scratch: Path) -> Iterator[Result]:
    yield from _loading(scratch)
    yield _stepping_back(scratch)

    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    yield from (_transition(scratch, effect) for effect in ("dissolve", "fade"))
    pygame.quit()

    write_template("story", scratch / "tale")
    with Program(
        [sys.executable, "-m", "fission", "story", str(scratch / "tale" / "story.txt"), "--window"]
    ) as game:
        game.share_of_a_core(4)
        idle = game.share_of_a_core(10)
        assert game.process.poll() is None
    yield Result("An idle window, share of a core", idle, 0.05, f"{idle * 100:.1f}%, with a sound looping")

"""One case: damaged files, given to a reader under a time limit."""

import shutil
import signal
from functools import cache
from pathlib import Path
from random import Random

from fission.core.events import Refused
from fission.core.problems import BadInput
from scripts.fuzz.mutations import mutate
from scripts.fuzz.samples import Files
from scripts.fuzz.targets import TARGETS

PATIENCE = 5


class TooSlow(BaseException):
    """Not an `Exception`, so that no reader can catch it."""


def _give_up(*signalled: object) -> None:
    raise TooSlow


@cache
def seeds_of(name: str) -> list[Files]:
    return TARGETS[name].seeds()


def attempt(name: str, files: Files, folder: Path, dice: Random) -> bool:
    """Whether the reader took the files. Raises whatever is a finding."""
    shutil.rmtree(folder, ignore_errors=True)
    for file, data in files.items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_bytes(data)
    before = signal.signal(signal.SIGPROF, _give_up)
    signal.setitimer(signal.ITIMER_PROF, PATIENCE)  # processor time, which a busy machine does not stretch
    try:
        TARGETS[name].read(folder, dice)
    except (BadInput, Refused):
        return False
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
    return True


def run_case(name: str, number: int, folder: Path) -> bool:
    dice = Random(f"{name}/{number}")
    files = dict(dice.choice(seeds_of(name)))
    victim = dice.choice([*files, *(each for each in files if each.endswith(".toml") or "room" in each)])
    files[victim] = mutate(files[victim], dice)
    return attempt(name, files, folder, dice)

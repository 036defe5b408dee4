"""Plays many journeys, and counts how they went. The first death ends a run."""

import signal
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from multiprocessing import get_context
from statistics import median
from typing import NamedTuple

from msgspec import Struct

from fission.balance.player import Player
from fission.campaign.content import Content
from fission.campaign.journey import Journey
from fission.core.streams import derive, stream
from fission.modes.wasteland.setup import JourneySetup

_LONGEST = 100_000
#: The player takes a scene's first option so often, in hundredths of a percent, and otherwise any.
_CONVENTIONAL = 5000

_content: Content


class Run(NamedTuple):
    ending: str | None
    death: str | None
    commands: int
    scenes: int


class Summary(Struct, frozen=True):
    runs: int
    finish_rate: float
    endings: dict[str, int]
    deaths: dict[str, int]
    median_commands: float
    deaths_by_leg: dict[int, int]  # how many stretches of road lay behind


def play(content: Content, style: str, seed: int) -> Run:
    journey, dice = Journey.start(content, seed), stream(seed, "choices")
    player = Player(
        style,
        lambda choices: 0 if dice.chance(_CONVENTIONAL) else dice.below(len(choices)),
        content.rules.tactics,
    )
    for count in range(_LONGEST):
        if outcome := journey.outcome:
            return Run(outcome.ending, journey.record().cause_of_death, count, journey.wasteland.state.scenes)
        journey.apply(player.decide(journey.view(), journey.commands()))
    return Run(None, "unfinished", _LONGEST, journey.wasteland.state.scenes)


def _start_worker(setup: JourneySetup) -> None:
    global _content
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _content = setup.content()


def _work(style: str, seed: int) -> Run:
    return play(_content, style, seed)


def summarise(runs: Iterable[Run]) -> Summary:
    runs = sorted(runs, key=repr)
    endings = Counter(run.ending or "end" for run in runs if not run.death)
    deaths = Counter(run.death for run in runs if run.death)
    legs = Counter(run.scenes for run in runs if run.death)
    commands = median(run.commands for run in runs)
    return Summary(
        len(runs),
        endings.total() / len(runs),
        dict(endings.most_common()),
        dict(deaths.most_common()),
        commands,
        dict(sorted(legs.items())),
    )


def simulate(
    setup: JourneySetup, style: str, count: int, jobs: int, progress: Callable[[], object]
) -> Summary:
    """Each run has a seed of its own, derived from the setup's."""
    seeds, runs = [derive(setup.seed, "run", number) >> 11 for number in range(count)], []
    with get_context("spawn").Pool(min(jobs, count), _start_worker, (setup,)) as pool:
        for run in pool.imap_unordered(partial(_work, style), seeds):
            runs.append(run)
            progress()
    return summarise(runs)

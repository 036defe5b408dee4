"""Plays many journeys. The first death ends a run."""

import gc
import signal
from collections.abc import Callable
from multiprocessing import get_context

from fission.balance.habits import Style
from fission.balance.lore import Lore
from fission.balance.player import Player
from fission.balance.summary import Run, Summary, summarise
from fission.balance.tally import Tally
from fission.campaign.content import Content
from fission.campaign.journey import Journey
from fission.core.streams import derive, stream
from fission.modes.wasteland.setup import JourneySetup

_LONGEST = 100_000
#: An expert has played so many journeys before, on seeds of their own, and retried each so often at most.
_PRACTICE, _RETRIES = 30, 5

_job: tuple[Content, Style, Lore | None]


def play(content: Content, style: Style, seed: int, lore: Lore | None = None) -> Run:
    journey = Journey.start(content, seed)
    player, tally = Player(content.rules, style, stream(seed, "choices"), lore), Tally(journey)
    for _ in range(_LONGEST):
        if journey.outcome:
            break
        tally.add(journey.apply(player.move(journey)))
    return tally.run()


def practise(content: Content, journeys: int = _PRACTICE) -> Lore:
    """Play the story through again and again, trying what has been tried least."""
    lore = Lore()
    for number in range(journeys):
        journey = Journey.start(content, seed := derive(number, "practice") >> 11)
        player, retries = Player(content.rules, Style(), stream(seed, "choices"), lore, learning=True), 0
        for _ in range(_LONGEST):
            if not journey.outcome:
                journey.apply(player.move(journey))
                continue
            player.reflect(journey.wasteland.status())
            if not journey.can_retry or (retries := retries + 1) > _RETRIES:
                break
            journey = journey.retry()
    return lore


def _start_worker(setup: JourneySetup, style: Style, lore: Lore | None) -> None:
    global _job
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _job = setup.content(), style, lore
    gc.freeze()  # or the content would be searched for garbage again and again


def _work(seed: int) -> Run:
    content, style, lore = _job
    return play(content, style, seed, lore)


def seeds_from(seed: int, count: int) -> list[int]:
    return [derive(seed, "run", number) >> 11 for number in range(count)]


def simulate(
    setup: JourneySetup, style: Style, count: int, jobs: int, progress: Callable[[], object]
) -> Summary:
    """Each run has a seed of its own, derived from the setup's."""
    lore = practise(setup.content()) if style.skill == "expert" and style.choices == "own" else None
    runs = []
    with get_context("spawn").Pool(min(jobs, count), _start_worker, (setup, style, lore)) as pool:
        for run in pool.imap(_work, seeds_from(setup.seed, count)):
            runs.append(run)
            progress()
    return summarise(runs)

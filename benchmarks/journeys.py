"""Plays the journeys of the `balance` and `tricks` benchmarks, each set once, on every core.

`BALANCE_SEED` sets the seed, `BALANCE_RUNS` the number of journeys in a set, and `BALANCE_ROWS` the names of
the functions whose rows are wanted, with commas between them.
"""

import gc
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from math import sqrt
from multiprocessing import get_context
from typing import NamedTuple, TypeVar

from harness import Result

from fission.balance.habits import Style
from fission.balance.lore import Lore
from fission.balance.player import Player
from fission.balance.simulation import Turn, lore_for, play, seeds_from, take_turn, without_notes
from fission.balance.summary import Run
from fission.campaign.content import Content
from fission.campaign.journey import Journey
from fission.core import codec
from fission.core.events import Event
from fission.modes.wasteland.setup import JourneySetup, journey_setup
from fission.wasteland.events import BattleOpened

T = TypeVar("T")

SEED, RUNS = int(os.environ.get("BALANCE_SEED", "2026")), int(os.environ.get("BALANCE_RUNS", "300"))
EXPERT = Style("expert")
BOSSES = ("foreman", "mother", "lamplighter")
#: More retries than the rules allow.
EVERY_RETRY = 99
#: Chance alone puts one set of runs so many standard errors ahead of another once in 200 times.
CHANCE = 2.58


class Trial(NamedTuple):
    """One set of journeys. Those that `fission simulate` can play come out as they do there."""

    style: Style = Style()
    rules: str = "normal"
    start: str | None = None
    grade: int = 0
    notes: bool = True
    retries: int = 0
    turn: Turn = take_turn


class Party(NamedTuple):
    """A journey's wasteland as the fight with a boss opens."""

    boss: str
    seed: int
    state: bytes  # as JSON


@cache
def setup_of(
    rules: str = "normal", start: str | None = None, grade: int = 0, notes: bool = True
) -> JourneySetup:
    setup = journey_setup(SEED, rules, start=start, grade=grade)
    return setup if notes else without_notes(setup)


@cache
def content_of(trial: Trial) -> Content:
    return setup_of(trial.rules, trial.start, trial.grade, trial.notes).content()


@cache
def _practice(rules: str, start: str | None, notes: bool) -> Lore | None:
    return lore_for(setup_of(rules, start, notes=notes), EXPERT)


def lore_of(trial: Trial) -> Lore | None:
    return _practice(trial.rules, trial.start, trial.notes) if trial.style.skill == "expert" else None


def play_trial(trial: Trial, seed: int) -> tuple[Run, list[Party]]:
    """One journey, and its party as it came to each boss."""
    parties = []

    def turn(journey: Journey, player: Player) -> list[Event]:
        events, road = trial.turn(journey, player), journey.wasteland
        is_opening = any(isinstance(each, BattleOpened) for each in events)
        if is_opening and (fight := road.battles.fight) and fight.encounter in BOSSES:
            parties.append(Party(fight.encounter, seed, codec.encode(road.state)))
        return events

    return play(
        content_of(trial), trial.style, seed, lore_of(trial), retries=trial.retries, turn=turn
    ), parties


def on_every_core(work: Callable[..., T], cases: Iterable[tuple]) -> list[T]:
    """The processes are forked, and so start with whatever content and lore have been made."""
    gc.freeze()
    with get_context("fork").Pool() as pool:
        return pool.starmap(work, cases, 2)


@cache
def _played(trial: Trial) -> list[tuple[Run, list[Party]]]:
    content_of(trial), lore_of(trial)
    return on_every_core(play_trial, [(trial, seed) for seed in seeds_from(SEED, RUNS)])


def runs_of(trial: Trial) -> list[Run]:
    return [run for run, _parties in _played(trial)]


def parties_of(trial: Trial) -> list[Party]:
    return [party for _run, parties in _played(trial) for party in parties]


def finish_rate(runs: Sequence[Run]) -> float:
    return sum(not run.death for run in runs) / len(runs)


def lead_over(runs: Sequence[Run], others: Sequence[Run]) -> float:
    """By how many standard errors more of one set finish than of another, on the same seeds (McNemar)."""
    gains = [(not run.death) - (not other.death) for run, other in zip(runs, others, strict=True)]
    return sum(gains) / sqrt(max(1, sum(map(abs, gains))))


def wanted(groups: Iterable[Callable[[], Iterable[Result]]]) -> Iterator[Result]:
    """The rows of those functions that `BALANCE_ROWS` names, or of all."""
    by_name = {group.__name__: group for group in groups}
    for name in os.environ.get("BALANCE_ROWS", ",".join(by_name)).split(","):
        if name not in by_name:
            raise SystemExit(
                f"BALANCE_ROWS: there are no rows called {name}; choose from {', '.join(by_name)}"
            )
        yield from by_name[name]()

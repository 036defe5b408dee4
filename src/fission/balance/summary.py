"""How one simulated journey went, and how many did."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise
from statistics import fmean, median
from typing import TypeVar

from msgspec import Struct, field

K = TypeVar("K", int, str)


class Run(Struct):
    ending: str | None = None
    death: str | None = None
    scenes: int = 0
    legs_with_detour: set[int] = set()  # each as the count of scenes before it
    amy_alive: bool = True
    commands: Counter[str] = field(default_factory=Counter)  # in each mode
    last_scene: str = "start"  # the label of the last that was reached
    fatal_encounter: str | None = None
    meals: dict[int, int] = {}  # as each chapter ended
    hp: dict[int, int] = {}  # as each chapter ended
    meals_by_scene: dict[str, int] = {}  # on arriving
    lines: set[int] = set()  # a checksum of each
    words: int = 0
    fights: int = 0
    hp_lost: int = 0  # in tenths
    rounds: int = 0
    offered: list[str] = []  # margin notes
    picked: list[str] = []
    cards: list[str] = []  # that were played
    deeds: list[str] = []


class NoteFigures(Struct, frozen=True):
    offered: int
    picked: int
    finish_rate: float | None  # of the runs in which it was picked


class Fights(Struct, frozen=True):
    count: float  # in a run
    hp_lost: float  # in a fight
    rounds: float


class Summary(Struct, frozen=True):
    runs: int
    finish_rate: float
    endings: dict[str, int]
    deaths: dict[str, int]
    median_commands: float
    deaths_by_leg: dict[int, int]  # how many stretches of road lay behind
    deaths_by_scene: dict[str, int]  # in that scene, or on the road after it
    deaths_by_encounter: dict[str, int]
    amy_alive_rate: float  # of the finished runs
    meals: list[float]  # the median as each chapter ends
    hp: list[float]  # the median as each chapter ends
    meals_by_scene: dict[str, float]  # the median on arriving
    shared_lines: float  # the mean share of one finished run's lines that the next also shows
    words: float  # the median that a finished run reads
    detour_rate: float  # the share of legs on which one was taken
    fights: Fights
    commands_by_mode: dict[str, float]  # the mean
    notes: dict[str, NoteFigures]


def summarise(played: Iterable[Run]) -> Summary:
    runs = list(played)
    finished = [run for run in runs if not run.death]
    fights = sum(run.fights for run in runs)
    shared = [len(one.lines & other.lines) / len(one.lines) for one, other in pairwise(finished) if one.lines]
    commands = sum((run.commands for run in runs), Counter[str]())
    return Summary(
        runs=len(runs),
        finish_rate=len(finished) / len(runs),
        endings=_ranked(run.ending or "end" for run in finished),
        deaths=_ranked(run.death for run in runs if run.death),
        median_commands=median(run.commands.total() for run in runs),
        deaths_by_leg=dict(sorted(Counter(run.scenes for run in runs if run.death).items())),
        deaths_by_scene=_ranked(run.last_scene for run in runs if run.death),
        deaths_by_encounter=_ranked(run.fatal_encounter for run in runs if run.fatal_encounter),
        amy_alive_rate=fmean([run.amy_alive for run in finished] or [0]),
        meals=list(_medians(run.meals for run in runs).values()),
        hp=list(_medians(run.hp for run in runs).values()),
        meals_by_scene=_medians(run.meals_by_scene for run in runs),
        shared_lines=fmean(shared or [0]),
        words=median([run.words for run in finished] or [0]),
        detour_rate=sum(len(run.legs_with_detour) for run in runs) / max(1, sum(run.scenes for run in runs)),
        fights=Fights(
            fights / len(runs),
            sum(run.hp_lost / 10 for run in runs) / max(1, fights),
            sum(run.rounds for run in runs) / max(1, fights),
        ),
        commands_by_mode={mode: count / len(runs) for mode, count in sorted(commands.items())},
        notes=_note_figures(runs),
    )


def _note_figures(runs: list[Run]) -> dict[str, NoteFigures]:
    offered = Counter(name for run in runs for name in run.offered)
    picked = Counter(name for run in runs for name in run.picked)
    finished = {name: [not run.death for run in runs if name in run.picked] for name in picked}
    return {
        name: NoteFigures(count, picked[name], fmean(finished[name]) if name in picked else None)
        for name, count in sorted(offered.items())
    }


def _ranked(names: Iterable[str]) -> dict[str, int]:
    return dict(Counter(sorted(names)).most_common())


def _medians(tables: Iterable[Mapping[K, int]]) -> dict[K, float]:
    columns: defaultdict[K, list[int]] = defaultdict(list)
    for table in tables:
        for key, figure in table.items():
            columns[key].append(figure)
    return {key: median(figures) for key, figures in sorted(columns.items())}

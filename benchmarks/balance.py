"""Whether the journey is as hard, as hungry and as varied as it should be. `journeys.py` plays it."""

import json
from collections.abc import Iterator, Mapping
from itertools import cycle, pairwise
from math import nan
from pathlib import Path
from statistics import fmean

from harness import Result
from journeys import (
    BOSSES,
    CHANCE,
    EVERY_RETRY,
    EXPERT,
    RUNS,
    SEED,
    Party,
    Trial,
    content_of,
    finish_rate,
    lead_over,
    on_every_core,
    parties_of,
    runs_of,
    setup_of,
    wanted,
)
from msgspec.structs import replace

from fission.balance.habits import Habit, Skill, Style
from fission.balance.player import Player
from fission.balance.simulation import play, seeds_from
from fission.balance.summary import Summary, summarise
from fission.core.streams import Stream
from fission.modes.wasteland.seeds import next_seed
from fission.wasteland.events import SetUpon, Victory

#: Notes, builds and starts are compared at this grade, where an expert can still lose.
MIDDLE = 5
BUILDS = ("seating", "kitchen", "company")


def _within(
    name: str, figure: float, low: float | None, high: float | None, detail: str = ""
) -> Iterator[Result]:
    if low is not None:
        yield Result(name, figure, low, detail or f"{RUNS} runs", True)
    if high is not None:
        yield Result(name, figure, high, detail or f"{RUNS} runs")


def _summary(trial: Trial) -> Summary:
    return summarise(runs_of(trial))


def _listed(shares: Mapping[object, float]) -> str:
    return ", ".join(f"{name} {share:.0%}" for name, share in shares.items())


def careful() -> Iterator[Result]:
    summary = _summary(Trial())
    yield from _within("Finishes, careful", summary.finish_rate, 0.6, 0.8)
    yield from _within("Amy lives, where careful finishes", summary.amy_alive_rate, 0.6, 0.85)
    yield from _within("Meals at the toll, careful", summary.meals_by_scene.get("the_toll", 0), 2, 4)
    yield from _within("Words in a journey", summary.words, 7000, 9000)
    commands = summary.commands_by_mode
    below = (commands.get("dungeon", 0) + commands.get("cave", 0)) / sum(commands.values())
    yield from _within("Share of commands in bunkers and mines", below, None, 0.2)


def habits() -> Iterator[Result]:
    def with_amy(style: Style) -> float:
        summary = _summary(Trial(style))
        return summary.finish_rate * summary.amy_alive_rate

    for habit in Habit:
        loss = with_amy(Style()) - with_amy(Style(without=frozenset({habit})))
        yield from _within(f"Fewer finishes with Amy, without {habit}", loss, 0.05, None)


def options() -> Iterator[Result]:
    for choices in ("first", "last"):
        summary = _summary(Trial(Style(choices=choices)))
        share = max(summary.endings.values()) / sum(summary.endings.values()) if summary.endings else 1
        yield from _within(f"Commonest ending, always the {choices} option", share, None, 0.5)
        yield from _within(f"Shared lines, always the {choices} option", summary.shared_lines, None, 0.65)


def careless() -> Iterator[Result]:
    normal, easy = (finish_rate(runs_of(Trial(Style("careless"), rules))) for rules in ("normal", "easy"))
    yield from _within("Finishes, careless", normal, None, 0.149)
    yield from _within("Finishes, careless on easy", easy, 0.7, None)


def expert() -> Iterator[Result]:
    summary = _summary(Trial(EXPERT))
    yield from _within("Finishes, expert", summary.finish_rate, 0.85, None)
    yield from _within("Legs with a detour, expert", summary.detour_rate, 0.35, 0.65)
    yield from _within("Most meals at a chapter's end", max(_summary(Trial()).meals + summary.meals), None, 6)


def grades() -> Iterator[Result]:
    runs = [runs_of(Trial(EXPERT, grade=grade)) for grade in range(11)]
    yield from _within("Finishes, expert at grade 10", finish_rate(runs[10]), 0.2, 0.45)
    easing = max(lead_over(harder, easier) for easier, harder in pairwise(runs))
    rates = _listed(dict(enumerate(map(finish_rate, runs))))
    yield Result("Standard errors by which a grade is easier", easing, CHANCE, rates)


def notes() -> Iterator[Result]:
    usual = Trial(EXPERT, grade=MIDDLE)
    rates = [finish_rate(runs_of(trial)) for trial in (usual, usual._replace(notes=False))]
    detail = "{:.0%} against {:.0%}".format(*rates)
    yield Result(f"Fewer finishes at grade {MIDDLE}, without notes", rates[0] - rates[1], 0.2, detail, True)


def _spread(name: str, trials: Mapping[object, Trial]) -> Result:
    rates = {key: finish_rate(runs_of(trial)) for key, trial in trials.items()}
    return Result(name, max(rates.values()) - min(rates.values()), 0.12, _listed(rates))


def builds() -> Iterator[Result]:
    trials = {build: Trial(Style("expert", build=build), grade=MIDDLE) for build in BUILDS}
    yield _spread(f"Best build less worst, at grade {MIDDLE}", trials)


def _by_start() -> dict[str, Trial]:
    first, *others = setup_of().rules.starts
    usual = Trial(EXPERT, grade=MIDDLE)
    return {first: usual} | {start: usual._replace(start=start) for start in others}


def starts() -> Iterator[Result]:
    yield _spread(f"Best start less worst, at grade {MIDDLE}", _by_start())


def picks() -> Iterator[Result]:
    """Over the runs of every start. A note that no run was offered counts as never picked."""
    figures = summarise(run for trial in _by_start().values() for run in runs_of(trial)).notes
    on_offer = [name for name, note in setup_of().rules.notes.items() if note.stars]
    shares = {name: each.picked / each.offered if (each := figures.get(name)) else 0 for name in on_offer}
    ranked = sorted(shares.items(), key=lambda each: each[1])
    yield Result("A note's least share of picks, expert", ranked[0][1], 0.1, _listed(dict(ranked[:3])), True)
    yield Result("A note's greatest share of picks, expert", ranked[-1][1], 0.7, _listed(dict(ranked[-3:])))


def _lines_seen_again(seed: int) -> float:
    """The share of a player's second journey that the first had shown. Both take every retry."""
    setup, content = replace(setup_of(), seed=seed), content_of(Trial())
    first = play(content, Style(), next_seed(setup, 0, ()), retries=EVERY_RETRY)
    content = replace(content, deeds=first.deeds)
    second = play(content, Style(), next_seed(setup, 1, first.cards), retries=EVERY_RETRY)
    return len(second.lines & first.lines) / len(second.lines)


def second_journey() -> Iterator[Result]:
    content_of(Trial())
    shares = on_every_core(_lines_seen_again, [(seed,) for seed in seeds_from(SEED, RUNS)])
    yield from _within("Lines of a second journey that the first showed", fmean(shares), None, 0.45)


def _wins(party: Party, luck: int, skill: Skill) -> bool:
    """Whether a player wins a party's fight, laid out afresh with this luck. Escaping is no win."""
    content = content_of(Trial())
    road = content.land_host(party.seed, json.loads(party.state)).wasteland
    road.state.luck = luck
    events = road.battles.open(SetUpon, 1, [party.boss])
    player = Player(content.rules, Style(skill), Stream(luck))
    while road.state.in_battle and not road.outcome:
        events = road.apply(player.move(road))
    return any(isinstance(each, Victory) for each in events)


def bosses() -> Iterator[Result]:
    """With the parties of careful and expert journeys. If few meet a boss, each fights it several times."""
    met = [*parties_of(Trial()), *parties_of(Trial(EXPERT))]
    for boss in BOSSES:
        parties = sorted((party for party in met if party.boss == boss), key=lambda party: party.seed)[:RUNS]
        fights = list(zip(cycle(parties), range(RUNS)))
        follower, expert = (
            fmean(on_every_core(_wins, [(*fight, skill) for fight in fights]) or [nan])
            for skill in ("follower", "expert")
        )
        detail = f"{len(fights)} fights of {len(parties)} parties"
        yield Result(f"Fights won against {boss}, follower", follower, 0.299, detail)
        yield Result(f"Fights won against {boss}, expert", expert, 0.851, detail, True)


GROUPS = (
    careful,
    habits,
    options,
    careless,
    expert,
    grades,
    notes,
    builds,
    starts,
    picks,
    bosses,
    second_journey,
)


def measure(scratch: Path) -> Iterator[Result]:
    return wanted(GROUPS)

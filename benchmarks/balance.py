"""Whether the journey is as hard, as hungry and as varied as it should be, over 300 runs for each player."""

import os
from collections.abc import Iterator
from pathlib import Path

from harness import Result

from fission.balance.habits import Habit, Style
from fission.balance.simulation import simulate
from fission.balance.summary import Summary
from fission.modes.wasteland.setup import journey_setup

RUNS, SEED = 300, int(os.environ.get("BALANCE_SEED", "2026"))


def _play(style: Style, rules: str = "normal") -> Summary:
    return simulate(journey_setup(SEED, rules), style, RUNS, os.cpu_count() or 1, lambda: None)


def _within(name: str, figure: float, low: float | None, high: float | None) -> Iterator[Result]:
    if low is not None:
        yield Result(name, figure, low, f"{RUNS} runs", True)
    if high is not None:
        yield Result(name, figure, high, f"{RUNS} runs")


def _with_amy(summary: Summary) -> float:
    return summary.finish_rate * summary.amy_alive_rate


def measure(scratch: Path) -> Iterator[Result]:
    careful = _play(Style())
    yield from _within("Finishes, careful", careful.finish_rate, 0.6, 0.8)
    yield from _within("Amy lives, where careful finishes", careful.amy_alive_rate, 0.6, 0.85)
    yield from _within("Meals at the toll, careful", careful.meals_by_scene["the_toll"], 2, 4)
    yield from _within("Words in a journey", careful.words, 7000, 9000)
    commands = careful.commands_by_mode
    below = (commands.get("dungeon", 0) + commands.get("cave", 0)) / sum(commands.values())
    yield from _within("Share of commands in bunkers and mines", below, None, 0.2)
    for habit in Habit:
        loss = _with_amy(careful) - _with_amy(_play(Style(without=frozenset({habit}))))
        yield from _within(f"Fewer finishes with Amy, without {habit}", loss, 0.05, None)
    for style in (Style(choices="first"), Style(choices="last")):
        summary = _play(style)
        share = max(summary.endings.values()) / sum(summary.endings.values())
        yield from _within(f"Commonest ending, always the {style.choices} option", share, None, 0.5)
        yield from _within(
            f"Shared lines, always the {style.choices} option", summary.shared_lines, None, 0.65
        )
    expert = _play(Style("expert"))
    yield from _within("Finishes, expert", expert.finish_rate, 0.85, None)
    yield from _within("Most meals at a chapter's end", max(careful.meals + expert.meals), None, 6)
    yield from _within("Finishes, careless", _play(Style("careless")).finish_rate, None, 0.149)
    yield from _within("Finishes, careless on easy", _play(Style("careless"), "easy").finish_rate, 0.7, None)

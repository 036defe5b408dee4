"""What the battle of edition 2 asks of its players, over every built-in encounter on `normal`."""

import os
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from statistics import mean

from harness import Result

from fission.balance.arena import Bout, fight, stage
from fission.balance.tactics import Planner, only_attack
from fission.modes.wasteland.rulesets import load_rules

SEEDS = range(2026, 2038)
#: A weapon is near the best if it costs at most so much more.
NEAR = 2
FIRST = "curtain_pole"

rules = cache(load_rules)


def _bouts(encounter: str, depth: int, weapon: str) -> list[Bout]:
    """Amy is too weak to step in one fight of three."""
    return [
        fight(
            stage(rules(), encounter, seed, [weapon], amy_hunger=0 if seed % 3 else 80),
            Planner(rules().tactics, depth).decide if depth else only_attack,
        )
        for seed in SEEDS
    ]


def _cost(bouts: list[Bout]) -> float:
    """In HP, by the planner's own rates."""
    return mean(
        each.hp_lost + 0.7 * each.amy_harm + 0.25 * each.sp_spent + 40 * (not each.won) for each in bouts
    )


def measure(scratch: Path) -> Iterator[Result]:
    encounters = list(rules().tactics.encounters)
    weapons = [name for name, item in rules().items.items() if item.weapon]
    players = [(0, FIRST), (2, FIRST), *((1, weapon) for weapon in weapons)]
    cases = [(encounter, *player) for encounter in encounters for player in players]
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        bouts = dict(zip(cases, pool.map(_bouts, *zip(*cases, strict=True)), strict=True))

    by_depth = [[bout for each in encounters for bout in bouts[each, depth, FIRST]] for depth in range(3)]
    still, one, two = (mean(bout.hp_lost for bout in each) for each in by_depth)
    yield Result(
        "HP lost only attacking, against one ahead", still / one, 3, f"{still:.1f} against {one:.1f}", True
    )
    yield Result("HP lost one round ahead, against two", one / two, 1.2, f"{one:.1f} against {two:.1f}", True)
    for depth in (1, 2):
        rounds = mean(bout.rounds for bout in by_depth[depth])
        won = f"{mean(bout.won for bout in by_depth[depth]):.0%} won"
        yield Result(f"Rounds a fight, {depth} ahead", rounds, 3, won, True)
        yield Result(f"Rounds a fight, {depth} ahead", rounds, 6, won)

    best, near = Counter(), Counter()
    for encounter in encounters:
        costs = {weapon: _cost(bouts[encounter, 1, weapon]) for weapon in weapons}
        best[min(costs, key=costs.get)] += 1
        near.update(weapon for weapon, cost in costs.items() if cost <= min(costs.values()) + NEAR)
    for weapon in weapons:
        yield Result(f"{weapon}: encounters best or near", near[weapon], 2, f"of {len(encounters)}", True)
        yield Result(f"{weapon}: share in which it is best", best[weapon] / len(encounters), 0.4, "")

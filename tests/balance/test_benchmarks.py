"""The rows of `benchmarks/balance.py` and `tricks.py`, on made-up runs: each can be met, and each missed."""

from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest

from fission.balance.habits import Style
from fission.balance.simulation import play, take_turn
from fission.balance.summary import Run
from tests.support.road import FREE, road_setup


@pytest.fixture
def benchmark(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    monkeypatch.delenv("BALANCE_ROWS", raising=False)
    return import_module


def made_up(finishes, *, amy=70, meals=3, words=8000, detours=5, below=1, alike=False, picks=(), offered=()):
    return [
        Run(
            ending="home" if alike else f"ending {number % 3}",
            death=None if number < finishes else "monsters",
            scenes=10,
            legs_with_detour=set(range(detours)),
            amy_alive=100 * number < amy * finishes,
            commands=Counter(story=9, cave=below),
            meals={1: meals},
            meals_by_scene={"the_toll": meals},
            lines={0 if alike else number},
            words=words,
            offered=list(offered),
            picked=picks(number) if picks else [],
        )
        for number in range(100)
    ]


def missed(rows):
    """Each row, with whether it is missed."""
    return {
        (row.name, row.at_least): not (row.figure >= row.limit if row.at_least else row.figure <= row.limit)
        for row in rows
    }


def test_each_row_of_the_balance_can_be_met_and_missed(benchmark, monkeypatch):
    balance = benchmark("balance")
    notes = list(balance.setup_of().rules.notes)

    def as_meant(trial):
        finishes = {
            "careless": 5 + 80 * (trial.rules == "easy"),
            "careful": 70,
            "expert": 95 - 6 * trial.grade,
        }
        lacking = 30 * bool(trial.style.without or not trial.notes)
        return made_up(
            finishes[trial.style.skill] - lacking, offered=notes, picks=lambda n: notes[n % 3 :: 3]
        )

    def too_easy(trial):
        finishes = 50 if trial.grade == 3 or trial.start or trial.style.build == "kitchen" else 100
        figures = {"amy": 100, "meals": 9, "words": 9999, "detours": 9, "below": 9}
        return made_up(finishes, alike=True, offered=notes, picks=lambda n: notes[:1], **figures)

    def too_hard(trial):
        return made_up(10, amy=10, meals=0, words=100, detours=0)

    def measure(runs, follower_wins, expert_wins, repeated):
        def on_every_core(work, cases):
            return [{"follower": follower_wins, "expert": expert_wins}.get(cases[0][-1], repeated)]

        monkeypatch.setattr(balance, "runs_of", runs)
        monkeypatch.setattr(balance, "on_every_core", on_every_core)
        return missed(balance.measure(None))

    parties = [balance.Party(boss, 1, b"") for boss in balance.BOSSES]
    monkeypatch.setattr(balance, "parties_of", lambda trial: parties)
    monkeypatch.setattr(balance, "content_of", lambda trial: None)
    assert not any(measure(as_meant, 0.1, 0.9, 0.3).values())
    easy, hard = measure(too_easy, 1, 1, 0.6), measure(too_hard, 0, 0, 0)
    assert [row for row in easy if not (easy[row] or hard[row])] == []


@pytest.mark.parametrize(("finishes", "pays"), [(72, False), (85, True)])
def test_a_trick_is_caught_if_it_gains_more_than_chance_would(benchmark, monkeypatch, finishes, pays):
    tricks = benchmark("tricks")
    monkeypatch.setattr(tricks, "runs_of", lambda trial: made_up(70 if trial.turn is take_turn else finishes))
    assert set(missed(tricks.measure(None)).values()) == {pays}


@pytest.mark.parametrize(("retry_hp", "ending"), [(0, "sore"), (100, "well")])
def test_dying_on_purpose_pays_only_if_a_retry_heals(benchmark, retry_hp, ending):
    body = """
        hurt 90
        travel
        "Here."
        travel
        if hp > 90:
            ending well
        ending sore
    """
    hardship = {"waiting": {}, "retry_hp": retry_hp, "retry_scenes": 1}
    tables = FREE | {"hardship": hardship, "rest": {"hp": 0}, "start": {"bag": {}}}
    dying = benchmark("tricks")._dying_when_it_suits

    def turn(journey, player):
        return (dying if journey.wasteland.state.scenes else take_turn)(journey, player)

    run = play(road_setup(body, **tables).content(), Style("careless"), 1, retries=3, turn=turn)
    assert run.ending == ending

import json
from xml.etree import ElementTree

import pytest

from fission.balance.simulation import play, summarise
from fission.modes.wasteland.setup import journey_setup
from tests.support.program import run


@pytest.mark.parametrize(
    ("rules", "style", "low", "high"),
    [("normal", "careful", 0.6, 0.95), ("easy", "careless", 0.65, 1), ("normal", "careless", 0, 0.4)],
)
def test_the_balance_is_near_its_targets(rules, style, low, high):
    """Too few runs to hold the targets themselves. `benchmarks/run.py balance` does that."""
    content = journey_setup(0, rules).content()
    assert low <= summarise(play(content, style, seed) for seed in range(25)).finish_rate <= high


def test_the_report_does_not_depend_on_the_jobs(write, tmp_path):
    args = [
        "simulate",
        "--runs",
        8,
        "--seed",
        3,
        "--player",
        "careless",
        "--story",
        write("a.txt", "Plot_Start:\nbattle 4\nending home"),
    ]
    one, two = (
        json.loads(run(*args, "--jobs", jobs, "--json", "--plot", tmp_path / "p.svg").stdout)
        for jobs in (1, 2)
    )
    assert one == two
    assert one["finish_rate"] * 8 == one["endings"]["home"] == 8 - one["deaths"]["monsters"]
    assert len(ElementTree.parse(tmp_path / "p.svg").findall("{*}rect")) == 2

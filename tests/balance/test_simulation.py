import json
from xml.etree import ElementTree

from fission.balance.habits import Style
from fission.balance.simulation import play, practise
from fission.balance.summary import summarise
from fission.modes.wasteland.setup import journey_setup
from tests.support.program import run
from tests.support.road import road_setup


def test_skill_and_the_rules_tell():
    """Too few runs to hold the targets themselves. `benchmarks/run.py balance` does that."""

    def summary(rules, skill):
        content = journey_setup(0, rules).content()
        return summarise(play(content, Style(skill), seed) for seed in range(3))

    careful, careless = summary("normal", "careful"), summary("normal", "careless")
    assert careful.finish_rate > careless.finish_rate < summary("easy", "careless").finish_rate
    assert careful.fights.hp_lost < careless.fights.hp_lost  # though the careless die before the hard fights
    assert careful.fights.count > 2 * careless.fights.count
    assert len(careful.meals) == 5


def test_an_expert_learns_which_option_pays():
    body = """
        travel
        menu:
            "Kick it.":
                hurt 30
            "Open it.":
                give tin 1
                travel
                ending fed
        travel
        ending sore
    """
    content = road_setup(body).content()
    lore = practise(content, journeys=4)
    assert {play(content, Style("expert"), seed, lore).ending for seed in range(4)} == {"fed"}
    assert play(content, Style("expert", choices="first"), 1, lore).ending == "sore"


def test_the_figures_of_a_report_are_those_of_its_runs():
    body = '$ chapter = 1\n"One two."\ngive tin 2\n"On."\n$ chapter = 2\n"Last."\ntake meals 1\nending home'
    content = road_setup(body, start={"bag": {"tin": 1}}).content()
    summary = summarise(play(content, Style(), seed) for seed in range(2))
    assert (summary.meals, summary.shared_lines, summary.words) == ([3, 2], 1, 4)
    assert (summary.commands_by_mode, summary.amy_alive_rate) == ({"story": 3}, 1)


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
        write("a.txt", "Plot_Start:\nbattle 4\nbattle 4\nbattle 3\nending home"),
    ]
    one, two = (
        json.loads(run(*args, "--jobs", jobs, "--json", "--plot", tmp_path / "p.svg").stdout)
        for jobs in (1, 2)
    )
    assert one == two
    assert one["finish_rate"] * 8 == one["endings"]["home"] == 8 - one["deaths"]["monsters"]
    assert len(ElementTree.parse(tmp_path / "p.svg").findall("{*}rect")) == 2

"""A contest's report, and its viewer in real Chromium."""

import json
from pathlib import Path

import pytest
from selenium.webdriver.support.select import Select

from fission.contest.tournament import Finish
from fission.modes.cave.mines import CavePlan
from fission.ui.plain.contest import by_short_names
from tests.support.browsers import DESKTOP, PHONE, Visitor
from tests.support.contest import LEAVES, cave
from tests.support.program import run, until

CRASHES = "def explore(cave):\n    print('</script><img src=x>'); cave.move_down(); 1 / 0"
FALLS_SHORT = "def explore(cave):\n    while True: cave.move_down(); cave.move_up()"


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["/club/in/ann.py", "/club/in/amy/", "wary"], ["ann.py", "amy/", "wary"]),
        (["in/a/bot.py", "in/b/bot.py"], ["a/bot.py", "b/bot.py"]),
        (["in/wary", "in/b.py", "wary"], None),
        (["mine/bot.py", "wary"], None),
        (["/a/bot.py", "/b/bot.py"], None),
    ],
)
def test_entries_are_shown_without_the_folder_that_they_share(names, shown):
    runs = {name: [] for name in names}
    finish = by_short_names(Finish(1, [], runs, CavePlan("small"), runs))
    assert list(finish.results) == list(finish.tracks) == (shown or names)


def test_the_report_says_in_words_who_leads_how_each_died_and_what_the_scores_are(hand_in):
    hole = "def explore(cave):\n    while cave.breathe() > 2: cave.move_right(); cave.move_left()\n    "
    hand_in(
        {
            "falls.py": hole + "cave.move_down()",
            "gasps.py": hole + "while True: cave.move_right(); cave.move_left()",
            "wins.py": "def explore(cave): cave.move_right(); cave.move_left(); cave.leave()",
            "stays.py": LEAVES,
            "map.txt": "#@##\n# 0#\n#U##\n####",
        }
    )
    terms = ["--map", "map.txt", "--variant", "deep", "--oxygen", 5, "--jobs", 1, "--seed", 3]
    told = cave("contest", "falls.py", "gasps.py", "stays.py", *terms, "--caves", 1, "--out", "out").stdout
    for each in (told, Path("out/report.html").read_text()):
        assert "1 cave, seed 3. Raw score: the percentage of the gold" in each.replace("\n", " ")
        assert "falls.py: it fell into a hole, with too little air to climb out (x1)" in each
        assert "gasps.py: it ran out of air (x1)" in each
    runs = json.loads(Path("out/results.json").read_text())["runs"]
    assert [each["death"] for each in runs] == ["fall", "air", None]
    told = cave("contest", "wins.py", "stays.py", *terms[:2], "--jobs", 1, "--caves", 2).stdout
    assert "wins.py beats stays.py: its lead of 100.00 is too large to be luck." in told


def test_any_two_runs_are_scrubbed_side_by_side_on_a_projector_and_a_phone(browser, write, tmp_path):
    def element(name):
        return browser.find_element("id", name)

    write("in/<img src=x> of a very long name.py", CRASHES)
    write("in/short.py", FALLS_SHORT)
    terms = ["--variant", "deep", "--size", "small", "--caves", 2, "--seed", 5, "--jobs", 1]
    run("cave", "contest", tmp_path / "in", "wary", *terms, "--out", tmp_path / "out")
    report = tmp_path / "out" / "report.html"
    assert str(tmp_path) not in report.read_text()
    visitor = Visitor(browser, DESKTOP)
    browser.get(report.as_uri())
    visitor.sees("Left at step").sees("Fault at step 1").sees("Faults (1)")
    assert "</script><img src=x>" in element("log1").get_attribute("textContent")
    assert visitor.js("return document.images.length") == 0
    assert element("map0").rect["y"] == element("map1").rect["y"]

    Select(element("bot1")).select_by_visible_text("short.py")
    element("next").click()
    visitor.sees("Died at step").sees("it ran out of air")
    assert Select(element("cave")).first_selected_option.text.startswith("Cave 2")
    visitor.js("time.value = 0; time.oninput()")
    until(lambda: element("figures0").text == element("figures1").text)
    visitor.js("fate1.scrollIntoView({block: 'center'})")
    element("fate1").click()
    assert "reached" in element("fate1").get_attribute("class")

    Visitor(browser, PHONE, touch=True)
    assert visitor.js("return document.documentElement.scrollWidth") == PHONE[0]
    visitor.js("cave.scrollIntoView({block: 'end'})")
    assert element("play").rect["y"] > element("cave").rect["y"] + element("cave").rect["height"]
    labels = [each.rect for each in browser.find_elements("css selector", "svg text")]
    assert all(each["x"] >= 0 and each["height"] >= 9 for each in labels)

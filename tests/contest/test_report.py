"""A contest's report, and its viewer in real Chromium."""

import pytest
from selenium.webdriver.support.select import Select

from fission.contest.tournament import Finish
from fission.modes.cave.mines import CavePlan
from fission.ui.plain.contest import by_short_names
from tests.support.browsers import DESKTOP, PHONE, Visitor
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
    visitor.sees("Died at step")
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

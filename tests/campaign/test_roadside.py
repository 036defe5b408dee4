"""What a script adds to a walk: roadside scenes, the pursuer, Amy's silence and the number of routes."""

import pytest

from fission.campaign.deck_check import check_deck
from fission.core.problems import Report
from fission.ui.text.narration import narrate
from tests.support.road import FREE, road_journey, road_setup

WALK = 'route ruins 14 km "On."\nreach ruins\n"There."'
ROADSIDE = 'label bench:\n    card roadside\n    "A bench."\n    return'


def test_travel_meets_the_roadside_scene_that_single_steps_meet():
    met = []
    for command in ("toward", "travel"):
        journey = road_journey(f"amy joins\n{WALK}", ROADSIDE, map={"roadside": 100}, **FREE)
        while journey.active is journey.wasteland:
            journey.apply(command)
        met.append((journey.view().text, journey.wasteland.state.distance))
    assert met == [("A bench.", 5)] * 2


def test_a_script_puts_the_pursuer_on_the_map_and_takes_him_off():
    assert road_journey(f"pursuer follows\n{WALK}").view().tarry.x < 0
    assert road_journey(f"pursuer follows\npursuer leaves\n{WALK}").view().tarry is None
    assert road_journey(f"pursuer follows\n{WALK}", pursuer=None).view().tarry is None


def test_amy_is_quiet_after_hush():
    journey = road_journey(f"amy joins\namy hunger 69\nhush 48\n{WALK}")
    assert "Amy is hungry." in map(narrate, journey.apply("toward"))


@pytest.mark.parametrize(("fourth", "errors"), [('route ruins 6 km "D."', 1), ("reach ruins", 0)])
def test_a_fourth_route_is_an_error(fourth, errors):
    routes = "".join(f'route ruins 6 km "{name}."\n' for name in "ABC")
    report = Report("absent.rpy")
    check_deck(road_setup(f"{routes}{fourth}\nreach ruins").content().script, (), report)
    assert [each.line for each in report.errors] == [5] * errors

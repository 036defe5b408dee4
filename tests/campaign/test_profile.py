from pathlib import Path

import pytest

from fission.core.grid import Point
from fission.core.modes import Mode
from fission.modes.setup import LoadOptions
from fission.session.session import open_save
from tests.support.builders import problems_of

PROFILE = "7 45\n3 8\n88.5 40 12.34\n1004\n17\n0 1 2 3 4 5 6 7 8 9 \n"
STORY = "#1000 start\nFirst.\n#end\n#1004 start\nLater.\n#end\n"


def test_the_character_carries_over_and_another_story_starts_from_its_beginning(write):
    journey = open_save(Path(write("profile.txt", PROFILE))).game
    status = journey.wasteland.status()
    assert (status.minutes, status.position, status.attack) == (465, Point(3, -8), 17)
    assert (status.hp, status.sp, status.hunger, list(status.bag.values())) == (
        88.5,
        40,
        12.3,
        list(range(9)),
    )
    assert journey.view().text == "Cold Start"


def test_a_classic_story_resumes_at_its_section(write):
    journey = open_save(
        Path(write("profile.txt", PROFILE)), LoadOptions(story=write("story.txt", STORY))
    ).game
    assert journey.mode is Mode.WASTELAND
    journey.wasteland.state.target = journey.wasteland.state.position.plus(Point(1, 0))
    journey.apply("east")
    assert journey.view().text == "Later."


def test_section_0_means_that_the_story_is_over(write):
    profile = Path(write("profile.txt", PROFILE.replace("1004", "0")))
    assert open_save(profile, LoadOptions(story=write("story.txt", STORY))).game.outcome.result == "won"


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("7 45", "7 60", 1),
        ("88.5", "nan", 3),
        ("88.5", "101", 3),
        ("17", "x", 5),
        (" 9 ", "", 6),
        ("1004\n17\n", "", 4),
    ],
)
def test_a_bad_profile_names_its_line(write, old, new, line):
    assert problems_of(open_save, Path(write("profile.txt", PROFILE.replace(old, new))))[0][0] == line


def test_a_profile_that_the_classic_game_saved(compat):
    folder = compat / "wasteland"
    journey = open_save(folder / "profile.txt", LoadOptions(story=str(folder / "story.txt"))).game
    view = journey.view()
    assert (view.minutes, view.hp, view.sp, view.attack) == (14 * 60 + 2, 100, 71.6, 15)
    assert view.bag == dict.fromkeys(view.bag, 10) | {"pure_water": 9}
    assert journey.story.snapshot()["label"] == "to_1004"

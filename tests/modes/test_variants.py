"""Starts and grades."""

import pytest

from fission.core.problems import BadInput
from fission.modes.wasteland.rulesets import load_rules
from fission.modes.wasteland.setup import journey_setup

TOP = 'edition = 2\nbase = "normal"\n'
OWN = """
[notes.spite]
name = "Spite"
[notes.pluck]
name = "Pluck"
[starts.roof]
name = "The roof"
rule = "It is a long way down."
note = "pluck"
adds = { start = { hp = -40, bag = { shotgun = 1, tin = -1 } }, step.hunger = 0.2 }
[[grades]]
rule = "Hungrier."
adds = { step.hunger = 0.1 }
[[grades]]
rule = "Hungrier still."
adds = { Step.Hunger = 0.3 }
notes = ["spite"]
"""


def test_a_start_and_each_grade_up_to_the_journeys_add_to_the_figures_of_the_file(write):
    path = write("own.toml", TOP + "[step]\nhunger = 2\n" + OWN)
    for grade, hunger, standing in [(0, 22, []), (1, 23, []), (2, 26, ["spite"])]:
        setup = journey_setup(1, path, start="Roof", grade=grade)
        wasteland = setup.restore(setup.start().snapshot()).wasteland
        status = wasteland.status()
        assert (wasteland.rules.step.hunger, status.standing_notes) == (hunger, standing)
        assert (status.hp, status.bag["shotgun"], status.bag["tin"], status.notes) == (60, 1, 1, ["pluck"])
        assert (status.start, status.grade) == ("roof", grade)


def test_the_default_start_leaves_the_kit_of_a_file_alone(write):
    bag = (
        journey_setup(1, write("own.toml", TOP + "[start]\nbag = { spade = 1 }"))
        .start()
        .wasteland.status()
        .bag
    )
    assert {item: count for item, count in bag.items() if count} == {"spade": 1}


@pytest.mark.parametrize("name", ["normal", "easy"])
def test_every_built_in_start_can_be_played_at_the_last_grade(name):
    rules = load_rules(name)
    kits = {
        tuple(journey_setup(1, name, start=start, grade=len(rules.grades)).start().wasteland.status().weapons)
        for start in rules.starts
    }
    assert len(kits) == len(rules.starts) == 4


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('note = "pluck"', 'note = "plukc"', "did you mean pluck"),
        ('notes = ["spite"]', 'notes = ["spit"]', "did you mean spite"),
        ("step.hunger = 0.2", "step.hungr = 0.2", "did you mean hunger"),
        ("step.hunger = 0.1", "stepp.hunger = 0.1", "did you mean step"),
        ("step.hunger = 0.1", 'step.hunger = "more"', "only a number"),
        ("step.hunger = 0.1", "step = 1", "only a number"),
        ("Step.Hunger = 0.3", "step.hunger = 99", "from -100 to 100"),
        ("shotgun = 1", "shotgn = 1", "did you mean shotgun"),
        ("hp = -40", "hp = -100", "must be above 0"),
        ('name = "Spite"', "name = 7", "text in quotes"),
    ],
)
def test_a_bad_note_start_or_grade_is_told_at_its_line(write, old, new, told):
    text = TOP + OWN.replace(old, new)
    with pytest.raises(BadInput) as caught:
        load_rules(write("own.toml", text))
    problem = caught.value.problems[0]
    assert (told in problem.render(), new in text.split("\n")[problem.line - 1]) == (True, True), (
        problem.render()
    )


@pytest.mark.parametrize(
    ("wish", "told"),
    [
        ({"start": "cantean"}, "did you mean canteen"),
        ({"start": "x"}, "the starts are front_door"),
        ({"grade": 11}, "go from 0 to"),
        ({"grade": -1}, "go from 0 to"),
        ({"rules": "classic", "grade": 1}, "from 0 to 0"),
        ({"rules": "classic", "start": "canteen"}, "no start called canteen"),
    ],
)
def test_a_start_or_a_grade_that_the_rules_lack_is_refused(wish, told):
    with pytest.raises(BadInput, match=told):
        journey_setup(1, **wish)

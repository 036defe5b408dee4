"""Starts and grades."""

import pytest

from fission.core.problems import BadInput, Report
from fission.modes.wasteland.rulesets import load_rules, rules_path, rules_text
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
        ("hp = -40", "hp = 40", "from 0 to 100, in steps of 0.1, and the sum is 140"),
        ("step.hunger = 0.1", "items.tinn.hp = 5", "did you mean tin"),
        ("step.hunger = 0.1", "tactics.monsters.hund.hp = 5", "did you mean hound"),
        ("step.hunger = 0.1", "items.tin.gear.armour = 5", "leave this table out"),
        ("step.hunger = 0.1", "step.hunger = 0.004", "in steps of 0.1"),
        ("step.hunger = 0.1", "tactics.monsters.hound.boss = 1", "only a number"),
        ("step.hunger = 0.1", "start.hp = -70", "the sum is -10, from the start roof"),
        ('name = "Spite"', 'printing = 10\nname = "Spite"', "from 0 to 9"),
        ('name = "Spite"', 'battle = { when = "hit" }\nname = "Spite"', "[[double brackets]]"),
        ('name = "Spite"', 'road = { when = "win", do = "heal 1" }\nname = "Spite"', "phrases in quotes"),
        (
            'name = "Spite"',
            'battle = [{ when = "hit", do = ["command"], to = "all" }]\nname = "S"',
            "no target",
        ),
        ("[notes.spite]", '[tactics.allies.cook]\nname = "Cook"\n[notes.spite]', "add the missing do"),
    ],
)
def test_a_bad_note_start_or_grade_is_told_at_its_line(write, old, new, told):
    text = TOP + OWN.replace(old, new)
    with pytest.raises(BadInput) as caught:
        load_rules(write("own.toml", text))
    problem = caught.value.problems[0]
    assert (told in problem.render(), new.split("\n")[0] in text.split("\n")[problem.line - 1]) == (
        True,
        True,
    ), problem.render()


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


def warnings_of(path):
    load_rules(path, report := Report(path))
    return report.warnings


@pytest.mark.parametrize(
    ("lines", "line", "told"),
    [
        ('[notes.x]\nname = "X"\nstars = 1', 3, "this does nothing"),
        ('[notes.x]\nname = "X"\nroad = { when = "win", do = ["heal 1"] }', 3, "no review offers"),
        ('[[grades]]\nrule = "Harder."', 3, "this does nothing"),
        ('[starts.x]\nname = "X"\nrule = "R"\nearned_by = ["jumped"]', 6, "only a built-in start is earned"),
        ('[starts.x]\nname = "X"\nrule = "R"\nadds.start.bag = { spade = 1, shotgun = 1 }', 3, "2 weapons"),
        ('[hardship]\nretries = 1\n[[grades]]\nrule = "R"\nadds.hardship.retries = -1', 5, "no limit"),
        ("[start]\nbag = { tin = 9 }", 4, "cannot be played from grade 0 on, since start.bag.curtain_pole"),
        ('[[grades]]\nrule = "R"\nadds.start.bag.curtain_pole = -1', 5, "cannot be played from grade 1 on"),
    ],
)
def test_what_does_nothing_or_does_not_suit_the_base_is_a_warning_at_its_line(write, lines, line, told):
    warnings = warnings_of(write("own.toml", TOP + lines))
    assert {(each.line, told in each.render()) for each in warnings} == {(line, True)}


@pytest.mark.parametrize("name", ["normal", "easy"])
def test_a_copy_of_the_built_in_rules_has_no_warnings(write, name):
    assert warnings_of(write("own.toml", rules_text(rules_path(name)))) == []


def test_a_start_that_does_not_suit_the_file_is_refused_with_its_key(write):
    path = write("own.toml", TOP + "[start]\nbag = { tin = 9 }")
    with pytest.raises(
        BadInput, match=r"^own: starts\.canteen\.adds\.start\.bag\.curtain_pole: .* sum is -1"
    ):
        journey_setup(1, path, start="canteen").start()


def test_the_fixed_words_of_a_file_may_be_in_any_case(write):
    text = 'edition = 2\nbase = "Easy"\n[notes.x]\nname = "X"\nsection = "Kitchen"\n'
    rules = load_rules(write("own.toml", text + 'battle = [{ when = "Hit", do = ["Push"], once = "Round" }]'))
    assert (rules.notes["x"].section, rules.notes["x"].battle[0].once) == ("kitchen", "round")
    assert rules.hardship == load_rules("easy").hardship


def test_an_edition_in_quotes_is_one_error(write):
    with pytest.raises(BadInput) as caught:
        load_rules(write("own.toml", TOP.replace("2", '"2"') + OWN))
    assert [each.line for each in caught.value.problems] == [1]

"""Weapons, monsters, conditions and encounters as an author writes them."""

import pytest

from fission.authoring.checks import check
from fission.balance.arena import fight, stage
from fission.balance.tactics import Planner, only_attack
from fission.modes.wasteland.rulesets import load_rules, rules_path, rules_text
from tests.support.builders import journey_from, problems_of, types
from tests.support.fights import normal
from tests.support.program import turns

OWN = '''edition = 2
base = "normal"

[items.ladle.weapon]
shape = "cross"
damage = 9
effects = ["inflict sticky"]

[tactics.conditions]
sticky = { name = "sticky", roots = true }

[tactics.monsters.mud_crab]
name = "mud crab"
mark = "K"
hp = 30
moves = 2
blow = { shape = "arc", damage = 7, effects = ["pull"] }

[tactics.encounters.beach]
map = """
. . . . . . .
. . K . . . .
. a @ . ^ . .
. . . . . . .
. . . . . . .
"""
'''


def test_an_author_adds_one_of_each_without_code(write):
    rules, story = write("own.toml", OWN), write("own.txt", "Plot_Start:\ngive ladle 1\nbattle beach")
    first, _, struck = turns(
        "play", "--seed", 1, "--rules", rules, "--story", story, typed="use ladle\nattack\n"
    )
    [crab] = first["view"]["battle"]["monsters"]
    assert (crab["kind"], len(crab["intent"]), first["view"]["battle"]["forecast"]["player"]) == (
        "mud_crab",
        3,
        7,
    )
    assert [each["text"] for each in struck["events"]] == ["Mud crab A takes 9.", "Mud crab A is sticky."]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('"cross"', '"cros"', 5, "did you mean cross?"),
        ('"cross"', '"lob"', 5, "four directions"),
        ("inflict sticky", "inflict stiky", 7, "did you mean sticky?"),
        ("inflict sticky", "inflict", 7, '"inflict NAME"'),
        ('"pull"', '"pul"', 17, "did you mean pull?"),
        ("damage = 7", "damge = 7", 17, "did you mean damage?"),
        ("hp = 30", "hp = 0", 15, "from 1 to 999"),
        ('mark = "K"', 'mark = "S"', 14, "something else has this mark"),
        (". . K . . . .", ". . K . . .", 20, "these rows have 7, 6, 7, 7, 7"),
        (". . K . . . .", ". . Z . . . .", 20, "has the mark Z"),
        (". . K . . . .", ". . . . . . .", 20, "1 to 8 monsters"),
        (". a @", ". . @", 20, "one a for Amy"),
        ("beach]\n", 'beach]\naim = "escort"\n', 21, "need a *"),
        ("beach]\n", 'beach]\ncoming = ["hund"]\n', 20, "did you mean hound?"),
        ("beach]\n", "beach]\nprize = { met = 1 }\n", 20, "did you mean meat?"),
        (
            "[tactics.conditions]",
            '[tactics.ground.drum]\nbursts = { effects = ["leave drum"] }\n[tactics.conditions]',
            10,
            "for ever",
        ),
    ],
)
def test_a_mistake_is_named_with_its_line(write, old, new, line, cause):
    [problem] = check(write("own.toml", OWN.replace(old, new))).errors
    assert (problem.line, cause in problem.message.render()) == (line, True), problem.render()


def test_a_battle_of_the_other_edition_is_refused_with_the_way_to_mend_it(write):
    [(line, cause)] = problems_of(
        load_rules, write("a.toml", 'base = "easy"\n[items.ladle.weapon]\ndamage = 1')
    )
    assert (line, "add edition = 2" in cause) == (2, True)


def test_the_printed_rules_are_whole(write):
    assert load_rules(write("mine.toml", rules_text(rules_path("normal")))) == normal()


def test_a_script_names_its_monsters_or_counts_them():
    def opened(line):
        return journey_from(line, normal()).view().battle

    assert sorted(each.kind for each in opened("battle hound hound shambler").monsters) == [
        "hound",
        "hound",
        "shambler",
    ]
    assert (
        len(opened("battle 2").monsters),
        len((crowd := opened("battle 30")).monsters) + len(crowd.coming),
    ) == (2, 30)
    assert "did you mean hound?" in problems_of(opened, "battle hund")[0][1]


def test_a_monster_is_introduced_once():
    journey = journey_from("battle hound\nbattle hound", normal())
    events = list(journey.opening)
    while journey.wasteland.state.battles < 2:
        events += journey.apply("escape")
    assert types(events).count("monster_met") == 1


def test_every_encounter_can_be_won_and_thought_pays():
    """The figures are in `benchmarks/battle.py`."""
    rules = normal()
    thoughtful = [
        fight(stage(rules, name, 1), Planner(rules.tactics, 2).decide) for name in rules.tactics.encounters
    ]
    still = [fight(stage(rules, name, 1), only_attack) for name in rules.tactics.encounters]
    assert [
        name for name, bout in zip(rules.tactics.encounters, thoughtful, strict=True) if not bout.won
    ] == []
    assert sum(bout.hp_lost for bout in still) > 3 * sum(bout.hp_lost for bout in thoughtful)


def test_the_seed_varies_an_encounter():
    assert len({repr(stage(normal(), "bus_stop", seed).state.fight.field) for seed in range(8)}) >= 6

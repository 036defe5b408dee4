import pytest
from msgspec.structs import replace

from fission.balance.arena import fight
from fission.balance.builds import Builds
from fission.balance.habits import Style
from fission.balance.simulation import play, without_notes
from fission.balance.summary import summarise
from fission.balance.tactics import Follower, Planner
from fission.core import codec
from fission.modes.wasteland.setup import journey_setup
from fission.wasteland.road.notes import Note
from fission.wasteland.tactics.rules import Ally
from tests.support.fights import fight_from, normal, seen
from tests.support.road import road_setup


def note(stars=1, section="seating", **more):
    return {"name": "A note", "stars": stars, "section": section, **more}


def with_notes(**notes):
    rules = normal()
    return replace(rules, notes=rules.notes | {name: codec.load(each, Note) for name, each in notes.items()})


def test_a_follower_attacks_and_then_takes_the_least_harmful_row():
    game = fight_from(". . . .\n. . @ S\n. . . .")
    follower, commands = Follower(game.rules.tactics), []
    for _ in range(2):
        commands.append(follower.decide(seen(game)))
        game.apply(commands[-1])
    assert commands[0] == "attack"
    assert game.state.player.hp == 1000


def test_a_follower_does_not_see_that_it_must_move_first():
    picture = "# # # #\n. . @ B\n# # # #"
    lost = [
        fight(game := fight_from(picture), player(game.rules.tactics).decide).hp_lost
        for player in (Follower, lambda rules: Planner(rules, 2))
    ]
    assert lost[0] > lost[1]


def test_a_planner_spends_the_extra_commands_of_a_note():
    rules = with_notes(again=note(battle=[{"when": "kill", "do": ["command"]}]))
    game = fight_from(". H .\nH @ H\n. H .", "sledgehammer", rules=rules, notes=["again"])
    bout = fight(game, Planner(rules.tactics, 1).decide)
    assert (bout.won, bout.hp_lost) == (True, 0)
    assert all(command.startswith("attack") for command in bout.commands[:3])


@pytest.mark.parametrize(("picture", "calls"), [("@ H", False), ("@ B\nB B", True)])
def test_a_planner_calls_an_ally_only_when_that_is_worth_it(picture, calls):
    idle = codec.load({"name": "Idle", "do": ["pull"], "to": "all"}, Ally)
    strong = codec.load({"name": "Strong", "do": ["damage 99"], "to": "all"}, Ally)
    allies = {"one": idle, "two": idle, "strong": strong}
    rules = replace(normal(), tactics=replace(normal().tactics, allies=allies))
    game = fight_from(picture, rules=rules, allies=tuple(allies))
    assert ("call strong" in fight(game, Planner(rules.tactics, 2).decide).commands) == calls


def test_a_note_is_worth_more_beside_what_sets_it_off():
    rules = with_notes(
        payoff=note(battle=[{"when": "collision", "do": ["damage 20"]}]),
        enabler=note(battle=[{"when": "hit", "do": ["push"]}]),
    )
    builds = Builds(rules)

    def adds(weapon, *held):
        weapons = [rules.items[weapon].weapon]
        return builds.worth(weapons, [*held, "payoff"]) - builds.worth(weapons, held)

    assert 0 < 2 * adds("spade") < min(adds("sledgehammer"), adds("spade", "enabler"))


def picked(style, notes, *, meals=3, reviews=1, held=5):
    """The notes that are offered and picked in a journey of reviews alone."""
    body = "\n".join(f'review "Place {number}" "Fine."' for number in range(reviews))
    setup = road_setup(body, start={"bag": {"tin": meals, "spade": 1}}, guide={"held": held})
    own = {name: codec.load(each, Note) for name, each in notes.items()}
    rules = replace(setup.rules, notes=own, starts={}, grades=[])
    return play(replace(setup, rules=rules).content(), style, 1)


OFFER = {
    "fighting": note(battle=[{"when": "hit", "do": ["damage 10"]}]),
    "eating": note(section="getting_there", road={"when": "meal", "do": ["sate 8"]}),
    "idle": note(section="kitchen"),
}


@pytest.mark.parametrize(("meals", "taken"), [(0, "eating"), (6, "fighting")])
def test_an_expert_takes_the_note_that_it_needs(meals, taken):
    assert picked(Style("expert"), OFFER, meals=meals).picked == [taken]


def test_a_forced_build_takes_its_sections_note_and_the_summary_counts_it():
    figures = summarise([picked(Style("expert", build="kitchen"), OFFER)]).notes
    assert codec.dump(figures["idle"]) == {"offered": 1, "picked": 1, "finish_rate": 1}
    assert codec.dump(figures["eating"]) == {"offered": 1, "picked": 0, "finish_rate": None}


def test_an_expert_tears_out_its_least_useful_note():
    run = picked(Style("expert"), OFFER, meals=6, reviews=3, held=1)
    assert run.offered.count("fighting") == 1


def test_without_notes_only_the_drawbacks_work():
    setup = journey_setup(1, start="canteen", grade=10)
    rules = without_notes(setup).content().rules
    drawbacks = {name for variant in (*rules.starts.values(), *rules.grades) for name in variant.notes}
    assert {name for name, each in rules.notes.items() if each.battle or each.road} == drawbacks
    assert [each.stars for each in rules.notes.values()] == [
        each.stars for each in setup.rules.notes.values()
    ]


@pytest.mark.parametrize(("gives", "rate"), [({"tin": 3}, 1), ({"iodophor": 1}, 0)])
def test_a_detour_is_taken_if_its_prize_is_worth_its_price(gives, rate):
    detours = {"first": 100, "second": 0, "places": {"shed": {"name": "Shed", "km": 4, "gives": gives}}}
    content = road_setup("travel\nending home", detours=detours).content()
    assert summarise([play(content, Style(), 1)]).detour_rate == rate


@pytest.mark.parametrize(("hp", "endings"), [(100, {"jumped", "stayed"}), (40, {"stayed"})])
def test_a_hurt_player_heeds_the_price_of_an_option(hp, endings):
    body = """
        menu:
            "Jump.":
                hurt 35
                ending jumped
            "Stay.":
                ending stayed
    """
    content = road_setup(body, start={"hp": hp}).content()
    assert {play(content, Style(), seed).ending for seed in range(8)} == endings

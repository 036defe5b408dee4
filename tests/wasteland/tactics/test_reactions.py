"""Notes, monsters' rules, guards, phases and allies, on rules of the test's own."""

import random
import tomllib

import pytest
from msgspec.structs import replace

from fission.authoring.checks import check
from fission.balance.arena import stage
from fission.core import codec
from fission.core.grid import Point
from fission.core.problems import Invalid
from fission.ui.text.narration import NARRATOR
from fission.ui.text.note_words import note_rule
from fission.ui.text.reaction_words import ally_text, monster_rules, reaction_text
from fission.wasteland.events import SetUpon
from fission.wasteland.road.game import road_wasteland
from fission.wasteland.road.notes import Note
from fission.wasteland.tactics import orders, rounds
from fission.wasteland.tactics.events import PhaseBegan, Reacted
from fission.wasteland.tactics.partners import needed_by, set_off_by
from fission.wasteland.tactics.reaction_effects import VERBS
from fission.wasteland.tactics.reactions import Reaction
from fission.wasteland.tactics.rules import Tactics
from fission.wasteland.tactics.targets import GROUPS
from fission.wasteland.tactics.triggers import FACTS, OCCASIONS
from tests.support.builders import types
from tests.support.fights import fight_from, hold, monsters_of, normal, play, seen

CONDITIONS = {
    "tin_hat": {"name": "hatted", "rounds": 0, "shield": 10, "once": True},
    "cross": {"name": "cross", "might": 100},
    "damp": {"name": "damp", "rounds": 0, "immune": ["fire", "burning"]},
}


def rules_with(*reactions, shambler="", **tables):
    """`normal` with a note for each reaction, and more keys for the shambler. Both are written in TOML."""
    tactics = codec.dump(normal().tactics) | tables
    tactics["conditions"] |= CONDITIONS
    tactics["monsters"]["shambler"] |= tomllib.loads(shambler)
    notes = {
        f"note_{number}": codec.load(tomllib.loads(f'name = "N{number}"\nbattle = [{{ {each} }}]'), Note)
        for number, each in enumerate(reactions)
    }
    return replace(normal(), tactics=codec.load(tactics, Tactics), notes=notes, starts={}, grades=[])


def fight(picture, *reactions, weapons="curtain_pole", **more):
    rules = rules_with(*reactions, **more)
    return fight_from(picture, weapons, rules=rules, notes=list(rules.notes))


def test_a_note_works_and_says_so_before_its_effects():
    game = fight("@ S r", 'when = "collision", do = ["inflict stunned 2"]')
    events = play(game, "shove east")
    assert types(events)[-2:] == ["reacted", "afflicted"]
    assert events[-2] == Reacted("note_0", "", "N0", ("A",))
    play(game, "wait")
    assert (seen(game).round, seen(game).monsters[0].intent) == (2, [])


def test_a_note_that_does_nothing_is_not_announced_or_spent():
    game = fight("@ S . . . . B", 'when = "hit", do = ["damage 1"], to = "neighbours", once = "fight"')
    assert "reacted" not in types(play(game, "attack"))
    assert seen(game).spent_in_fight == ()


def test_a_command_comes_back_at_once_or_else_next_round_and_never_without_end():
    game = fight(". . . .\n@ . . B", 'when = "step", do = ["command"]')
    left = [play(game, way) and seen(game).commands_left for way in ("north", "south", "north")]
    assert left == [2, 2, 1]
    game = fight("@ . . . B", 'when = "wait", do = ["command"]')
    play(game, "wait")
    assert (seen(game).round, seen(game).commands_left) == (2, 3)


def test_once_a_round_is_renewed():
    game = fight("@ B", 'when = "hit", do = ["damage 1"], once = "round"', weapons="catch_pole")
    hp = seen(game).monsters[0].hp
    play(game, "attack", "attack", "attack")
    assert seen(game).monsters[0].hp == hp - 3 * 12 - 2


def test_mending_gives_back_no_more_than_the_fight_took():
    game = fight("@ S", 'when = "step", do = ["mend 50"], to = "you"')
    game.state.player.hp = 500
    play(game, "wait")
    assert game.state.player.hp == 340
    play(game, "south", "south")
    assert game.state.player.hp == 500


def test_the_forecast_counts_what_waiting_sets_off():
    game = fight("@ S", 'when = "wait", do = ["inflict tin_hat"]')
    assert seen(game).forecast.player == 6
    game.state.player.bag["iodophor"] = 2
    play(game, "use iodophor", "use iodophor")
    assert (game.state.player.hp, seen(game).conditions) == (940, {})


def test_conditions_add_to_a_blow_last_the_fight_and_protect():
    game = fight(
        "@ S\nf", 'when = "arrival", do = ["inflict cross"]', 'when = "fight", do = ["inflict damp"]'
    )
    assert seen(game).forecast.player == 32
    play(game, "south", "wait")
    assert (game.state.player.hp, seen(game).conditions) == (680, {"damp": 0})


def test_a_guard_is_opened_from_behind_and_lets_collisions_in():
    guard = 'guard = { unless = ["behind"], lets_in = ["collisions"] }'
    game = fight("@ S r", shambler=guard)
    play(game, "attack", "shove east")
    assert (seen(game).monsters[0].hp, seen(game).monsters[0].guarded) == (28, True)
    game = fight("@ S . . . . B", shambler=guard, weapons="catch_pole")
    game.state.fight.field.monsters[0].aim = Point(1, 0)
    play(game, "attack east")
    assert seen(game).monsters[0].hp == 28


def test_only_its_own_rule_stops_a_boss():
    note = 'when = "collision", do = ["inflict stunned 3", "cancel"]'
    game = fight("@ S r", note, shambler="boss = true")
    play(game, "shove east")
    assert seen(game).forecast.player == 16
    play(game, "wait")
    assert seen(game).forecast.player == 16
    game = fight("@ S r", shambler=f"boss = true\nreactions = [{{ {note} }}]")
    play(game, "shove east", "wait")
    assert (game.state.player.hp, seen(game).forecast.player) == (1000, 0)


def test_a_phase_keeps_hp_and_letter_and_has_its_effects():
    phase = 'phase = { hp = 20, becomes = "brute", line = "It stands up.", do = ["push"], to = "you" }'
    game = fight(". @ S", shambler=phase)
    events = play(game, "attack")
    [monster] = seen(game).monsters
    assert (monster.name, monster.kind, monster.hp, seen(game).position) == ("A", "brute", 18, Point(0, 0))
    assert PhaseBegan("A", "brute", "It stands up.") in events


def test_a_monster_reacts_to_the_others_and_to_its_own_death():
    reactions = """reactions = [
        { when = "death", others = true, do = ["inflict cross"], to = "self" },
        { when = "death", do = ["leave fire"] },
    ]"""
    game = fight("H @ S . . . B", shambler=reactions)
    play(game, "attack")
    assert seen(game).monsters[0].conditions == {"cross": 2}
    play(game, "attack")
    assert seen(game).ground[0][2] == "fire"


def test_an_ally_comes_once_and_undo_brings_the_call_back():
    rules = rules_with(allies={"corporal": {"name": "the Corporal", "do": ["damage 5"], "to": "strongest"}})
    game = stage(rules, "porch", 1)
    assert types(game.battles.enlist("corporal")) == ["ally_joined"]
    assert game.battles.enlist("corporal") == game.battles.enlist("nobody") == []
    game.battles.open(SetUpon, 1, ["porch"])
    most = max(hp for _cell, hp in monsters_of(game))
    play(game, "call corporal")
    assert max(hp for _cell, hp in monsters_of(game)) == most - 5
    assert ("call corporal" in game.battles.commands(), game.state.allies) == (False, [])
    play(game, "undo")
    assert ("call corporal" in game.battles.commands(), game.state.allies) == (True, ["corporal"])
    assert ally_text(rules.tactics, rules.tactics.allies["corporal"]) == "The monster with most HP takes 5."


def random_reactions(dice, tactics, count, of_monster):
    def term(words):
        word = dice.choice(list(words))
        meaning = words[word]
        name = dice.choice(list(getattr(tactics, meaning.names))) if meaning.names else ""
        return f"{word} {name} {dice.randint(1, 9) if meaning.counted != 'never' else ''}"

    found = []
    while len(found) < count:
        data = {"when": term(OCCASIONS), "do": [term(VERBS) for _ in range(2)], "to": term(GROUPS)}
        extras = {"if": dice.choice(["", "not "]) + term(FACTS), "once": "round", "others": True}
        reaction = codec.load(data | {key: v for key, v in extras.items() if dice.random() < 0.15}, Reaction)
        try:
            tactics.check_action(reaction, of_monster=of_monster)
        except Invalid:
            continue
        assert "{" not in reaction_text(tactics, reaction, of_monster=of_monster)
        found.append(reaction)
    return found


@pytest.mark.parametrize("seed", range(30))
def test_any_reactions_end_and_are_forecast_exactly_rebuilt_from_the_view_and_saved(seed):
    dice, rules = random.Random(seed), rules_with()
    tactics = rules.tactics
    monsters = {
        name: replace(kind, hp=min(999, 3 * kind.hp), reactions=random_reactions(dice, tactics, 2, True))
        for name, kind in tactics.monsters.items()
        if not kind.phase
    }
    notes = {"many": Note(name="Many", battle=random_reactions(dice, tactics, 25, False))}
    rules = replace(rules, tactics=replace(tactics, monsters=tactics.monsters | monsters), notes=notes)
    weapons = dice.sample([name for name, item in rules.items.items() if item.weapon], 1)
    game = stage(
        rules, dice.choice([k for k, each in tactics.encounters.items() if not each.alone]), seed, weapons
    )
    hold(game, ["many"])
    for _ in range(25):
        if game.outcome or not (view := seen(game)):
            break
        game = road_wasteland(rules, seed, codec.dump(game.state))
        assert seen(game) == view
        order, real = dice.choice(orders.allowed(game.battles.field())), game.state.fight.field
        harm = (real.player.harm, real.amy.harm)
        orders.obey(twin := view.field(rules.tactics), order)
        ends = not twin.state.commands_left
        expected = rounds.after_blows(twin).state if ends else twin.state
        assert not any("{" in (NARRATOR.logged(each) or "") for each in play(game, order.command))
        assert (real.player.harm - harm[0], real.amy.harm - harm[1]) == (
            expected.player.harm,
            expected.amy.harm,
        )
        if order == orders.WAIT:
            assert (view.forecast.player, view.forecast.amy) == (expected.player.harm, expected.amy.harm)


@pytest.mark.parametrize(
    ("reaction", "sentence"),
    [
        (
            'when = "collision", do = ["inflict stunned"]',
            "When a monster is shoved into something, it is stunned.",
        ),
        (
            'when = "death", if = "is burning", do = ["damage 4", "inflict burning"], to = "neighbours"',
            "When a monster that is burning dies, each monster beside it takes 4 and catches fire.",
        ),
        (
            'when = "hit", if = "you_are held", do = ["cancel"]',
            "When you hit a monster while you are held, it loses its blow.",
        ),
        (
            'when = "wait", once = "fight", do = ["inflict tin_hat", "command"]',
            "Once a fight, when you wait, you are hatted (10 off each harm, works once), "
            "and you get an extra command.",
        ),
    ],
)
def test_a_sentence_is_derived(reaction, sentence):
    rules = rules_with(reaction)
    assert note_rule(rules, rules.notes["note_0"]) == sentence


def test_a_monster_s_rules_are_told():
    tricks = """guard = { unless = ["behind", "is stunned"] }
        reactions = [{ when = "step", do = ["follow"] }]"""
    tactics = rules_with(shambler=tricks).tactics
    assert monster_rules(tactics, tactics.monsters["shambler"]) == [
        "It takes no harm, unless it is facing away from you or it is stunned.",
        "When you step, it turns its blow on you if it can reach.",
    ]


def test_partners_are_found_from_the_data():
    rules = rules_with(
        'when = "hit", do = ["inflict burning"]', 'when = "death", if = "is burning", do = ["push"]'
    )
    [lighter], [payoff] = (note.battle for note in rules.notes.values())
    assert needed_by(payoff) & set_off_by(lighter) == {"caught burning"}
    assert "collision" in set_off_by(rules.items["sledgehammer"].weapon)
    assert {each.split()[0] for verb in VERBS.values() for each in verb.sets_off} <= OCCASIONS.keys()


OWN = """edition = 2
base = "normal"

[notes.mine]
name = "Mine"
[[notes.mine.battle]]
when = "collision"
if = "is burning"
do = ["inflict stunned"]
to = "neighbours"

[tactics.monsters.shambler]
guard = { unless = ["on acid"] }
phase = { hp = 10, becomes = "hound" }
reactions = [{ when = "hit", do = ["mend 2"] }]
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("collision", "colision", 7, "did you mean collision?"),
        ("collision", "caught burnin", 7, "did you mean burning?"),
        ("collision", "wait", 8, "happens to none"),
        ("is burning", "not is burnt", 8, "nothing is called burnt"),
        ("if =", "iff =", 8, "did you mean if?"),
        ("stunned", "stuned", 9, "did you mean stunned?"),
        ("inflict stunned", "damage", 9, '"damage NUMBER"'),
        ("inflict stunned", "damage 1000", 9, "from 1 to 999"),
        ('"inflict stunned"]\nto = "neighbours', '"cancel"]\nto = "amy', 9, "cannot work on amy"),
        ("neighbours", "neighbors", 10, "did you mean neighbours?"),
        ("on acid", "on acd", 13, "did you mean acid?"),
        ('"hound"', '"shambler"', 14, "less HP than the one before"),
        ('"mend 2"]', '"mend 2"], to = "amy"', 15, "cannot work on amy"),
        ('"hit", do = ["mend 2"]', '"round", do = ["damage 2"], to = "you"', 15, "use round_end"),
    ],
)
def test_a_mistake_is_named_with_its_line(write, old, new, line, cause):
    [problem] = check(write("own.toml", OWN.replace(old, new))).errors
    assert (problem.line, cause in problem.message.render()) == (line, True), problem.render()

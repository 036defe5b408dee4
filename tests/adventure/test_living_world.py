"""Timers, the marks in texts, people who act, parts, and things that are alike."""

from pathlib import Path
from typing import get_args

import pytest

from fission.adventure.common.search import BUDGET
from fission.adventure.standard.format import Convention
from fission.adventure.standard.game import StandardAdventure
from fission.authoring.checks import check
from fission.files.packs import Pack
from fission.modes.adventure.descriptor import AdventureSetup
from fission.session.replays import Replay
from fission.session.session import Session
from fission.ui.present.adventure.pointing import PointingPresenter
from fission.ui.text import i18n
from fission.ui.text.adventure_words import command
from fission.ui.text.narration import NARRATOR
from tests.support.adventures import one_file, problems_of, say

ROOT = Path(__file__).parents[2]
#: Recorded with release 0.2.0.
REPLAY = ROOT / "tests" / "fixtures" / "formats" / "conventions-0.2.0.replay"
ROOMS = """
variables.tide = 3
timers.fuse = 0
rooms.hall = { text = "A hall.", exits.north = "study" }
rooms.study = { text = "A study.", exits.north = "attic" }
rooms.attic.text = "An attic."
"""
FUSE = f"""{ROOMS}
rules = [
    {{ after = "jump", do = "fuse = 2", text = "Lit." }},
    {{ after = "sing", do = "fuse = 0" }},
    {{ timer = "fuse", text = "Bang.", end = "won" }},
    {{ each_turn = true, if = "fuse", text = "[fuse] left." }},
]
"""
NELL = f"""{ROOMS}
things.cup.in = "hall"
things.box = {{ in = "hall", is = "container, openable" }}
[things.Nell]
in = "hall"
is = "person"
pronoun = "she"
"""
COINS = f"""{ROOMS}
things.coin = {{ count = 4, in = "hall, hall, hall, purse" }}
things.mouse = {{ count = 2, in = "study" }}
things.purse = {{ in = "player", is = "container" }}
[[rules]]
instead = "pray"
if = "count(coin in purse) >= 3"
do = "coin is gone; coin is gone"
text = "[count(coin is carried)] left."
end = "won"
"""
DESK = f"""{ROOMS}
things.desk = {{ in = "hall", is = "container, openable" }}
things.drawer = {{ part_of = "desk", is = "container, openable" }}
things.dresser = {{ in = "hall", is = "fixed" }}
things.other = {{ names = "drawer", part_of = "dresser", text = "Painted on." }}
things.pin.in = "drawer"
rules = [{{ instead = "break drawer", do = "drawer in here" }}]
"""


def saying(text):
    return one_file(f"{ROOMS}things.lamp = {{ in = 'hall', is = 'switchable' }}\nreply.sing = '{text}'")


def restored(game):
    return StandardAdventure(game.world, None, game.snapshot(), game.seed)


def test_a_timer_runs_out_so_many_turns_later_through_undo_saves_and_edits():
    game = one_file(FUSE)
    assert say(game, "jump") == "Lit. 2 left."
    assert say(game, "z", "undo", "z").endswith("1 left.")
    edited = one_file(FUSE.replace("Bang", "Boom"))
    assert edited.follow(restored(game))
    assert say(edited, "z").endswith("Boom.")
    say(game, "sing", "z", "z")
    assert game.outcome is None


def test_the_search_waits_for_a_timer():
    assert len(one_file(FUSE).solve(BUDGET).walkthrough) == 3


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("[8 - tide] by the [lamp] in the [here]", "5 by the lamp in the Hall"),
        ("[if lamp is on]a[else if tide > 2]b[if tide > 5]![end][else]c[end].", "b."),
        ("[if tide == 0][1 / tide][otherwise]safe[end if]", "safe"),
        ("[[tide] [1] [...] [[8, 9][0] + tide]", "[tide] [1] [...] [8, 9][0] + tide]"),
    ],
)
def test_a_text_is_filled_in(text, shown):
    game = saying(text)
    assert (say(game, "sing"), game.warnings) == (shown, [])


@pytest.mark.parametrize(("order", "told"), [("cycling", "abcab"), ("stopping", "abccc")])
def test_a_text_varies_and_is_undone_and_saved(order, told):
    game = saying(f"[one of]a[or]b[or]c[{order}]")
    first = say(game, "sing")
    say(game, "sing", "undo")
    game = restored(game)
    assert first + "".join(say(game, "sing") for _ in range(4)) == told


def test_a_random_phrase_never_comes_twice_running():
    game = saying("[one of]a[or]b[or]c[at random]")
    told = "".join(say(game, "sing") for _ in range(20))
    assert set(told) == set("abc")
    assert not any(twice in told for twice in ("aa", "bb", "cc"))


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("[if tide]a", "close [if …] with [end]"),
        ("[one of]a[or]b", "close [one of]"),
        ("a[else]b", "[else] has no [if"),
        ("[if tied]a[end]", "did you mean tide?"),
        ("[Press any key]", "begin it with [["),
        ("[if tide]" * 12 + "[end]" * 12, "limit of 10 levels"),
    ],
)
def test_a_mark_that_cannot_be_read_is_shown_with_a_warning(text, warning):
    game = saying(text)
    [problem] = game.warnings
    assert (say(game, "sing"), problem.line) == (text, 8)
    assert warning in problem.render()


def test_a_person_walks_her_route_and_stays_to_be_spoken_to():
    game = one_file(NELL + 'route = "hall, attic, attic"')
    assert "goes" not in say(game, "talk to her")
    assert say(game, "z").endswith("Nell goes north.")
    game = restored(game)
    assert ["Nell arrives." in say(game, "z") for _ in range(4)] == [False, False, False, True]


@pytest.mark.parametrize(("holder", "goes"), [("attic", False), ("Nell", True)])
def test_a_locked_door_stops_a_person_without_its_key(holder, goes):
    door = (
        f'[things.door]\nbetween = "hall, study"\nis = "locked"\nkey = "key"\n[things.key]\nin = "{holder}"'
    )
    told = say(one_file(f'{NELL}route = "hall, study"\n{door}'), "z")
    assert told.endswith("Nell opens the door. Nell goes north.") == goes


def test_a_person_acts_alone_when_she_can_and_is_told_of_only_in_sight():
    rules = "".join(
        f'[[rules]]\neach_turn = true\nwho = "Nell"\ntry = "{action}"\n'
        for action in ("put cup in box", "open box")
    )
    text = NELL.replace('cup.in = "hall"', 'cup.in = "Nell"') + rules
    game = one_file(text)
    told = [say(game, "jump").partition("to it.")[2].strip() for _ in range(3)]
    assert told == ["Nell opens the box.", "Nell puts the cup in the box.", ""]
    game = one_file(text)
    assert "Nell" not in say(game, "n") + say(game, "z")
    assert "In the box you can see a cup." in say(game, "s")


def test_a_rule_has_a_person_obey():
    game = one_file(NELL + '[[rules]]\nwho = "Nell"\ninstead = "take"\ntry = "Nell, take noun"')
    assert say(game, "nell, take cup") == "Nell takes the cup."
    assert say(game, "take box", "nell, take box") == "Nell cannot do that just now."


def test_a_person_suggests_the_topics_that_have_an_answer_now():
    topics = 'topics = { cup = "Mine.", rain = "Wet.", box."box is open" = "Shut it." }'
    game = one_file(f'{NELL}suggests = "cup, rain, box"\n{topics}')
    assert say(game, "talk to nell") == "You could ask Nell about the cup and rain."
    assert say(game, "open box", "talk to nell").endswith("the cup, rain and the box.")
    [asking] = [each for each in game.handlings("Nell") if each.offer.verb == "ask"]
    assert say(game, asking.offer.filled(asking.fillers[1]).line) == "Wet."


def test_a_part_is_outside_its_whole_and_goes_with_it_until_a_rule_moves_it():
    game = one_file(DESK)
    assert "drawer" not in say(game, "look")
    assert say(game, "x dresser drawer") == say(game, "x the drawer of the dresser") == "Painted on."
    assert say(game, "open desk drawer") == "You open the drawer. In the drawer you can see a pin."
    refusal = "You cannot part the drawer from the desk."
    assert say(game, "take desk", "n", "take drawer") == say(game, "drop drawer") == refusal
    assert say(game, "take pin") == "You take the pin."
    assert say(game, "break drawer", "take drawer") == "You take the drawer."


@pytest.mark.parametrize(
    "coins",
    [
        'things.coin = { count = 3, in = "hall" }',
        "".join(f'things.{n} = {{ names = "coin", in = "hall" }}\n' for n in "abc"),
    ],
)
def test_things_that_are_alike_are_counted(coins):
    game = one_file(ROOMS + coins)
    assert "You can see three coins here." in say(game, "look")
    assert say(game, "take five coins") == "You can find only three coins for that."
    assert say(game, "take two coins") == "You take two coins."
    assert [(each.standing, each.number) for each in game.nouns()] == [("here", 1), ("carried", 2)]
    assert (say(game, "i"), game.view().inventory) == ("You are carrying two coins.", {"coin": 2})
    [every] = [each.offer for each in game.handlings(game.nouns()[1].key) if "every" in each.offer.noun]
    assert say(game, every.line) == "You put two coins down."
    assert say(game, "take coins") == "You take three coins."
    assert say(game, "drop a coin") == "You put the coin down."


def test_a_player_who_points_takes_one_or_all_of_a_count():
    session = Session.new(AdventureSetup(1, Pack("test", {"adventure.toml": COINS})))
    session.begin(NARRATOR)
    page = PointingPresenter(session, session.do)
    [coins] = page.view().here
    page.act(coins.action)
    assert (coins.value, [each.label for each in page.card.options[:3]]) == (
        "x3",
        ["examine", "take", "take every coin"],
    )
    page.act("pick take every coin")
    assert [(each.label, each.value) for each in page.view().carried] == [("Purse", ""), ("Coin", "x4")]


def test_rules_and_the_search_count_things_that_are_alike():
    game = one_file(COINS)
    assert say(game, "take coin from purse", "i").endswith("a purse and a coin.")
    assert say(game, "n", "take mice") == "You take two mice."
    game = one_file(COINS)
    assert say(game, *game.solve(BUDGET).walkthrough) == "1 left."


def test_it_all_works_in_chinese():
    text = "[if tide > 2]High[else]Low[end]: [tide], [one of]a[or]b[cycling]"
    words = {
        "coin": "硬币",
        "Nell": "内尔",
        text: "[one of]甲[or]乙[cycling][tide][if tide > 2]高[else]低[end]",
    }
    catalog = "".join(f'msgid "{key}"\nmsgstr "{value}"\n\n' for key, value in words.items())
    more = f'route = "hall, study"\nreply.kiss = "{text}"\n[things.coin]\ncount = 12\nin = "hall"'
    game = one_file(NELL + more, catalog)
    i18n.use_language("zh")
    i18n.use_content([{"zh": lambda: words}])
    assert say(game, "抱她") == "甲3高 内尔往北走了。"
    assert "两个硬币" in say(game, "拿两枚硬币")
    assert "十个硬币" in say(game, "拿所有硬币")
    assert "十一个硬币" in say(game, "放下十一个硬币")
    [every] = [each.offer for each in game.handlings("coin") if "every" in each.offer.noun]
    assert "十一个硬币" in say(game, command(every))


def test_check_warns_of_a_translation_that_loses_a_mark(tmp_path):
    (path := tmp_path / "game.toml").write_text('[rooms.hall]\ntext = "Turn [turns]."')
    (tmp_path / "game.zh.po").write_text('msgid "Turn [turns]."\nmsgstr "第[回合]回合。"\n', encoding="utf-8")
    assert any("zh.po:2: keep the marks" in each.render() for each in check(str(path)).warnings)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ('rules = [{ timer = "fuze" }]', "did you mean fuse?"),
        ('things.a = { route = "hall, atic" }', "did you mean attic?"),
        ('rooms.far.text = "Far."\nthings.a.route = "hall, far"', "no exits lead from hall to far"),
        (f'things.a.route = "{"hall, " * 201}"', "limit of 200 stops"),
        ('things.a = { is = "person", suggests = "rain" }', "rain is not among this person's topics"),
        (
            'things.a.is = "person"\nrules = [{ each_turn = true, who = "a", try = "sing" }]',
            "can only go, take",
        ),
        ('things.a = { part_of = "a" }', "inside itself"),
        ('things.a = { count = 3, in = "hall, study" }', "or one for each"),
        ("things.a.count = 101", "from 1 to 100"),
        ('rules = [{ after = "jump", if = "count(tide)" }]', "write such as `count(coin in purse)`"),
        ('without = "plural"', "did you mean plurals?"),
    ],
)
def test_a_mistake_is_named_at_its_line(written, cause):
    first = problems_of(text := ROOMS + written)[0]
    assert first.line == text.count("\n") + 1
    assert cause in first.render()


def test_the_example_is_won_by_following_its_hints():
    game = AdventureSetup.choose(1, str(ROOT / "examples" / "night-mail.toml")).start()
    say(game, "e", "take pennies", "w", "n", "w", "boil kettle", "n", "take torch", "light it", "s")
    say(game, "e", "n", "d", "take key", "u", "s", "e", "open drawer", "take penny", "w")
    while not game.outcome:
        game.apply(game._way_on()[0].line)
    assert (game.outcome.result, game.warnings) == ("won", [])


def test_a_replay_of_0_2_0_does_as_it_did_where_a_new_game_would_not():
    replay = Replay(REPLAY)
    assert len(list(replay.steps())) > 10
    assert replay.game.outcome.result == "won"


@pytest.mark.parametrize("convention", [each for each in get_args(Convention) if each != "marks"])
def test_that_replay_depends_on_each_convention(convention):
    replay = Replay(REPLAY)
    lines = [line for line, _ in replay.steps()]
    text = replay.setup.pack.text("adventure.toml").replace('try = "sing"', "")  # which is now an error
    game = one_file(text.replace(convention, "", 1))
    for line in lines:
        say(game, line)
    assert game.fingerprint() != replay.game.fingerprint()

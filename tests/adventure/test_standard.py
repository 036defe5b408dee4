"""The standard world and its parser, in a small house."""

import random
from functools import cache
from pathlib import Path

import pytest

from fission.adventure.common.verbs import VERBS, phrased
from fission.adventure.standard.actions import ACTIONS
from fission.adventure.standard.game import StandardAdventure
from fission.core.events import Refused
from fission.files.packs import Pack
from fission.modes.adventure.descriptor import AdventureSetup
from fission.session.replays import Replay
from fission.session.session import Session
from fission.ui.text.i18n import use_language
from fission.ui.text.narration import NARRATOR, narrate
from tests.support.program import run

CLOAK = str(Path(__file__).parents[2] / "examples" / "cloak.toml")
HOUSE = """
[rooms.hall]
text = "A hall, with a striped rug."
exits = { north = "study", down = "cellar", west = "It is raining." }
scenery.clock = "Stopped."
[rooms.study]
text = "A study."
[rooms.cellar]
text = "A cellar."
dark = true
[things]
door = { between = "hall, study", is = "locked", key = "brass_key" }
brass_key = { names = "brass key, key", in = "hall" }
iron_key = { names = "iron key, key", in = "hall", adjectives = "heavy" }
box = { in = "hall", is = "container, openable", capacity = 2 }
jar = { in = "hall", is = "container, openable, transparent" }
table = { in = "hall", is = "surface, fixed, enterable" }
wardrobe = { in = "hall", is = "container, enterable, openable, fixed" }
apple = { in = "box", is = "edible" }
milk = { in = "jar", is = "drinkable", article = "some" }
hat = { on = "table", is = "wearable" }
lamp = { on = "table", is = "light, switchable" }
note = { in = "cellar", read = "Back soon." }
amy.in = "hall"
amy.is = "person"
amy.topics = { hat = "Yours?", "toast, hot bread" = "Please.", else = "Hm, [topic]." }
"""


@cache
def built(text):
    """A game's setup and world. Play changes neither, so the players of one text share them."""
    setup = AdventureSetup(0, Pack("house.toml", {"adventure.toml": text}))
    return setup, setup.start().world


class Player:
    def __init__(self, text=HOUSE):
        setup, world = built(text)
        self.session = Session(setup, StandardAdventure(world))
        self.session.begin(NARRATOR)

    def __call__(self, *lines):
        """What the last line is answered with."""
        replies = [self.session.do(line) for line in lines]
        return " ".join(map(narrate, replies[-1].events))


def with_rules(rules, top=""):
    return Player(top + HOUSE + "".join(f"[[rules]]\n{each}\n" for each in rules))


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        ("open box", "You open the box. In the box you can see an apple."),
        ("take apple", 'You can see no "apple" here.'),
        ("take milk", "You find the jar shut."),
        ("open jar|drink jar", "You drink the milk."),
        ("open box|eat apple", "(first taking the apple) You eat the apple."),
        (
            "put hat in box",
            "(first taking the hat) (first opening the box) In the box you can see an apple. "
            "You put the hat in the box.",
        ),
        ("pull hat", "You pull the hat, to no effect."),
        ("go down|go up|x clock", "Stopped."),
        ("take hat with lamp", "You take the hat."),
        ("take hat from box", "You will not find the hat in the box."),
        ("take striped and hat", 'You need not concern yourself with "striped".'),
        ("hint", "No way on was found from here. Look around, or undo."),
        ("sing badly", 'You were understood as far as "sing". Try it in fewer words.'),
        ("wear hat|dress", "Wear what?"),
        ("tell amy toast", "Please."),
        ("put hat in box|put lamp in box", "(first taking the lamp) There is no more room in or on the box."),
        ("put jar in box|put box in jar", "(first taking the box) You cannot put the box inside itself."),
        ("put hat on|i", "You are wearing a hat."),
        ("wear hat|drop it", "(first taking off the hat) You put the hat down."),
        ("take table", "You cannot carry the table off."),
        ("take amy", "You think of what Amy would say, and leave it."),
        ("n", "You try the door. Locked."),
        (
            "unlock door with iron key",
            "(first taking the iron key) You cannot make the iron key fit the door.",
        ),
        ("take brass key|use it", "You unlock the door."),
        (
            "take brass|n",
            "(first unlocking the door) (first opening the door) Study A study. "
            "You can see a door here. Exits: south.",
        ),
        ("take brass|n|s|lock door", "(first closing the door) You lock the door."),
        ("w", "It is raining."),
        ("e", "You cannot go that way. Exits: north, down."),
        ("d|read note", "It is too dark to see."),
        (
            "take lamp|d|turn lamp on",
            "You switch the lamp on. Cellar A cellar. You can see a note here. Exits: up.",
        ),
        ("take lamp|switch on lamp|d|read note", "Back soon."),
        ("sit on table|d|u|stand", "You are as upright as things allow."),
        ("hide in wardrobe|close wardrobe|x clock", "It is too dark to see."),
        ("take brass|n|s|d|go to study|go back|x clock", "Stopped."),
        ("ask amy about the hat", "Yours?"),
        ("show hat to amy", "Yours?"),
        ("ask her about some hot bread", "Please."),
        ("amy, toast", "Please."),
        ("tell amy about ducks", "Hm, ducks."),
        ("give hat to amy", "(first taking the hat) You offer the hat to Amy, and are left holding it."),
        ("tell amy to go down", "You get a look from Amy, and nothing else."),
        ("ask table about hat", "You get nothing out of the table."),
        ("x rug", 'You need not concern yourself with "rug".'),
        ("take heavy key", "You take the iron key."),
        ("take brass lamp", 'You can see no "brass lamp" here.'),
        ("take key", "Which do you mean, the brass key or the iron key?"),
        ("take key|the iron one", "You take the iron key."),
        ("take key|2", "You take the iron key."),
        ("take key|both", "You take the brass key. You take the iron key."),
        ("take key|x clock", "Stopped."),
        ("put key in box|brass|i", "You are carrying nothing."),
        ("take brass key|take key", "You take the iron key."),
        ("take|hat", "You take the hat."),
        ("take hat|put hat|table", "You put the hat on the table."),
        ("take het", 'You can see no "het" here.'),
        ("put het on table|oops hat", "(first taking the hat) You put the hat on the table."),
        ("tkae hat|o take", "You take the hat."),
        ("oops hat", "There is no mistyped word to put right."),
        ("take all except keys, jar and box|i", "You are carrying a hat and a lamp."),
        ("take all from table|i", "You are carrying a hat and a lamp."),
        ("take hat, lamp|drop all but lamp", "You put the hat down."),
        ("take hat. wear it", "You take the hat. > wear it You put on the hat."),
        ("take hat and wear it then x clock|g", "Stopped."),
        ("take hat\nfrotz\ntake lamp|i", "You are carrying a hat."),
        ("take hat|undo|i", "You are carrying nothing."),
        ("z|i|z|score", "This game keeps no score. You have taken 2 turns."),
        ("take hat|restart|i", "You are carrying nothing."),
        ("把hat戴上", "(first taking the hat) You put on the hat."),
        ("拿除了key和jar和box以外的所有东西|i", "You are carrying a hat and a lamp."),
    ],
)
def test_the_standard_world_answers(lines, reply):
    assert Player()(*lines.split("|")) == reply


def test_the_room_is_described_after_the_steps_that_bring_it_into_sight():
    told = Player()("hide in wardrobe", "close wardrobe", "out")
    assert told.startswith("(first opening the wardrobe) You get out of the wardrobe. Hall")


def test_a_thing_is_there_only_if_its_condition_holds_at_the_start():
    text = HOUSE + 'cat = { in = "hall", if = "pets" }\ndog = { in = "hall", if = "not pets" }'
    told = Player("variables.pets = true\n" + text)("look")
    assert ("a cat" in told, "a dog" in told) == (True, False)


def test_a_games_own_verb_finds_the_one_thing_that_it_is_for():
    assert with_rules(['instead = "oil door"\nscore = 1'], 'verbs.oil = ""\n')("oil") == "[Score +1]"


@pytest.mark.parametrize("chinese", [False, True])
def test_every_verb_is_understood_and_has_a_reply(chinese):
    use_language("zh" if chinese else "en")
    for verb in VERBS.keys() - {"xyzzy", "go", "peer"}:
        for noun in ("hat", "amy", "me", "table") if "1" in VERBS[verb].english else ("",):
            second = "box" if " 2" in VERBS[verb].english.partition("|")[0] or verb in ("ask", "tell") else ""
            line = phrased(
                verb, noun, second or "box" * (verb in ("order", "ask for", "seek")), chinese=chinese
            )
            player = Player()
            assert player(line), line
            assert player.session.game.turns == 1 or verb == "order" or line == "help me", (
                line,
                player(line),
            )
    assert ACTIONS.keys() <= VERBS.keys()


def test_rules_run_before_instead_and_after():
    player = with_rules(
        [
            'before = "take"\ndo = "tries += 1"',
            'instead = "take hat"\nif = "tries < 2"\ntext = "Try [tries] at [noun]."',
            'after = "take/wear hat"\ntext = "At last."\nscore = 5',
            'each_turn = true\nif = "hat is held and turns > 2"\nonce = true\ntext = "It itches."',
        ],
        top="variables.tries = 0\n",
    )
    assert [player(line) for line in ("get hat", "get hat", "wear hat", "z", "score")] == [
        "Try 1 at hat.",
        "At last. [Score +5]",
        "At last. It itches.",
        "You wait. So does everything else.",
        "You have scored 5 out of 5, in 4 turns.",
    ]


@pytest.mark.parametrize(
    "line", ["oil door with milk", "grease the door", "use milk on door", "use milk", "rub milk into door"]
)
def test_a_puzzle_takes_any_phrasing(line):
    rule = 'instead = "oil door with milk"\ndo = "door is open; milk is gone"\ntext = "Open."'
    player = with_rules(
        [rule, 'instead = "smear milk into door"\ntry = "oil door with milk"'],
        'verbs = { oil = "grease", smear = "rub _ into _, smear _ into _" }\n',
    )
    assert player("open jar", "take milk", line).endswith("Open.")
    assert player("n").startswith("Study")


def test_a_word_that_a_rule_listens_for_needs_no_verb():
    assert with_rules(['instead = "say sesame"\ntext = "Click."\ndo = "door is open"'])("Sesame!") == "Click."


def test_it_passes_to_the_second_thing_when_the_first_is_gone():
    player = with_rules(['instead = "put hat in jar"\ndo = "hat is gone"'])
    assert player("put hat in jar", "open it") == "You open the jar."


def test_a_thing_that_is_elsewhere_is_not_dismissed_as_scenery():
    assert Player(HOUSE.replace("striped rug", "smell of apple"))("x apple") == 'You can see no "apple" here.'


def test_a_games_own_verb_wins():
    player = with_rules(['instead = "pluck"\ntext = "Twang."'], 'verbs.pluck = "take, score"\n')
    assert [player("take hat"), player("score"), player("get hat")] == [
        "Twang.",
        "Twang.",
        "You take the hat.",
    ]


def test_people_obey_and_follow_by_rule():
    player = with_rules(['who = "amy"\ninstead = "follow"\ndo = "amy is following"\ntext = "Coming."'])
    assert player("amy, follow me") == "Coming."
    assert "Amy follows you." in player("take brass", "n")


def test_a_replay_holds_each_line_as_it_was_completed(tmp_path):
    player = Player()
    player.session.record_to(path := tmp_path / "run.replay")
    player("take key", "iron", "wear het", "oops hat", "take hat. take key. d", "z")
    player.session.close()
    assert "wear hat" in path.read_text()
    list((replay := Replay(path)).steps())
    assert replay.game.snapshot() == player.session.game.snapshot()


def test_random_sentences_break_nothing_and_refusals_change_nothing():
    dice, named = (
        random.Random(1),
        "key|brass|box|jar|table|wardrobe|apple|milk|hat|lamp|amy|me|door|all|it|up|",
    )
    nouns = named.split("|")
    for _ in range(6):
        setup = Player().session.setup
        game = setup.start()
        for _ in range(150):
            verb, before = dice.choice([*ACTIONS, *ACTIONS, *VERBS]), game.snapshot()
            line = phrased(
                verb, dice.choice(nouns), dice.choice([*nouns, *[""] * 9]), chinese=dice.random() < 0.2
            )
            try:
                line = dice.choice(game.commands()) if dice.random() < 0.3 else line
                assert all(map(narrate, game.apply(line)))
            except Refused as refusal:
                assert (bool(narrate(refusal.event)), game.snapshot()) == (True, before)  # noqa: PT017
        assert setup.restore(game.snapshot()).view() == game.view()


@pytest.mark.parametrize(
    ("typed", "result", "score"),
    [
        ("w|take off cloak|put cloak on hook|e then s|read message", "won", 2),
        ("w|drop cloak|e|s|x message", "won", 1),
        ("s|jump|n|w|hang cloak|e|s|read message", "won", 2),
        ("s|e|n|w|hang cloak|e|s|read message", "lost", 1),
        ("s|read message|look|n|w|hang cloak|e|s|read message", "lost", 1),
    ],
)
def test_cloak_of_darkness(typed, result, score):
    game = AdventureSetup.choose(0, CLOAK).start()
    for line in typed.split("|"):
        game.apply(line)
    assert (game.outcome.result, game.view().score) == (result, score)


def test_a_transcript_holds_the_whole_game_and_replaces_no_other(home):
    for _ in range(2):
        run("adventure", CLOAK, "--plain", typed="w\ntranscript\nx hook\n")
    assert sorted(path.name for path in (home / "transcripts").iterdir()) == [
        "game-cloak-2.txt",
        "game-cloak.txt",
    ]
    text = (home / "transcripts" / "game-cloak.txt").read_text()
    assert text.startswith("You have come")
    assert "\n> w\nCloakroom\n" in text
    assert text.endswith("> x hook\nA small brass hook, screwed to the wall.\n")

import pytest

from fission.core.game import Refused
from fission.storage.setups import AdventureSetup
from fission.ui.common import adventure_words, i18n
from tests.support.adventures import VERBS, adventure_from, say, thing


def study(**keys):
    room = {
        "takable": thing("apple", LOOK="Red.") | thing("jack-knife") | thing("bag", capacity=1),
        "fixed": thing("oak door/door", OPEN={"text": "Open.", "needs": "KEY", "otherwise": "Locked."}),
        "exits": {"north": 2},
    }
    return adventure_from(room, {}, carried=thing("key"), **keys)


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        (["look"], "Room 1."),
        (["LOOK AROUND!"], "Room 1."),
        (["x apple"], "Red."),
        (["Inspect the apple, my..."], "Red."),
        (["ｌｏｏｋ　ａｐｐｌｅ"], "Red."),
        (["x apple", "take it"], "You take the apple."),
        (["x apple", "again"], "Red."),
        (["take jack knife"], "jack-knife"),
        (["pick up apple", "i"], "- Apple (1)"),
        (["open oak door"], "Open."),
        (["use key on door"], "Open."),
        (["use key"], "Open."),
        (["open the door with the key"], "Open."),
        (["drop key", "open door"], "Locked."),
        (["drop key", "undo", "open door"], "Open."),
        (["drop key", "look"], "The key lies here."),
        (["put key in bag"], "You put the key in the bag."),
        (["put apple"], "You take the apple."),
        (["put key in bag", "put apple into the bag"], "The bag is full."),
        (["put key in bag", "take bag", "open door"], "Open."),
        (["put key in bag", "take key from bag"], "You take the key."),
        (["put key in bag", "empty bag"], "The key lies here."),
        (["take all"], "You take the jack-knife. You cannot carry any more."),
        (["n"], "Room 2."),
        (["go to the north"], "Room 2."),
        (["south"], "cannot go that way"),
        (["opne door"], 'The verb "opne" is not known here. Did you mean open?'),
        (["open dor"], 'no "dor" here. Did you mean door?'),
        (["open"], "Name a thing"),
        (["apple"], "What do you want to do with the apple?"),
        (["open apple"], "does nothing to the apple"),
        (["help"], "This game's verbs: look, take, open"),
    ],
)
def test_what_a_new_player_would_type(lines, reply):
    assert reply in say(study(), *lines)


def test_a_games_own_words_win():
    room = {"characters": thing("man", HELP="He thanks you.", SAVE="Saved him.") | thing("hat", DROP="No!")}
    game = adventure_from(room, verbs=VERBS | {"HELP": [], "SAVE": [], "DROP": [], "LAST": ["HELP"]})
    assert [say(game, line) for line in ("help man", "save man", "drop hat")] == [
        "He thanks you.",
        "Saved him.",
        "No!",
    ]
    assert [game.aside(line) for line in ("save man", "save slot", "help")] == [None, "save", "help"]


def slovak():
    room = {
        "takable": thing("kľúč", POZRI="Hrdzavý.")
        | thing("sud", POZRI="Barrel.")
        | thing("súd", POZRI="Court."),
        "fixed": thing("dvere", OTVOR={"text": "Vyhral si!", "room": -1, "needs": "KĽÚČ"}),
    }
    commands = {"take": "VEZMI", "look": "POZRI", "words": {"undo": "späť", "all": ["všetko"]}}
    return adventure_from(
        room, verbs={"POZRI": ["PREZRI"], "VEZMI": [], "OTVOR": []}, more={"commands.json": commands}
    )


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("POZRI KĽÚČ", "Hrdzavý."),
        ("pozri kluc", "Hrdzavý."),
        ("x KLUC", "Hrdzavý."),
        ("pózri sud", "Barrel."),
        ("pozri SÚD", "Court."),
        ("pozri sůd", "there is no"),
    ],
)
def test_accents_are_forgiven_where_that_is_unambiguous(line, reply):
    assert reply in say(slovak(), line)


def test_built_in_words_can_be_renamed():
    assert say(slovak(), "vezmi kluc", "SPAT", "vezmi vsetko", "otvor dvere") == "Vyhral si!"


def test_the_built_in_words_are_understood_as_the_interface_translates_them():
    game = AdventureSetup.choose(0).start()
    game.apply("look lid")
    for english in adventure_words.BUILT_IN:
        i18n.use_language("zh")
        chinese = i18n._(english)
        assert chinese != english
        with pytest.raises(Refused) as refused:
            game.apply(
                f"{chinese}猫" if english not in ("north", "south", "east", "west", "up", "down") else chinese
            )
        assert refused.value.event.type != "unknown_verb", english

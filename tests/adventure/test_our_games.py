"""The laboratory, the clinic and the station."""

from functools import cache

import pytest

from fission.adventure.common.search import BUDGET
from fission.adventure.common.world import PLAYER
from fission.adventure.standard.game import StandardAdventure
from fission.adventure.standard.surroundings import Surroundings
from fission.authoring.checks import check
from fission.core.game import Loadout
from fission.files.folders import CONTENT
from fission.files.packs import Pack
from fission.modes.adventure.adventures import KIND, load_adventure
from fission.modes.adventure.descriptor import AdventureSetup
from fission.ui.text.narration import narrate
from tests.support.adventures import released_pack, say
from tests.support.players import follow_hints, play_out

GAMES = ["laboratory", "clinic", "station"]
#: Each passes through every room, and brings every thing into sight.
TOURS = {
    "laboratory": """x lid. pull handle. n. e. search coat. w. w. open drawer. take spoon. unscrew plug. e. d.
        put fuse in box. u. s. open pod. n. w. e. e. w. d. u. push button. take navigator. push door""",
    "clinic": """n. take pole. e. take net. say teatime. take tins. w. s. fish key out with net. n.
        unlock cabinet with key. open it. take all. s. s""",
    "station": """wind clock. take tin. w. open trunk. take umbrella. e. n. hook purse. s. insert coin.
        kick machine. take cake and water. leave""",
}
#: What the rooms' descriptions name, where each room is first reached in its tour.
NOUNS = {
    "Pod Four": "dark wardrobe lid hand nose box",
    "Pod Hall": "pods rows bulb dust twelve somebody chart wall knuckle panel label frost",
    "Corridor": "corridor tinsel pods kitchen lockers steps dark door reception button wall arms",
    "Locker Room": "locker coat peg corridor clothes note socks badge iou",
    "Staff Kitchen": "mugs row forest drawer fridge tape toaster corridor plug slots screw fuse",
    "Plant Room": "torch wall batteries roof fuse box steps label date",
    "Reception": "desk fern door sand navigator note book arrow bag comments",
    "Waiting Room": "chairs counter poster worms tank survivor surgery street bell door castle plaque key",
    "Surgery": "table cabinet book page kennels pole corner label",
    "Kennels": "cage surgery net door spaniel sack teeth card blanket",
    "Booking Hall": "bench machine clock platform road card initials cake water glass",
    "Lost Property": "shelves gloves label door trunk hall",
    "Platform": "rails rust edge something hall purse loop timetable wall line",
}
#: For each puzzle: its game, the step that solves it, a word of its answer, and other ways to ask.
PUZZLES = [
    (
        "laboratory",
        "x lid",
        "handle",
        "feel lid|search pod|feel around|look at the seal|touch the lid|摸盖子",
    ),
    ("laboratory", "pull handle", "clunk", "use handle|turn the lever|open lid|yank release"),
    ("laboratory", "search coat", "torch", "look in pocket|take coat|x pockets|wear the white coat|翻口袋"),
    (
        "laboratory",
        "unscrew plug",
        "thirteen-amp",
        "use spoon on plug|use spoon|open toaster with spoon|take the toaster apart|turn screw with teaspoon|"
        "take fuse|get fuse from plug|use spoon to open plug|pry plug open|remove screw|用勺子拧螺丝",
    ),
    (
        "laboratory",
        "put fuse in box",
        "lights come on",
        "replace fuse|fix fuse box|use fuse|insert fuse|"
        "replace blown fuse with new fuse|use fuse on box|装上保险丝",
    ),
    (
        "laboratory",
        "open pod",
        "nurse",
        "press button|wake sleeper|open pod 12|use panel|free the woman|按按钮",
    ),
    (
        "laboratory",
        "push button",
        "On three",
        "n|open door|amy, push button|ask amy to press the other button|"
        "press both buttons|push button with amy",
    ),
    (
        "clinic",
        "fish key out with net",
        "lunge",
        "take key|get key with net|use net|use net on tank|scoop up key|"
        "put net in water|use net to get key|用网拿钥匙",
    ),
    (
        "clinic",
        "say teatime",
        "ears",
        "dog, teatime|say teatime to major|shout tea time|tell dog teatime|说开饭",
    ),
    ("clinic", "say teatime", "loop", "use pole on dog|catch dog|move dog with pole|hit dog"),
    ("station", "wind clock", "fourteen", "wind up the clock|use clock|turn key|wind the clock up|上发条"),
    (
        "station",
        "hook purse",
        "third go",
        "take purse|get purse with umbrella|use umbrella|use umbrella on purse|"
        "reach for purse|fish purse out",
    ),
    (
        "station",
        "insert coin",
        "coin drops",
        "pay|buy cake|put coin in slot|use coin|use coin on machine|"
        "pay for cake|use machine|feed coin to machine",
    ),
    (
        "station",
        "kick machine",
        "whole row",
        "hit machine|shake machine|kick the dent|bang on glass|thump machine",
    ),
]


@cache
def world_of(name):
    return load_adventure(Pack.built_in(KIND, name))


def start(name, **flags):
    loadout = Loadout(100, 1, {}, flags) if flags else None
    return StandardAdventure(world_of(name), loadout)


def steps(name):
    return [step.strip() for step in TOURS[name].split(".")]


def twin(game):
    return StandardAdventure(game.world, game.loadout, game.snapshot())


def touring(name):
    """The game before each step."""
    game = start(name)
    for step in steps(name):
        yield game
        game.apply(step)


@pytest.mark.parametrize(
    ("name", "items"),
    [
        ("laboratory", {}),
        ("clinic", {"bandage": 2, "adrenaline": 1, "meat": 2}),
        ("station", {"radiated_cake": 2, "pure_water": 2, "meat": 1}),
    ],
)
def test_a_journey_gains_all_that_is_carried_out(name, items):
    game = start(name, amy_alive=1)
    game.apply(TOURS[name])
    assert (game.outcome.result, game.outcome.items, game.outcome.health) == ("won", items, 100)
    assert game.view().score == game.world.most_score


@pytest.mark.parametrize("name", GAMES)
def test_the_walkthrough_of_the_game_in_json_still_wins(name):
    game = start(name)
    for line in AdventureSetup(0, released_pack(name)).start().solve(BUDGET).walkthrough:
        game.apply(line)
    assert game.outcome.result == "ended"


@pytest.mark.parametrize("name", GAMES)
def test_it_is_sound_and_wholly_translated(name):
    found = check(str(CONTENT / KIND / name))
    assert (found.errors, found.warnings, found.summary["winnable"]) == ([], [], True)


@pytest.mark.parametrize("name", GAMES)
def test_the_hints_climb_and_lead_out(name):
    game, nudges = start(name), set()
    for command in play_out(start(name), follow_hints, limit=30)[0]:
        nudges.add(say(twin(game), "hint"))
        game.apply(command)
    assert len(nudges) >= 4


@pytest.mark.parametrize("name", GAMES)
def test_amy_has_an_answer_about_every_thing_in_sight(name):
    rooms = set()
    for game in touring(name):
        scene = Surroundings(game.world, game.state.now)
        if not scene.sees("amy"):
            continue
        rooms.add(scene.here)
        shrug = say(twin(game), "ask amy about zebras")
        for thing in scene.in_sight():
            for spelling in game.world.spellings(thing.name)[:2] if thing.id != PLAYER else ["me"]:
                answer = say(twin(game), f"ask amy about {spelling}")
                assert '"' in answer, thing.id
                assert answer != shrug, thing.id
    assert set(game.world.rooms) - rooms <= {"pod_four", "outside", "street", "road"}


@pytest.mark.parametrize("name", ["clinic", "station"])
def test_without_amy_nothing_speaks_of_her(name):
    game = start(name, amy_alive=0)
    assert say(game, "talk to amy") == say(game, "talk to bob").replace("bob", "amy")
    told = " ".join(map(narrate, [*game.opening, *game.apply(TOURS[name])]))
    assert ("Amy" in told, game.outcome.result) == (False, "won")


@pytest.mark.parametrize("name", GAMES)
def test_every_noun_of_a_room_can_be_examined(name):
    left = dict(NOUNS)
    for game in touring(name):
        for noun in left.pop(game.view().name, "").split():
            assert twin(game).apply(f"examine {noun}")[0].args.get("reason") != "examine", noun
    assert left.keys().isdisjoint(room.name for room in game.world.rooms.values())


@pytest.mark.parametrize(("name", "step", "answer", "lines"), PUZZLES)
def test_a_puzzle_yields_to_any_reasonable_phrasing(name, step, answer, lines):
    game = start(name)
    for line in steps(name)[: steps(name).index(step)]:
        game.apply(line)
    answers = {line: say(twin(game), line) for line in lines.split("|")}
    assert {line: told for line, told in answers.items() if answer not in told} == {}


def test_a_torch_left_below_does_not_bar_the_stairs():
    assert "Plant Room" in say(
        start("laboratory"), "x lid. pull handle. n. e. x pocket. w. d. drop torch. u", "d"
    )


def test_a_word_just_told_is_known_until_the_room_is_left():
    game = start("clinic")
    assert "can see no" in say(game, "x delivery")
    assert "need not concern" in say(game, "ring bell", "x delivery")
    assert "can see no" in say(game, "n", "x delivery")


def test_only_what_would_work_now_is_offered():
    game = start("station")
    game.apply("w. open trunk. take umbrella. e. n. take purse. s")
    assert {"pay machine with coin", "kick machine"} & set(game.commands()) == {"pay machine with coin"}
    game.apply("pay")
    assert {"pay machine with coin", "kick machine"} & set(game.commands()) == {"kick machine"}
    assert "whole row" in say(game, "kick it")


@pytest.mark.parametrize(
    ("name", "step", "lines", "answer"),
    [
        ("laboratory", "pull handle", "where is amy|why am i here", "nobody to put it to"),
        ("laboratory", "n", "get in pod four", "only just got out"),
        ("laboratory", "open drawer", "look for food|search for a way home", "no sign of that"),
        ("laboratory", "open drawer", "make toast", "nothing in the building"),
        ("laboratory", "d", "shine torch down stairs", "Fourteen"),
        ("laboratory", "push button", "what is your name|are you ok", "Bit peckish"),
        ("laboratory", "push button", "smile at amy|shake hands with amy", "dying of hunger"),
        ("laboratory", "push button", "give coat to amy", 'no "coat"'),
        ("laboratory", "take navigator", "open bag|take bag", "Packed for two"),
        ("laboratory", "push door", "let's go|follow arrow", "enormous quiet"),
        ("clinic", "n", "x glint", "under the castle"),
        ("clinic", "n", "wave at fish", "wave to Gerald"),
        ("clinic", "n", "take jar|open jar", "Not a crumb"),
        ("clinic", "n", "turn sign over", "Ting"),
        ("clinic", "take pole", "weigh myself|stand on scales", "Great Dane"),
        ("clinic", "take pole", "who is major", "told to stay"),
        ("clinic", "take pole", "bandage amy|inject myself", "needs treating"),
        ("clinic", "take net", "good boy", "tail speeds up"),
        ("clinic", "take net", "leave pole here", "pole down"),
        ("clinic", "take tins", "talk to dog|call major|major, follow me|say stay|play with dog", "It wags"),
        ("station", "wind clock", "what time is it|check the time|几点了", "Ten past four"),
        ("station", "wind clock", "x amy's forehead|x amy's hands|look at her face", "write in"),
        ("station", "wind clock", "what do i do|what should i do next", "hint"),
        ("station", "wind clock", "what am i carrying", "carrying nothing"),
        ("station", "wind clock", "list exits|map", "Exits"),
        ("station", "wind clock", "sit on bench. step off", "get off"),
        ("station", "hook purse", "look under platform", "four carriages"),
        ("station", "hook purse", "run away|go inside", "Booking Hall"),
        ("station", "hook purse", "drop umbrella. take it back", "take the umbrella"),
        ("station", "leave", "share cake with amy", "You hold it"),
        ("laboratory", "n", "get in pod", "It is taken"),
        ("laboratory", "open drawer", "x forest|stare at mold", "autumn"),
        ("laboratory", "open drawer", "take crumb|eat crumb", "wake your stomach"),
        ("laboratory", "put fuse in box", "x roof", "solar panels"),
        ("laboratory", "put fuse in box", "swap old fuse for new fuse", "lights come on"),
        ("laboratory", "push button", "introduce myself|say goodbye", "dying of hunger"),
        ("clinic", "n", "put hand in tank|move castle|reach into tank", "one finger"),
        ("clinic", "n", "look outside|look out", "nobody in it"),
        ("laboratory", "n", "wake her up", "wide awake"),
        ("laboratory", "open drawer", "search kitchen|explore the kitchen", "Mugs stand"),
        ("clinic", "take pole", "flip through book", "TEATIME"),
        ("clinic", "say teatime", "use net on dog|catch dog with net", "one ear"),
        ("station", "wind clock", "tip machine over|knock over machine", "It rocks"),
        ("clinic", "n", "wash hands", "occupied"),
        ("clinic", "take pole", "x dial|x needle", "breeds"),
        ("clinic", "say teatime", "push dog|pull dog", "second row of teeth"),
        ("clinic", "say teatime", "push dog with pole", "loop over its head"),
        ("clinic", "say teatime", "x tins", "shape of tins"),
        ("clinic", "say teatime", "drop pole and net. take them", "take the pole"),
        ("clinic", "say teatime", "give net to amy", "only do food"),
        ("clinic", "take net", "drop pole and net", "not carrying"),
        ("clinic", "e", "drop pole and net", 'no "net"'),
        ("clinic", "unlock cabinet with key", "use key", "size of dog"),
        ("station", "wind clock", "reach into machine", "seen an umbrella"),
        ("station", "wind clock", "x coin|insert coin|put coin in slot", "not a penny"),
        ("station", "wind clock", "ask amy for a coin", "haven't a penny"),
        ("station", "wind clock", "select cake|choose cake", "wants a coin"),
        ("station", "wind clock", "go to lost property office|go to office", "Shelves of gloves"),
        ("station", "open trunk", "go to platform", "rails run off"),
        ("station", "open trunk", "give glove to amy", "the other one"),
        ("station", "kick machine", "press button", "had your money"),
        ("station", "kick machine", "insert coin|get coin back", "no change"),
        ("station", "leave", "leave station|leave the building", "clock strikes"),
        ("laboratory", "x lid", "feel left|reach down", "steel handle"),
        ("laboratory", "x lid", "knock back", "delighted"),
        ("laboratory", "x lid", "remove wristband|tear wristband", "not to come off"),
        ("laboratory", "search coat", "x gown|wear gown", "several pieces"),
        ("laboratory", "search coat", "take iou|take note", "in the locker"),
        ("laboratory", "push button", "x gown|wear gown", "several pieces"),
        ("laboratory", "push button", "x lights|turn on lights", "your own work"),
        ("laboratory", "push button", "give clothes to amy", "shiver"),
        ("laboratory", "push door", "get down|get off", "upright"),
        ("laboratory", "push door", "leave note", "not carrying"),
        ("laboratory", "push door", "leave spoon", "spoon down"),
        ("laboratory", "push door", "amy, push button", "one button left"),
        ("clinic", "n", "sit on chair. climb down|sit on chair. get down", "get off"),
        ("clinic", "n", "climb on counter", "lean over"),
        ("clinic", "take pole", "weigh amy", "Beagle"),
        ("clinic", "say teatime", "it's teatime|teatime major", "ears go up"),
        ("clinic", "say teatime", "let dog out|let major go|walk dog", "one word"),
        ("clinic", "say teatime", "x concrete|x floor", "polished by a tail"),
        ("clinic", "take all", "eat chunks", "front of the dog"),
        ("station", "hook purse", "board train|catch train", "just not here"),
        ("station", "hook purse", "mind the gap", "never minded"),
        ("station", "hook purse", "read notice", "reduced service"),
        ("station", "kick machine", "unplug machine", "always did"),
        ("station", "leave", "x dent|x coil", "little deeper"),
    ],
)
def test_a_newcomer_gets_a_fitting_answer(name, step, lines, answer):
    game = start(name)
    for line in steps(name)[: steps(name).index(step)]:
        game.apply(line)
    answers = {line: say(twin(game), line) for line in lines.split("|")}
    assert {line: told for line, told in answers.items() if answer not in told} == {}

"""One suite for every mode. It plays the example of each descriptor, and some further setups."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from fission.core import codec
from fission.core.codec import digest
from fission.core.events import Refused
from fission.core.modes import Mode
from fission.modes.dungeon.descriptor import DungeonSetup
from fission.modes.registry import descriptor
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.modes.wasteland.setup import JourneySetup
from fission.ui.plain.modes import VOICES
from fission.ui.plain.voice import Voice
from fission.ui.screens.modes import PANELS
from fission.ui.screens.panel import Panel
from fission.ui.text.narration import WORDINGS, narrate
from tests.support.builders import refusal, refusals, rules_with
from tests.support.players import careful, play_out

ROOT = Path(__file__).parents[1]
WELL = ScriptSource.read(str(ROOT / "examples" / "well.txt"))
WALK = ScriptSource("walk", "Plot_Start:\namy joins\nbattle 1\ntravel\ntravel\nending there\n")

#: How to set each mode up from a seed, a seed that its player wins on, and that player.
MODES = {
    **{mode.value: (descriptor(mode).example, 0 if mode is Mode.DUNGEON else 1, careful) for mode in Mode},
    "well": (lambda seed: StorySetup(seed, WELL), 1, careful),
    "walk": (lambda seed: JourneySetup(seed, WALK, rules_with()), 1, careful),
    "mazes": (
        lambda seed: JourneySetup(
            seed, WALK, rules_with("easy", map={"mazes": 30, "scene_distance": [30, 40]})
        ),
        1,
        careful,
    ),
    "classic": (lambda seed: JourneySetup(seed, WELL, rules_with("classic")), 1, careful),
    "generated dungeon": (lambda seed: DungeonSetup.choose(seed, rooms=2), 1, careful),
}
NONSENSE = [
    "",
    " ",
    "xyzzy",
    "use",
    "use nothing",
    "choose 0",
    "choose 99",
    "choose ٪",
    "travel 1",
    "north north",
    "\x00",
]
ELSEWHERE = [
    "north",
    "south",
    "east",
    "west",
    "rest",
    "recover",
    "travel",
    "attack",
    "escape",
    "next",
    "choose 1",
    "use meat",
    "feed meat",
    "use iodophor",
    "force",
    "heal",
    "advance 100",
    "leave",
    "enter",
    "up",
    "left",
    "place",
    "retrieve",
    "buy meat",
]


@pytest.fixture(params=MODES)
def mode(request):
    return MODES[request.param]


def wander(game, seed, player, turns=110):
    """Commands that are half sense and half chance, each yielded before it is applied."""
    dice = random.Random(seed)
    for _ in range(turns):
        if game.outcome:
            return
        yield player(game) if dice.random() < 0.6 else dice.choice(game.commands())


def history(make, seed, player):
    game = make(seed).start()
    events = [list(game.opening), *(game.apply(command) for command in wander(game, seed, player))]
    return codec.dump([events, game.snapshot()])


def digests():
    return [digest(history(make, 5, player)) for make, _, player in MODES.values()]


def test_the_same_seed_and_commands_give_the_same_events_in_another_process():
    code = "from tests.test_conformance import digests; print(*digests())"
    environment = os.environ | {"PYTHONHASHSEED": "4242"}
    other = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, env=environment, capture_output=True, text=True, check=True
    )
    assert other.stdout.split() == digests()


def test_a_save_and_restore_after_each_command_changes_nothing(mode):
    make, _, player = mode
    setup = make(2)
    game, twin = setup.start(), setup.start()
    for command in wander(game, 2, player):
        twin = setup.restore(json.loads(json.dumps(twin.snapshot())))
        assert (twin.mode, twin.view(), twin.commands(), list(twin.opening)) == (
            game.mode,
            game.view(),
            game.commands(),
            [],
        )
        assert twin.apply(command) == game.apply(command)
        assert (twin.snapshot(), twin.outcome) == (game.snapshot(), game.outcome)
        assert twin.fingerprint() == game.fingerprint()


def test_what_is_not_listed_is_refused_and_refusals_are_harmless(mode):
    make, _, player = mode
    game = make(3).start()
    for command in wander(game, 3, player, turns=60):
        others = {*NONSENSE, *(ELSEWHERE if game.mode is not Mode.ADVENTURE else ())}
        assert all(refusals(game, others - set(game.commands())))
        game.apply(command)


def test_a_walkthrough_wins_and_then_nothing_is_accepted(mode):
    make, seed, player = mode
    game = make(seed).start()
    commands, _ = play_out(game, player)
    assert game.outcome.result != "lost"
    assert game.commands() == []
    assert refusal(game, commands[-1]) == "game_over"


@pytest.mark.parametrize("seed", range(4))
def test_random_play_never_crashes_and_all_of_it_has_words(mode, seed):
    game, dice = mode[0](seed).start(), random.Random(seed)
    for _ in range(400):
        if game.outcome:
            break
        listed, free = game.commands(), game.mode is Mode.ADVENTURE  # which lists only examples
        command = dice.choice(listed if dice.random() < 0.8 else NONSENSE + ELSEWHERE)
        try:
            events, accepted = game.apply(command), True
        except Refused as refused:
            events, accepted = [refused.event], False
        assert accepted == (command in listed) or (accepted and free)
        assert all(narrate(happened) for happened in events)
        codec.encode(game.view())


def test_the_fingerprint_follows_the_game(mode):
    make, _, player = mode
    game = make(2).start()
    prints = []
    for command in wander(game, 2, player, turns=40):
        game.apply(command)
        prints.append(digest(game.fingerprint()))
    assert len(set(prints)) > max(1, len(prints) // 4)


@pytest.mark.parametrize("each", Mode)
def test_every_front_end_has_every_mode(each):
    assert descriptor(each).setup.MODE is descriptor(each).example(1).start().MODE is each
    assert issubclass(PANELS[each], Panel)
    assert issubclass(VOICES[each], Voice)
    assert WORDINGS[each].name

import json
import signal
import subprocess

import pytest

from fission.core import codec
from fission.files.folders import save_files
from fission.modes.wasteland.setup import journey_setup
from fission.session.session import open_save
from fission.ui.text.narration import WORDINGS
from tests.support.players import careful
from tests.support.program import run, started, turns

ON_THE_MAP = "Plot_Start:\ntravel\n"


def start(*args):
    return started("play", *args, stdin=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=1)


def test_a_program_plays_a_journey_line_by_line():
    twin = journey_setup(1, "easy").start()
    with start("--json", "--seed", "1", "--rules", "easy") as game:
        while not (turn := json.loads(game.stdout.readline()))["outcome"]:
            assert turn["accepted"]
            view = WORDINGS[twin.mode].translate_view(twin.view())
            if twin.mode.value == "story":
                assert len(turn["view"].pop("prices")) == len(view.choices)
                assert [each["id"] for each in turn["view"].pop("offered_notes", [])] == (view.offer or [])
                turn["view"].pop("held_notes", None)
            assert (turn["mode"], turn["view"]) == (twin.mode.value, codec.dump(view))
            twin.apply(command := careful(twin))
            print(command, file=game.stdin)
        assert turn["outcome"] == {"result": "won", "ending": twin.outcome.ending}
        assert game.wait(60) == 0


def as_released(turn):
    """What a program sends that knows only the commands, fields and items of release 0.1.0."""
    view, commands = turn["view"], turn["commands"]
    if turn["mode"] != "wasteland":
        wanted = ["choose 1", "next", "skip", "leave", "attack", "advance 600000"]
        if turn["mode"] == "story":
            wanted[:0] = [f"choose {n}" for n, text in enumerate(view["choices"], 1) if "Go down" not in text]
    elif battle := view["battle"]:
        x, y = battle["position"]
        tx, ty = min((each["position"] for each in battle["monsters"]), default=(x, y))
        ways = {"east": tx > x, "west": tx < x, "south": ty > y, "north": ty < y}
        wanted = ["use bandage"] * (view["hp"] < 30) + ["escape"] * (view["hp"] < 60)
        wanted += ["attack", *(way for way in ways if ways[way]), "escape", *ways]
    else:
        foods = ("meat", "radiated_meat", "radiated_cake")
        wanted = [f"use {food}" for food in foods if view["hunger"] >= 70]
        wanted += ["rest"] * (view["hp"] < 60 and view["hunger"] < 90) + ["travel", "rest"]
    return next((each for each in wanted if each in commands), commands[0])


def test_a_program_that_knows_only_the_released_commands_finishes_on_easy():
    with start("--json", "--seed", "2", "--rules", "easy") as game:
        for _ in range(5000):
            if (turn := json.loads(game.stdout.readline()))["outcome"]:
                break
            print(as_released(turn), file=game.stdin)
    assert turn["outcome"]["result"] == "won"


def test_the_shape_of_a_turn(write):
    [turn] = turns("play", "--seed", 1, "--story", write("a.txt", "Plot_Start:\namy joins\nbattle 1"))
    view = turn["view"]
    assert set(turn) == {"mode", "accepted", "events", "commands", "view", "outcome"}
    assert set(view) >= {
        "hp",
        "sp",
        "hunger",
        "attack",
        "minutes",
        "position",
        "target",
        "bag",
        "tiles",
        "origin",
    }
    assert view["amy"] == {"hunger": 0, "alive": True, "hours_left": None}
    assert set(view["battle"]) >= {"position", "commands_left", "monsters"}
    assert set(view["battle"]["monsters"][0]) >= {"position", "hp", "intent"}
    assert view["tiles"][-view["origin"][1]][-view["origin"][0]] in ("tracks", "searched")


def test_every_line_gets_one_answer(write):
    typed = "\nfly\n" + "x" * 5000 + "\nsave ../x\nsave My Camp\nrest\nquit\nrest\n"
    answers = turns("play", "--seed", 1, "--story", write("a.txt", ON_THE_MAP), typed=typed)[1:]
    assert [(turn["accepted"], turn["events"][0]["type"]) for turn in answers] == [
        *[(False, "unknown_command")] * 2,
        (False, "command_too_long"),
        (False, "bad_save_name"),
        (True, "saved"),
        (True, "rested"),
        (True, "quit"),
    ]
    assert turns("play", "--load", "My Camp")[0]["view"] == answers[0]["view"]
    assert turns("play", "--load", "autosave")[0]["view"] == answers[-1]["view"]


def test_a_replay_prints_the_same_turns(tmp_path):
    played = turns("play", "--seed", 3, "--record", tmp_path / "run", typed="next\n" * 3)
    assert turns("replay", tmp_path / "run") == played
    assert turns("replay", tmp_path / "run", "--verify") == [
        {"verified": True, "errors": [], "commands": 3, "seed": 3, "outcome": None}
    ]
    (tmp_path / "run").write_text("{}")
    result = run("replay", tmp_path / "run", "--verify", "--json")
    assert (result.returncode, json.loads(result.stdout)["verified"]) == (1, False)


@pytest.mark.parametrize("form", ["--json", "--plain"])
@pytest.mark.parametrize("way", ["input ends", "pipe closes", signal.SIGINT, signal.SIGHUP])
def test_however_it_is_left_the_game_is_saved_and_quiet(write, form, way):
    with start(form, "--story", write("a.txt", ON_THE_MAP)) as game:
        print("rest", file=game.stdin)
        assert any("You rest" in line for line in game.stdout)
        if way == "input ends":
            game.stdin.close()
        elif way == "pipe closes":
            game.stdout.close()
            print("scan", file=game.stdin)
        else:
            game.send_signal(way)
        assert (game.wait(60), game.stderr.read()) == (0, "")
    assert open_save(save_files()[0]).game.view().minutes == 570


def test_a_game_that_is_killed_while_it_saves_leaves_a_whole_save():
    for saves in range(1, 6):
        with start("--json") as game:
            game.stdin.write("save camp\n" * 200)
            for _ in range(1 + saves):
                game.stdout.readline()
            game.kill()
        assert open_save(save_files()[0]).game.view().text == "Cold Start"

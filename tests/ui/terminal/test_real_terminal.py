"""The real program, in a pseudo-terminal."""

import re
import signal
import sys

import pytest

from fission.balance.habits import Style
from fission.balance.player import Player
from fission.campaign.journey import Journey
from fission.core.modes import Mode
from fission.core.streams import Stream
from fission.files.folders import save_files
from fission.modes.wasteland.setup import journey_setup
from fission.session.session import Session, open_save
from fission.session.settings import SettingsFile
from fission.ui.controls.actions import Action
from fission.ui.controls.keys import ACTIONS
from fission.ui.present.wasteland.presenter import MapPresenter
from fission.ui.text.narration import closing_of
from fission.wasteland.tactics.orders import allowed
from tests.support.builders import EMPTY
from tests.support.players import careful
from tests.support.program import Terminal, run
from tests.support.screens import Screen

ON_THE_MAP = "Plot_Start:\ntravel\n"
#: The ways round the modes that run on a clock.
ROUND = ["Work the windlass", "Put the lights out"]
LEFT_THE_ALTERNATE_SCREEN = b"\x1b[?1049l"


def keys_for(screen, player, content):
    """The keys for a careless player's next command. It walks by hand, so that no key depends on timing."""
    journey = screen.session.game
    if journey.mode is Mode.ADVENTURE:
        return careful(journey) + "\r" if journey.active.outcome is None else "\r"
    if journey.mode is Mode.STORY:
        if journey.view().offer:
            return "1\r"
        avoided = [n for n, text in enumerate(journey.view().choices, 1) if text.startswith("Go down into")]
        return str(avoided[0] + 1) if avoided else careful(journey, ROUND).partition(" ")[2] or "\r"
    command, road = player.move(journey), journey.wasteland
    verb, _, item = command.partition(" ")
    if verb == "travel":
        twin = Journey.restore(content, screen.session.setup.seed, journey.snapshot())
        verb = twin.apply("toward")[0].args.get("direction", "rest")
    if road.state.fight and item and verb in ("use", "feed"):
        return "f" * (verb == "feed") + str(road.rules.items[item].key)
    if road.state.fight and verb != "escape":
        orders = [each.command for each in allowed(road.battles.field())]
        return "\t" * next(n for n, each in enumerate(orders, 1) if each.startswith(command)) + "\r"
    if item:
        (presenter := MapPresenter(screen.session)).act("bag")
        listed = [row.id for row in presenter.view().bag.open.items]
        return "b" + "s" * listed.index(item) + ("f" if verb == "feed" else "\r")
    return ACTIONS[Action(verb)][0]


def type_keys(screen, keys):
    """Draw once after each key, as the terminal does, and return the last screen."""
    for key in keys:
        screen.shell.press({"\r": "enter", "\t": "tab"}.get(key, key))
        shown = screen.text
    return shown


def keys_of_a_journey(seed):
    """They are tried on the pages, without a terminal."""
    screen, keys = Screen(), ""
    session = Session.new(journey_setup(seed, "easy"))
    session.autosaves = False
    screen.play(session).shell.draw(screen.size)
    player = Player(session.game.wasteland.rules, Style("careless"), Stream(1))
    content = session.setup.content()
    while not session.game.outcome:
        assert len(keys) < 20_000, screen.text
        more = keys_for(screen, player, content)
        shown = type_keys(screen, more)
        for question, key in (("Waste it?", "y"), ("Esc close", "b"), ("Enter go on", "\r")):
            if question in shown and (key != "\r" or ("Esc menu" not in shown and "─ The Lab" in shown)):
                more, shown = more + key, type_keys(screen, key)
        keys += more
    return keys, session.game


def test_from_the_title_screen_to_an_ending(tmp_path):
    settings = SettingsFile()
    settings.values.text_speed, settings.values.animations = "instant", False
    settings.store()
    tries = ((seed, *keys_of_a_journey(seed)) for seed in range(3, 8))
    seed, keys, journey = next(each for each in tries if each[2].outcome.result == "won")
    with Terminal("--seed", seed, "--record", tmp_path / "run") as terminal:
        terminal.wait_for("New journey")
        terminal.send("\rsaw\r")
        terminal.wait_for("Cold Start")
        for start in range(0, len(keys), 40):
            terminal.send(keys[start : start + 40])
            terminal.read()
        closing = terminal.wait_for("Title screen")
        assert (ending := closing_of(journey).headline) in closing
        assert f"{journey.record().distance} km" in closing
        terminal.send("qq")
        assert terminal.finish() == 0
    assert ending in run("replay", tmp_path / "run", "--verify").stdout


@pytest.mark.parametrize("way", ["q", "\x03", signal.SIGTERM, signal.SIGINT, signal.SIGHUP, "closed"])
def test_however_it_is_left_the_game_is_saved_and_the_terminal_restored(write, way):
    with Terminal("play", "--seed", 1, "--story", write("a.txt", ON_THE_MAP)) as terminal:
        terminal.wait_for("t travel")
        terminal.send("r")
        terminal.wait_for("09:30")
        if way == "closed":
            terminal.hang_up()
            assert terminal.process.wait(60) == 0
        else:
            (terminal.send if isinstance(way, str) else terminal.process.send_signal)(way)
            assert terminal.finish() == 0
            assert terminal.modes() == terminal.modes_before
            assert b"Saved." in terminal.output.partition(LEFT_THE_ALTERNATE_SCREEN)[2]
    assert open_save(save_files()[0]).game.view().minutes == 570


BUSY = """
import asyncio, signal
from fission.cli import main
from fission.ui.screens.shell import Shell
def press(shell, key):
    for _ in range(20_000):
        asyncio.get_running_loop().call_soon_threadsafe(int)
    signal.raise_signal(signal.SIGTERM)
Shell.press = press
main()
"""


def test_a_signal_is_heard_amid_a_flood_of_input():
    with Terminal(command=[sys.executable, "-c", BUSY]) as terminal:
        terminal.wait_for("New journey")
        terminal.send("x")
        assert terminal.finish() == 0


def test_resizing_other_layouts_travel_and_the_mouse(write):
    empty = write(
        "a.toml", 'base = "normal"\n[map]\n' + "\n".join(f"{k} = {v}".lower() for k, v in EMPTY.items())
    )
    with Terminal(
        "play", "--seed", 1, "--rules", empty, "--story", write("a.txt", ON_THE_MAP + 'NULL "There."')
    ) as terminal:
        terminal.wait_for("Navigator")
        for size, shows in (((2, 2), "Th"), ((40, 10), "too small"), ((200, 60), "Navigator")):
            terminal.resize(*size)
            terminal.wait_for(shows)
        terminal.send("цｓ\x1b[A")
        terminal.wait_for("10:30")
        row, text = next((y, text) for y, text in enumerate(terminal.screen.display, 1) if "Bandage" in text)
        terminal.send("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m".format(text.index("Bandage") + 1, row))
        terminal.wait_for("Waste it?")
        terminal.send("y")
        terminal.wait_for("You tie on a bandage")
        terminal.send("t")
        assert "There." in terminal.wait_for("There.")


def test_markup_and_escape_sequences_are_shown_as_plain_text(write):
    script = write("a.txt", 'Plot_Start:\n[/ "[laughs] [/] <b> \x1b]0;owned\x07\x1b[2J 你好 end"')
    with Terminal("story", script) as terminal:
        assert "[laughs] [/] <b> ]0;owned[2J 你好 end" in terminal.wait_for("end")
        assert b"\x1b]0;owned" not in terminal.output


def test_no_color_and_ascii(write):
    with Terminal(
        "play", "--seed", 1, "--ascii", "--story", write("a.txt", ON_THE_MAP), NO_COLOR="1"
    ) as terminal:
        assert terminal.wait_for("q quit").isascii()
        styles = {
            code for codes in re.findall(rb"\x1b\[([\d;]*)m", terminal.output) for code in codes.split(b";")
        }
        assert styles <= {b"", b"0", b"1", b"7", b"39", b"49"}


def test_a_circle_in_the_script_stops_the_game_with_its_label(write):
    with Terminal("story", write("a.txt", 'Plot_Start:\nmiddle "Hi."\nlabel round\njump round')) as terminal:
        terminal.wait_for("Hi.")
        terminal.send("\r")
        assert terminal.finish() == 1
        assert b"a.txt:3: the story jumps in a circle at the label round" in terminal.output


def test_a_replay_is_shown(write, tmp_path):
    run(
        "play",
        "--seed",
        1,
        "--story",
        write("a.txt", ON_THE_MAP),
        "--record",
        tmp_path / "run",
        typed="rest\nrest\n",
    )
    saves = save_files()
    with Terminal("replay", tmp_path / "run") as terminal:
        assert "10:00" in terminal.wait_for("End of the replay")
        terminal.send("q")
        assert terminal.finish() == 0
    assert save_files() == saves

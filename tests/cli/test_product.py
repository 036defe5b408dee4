"""What holds for the program as a whole."""

import subprocess
import sys

import click
import pytest

from fission.cli.app import app
from fission.files.folders import save_files
from fission.session.session import open_save
from tests.support.program import Terminal, run, turns

#: The real program, with a fault that strikes in the middle of the third rest.
FAULTY = """
from fission.cli import main
from fission.wasteland.actions import Actions
rest = Actions.rest
Actions.rest = lambda self: rest(self) and 1 // (self.state.minutes - 630) * []
main()
"""


def commands(group=app):
    for command in group.commands.values():
        yield command
        yield from commands(command) if isinstance(command, click.Group) else ()


def test_every_command_has_an_example():
    assert [each.name for each in commands() if not (each.epilog or "").startswith("Example: fission")] == []


def test_shell_completion(monkeypatch):
    for name, value in {
        "_FISSION_COMPLETE": "bash_complete",
        "COMP_WORDS": "fission cave co",
        "COMP_CWORD": "2",
    }.items():
        monkeypatch.setenv(name, value)
    assert run().stdout == "plain,contest\n"


@pytest.mark.parametrize(
    "args",
    ["--help", "play --plain", "story journey --json", "dungeon", "adventure", "cave play", "siege --json"],
)
def test_help_and_the_line_modes_import_neither_textual_nor_pygame(args):
    command = [sys.executable, "-X", "importtime", "-m", "fission", *args.split()]
    done = subprocess.run(command, input="\n", capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in imported
    assert not {"textual", "pygame", "numpy"} & imported


def test_an_unexpected_error_saves_the_game_restores_the_terminal_and_leaves_a_replay(write, home):
    script = write("a.txt", "Plot_Start:\ntravel")
    with Terminal("play", "--seed", 1, "--story", script, command=[sys.executable, "-c", FAULTY]) as terminal:
        terminal.wait_for("t travel")
        terminal.send("rrr")
        assert terminal.finish() == 1
        assert terminal.modes() == terminal.modes_before
    assert b"A report is in" in terminal.output
    assert b"Traceback" not in terminal.output
    assert open_save(save_files()[0]).game.view().minutes == 600
    [report] = (home / "crashes").glob("*.txt")
    assert "ZeroDivisionError" in report.read_text()
    assert report.read_text().endswith('{"command":"rest"}\n' * 3)
    assert run("replay", report.with_suffix(".replay"), "--plain").stdout.count("You rest") == 3


def test_a_save_opens_in_either_language():
    turns("play", "--seed", 10, "--lang", "zh", typed="next\nsave one\n")
    assert "宣传册" in run("play", "--load", "one", "--lang", "zh").stdout
    assert "The brochure" in run("play", "--load", "one", "--lang", "en").stdout

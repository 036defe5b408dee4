import json
import subprocess
import sys

import pytest

from fission import __version__
from tests.support.program import Terminal, run, turns


@pytest.mark.parametrize(
    "args",
    [
        ["fly"],
        ["play", "--seed", "x"],
        ["play", "--lang", "fr"],
        ["play", "--plain", "--json"],
        ["story"],
        ["--json", "play"],
    ],
)
def test_a_wrong_call_exits_with_2(args):
    result = run(*args)
    assert (result.returncode, result.stdout) == (2, "")


@pytest.mark.parametrize("command", [["story"], ["play", "--story"], ["check"]])
def test_a_bad_script_exits_with_1_and_names_its_line(write, command):
    result = run(*command, script := write("a.txt", 'Plot_Start:\n\nAmy "oops'))
    assert (result.returncode, result.stderr) == (
        1,
        f'{script}:3: the quote is never closed; end the text with "\n',
    )


@pytest.mark.parametrize(
    "command",
    [["story"], ["check"], ["replay"], ["play", "--load"], ["play", "--rules"], ["play", "--record"]],
)
def test_a_folder_is_not_a_file(tmp_path, command):
    result = run(*command, tmp_path)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert result.stderr.startswith(f"{tmp_path}: ")


def test_check_prints_one_object(write):
    result = run("check", script := write("a.txt", "Plot_Start:\njump away"), "--json")
    errors = [{"file": script, "line": 2, "message": "there is no label away; add the line: label away"}]
    assert (result.returncode, json.loads(result.stdout)) == (
        1,
        {
            "kind": "story",
            "errors": errors,
            "warnings": [],
            "summary": {"lines": 0, "words": 0, "endings": []},
        },
    )


def test_a_printed_rules_file_plays(write):
    edited = run("rules", "classic").stdout.replace("attack = 15", "attack = 16")
    [turn] = turns(
        "play",
        "--seed",
        1,
        "--rules",
        write("a.toml", edited),
        "--story",
        write("a.txt", "Plot_Start:\ntravel"),
    )
    assert turn["view"]["attack"] == 16


def test_a_missing_image_warns_and_the_story_goes_on(write):
    result = run("story", write("a.txt", 'image a "a.png" size 1 1\nPlot_Start:\nshow a at 0 0\nNULL "On."'))
    assert "a.txt:1: a.png was not found" in result.stderr
    assert (result.returncode, result.stdout.splitlines()[-1]) == (0, "On.")


def test_text_survives_a_terminal_without_unicode(write):
    script = write("a.txt", 'Plot_Start:\nA "你好"')
    with Terminal("story", script, "--plain", PYTHONIOENCODING="ascii") as terminal:
        terminal.wait_for("A: ??")
        terminal.send("\r")
        assert terminal.finish() == 0


def test_without_a_terminal_the_bare_command_plays_in_plain_mode():
    assert "Cold Start" in run().stdout
    assert run("--version").stdout == f"fission {__version__}\n"


@pytest.mark.parametrize("args", [["--help"], ["play", "--json"], ["play", "--plain"]])
def test_help_and_the_line_modes_do_not_import_textual(args):
    command = [sys.executable, "-X", "importtime", "-m", "fission", *args]
    imports = subprocess.run(command, input="", capture_output=True, text=True, check=True).stderr
    assert "fission.cli" in imports
    assert "textual" not in imports

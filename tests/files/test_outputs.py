"""An output that a user names is written through a link or a pipe, and never put in its place."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from fission.files import writing
from fission.files.writing import previous_copy, write_atomically, write_output
from fission.modes.cave.descriptor import CaveSetup
from fission.session.session import Session
from tests.support.builders import problems_of
from tests.support.program import run

WELL = Path(__file__).parents[2] / "examples" / "well.txt"
OUTPUTS = {
    "graph": (["check", WELL, "--graph"], b"<svg"),
    "record": (["cave", "play", "--seed", 1, "--record"], b"fission-replay"),
    "record of a bot": (
        ["cave", "run", "thread", "--size", "small", "--seed", 1, "--record"],
        b"fission-replay",
    ),
    "log": (["cave", "run", "BOT", "--size", "small", "--seed", 1, "--log"], b"hello"),
}


@pytest.fixture(params=OUTPUTS)
def output(request, write):
    command, expected = OUTPUTS[request.param]
    bot = write("bot.py", 'def explore(cave):\n    print("hello")\n    cave.leave()\n')
    return [bot if word == "BOT" else word for word in command], expected


def test_a_pipe_is_written_through(output, tmp_path):
    os.mkfifo(pipe := tmp_path / "out.svg")
    with ThreadPoolExecutor() as pool:
        heard = pool.submit(pipe.read_bytes)
        result = run(*output[0], pipe)
        if result.returncode:
            pipe.write_bytes(b"")
    assert (result.returncode, output[1] in heard.result(), pipe.is_fifo()) == (0, True, True)


def test_a_link_is_written_through(output, tmp_path):
    (link := tmp_path / "out.svg").symlink_to(target := tmp_path / "target")
    assert run(*output[0], link).returncode == 0
    assert (link.is_symlink(), output[1] in target.read_bytes()) == (True, True)


def test_a_pipe_that_nobody_reads_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "_READER_SECONDS", 0.05)
    os.mkfifo(pipe := tmp_path / "pipe")
    session = Session.new(CaveSetup(1))
    for attempt in (session.record_to, lambda path: write_output(path, b"x")):
        assert problems_of(attempt, pipe) == [(None, "nothing is reading this pipe; start its reader first")]
    assert pipe.is_fifo()


def test_a_file_with_two_names_keeps_both(write, tmp_path):
    (twin := tmp_path / "twin").hardlink_to(first := Path(write("first", "old")))
    write_output(first, b"new")
    assert twin.read_text() == "new"


def test_a_file_that_we_keep_stays_a_link_and_stays_private(write, tmp_path):
    (target := Path(write("dotfiles/settings.json", "old"))).chmod(0o600)
    (link := tmp_path / "settings.json").symlink_to(target)
    write_atomically(link, b"new")
    assert (link.is_symlink(), target.read_text(), target.stat().st_mode & 0o777) == (True, "new", 0o600)
    assert previous_copy(link).stat().st_mode & 0o777 == 0o600


def test_a_file_that_we_keep_never_replaces_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "progress.json")
    assert "not an ordinary file" in problems_of(write_atomically, pipe, b"x")[0][1]
    assert pipe.is_fifo()

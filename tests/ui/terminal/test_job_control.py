"""What a shell may do to the real program: redirect it, suspend it and bring it back."""

import signal

import psutil
import pytest

from fission.files.folders import save_files
from fission.session.session import open_save
from tests.support.program import FISSION, Terminal, until

ON_THE_MAP = "Plot_Start:\ntravel\n"


def test_it_shows_with_standard_error_sent_to_a_log(tmp_path):
    with Terminal(command=["sh", "-c", 'exec "$@" 2>log', "sh", *FISSION], cwd=tmp_path) as terminal:
        terminal.wait_for("New journey")
        terminal.send("q")
        assert terminal.finish() == 0
    assert "\x1b" not in (tmp_path / "log").read_text()


def test_the_kitty_protocol_is_not_asked_for_and_a_long_word_arrives_whole(monkeypatch):
    monkeypatch.delenv("TEXTUAL_DISABLE_KITTY_KEY", raising=False)
    with Terminal("adventure", command=FISSION) as terminal:
        terminal.wait_for("Esc")
        terminal.send("检查一下那个冷冻舱")
        terminal.wait_until(lambda screen: b"\xe8\x88\xb1" in terminal.output)
        assert b"\x1b[>" not in terminal.output


@pytest.mark.parametrize("way", ["\x1a", signal.SIGTSTP, signal.SIGSTOP])
def test_it_suspends_and_repaints(write, way):
    with Terminal("play", "--seed", 1, "--story", write("a.txt", ON_THE_MAP)) as terminal:
        terminal.wait_for("t travel")
        terminal.send("r")
        terminal.wait_for("09:30")
        (terminal.send if isinstance(way, str) else terminal.process.send_signal)(way)
        until(lambda: terminal.read() or psutil.Process(terminal.process.pid).status() == "stopped")
        assert (terminal.modes() == terminal.modes_before) == (way != signal.SIGSTOP)
        if way == "\x1a":
            assert open_save(save_files()[0]).game.view().minutes == 570

        terminal.read()
        terminal.screen.reset()
        terminal.process.send_signal(signal.SIGCONT)
        terminal.wait_until(lambda screen: "09:30" in screen and "t travel" in screen)
        terminal.send("r")
        terminal.wait_for("10:00")
        terminal.send("q")
        assert terminal.finish() == 0
        assert terminal.modes() == terminal.modes_before

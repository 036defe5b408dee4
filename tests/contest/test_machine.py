"""A fault of the machine stops a contest, and is never an entrant's."""

import errno
import os
import sys
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from fission.contest import cores, guard, machine
from fission.contest.bots import Bot
from fission.contest.guard import Limits
from fission.contest.runner import run_bot
from fission.core.problems import BadInput
from fission.modes.cave.descriptor import CaveSetup
from fission.modes.cave.mines import CavePlan
from tests.support.contest import LEAVES

SETUP = CaveSetup(1, CavePlan("small"))
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a process choose its core")


def fault_of(name, limits=Limits()):  # noqa: B008
    return run_bot(Bot.named(name, None), SETUP, limits).result.fault


@pytest.mark.parametrize(
    ("entry", "program", "script", "told"),
    [
        ("a.cpp", "c++", "echo 'c++: fatal error: cannot execute cc1plus'; exit 1", "cannot execute cc1plus"),
        ("a.cpp", "c++", "echo '<entry>:1:10: fatal error: new: No such file'; exit 1", "does not work here"),
        ("a.cpp", "c++", "grep -q oops && kill -9 $$", "its compiler was killed"),
        (
            "a.java",
            "javac",
            "echo 'Error occurred during initialization of VM'; exit 1",
            "initialization of VM",
        ),
        ("a.jar", "java", "echo 'Error: could not open jvm.cfg' >&2; exit 1", "could not open jvm.cfg"),
        ("a.js", "node", '[ "$1" = --version ] && echo v24.1.0', "does not work here"),
    ],
)
def test_a_tool_that_does_not_work(hand_in, monkeypatch, entry, program, script, told):
    hand_in({entry: "oops", "bin/java": "#!/bin/sh", f"bin/{program}": f"#!/bin/sh\n{script}"})
    for each in Path("bin").iterdir():
        each.chmod(0o755)
    monkeypatch.delenv("CXX", raising=False)
    monkeypatch.setenv("PATH", f"{Path('bin').absolute()}{os.pathsep}{os.environ['PATH']}")
    with pytest.raises(BadInput, match=told):
        fault_of(entry)


@pytest.mark.parametrize("wrap", [["no-such-wrapper"], ["false"]])
@pytest.mark.parametrize("bot", ["thread", "sh a.sh"])
def test_a_wrapper_that_does_not_work(hand_in, bot, wrap):
    hand_in({"a.sh": "echo leave"})
    with pytest.raises(BadInput, match=wrap[0]):
        fault_of(bot, Limits(wrap=wrap))


def test_a_missing_language_is_the_machines_fault_and_a_path_of_the_entrants_own_is_not(hand_in):
    hand_in({"a": "#!/usr/bin/env lua0.1\n", "b": "#!/home/nobody/bin/mine\n"})
    with pytest.raises(BadInput, match=r"this bot needs lua0\.1"):
        fault_of("a")
    assert fault_of("b").startswith("it could not be started")


@pytest.mark.parametrize("code", [errno.EAGAIN, errno.ENOMEM, errno.EMFILE, errno.ENOSPC])
def test_a_system_that_cannot_start_a_process(monkeypatch, code):
    def refuse(*args, **options):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr("subprocess.Popen", refuse)
    before = cores.usable()
    with pytest.raises(BadInput, match=f"this machine could not run it: .*{os.strerror(code)}"):
        fault_of("thread")
    assert cores.usable() == before


def test_a_bot_that_ends_when_the_machine_is_out_of_memory_or_disk(hand_in, monkeypatch):
    hand_in({"a.sh": "kill -9 $$"})
    monkeypatch.setattr(machine, "kills_for_memory", lambda: 0)
    assert "status -9" in fault_of("sh a.sh")
    for name, stand_in, code in (
        ("shutil.disk_usage", lambda folder: SimpleNamespace(free=0), errno.ENOSPC),
        ("fission.contest.machine.kills_for_memory", count().__next__, errno.ENOMEM),
    ):
        monkeypatch.setattr(name, stand_in)
        with pytest.raises(BadInput, match=os.strerror(code)):
            fault_of("sh a.sh")


def test_time_without_a_core_is_not_counted_against_a_bot(hand_in, monkeypatch):
    hand_in({"a.sh": "read line; sleep 0.3; echo leave", "b.sh": "while :; do :; done"})
    monkeypatch.setattr(guard, "_LAUNCH_SECONDS", 99)
    monkeypatch.setattr(guard, "_MOST_STRETCH", 10**6)
    monkeypatch.setattr(cores.SharedCore, "seconds_waited", lambda *_: 10**6)
    assert fault_of("sh a.sh", Limits(0.1)) is None
    assert "time limit" in fault_of("sh b.sh", Limits(0.1))


def test_nor_is_the_time_for_which_a_contest_was_suspended(hand_in, monkeypatch):
    hand_in({"a.py": f"import time; time.sleep(0.1)\n{LEAVES}"})
    hours = iter([0])
    monkeypatch.setattr(guard, "time", SimpleNamespace(monotonic=lambda: next(hours, 3600)))
    assert fault_of("a.py") is None


@on_linux
def test_a_bot_begins_on_its_runners_core_and_one_that_thinks_gets_them_all(hand_in, monkeypatch):
    usable = cores.usable()
    waits = f"while len(os.sched_getaffinity(0)) < {len(usable)}: time.sleep(0.01)\n"
    hand_in(
        {
            "a.py": f"import os; print(*os.sched_getaffinity(0))\n{LEAVES}",
            "b.py": f"import os, time\n{waits}{LEAVES}",
        }
    )
    monkeypatch.setattr(guard, "_SHARED_SECONDS", 99)
    assert run_bot(Bot.named("a.py"), SETUP, Limits(999), cores=usable[-1:]).log == b"%d\n" % usable[-1]
    assert cores.usable() == usable
    monkeypatch.setattr(guard, "_SHARED_SECONDS", 0)
    assert fault_of("b.py") is None

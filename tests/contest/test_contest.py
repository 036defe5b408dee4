import asyncio
import csv
import json
import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import dask
import psutil
import pytest

from fission.contest.bots import Bot
from fission.contest.guard import Limits
from fission.contest.journal import Journal
from fission.contest.ownership import REPORTS
from fission.contest.runner import Result
from fission.contest.standings import margin, rank
from fission.contest.tournament import Contest
from fission.modes.cave.mines import CavePlan
from tests.support.program import PATIENCE, run, started, until

TERMS = ["--size", "small", "--seed", "5", "--caves", "4", "--json"]


def runs_in(folder):
    journal = folder / "journal.jsonl"
    return journal.read_text().count("\n") - 1 if journal.exists() else 0


def start(*args, **options):
    return started("cave", "contest", *args, **options)


@contextmanager
def stalled(write, tmp_path, **options):
    """Yields a contest, and the worker that is waiting for a bot that sleeps."""
    note = tmp_path / "worker"
    bot = f"import os, time\nos.symlink(str(os.getppid()), {str(note)!r})\ntime.sleep(99)"
    args = [write("a.py", bot), *TERMS, "--jobs", 2, "--time-limit", 99, "--unconfined"]
    with start(*args, **options) as contest:
        until(note.is_symlink)
        yield contest, psutil.Process(int(note.readlink().name))


def test_intervals_and_leads():
    assert margin([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]) == pytest.approx(2.166, abs=0.003)
    scores = {"a": [11, 51, 92], "b": [10, 50, 90.9], "c": [50, 10, 85]}
    standings = rank(
        {bot: [Result(True, 0, 1, 0, 0, raw, None) for raw in raws] for bot, raws in scores.items()}
    )
    assert [(each.bot, each.clear_lead) for each in standings] == [("a", True), ("b", False), ("c", None)]


def test_the_reports_keep_names_as_text_and_a_bad_bot_stops_nothing(write, tmp_path):
    name = Path(write("=cmd|<script>.py", "raise SystemExit('<b>')")).name
    done = run(
        "cave",
        "contest",
        "thread",
        name,
        "thread",
        "--caves",
        2,
        "--size",
        "small",
        "--out",
        "out",
        "--jobs",
        1,
        cwd=tmp_path,
    )
    assert "thread and thread #3 are level" in done.stdout
    out = tmp_path / "out"
    page = (out / "report.html").read_text()
    assert ("<script>" in page, "<b>" in page, page.count("<svg"), "src=" in page) == (False, False, 2, False)
    with (out / "standings.csv").open(encoding="utf-8-sig") as file:
        assert [(row["bot"], row["faults"]) for row in csv.DictReader(file)][-1] == ("'" + name, "2")
    assert json.loads((out / "results.json").read_text())["seed"] > 10**6
    assert (out / "2-cmd-script-py" / "cave-1.log").read_text() == "<b>\n"
    assert run("replay", out / "1-thread" / "cave-2.replay", "--verify").returncode == 0


def test_ctrl_c_leaves_no_process_and_the_contest_resumes(write, tmp_path):
    gate = tmp_path / "gate"
    waits = "import os, time\ndef explore(cave):\n"
    waits += f"    while not os.path.exists({str(gate)!r}): time.sleep(0.01)\n    cave.leave()"
    args = ["thread", write("slow.py", waits), *TERMS, "--out", tmp_path / "out", "--time-limit", 60]
    with start(*args, "--jobs", 2) as contest:
        until(lambda: runs_in(tmp_path / "out") >= 2)
        family = psutil.Process(contest.pid).children(recursive=True)
        contest.send_signal(signal.SIGINT)
        assert contest.wait(PATIENCE) == 130
    until(lambda: not any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in family))
    gate.touch()
    assert "another seed" in run("cave", "contest", *args, "--seed", 6).stderr
    resumed = run("cave", "contest", *args, "--jobs", 1)
    assert "Resuming: 2 of 8" in resumed.stderr
    assert [each["faults"] for each in json.loads(resumed.stdout)["standings"]] == [0, 0]


def test_a_contest_of_release_0_1_0_resumes_and_an_edit_to_data_runs_its_bot_again(write, tmp_path):
    python = write("in/a.py", 'import helper\ndef explore(cave):\n    print("w.txt"); helper.go(cave)\n')
    write("in/helper.py", "def go(cave): cave.leave()\n")
    write("in/w.txt", "7")
    Path(script := write("in/b.sh", "#!/bin/sh\nread l\necho leave\n")).chmod(0o755)
    stored = Path(__file__).parents[1] / "fixtures" / "formats" / "journal-1-unfinished.jsonl"
    write("out/journal.jsonl", stored.read_text())
    names = ["thread", "frontier", python, script]

    def left_to_run():
        contest = Contest(
            [*map(Bot.named, names)], CavePlan("small"), 2, Limits(10.0), None, tmp_path / "out"
        )
        return [task[:2] for task in contest.tasks]

    assert left_to_run() == [(bot, 1) for bot in range(4)]
    done = run(
        "cave", "contest", *names, "--size", "small", "--caves", 2, "--jobs", 1, "--out", tmp_path / "out"
    )
    assert (done.returncode, done.stderr) == (0, "Resuming: 4 of 8 runs are done.\n")
    for report in REPORTS:
        (tmp_path / "out" / report).unlink()
    assert left_to_run() == []
    write("in/w.txt", "8")
    assert left_to_run() == [(2, 1)]


def test_ctrl_c_ends_a_worker_that_does_not_hear_it(write, tmp_path):
    with stalled(write, tmp_path, start_new_session=True) as (contest, worker):
        worker.suspend()
        contest.send_signal(signal.SIGINT)
        assert contest.wait(PATIENCE) == 130
    assert not worker.is_running()


def test_a_worker_that_is_killed_stops_the_contest_and_does_not_hang_it(write, tmp_path):
    with stalled(write, tmp_path, stderr=subprocess.PIPE) as (contest, worker):
        worker.kill()
        assert "the same command resumes" in contest.communicate(timeout=PATIENCE)[1]
    assert contest.returncode == 1


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_missing_compiler_blames_no_entrant_and_a_bad_entry_is_not_compiled_for_each_cave(
    write, tmp_path, monkeypatch, jobs
):
    args = ["cave", "contest", write("a.cpp", "oops"), *TERMS, "--jobs", jobs, "--out", tmp_path / "out"]
    monkeypatch.setenv("CXX", "no-such-compiler")
    done = run(*args)
    assert (done.returncode, "needs a compiler" in done.stderr, runs_in(tmp_path / "out")) == (1, True, 0)
    script = f"grep -q oops || exit 0; echo >> {tmp_path}/attempts; echo no; exit 1"
    monkeypatch.setenv("CXX", "sh " + write("cxx.sh", script))
    [standing] = json.loads(run(*args, "--unconfined").stdout)["standings"]
    assert [
        (reason.endswith("does not compile: no"), count) for reason, count in standing["reasons"].items()
    ] == [(True, 4)]
    assert (tmp_path / "attempts").read_text().count("\n") <= jobs


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such file names")
def test_a_file_name_in_an_old_encoding(write, tmp_path):
    bot = write("caf\udce9.py", "def explore(cave): cave.leave()")
    done = run("cave", "contest", bot, "--caves", 1, "--out", tmp_path / "out", "--json")
    assert json.loads(done.stdout)["standings"][0]["faults"] == 0


def dask_node(kind, scheduler_file, **options):
    """Forks a scheduler or a worker, so that Dask is imported once for all of them."""

    async def serve():
        async with kind(host="127.0.0.1", scheduler_file=str(scheduler_file), **options) as node:
            await node.finished()

    def main():
        os.chdir("/")
        dask.config.set(
            {"distributed.worker.profile.enabled": False, "distributed.admin.tick.interval": "1s"}
        )
        asyncio.run(serve())

    (process := multiprocessing.get_context("fork").Process(target=main, daemon=True)).start()
    return process


@pytest.fixture
def cluster(tmp_path):
    """The address of a scheduler, its process, and those of two workers."""
    from distributed import Scheduler, Worker

    file, quiet = tmp_path / "scheduler.json", {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    nodes = [dask_node(Scheduler, file, port=0, **quiet)]
    try:
        until(lambda: file.exists() and file.read_text().endswith("}"))
        nodes += [dask_node(Worker, file, nthreads=1, **quiet) for _ in range(2)]
        yield json.loads(file.read_text())["address"], *nodes
    finally:
        for node in nodes:
            node.kill()
            node.join()


def test_one_job_two_jobs_and_a_cluster_that_loses_a_worker_agree(cluster, write, tmp_path):
    address, scheduler, worker, _ = cluster
    helper = write("entry/helper.py", "def go(cave):\n    cave.move_down(); cave.move_up(); cave.leave()")
    secret = write("secret", "")  # which it must fail to read, on every worker, if it is to play
    bot = write("entry/mine.py", f"import helper\ntry: open({secret!r})\nexcept OSError: explore = helper.go")
    bots = ["random", "frontier", bot]
    contest = ["cave", "contest", *bots, *TERMS, "--oxygen", 0.1]
    one, two = (run(*contest, "--jobs", jobs).stdout for jobs in (1, 2))
    assert {each["bot"]: each["faults"] for each in json.loads(one)["standings"]} == dict.fromkeys(bots, 0)

    def add_and_interfere(journal, *entry):
        add(journal, *entry)
        if len(journal.lines) == 1:
            Path(helper).unlink()  # so that only the shipped copy is left
        elif len(journal.lines) == 3:
            worker.kill()

    add = Journal.add
    with patch.object(Journal, "add", add_and_interfere):
        assert run(*contest, "--scheduler", address).stdout == one == two
    assert not worker.is_alive()

    write("entry/helper.py", "def go(cave): cave.leave()")
    loose = run("cave", "contest", bot, "--caves", 1, "--scheduler", address, "--unconfined")
    assert "define explore(cave)" in loose.stdout
    endless = ["thread", "--size", "small", "--caves", 999, "--scheduler", address, "--out", tmp_path / "cut"]
    with start(*endless, stderr=subprocess.PIPE) as cut:
        until(lambda: runs_in(tmp_path / "cut") >= 1)
        scheduler.kill()
        [told] = cut.communicate(timeout=PATIENCE)[1].splitlines()
        assert told.startswith(f"{address}: the cluster failed: its scheduler has gone")

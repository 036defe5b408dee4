"""Where runs happen: in this process, in local workers, or on a Dask cluster."""

import signal
import sys
from collections.abc import Generator
from itertools import islice
from multiprocessing import get_context
from typing import Any, NamedTuple

from fission.contest.bots import Bot
from fission.contest.guard import Limits
from fission.contest.runner import Run, run_bot
from fission.core.problems import bad_input, message
from fission.storage.setups import CaveSetup

#: Runs that a cluster holds at once, so that their logs never fill its memory.
_IN_FLIGHT = 256


class Task(NamedTuple):
    bot: int
    cave: int
    setup: CaveSetup


Finished = Generator[tuple[Task, Run], None, None]

_job: tuple[list[Bot], Limits]


def _start_worker(bots: list[Bot], limits: Limits) -> None:
    global _job
    _job = bots, limits
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # so that the guard still clears up


def _work(task: Task) -> tuple[Task, Run]:
    return task, run_bot(_job[0][task.bot], task.setup, _job[1])


def locally(bots: list[Bot], tasks: list[Task], limits: Limits, jobs: int) -> Finished:
    if min(jobs, len(tasks)) <= 1:
        yield from ((task, run_bot(bots[task.bot], task.setup, limits)) for task in tasks)
        return
    with get_context("spawn").Pool(min(jobs, len(tasks)), _start_worker, (bots, limits)) as pool:
        yield from pool.imap_unordered(_work, tasks)


def on_cluster(bots: list[Bot], tasks: list[Task], limits: Limits, address: str) -> Finished:
    """The scheduler gives the runs of a worker that dies to another. Raises `BadInput`."""
    import distributed

    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise bad_input(
            address, None, message("there is no Dask scheduler here: {reason}", reason=error)
        ) from None
    with client:
        shipped = [client.submit(Bot.for_shipping, bot, pure=False) for bot in bots]
        waiting, running, done = iter(tasks), dict[object, Task](), dask.as_completed()
        while True:
            for task in islice(waiting, _IN_FLIGHT - len(running)):
                future = client.submit(run_bot, shipped[task.bot], task.setup, limits, pure=False, retries=3)
                running[future] = task
                done.add(future)
            if not running:
                return
            future = next(done)
            try:
                run = future.result()
            except Exception as error:  # whatever a remote machine raises
                raise bad_input(
                    address, None, message("the cluster failed: {reason}", reason=repr(error))
                ) from None
            yield running.pop(future), run

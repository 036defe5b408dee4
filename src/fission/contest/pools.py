"""Where runs happen: in this process, in local workers, or on a Dask cluster."""

import logging
import signal
import sys
import time
from collections.abc import Callable, Collection, Generator
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import cache
from itertools import islice
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from fission.contest import cores
from fission.contest.bots import Bot
from fission.contest.guard import Limits
from fission.contest.runner import Run, run_bot
from fission.core.problems import BadInput, bad_input, message
from fission.core.signals import ENDING_SIGNALS
from fission.modes.cave.descriptor import CaveSetup

#: Runs that a cluster holds at once, so that their logs never fill its memory.
_IN_FLIGHT = 256
#: Workers that are told to stop have so long to clear their bots away.
_STOP_SECONDS = 5


class Task(NamedTuple):
    bot: int
    cave: int
    setup: CaveSetup


Finished = Generator[tuple[Task, Run], None, None]


def locally(bots: list[Bot], tasks: list[Task], limits: Limits, jobs: int) -> Finished:
    """Run the tasks in this process, or in so many workers. Raises `BadInput`."""
    if min(jobs, len(tasks)) <= 1:
        run = _runner(bots, limits)
        yield from ((task, run(task)) for task in tasks)
        return
    workers: dict[Connection, BaseProcess] = {}
    usable = cores.usable()
    try:
        workers.update(_start_worker() for _ in range(min(jobs, len(tasks))))
        for number, pipe in enumerate(workers):  # no two begin a run on one core, if there are enough
            pipe.send((bots, limits, usable[number :: len(workers)] if len(workers) <= len(usable) else []))
        yield from _share_out(tasks, list(workers))
    except (EOFError, ConnectionError):
        died = message("a worker process was killed; the same command resumes the contest")
        raise bad_input(f"--jobs {jobs}", None, died) from None
    finally:
        _stop_workers(list(workers.values()))


def _runner(bots: list[Bot], limits: Limits, share: Collection[int] = ()) -> Callable[[Task], Run]:
    prepared = cache(lambda number: bots[number].prepared())
    return lambda task: run_bot(prepared(task.bot), task.setup, limits, cores=share)


def _start_worker() -> tuple[Connection, BaseProcess]:
    """`multiprocessing.Pool` would wait for ever for the run of a worker that was killed."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    worker = context.Process(target=_work, args=[theirs], daemon=True)
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)  # which it inherits: Ctrl-C is ours to act on
    try:
        worker.start()
    finally:
        signal.signal(signal.SIGINT, handler)
        theirs.close()
    return ours, worker


def _stop_workers(workers: list[BaseProcess]) -> None:
    """Asking is not enough: a worker may be suspended, or a finalizer may swallow its exception."""
    for worker in workers:
        worker.terminate()
    deadline = time.monotonic() + _STOP_SECONDS
    for worker in workers:
        worker.join(max(0, deadline - time.monotonic()))
        worker.kill()
        worker.join()


def _share_out(tasks: list[Task], pipes: list[Connection]) -> Finished:
    waiting = iter(tasks)
    running = dict(zip(pipes, waiting, strict=False))
    for pipe, task in running.items():
        pipe.send(task)
    while running:
        ready = wait(running)
        for pipe in [each for each in running if each in ready]:
            task, answer = running.pop(pipe), pipe.recv()
            if not isinstance(answer, Run):
                raise answer
            if following := next(waiting, None):
                running[pipe] = following
                pipe.send(following)
            yield task, answer


def _work(pipe: Connection) -> None:
    """Answers each task with its run, or with the error that keeps this machine from running it."""

    def stop(*_: object) -> None:
        """By an exception, so that the guard clears up, and only once, so that it can finish."""
        for number in ENDING_SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        sys.exit(0)

    for number in ENDING_SIGNALS:
        signal.signal(number, stop)
    with suppress(EOFError, ConnectionError):  # the contest has gone
        run = _runner(*pipe.recv())
        while True:
            try:
                pipe.send(run(pipe.recv()))
            except BadInput as error:
                pipe.send(error)


def on_cluster(
    bots: list[Bot], tasks: list[Task], limits: Limits, address: str, on_empty: Callable[[], object]
) -> Finished:
    """The scheduler gives the runs of a worker that dies to another. Raises `BadInput`."""
    import distributed

    dask: Any = distributed
    for logger in ("distributed", "distributed.client"):  # whose tracebacks would bury our message
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    try:
        client = dask.Client(address, timeout=10)
    except (OSError, ValueError) as error:
        absent = message("there is no Dask scheduler here: {reason}", reason=error)
        raise bad_input(address, None, absent) from None
    with client:
        try:
            if tasks and not client.nthreads():
                on_empty()
            shipped = [client.submit(Bot.prepared, bot.for_shipping(), pure=False) for bot in bots]
            waiting, running, done = iter(tasks), dict[object, Task](), dask.as_completed()
            while True:
                for task in islice(waiting, _IN_FLIGHT - len(running)):
                    arguments = shipped[task.bot], task.setup, limits
                    future = client.submit(run_bot, *arguments, pure=False, retries=3)
                    running[future] = task
                    done.add(future)
                if not running:
                    return
                future = next(done)
                yield running.pop(future), future.result()
        except Exception as error:  # whatever a remote machine raises
            if client.status != "running" or isinstance(error, dask.comm.CommClosedError | CancelledError):
                failed = message("the cluster failed: its scheduler has gone; the same command resumes")
            else:
                failed = message("the cluster failed: {reason}", reason=str(error) or repr(error))
            raise bad_input(address, None, failed) from None

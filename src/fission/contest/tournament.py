"""A contest: every bot in the same caves."""

import secrets
import shutil
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from fission.contest.bots import Bot
from fission.contest.guard import Limits
from fission.contest.journal import Heading, Journal, folder_name
from fission.contest.pools import Finished, Task
from fission.contest.runner import Result
from fission.core import codec
from fission.core.codec import digest
from fission.core.streams import derive
from fission.files.folders import cache_folder
from fission.modes.cave.descriptor import CaveSetup
from fission.modes.cave.mines import CavePlan

Pool = Callable[[list[Bot], list[Task], Limits], Finished]


class Finish(NamedTuple):
    seed: int
    caves: list[int]  # the seed of each
    results: dict[str, list[Result]]


class Contest:
    def __init__(
        self, bots: list[Bot], plan: CavePlan, caves: int, limits: Limits, seed: int | None, out: Path | None
    ) -> None:
        """Without `out`, the journal is kept in the cache until the contest is over. Raises `BadInput`."""
        self._bots, self._limits, self._out = bots, limits, out
        terms = digest(codec.dump([plan, limits]))
        self._keys = [f"{number}:{bot.digest}" for number, bot in enumerate(bots)]
        self._journal = Journal(out or cache_folder() / "contests" / digest([terms, seed, caves, self._keys]))
        begun = self._journal.heading
        self.seed = seed if seed is not None else begun.seed if begun else secrets.randbits(53)
        self._journal.begin(Heading(seed=self.seed, terms=terms))
        self._caves = [derive(self.seed, "contest", number) >> 11 for number in range(caves)]
        self.total = caves * len(bots)
        self.tasks = [
            Task(bot, cave, CaveSetup(cave_seed, plan))
            for cave, cave_seed in enumerate(self._caves)
            for bot, key in enumerate(self._keys)
            if (key, cave) not in self._journal.results
        ]

    def run(self, pool: Pool, progress: Callable[[], object]) -> Finish:
        with closing(pool(self._bots, self.tasks, self._limits)) as finished:
            for task, run in finished:
                keep_in = folder_name(task.bot, self._bots[task.bot].name) if self._out else None
                self._journal.add(self._keys[task.bot], task.cave, run, keep_in)
                progress()
        if not self._out:
            shutil.rmtree(self._journal.folder, ignore_errors=True)
        results: dict[str, list[Result]] = {}
        for number, (bot, key) in enumerate(zip(self._bots, self._keys, strict=True), 1):
            name = f"{bot.name} #{number}" if bot.name in results else bot.name
            results[name] = [self._journal.results[key, cave] for cave in range(len(self._caves))]
        return Finish(self.seed, self._caves, results)

"""Searches the positions of a game for a way to win it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from fission.adventure.common.state import Moment
from fission.adventure.common.view import Offer
from fission.core.game import Result
from fission.core.problems import Problem

#: The steps that `fission check` may take, and a hint. Each is a position, and in one file each action too.
BUDGET, HINT_BUDGET = 20_000, 2_000

Move = tuple[Offer, Moment, Result | None]

#: Of two positions, a search goes on first from that of the lower rank, and else from the earlier.
Rank = Callable[[Moment], tuple[int, ...]]


class Verdict(NamedTuple):
    walkthrough: list[str] | None
    exhaustive: bool  # whether no walkthrough means that there is none
    positions: int
    unproved: Sequence[Problem] = ()  # what a search that found no way did not get to


class Search(ABC):
    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.positions = self.spent = 0
        self.advance: Callable[[], None] = lambda: None
        self.finished = False  # whether the latest search ran out of positions, and not of budget

    def spend(self) -> None:
        self.spent += 1
        self.advance()

    @abstractmethod
    def moves(self, now: Moment) -> Iterator[Move]:
        """Each move that is worth trying, with where it leads."""

    @abstractmethod
    def key(self, now: Moment) -> Hashable:
        """A value that is equal for positions that play alike."""

    def from_moment(self, start: Moment, *, share: int = 1, rank: Rank = lambda _: ()) -> list[Offer] | None:
        """A way, which without a `rank` is the shortest. Spends a share of the budget left."""
        stop = self.spent + (self.budget - self.spent) // share
        came: dict[Hashable, tuple[Hashable, Offer] | None] = {self.key(start): None}
        queue = [(rank(start), 0, self.key(start), start)]
        while queue and self.spent < stop:
            _, _, key, now = heappop(queue)
            self.positions += 1
            self.spend()
            for offer, after, result in self.moves(now):
                if result in ("won", "ended"):
                    return _way_to(key, came, offer)
                if not result and (onward := self.key(after)) not in came:
                    came[onward] = key, offer
                    heappush(queue, (rank(after), len(came), onward, after))
        self.finished = not queue
        return None

    def shortest_or_any(self, start: Moment) -> list[Offer] | None:
        way, later = self.from_moment(start, share=4), count(0, -1)
        return (
            way if way or self.finished else self.from_moment(start, share=2, rank=lambda _: (next(later),))
        )


def _way_to(key: Hashable, came: dict[Hashable, tuple[Hashable, Offer] | None], last: Offer) -> list[Offer]:
    way = [last]
    while step := came[key]:
        key, offer = step
        way.append(offer)
    return way[::-1]

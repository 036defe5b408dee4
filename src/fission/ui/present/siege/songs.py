"""A folder of songs to choose from: the search, the order, the selection and each chart's best result."""

import math
import time
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from fission.core.problems import Problem
from fission.core.text import printable
from fission.modes.siege.bests import Best, bests
from fission.modes.siege.library import Library, Listing, search
from fission.session.session import Session
from fission.siege.state import Half
from fission.ui.present.presenter import Presenter
from fission.ui.text.siege_words import grade, minutes, next_halves, players

#: Makes the session of a chart, given the computer's halves. Raises `BadInput`.
Start = Callable[[Listing, list[Half]], Session]


class SongRow(Struct, frozen=True):
    listing: Listing
    name: str
    length: str
    best: Best | None
    result: str  # the best's grade and accuracy, or nothing


class SongsView(Struct, frozen=True):
    query: str
    by_stars: bool
    players: str
    count: int  # of the charts that match
    index: int  # of the chosen one
    rows: dict[int, SongRow]  # by their indexes
    problems: list[Problem]


class SongsPresenter(Presenter[SongsView, None]):
    """The song list's presenter, whose actions are `search TEXT`, `select INDEX`, `sort` and `players`."""

    def __init__(self, folder: Path, start: Start, computer: list[Half]) -> None:
        """Alone, a player drums."""
        self._library, self._start = Library(folder), start
        self._computer: list[Half] = computer or ["defence"]
        self._scan = self._library.scan()
        self._query, self._by_stars, self._index = "", False, 0
        self._shown: list[Listing] = []
        self.read_bests()

    def read_bests(self) -> None:
        self._bests = bests()

    def read_songs(self, seconds: float = math.inf) -> bool:
        """Read on through the folder for about so long, and return whether there may be more."""
        until = time.perf_counter() + seconds
        more = any(time.perf_counter() > until for _path in self._scan)
        self._list()
        return more

    def close(self) -> None:
        """Stop reading, and cache what has been read."""
        self._scan.close()

    @property
    def chosen(self) -> Listing | None:
        return self._shown[self._index] if self._shown else None

    def start(self, listing: Listing) -> Session:
        return self._start(listing, self._computer)

    def act(self, action: str) -> None:
        match action.split(" ", 1):
            case ["search", query]:
                self._query = printable(query)
                self._list()
            case ["select", index] if index.isdecimal() and int(index) < len(self._shown):
                self._index = int(index)
            case ["sort"]:
                self._by_stars = not self._by_stars
                self._list()
            case ["players"]:
                self._computer = next_halves(self._computer)

    def _list(self) -> None:
        """The selection stays on its song, unless it is at the top."""
        before = self.chosen if self._index else None
        self._shown = search(self._library.listings, self._query, by_stars=self._by_stars)
        self._index = self._shown.index(before) if before in self._shown else 0

    def view(self, height: int | None = None) -> SongsView:
        """The list, whole or as so many rows around the chosen one."""
        count = len(self._shown)
        height = count if height is None else min(height, count)
        first = max(0, min(self._index - height // 2, count - height))
        rows = {index: row_of(self._shown[index], self._bests) for index in range(first, first + height)}
        who, problems = players(self._computer), self._library.problems
        return SongsView(self._query, self._by_stars, who, count, self._index, rows, problems)


def row_of(listing: Listing, kept: dict[str, Best]) -> SongRow:
    name, best = " - ".join(filter(None, [listing.artist, listing.title])), kept.get(listing.key)
    name = printable(f"{name} [{listing.version}]" if listing.version else name)
    result = f"{grade(best.accuracy)} {best.accuracy:.1f}%" if best else ""
    return SongRow(listing, name, minutes(listing.length_ms), best, result)

"""Holds each address to so many requests a minute."""

import time
from collections import Counter
from collections.abc import Callable
from math import ceil


class RateLimit:
    def __init__(self, most: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.most = most
        self._clock = clock
        self._since = clock()
        self._counts: Counter[str] = Counter()

    def wait(self, address: str) -> int:
        """Count a request. Returns the seconds until one would be allowed, which is 0 if this one is."""
        if (now := self._clock()) - self._since >= 60:
            self._since, self._counts = now, Counter()
        self._counts[address] += 1
        return ceil(self._since + 60 - now) if self._counts[address] > self.most else 0

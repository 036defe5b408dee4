"""Remembers what lists and other holders had in them, so that a change in place can be taken back.

Only what changes is copied, once between two marks. So a mark costs nothing, however much there is.
"""

from collections.abc import Callable, Container, Iterator

from fission.core.values import Value
from fission.story.python.values import contents


class Mark:
    """A moment. It knows what was changed before the next one."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.changed: dict[int, tuple[Value, Value]] = {}  # by id: each holder, with its contents before
        self.next: Mark | None = None

    def onward(self) -> Iterator["Mark"]:
        mark: Mark | None = self
        while mark:
            yield mark
            mark = mark.next

    def earlier(self) -> dict[int, tuple[Value, Value]]:
        """By id, each holder that has changed since this moment, with its contents then."""
        found: dict[int, tuple[Value, Value]] = {}
        for mark in reversed([*self.onward()]):
            found |= mark.changed
        return found


class Heap:
    def __init__(self) -> None:
        self.latest = Mark(0)
        #: Told of each holder that is about to change, once between two marks.
        self.watcher: Callable[[Value], None] = lambda holder: None
        self._fresh: dict[int, Value] = {}

    def made(self, holder: Value) -> None:
        """Note a holder that is newer than the latest mark, and so has no past."""
        self._fresh[id(holder)] = holder

    def changing(self, holder: Value) -> int:
        """Call this before any change in place. Returns how many items it had to copy."""
        if id(holder) in self._fresh or id(holder) in self.latest.changed:
            return 0
        self.watcher(holder)
        self.latest.changed[id(holder)] = holder, (before := contents(holder).copy())
        return len(before)

    def mark(self) -> Mark:
        self._fresh = {}
        if self.latest.changed:
            self.latest.next = self.latest = Mark(self.latest.number + 1)
        return self.latest

    def go_back(self, mark: Mark, spared: Container[int] = ()) -> None:
        """Give each holder what it had at a mark, unless its id is `spared`."""
        earlier = mark.earlier()
        for key, (holder, before) in earlier.items():
            if key not in spared:
                (held := contents(holder)).clear()
                (held.extend if isinstance(held, list) else held.update)(before)
        mark.changed, mark.next = {key: earlier[key] for key in earlier if key in spared}, None
        self.latest = mark

"""Goes wherever it has not been, and backs up along the thread from each dead end."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fission.contest.client import Cave


def explore(cave: "Cave") -> None:
    cave.place_thread()
    while cave.breathe() > cave.thread_used() + 1:
        cave.look_around()
        if fresh := [way for way in range(4) if not cave.marked(way)]:
            cave.move(fresh[0])
        elif cave.thread_used():
            cave.retrieve_thread(1)
        else:
            break
    cave.retrieve_thread()
    cave.leave()

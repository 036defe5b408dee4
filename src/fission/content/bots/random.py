"""Staggers about on the end of the thread, and follows it home in time."""

from random import Random
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fission.contest.client import Cave


def explore(cave: "Cave") -> None:
    dice = Random(0)
    cave.place_thread()
    while cave.breathe() > cave.thread_used() + 1:
        if not (ways := [way for way in range(4) if cave.look(way)]):
            break
        cave.move(dice.choice(ways))
    cave.retrieve_thread()
    cave.leave()

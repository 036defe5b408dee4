"""A cave bot to start from. Try: fission cave run bot.py --watch

It goes wherever it has not been, and follows its thread back. What it prints goes to its log.
To beat it, remember the map: the thread is a long way home.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fission.contest.client import Cave


def explore(cave: "Cave") -> None:
    cave.place_thread()
    while cave.breathe() > cave.thread_used() + 1:
        cave.look_around()
        if not cave.marked_left():
            cave.move_left()
        elif not cave.marked_down():
            cave.move_down()
        elif not cave.marked_right():
            cave.move_right()
        elif not cave.marked_up():
            cave.move_up()
        elif cave.thread_used() > 0:
            cave.retrieve_thread(1)
        else:
            break
    cave.retrieve_thread()
    print("Gold:", cave.backpack())
    cave.leave()

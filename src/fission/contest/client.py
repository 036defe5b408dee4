"""The Python client for cave bots. It needs only the standard library, so it can be copied anywhere.

A bot is a file that defines `explore(cave)`. This file runs one: `python client.py bot.py`.
"""

import gc
import os
import sys
from collections.abc import Callable

LEFT, RIGHT, UP, DOWN = range(4)

_COMMANDS = ("left", "right", "up", "down")
_STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
_ENTRANCE = (0, -1)


class Cave:
    """What a bot can do. Only moves, the thread and leaving reach the runner."""

    def __init__(self, receive: Callable[[], str], send: Callable[[str], object]) -> None:
        self._receive = receive
        self._send = send
        self._here = (0, 0)
        self._marks = {_ENTRANCE: "@", self._here: "·"}
        self._thread: list[tuple[int, int]] = []
        self._listen()

    def _listen(self) -> bool:
        if not (line := self._receive()):
            sys.exit(0)  # the run is over
        self._figures = figures = line.split()
        self._open = figures[1:5]
        self._oxygen, self._gold, self._used = int(figures[5]), int(figures[6]), int(figures[7])
        return figures[0] == "1"

    def _sense(self, number: int) -> int:
        """Only a deep cave sends these."""
        return int(self._figures[8 + number]) if len(self._figures) > 8 else 0

    def _ask(self, command: str) -> bool:
        self._send(command + "\n")
        return self._listen()

    def _beside(self, direction: int) -> tuple[int, int]:
        (x, y), (dx, dy) = self._here, _STEPS[direction]
        return x + dx, y + dy

    def look(self, direction: int) -> bool:
        """Whether that cell is floor. A wall is marked on the pad. Gold cannot be seen."""
        if self._open[direction] == "1":
            return True
        self._marks.setdefault(self._beside(direction), "X")
        return False

    def look_around(self) -> bool:
        """Look four ways. True if all are floor."""
        return sum(map(self.look, range(4))) == 4

    def move(self, direction: int) -> bool:
        """One step for one oxygen, taking any gold. At a wall or the entrance: false, marked, and free."""
        gold = self._gold
        self.look(direction)
        if not self._ask(_COMMANDS[direction]):
            return False
        self._here = self._beside(direction)
        self._marks.setdefault(self._here, "0" if self._gold > gold else "·")
        if self._thread:
            self._thread[self._used :] = [self._here]
        return True

    def marked(self, direction: int) -> bool:
        """True for a visited cell, a marked wall, or the entrance."""
        return self._beside(direction) in self._marks

    def breathe(self) -> int:
        """The oxygen that is left."""
        return self._oxygen

    def backpack(self) -> int:
        """The gold that is held."""
        return self._gold

    def draught(self) -> int:
        """How many of the eight cells around are holes. Always 0 in a classic cave."""
        return self._sense(0)

    def glint(self) -> int:
        """The steps to the nearest gold, as if there were no rock. 0 beyond 3, or in a classic cave."""
        return self._sense(1)

    def deputy(self) -> tuple[int, int] | None:
        """How far to the right and how far down the Deputy is, if he is near enough to smell."""
        x, y = self._sense(2), self._sense(3)
        return (x, y) if x or y else None

    def sketch_pad(self) -> None:
        """Print the pad, which goes to the bot's log."""
        marks = self._marks | dict.fromkeys(self._thread, "*") | {self._here: "&"}
        across, down = (range(min(axis), max(axis) + 1) for axis in zip(*marks, strict=True))
        print("\n".join("".join(marks.get((x, y), " ") for x in across).rstrip() for y in down))

    def place_thread(self) -> bool:
        """Anchor the thread here. False if it is in use."""
        if placed := self._ask("place"):
            self._thread = [self._here]
        return placed

    def thread_used(self) -> int:
        """The steps back to the anchor, which is their cost in oxygen. 0 when it is not placed."""
        return max(0, self._used)

    def retrieve_thread(self, steps: int | None = None) -> bool:
        """Walk back so many steps, or all the way and pick the thread up. False if it is not placed."""
        if not self._ask("retrieve" if steps is None else f"retrieve {max(0, min(int(steps), 10**8))}"):
            return False
        self._here = self._thread[self.thread_used()]
        del self._thread[self._used + 1 :]
        return True

    def leave(self) -> bool:
        """End the run. False unless next to the entrance."""
        return self._ask("leave")

    def look_left(self) -> bool:
        return self.look(LEFT)

    def look_right(self) -> bool:
        return self.look(RIGHT)

    def look_up(self) -> bool:
        return self.look(UP)

    def look_down(self) -> bool:
        return self.look(DOWN)

    def move_left(self) -> bool:
        return self.move(LEFT)

    def move_right(self) -> bool:
        return self.move(RIGHT)

    def move_up(self) -> bool:
        return self.move(UP)

    def move_down(self) -> bool:
        return self.move(DOWN)

    def marked_left(self) -> bool:
        return self.marked(LEFT)

    def marked_right(self) -> bool:
        return self.marked(RIGHT)

    def marked_up(self) -> bool:
        return self.marked(UP)

    def marked_down(self) -> bool:
        return self.marked(DOWN)


def connect() -> Cave:
    """Take over standard input and output for the protocol. What the bot prints then goes to its log."""
    replies, commands = os.fdopen(os.dup(0), "rb"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return Cave(lambda: replies.readline().decode(), lambda line: os.write(commands, line.encode()))


def _spare_the_screen() -> None:
    """A bot has no screen to clear and nobody to wait for, so those commands start no child process."""
    system, idle = os.system, {"clear", "cls", "pause", "read", "sleep"}
    os.system = lambda command: 0 if idle & set(str(command).lower().split()[:1]) else system(command)


def _main(path: str) -> None:
    cave = connect()
    _spare_the_screen()
    gc.freeze()  # so that Python need not search its own modules for garbage
    sys.path.append(os.path.dirname(path))  # noqa: PTH120 (pathlib is slow to import)
    sys.modules["bot"] = bot = type(sys)("bot")
    bot.__file__ = path
    with open(path, "rb") as source:  # noqa: PTH123
        data = source.read()
    wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    exec(compile(data.decode("utf-16") if wide else data, path, "exec"), vars(bot))
    if not hasattr(bot, "explore"):
        sys.exit(f"{path}: define explore(cave)")
    bot.explore(cave)


if __name__ == "__main__":
    _main(sys.argv[1])

"""The runner's side of the line protocol."""

from fission.cave.game import Expedition
from fission.core.events import Event, Refused, UnknownCommand
from fission.core.game import Command
from fission.core.grid import Point
from fission.core.problems import Message, message

#: So many commands in a row that cost no oxygen mean that the bot is stuck.
PATIENCE = 1000


class Referee:
    def __init__(self, game: Expedition) -> None:
        self.game = game
        self.commands: list[Command] = []  # those that were accepted
        self.fault: Message | None = None
        self.has_heard = False  # any line at all
        self.last_events: list[Event] = []  # of the last command that was accepted
        self._ok = True
        self._idle = 0
        self._ways: dict[Point, str] = {}  # from each cell that was stood on

    def line(self) -> str:
        game, here = self.game, self.game.state.position
        if not (ways := self._ways.get(here)):
            ways = self._ways[here] = "{} {} {} {}".format(*game.cave.floor.sides_of(here))
        senses = " {} {} {} {}".format(*game.hazards.senses()) if game.hazards else ""
        return f"{self._ok:d} {ways} {game.state.oxygen} {game.gold} {game.thread_used}{senses}\n"

    def hear(self, line: str) -> None:
        command, oxygen = line.strip(), self.game.state.oxygen
        self.has_heard = True
        try:
            self.last_events = self.game.apply(command)
            self.commands.append(command)
            self._ok = True
        except Refused as refusal:
            self._ok = False
            if isinstance(refusal.event, UnknownCommand):
                self.fault = message("it sent nonsense: {line}", line=ascii(command[:40]))
        self._idle = self._idle + 1 if self.game.state.oxygen == oxygen else 0
        if self._idle >= PATIENCE and not self.game.outcome:
            self.fault = message("it is stuck: {count} commands in a row without a step", count=PATIENCE)
            if self._ok and command.casefold().startswith("retrieve"):
                at_anchor = message("it is at the anchor, so stop retrieving when no thread is used")
                cause = at_anchor if self.game.thread_used == 0 else message("it retrieves 0 steps")
                self.fault = message("{trouble}; {fix}", trouble=self.fault, fix=cause)

"""Built-in bots without a process."""

from contextlib import suppress
from importlib import import_module

from fission.contest.client import Cave
from fission.contest.protocol import Referee


def explored(game, name, commands=None):
    """The game after a built-in bot has played it, through the real client and referee.

    Its commands are added to the list, if there is one.
    """
    referee = Referee(game)
    referee.commands = [] if commands is None else commands

    def receive():
        return referee.line() if game.score().alive and not referee.fault else ""

    with suppress(SystemExit):
        import_module(f"fission.content.bots.{name}").explore(Cave(receive, referee.hear))
    assert not referee.fault
    return game

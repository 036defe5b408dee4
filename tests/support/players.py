"""The game's own careful player, with a say in its choices and the wit to follow hints."""

from weakref import WeakKeyDictionary

from fission.balance.player import Player
from fission.core.modes import Mode

_players = WeakKeyDictionary()


def follow_hints(game):
    """It asks a twin for the hint, so that the game itself hears only the command."""
    game = getattr(game, "active", game)
    twin = type(game)(game.world, game.loadout, game.snapshot())
    twin.state.nudged = True
    return "{verb} {noun}".format(**twin.apply("hint")[0].args).strip()


def careful(game, prefer=()):
    """In a scene, take the first option that starts with one of `prefer`, or else the first."""
    if game.mode is Mode.ADVENTURE:
        return follow_hints(game)
    if game.mode is Mode.STORY and (choices := game.view().choices):
        wanted = (n for start in prefer for n, text in enumerate(choices, 1) if text.startswith(start))
        return f"choose {next(wanted, 1)}"
    tactics = getattr(game, "wasteland", None) and game.wasteland.rules.tactics
    player = _players.setdefault(getattr(game, "active", game), Player("careful", len, tactics))
    return player.decide(game.view(), game.commands())


def play_out(game, player=careful, limit=20_000):
    """Play until the game ends. Returns the commands and all that happened."""
    commands, events = [], []
    while not game.outcome:
        assert len(commands) < limit, "the game does not end"
        commands.append(player(game))
        events += game.apply(commands[-1])
    return commands, events

"""Which boards there are, and what a finished game earns on them."""

import re
from contextlib import suppress
from datetime import date

from fission.campaign.journey import Journey
from fission.core.game import Game, Refused
from fission.core.text import printable
from fission.scores.boards import Board, Results
from fission.siege.game import Siege
from fission.storage.setups import JourneySetup, Setup, SiegeSetup, digest
from fission.storage.stages import STAGES

LONGEST_NAME = 24
STAGE_BOARDS = [
    f"stage-{number}-{figure}" for number in range(1, len(STAGES) + 1) for figure in ("money", "lives")
]


def board_named(name: str, difficulty: str = "easy", assisted: bool = False) -> Board | None:
    """A daily board has only one ranking, whatever is asked for."""
    if re.fullmatch(r"daily-\d{4}-\d\d-\d\d", name, re.ASCII):
        with suppress(ValueError):
            return Board(f"daily-{date.fromisoformat(name.removeprefix('daily-'))}")
    return Board(name, difficulty, assisted) if name in STAGE_BOARDS else None


def clean_name(name: str) -> str:
    """Raises `Refused`."""
    name = " ".join(printable(name).split())
    if not (0 < len(name) <= LONGEST_NAME and any(each.isprintable() for each in name)):
        raise Refused("bad_name", longest=LONGEST_NAME)
    return name


def results_of(setup: Setup, game: Game) -> Results | None:
    """A run is known by its content and last state, so a game counts once however it was recorded."""
    if not (game.outcome and game.outcome.result == "won"):
        return None
    if isinstance(setup, SiegeSetup) and isinstance(game, Siege) and setup.number:
        figures = {"money": game.state.money, "lives": game.state.lives}
        values = [
            (Board(f"stage-{setup.number}-{name}", setup.difficulty, bool(setup.computer)), value)
            for name, value in figures.items()
        ]
        return Results(digest([values, game.snapshot()]), values)
    if isinstance(setup, JourneySetup) and isinstance(game, Journey) and setup.daily:
        values = [(Board(f"daily-{setup.daily}"), game.points())]
        return Results(digest([values, game.snapshot()]), values)
    return None

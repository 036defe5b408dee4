"""Which boards there are, and what a finished game earns on them."""

import re
from contextlib import suppress
from datetime import date

from fission.core.codec import digest
from fission.core.events import Refused
from fission.core.game import Game
from fission.core.text import printable
from fission.modes.setup import Setup
from fission.modes.siege.stages import STAGES
from fission.modes.wasteland.setup import today
from fission.scores.boards import Board, Results

LONGEST_NAME = 24
STAGE_BOARDS = [
    f"stage-{number}-{figure}" for number in range(1, len(STAGES) + 1) for figure in ("money", "lives")
]


def board_named(
    name: str,
    difficulty: str = "easy",
    assisted: bool = False,
    edition: int | None = None,
    revision: int | None = None,
) -> Board | None:
    """The board of a name, or with `daily` today's. A day has one ranking under each set of rules."""
    name = f"daily-{today()}" if name == "daily" else name
    if re.fullmatch(r"daily-\d{4}-\d\d-\d\d", name, re.ASCII):
        with suppress(ValueError):
            return Board(
                f"daily-{date.fromisoformat(name.removeprefix('daily-'))}", edition=edition, revision=revision
            )
    return Board(name, difficulty, assisted, edition, revision) if name in STAGE_BOARDS else None


def clean_name(name: str) -> str:
    """A name as the boards show it. Raises `Refused`."""
    name = " ".join(printable(name).split())
    if not (0 < len(name) <= LONGEST_NAME and any(each.isprintable() for each in name)):
        raise Refused("bad_name", longest=LONGEST_NAME)
    return name


def results_of(setup: Setup, game: Game) -> Results | None:
    """What a game earns. Its id is made of that and its last fingerprint, however the game was recorded."""
    if not (setup.ranked and game.outcome and game.outcome.result == "won"):
        return None
    values = [
        (Board(each.board, each.difficulty, each.assisted, each.edition, each.revision), each.value)
        for each in setup.earnings(game)
    ]
    basis = [(board if board.revision else board[:4], value) for board, value in values]  # older ids stay
    return Results(digest([basis, game.fingerprint()]), values)

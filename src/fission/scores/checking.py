"""Plays a replay that a stranger sent, against this machine's own content."""

import time
from pathlib import Path

from fission import __version__
from fission.core import codec
from fission.core.problems import bad_input, message
from fission.files.text import decode
from fission.modes.setup import Setup, dump_setup
from fission.scores.boards import Results
from fission.scores.results import results_of
from fission.session.migrations.chain import Data
from fission.session.migrations.released_content import with_released_content
from fission.session.replays import Header, Replay

SECONDS = 20
MOST_LINES = 200_000

_NAME = Path("replay")


def _ranked_setup(header: Header[Setup], written: Data) -> Setup:
    """The setup to play. Content from the sender is loaded only if one of our releases had it."""
    theirs = header.setup
    if not (ours := theirs.official()):
        raise bad_input(
            _NAME,
            1,
            message("only the built-in stages and the daily journey, once its day has come, have boards"),
        )
    if header.start is not None:
        raise bad_input(_NAME, 1, message("this was not played from the start"))
    claimed = dump_setup(theirs)
    if released := with_released_content(dump_setup(ours), claimed, written):
        ours = codec.load(released, type(ours))
    else:
        ours.start()  # which reads its content
    if claimed != dump_setup(ours):
        unknown = message(
            "this server, of release {release}, cannot check a game of another story, stage or rules",
            release=__version__,
        )
        raise bad_input(_NAME, 1, unknown)
    return ours


def check_replay(text: str, seconds: float = SECONDS) -> Results:
    """Play a posted replay, and return what it earns. Raises `BadInput`."""
    deadline = time.thread_time() + seconds

    def keep_to_budget(line: int) -> None:
        if time.thread_time() > deadline:
            raise bad_input(
                _NAME, line, message("checking it took more than the budget of {seconds} s", seconds=seconds)
            )

    text = decode(text.encode(errors="replace"), str(_NAME))  # as if it were read from its file
    if text.count("\n") > MOST_LINES:
        raise bad_input(_NAME, MOST_LINES + 1, message("the limit is {limit} lines", limit=MOST_LINES))
    replay = Replay(_NAME, text, _ranked_setup)
    for _step in replay.steps(keep_to_budget):
        pass
    if not (results := results_of(replay.setup, replay.game)):
        raise bad_input(_NAME, None, message("this game was not won"))
    return results

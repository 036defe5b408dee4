"""A run in the form that the report's viewer reads, which holds every figure and needs no rules."""

import zlib
from base64 import b64encode
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import msgspec

from fission.cave.game import Expedition
from fission.core.problems import BadInput
from fission.core.text import printable
from fission.files.text import read_bytes
from fission.session.replays import Replay

_LOG_BYTES = 600


class Track:
    """Follows a game from now on. A cell is `y * columns + x`, and the Deputy's is -1 while he is away."""

    def __init__(self, game: Expedition) -> None:
        self._game = game
        self._moments = [(0, 0, 0, 0)]
        self._note()
        game.on_step = self._note

    def _note(self) -> None:
        game, columns = self._game, self._game.cave.columns
        here, deputy = game.state.position, game.hazards and game.hazards.deputy
        pursuer = deputy.y * columns + deputy.x if deputy else -1
        self._moments.append((here.y * columns + here.x, game.state.oxygen, game.gold, pursuer))

    def packed(self, log: bytes) -> str:
        """JSON, deflated, in base 64: the end of the log, then how each figure changes at each step."""
        changes = [
            [now - before for before, now in pairwise(each)] for each in zip(*self._moments, strict=True)
        ]
        end = "\n".join(map(printable, log[-_LOG_BYTES:].decode(errors="replace").splitlines()))
        return b64encode(zlib.compress(msgspec.json.encode([end, *changes]))).decode().rstrip("=")


def track_from_files(replay_file: Path, log_file: Path) -> str:
    """For a run whose line in the journal has no track. It is empty if the files are lost."""
    with suppress(BadInput):
        replay = Replay(replay_file)
        if isinstance(replay.game, Expedition):
            track = Track(replay.game)
            replay.play_through()
            return track.packed(read_bytes(log_file))
    return ""

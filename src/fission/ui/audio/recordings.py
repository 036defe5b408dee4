"""The game's own themes and short sounds. `scripts/music` makes these files from their scores."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from fission.core.sounds import Part
from fission.files.folders import EFFECTS, MUSIC, SONGS, THEMES
from fission.ui.audio.clips import Clip

if TYPE_CHECKING:  # the title screen opens without the rules
    from fission.siege.music import Score

#: The seconds that a round of each theme lasts.
ROUNDS = MUSIC / "rounds.json"
#: A theme's file has so many seconds of its end before it, and of its start after it. Decoders add
#: different delays to an MP3, and this way any stretch of a round's length joins up.
LEAD_IN = 0.5
#: A theme starts a little before its first beat.
_START = 0.4
#: A siege's song has a click at this second of its silent start, by which a page finds its decoder's delay.
MARK = 0.2


@cache
def _rounds() -> dict[str, float]:
    return msgspec.json.decode(ROUNDS.read_bytes(), type=dict[str, float])


def theme(name: str) -> Clip:
    return Clip(THEMES / f"{name}.mp3", Part(_START, _START + _rounds()[name], _START))


def song(score: "Score", bpm: int) -> Path:
    """Where a site has the recording of a siege's score. `scripts/record_songs.py` makes ours."""
    return SONGS / f"{sha256(msgspec.json.encode([score, int(bpm)])).hexdigest()[:12]}.mp3"


def effect(name: str) -> Clip:
    return Clip(EFFECTS / f"{name}.mp3", Part())

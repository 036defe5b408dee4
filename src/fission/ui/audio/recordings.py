"""The game's own themes and short sounds. `scripts/music` makes these files from their scores."""

from functools import cache

import msgspec

from fission.core.sounds import Part
from fission.files.folders import EFFECTS, MUSIC, THEMES
from fission.ui.audio.clips import Clip

#: The seconds that a round of each theme lasts.
ROUNDS = MUSIC / "rounds.json"
#: A theme's file has so many seconds of its end before it, and of its start after it. Decoders add
#: different delays to an MP3, and this way any stretch of a round's length joins up.
LEAD_IN = 0.5
#: A theme starts a little before its first beat.
_START = 0.4


@cache
def _rounds() -> dict[str, float]:
    return msgspec.json.decode(ROUNDS.read_bytes(), type=dict[str, float])


def theme(name: str) -> Clip:
    return Clip(THEMES / f"{name}.mp3", Part(_START, _START + _rounds()[name], _START))


def effect(name: str) -> Clip:
    return Clip(EFFECTS / f"{name}.mp3", Part())

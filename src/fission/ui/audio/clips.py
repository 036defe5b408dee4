"""What a speaker is given to play."""

from pathlib import Path
from typing import NamedTuple

from fission.core.sounds import Part


class Clip(NamedTuple):
    path: Path | None  # None is silence
    part: Part
